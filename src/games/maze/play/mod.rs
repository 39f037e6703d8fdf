//! What both front ends do alike for Helo: the daily map, ghosts, hints, and the words for it all.

pub mod files;
mod ghost;
mod levels;
mod simulate;
mod summary;
pub mod words;

use chrono::NaiveDate;
pub use ghost::Ghost;
pub use levels::{has_shields, level_name, levels};
pub use simulate::{Bot, Tally, simulate};
pub use summary::Summary;

use super::engine::{Action, Difficulty, Maze, Par, Rules, Setup, solve};
use crate::model::{Game, Record, Seed};
use crate::play::{
    Category, GameInfo, PlayerStore, ScoreTable, Scoring, SeedSource, Session, Unranked, daily_seed,
};
use crate::store::{Filter, StoredGame};

/// How the player asked to begin.
pub enum StartRequest {
    /// With a new game, whose details the player may still be asked for.
    Offer { setup: Setup, seed: Option<Seed>, is_difficulty_chosen: bool },
    /// With this very game, racing the given ghost or else the player's own.
    Game { session: Box<Session<Maze>>, rival: Option<Ghost> },
}

impl StoredGame for Maze {
    /// Scripts rely on `saves/NAME.toml`, so the maze has no folder of its own.
    const FOLDER: Option<&'static str> = None;
}

impl GameInfo for Maze {
    fn scoring() -> Scoring {
        Scoring { max_difficulty: Difficulty::MAX.get(), ..Scoring::DEFAULT }
    }

    fn tables() -> Vec<&'static str> {
        Rules::names().collect()
    }
    fn category(record: &Record<Self>) -> Result<Category, Unranked> {
        if record.actions().iter().any(|action| matches!(action, Action::Change(_))) {
            return Err(Unranked::ChangedRules);
        }
        let designed = || level_name(record.setup()).map_or(Unranked::OwnMap, |_| Unranked::Level);
        let difficulty = record.setup().difficulty().ok_or_else(designed)?.get();
        Ok(Category { rules: record.setup().rules().name().ok_or(Unranked::OwnRules)?, difficulty })
    }

    fn ghost_key(record: &Record<Self>) -> String {
        // The board and not the seed, so that a map file is one course whatever drives its mutants.
        let (setup, seed) = (record.setup(), record.seed());
        let rules = setup.rules();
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
        let off: String =
            switches.into_iter().filter(|(is_on, _)| !is_on).map(|(_, sign)| sign).collect();
        format!("{}{}{off}", setup.map(seed), numbers.map(|it| it.to_string()).join(" "))
    }

    fn title(record: &Record<Self>) -> String {
        match record.setup().given_map() {
            Some(_) => level_name(record.setup()).unwrap_or("own map").into(),
            None => {
                format!("{} {}", record.setup().rules().name().unwrap_or("custom"), record.seed())
            }
        }
    }

    fn progress(&self) -> String {
        let view = self.view();
        match self.outcome() {
            Some(outcome) if outcome.is_win() => format!("won with {}", outcome.score()),
            Some(_) => "lost".into(),
            None => {
                let (steps, life, all) = (view.steps(), view.life(), view.all_treasures());
                format!("step {steps}, life {life}, treasures {}/{all}", view.treasures())
            }
        }
    }
}

/// The table that a new game with this setup is shown beside.
pub fn table_for(setup: &Setup) -> ScoreTable {
    table_of_version(setup, Maze::RULES_VERSION)
}

/// The table that the game of `record` is shown beside.
pub fn table_of(record: &Record<Maze>) -> ScoreTable {
    table_of_version(record.setup(), record.rules_version())
}

fn table_of_version(setup: &Setup, rules_version: u32) -> ScoreTable {
    ScoreTable::new::<Maze>(setup.rules().name().unwrap_or("classic"), rules_version)
}

impl Session<Maze> {
    /// The game that everyone plays on a UTC date: classic, at difficulty 5.
    pub fn of_the_day(date: NaiveDate, seeds: &mut SeedSource) -> Self {
        Self::start(Setup::default(), Some(daily_seed(date)), seeds).dated(date)
    }

    pub fn table(&self) -> ScoreTable {
        table_of(self.record()).filtered(self.daily().map_or(Filter::AllTime, Filter::Daily))
    }
}

impl PlayerStore {
    /// Par on the map of `record`. Custom rules can make that costly, so those take turns.
    pub fn par_of(&self, record: &Record<Maze>) -> Par {
        let (rules, map) = (record.setup().rules(), record.setup().map(record.seed()));
        let par = || solve(rules, &map);
        if rules.name().is_some() { par() } else { self.shared_limits.solving.pass(par) }
    }
    /// The ghost of the player's best win on the map of `record`.
    pub fn ghost_for(&self, record: &Record<Maze>) -> Option<Ghost> {
        Ghost::of(&self.best_on(record)?).ok()
    }
}
