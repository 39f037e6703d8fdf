//! The game's content, which is read from `assets/content/` when it is first needed.
//!
//! These files are part of the rules. A run is recorded without them, so any change that is not
//! only to a name or a text needs a new rules version, and the old files must stay for old runs.

mod enemies;
mod entry;
mod regions;
mod relics;
mod rules;

use std::sync::LazyLock;

pub use enemies::{EnemyKind, Guard, Phase, Tactic};
pub use entry::{Entry, Ref};
pub use regions::Region;
pub use relics::{Character, Effect, Gadget, GadgetEffect, Moment, Perk, Relic};
pub use rules::{DangerRules, Rules, Terrain, TerrainInfo};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub static RULES: LazyLock<Rules> =
    LazyLock::new(|| parse(include_str!("../../assets/content/rules.toml")));
pub static TERRAIN: LazyLock<Terrain> =
    LazyLock::new(|| parse(include_str!("../../assets/content/terrain.toml")));

/// The layout of the floor that teaches the game.
pub const FIRST_FLOOR: &str = include_str!("../../assets/content/first-floor.txt");

/// A file that is a list of `[[entry]]` tables.
#[derive(Deserialize)]
struct EntryFile<T> {
    entry: Vec<T>,
}

/// Makes `$type` an [`Entry`] whose values are in the content file `$file`.
macro_rules! entries_in {
    ($type:ty, $noun:literal, $file:literal) => {
        impl Entry for $type {
            const NOUN: &str = $noun;

            fn all() -> &'static [Self] {
                static FILE: LazyLock<EntryFile<$type>> =
                    LazyLock::new(|| parse(include_str!(concat!("../../assets/content/", $file))));
                &FILE.entry
            }

            fn id(&self) -> &str {
                &self.id
            }
        }
    };
}

entries_in!(EnemyKind, "enemy", "enemies.toml");
entries_in!(Relic, "relic", "relics.toml");
entries_in!(Gadget, "gadget", "gadgets.toml");
entries_in!(Character, "character", "characters.toml");
entries_in!(Region, "region", "regions.toml");

fn parse<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the content is built in, and the tests read all of it")
}
