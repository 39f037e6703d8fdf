mod courses;
mod moves;

use super::rules_named;
use crate::games::hop::{Hop, TowerHop};
use crate::games::jet::{Jet, ScrapJet};
use crate::games::runner::{RuinRunner, Runner};
use crate::kits::scroller::engine::*;
use crate::kits::scroller::{Scroller, ScrollerKind};
use crate::model::realtime::{Live, Order, Point, Refusal};
use crate::model::{Game, Outcome, Seed, overlay};

/// A game's usual rules, on this map and with these changes.
fn changed<K: ScrollerKind>(set: &str, map: &str, changes: &str) -> Result<Rules, toml::de::Error> {
    let base = toml::Table::try_from(rules_named::<Scroller<K>>(set)).unwrap();
    overlay(overlay(base, changes.parse().unwrap()), toml::toml! { course.map = map }).try_into()
}
