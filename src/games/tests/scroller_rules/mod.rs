//! Tests of the scroller engine, played with the rules of the three real games and no screens.

mod courses;
mod moves;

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
