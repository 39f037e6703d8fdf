//! A small physics engine for side-scrolling games.
//!
//! A game is defined by its [`Rules`], which hold the player's numbers, a [`course`] of tiles, and
//! the kinds of [`thing`] that the course contains. A [`World`] is one game in progress, and an
//! [`Actor`] is one thing in that world. Start reading at [`world`], which lists what happens in a
//! tick.
//!
//! # Units
//!
//! All arithmetic is in integers, so that a recorded game replays exactly on any machine.
//!
//! - Time is in ticks. There are 30 in a second.
//! - Positions are in fixed-point *units*. There are 300 in a pixel, and a [`TILE`] is 4 pixels
//!   square. `y` grows downward, so a jump has a negative velocity.
//! - Speeds are in units per tick. One unit per tick equals a tenth of a pixel per second, so the
//!   speeds in a rules file need no conversion.
//!
//! # Collisions
//!
//! The player and the actors are axis-aligned boxes, positioned by the middle of their bottom edge.
//!
//! - Against solid tiles, a box is *swept* along one axis at a time. See [`physics`].
//! - The player lands on a platform actor if their feet crossed its top during the tick.
//! - All other [`contact`] is a test of whether two boxes overlap at the end of the tick.

mod actor_movement;
mod actors;
mod camera;
mod contact;
mod course;
mod damage;
mod effects;
mod flood;
mod layout;
mod phases;
mod physics;
pub mod pilot;
mod player;
mod rules;
mod state;
mod step;
mod tally;
pub mod taps;
mod terrain;
mod thing;
mod tile;
mod world;

pub use actors::{ActiveActor, Actor};
pub use effects::{EFFECT_TICKS, EffectKind, HurtCause};
pub use layout::Layout;
pub use rules::{Dial, Gear, Lift, Loadout, Rules};
pub use state::State;
pub use tally::{Counter, Tally};
pub use thing::{Power, Role};
pub use tile::{Cell, Feature, TILE, Tile};
pub use world::World;
#[cfg(test)]
pub use {course::Piece, rules::PlayerStats};

/// The longest name of a piece, a zone or some gear, in characters.
const MAX_NAME_LENGTH: usize = 24;

fn is_valid_name(name: &str) -> bool {
    (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) && !name.contains(char::is_control)
}

/// Returns true if a field has its default value, so that it can be left out of a file.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player jumped, flapped, flipped or bounced.
    Jumped,
    /// A spring threw the player up.
    Sprang,
    /// The player bounced off an enemy.
    Stomped,
    /// The player fired.
    Fired,
    CollectedCoin,
    GainedPower(Power),
    GainedLife,
    /// An enemy was hit and survived.
    Hit,
    /// An enemy was killed.
    Killed,
    /// The player's shield blocked a hit and was used up.
    LostShield,
    LostLife,
    ReachedCheckpoint,
    /// The player finished a level. This is the number of the next one, counting from 1.
    NextLevel(usize),
    /// The player entered the zone with this number, counting from 1.
    NextZone(usize),
    /// A boss entered the phase with this number, counting from 1.
    NextPhase(usize),
    /// A boss, or a hazard that appears suddenly, is about to attack.
    Warned,
    /// A shot or a stomp bounced off an enemy's guard.
    Blocked,
    KilledBoss,
    /// The player gained the weapon whose shot has this symbol.
    GainedWeapon(char),
    LostHeart,
    GainedHeart,
    FoundSecret,
    /// The player got into a vehicle.
    Boarded,
    LostVehicle,
    NearMiss,
    Won,
    Lost,
}
