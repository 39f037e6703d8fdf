//! Draws the scrollers. The screens around them, such as the menu and the help, are
//! [shared by all real-time games](crate::kits::realtime::tui).
//!
//! A world is drawn in [`pixels`], or in [`letters`] if the player has ASCII tiles or no colour.

mod gauges;
mod legend;
mod letters;
mod pixels;
mod scenery;

pub use gauges::{counters, gauges};
pub use legend::draw_legend;
pub use scenery::Scenery;

use super::engine::{ActiveActor, Role, World};
use crate::gfx::{Sheet, sheet};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::Point;

/// The sprites of all the scrollers. A thing is drawn with the sprite that has its name.
pub static SPRITES: Sheet = sheet!("../assets/art/sprites.txt");

/// The parts of the drawing that differ from one scroller to another.
pub struct ScrollerArt {
    /// The entries of the help screen's legend: a sprite's name, and a few words about it.
    pub legend: &'static [(&'static str, &'static str)],
    /// The colour schemes that the course cycles through. There must be at least one.
    pub sceneries: &'static [Scenery],
    /// How many levels, or pieces of an endless course, each scenery lasts.
    pub pieces_per_scenery: usize,
}

/// Draws the part of `world` that is in view. `ghost` is the ghost's position, if there is one.
pub fn draw(
    world: &World,
    world_canvas: &mut WorldCanvas,
    ghost: Option<Point>,
    art: &ScrollerArt,
) {
    let sceneries_passed = world.current_slot() as usize / art.pieces_per_scenery;
    let scenery = &art.sceneries[sceneries_passed % art.sceneries.len()];
    if world_canvas.is_ascii() {
        letters::draw(world_canvas, world, scenery, ghost);
    } else {
        pixels::draw(world_canvas, world, scenery, ghost);
    }
}

/// Returns the name of the sprite that shows an actor in its current state.
fn sprite_name<'a>(world: &'a World, active: &ActiveActor) -> &'a str {
    let ActiveActor { actor, thing, .. } = active;
    let name = world.rules.thing_name(actor.symbol);
    if actor.is_lurking(thing) {
        "warning"
    } else if thing.role == Role::Checkpoint && world.has_reached_checkpoint(actor) {
        "passed"
    } else if SPRITES.get(name).is_some() {
        name
    } else {
        // A player's own rules can define things that have no sprite.
        "unknown"
    }
}

/// Returns true if the player should be highlighted. An invulnerable player blinks, for three ticks
/// in every eight, and a player with no lives left stays highlighted.
fn is_player_highlighted(world: &World) -> bool {
    world.state.lives == 0 || world.state.player.invulnerable_ticks % 8 >= 5
}
