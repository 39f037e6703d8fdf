//! Helpers that the benchmarks and the integration tests need beyond the public engine.
//!
//! They are not part of the public API, and may change in any release.

pub use super::destiny::engine::balance::report as destiny_balance;
pub use super::expedition::bench as expedition;
use super::hop::Hop;
use super::jet::Jet;
pub use super::magic::gauntlet::bench as gauntlet;
use super::runner::Runner;
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::scroller::engine::pilot;
use crate::model::Game;

/// Returns the text commands with which a bot plays the scroller named `game`, on seed 1 and under
/// its default rules. The bot plays for `ticks` ticks, or until it wins.
///
/// Returns `None` if no scroller has that name, or if the bot finds no way forward.
pub fn scroller_script(game: &str, ticks: u32) -> Option<Vec<String>> {
    let (def, version) = match game {
        Runner::NAME => (Runner::def(), Runner::RULES_VERSION),
        Jet::NAME => (Jet::def(), Jet::RULES_VERSION),
        Hop::NAME => (Hop::def(), Hop::RULES_VERSION),
        _ => return None,
    };
    let default_rules = (def.rule_sets[0].setup)(version);
    pilot::script(&default_rules, ticks)
}
