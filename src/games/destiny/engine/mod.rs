//! The rules of Destiny Roll: Final Wish, in which a team of three fights through a story.
//!
//! A [`Battle`] is a [`Game`](crate::model::Game) like any other, with a record and a replay.
//! [`Progress`] is what a player keeps between battles. It changes through a [`ProgressAction`] or
//! the [`BattleReport`] of a finished battle. The characters, levels, items and quests are data,
//! which [`Content`] holds.
//!
//! The code says "hero" for a character that a player can collect. The screens and the story call
//! the same characters "revolutionaries".

mod ability;
pub mod auto;
pub mod balance;
mod battle;
mod character;
mod content;
pub mod daily;
mod damage;
pub mod duel;
mod element;
mod event;
mod habit;
mod item;
mod level;
mod plan;
pub mod progress;
mod quest;
mod rules;
mod setup;
mod state;
mod status;
mod tactics;
mod targeting;
mod team_choice;
#[cfg(test)]
mod tests;
mod turn;
mod validate;

pub use ability::{Ability, AbilityEffect, Subject, Trigger};
pub use battle::{Battle, Refusal};
pub use character::{Character, Disable, Effect, Move, Passive, Range, Tier};
pub use content::Content;
pub use element::{Element, Matchup};
pub use event::Event;
pub use habit::{Aim, HabitStep, Phase};
pub use item::{Item, Stat};
pub use level::{DialogueLine, ENDLESS, Level, Scenery};
pub use plan::{Choice, MoveKind, Order, Plan};
pub use progress::{BattleReport, Progress, ProgressAction, Reward};
pub use quest::{Quest, QuestStat};
pub use rules::Rules;
pub use setup::Setup;
pub use state::{Position, Side};
pub use status::{Status, Statuses};

/// The largest number of characters on one side of a battle.
pub const TEAM_SIZE: usize = 3;

/// The number of stars that the quickest wins earn.
pub const MAX_STARS: u8 = 3;

/// The limit on health, power and defence. It is low enough that adding a few such values, or
/// multiplying one by 100, cannot overflow.
const MAX_STAT: u32 = 9_999_999;

/// The limit on a character's mana.
const MAX_MANA: u32 = 99;

/// Returns `percent` percent of `value`, rounded down and limited to [`MAX_STAT`].
fn percent_of(value: u32, percent: u32) -> u32 {
    let result = u64::from(value) * u64::from(percent) / 100;
    result.min(MAX_STAT.into()) as u32
}

/// Returns true if a field can be left out of a file.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
