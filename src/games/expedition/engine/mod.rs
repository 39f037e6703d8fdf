//! The rules of Expedition.
//!
//! An [`Expedition`] is one run. It holds the seed, generates each floor, and makes the offers
//! between floors. A [`Floor`] is the board with everyone on it. It has no seed, because nothing on
//! a floor is random, so a player or a bot who sees it can work out any number of turns exactly.
//!
//! A turn has these parts, in order:
//!
//! | File | Part |
//! |---|---|
//! | `moves.rs`, `shove.rs`, `gadgets.rs` | the player's action |
//! | `turn.rs` | acid and the storm |
//! | `attacks.rs` | each enemy's announced attack |
//! | `turn.rs` | the enemies that only walk, and then the conveyors |
//! | `planning.rs` | each enemy announces its next action, which is its [`Intent`] |
//!
//! Every number and name is in `assets/content/`, which [`content`] reads.

mod action;
mod attacks;
pub mod bots;
mod cell;
mod cell_set;
pub mod content;
mod damage;
mod enemy;
mod event;
mod floor;
mod forecast;
mod gadgets;
mod generate;
mod hero;
mod layout;
mod moves;
mod offer;
mod planning;
mod reach;
mod run;
mod setup;
mod shove;
#[cfg(test)]
mod tests;
mod turn;
mod validate;

pub use action::{Action, Refusal};
pub use cell::Cell;
pub use cell_set::{CellSet, SIDE, all_positions};
pub use enemy::{Enemy, Intent, Shape};
pub use event::{Cause, Event, Unit};
pub use floor::{Exit, Floor, Prize};
pub use forecast::Threats;
pub use hero::{GADGET_SLOTS, Hero};
pub use offer::{Choice, MAX_CHOICES, Offer, OfferKind};
pub use run::{Ending, Expedition, FLOOR_COUNT, View};
pub use setup::{Danger, Setup};

pub use crate::kits::grid::engine::{Direction, Position};
