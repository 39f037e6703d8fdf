//! Draws a world in coloured pixels. Everything is painted from back to front into a buffer, which
//! is then copied to the canvas.

use ratatui::style::Color;

use super::scenery::{GHOST, Scene};
use super::{SPRITES, is_player_highlighted, sprite_name};
use crate::gfx::Bitmap;
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::kits::scroller::engine::{Cell, Layout, Power, TILE, World};
use crate::model::realtime::Point;
use crate::tui::ColourDepth;

/// The colour of the player or an enemy that has just been hit, and of a crumbling platform.
const HIGHLIGHT: Color = Color::from_u32(0xffffff);
/// The width and height of a tile, in pixels.
const TILE_PIXELS: i32 = TILE / Point::PIXEL;
/// The width and height of the player's picture, in pixels.
const CHARACTER_SIZE: i32 = 6;
/// The column at which that picture starts in the character's sheet.
const CHARACTER_SHEET_X: u16 = 4;
/// How far below the player's feet the flame of a jet pack or a rocket ends.
const FLAME_LENGTH: i32 = 3 * Point::PIXEL;

/// The lengths in ticks of the two-frame animations. Each frame takes half of that time.
const ACTOR_PERIOD: u32 = 12;
const PLAYER_PERIOD: u32 = 6;
const CRUMBLE_PERIOD: u8 = 4;
/// The age at which a puff of dust changes to its second frame.
const PUFF_SECOND_FRAME_AGE: u8 = 4;

/// The two frames of the player's run.
#[derive(Clone, Copy, PartialEq)]
enum Pose {
    FeetApart,
    FeetTogether,
}

/// A buffer of pixels that covers the view. Its methods take the world's coordinates.
struct Pixmap {
    /// The pixel of the world that is at the top left.
    origin: (i32, i32),
    width: i32,
    height: i32,
    /// True if what goes off one side comes back on the other, as in a tower.
    wraps: bool,
    /// The colours, row by row.
    pixels: Vec<Color>,
}

/// Converts a position from units to whole pixels, rounding down.
fn to_pixels(position: Point) -> (i32, i32) {
    (position.x().div_euclid(Point::PIXEL), position.y().div_euclid(Point::PIXEL))
}

impl Pixmap {
    /// Creates a buffer at the world's origin, and fills it with `background(x, y)`.
    fn new((width, height): (i32, i32), background: impl Fn(i32, i32) -> Color) -> Self {
        let pixels =
            (0..width * height).map(|index| background(index % width, index / width)).collect();
        Self { origin: (0, 0), width, height, wraps: false, pixels }
    }

    /// Sets one pixel of the world, if it is in view.
    fn set(&mut self, world_x: i32, world_y: i32, colour: Color) {
        let (left, top) = self.origin;
        let x = if self.wraps { (world_x - left).rem_euclid(self.width) } else { world_x - left };
        let y = world_y - top;
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            self.pixels[(y * self.width + x) as usize] = colour;
        }
    }

    /// Draws a picture with the middle of its bottom edge at `feet`. `picture(x, y)` gives the
    /// colour of each of its pixels, or `None` where it is transparent.
    fn blit(
        &mut self,
        feet: Point,
        (width, height): (i32, i32),
        picture: impl Fn(i32, i32) -> Option<Color>,
    ) {
        let (centre, bottom) = to_pixels(feet);
        let left = centre - width / 2;
        let top = bottom - height;
        for y in 0..height {
            for x in 0..width {
                if let Some(colour) = picture(x, y) {
                    self.set(left + x, top + y, colour);
                }
            }
        }
    }

    /// Draws a sprite just as it is in the sheet.
    fn draw_sprite(&mut self, name: &str, feet: Point) {
        self.draw_sprite_with(name, feet, SpriteOptions::default());
    }

    fn draw_sprite_with(&mut self, name: &str, feet: Point, options: SpriteOptions) {
        let Some(sprite) = SPRITES.get(name) else { return };
        let (width, height) = sprite.size();
        self.blit(feet, (width, height), |x, y| {
            let source_x = if options.is_mirrored { width - 1 - x } else { x };
            let pixel = sprite.pixel(source_x, y)?;
            Some(options.tint.unwrap_or(pixel.colour))
        });
    }

    /// Draws the player's character from its `sheet`. A `tint` replaces all of its colours.
    fn draw_character(&mut self, sheet: &Bitmap, feet: Point, pose: Pose, tint: Option<Color>) {
        self.blit(feet, (CHARACTER_SIZE, CHARACTER_SIZE), |x, y| {
            // The sheet has only one pose. The other is made by moving each half of the bottom row
            // one pixel inward.
            let mut source_x = x;
            if pose == Pose::FeetTogether && y == CHARACTER_SIZE - 1 {
                source_x += if x < CHARACTER_SIZE / 2 { -1 } else { 1 };
            }
            if !(0..CHARACTER_SIZE).contains(&source_x) {
                return None;
            }
            let colour = sheet.pixel(CHARACTER_SHEET_X + source_x as u16, y as u16)?;
            Some(tint.unwrap_or(colour))
        });
    }

    fn copy_to(&self, world_canvas: &mut WorldCanvas) {
        world_canvas.paint(|x, y| {
            let index = (y * self.width + x) as usize;
            self.pixels.get(index).copied().unwrap_or_default()
        });
    }
}

