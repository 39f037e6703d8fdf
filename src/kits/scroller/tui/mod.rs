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
pub use scenery::Scene;

use super::engine::{ActiveActor, Role, World};
use crate::gfx::sheet::Sheet;
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::Point;
use crate::tui::{Appearance, ColourDepth, TileSet};

/// The sprites of all the scrollers. A thing is drawn with the sprite that has its name.
pub static SPRITES: Sheet = Sheet::new(include_str!("../assets/sprites.txt"));

/// The parts of the drawing that differ from one scroller to another.
pub struct ScrollerArt {
    /// The entries of the help screen's legend: a sprite's name, and a few words about it.
    pub legend: &'static [(&'static str, &'static str)],
    /// The colour schemes that the course cycles through. There must be at least one.
    pub scenes: &'static [Scene],
    /// How many levels, or pieces of an endless course, each scene lasts.
    pub pieces_per_scene: usize,
}

/// Draws the part of `world` that is in view. `ghost` is the ghost's position, if there is one.
pub fn draw(
    world: &World,
    world_canvas: &mut WorldCanvas,
    ghost: Option<Point>,
    art: &ScrollerArt,
) {
    let scenes_passed = world.current_slot() as usize / art.pieces_per_scene;
    let scene = &art.scenes[scenes_passed % art.scenes.len()];
    if uses_letters(world_canvas.canvas.appearance) {
        letters::draw(world_canvas, world, scene, ghost);
    } else {
        pixels::draw(world_canvas, world, scene, ghost);
    }
}

fn uses_letters(appearance: &Appearance) -> bool {
    appearance.tiles == TileSet::Ascii || appearance.terminal.colours == ColourDepth::None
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
