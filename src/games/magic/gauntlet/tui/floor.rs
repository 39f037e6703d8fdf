//! Draws the grid on the floor, its ripples, and the walls.

use std::f32::consts::PI;

use ratatui::style::{Color, Style};

use super::neon::Resolution;
use super::outline::length;
use super::pen::{Medium, Pen};
use super::{colours, sprite_cache};
use crate::games::magic::gauntlet::engine::{Effect, State};
use crate::gfx::colour::mix;
use crate::gfx::{Bounds, Sprite, Texture};
use crate::model::realtime::Point;

/// The distance between the lines of the grid, in pixels of the world. An image has a finer grid.
const COARSE_SPACING: i32 = 12;
const FINE_SPACING: i32 = 6;

/// A ripple moves outward once in this many ticks, and by this far.
const RIPPLE_STEP_TICKS: u8 = 2;
const RIPPLE_STEP: i32 = 3 * Point::PIXEL;
/// Half the width of a ripple's wave, and how far the wave bends the lines.
const RIPPLE_HALF_WIDTH: i32 = 4 * Point::PIXEL;
const RIPPLE_HEIGHT: i32 = 7 * Point::PIXEL / 10;

pub fn draw(pen: &mut Pen, state: &State) {
    let (left, top) = pen.floor_pixel_of(Point::default());
    let (right, bottom) = pen.floor_pixel_of(state.arena);
    let floor = Bounds::new((left, top), (right - left, bottom - top));

    if pen.medium == Medium::Letters {
        return draw_in_letters(pen, floor);
    }
    pen.scene.tile_from(Texture::new(&grid_tile(pen)), floor, floor.top_left());
    for &(effect, age) in &state.effects {
        if let Effect::Ripple(centre) = effect
            && pen.has_animation()
        {
            draw_ripple(pen, centre, age);
        }
    }
    for side in sides_of(floor, (pen.scale / 2).max(1)) {
        pen.scene.fill(side, colours::WALL);
    }
}

/// Returns four rectangles that go round the outside of `bounds`.
pub fn sides_of(bounds: Bounds, thickness: i32) -> [Bounds; 4] {
    let outer = bounds.grown(thickness);
    [
        Bounds { height: thickness, ..outer },
        Bounds { y: bounds.bottom(), height: thickness, ..outer },
        Bounds { width: thickness, ..outer },
        Bounds { x: bounds.right(), width: thickness, ..outer },
    ]
}

/// Returns one square of the grid. Half blocks get only its corner, since scrolling whole lines
/// would change too many cells.
fn grid_tile(pen: &Pen) -> Sprite {
    let is_image = pen.medium == Medium::Image;
    let scale = pen.scale;
    let background = pen.appearance.theme.unseen;
    sprite_cache::get_or_draw(&("grid", is_image, scale, background), || {
        let side = scale * if is_image { FINE_SPACING } else { COARSE_SPACING };
        let thickness = (scale / 5).max(1);
        Sprite::from_fn((side, side), |x, y| {
            if is_image {
                Some(if x < thickness || y < thickness { colours::GRID } else { background })
            } else {
                (x == 0 && y == 0).then_some(colours::GRID_DOT)
            }
        })
    })
}

/// A ripple starts from the nearest crossing of the grid. Each of its stages is then always the
/// same picture, which a terminal has to be sent only once.
fn draw_ripple(pen: &mut Pen, centre: Point, age: u8) {
    let spacing = FINE_SPACING * Point::PIXEL;
    let snap = |units: i32| (units + spacing / 2).div_euclid(spacing) * spacing;
    let crossing = Point::new(snap(centre.x()), snap(centre.y()));

    let radius = i32::from(age / RIPPLE_STEP_TICKS + 1) * RIPPLE_STEP;
    let resolution = pen.resolution();
    let background = pen.appearance.theme.unseen;
    let sprite = sprite_cache::get_or_draw(&("ripple", radius, resolution, background), || {
        ripple_sprite(radius, resolution, background)
    });
    pen.place(Texture::new(&sprite).scaled(pen.magnification()), pen.floor_pixel_of(crossing));
}

/// Draws the ring of the grid that a wave is passing through, bent and lit up.
fn ripple_sprite(radius: i32, resolution: Resolution, background: Color) -> Sprite {
    let spacing = resolution.pixels(FINE_SPACING * Point::PIXEL);
    let half_width = resolution.pixels(RIPPLE_HALF_WIDTH);
    let half_side = resolution.pixels(radius + RIPPLE_HALF_WIDTH) as i32;

    Sprite::from_fn((2 * half_side + 1, 2 * half_side + 1), |x, y| {
        let point = [(x - half_side) as f32, (y - half_side) as f32];
        let distance = length(point).max(1.0);
        // This goes from -1 at the back of the wave to 1 at its front.
        let phase = (distance - resolution.pixels(radius)) / half_width;
        let stretch = 1.0 + resolution.pixels(RIPPLE_HEIGHT) * (phase * PI).sin() / distance;
        // A glowing line is thicker, so that it stays whole where the wave squeezes it.
        let thickness = if resolution.has_glow { 1.6 } else { 1.0 };
        let is_on_line = |coordinate: f32| {
            (coordinate * stretch + thickness / 2.0).rem_euclid(spacing) < thickness
        };
        let is_lit = point.into_iter().any(is_on_line);

        if !resolution.has_glow {
            (is_lit && phase.abs() < 0.3).then_some(colours::RIPPLE)
        } else if phase.abs() >= 1.0 {
            None
        } else if is_lit {
            let dimming = (phase.abs() * 4.0) as u8 * 25;
            Some(mix(colours::RIPPLE, colours::GRID, dimming))
        } else {
            // This hides the straight lines underneath.
            Some(background)
        }
    })
}

fn draw_in_letters(pen: &mut Pen, floor: Bounds) {
    let view = pen.scene.bounds();
    let spacing = COARSE_SPACING * pen.scale;
    let walls = floor.grown(2);
    for y in (0..view.height).step_by(2) {
        for x in 0..view.width {
            let cell = Bounds::new((x, y), (1, 2));
            let is_crossing = (x - floor.x) % spacing == 0 && (y + 1 - floor.y) % spacing < 2;
            if !cell.overlaps(floor) && cell.overlaps(walls) {
                pen.scene.label((x, y), '#', Style::new().fg(colours::WALL));
            } else if cell.overlaps(floor) && is_crossing {
                pen.scene.label((x, y), '·', Style::new().fg(colours::GRID_DOT));
            }
        }
    }
}
