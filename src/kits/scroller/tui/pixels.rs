//! Describes a world as a scene, from back to front.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::scenery::{GHOST, Scenery};
use super::{SPRITES, is_player_highlighted, sprite_name};
use crate::gfx::tile::Tile as CharacterTile;
use crate::gfx::{Bounds, Pixel, Scene, Sprite, Texture, Tint, noise};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::kits::scroller::engine::{Cell, Layout, Power, TILE, Tile, World};
use crate::model::realtime::Point;
use crate::tui::ColourDepth;

/// The colour of the player or an enemy that has just been hit, and of a crumbling platform.
const HIGHLIGHT: Tint = Tint::Solid(Color::from_u32(0xffffff));
const CRACK: Color = Color::from_u32(0x303030);
/// About one in this many solid tiles has a crack.
const CRACK_RARITY: u32 = 7;
/// The width and height of a tile, in pixels.
const TILE_PIXELS: i32 = TILE / Point::PIXEL;
/// How far below the player's feet the flame of a jet pack or a rocket ends.
const FLAME_LENGTH: i32 = 3 * Point::PIXEL;

/// The lengths in ticks of the two-frame animations. Each frame takes half of that time.
const ACTOR_PERIOD: u32 = 12;
const PLAYER_PERIOD: u32 = 6;
const CRUMBLE_PERIOD: u8 = 4;
/// The age at which a puff of dust changes to its second frame.
const PUFF_SECOND_FRAME_AGE: u8 = 4;

/// A scene, with methods that take the world's coordinates.
struct WorldScene<'a> {
    scene: &'a mut Scene,
    /// How much each pixel of the art is enlarged.
    scale: i32,
    /// The width in pixels after which what goes off one side comes back on the other, in a tower.
    wrap_width: Option<i32>,
}

/// Converts a position from units to whole pixels, rounding down.
fn to_pixels(position: Point) -> Pixel {
    (position.x().div_euclid(Point::PIXEL), position.y().div_euclid(Point::PIXEL))
}

impl WorldScene<'_> {
    /// Draws `texture` with the middle of its bottom edge at `feet`.
    fn draw(&mut self, texture: Texture, feet: Point) {
        let (centre, bottom) = to_pixels(feet);
        let (width, height) = texture.size();
        let left = centre - width / 2;
        let top = (bottom - height) * self.scale;
        let texture = texture.scaled(self.scale);

        if let Some(wrap_width) = self.wrap_width {
            let left = left.rem_euclid(wrap_width);
            self.scene.sprite(texture.clone(), ((left - wrap_width) * self.scale, top));
            self.scene.sprite(texture, (left * self.scale, top));
        } else {
            self.scene.sprite(texture, (left * self.scale, top));
        }
    }

    /// Draws a sprite just as it is in the sheet.
    fn draw_sprite(&mut self, name: &str, feet: Point) {
        if let Some(sprite) = SPRITES.get(name) {
            self.draw(Texture::new(sprite), feet);
        }
    }

    /// Draws the player's character, which is six pixels high, standing or running.
    fn draw_character(
        &mut self,
        character: &CharacterTile,
        is_mid_stride: bool,
        tint: Tint,
        feet: Point,
    ) {
        let pose = if is_mid_stride { "run @6" } else { "@6" };
        if let Some(sprite) = character.sheet.get(&format!("{} {pose}", character.name)) {
            self.draw(Texture::new(sprite).tinted(tint), feet);
        }
    }
}

pub fn draw(
    world_canvas: &mut WorldCanvas,
    world: &World,
    scenery: &Scenery,
    ghost: Option<Point>,
) {
    let WorldCanvas { scene, viewport, appearance } = world_canvas;
    let scale = viewport.scale;
    let is_animated = appearance.preference("animation") != "off";
    let (width, height) = to_pixels(world.layout().view_size());

    // With only sixteen colours, the sky would be as bright as the player.
    if appearance.backdrop.is_some() && appearance.terminal.colours > ColourDepth::Ansi {
        let backdrop = scenery.backdrop((width, height), height);
        scene.sprite(Texture::new(&backdrop).scaled(scale), (0, 0));
    }

    // The backdrop stands still, and everything else scrolls.
    let (left, top) = to_pixels(world.camera());
    let (view_x, view_y) = scene.bounds().top_left();
    scene.set_camera((view_x + left * scale, view_y + top * scale));
    draw_tiles(scene, scale, world, scenery);

    let wrap_width = (world.layout() == Layout::Tower).then_some(width);
    let mut scene = WorldScene { scene, scale, wrap_width };
    if let Some(position) = ghost {
        scene.draw_character(appearance.character, false, Tint::Solid(GHOST), position);
    }
    draw_actors(&mut scene, world, is_animated);
    if is_animated {
        for &(position, age) in &world.state.puffs {
            scene.draw_sprite(if age < PUFF_SECOND_FRAME_AGE { "puff" } else { "puff+" }, position);
        }
    }
    draw_player(&mut scene, world, appearance.character, is_animated);
}

