//! A world in ASCII, where no two things differ in colour alone.

use ratatui::style::{Color, Style};

use super::scenery::{DANGER, GHOST, STEEL, Scene};
use super::{SPRITES, is_flashing, sprite_of};
use crate::kits::realtime::tui::Lens;
use crate::kits::scroller::engine::{Layout, Power, TILE, Tile, World};
use crate::model::realtime::Point;

pub fn draw(lens: &mut Lens, world: &World, scene: &Scene, ghost: Option<Point>) {
    let (camera, terrain, state) = (world.camera(), world.terrain(), &world.state);
    lens.floor(|_, at| {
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
            stand(lens, &["(&)", "/ \\"], at, Style::new().fg(GHOST));
        }
        for (_, actor, _) in world.cast() {
            sprite(lens, sprite_of(world, actor), actor.body.at - shift);
        }
        state.puffs.iter().for_each(|&(at, _)| sprite(lens, "puff", at - shift));

        let head = if state.player.has(Power::Shield) { "[@]" } else { "(@)" };
        let legs = if world.is_thrusting() { "vVv" } else { "/ \\" };
        let style = Style::new().fg(Color::from_u32(lens.canvas.look.character.colour)).bold();
        let style = if is_flashing(world) { style.reversed() } else { style };
        stand(lens, &[head, legs], state.player.body.at - shift, style);
    }
}

/// Draws a sprite's letters, in the colour of the middle of its pixels.
pub fn sprite(lens: &mut Lens, name: &str, feet: Point) {
    let Some(pixels) = SPRITES.get(name) else { return };
    let (width, height) = pixels.size();
    let ink = (0..width).find_map(|x| pixels.pixel(x, height / 2));
    let rows: Vec<_> =
        SPRITES.rows(&format!("{name} in letters")).map(|it| it.trim_matches('`')).collect();
    stand(lens, &rows, feet, Style::new().fg(ink.map_or(GHOST, |it| it.colour)).bold());
}

fn stand(lens: &mut Lens, rows: &[&str], feet: Point, style: Style) {
    lens.letters(feet - Point::new(0, rows.len() as i32 * Point::PIXEL), rows, style);
}
