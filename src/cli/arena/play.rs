//! Plays every game of every bot, on several threads.
//!
//! The games are cut into batches that do not depend on the number of threads, and a program is
//! started afresh for each batch. So even a bot that remembers things, or has seeded dice of its
//! own, gives the same results with any number of threads.

use std::ops::Range;
use std::sync::Mutex;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::player::{Bot, Forfeit, Limits, Player};
use crate::launch::arena::{Contest, Match};
use crate::launch::progress_bar;
use crate::model::Seed;
use crate::store::lock;

/// How many games one process plays.
const BATCH_GAMES: u32 = 50;
const WORST_GAMES_KEPT: usize = 5;

/// How one game went.
pub struct GameResult {
    pub seed: Seed,
    pub is_win: bool,
    pub score: i64,
    pub moves: u32,
    pub forfeit: Option<Forfeit>,
}

pub struct Results {
    /// For each bot, its games in the order of their seeds.
    pub games: Vec<Vec<GameResult>>,
    /// For each bot, its worst games, from the worst up.
    pub worst_games: Vec<Vec<WorstGame>>,
    /// The best possible score on each seed, if the game can work that out.
    pub perfect_scores: Option<Vec<i64>>,
}

pub struct WorstGame {
    pub seed: Seed,
    pub game: Box<dyn Match>,
    /// A forfeit sorts first, then a loss, and then a low score.
    order: (bool, bool, i64, Seed),
}

pub struct Tournament<'a> {
    pub contest: &'a dyn Contest,
    pub bots: &'a [Bot],
    pub first_seed: Seed,
    pub games: u32,
    pub limits: Limits,
}

impl Tournament<'_> {
    pub fn play(&self, jobs: usize) -> anyhow::Result<Results> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build()?;
        pool.install(|| {
            let progress = progress_bar(u64::from(self.games) * self.bots.len() as u64, "games");
            let played = self.bots.par_iter().map(|bot| self.play_bot(bot, &progress));
            let (games, worst_games) = played.collect::<anyhow::Result<_>>()?;

            progress.set_position(0);
            progress.set_length(self.games.into());
            progress.set_message("perfect games");
            let perfect_score = |index| {
                progress.inc(1);
                self.contest.perfect_score(self.seed(index))
            };
            let perfect_scores = (0..self.games).into_par_iter().map(perfect_score).collect();
            Ok(Results { games, worst_games, perfect_scores })
        })
    }

    fn seed(&self, index: u32) -> Seed {
        Seed::new(self.first_seed.get().wrapping_add(index.into()))
    }

    /// Returns the results of all of one bot's games, and its worst games.
    fn play_bot(
        &self,
        bot: &Bot,
        progress: &ProgressBar,
    ) -> anyhow::Result<(Vec<GameResult>, Vec<WorstGame>)> {
        let worst = Mutex::new(Vec::new());
        let on_game = |result: &GameResult, game| {
            keep_if_among_worst(&mut lock(&worst), result, game);
            progress.inc(1);
        };

        let batch_size = if matches!(bot, Bot::Program(_)) { BATCH_GAMES } else { 1 };
        let starts: Vec<_> = (0..self.games).step_by(batch_size as usize).collect();
        let batches: Vec<_> = starts
            .into_par_iter()
            .with_max_len(1)
            .map(|start| self.play_batch(bot, start..self.games.min(start + batch_size), on_game))
            .collect::<anyhow::Result<_>>()?;

        let worst_games = std::mem::take(&mut *lock(&worst));
        Ok((batches.into_iter().flatten().collect(), worst_games))
    }

    /// Plays some games in order, and passes each to `on_game` as it ends.
    fn play_batch(
        &self,
        bot: &Bot,
        indices: Range<u32>,
        on_game: impl Fn(&GameResult, Box<dyn Match>),
    ) -> anyhow::Result<Vec<GameResult>> {
        let mut player = Player::new(bot, self.limits);
        let mut results = Vec::new();
        for seed in indices.map(|index| self.seed(index)) {
            let mut game = self.contest.start(seed);
            let forfeit = player.play(seed, &mut *game)?;

            let outcome = game.outcome();
            let result = GameResult {
                seed,
                is_win: outcome.is_some_and(|outcome| outcome.is_win()),
                score: outcome.map_or(self.contest.forfeit_score(), |outcome| outcome.score()),
                moves: game.moves(),
                forfeit,
            };
            on_game(&result, game);
            results.push(result);
        }
        player.finish();
        Ok(results)
    }
}

fn keep_if_among_worst(worst: &mut Vec<WorstGame>, result: &GameResult, game: Box<dyn Match>) {
    let order = (result.forfeit.is_none(), result.is_win, result.score, result.seed);
    let place = worst.partition_point(|kept| kept.order < order);
    worst.insert(place, WorstGame { seed: result.seed, game, order });
    worst.truncate(WORST_GAMES_KEPT);
}
