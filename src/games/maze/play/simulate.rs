//! Has a bot play many games, on all the processor's cores.
//!
//! Each game only adds whole numbers to a [`Tally`]. The order in which the threads finish
//! therefore cannot change the result, and memory does not grow with the number of games.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::games::maze::engine::{LOSS_SCORE, Maze, Par, Setup, autopilot, solve};
use crate::model::{Dice, Game, Seed};

/// The id of the random bot's stream of dice rolls. It differs from all the ids that the game uses.
const RANDOM_BOT_STREAM: u64 = u64::MAX;

/// A way of choosing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Picks one of the allowed moves at random.
    Random,
    /// Follows the solver's route, and ignores the mutants.
    Route,
    /// Plays the autopilot's moves.
    Auto,
}

impl Bot {
    /// Plays the game of `seed` until it ends or the bot has no move left, and returns its score.
    fn play(self, setup: &Setup, seed: Seed, par: &Par) -> i64 {
        let mut maze = Maze::start(setup, seed);
        let mut dice = Dice::new(seed, &[RANDOM_BOT_STREAM]);
        let mut route = par.moves().iter().copied();

        loop {
            let next_move = match self {
                Self::Random => dice.draw(&mut maze.view().moves().collect()),
                Self::Route => route.next(),
                Self::Auto => autopilot(maze.view()),
            };
            let Some(direction) = next_move else { break };
            if maze.act(direction).is_err() {
                break;
            }
        }

        // A bot that runs out of moves before the end has lost.
        maze.outcome().map_or(LOSS_SCORE, |outcome| outcome.score())
    }
}

/// The combined results of many games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many games ended with each score. Every loss scores [`LOSS_SCORE`].
    pub games_by_score: BTreeMap<i64, u64>,
    /// On how many maps the solver found a way to win.
    maps_with_par: u64,
    /// The sum of par over those maps.
    par_sum: i128,
    /// On how many maps par is only an estimate.
    pub estimated_pars: u64,
}

impl Tally {
    fn of_one_game(score: i64, par: &Par) -> Self {
        Self {
            games_by_score: BTreeMap::from([(score, 1)]),
            maps_with_par: u64::from(par.score().is_some()),
            par_sum: i128::from(par.score().unwrap_or(0)),
            estimated_pars: u64::from(!par.is_exact()),
        }
    }

    fn merge(mut self, other: Self) -> Self {
        for (score, games) in other.games_by_score {
            *self.games_by_score.entry(score).or_default() += games;
        }
        self.maps_with_par += other.maps_with_par;
        self.par_sum += other.par_sum;
        self.estimated_pars += other.estimated_pars;
        self
    }

    /// Returns how many games were played.
    pub fn games(&self) -> u64 {
        self.games_by_score.values().sum()
    }

    /// Returns how many games were won.
    pub fn wins(&self) -> u64 {
        self.games_by_score.range(0..).map(|(_, games)| games).sum()
    }

    /// Returns the share of the games that were won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins() as f64 / self.games() as f64
    }

    /// Returns the mean score of all the games, including the losses.
    pub fn mean_score(&self) -> f64 {
        let mut total = 0;
        for (&score, &games) in &self.games_by_score {
            total += i128::from(score) * i128::from(games);
        }
        total as f64 / self.games() as f64
    }

    /// Returns the mean par of the maps that have one, or `None` if none of them has.
    pub fn mean_par(&self) -> Option<f64> {
        (self.maps_with_par > 0).then(|| self.par_sum as f64 / self.maps_with_par as f64)
    }
}

/// Has `bot` play one game for each of `games` consecutive seeds, starting with `first_seed`.
///
/// `on_game_played` is called after each game, from whichever thread played it.
pub fn simulate(
    setup: &Setup,
    bot: Bot,
    first_seed: Seed,
    games: u64,
    on_game_played: impl Fn() + Sync,
) -> Tally {
    let play_game = |index: u64| {
        let seed = Seed::new(first_seed.get().wrapping_add(index));
        let par = solve(setup.rules(), &setup.map(seed));
        let score = bot.play(setup, seed, &par);
        on_game_played();
        Tally::of_one_game(score, &par)
    };
    (0..games).into_par_iter().map(play_game).reduce(Tally::default, Tally::merge)
}
