//! Has one bot play one game after another, and decides when it forfeits.

use std::time::Duration;

use anyhow::Context as _;
use serde::Serialize;

use crate::host::bot_process::{BotProcess, Failure, MAX_ANSWER_BYTES};
use crate::launch::arena::{BadFlag, Contest, Match};
use crate::model::{Dice, Seed};
use crate::text::script::quoted;

/// A bot forfeits a game with its tenth illegal answer in it.
const MAX_ILLEGAL_ANSWERS: u32 = 10;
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

/// The names of the fields are JSON keys.
#[derive(Clone, Serialize)]
pub struct Forfeit {
    pub seed: Seed,
    pub reason: String,
    /// The end of what the program wrote on its standard error.
    pub stderr: String,
}

/// A bot, and its program while that is running.
pub struct Player<'a> {
    bot: &'a Bot,
    limits: Limits,
    process: Option<BotProcess>,
}

impl<'a> Player<'a> {
    pub fn new(bot: &'a Bot, limits: Limits) -> Self {
        Self { bot, limits, process: None }
    }

    /// Plays a game until it ends or is forfeited. It fails only if a program cannot be started.
    pub fn play(&mut self, seed: Seed, game: &mut dyn Match) -> anyhow::Result<Option<Forfeit>> {
        if let Bot::Program(command) = self.bot {
            return self.play_with_program(command, seed, game);
        }
        let reason = self.play_built_in(seed, game).err();
        Ok(reason.map(|reason| Forfeit { seed, reason, stderr: String::new() }))
    }

    /// Gives the program a moment to finish by itself, and then ends it.
    pub fn finish(self) {
        if let Some(mut process) = self.process {
            process.finish();
        }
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
    fn play_built_in(&self, seed: Seed, game: &mut dyn Match) -> Result<(), String> {
        let mut dice = Dice::new(seed, &[RANDOM_BOT_STREAM]);
        while game.outcome().is_none() {
            self.check_length(game)?;
            let has_moved = match self.bot {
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

    /// Plays a game, and first starts the program unless it is running. A forfeit ends the program.
    fn play_with_program(
        &mut self,
        command: &str,
        seed: Seed,
        game: &mut dyn Match,
    ) -> anyhow::Result<Option<Forfeit>> {
        let (mut process, extra_time) = match self.process.take() {
            Some(process) => (process, Duration::ZERO),
            None => (
                BotProcess::start(command).with_context(|| format!("cannot start {command}"))?,
                self.limits.start_time,
            ),
        };
        let Err(mut reason) = self.converse(&mut process, extra_time, game) else {
            self.process = Some(process);
            return Ok(None);
        };

        let (exit_code, stderr) = process.stop();
        if let Some(code) = exit_code.filter(|_| reason == self.describe(Failure::Ended)) {
            reason += &format!(", with exit status {code}");
        }
        Ok(Some(Forfeit { seed, reason, stderr }))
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
