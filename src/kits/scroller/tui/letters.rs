//! A world in ASCII, where no two things differ in colour alone.

use ratatui::style::{Color, Style};

use super::scenery::{DANGER, GHOST, STEEL, Scene};
use super::{SPRITES, is_flashing, sprite_of};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::kits::scroller::engine::{Layout, Power, TILE, Tile, World};
use crate::model::realtime::Point;

pub fn draw(world_canvas: &mut WorldCanvas, world: &World, scene: &Scene, ghost: Option<Point>) {
    let (camera, terrain, state) = (world.camera(), world.terrain(), &world.state);
    world_canvas.floor(|_, at| {
        let at = at + camera;
        let is_upper = at.y().rem_euclid(TILE) < TILE / 2;
        let (symbol, colour) =
            match terrain.tile((at.x().div_euclid(TILE), at.y().div_euclid(TILE))) {
                Tile::Solid => ('#', scene.ground[0]),
                Tile::Thin if is_upper => ('=', scene.ground[0]),
                Tile::Spikes if !is_upper => ('^', STEEL),
                Tile::Live => ('X', DANGER),
                _ => return None,
            };
        Some((symbol, Color::from_u32(colour)))
    });

    // What is across the join of a tower shows on both sides.
    let turn = world.layout().view().x();
    let turns: &[i32] = if world.layout() == Layout::Tower { &[-turn, 0, turn] } else { &[0] };
    for shift in turns.iter().map(|&it| camera + Point::new(it, 0)) {
        let is_near = |at: &Point| at.x().abs().max(at.y().abs()) < 100 * TILE;
        if let Some(at) = ghost.map(|it| it - shift).filter(is_near) {
            stand(world_canvas, &["(&)", "/ \\"], at, Style::new().fg(GHOST));
        }
        for (_, actor, _) in world.cast() {
            sprite(world_canvas, sprite_of(world, actor), actor.body.at - shift);
        }
        state.puffs.iter().for_each(|&(at, _)| sprite(world_canvas, "puff", at - shift));

        let head = if state.player.has(Power::Shield) { "[@]" } else { "(@)" };
        let legs = if world.is_thrusting() { "vVv" } else { "/ \\" };
        let style = Style::new()
            .fg(Color::from_u32(world_canvas.canvas.appearance.character.colour))
            .bold();
        let style = if is_flashing(world) { style.reversed() } else { style };
        stand(world_canvas, &[head, legs], state.player.body.at - shift, style);
    }
}

/// Draws a sprite's letters, in the colour of the middle of its pixels.
pub fn sprite(world_canvas: &mut WorldCanvas, name: &str, feet: Point) {
    let Some(pixels) = SPRITES.get(name) else { return };
    let (width, height) = pixels.size();
    let fg = (0..width).find_map(|x| pixels.pixel(x, height / 2));
    let rows: Vec<_> =
        SPRITES.rows(&format!("{name} in letters")).map(|it| it.trim_matches('`')).collect();
    stand(world_canvas, &rows, feet, Style::new().fg(fg.map_or(GHOST, |it| it.colour)).bold());
}

fn stand(world_canvas: &mut WorldCanvas, rows: &[&str], feet: Point, style: Style) {
    world_canvas.letters(feet - Point::new(0, rows.len() as i32 * Point::PIXEL), rows, style);
}
