//! Draws a world in ASCII characters. No two things differ only in colour, so this works without
//! it.

use ratatui::style::{Color, Style};

use super::scenery::{DANGER, GHOST, STEEL, Scenery};
use super::{SPRITES, is_player_highlighted, sprite_name};
use crate::gfx::Sprite;
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::kits::scroller::engine::{Cell, Layout, Power, TILE, Tile, World};
use crate::model::realtime::Point;

/// A ghost can be anywhere in the course. Beyond this distance from the camera it is skipped, so
/// that converting its position to a cell of the window cannot overflow.
const MAX_GHOST_DISTANCE: i32 = 100 * TILE;
const LEGS: &str = "/ \\";

pub fn draw(
    world_canvas: &mut WorldCanvas,
    world: &World,
    scenery: &Scenery,
    ghost: Option<Point>,
) {
    draw_tiles(world_canvas, world, scenery);

    // A tower's sides wrap around, so everything is also drawn a tower's width to each side.
    // Then whatever straddles an edge shows on both sides.
    let width = world.layout().view_size().x();
    let shifts: &[i32] = if world.layout() == Layout::Tower { &[-width, 0, width] } else { &[0] };
    for &shift in shifts {
        let camera = world.camera() + Point::new(shift, 0);
        if let Some(position) = ghost {
            draw_ghost(world_canvas, position - camera);
        }
        for active in world.active_actors() {
            let feet = active.actor.body.position - camera;
            draw_sprite(world_canvas, sprite_name(world, &active), feet);
        }
        for &(position, _) in &world.state.puffs {
            draw_sprite(world_canvas, "puff", position - camera);
        }
        draw_player(world_canvas, world, world.state.player.body.position - camera);
    }
}

fn draw_tiles(world_canvas: &mut WorldCanvas, world: &World, scenery: &Scenery) {
    let camera = world.camera();
    let terrain = world.terrain();
    world_canvas.fill_pattern(|_, position_in_view| {
        let position = position_in_view + camera;
        let is_upper_half = position.y().rem_euclid(TILE) < TILE / 2;
        let (symbol, rgb) = match terrain.tile(Cell::containing(position)) {
            Tile::Solid => ('#', scenery.surface),
            Tile::Thin if is_upper_half => ('=', scenery.surface),
            Tile::Spikes if !is_upper_half => ('^', STEEL),
            Tile::Hazard => ('X', DANGER),
            Tile::Air | Tile::Thin | Tile::Spikes => return None,
        };
        Some((symbol, Color::from_u32(rgb)))
    });
}

fn draw_ghost(world_canvas: &mut WorldCanvas, feet: Point) {
    if feet.x().abs() < MAX_GHOST_DISTANCE && feet.y().abs() < MAX_GHOST_DISTANCE {
        draw_rows(world_canvas, &["(&)", LEGS], feet, Style::new().fg(GHOST));
    }
}

fn draw_player(world_canvas: &mut WorldCanvas, world: &World, feet: Point) {
    let head = if world.state.player.has_power(Power::Shield) { "[@]" } else { "(@)" };
    let legs = if world.is_thrusting() { "vVv" } else { LEGS };

    let colour = Color::from_u32(world_canvas.appearance.character.colour);
    let mut style = Style::new().fg(colour).bold();
    if is_player_highlighted(world) {
        style = style.reversed();
    }
    draw_rows(world_canvas, &[head, legs], feet, style);
}

/// Draws the ASCII version of a sprite.
pub fn draw_sprite(world_canvas: &mut WorldCanvas, name: &str, feet: Point) {
    let colour = SPRITES.get(name).and_then(Sprite::main_colour).unwrap_or(GHOST);
    draw_rows(world_canvas, &SPRITES.letters(name), feet, Style::new().fg(colour).bold());
}

/// Draws rows of text with the middle of their bottom edge at `feet`.
fn draw_rows(world_canvas: &mut WorldCanvas, rows: &[&str], feet: Point, style: Style) {
    // A row is two pixels high, so the centre is one pixel up for each row.
    let centre = feet - Point::new(0, rows.len() as i32 * Point::PIXEL);
    world_canvas.text(centre, rows, style);
}
