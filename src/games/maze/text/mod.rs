//! The maze in text mode.
//!
//! Each [`command`] is executed by the [`driver`], which returns a [`reply`]. Either [`plain`] or
//! [`json`] prints that reply. This file connects those parts to the shared input loop, and asks
//! the questions that only a person at a terminal gets.

mod command;
mod driver;
pub(super) mod json;
mod lists;
pub(super) mod plain;
mod reply;

use std::io::{self, Write};

use command::Command;
use driver::Driver;
use reply::{MazeReply, ReplyKind};

use super::engine::{Difficulty, Direction, Maze, Setup, score_for_leaving};
use super::play::StartRequest;
use crate::model::{Game, Outcome};
use crate::play::ASSIST_WARNING;
use crate::play::{GameInfo, Playback, SeedSource, Session};
use crate::store::Saved;
use crate::store::encoding::clipboard_sequence;
use crate::text::script::ParseCommand;
use crate::text::{Flow, OutputStyle, Repl, RunResult, TextGame};

/// The maze as a [`TextGame`], which the shared input loop can run.
struct TextMaze<'a> {
    driver: Driver<'a>,
    /// True if a person at a terminal still has to be asked for the difficulty.
    needs_difficulty: bool,
    /// A replay to open at the start, instead of showing the game.
    initial_replay: Option<Playback<Maze>>,
}

/// Plays the maze in text mode, until the input ends or the player quits.
pub fn play(repl: Repl, seeds: SeedSource, request: StartRequest) -> RunResult {
    let mut game = TextMaze::new(&repl, seeds, request);
    repl.run(&mut game)
}

/// Shows a replay in text mode. A person at a terminal steps through it with commands. Otherwise it
/// is printed all at once.
pub fn replay(
    repl: Repl,
    mut seeds: SeedSource,
    saved: Saved<Maze>,
    playback: Playback<Maze>,
) -> RunResult {
    let session = Box::new(Session::load(saved, &mut seeds));
    let mut game = TextMaze::new(&repl, seeds, StartRequest::Game { session, rival: None });
    game.initial_replay = Some(playback);
    repl.run(&mut game)
}

impl<'a> TextMaze<'a> {
    fn new(repl: &Repl<'a>, seeds: SeedSource, request: StartRequest) -> Self {
        let needs_difficulty =
            matches!(request, StartRequest::New { is_difficulty_chosen: false, .. });
        let mut driver = Driver::new(repl.store, seeds, request, repl.input_is_terminal);
        driver.wants_par = repl.console.style != OutputStyle::Quiet;
        Self { driver, needs_difficulty, initial_replay: None }
    }

    /// Prints `reply` in the style that the flags chose, after any notices and warnings.
    fn print(&self, reply: &MazeReply, repl: &mut Repl) -> io::Result<()> {
        repl.print_notices();
        if reply.is_first_assist && !repl.is_interactive() {
            repl.console.warn(ASSIST_WARNING);
        }
        if let ReplyKind::Share(share) = &reply.kind
            && repl.is_interactive()
            && repl.output_is_terminal
        {
            repl.console.write_all(clipboard_sequence(&share.to_emoji()).as_bytes())?;
        }
        match repl.console.style {
            OutputStyle::Plain => plain::print(&mut repl.console, self.driver.scene(), reply),
            OutputStyle::Json => json::print(&mut repl.console, self.driver.scene(), reply),
            OutputStyle::Quiet => Ok(()),
        }
    }

    /// Executes a word of moves, such as `uurr`, and prints a reply for each move.
    ///
    /// Moves after the end of the game are dropped, except with `--json`, where each one is
    /// answered.
    fn execute_moves(&mut self, moves: Vec<Direction>, repl: &mut Repl) -> io::Result<Flow> {
        for direction in moves {
            if self.driver.is_over() && repl.console.style != OutputStyle::Json {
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

    /// Mentions the kept game if there is one, and asks for the difficulty unless it is already
    /// set.
    fn greet(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        if let Some(Ok(kept)) = repl.store.latest_autosave::<Maze>().map(|kept| kept.saved) {
            let progress = kept.game.progress();
            let message = format!("Type continue to resume your last game ({progress}).");
            repl.console.print_line(&message)?;
        }

        while self.needs_difficulty {
            let question = format!("Difficulty, 0 to 10 [{}]: ", Difficulty::default());
            let Some(answer) = repl.ask(&question)? else { return Ok(Flow::Stop) };
            // Besides a number, the player may press Enter for the default, quit, or continue.
            let result = match Command::parse(answer.trim(), "") {
                _ if answer.trim().is_empty() => Ok(()),
                Ok(Command::Quit) => return Ok(Flow::Stop),
                Ok(Command::Continue) => self.driver.execute(Command::Continue).map(drop),
                _ => self.choose_difficulty(&answer).map_err(|error| error.to_string()),
            };
            match result {
                Ok(()) => self.needs_difficulty = false,
                Err(message) => repl.console.print_error(&message),
            }
        }
        Ok(Flow::Continue)
    }

    fn choose_difficulty(&mut self, answer: &str) -> anyhow::Result<()> {
        let rules = *self.driver.scene().maze.view().rules();
        let setup = Setup::generated(rules, answer.parse()?)?;
        self.driver.change_setup(setup);
        Ok(())
    }
}

impl TextGame for TextMaze<'_> {
    type Command = Command;

    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        if let Some(playback) = self.initial_replay.take() {
            let reply = self.driver.open_replay(playback);
            self.print(&reply, repl)?;
            if repl.is_interactive() {
                return Ok(Flow::Continue);
            }
            self.print_rest_of_replay(repl)?;
            return Ok(Flow::Stop);
        }

        if repl.is_interactive() && self.greet(repl)? == Flow::Stop {
            return Ok(Flow::Stop);
        }
        let reply = self.driver.begin_game();
        self.print(&reply, repl)?;
        Ok(Flow::Continue)
    }

    fn prompt(&self, repl: &mut Repl) -> io::Result<()> {
        if self.driver.is_watching_replay() {
            return repl.console.prompt("replay> ");
        }
        if !self.driver.is_over() {
            let leaving = score_for_leaving(self.driver.scene().maze.view());
            let note = leaving.map(|score| format!("Leave now {score}\n")).unwrap_or_default();
            return repl.console.prompt(&format!("{note}> "));
        }

        repl.console.print_line("You can also type review, stats, levels or help.")?;
        if let Some(answer) = repl.ask("Another game? [Y/n] ")? {
            // The answer becomes the next line of input. Anything but yes or no is read as
            // commands.
            let input = match answer.trim().to_lowercase().as_str() {
                "" | "y" | "yes" => "new",
                "n" | "no" => "quit",
                _ => &answer,
            };
            repl.put_back(input);
        }
        Ok(())
    }

    fn execute(&mut self, command: Command, repl: &mut Repl) -> io::Result<Flow> {
        if repl.is_interactive()
            && self.driver.is_first_assist(&command)
            && !repl.confirm_assist()?
        {
            return Ok(Flow::Continue);
        }

        match command {
            Command::Quit => return Ok(Flow::Stop),
            Command::Moves(moves) => return self.execute_moves(moves, repl),
            // With `--json` a script expects exactly one object for each command.
            Command::Play
                if self.driver.is_watching_replay() && repl.console.style != OutputStyle::Json =>
            {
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
        self.print(&MazeReply::error(message.into()), repl)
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
