//! Bots that play many games on all cores.
//!
//! Each game adds whole numbers to a [`Tally`], so the order in which threads finish cannot
//! change the result, and nothing is held for each game.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::games::maze::engine::{Direction, Maze, Par, Setup, autopilot, solve};
use crate::model::{Dice, Game, Seed};

/// Keeps the random bot's dice apart from the game's own.
const RANDOM_BOT: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Takes any move that is not refused.
    Random,
    /// Follows the solver's route, blind to mutants.
    Route,
    /// The autopilot.
    Auto,
}

impl Bot {
    fn play(self, mut maze: Maze, seed: Seed, par: &Par) -> Maze {
        let mut dice = Dice::new(seed, &[RANDOM_BOT]);
        let mut route = par.moves().iter().copied();
        let mut choose = |maze: &Maze| -> Option<Direction> {
            match self {
                Self::Random => dice.draw(&mut maze.view().moves().collect()),
                Self::Route => route.next(),
                Self::Auto => autopilot(maze.view()),
            }
        };
        while choose(&maze).is_some_and(|direction| maze.act(direction).is_ok()) {}
        maze
    }
}

/// The results of many games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many games ended with each score. A loss is -1.
    pub scores: BTreeMap<i64, u64>,
    pars: u64,
    par_sum: i128,
    /// On how many maps par is only an estimate.
    pub estimates: u64,
}

impl Tally {
    fn merge(mut self, other: Self) -> Self {
        for (score, games) in other.scores {
            *self.scores.entry(score).or_default() += games;
        }
        self.pars += other.pars;
        self.par_sum += other.par_sum;
        self.estimates += other.estimates;
        self
    }

    pub fn games(&self) -> u64 {
        self.scores.values().sum()
    }

    pub fn wins(&self) -> u64 {
        self.scores.range(0..).map(|(_, games)| games).sum()
    }

    pub fn win_rate(&self) -> f64 {
        self.wins() as f64 / self.games() as f64
    }

    /// Losses included.
    pub fn mean_score(&self) -> f64 {
        let total = |(&score, &games): (&i64, &u64)| i128::from(score) * i128::from(games);
        self.scores.iter().map(total).sum::<i128>() as f64 / self.games() as f64
    }

    /// Over the maps that can be won.
    pub fn mean_par(&self) -> Option<f64> {
        (self.pars > 0).then(|| self.par_sum as f64 / self.pars as f64)
    }
}

/// Has `bot` play the seeds from `first` on, calling `progress` after each game.
pub fn simulate(
    setup: &Setup,
    bot: Bot,
    first: Seed,
    games: u64,
    progress: impl Fn() + Sync,
) -> Tally {
    let play = |index: u64| {
        let seed = Seed::new(first.get().wrapping_add(index));
        let par = solve(setup.rules(), &setup.map(seed));
        let outcome = bot.play(Maze::start(setup, seed), seed, &par).outcome();
        progress();
        Tally {
            // A bot that has run out of moves has lost.
            scores: [(outcome.map_or(-1, |it| it.score()), 1)].into(),
            pars: par.score().is_some().into(),
            par_sum: par.score().unwrap_or(0).into(),
            estimates: (!par.is_exact()).into(),
        }
    };
    (0..games).into_par_iter().map(play).reduce(Tally::default, Tally::merge)
}
