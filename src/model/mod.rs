//! The building blocks that every game shares.
//!
//! - [`Game`] is the trait that each game implements. Start reading there.
//! - A [`Record`] holds everything that is needed to play a game again.
//! - A [`Seed`] decides all of a game's random events, through [`Dice`].
//! - [`realtime`] adds ticks, steering and geometry for the games that are not played in turns.

mod dice;
mod game;
pub mod realtime;
mod record;

pub use dice::{BadSeed, Seed};
pub(crate) use dice::{Dice, DiceStream};
pub use game::{Game, GameAction, Outcome};
pub use record::{Diverged, Record};
use toml::{Table, Value};

pub mod sealed {
    /// A supertrait that other crates cannot name. It stops them from implementing the engine's
    /// traits, so that items can be added to those traits without breaking anyone's code.
    pub trait Sealed {}
}

/// Returns `base` with the values in `overrides` put in place of its own.
///
/// Nested tables are merged key by key, so `overrides` only needs to hold the values that differ.
/// This is how one set of rules is derived from another.
pub(crate) fn overlay(mut base: Table, overrides: Table) -> Table {
    for (key, new_value) in overrides {
        let merged = match (base.remove(&key), new_value) {
            (Some(Value::Table(old)), Value::Table(new)) => Value::Table(overlay(old, new)),
            (_, new_value) => new_value,
        };
        base.insert(key, merged);
    }
    base
}
