//! What Expedition's two front ends share: ranking, the daily run, progress, and words.

mod achievements;
pub mod describe;
mod progress;
mod stats;
pub mod words;

pub use achievements::unlocking_achievement;
use chrono::{Datelike, NaiveDate};
pub use progress::Progress;
#[cfg(test)]
pub use progress::RunFacts;
pub use stats::Stats;

use super::engine::content::{Character, Entry, Ref};
use super::engine::{Danger, Ending, Expedition, Setup};
use crate::model::{Game, Record, Seed};
use crate::play::{
    Category, GameInfo, PlayerStore, ScoreTable, Scoring, SeedSource, Session, Unranked,
};
use crate::store::{Saved, StoreResult, StoredGame};

pub const TITLE: &str = "Expedition";

/// How the player asked to start playing.
pub enum StartRequest {
    /// A new run. The full screen lets the player change these choices first.
    New { setup: Setup, seed: Option<Seed> },
    /// A run that has already been started or loaded.
    Run(Box<Session<Expedition>>),
}

impl StoredGame for Expedition {}

impl GameInfo for Expedition {
    fn scoring() -> Scoring {
        Scoring {
            ranks_losses: true,
            has_ghosts: false,
            max_difficulty: Danger::MAX.get().into(),
            difficulty_name: "danger",
            points_per_coin: 20,
            ..Scoring::DEFAULT
        }
    }

    fn tables() -> Vec<&'static str> {
        vec![Self::NAME]
    }

    fn category(record: &Record<Self>) -> Result<Category, Unranked> {
        Ok(Category { table: Self::NAME, difficulty: record.setup().danger.get().into() })
    }

    fn ghost_key(record: &Record<Self>) -> String {
        Self::title(record)
    }

    fn title(record: &Record<Self>) -> String {
        format!("{} {}", Self::title_without_seed(record), record.seed())
    }

    fn title_without_seed(record: &Record<Self>) -> String {
        let setup = record.setup();
        format!("{} d{}", setup.character.id, setup.danger)
    }

    fn progress(&self) -> String {
        let view = self.view();
        match view.ending() {
            Some(Ending::Won) => format!("won with {}", view.points()),
            Some(Ending::Died(_)) => format!("lost on floor {}", view.floor.number),
            None => format!("floor {}, life {}", view.floor.number, view.hero.life),
        }
    }

    fn latest_setup(record: &Record<Self>) -> Setup {
        Setup { has_lesson: false, ..*record.setup() }
    }

    fn record_progress(
        store: &PlayerStore,
        replay: &Saved<Self>,
    ) -> StoreResult<Vec<&'static str>> {
        progress::record_run(store, replay)
    }
}

/// Starts the run of a UTC date. It is at danger 0, and the characters take turns, so a player can
/// try one that they have not earned yet.
pub fn start_daily(date: NaiveDate, seeds: &mut SeedSource) -> Session<Expedition> {
    let day = date.num_days_from_ce().unsigned_abs() as usize;
    let setup = Setup { character: Ref::nth(day % Character::all().len()), ..Setup::default() };
    Session::for_day(date, seeds, |_| setup)
}

/// Returns the all-time table, or that of a daily run's day.
pub fn score_table(daily: Option<NaiveDate>) -> ScoreTable {
    let table = ScoreTable::new::<Expedition>(Expedition::NAME, Expedition::RULES_VERSION);
    table.for_day(daily)
}

/// Parses a character's name as a player typed it.
pub fn parse_character(text: &str) -> Result<Ref<Character>, String> {
    Ref::named(&text.trim().to_lowercase()).ok_or_else(|| {
        let names: Vec<_> = Character::all().iter().map(Entry::id).collect();
        format!("the character must be one of {}", names.join(", "))
    })
}
