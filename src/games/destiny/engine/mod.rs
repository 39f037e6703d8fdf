//! Destiny Roll: Final Wish, in which a team of three fights through a story.
//!
//! A [`Battle`] is a [`Game`](crate::model::Game) like any other, with a record and a replay. What lasts
//! from one to the next is [`Progress`], which changes only by an [`ProgressAction`] or a battle's
//! [`BattleReport`]. The characters and the levels are data, gathered in a [`Content`].

pub mod balance;
mod battle;
mod character;
mod content;
mod plan;
pub mod progress;
mod setup;
pub mod tactics;
#[cfg(test)]
mod tests;
mod turn;

pub use battle::{Battle, Place, Refusal, Side};
pub use character::{Character, Disable, Effect, Move, Passive, Range, Tier};
pub use content::{Content, ENDLESS, Item, Level, Quest, QuestStat, Scenery, Stat};
pub use plan::{Choice, MoveKind, Order, Plan};
pub use progress::{BattleReport, Progress, ProgressAction, Reward};
pub use setup::Setup;
pub use turn::Event;

/// The most that stand on one side.
pub const TEAM: usize = 3;

/// No stat is higher, so that sums of a few cannot overflow.
const HIGHEST: u32 = 9_999_999;

fn percent(value: u32, share: u32) -> u32 {
    (u64::from(value) * u64::from(share) / 100).min(HIGHEST.into()) as u32
}

/// A value that cannot be, under the name that it has in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field} must be {wanted}")]
pub struct BadField {
    field: String,
    wanted: &'static str,
}

/// Fails on the first field of `table` that is not as wanted.
fn check(table: &str, fields: &[(&str, bool, &'static str)]) -> Result<(), BadField> {
    let bad = fields.iter().find(|(_, holds, _)| !holds);
    bad.map_or(Ok(()), |&(name, _, wanted)| {
        Err(BadField { field: format!("{table}.{name}"), wanted })
    })
}

fn is_text(text: &str, lengths: std::ops::RangeInclusive<usize>) -> bool {
    lengths.contains(&text.chars().count()) && !text.contains(char::is_control)
}
