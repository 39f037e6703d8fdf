//! Plays every game of every bot, on several threads.
//!
//! The games are cut into batches that do not depend on the number of threads, and a program is
//! started afresh for each batch. So even a bot that remembers things, or has seeded dice of its
//! own, gives the same results with any number of threads.

use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Context as _;
use rayon::prelude::*;
use serde::Serialize;

use crate::host::bot_process::{BotProcess, Failure, MAX_ANSWER_BYTES};
use crate::launch::arena::{BadFlag, Contest, Match};
use crate::launch::progress_bar;
use crate::model::{Dice, Seed};
use crate::store::lock;
use crate::text::script::quoted;

/// How many games one process plays.
const BATCH_GAMES: u32 = 50;
/// A bot forfeits a game with its tenth illegal answer in it.
const MAX_ILLEGAL_ANSWERS: u32 = 10;
const WORST_GAMES_KEPT: usize = 5;
/// The stream of the random bot's dice. No game uses it.
const RANDOM_BOT_STREAM: u64 = u64::MAX;

pub enum Bot {
    Random,
    BuiltIn(&'static str),
    Program(String),
}

impl Bot {
    pub fn named(name: &str, contest: &dyn Contest) -> Result<Self, BadFlag> {
        let built_in =
            contest.built_in_bots().iter().find(|bot| bot.eq_ignore_ascii_case(name.trim()));
        match (name.trim().to_lowercase().as_str(), built_in) {
            (_, Some(bot)) => Ok(Self::BuiltIn(bot)),
            ("random", _) => Ok(Self::Random),
            ("" | "auto" | "route", _) => {
                let names = [&["random"], contest.built_in_bots()].concat().join(", ");
                Err(BadFlag(format!("a bot for this game must be a command, or one of: {names}")))
            }
            _ => Ok(Self::Program(name.into())),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub move_time: Duration,
    /// How much longer a program may take over its first answer.
    pub start_time: Duration,
    pub max_moves: u32,
}

/// How one game went.
pub struct GameResult {
    pub seed: Seed,
    pub is_win: bool,
    pub score: i64,
    pub moves: u32,
    pub forfeit: Option<Forfeit>,
}

/// The names of the fields are JSON keys.
#[derive(Clone, Serialize)]
pub struct Forfeit {
    pub seed: Seed,
    pub reason: String,
    /// The end of what the program wrote on its standard error.
    pub stderr: String,
}

pub struct Results {
    /// For each bot, its games in the order of their seeds.
    pub games: Vec<Vec<GameResult>>,
    /// For each bot, its worst games, from the worst up.
    pub worst_games: Vec<Vec<KeptGame>>,
    /// The best possible score on each seed, if the game can work that out.
    pub perfect_scores: Option<Vec<i64>>,
}

pub struct KeptGame {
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
            let worst_games: Vec<Mutex<Vec<KeptGame>>> =
                self.bots.iter().map(|_| Mutex::default()).collect();
            let mut games = Vec::new();

            let play_bot = |(bot, worst): (&Bot, &Mutex<Vec<KeptGame>>)| {
                let batch_size = if matches!(bot, Bot::Program(_)) { BATCH_GAMES } else { 1 };
                let starts: Vec<_> = (0..self.games).step_by(batch_size as usize).collect();
                let batches = starts.into_par_iter().with_max_len(1).map(|start| {
                    self.play_batch(
                        bot,
                        start..self.games.min(start + batch_size),
                        |result, game| {
                            keep_if_among_worst(&mut lock(worst), result, game);
                            progress.inc(1);
                        },
                    )
                });
                batches.collect::<anyhow::Result<Vec<_>>>()
            };
            for batches in self.bots.par_iter().zip(&worst_games).map(play_bot).collect::<Vec<_>>()
            {
                games.push(batches?.into_iter().flatten().collect());
            }

            progress.set_position(0);
            progress.set_length(self.games.into());
            progress.set_message("perfect games");
            let perfect_score = |index| {
                progress.inc(1);
                self.contest.perfect_score(self.seed(index))
            };
            Ok(Results {
                games,
                worst_games: worst_games
                    .iter()
                    .map(|worst| std::mem::take(&mut *lock(worst)))
                    .collect(),
                perfect_scores: (0..self.games).into_par_iter().map(perfect_score).collect(),
            })
        })
    }

    fn seed(&self, index: u32) -> Seed {
        Seed::new(self.first_seed.get().wrapping_add(index.into()))
    }

