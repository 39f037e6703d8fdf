//! Tests of the scroller engine, played with the rules of the three real games and no screens.

mod bosses;
mod courses;
mod features;
mod files;
mod moves;
mod progress;

use super::rules_named;
use crate::games::hop::{Hop, HopKind};
use crate::games::jet::{Jet, JetKind};
use crate::games::runner::{Runner, RunnerKind};
use crate::kits::scroller::engine::*;
use crate::kits::scroller::{Scroller, ScrollerKind};
use crate::model::realtime::{Live, Order, Point, Refusal};
use crate::model::{Game, Outcome, Seed, overlay};

/// Returns `base` with a different map, overridden by the TOML text `changes`.
fn customise(base: &Rules, map: &str, changes: &str) -> Result<Rules, toml::de::Error> {
    let table = toml::Table::try_from(base).unwrap();
    let table = overlay(table, changes.parse().unwrap());
    overlay(table, toml::toml! { course.map = map }).try_into()
}

const LEVEL_ROWS: usize = 10;
const LEVEL_COLUMNS: usize = 40;

/// Starts Ruin Runner on `levels`, with a rule set that is overridden by the TOML text `changes`.
/// Each level's rows are padded with air, above and to the right, to make a full-sized level.
fn on_levels_of(rule_set: &str, levels: &[&[&str]], changes: &str) -> Runner {
    let mut map = String::new();
    for rows in levels {
        map += "[Test]\n";
        let empty_rows = std::iter::repeat_n("", LEVEL_ROWS - rows.len());
        for row in empty_rows.chain(rows.iter().copied()) {
            map += &format!("{row:.<LEVEL_COLUMNS$}\n");
        }
    }
    let rules = customise(&rules_named::<Runner>(rule_set), &map, changes).unwrap();
    Runner::start(&rules, Seed::new(1))
}

/// Plays orders that are separated by spaces, and returns all their events.
fn play<K: ScrollerKind>(game: &mut Scroller<K>, orders: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in orders.split(' ') {
        let order: Order<Dial> = word.parse().unwrap();
        events.extend(game.act(order).unwrap());
    }
    events
}

/// Returns the `y` of the player's feet in tenths of a tile. It is 90 when they stand on row 9.
fn feet_y<K: ScrollerKind>(game: &Scroller<K>) -> i32 {
    game.position().y() * 10 / TILE
}
