//! Draws the scrollers. Most of the screens around them, such as the menu and the help, are
//! [shared by all real-time games](crate::kits::realtime::tui).
//!
//! A world is drawn in [`pixels`], or in [`letters`] if the player has ASCII tiles or no colour.

mod gauges;
mod ground;
mod legend;
mod letters;
pub mod pages;
mod pen;
mod pixels;
mod scenery;
mod summary;

pub use gauges::{counters, gauges};
pub use legend::draw_legend;
#[cfg(test)]
pub use pen::{LARGE, SMALL};
use ratatui::style::Color;
pub use scenery::Scenery;
pub use summary::summary;

use super::engine::{ActiveActor, Cell, Layout, Role, TILE, Tile, World};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::Point;

const GHOST: Color = Color::from_u32(0x8787af);
/// A ghost or a marker can be anywhere in the course. Beyond this many tiles from the camera it is
/// skipped, so that converting its position to the screen's cannot overflow.
const MAX_DRAWN_DISTANCE: i64 = 100;

/// The parts of the drawing that differ from one scroller to another.
pub struct ScrollerArt {
    /// The entries of the help screen's legend: a sprite's name, and a few words about it.
    pub legend: &'static [(&'static str, &'static str)],
    /// There must be at least one.
    pub sceneries: &'static [Scenery],
    /// A course that has no zones cycles through the sceneries, with this many pieces in each.
    pub pieces_per_scenery: usize,
}

impl ScrollerArt {
    pub fn scenery_named(&self, name: &str) -> Option<&Scenery> {
        self.sceneries.iter().find(|scenery| scenery.name == name)
    }

    fn scenery_of(&self, world: &World) -> &Scenery {
        let zone = world.zone_index().map(|index| &world.rules.zones()[index]);
        zone.and_then(|zone| self.scenery_named(&zone.scenery)).unwrap_or_else(|| {
            let sceneries_passed = world.current_slot() as usize / self.pieces_per_scenery;
            &self.sceneries[sceneries_passed % self.sceneries.len()]
        })
    }
}

/// Draws the part of `world` that is in view. `ghosts` are the positions of any ghosts.
pub fn draw(world: &World, canvas: &mut WorldCanvas, ghosts: &[Point], art: &ScrollerArt) {
    let scenery = art.scenery_of(world);
    if canvas.is_ascii() {
        letters::draw(canvas, world, scenery, ghosts);
    } else {
        pixels::draw(canvas, world, scenery, ghosts);
    }
}

/// Returns the name of the sprite that shows an actor in its current state, or `None` if nothing
/// does.
fn sprite_name(world: &World, active: &ActiveActor) -> Option<String> {
    let has_sprite = |name: &String| pen::SMALL.get(name).is_some();
    let name = world.rules.sprite_name(active.actor.symbol);
    let pose = |pose: &str| Some(format!("{name} {pose}")).filter(has_sprite);

    let special = if active.is_lurking() {
        Some("warning".into())
    } else if active.thing.role == Role::Checkpoint && world.has_reached_checkpoint(active.actor) {
        Some("passed".into())
    } else if active.is_warning() {
        pose("warn").or(Some("warning".into()))
    } else if active.is_off() {
        return pose("off");
    } else if active.is_guarded() {
        pose("guard")
    } else {
        None
    };
    // A player's own rules can define things that have no sprite.
    special.or(Some(name.into()).filter(has_sprite)).or(Some("unknown".into()))
}

/// Returns true if the player should be highlighted. An invulnerable player blinks, for three ticks
/// in every eight, and a player with no lives left stays highlighted.
fn is_player_highlighted(world: &World) -> bool {
    let state = &world.state;
    state.lives == 0 || (state.respawn_timer == 0 && state.player.invulnerable_ticks % 8 >= 5)
}

/// Returns where to point at a player who has bounced out of the top of the view.
fn marker_above(world: &World) -> Option<Point> {
    let feet = world.state.player.body.position;
    let top = world.camera().y();
    (feet.y() <= top + Point::PIXEL).then(|| Point::new(feet.x(), top + 3 * Point::PIXEL))
}

fn is_near_view(world: &World, position: Point) -> bool {
    let camera = world.camera();
    let distance = position.x().abs_diff(camera.x()).max(position.y().abs_diff(camera.y()));
    i64::from(distance) < MAX_DRAWN_DISTANCE * i64::from(TILE)
}

/// Returns where the flag at the player's best distance stands, if that is near the view. A level
/// that has been won has none.
fn best_marker(world: &World) -> Option<Point> {
    let loadout = world.rules.loadout();
    if loadout.best_distance == 0 || loadout.best_ticks > 0 {
        return None;
    }
    let place = world.place_at_distance(loadout.best_distance);
    let camera = Cell::containing(world.camera());
    let is_tower = world.layout() == Layout::Tower;
    let camera_place = if is_tower { camera.row } else { camera.column };
    if (place - i64::from(camera_place)).abs() > MAX_DRAWN_DISTANCE {
        return None;
    }

    let place = place as i32;
    if is_tower {
        return Some(Cell::new(0, place).bottom_centre() + Point::new(TILE / 2, 0));
    }
    let rows = world.layout().view_size().y() / TILE;
    let is_air = |row: &i32| world.terrain().tile(Cell::new(place, *row)) != Tile::Solid;
    Some(Cell::new(place, (0..rows).rfind(is_air)?).bottom_centre())
}
