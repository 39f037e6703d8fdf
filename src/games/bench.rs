//! Helpers that the benchmarks and the integration tests need beyond the public engine.
//!
//! They are not part of the public API, and may change in any release.

pub use super::destiny::engine::balance::report as destiny_balance;
pub use super::expedition::bench as expedition;
use super::hop::{Hop, HopKind};
use super::jet::{Jet, JetKind};
pub use super::magic::gauntlet::bench as gauntlet;
use super::runner::{Runner, RunnerKind};
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::scroller::engine::pilot;
use crate::kits::scroller::{ScrollerKind, balance};
use crate::model::Game;

/// Returns the text commands with which a bot plays the scroller named `game`, on seed 1 and under
/// the rule set named `rules`. The bot plays for `ticks` ticks, or until it wins.
///
/// Returns `None` if there is no such game or rule set, or if the bot finds no way forward.
pub fn scroller_script(game: &str, rules: &str, ticks: u32) -> Option<Vec<String>> {
    let (def, version) = match game {
        Runner::NAME => (Runner::def(), Runner::RULES_VERSION),
        Jet::NAME => (Jet::def(), Jet::RULES_VERSION),
        Hop::NAME => (Hop::def(), Hop::RULES_VERSION),
        _ => return None,
    };
    let rule_set = def.rule_sets.iter().find(|rule_set| rule_set.name == rules)?;
    pilot::script(&(rule_set.setup)(version), ticks)
}

/// Returns the lines of a report on the balance of the three scrollers' main rules.
pub fn scroller_balance() -> Vec<String> {
    let worlds = (RunnerKind::def().main_rules)();
    let mut lines = balance::level_report(&worlds);
    lines.extend(balance::boss_report(&worlds));
    for def in [JetKind::def(), HopKind::def()] {
        lines.push(format!("{}: {}", def.game.title, balance::endless_report(&(def.main_rules)())));
    }
    lines
}
