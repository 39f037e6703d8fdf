//! How every real-time game is stored, ranked and described.

use super::def::{RealTimeGame, RuleSet, ScoreUnit, clock};
use crate::model::realtime::{Order, TICKS};
use crate::model::{Record, Seed};
use crate::play::{Category, GameInfo, ScoreTable, Scoring, Unranked};
use crate::store::StoredGame;

/// The rule set that the game of `record` was played under, unless its rules are custom.
fn rule_set_of<G: RealTimeGame>(record: &Record<G>) -> Option<&'static RuleSet<G::Setup>> {
    G::def().rule_set_of(record.setup(), record.rules_version())
}

/// The rule set that a new game with this setup is played under, unless its rules are custom.
pub fn rule_set_for<G: RealTimeGame>(setup: &G::Setup) -> Option<&'static RuleSet<G::Setup>> {
    G::def().rule_set_of(setup, G::RULES_VERSION)
}

/// The table that the game of `record` is shown beside.
pub fn table_of<G: RealTimeGame>(record: &Record<G>) -> ScoreTable {
    let rule_set = rule_set_of(record).unwrap_or(&G::def().rule_sets[0]);
    ScoreTable::new::<G>(rule_set.table, record.rules_version())
}

/// The table that a new game with this setup is shown beside.
pub fn table_for<G: RealTimeGame>(setup: &G::Setup) -> ScoreTable {
    let rule_set = rule_set_for::<G>(setup).unwrap_or(&G::def().rule_sets[0]);
    ScoreTable::new::<G>(rule_set.table, G::RULES_VERSION)
}

fn format_seconds(seconds: i64) -> String {
    clock(u32::try_from(seconds).unwrap_or(0).saturating_mul(TICKS))
}

impl<G: RealTimeGame> StoredGame for G {}

impl<G: RealTimeGame> GameInfo for G {
    const IS_LONG: bool = true;

    fn scoring() -> Scoring {
        let scoring = Scoring {
            ranks_losses: true,
            comparable_versions: G::def().comparable_versions,
            ..Scoring::DEFAULT
        };
        match G::def().score_unit {
            ScoreUnit::Points => Scoring { points_per_coin: 100, ..scoring },
            ScoreUnit::Seconds => {
                Scoring { points_per_coin: 10, format: format_seconds, ..scoring }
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
        let rule_set = rule_set_of(record).ok_or(Unranked::OwnRules)?;
        Ok(Category { rules: rule_set.table, difficulty: 0 })
    }

    fn ghost_key(record: &Record<Self>) -> String {
        let seed = if G::def().uses_seed { record.seed() } else { Seed::new(0) };
        // Versions that share their tables share their ghosts too, even if a number differs.
        let setup = match rule_set_of(record) {
            Some(rule_set) => {
                (rule_set.setup)(G::scoring().first_comparable(record.rules_version()))
            }
            None => record.setup().clone(),
        };
        format!("{seed} {}", serde_json::to_string(&setup).unwrap_or_default())
    }

    fn title(record: &Record<Self>) -> String {
        let rules = rule_set_of(record).map_or("custom", |rule_set| rule_set.name);
        format!("{rules} {}", record.seed())
    }

    fn progress(&self) -> String {
        let mut text = format!(
            "{} {}",
            if self.outcome().is_some() { "ended at" } else { "time" },
            clock(self.ticks())
        );
        for (name, value) in self.counters() {
            text += &format!(", {name} {value}");
        }
        text
    }

    fn latest_setup(record: &Record<Self>) -> G::Setup {
        match rule_set_of(record) {
            Some(rule_set) => (rule_set.setup)(G::RULES_VERSION),
            None => record.setup().clone(),
        }
    }
}