fn draw_tiles(scene: &mut Scene, scale: i32, world: &World, scenery: &Scenery) {
    // The tiles in view make a grid of their own, which counts from the first of them.
    let side = TILE_PIXELS * scale;
    let view = scene.bounds();
    let first_cell = Cell::new(view.x.div_euclid(side), view.y.div_euclid(side));
    let first = Bounds::new((first_cell.column * side, first_cell.row * side), (side, side));
    let grid = Rect::new(0, 0, (view.width / side + 2) as u16, (view.height / side + 2) as u16);

    let terrain = world.terrain();
    let cell_at = |place: Position| {
        Cell::new(first_cell.column + i32::from(place.x), first_cell.row + i32::from(place.y))
    };
    let tile_at = |place| terrain.tile(cell_at(place));
    let has_surface = |place| {
        let Cell { column, row } = cell_at(place);
        let tile = tile_at(place);
        matches!(tile, Tile::Solid | Tile::Thin) && terrain.tile(Cell::new(column, row - 1)) != tile
    };

    // Returns a tile of which only the top `rows` are coloured.
    let top_rows = |rows: i32, rgb: u32| {
        let pixel = |_, y| (y < rows).then_some(Color::from_u32(rgb));
        Sprite::from_fn((TILE_PIXELS, TILE_PIXELS), pixel)
    };
    let sprites = [
        (Tile::Solid, Some(top_rows(TILE_PIXELS, scenery.ground))),
        (Tile::Thin, Some(top_rows(2, scenery.ground))),
        (Tile::Spikes, SPRITES.get("spike tile").cloned()),
        (Tile::Hazard, SPRITES.get("hazard tile").cloned()),
    ];
    for (tile, sprite) in sprites {
        if let Some(sprite) = sprite {
            let texture = Texture::new(&sprite).scaled(scale);
            scene.tile_grid(&texture, first, grid, |place| tile_at(place) == tile);
        }
    }
    let surface = Texture::new(&top_rows(1, scenery.surface)).scaled(scale);
    scene.tile_grid(&surface, first, grid, has_surface);

    for place in grid.positions() {
        let Cell { column, row } = cell_at(place);
        if tile_at(place) == Tile::Solid && noise(column, row).is_multiple_of(CRACK_RARITY) {
            let bottom_left = (column * side, (row + 1) * side - scale);
            scene.fill(Bounds::new(bottom_left, (2 * scale, scale)), CRACK);
        }
    }
}

fn draw_actors(scene: &mut WorldScene, world: &World, is_animated: bool) {
    for active in world.active_actors() {
        let actor = active.actor;

        // A sprite's second frame, if it has one, has `+` after its name.
        let name = sprite_name(world, &active);
        let uses_second_frame = is_animated && actor.age % ACTOR_PERIOD >= ACTOR_PERIOD / 2;
        let second_frame = if uses_second_frame { SPRITES.get(&format!("{name}+")) } else { None };
        let Some(sprite) = second_frame.or(SPRITES.get(name)) else { continue };

        let is_blinking =
            actor.crumble_timer.is_some_and(|ticks| ticks % CRUMBLE_PERIOD < CRUMBLE_PERIOD / 2);
        let tint = if actor.flinch_ticks > 0 || is_blinking { HIGHLIGHT } else { Tint::None };
        // The sprites in the sheet face left.
        let texture = Texture::new(sprite).mirrored(!actor.body.faces_left).tinted(tint);
        scene.draw(texture, actor.body.position);
    }
}

/// Draws the player, in front of any flame, jet pack or shield that they have.
fn draw_player(
    scene: &mut WorldScene,
    world: &World,
    character: &CharacterTile,
    is_animated: bool,
) {
    let state = &world.state;
    let feet = state.player.body.position;
    let uses_second_frame = is_animated && state.tick % PLAYER_PERIOD < PLAYER_PERIOD / 2;

    if world.is_thrusting() {
        let name = if uses_second_frame { "flame+" } else { "flame" };
        scene.draw_sprite(name, feet + Point::new(0, FLAME_LENGTH));
    }
    if world.layout() == Layout::Track {
        scene.draw_sprite("pack", feet);
    }
    if state.player.has_power(Power::Shield) {
        scene.draw_sprite("bubble", feet);
    }

    let is_running =
        world.is_grounded() && state.player.body.velocity.x() != 0 && state.respawn_timer == 0;
    let tint = if is_player_highlighted(world) { HIGHLIGHT } else { Tint::None };
    scene.draw_character(character, is_running && uses_second_frame, tint, feet);
}

/// Draws one sprite at `feet`, for a legend.
pub fn draw_thumbnail(world_canvas: &mut WorldCanvas, name: &str, feet: Point) {
    WorldScene { scene: &mut world_canvas.scene, scale: 1, wrap_width: None }
        .draw_sprite(name, feet);
}
