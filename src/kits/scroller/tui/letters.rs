//! Draws a world in ASCII characters. No two things differ only in colour, so this works without
//! it.

use ratatui::style::{Color, Style};

use super::pen::SMALL;
use super::scenery::Scenery;
use super::{GHOST, best_marker, is_near_view, is_player_highlighted, marker_above, sprite_name};
use crate::gfx::Sprite;
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::kits::scroller::engine::{Cell, Feature, Layout, Power, TILE, Tile, World};
use crate::model::realtime::Point;

const STEEL: Color = Color::from_u32(0xd0d0d0);
const DANGER: Color = Color::from_u32(0xff0000);
const WATER: Color = Color::from_u32(0x00afff);
const FLOOD: Color = Color::from_u32(0x87d700);
const LEGS: &str = "/ \\";

pub fn draw(world_canvas: &mut WorldCanvas, world: &World, scenery: &Scenery, ghosts: &[Point]) {
    draw_tiles(world_canvas, world, scenery);

    // A tower's sides wrap around, so everything is also drawn a tower's width to each side.
    // Then whatever straddles an edge shows on both sides.
    let width = world.layout().view_size().x();
    let shifts: &[i32] = if world.layout() == Layout::Tower { &[-width, 0, width] } else { &[0] };
    for &shift in shifts {
        let camera = world.camera() + Point::new(shift, 0);
        for &position in ghosts.iter().filter(|&&position| is_near_view(world, position)) {
            draw_rows(world_canvas, &["(&)", LEGS], position - camera, Style::new().fg(GHOST));
        }
        if let Some(position) = best_marker(world) {
            draw_sprite(world_canvas, "best", position - camera);
        }
        for active in world.active_actors() {
            let is_hidden = world.surroundings() != Some(Feature::FalseWall)
                && world.terrain().feature(Cell::containing(active.centre()))
                    == Some(Feature::FalseWall);
            if let Some(name) = sprite_name(world, &active).filter(|_| !is_hidden) {
                draw_sprite(world_canvas, &name, active.actor.body.position - camera);
            }
        }
        for &(position, _) in &world.state.puffs {
            draw_sprite(world_canvas, "puff", position - camera);
        }
        if let Some(position) = marker_above(world) {
            draw_sprite(world_canvas, "above", position - camera);
        }
        draw_player(world_canvas, world, world.state.player.body.position - camera);
    }
}

fn draw_tiles(world_canvas: &mut WorldCanvas, world: &World, scenery: &Scenery) {
    let camera = world.camera();
    let terrain = world.terrain();
    let ground = scenery.letter_colour();
    world_canvas.fill_pattern(|_, position_in_view| {
        let position = position_in_view + camera;
        let is_upper_half = position.y().rem_euclid(TILE) < TILE / 2;
        let is_left_half = position.x().rem_euclid(TILE) < TILE / 2;
        if world.flood_surface().is_some_and(|surface_y| position.y() > surface_y) {
            return Some(('~', FLOOD));
        }
        match terrain.tile_and_feature(Cell::containing(position)) {
            (_, Some(Feature::Water)) => (is_upper_half == is_left_half).then_some(('~', WATER)),
            (_, Some(Feature::Draught(_))) => {
                (is_upper_half == is_left_half).then_some((':', STEEL))
            }
            (_, Some(Feature::Belt(speed))) => Some((if speed > 0 { '>' } else { '<' }, STEEL)),
            (_, Some(Feature::FalseWall)) if is_upper_half && is_left_half => Some(('%', ground)),
            (_, Some(Feature::FalseWall)) | (Tile::Solid, _) => Some(('#', ground)),
            (Tile::Thin, _) => is_upper_half.then_some(('=', ground)),
            (Tile::Spikes, _) => (!is_upper_half).then_some(('^', STEEL)),
            (Tile::Hazard, _) => Some(('X', DANGER)),
            (Tile::Air, _) => None,
        }
    });
}

fn draw_player(world_canvas: &mut WorldCanvas, world: &World, feet: Point) {
    let head = if world.state.player.has_power(Power::Shield) { "[@]" } else { "(@)" };
    let legs = if world.is_thrusting() { "vVv" } else { LEGS };

    let colour = Color::from_u32(world_canvas.appearance.character.colour);
    let mut style = Style::new().fg(colour).bold();
    if is_player_highlighted(world) {
        style = style.reversed();
    }
    let vehicle = world.state.player.vehicle.map(|symbol| world.rules.sprite_name(symbol));
    let mut rows = vehicle.map_or(Vec::new(), |name| SMALL.letters(&format!("{name} ride")));
    if rows.is_empty() {
        rows = vec![head, legs];
    }
    draw_rows(world_canvas, &rows, feet, style);
}

/// Draws the ASCII version of a sprite.
pub fn draw_sprite(world_canvas: &mut WorldCanvas, name: &str, feet: Point) {
    let colour = SMALL.get(name).and_then(Sprite::main_colour).unwrap_or(GHOST);
    draw_rows(world_canvas, &SMALL.letters(name), feet, Style::new().fg(colour).bold());
}

/// Draws rows of text with the middle of their bottom edge at `feet`.
fn draw_rows(world_canvas: &mut WorldCanvas, rows: &[&str], feet: Point, style: Style) {
    // A row is two pixels high, so the centre is one pixel up for each row.
    let centre = feet - Point::new(0, rows.len() as i32 * Point::PIXEL);
    world_canvas.text(centre, rows, style);
}