    /// Plays some games in order, and passes each to `on_game` as it ends.
    fn play_batch(
        &self,
        bot: &Bot,
        indices: Range<u32>,
        on_game: impl Fn(&GameResult, Box<dyn Match>),
    ) -> anyhow::Result<Vec<GameResult>> {
        let mut process = None;
        let mut results = Vec::new();
        for seed in indices.map(|index| self.seed(index)) {
            let mut game = self.contest.start(seed);
            let forfeit = match bot {
                Bot::Program(command) => {
                    self.play_with_program(command, &mut process, &mut *game)?
                }
                _ => self
                    .play_built_in(bot, seed, &mut *game)
                    .err()
                    .map(|reason| (reason, String::new())),
            };

            let outcome = game.outcome();
            let result = GameResult {
                seed,
                is_win: outcome.is_some_and(|outcome| outcome.is_win()),
                score: outcome.map_or(self.contest.forfeit_score(), |outcome| outcome.score()),
                moves: game.moves(),
                forfeit: forfeit.map(|(reason, stderr)| Forfeit { seed, reason, stderr }),
            };
            on_game(&result, game);
            results.push(result);
        }
        if let Some(process) = &mut process {
            process.finish();
        }
        Ok(results)
    }

    fn check_length(&self, game: &dyn Match) -> Result<(), String> {
        let max_moves = self.limits.max_moves;
        if game.moves() < max_moves {
            Ok(())
        } else {
            Err(format!("did not finish in {max_moves} actions"))
        }
    }

    /// Returns the reason for a forfeit. A bot that has no move left has simply lost.
    fn play_built_in(&self, bot: &Bot, seed: Seed, game: &mut dyn Match) -> Result<(), String> {
        let mut dice = Dice::new(seed, &[RANDOM_BOT_STREAM]);
        while game.outcome().is_none() {
            self.check_length(game)?;
            let has_moved = match bot {
                Bot::BuiltIn(name) => game.play_built_in(name),
                _ => dice
                    .draw(&mut game.legal_commands())
                    .is_some_and(|command| game.play(&command).is_ok()),
            };
            if !has_moved {
                break;
            }
        }
        Ok(())
    }

    /// Plays a game, and first starts the program unless it is running. After a forfeit, this ends
    /// the program, and returns the reason and the end of its standard error.
    fn play_with_program(
        &self,
        command: &str,
        running: &mut Option<BotProcess>,
        game: &mut dyn Match,
    ) -> anyhow::Result<Option<(String, String)>> {
        let (mut process, extra_time) = match running.take() {
            Some(process) => (process, Duration::ZERO),
            None => (
                BotProcess::start(command).with_context(|| format!("cannot start {command}"))?,
                self.limits.start_time,
            ),
        };
        let Err(mut reason) = self.converse(&mut process, extra_time, game) else {
            *running = Some(process);
            return Ok(None);
        };

        let (exit_code, stderr) = process.stop();
        if let Some(code) = exit_code.filter(|_| reason == self.describe(Failure::Ended)) {
            reason += &format!(", with exit status {code}");
        }
        Ok(Some((reason, stderr)))
    }

    /// Asks for actions until the game ends. Returns the reason for a forfeit.
    fn converse(
        &self,
        process: &mut BotProcess,
        mut extra_time: Duration,
        game: &mut dyn Match,
    ) -> Result<(), String> {
        let mut illegal_answers = 0;
        let mut error = None;
        while game.outcome().is_none() {
            self.check_length(game)?;
            let mut state = game.state();
            // A map can leave the player with no move at all. That is a loss, and needs no answer.
            if state["legal"].as_array().is_some_and(Vec::is_empty) {
                break;
            }
            state.insert("move".into(), game.moves().into());
            state.extend(error.take().map(|error: String| ("error".into(), error.into())));

            let time_limit = self.limits.move_time + std::mem::take(&mut extra_time);
            let line = serde_json::Value::Object(state).to_string();
            let answer = process.ask(line, time_limit).map_err(|failure| self.describe(failure))?;
            if let Err(reason) = game.play(&answer) {
                let message = format!("{}: {reason}", quoted(&answer));
                illegal_answers += 1;
                if illegal_answers == MAX_ILLEGAL_ANSWERS {
                    return Err(format!(
                        "sent {MAX_ILLEGAL_ANSWERS} illegal actions, the last {message}"
                    ));
                }
                error = Some(message);
            }
        }
        Ok(())
    }

    fn describe(&self, failure: Failure) -> String {
        match failure {
            Failure::Ended => "crashed or exited without an answer".into(),
            Failure::TooSlow => format!(
                "timed out: no answer in {:?}; is its output flushed?",
                self.limits.move_time
            ),
            Failure::LineTooLong => {
                format!("flooded its output: no action in {MAX_ANSWER_BYTES} bytes")
            }
            Failure::ExtraLines => "flooded its output: more than one line for one state".into(),
        }
    }
}

fn keep_if_among_worst(worst: &mut Vec<KeptGame>, result: &GameResult, game: Box<dyn Match>) {
    let order = (result.forfeit.is_none(), result.is_win, result.score, result.seed);
    let place = worst.partition_point(|kept| kept.order < order);
    worst.insert(place, KeptGame { seed: result.seed, game, order });
    worst.truncate(WORST_GAMES_KEPT);
}
