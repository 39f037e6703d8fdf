//! What lasts from one game to the next: statistics, stars, daily results and achievements.
//!
//! A game counts unless it was assisted or edited. The file can be edited too, so no arithmetic
//! here may overflow.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::achievements::ACHIEVEMENTS;
use super::summary::winning_score;
use super::{LEVEL_COUNT, Level, MAX_STARS, Solution};
use crate::games::maze::engine::{Event, Maze};
use crate::model::Game;
use crate::play::stats::{Earned, HasAchievements, increase};
use crate::play::{GameInfo, PlayerStore, daily_seed};
use crate::store::{Id, RankFlag, Saved, StoreResult};

/// How many of the latest games are listed, for the trend and so that none is counted twice.
const RECENT_GAMES: usize = 200;

/// The most steps over perfect in each bar of the histogram. A last bar has the rest.
pub const HISTOGRAM_LIMITS: [u32; 6] = [0, 2, 5, 10, 20, 40];

/// One player's progress in the maze. The names of the fields are the keys of its file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub games: u32,
    pub wins: u32,
    /// The wins since the last loss.
    pub win_streak: u32,
    pub best_win_streak: u32,
    /// Classic games, by difficulty.
    pub classic: BTreeMap<String, DifficultyTotals>,
    /// How many classic wins there are in each bar. See [`HISTOGRAM_LIMITS`].
    pub histogram: [u32; HISTOGRAM_LIMITS.len() + 1],
    /// The most stars that have been won on each level, by its number.
    levels: BTreeMap<String, usize>,
    /// The score of each first try at a daily map.
    pub dailies: BTreeMap<NaiveDate, i64>,
    pub achievements: Earned,
    /// The latest games, oldest first.
    pub recent: Vec<RecentGame>,
}

/// The classic games at one difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DifficultyTotals {
    pub games: u32,
    pub wins: u32,
    /// The sum over all the wins.
    pub steps_over_perfect: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecentGame {
    id: Id,
    /// `None` unless it was a classic win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps_over_perfect: Option<u32>,
}

/// What matters about one finished game.
#[derive(Clone, Default)]
pub struct GameFacts {
    pub is_win: bool,
    pub score: i64,
    /// The name of the built-in rules and the difficulty, if the map was generated under those.
    pub ranked_as: Option<(&'static str, u32)>,
    pub level: Option<usize>,
    /// The date, if this was a first try at a daily map.
    pub daily: Option<NaiveDate>,
    /// True if the player could not have known the map or the mutants' moves beforehand.
    pub was_unseen: bool,
    /// How many points a classic win fell short of perfect play. A point is the cost of one step.
    pub steps_over_perfect: Option<u32>,
    /// The stars of a win on a level, or under built-in rules.
    pub stars: usize,
    pub has_all_treasure: bool,
    pub life_lost: u32,
    pub has_used_medical: bool,
}

impl GameFacts {
    fn of(store: &PlayerStore, replay: &Saved<Maze>) -> Self {
        let Saved { record, game: maze, marks, .. } = replay;
        let score = winning_score(maze);
        let ranked_as =
            Maze::category(record).ok().map(|category| (category.table, category.difficulty));
        let level = Level::of(record.setup()).filter(|_| !maze.view().has_changed_rules());
        let is_practice = marks.contains(&RankFlag::Practice);
        let daily = replay.daily.filter(|&day| !is_practice && daily_seed(day) == record.seed());

        let is_worth_solving = score.is_some() && (ranked_as.is_some() || level.is_some());
        let solution = is_worth_solving.then(|| store.solution_of(record));
        let over_perfect = |Solution { perfect, .. }: &Solution| {
            Some(u32::try_from(perfect.score()? - score?).unwrap_or(0))
        };

        let mut facts = Self {
            is_win: score.is_some(),
            score: maze.outcome().map_or(0, |outcome| outcome.score()),
            ranked_as,
            level: level.map(|level| level.number),
            daily,
            was_unseen: !marks.contains(&RankFlag::Reloaded)
                && (daily.is_some() || !marks.contains(&RankFlag::ChosenSeed)),
            steps_over_perfect: solution
                .as_ref()
                .and_then(over_perfect)
                .filter(|_| matches!(ranked_as, Some(("classic", _)))),
            stars: match (solution, level) {
                (Some(solution), Some(_)) => solution.level_stars(maze),
                (Some(solution), None) => solution.stars(maze),
                (None, _) => 0,
            },
            has_all_treasure: maze.view().treasures() == maze.view().all_treasures(),
            ..Self::default()
        };

        let mut game = record.start();
        for event in
            record.actions().iter().flat_map(|&action| game.act(action).unwrap_or_default())
        {
            match event {
                Event::Trap { damage } | Event::Mutant { damage } => facts.life_lost += damage,
                Event::Medical { .. } => facts.has_used_medical = true,
                _ => {}
            }
        }
        facts
    }
}

/// Adds a finished game to its player's progress, and returns the achievements that it earned.
pub fn record_game(store: &PlayerStore, replay: &Saved<Maze>) -> StoreResult<Vec<&'static str>> {
    let facts = GameFacts::of(store, replay);
    store.update_progress(replay, |progress: &mut Progress| {
        progress.add(replay.id, &facts, replay.when.date_naive())
    })
}

