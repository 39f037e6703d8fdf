//! A world in pixels, painted from the back to the front.

use ratatui::style::Color;

use super::scenery::{GHOST, Scene};
use super::{SPRITES, is_flashing, sprite_of};
use crate::gfx::Bitmap;
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::kits::scroller::engine::{Layout, Power, TILE, World};
use crate::model::realtime::Point;
use crate::tui::Colours;

const WHITE: Color = Color::from_u32(0xffffff);
const SIDE: i32 = TILE / Point::PIXEL;
/// The player's sprite is this many pixels square, and starts at this column of their sheet.
const FIGURE: (i32, u16) = (6, 4);

/// What is in view.
struct Pixmap {
    /// The pixel of the world at its top left.
    origin: (i32, i32),
    width: i32,
    is_wrapped: bool,
    pixels: Vec<Color>,
}

fn pixel_of(at: Point) -> (i32, i32) {
    (at.x().div_euclid(Point::PIXEL), at.y().div_euclid(Point::PIXEL))
}

impl Pixmap {
    fn set(&mut self, (x, y): (i32, i32), colour: Color) {
        let (x, y) = (x - self.origin.0, y - self.origin.1);
        let x = if self.is_wrapped { x.rem_euclid(self.width) } else { x };
        let index = y.checked_mul(self.width).filter(|_| (0..self.width).contains(&x));
        let pixel = index.and_then(|row| self.pixels.get_mut(usize::try_from(row + x).ok()?));
        pixel.into_iter().for_each(|it| *it = colour);
    }

    /// Draws a picture with the middle of its bottom edge at `feet`.
    fn stamp(
        &mut self,
        feet: Point,
        size: (i32, i32),
        picture: impl Fn(i32, i32) -> Option<Color>,
    ) {
        let (middle, bottom) = pixel_of(feet);
        for (x, y) in (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))) {
            let at = (middle - size.0 / 2 + x, bottom - size.1 + y);
            picture(x, y).into_iter().for_each(|colour| self.set(at, colour));
        }
    }

    /// Sprites are drawn facing left.
    fn sprite(&mut self, name: &str, feet: Point, faces_left: bool, tint: Option<Color>) {
        let Some(sprite) = SPRITES.get(name) else { return };
        self.stamp(feet, sprite.size(), |x, y| {
            let fg = sprite.pixel(if faces_left { x } else { sprite.size().0 - 1 - x }, y)?;
            Some(tint.unwrap_or(fg.colour))
        });
    }

    /// In a stride, the feet are together.
    fn figure(&mut self, sheet: &Bitmap, feet: Point, is_striding: bool, tint: Option<Color>) {
        let (side, first) = FIGURE;
        self.stamp(feet, (side, side), |x, y| {
            let from = if is_striding && y == side - 1 {
                x + if x < side / 2 { -1 } else { 1 }
            } else {
                x
            };
            let colour = sheet.pixel(first + from as u16 % side as u16, y as u16);
            colour.filter(|_| (0..side).contains(&from)).map(|it| tint.unwrap_or(it))
        });
    }

    fn show(&self, world_canvas: &mut WorldCanvas) {
        let at = |x: i32, y: i32| self.pixels.get((y * self.width + x) as usize).copied();
        world_canvas.paint(|x, y| at(x, y).unwrap_or_default());
    }
}

pub fn draw(world_canvas: &mut WorldCanvas, world: &World, scene: &Scene, ghost: Option<Point>) {
    let (look, state) = (world_canvas.canvas.appearance, &world.state);
    let ((width, height), bg) = (pixel_of(world.layout().view()), world_canvas.canvas.theme.unseen);
    // In sixteen colours the sky would be as bright as the player.
    let has_backdrop = look.backdrop.is_some() && look.terminal.colours > Colours::Ansi;
    let behind = |at| if has_backdrop { scene.backdrop(at, height) } else { bg };
    let mut pixmap = Pixmap {
        origin: pixel_of(world.camera()),
        width,
        is_wrapped: world.layout() == Layout::Tower,
        pixels: (0..width * height).map(|index| behind((index % width, index / width))).collect(),
    };
    ground(&mut pixmap, world, scene, height);

    let (sheet, is_animated) =
        (look.character.sheet.bitmap(), look.preference("animation") != "off");
    ghost.into_iter().for_each(|at| pixmap.figure(sheet, at, false, Some(GHOST)));
    for (_, actor, _) in world.cast() {
        let name = sprite_of(world, actor);
        let other = Some(format!("{name}+"))
            .filter(|it| is_animated && actor.age % 12 >= 6 && SPRITES.get(it).is_some());
        let tint = (actor.flinch > 0 || actor.fuse.is_some_and(|it| it % 4 < 2)).then_some(WHITE);
        pixmap.sprite(other.as_deref().unwrap_or(name), actor.body.at, actor.body.faces_left, tint);
    }
    for &(at, age) in state.puffs.iter().filter(|_| is_animated) {
        pixmap.sprite(if age < 4 { "puff" } else { "puff+" }, at, true, None);
    }

    let (body, beat) = (state.player.body, is_animated && state.tick % 6 < 3);
    if world.is_thrusting() {
        let below = body.at + Point::new(0, 3 * Point::PIXEL);
        pixmap.sprite(if beat { "flame+" } else { "flame" }, below, true, None);
    }
    if world.layout() == Layout::Track {
        pixmap.sprite("pack", body.at, true, None);
    }
    if state.player.has(Power::Shield) {
        pixmap.sprite("bubble", body.at, true, None);
    }
    let is_striding = beat && world.is_grounded() && body.speed.x() != 0 && state.lull == 0;
    pixmap.figure(sheet, body.at, is_striding, is_flashing(world).then_some(WHITE));
    pixmap.show(world_canvas);
}

fn ground(pixmap: &mut Pixmap, world: &World, scene: &Scene, height: i32) {
    let cells =
        |first: i32, length: i32| first.div_euclid(SIDE)..=(first + length - 1).div_euclid(SIDE);
    let (terrain, columns) = (world.terrain(), cells(pixmap.origin.0, pixmap.width));
    for row in cells(pixmap.origin.1, height) {
        for column in columns.clone() {
            let tile = terrain.tile((column, row));
            let is_top = terrain.tile((column, row - 1)) != tile;
            let foot = Point::new(column * TILE + TILE / 2, (row + 1) * TILE);
            pixmap
                .stamp(foot, (SIDE, SIDE), |x, y| scene.tile(tile, (column, row), (x, y), is_top));
        }
    }
}

/// Fills a lens of 6 x 4 pixels with a sprite, or its middle.
pub fn sample(world_canvas: &mut WorldCanvas, name: &str) {
    let pixels = vec![world_canvas.canvas.theme.unseen; 6 * 4];
    let mut pixmap = Pixmap { origin: (0, 0), width: 6, is_wrapped: false, pixels };
    pixmap.sprite(name, Point::new(3, 4).times(Point::PIXEL, 1), true, None);
    pixmap.show(world_canvas);
}