/// Changes to make to a sprite as it is drawn.
#[derive(Clone, Copy, Default)]
struct SpriteOptions {
    /// The sprites in the sheet face left, so a mirrored one faces right.
    is_mirrored: bool,
    /// A colour that replaces all of the sprite's own.
    tint: Option<Color>,
}

pub fn draw(world_canvas: &mut WorldCanvas, world: &World, scene: &Scene, ghost: Option<Point>) {
    let appearance = world_canvas.canvas.appearance;
    let character_sheet = appearance.character.sheet.bitmap();
    let is_animated = appearance.preference("animation") != "off";

    let mut pixmap = background(world_canvas, world, scene);
    draw_tiles(&mut pixmap, world, scene);
    if let Some(position) = ghost {
        pixmap.draw_character(character_sheet, position, Pose::FeetApart, Some(GHOST));
    }
    draw_actors(&mut pixmap, world, is_animated);
    if is_animated {
        for &(position, age) in &world.state.puffs {
            let name = if age < PUFF_SECOND_FRAME_AGE { "puff" } else { "puff+" };
            pixmap.draw_sprite(name, position);
        }
    }
    draw_player(&mut pixmap, world, character_sheet, is_animated);
    pixmap.copy_to(world_canvas);
}

/// Returns a buffer that covers the view, filled with the scene's backdrop or a plain colour.
fn background(world_canvas: &WorldCanvas, world: &World, scene: &Scene) -> Pixmap {
    let appearance = world_canvas.canvas.appearance;
    let plain_colour = world_canvas.canvas.theme.unseen;
    // With only sixteen colours, the sky would be as bright as the player.
    let has_backdrop =
        appearance.backdrop.is_some() && appearance.terminal.colours > ColourDepth::Ansi;

    let (width, height) = to_pixels(world.layout().view_size());
    let mut pixmap = Pixmap::new((width, height), |x, y| {
        if has_backdrop { scene.backdrop_pixel(x, y, height) } else { plain_colour }
    });
    pixmap.origin = to_pixels(world.camera());
    pixmap.wraps = world.layout() == Layout::Tower;
    pixmap
}

fn draw_tiles(pixmap: &mut Pixmap, world: &World, scene: &Scene) {
    let tiles_covering = |first_pixel: i32, length: i32| {
        let last_pixel = first_pixel + length - 1;
        first_pixel.div_euclid(TILE_PIXELS)..=last_pixel.div_euclid(TILE_PIXELS)
    };
    let terrain = world.terrain();
    let (left, top) = pixmap.origin;

    for row in tiles_covering(top, pixmap.height) {
        for column in tiles_covering(left, pixmap.width) {
            let cell = Cell::new(column, row);
            let tile = terrain.tile(cell);
            let is_topmost = terrain.tile(Cell::new(column, row - 1)) != tile;
            pixmap.blit(cell.bottom_centre(), (TILE_PIXELS, TILE_PIXELS), |x, y| {
                scene.tile_pixel(tile, cell, (x, y), is_topmost)
            });
        }
    }
}

fn draw_actors(pixmap: &mut Pixmap, world: &World, is_animated: bool) {
    for active in world.active_actors() {
        let actor = active.actor;

        // A sprite's second frame, if it has one, has `+` after its name.
        let first_frame = sprite_name(world, &active);
        let second_frame = format!("{first_frame}+");
        let uses_second_frame = is_animated
            && actor.age % ACTOR_PERIOD >= ACTOR_PERIOD / 2
            && SPRITES.get(&second_frame).is_some();
        let name = if uses_second_frame { &second_frame } else { first_frame };

        let is_blinking =
            actor.crumble_timer.is_some_and(|ticks| ticks % CRUMBLE_PERIOD < CRUMBLE_PERIOD / 2);
        let tint = (actor.flinch_ticks > 0 || is_blinking).then_some(HIGHLIGHT);
        let options = SpriteOptions { is_mirrored: !actor.body.faces_left, tint };
        pixmap.draw_sprite_with(name, actor.body.position, options);
    }
}

/// Draws the player, in front of any flame, jet pack or shield that they have.
fn draw_player(pixmap: &mut Pixmap, world: &World, character_sheet: &Bitmap, is_animated: bool) {
    let state = &world.state;
    let feet = state.player.body.position;
    let uses_second_frame = is_animated && state.tick % PLAYER_PERIOD < PLAYER_PERIOD / 2;

    if world.is_thrusting() {
        let name = if uses_second_frame { "flame+" } else { "flame" };
        pixmap.draw_sprite(name, feet + Point::new(0, FLAME_LENGTH));
    }
    if world.layout() == Layout::Track {
        pixmap.draw_sprite("pack", feet);
    }
    if state.player.has_power(Power::Shield) {
        pixmap.draw_sprite("bubble", feet);
    }

    let is_running =
        world.is_grounded() && state.player.body.velocity.x() != 0 && state.respawn_timer == 0;
    let pose = if is_running && uses_second_frame { Pose::FeetTogether } else { Pose::FeetApart };
    let tint = is_player_highlighted(world).then_some(HIGHLIGHT);
    pixmap.draw_character(character_sheet, feet, pose, tint);
}

/// Draws one sprite at `feet` on a plain background of `size` pixels. A larger sprite is cropped.
pub fn draw_thumbnail(world_canvas: &mut WorldCanvas, name: &str, feet: Point, size: (i32, i32)) {
    let plain_colour = world_canvas.canvas.theme.unseen;
    let mut pixmap = Pixmap::new(size, |_, _| plain_colour);
    pixmap.draw_sprite(name, feet);
    pixmap.copy_to(world_canvas);
}