impl HasAchievements for Progress {
    fn earned_mut(&mut self) -> &mut Earned {
        &mut self.achievements
    }
}

impl Progress {
    /// Counts a game, unless it has been counted. Returns the names of the achievements it earned.
    pub fn add(&mut self, id: Id, game: &GameFacts, today: NaiveDate) -> Vec<&'static str> {
        if self.recent.iter().any(|recent| recent.id == id) {
            return Vec::new();
        }
        self.recent.push(RecentGame { id, steps_over_perfect: game.steps_over_perfect });
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES));

        let win = u32::from(game.is_win);
        increase(&mut self.games, 1);
        increase(&mut self.wins, win);
        self.win_streak = if game.is_win { self.win_streak.saturating_add(1) } else { 0 };
        self.best_win_streak = self.best_win_streak.max(self.win_streak);

        if let Some(("classic", difficulty)) = game.ranked_as {
            let tally = self.classic.entry(difficulty.to_string()).or_default();
            increase(&mut tally.games, 1);
            increase(&mut tally.wins, win);
            increase(&mut tally.steps_over_perfect, game.steps_over_perfect.unwrap_or(0));
        }
        if let Some(steps) = game.steps_over_perfect {
            let bar = HISTOGRAM_LIMITS.partition_point(|&limit| limit < steps);
            increase(&mut self.histogram[bar], 1);
        }
        if let Some(number) = game.level
            && game.stars > self.stars_on(number)
        {
            self.levels.insert(number.to_string(), game.stars);
        }
        if let Some(day) = game.daily {
            self.dailies.entry(day).or_insert(game.score);
        }

        if game.is_win { self.award(&ACHIEVEMENTS, game, today) } else { Vec::new() }
    }

    /// Returns the most stars that have been won on a level, which is 0 if it has not been won.
    pub fn stars_on(&self, level: usize) -> usize {
        self.levels.get(&level.to_string()).map_or(0, |&stars| stars.min(MAX_STARS))
    }

    /// Returns the stars of all the levels together.
    pub fn campaign_stars(&self) -> usize {
        (1..=LEVEL_COUNT).map(|level| self.stars_on(level)).sum()
    }

    /// Returns the first level that has not been won, or the first of all if every one has.
    pub fn next_level(&self) -> &'static Level {
        let levels = Level::all();
        levels.iter().find(|level| self.stars_on(level.number) == 0).unwrap_or(&levels[0])
    }

    /// Returns the longest run of days on each of which the daily map was won.
    pub fn best_daily_streak(&self) -> usize {
        let wins: Vec<_> =
            self.dailies.iter().filter(|&(_, &score)| score >= 0).map(|(&day, _)| day).collect();
        let runs = wins.chunk_by(|day, next| day.succ_opt() == Some(*next));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }
}
