//! What the benchmarks and the tests need beyond the public engine. None of it is promised to stay.

pub use super::destiny::engine::balance::report as destiny_balance;
use super::hop::Hop;
use super::jet::Jet;
use super::runner::Runner;
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::scroller::engine::pilot;
use crate::model::Game;

/// The orders with which a bot plays the scroller named `game` on seed 1, under its default rules.
/// They last for so many ticks, or until it wins.
pub fn scroller_script(game: &str, ticks: u32) -> Option<Vec<String>> {
    let (def, version) = match game {
        Runner::NAME => (Runner::def(), Runner::RULES_VERSION),
        Jet::NAME => (Jet::def(), Jet::RULES_VERSION),
        Hop::NAME => (Hop::def(), Hop::RULES_VERSION),
        _ => return None,
    };
    pilot::script(&(def.rule_sets[0].setup)(version), ticks)
}
