//! The implementation of [`GameInfo`] that all real-time games share: how they are stored, ranked
//! and described in lists.

use super::def::{RealTimeGame, RuleSet, ScoreUnit, find_rule_set, format_clock};
use crate::model::realtime::{Order, TICKS};
use crate::model::{Record, Seed};
use crate::play::{Category, GameInfo, PlayerStore, ScoreTable, Scoring, Unranked};
use crate::store::{Saved, StoreResult, StoredGame};

/// How many points pay one coin, in a game that is scored in points.
const POINTS_PER_COIN: u64 = 100;

/// How many seconds pay one coin, in a game that is scored by the time survived.
const SECONDS_PER_COIN: u64 = 10;

/// Returns the rule set that a recorded game was played under, or `None` if its rules are custom.
fn rule_set_for_record<G: RealTimeGame>(record: &Record<G>) -> Option<&'static RuleSet<G::Setup>> {
    find_rule_set::<G>(record.setup(), record.rules_version())
}

/// Returns the rule set of a new game with this setup, or `None` if the setup is custom.
pub fn rule_set_for_setup<G: RealTimeGame>(setup: &G::Setup) -> Option<&'static RuleSet<G::Setup>> {
    find_rule_set::<G>(setup, G::RULES_VERSION)
}

/// Returns the score table to show with a recorded game. For custom rules, that is the default
/// table.
pub fn table_for_record<G: RealTimeGame>(record: &Record<G>) -> ScoreTable {
    let rule_set = rule_set_for_record(record).unwrap_or(&G::def().rule_sets[0]);
    ScoreTable::new::<G>(rule_set.table, record.rules_version())
}

/// Returns the score table to show with a new game. For custom rules, that is the default table.
pub fn table_for_setup<G: RealTimeGame>(setup: &G::Setup) -> ScoreTable {
    let rule_set = rule_set_for_setup::<G>(setup).unwrap_or(&G::def().rule_sets[0]);
    ScoreTable::new::<G>(rule_set.table, G::RULES_VERSION)
}

/// Formats a score in seconds as minutes and seconds.
fn format_seconds(seconds: i64) -> String {
    format_clock(u32::try_from(seconds).unwrap_or(0).saturating_mul(TICKS))
}

impl<G: RealTimeGame> StoredGame for G {}

impl<G: RealTimeGame> GameInfo for G {
    const IS_SLOW_TO_REPLAY: bool = true;

    fn scoring() -> Scoring {
        let common = Scoring {
            ranks_losses: true,
            max_difficulty: G::MAX_DANGER,
            difficulty_name: "danger",
            comparable_versions: G::def().comparable_versions,
            ..Scoring::DEFAULT
        };
        match G::def().score_unit {
            ScoreUnit::Points => Scoring { points_per_coin: POINTS_PER_COIN, ..common },
            ScoreUnit::Seconds => {
                Scoring { points_per_coin: SECONDS_PER_COIN, format: format_seconds, ..common }
            }
        }
    }

    fn tables() -> Vec<&'static str> {
        G::def().rule_sets.iter().map(|rule_set| rule_set.table).collect()
    }

    fn category(record: &Record<Self>) -> Result<Category, Unranked> {
        if record.actions().iter().any(|order| matches!(order, Order::Set(..))) {
            return Err(Unranked::ChangedRules);
        }
        let rule_set = rule_set_for_record(record).ok_or(Unranked::CustomRules)?;
        Ok(Category { table: rule_set.table, difficulty: G::danger(record.setup()) })
    }

    fn ghost_key(record: &Record<Self>) -> String {
        let seed = if G::def().uses_seed { record.seed() } else { Seed::new(0) };
        // Versions that share their tables share their ghosts too, even if a number differs.
        let setup = match rule_set_for_record(record) {
            Some(rule_set) => {
                let version = G::scoring().first_comparable(record.rules_version());
                G::with_options((rule_set.setup)(version), record.setup())
            }
            None => record.setup().clone(),
        };
        format!("{seed} {}", serde_json::to_string(&G::ghost_setup(setup)).unwrap_or_default())
    }

    fn title(record: &Record<Self>) -> String {
        let rules = rule_set_for_record(record).map_or("custom", |rule_set| rule_set.name);
        format!("{rules} {}", record.seed())
    }

    fn progress(&self) -> String {
        let label = if self.outcome().is_some() { "ended at" } else { "time" };
        let mut text = format!("{label} {}", format_clock(self.ticks()));
        for (name, value) in self.counters() {
            text += &format!(", {name} {value}");
        }
        text
    }

    fn latest_setup(record: &Record<Self>) -> G::Setup {
        match rule_set_for_record(record) {
            Some(rule_set) => G::with_options((rule_set.setup)(G::RULES_VERSION), record.setup()),
            None => record.setup().clone(),
        }
    }

    fn record_progress(
        store: &PlayerStore,
        replay: &Saved<Self>,
    ) -> StoreResult<Vec<&'static str>> {
        match G::PROGRESS {
            Some(progress) => (progress.record)(store, replay),
            None => Ok(Vec::new()),
        }
    }
}
