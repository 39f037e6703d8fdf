//! What the maze's two front ends share: ranking, the daily map, ghosts, levels, statistics,
//! the review of a game, and messages.

pub mod achievements;
pub mod files;
mod ghost;
mod levels;
pub mod messages;
mod progress;
pub mod review;
pub mod share;
mod simulate;
pub mod stats;
mod summary;

use chrono::NaiveDate;
pub use ghost::Ghost;
pub use levels::{LAST_FREE_LEVEL, LEVEL_COUNT, Level, has_shields};
pub use progress::Progress;
pub use simulate::{Bot, Tally, simulate};
pub use summary::{MAX_STARS, Solution, Summary};

use super::engine::{Action, Difficulty, Maze, Rules, Setup};
use crate::model::{Game, Record, Seed};
use crate::play::{
    Category, GameInfo, PlayerStore, ScoreTable, Scoring, SeedSource, Session, Unranked,
};
use crate::store::{RankFlag, Saved, StoreResult, StoredGame};

/// The earliest day whose map can be played.
pub const FIRST_DAILY: NaiveDate = NaiveDate::from_ymd_opt(2020, 1, 1).expect("the date exists");

/// The error for a day that has no map yet, or is too long ago.
#[derive(Debug, thiserror::Error)]
#[error("the day must be from {FIRST_DAILY} to {today}")]
pub struct NoDailyMap {
    today: NaiveDate,
}

/// How the player asked to start playing.
pub enum StartRequest {
    /// Start a new game. The front end may let the player change these choices first.
    New {
        setup: Setup,
        /// The seed that the player chose, or `None` for a random one.
        seed: Option<Seed>,
        /// True if a flag or a ready-made map has set the difficulty, so there is no need to ask.
        is_difficulty_chosen: bool,
    },
    /// Play a game that has already been started or loaded.
    Game {
        session: Box<Session<Maze>>,
        /// A ghost to race instead of the player's own best game.
        rival: Option<Ghost>,
    },
}

impl StoredGame for Maze {
    /// Scripts rely on the path `saves/NAME.toml`, so the maze's files have no subfolder.
    const FOLDER: Option<&'static str> = None;
}

impl GameInfo for Maze {
    fn scoring() -> Scoring {
        // Each mutant beyond the usual five pays a fifth more, so difficulty 10 pays double.
        let coin_percent = |difficulty: u32| 100 + 20 * u64::from(difficulty.saturating_sub(5));
        Scoring {
            max_difficulty: Difficulty::MAX.get(),
            difficulty_name: "mutants",
            has_daily_streak: true,
            coin_percent,
            ..Scoring::DEFAULT
        }
    }

    fn tables() -> Vec<&'static str> {
        Rules::names().collect()
    }

    /// A game is only ranked if it has a generated map and an unchanged, built-in rule set.
    fn category(record: &Record<Self>) -> Result<Category, Unranked> {
        if record.actions().iter().any(|action| matches!(action, Action::Change(_))) {
            return Err(Unranked::ChangedRules);
        }

        let setup = record.setup();
        let Some(difficulty) = setup.difficulty() else {
            let is_level = Level::of(setup).is_some();
            return Err(if is_level { Unranked::Level } else { Unranked::CustomMap });
        };
        let rules = setup.rules().name().ok_or(Unranked::CustomRules)?;
        Ok(Category { table: rules, difficulty: difficulty.get() })
    }

    /// The key is the starting map, followed by the rules that affect play on that map.
    ///
    /// It leaves out the seed. All games on one map file therefore share a ghost, even though their
    /// mutants move differently.
    fn ghost_key(record: &Record<Self>) -> String {
        let rules = record.setup().rules();
        let numbers = [
            rules.life(),
            rules.healing(),
            rules.trap_damage(),
            rules.mutant_damage(),
            rules.time_limit(),
            rules.reward(),
            rules.sight().unwrap_or(0),
            rules.locks_exit().into(),
        ];
        let switches =
            [(rules.traps_on(), " -^"), (rules.medical_on(), " -+"), (rules.mutants_on(), " -M")];

        let mut key = record.setup().map(record.seed()).to_string();
        key += &numbers.map(|number| number.to_string()).join(" ");
        for (is_on, suffix_if_off) in switches {
            if !is_on {
                key += suffix_if_off;
            }
        }
        key
    }

    fn title(record: &Record<Self>) -> String {
        let title = Self::title_without_seed(record);
        if record.setup().given_map().is_some() {
            title
        } else {
            format!("{title} {}", record.seed())
        }
    }

    fn title_without_seed(record: &Record<Self>) -> String {
        let setup = record.setup();
        match Level::of(setup) {
            Some(level) => level.name.into(),
            None if setup.given_map().is_some() => "own map".into(),
            None => setup.rules().name().unwrap_or("custom").into(),
        }
    }

    fn record_progress(
        store: &PlayerStore,
        replay: &Saved<Self>,
    ) -> StoreResult<Vec<&'static str>> {
        progress::record_game(store, replay)
    }

    fn progress(&self) -> String {
        let view = self.view();
        match self.outcome() {
            Some(outcome) if outcome.is_win() => format!("won with {}", outcome.score()),
            Some(_) => "lost".into(),
            None => format!(
                "step {}, life {}, treasures {}/{}",
                view.steps(),
                view.life(),
                view.treasures(),
                view.all_treasures(),
            ),
        }
    }
}

