//! What every game is made of: the [`Game`] trait, records, seeds and dice.

mod dice;
mod game;
pub mod realtime;
mod record;

pub(crate) use dice::Dice;
pub use dice::{BadSeed, Seed};
pub use game::{Game, GameAction, Outcome};
pub use record::{Diverged, Record};

pub mod sealed {
    /// Keeps the engine's traits closed to other crates, so that they can grow.
    pub trait Sealed {}
}

/// `base` with each value that `changes` has put in place of its own, table by table.
pub(crate) fn overlay(mut base: toml::Table, changes: toml::Table) -> toml::Table {
    for (key, change) in changes {
        let value = match (base.remove(&key), change) {
            (Some(toml::Value::Table(inner)), toml::Value::Table(changes)) => {
                overlay(inner, changes).into()
            }
            (_, change) => change,
        };
        base.insert(key, value);
    }
    base
}
