//! The maze in text mode.
//!
//! The [`driver`] runs each [`command`] and makes a [`reply`], which [`plain`] or [`json`] prints.
//! This file joins them, and holds the questions that a person at a terminal is asked.

mod command;
mod driver;
mod json;
mod plain;
mod reply;

use std::io;

use command::Command;
use driver::Driver;
use reply::MazeReply;

use super::engine::{Difficulty, Direction, Maze, Setup};
use super::play::{StartRequest, words};
use crate::model::{Game, Outcome};
use crate::play::{GameInfo, Playback, SeedSource, Session};
use crate::store::Saved;
use crate::text::script::ParseCommand;
use crate::text::{Flow, Repl, RunResult, Style, TextGame};

struct TextMaze<'a> {
    driver: Driver<'a>,
    /// True unless a flag has settled the difficulty.
    needs_difficulty: bool,
    /// A replay to show first, in place of the game.
    replay: Option<Playback<Maze>>,
}

pub fn play(repl: Repl, seeds: SeedSource, request: StartRequest) -> RunResult {
    let mut game = TextMaze::new(&repl, seeds, request);
    repl.run(&mut game)
}

/// Shows a replay: a step at a time to a person who can ask for more, or else all at once.
pub fn replay(
    repl: Repl,
    mut seeds: SeedSource,
    saved: Saved<Maze>,
    playback: Playback<Maze>,
) -> RunResult {
    let session = Box::new(Session::load(saved, &mut seeds));
    let mut game = TextMaze::new(&repl, seeds, StartRequest::Game { session, rival: None });
    game.replay = Some(playback);
    repl.run(&mut game)
}

impl<'a> TextMaze<'a> {
    fn new(repl: &Repl<'a>, seeds: SeedSource, request: StartRequest) -> Self {
        let needs_difficulty =
            matches!(request, StartRequest::Offer { is_difficulty_chosen: false, .. });
        let mut driver = Driver::new(repl.store, seeds, request, repl.is_typed);
        driver.wants_par = repl.console.style != Style::Quiet;
        Self { driver, needs_difficulty, replay: None }
    }

    fn print(&self, reply: &MazeReply, repl: &mut Repl) -> io::Result<()> {
        repl.print_notices();
        if reply.is_first_assist && !repl.is_interactive() {
            repl.console.warn(words::ASSIST_WARNING);
        }
        match repl.console.style {
            Style::Plain => plain::print(&mut repl.console, self.driver.scene(), reply),
            Style::Json => json::print(&mut repl.console, self.driver.scene(), reply),
            Style::Quiet => Ok(()),
        }
    }

    /// Runs a word such as `uurr`, answering each of its moves by itself.
    fn execute_moves(&mut self, moves: Vec<Direction>, repl: &mut Repl) -> io::Result<Flow> {
        for direction in moves {
            if self.driver.is_over() && repl.console.style != Style::Json {
                break;
            }
            if self.execute(Command::Move(direction), repl)? == Flow::Stop {
                return Ok(Flow::Stop);
            }
        }
        Ok(Flow::Continue)
    }

    /// Prints each remaining move of the replay.
    fn print_rest_of_replay(&mut self, repl: &mut Repl) -> io::Result<()> {
        while let Ok(reply) = self.driver.execute(Command::Next) {
            self.print(&reply, repl)?;
        }
        Ok(())
    }

    /// Offers an autosaved game, and asks for the difficulty unless a flag has settled it.
    fn greet(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        if let Some(Ok(kept)) = repl.store.latest_kept::<Maze>().map(|kept| kept.saved) {
            let progress = kept.game.progress();
            repl.console
                .say(&format!("Type continue to go on with your last game ({progress})."))?;
        }
        while self.needs_difficulty {
            let question = format!("Difficulty, 0 to 10 [{}]: ", Difficulty::default());
            let Some(answer) = repl.ask(&question)? else { return Ok(Flow::Stop) };
            let chosen = match Command::parse(answer.trim(), "") {
                _ if answer.trim().is_empty() => Ok(()),
                Ok(Command::Quit) => return Ok(Flow::Stop),
                Ok(Command::Continue) => self.driver.execute(Command::Continue).map(drop),
                _ => self.choose_difficulty(&answer).map_err(|error| error.to_string()),
            };
            match chosen {
                Ok(()) => self.needs_difficulty = false,
                Err(message) => repl.console.complain(&message),
            }
        }
        Ok(Flow::Continue)
    }

    fn choose_difficulty(&mut self, answer: &str) -> anyhow::Result<()> {
        let rules = *self.driver.scene().maze.view().rules();
        self.driver.change_setup(Setup::generated(rules, answer.parse()?)?);
        Ok(())
    }
}

impl TextGame for TextMaze<'_> {
    type Command = Command;

    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        if let Some(playback) = self.replay.take() {
            let reply = self.driver.watch(playback);
            self.print(&reply, repl)?;
            if !repl.is_interactive() {
                self.print_rest_of_replay(repl)?;
                return Ok(Flow::Stop);
            }
        } else if repl.is_interactive() && self.greet(repl)? == Flow::Stop {
            return Ok(Flow::Stop);
        } else {
            let reply = self.driver.introduce();
            self.print(&reply, repl)?;
        }
        Ok(Flow::Continue)
    }

    fn prompt(&self, repl: &mut Repl) -> io::Result<()> {
        if self.driver.is_watching() {
            return repl.console.prompt("replay> ");
        }
        if !self.driver.is_over() {
            return repl.console.prompt("> ");
        }
        if let Some(answer) = repl.ask("Another game? [Y/n] ")? {
            // Any other answer is read as commands.
            repl.put_back(match answer.trim().to_lowercase().as_str() {
                "" | "y" | "yes" => "new",
                "n" | "no" => "quit",
                _ => &answer,
            });
        }
        Ok(())
    }

    fn execute(&mut self, command: Command, repl: &mut Repl) -> io::Result<Flow> {
        if repl.is_interactive()
            && self.driver.would_first_assist(&command)
            && !confirm_assist(repl)?
        {
            return Ok(Flow::Continue);
        }
        match command {
            Command::Quit => return Ok(Flow::Stop),
            Command::Moves(moves) => return self.execute_moves(moves, repl),
            // With `--json` a script expects exactly one object for each command.
            Command::Play if self.driver.is_watching() && repl.console.style != Style::Json => {
                self.print_rest_of_replay(repl)?
            }
            _ => match self.driver.execute(command) {
                Ok(reply) => self.print(&reply, repl)?,
                Err(message) => return repl.fail(self, &message),
            },
        }
        Ok(Flow::Continue)
    }

    fn print_error(&self, message: &str, repl: &mut Repl) -> io::Result<()> {
        self.print(&MazeReply { error: Some(message.into()), ..MazeReply::default() }, repl)
    }

    fn result_line(&self) -> String {
        plain::result_line(self.driver.scene())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.driver.scene().maze.outcome()
    }

    fn is_done(&self) -> bool {
        self.driver.is_over()
    }
}

/// Warns that a hint, auto or undo makes the game unranked, and returns true if the player agrees.
fn confirm_assist(repl: &mut Repl) -> io::Result<bool> {
    repl.console.say(words::ASSIST_WARNING)?;
    let answer = repl.ask("Go on? [y/N] ")?.unwrap_or_default();
    Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}