/// Returns the score table to show next to a new game with this setup.
pub fn table_for_setup(setup: &Setup) -> ScoreTable {
    table_for_rules(setup.rules(), Maze::RULES_VERSION)
}

/// Returns the score table to show next to a recorded game, which may have an older rules version.
pub fn table_for_record(record: &Record<Maze>) -> ScoreTable {
    table_for_rules(record.setup().rules(), record.rules_version())
}

/// Custom rules have no score table of their own, so they are shown with the classic one.
fn table_for_rules(rules: &Rules, rules_version: u32) -> ScoreTable {
    ScoreTable::new::<Maze>(rules.name().unwrap_or("classic"), rules_version)
}

impl Session<Maze> {
    /// Starts the daily map for a UTC date. Everyone gets the same classic game, at difficulty 5.
    pub fn start_daily(date: NaiveDate, seeds: &mut SeedSource) -> Self {
        Self::for_day(date, seeds, |_| Setup::default())
    }

    /// Starts the daily map of `date`. It is practice if that is before `today`.
    pub fn start_daily_of(
        date: NaiveDate,
        today: NaiveDate,
        seeds: &mut SeedSource,
    ) -> Result<Self, NoDailyMap> {
        if !(FIRST_DAILY..=today).contains(&date) {
            return Err(NoDailyMap { today });
        }
        let session = Self::start_daily(date, seeds);
        Ok(if date < today { session.with_flag(RankFlag::Practice) } else { session })
    }

    /// Returns the score table to show next to this game. A daily map gets that day's table.
    pub fn table(&self) -> ScoreTable {
        table_for_record(self.record()).for_day(self.daily())
    }
}

impl PlayerStore {
    /// Finds par and perfect play for the game of `record`.
    pub fn solution_of(&self, record: &Record<Maze>) -> Solution {
        self.analyse(record, || Solution::find(record.setup(), record.seed()))
    }

    /// Runs `work`, which searches the game of `record`.
    ///
    /// Custom rules can make that slow, so only a few such games are searched at once. This call
    /// may have to wait for its turn.
    pub fn analyse<T>(&self, record: &Record<Maze>, work: impl FnOnce() -> T) -> T {
        if record.setup().rules().name().is_some() {
            work()
        } else {
            self.shared_limits.solving.with_permit(work)
        }
    }

    /// Reads the player's statistics, stars and achievements. A failure leaves a notice.
    pub fn maze_progress(&self) -> Progress {
        self.progress_or_default::<Maze, _>()
    }

    /// Returns the ghost of the player's best win on the map of `record`, if there is one.
    pub fn ghost_for(&self, record: &Record<Maze>) -> Option<Ghost> {
        Ghost::from_saved(&self.personal_best(record)?).ok()
    }
}
