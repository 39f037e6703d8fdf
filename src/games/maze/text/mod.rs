//! The maze in text mode.

pub mod command;
mod driver;
mod json;
mod plain;
mod reply;

use std::io;

use command::Command;
use driver::Driver;
use reply::MazeReply;

use super::engine::{Difficulty, Maze, Setup};
use super::play::{StartRequest, words};
use crate::model::Game;
use crate::play::{GameInfo, Playback, SeedSource};
use crate::text::script::{ParseCommand, Script, Token};
use crate::text::{Console, Repl, RunResult, Style, is_closed};

/// One run of text mode.
pub struct Run<'a> {
    driver: Driver<'a>,
    script: Script<'a>,
    console: Console,
    /// Whether a person is there to be asked.
    asks: bool,
    is_strict: bool,
    has_failed: bool,
    needs_difficulty: bool,
}

#[derive(PartialEq)]
enum Flow {
    Go,
    Stop,
}

impl<'a> Run<'a> {
    pub fn new(
        Repl { store, input, console, is_typed, is_strict }: Repl<'a>,
        seeds: SeedSource,
        opening: StartRequest,
    ) -> Self {
        let needs_difficulty =
            matches!(opening, StartRequest::Offer { is_difficulty_chosen: false, .. });
        let mut driver = Driver::new(store, seeds, opening, is_typed);
        driver.wants_par = console.style != Style::Quiet;
        Self {
            needs_difficulty,
            driver,
            script: Script::new(input),
            asks: is_typed && console.style == Style::Plain,
            console,
            is_strict,
            has_failed: false,
        }
    }

    pub fn play(self) -> RunResult {
        self.conclude(|run| {
            if run.asks && run.greet()? == Flow::Stop {
                return Ok(());
            }
            let reply = run.driver.introduce();
            run.show(&reply)?;
            run.read_loop()
        })
    }

    /// Shows a replay: a step at a time to someone who can ask for more, or else all at once.
    pub fn watch(self, playback: Playback<Maze>) -> RunResult {
        self.conclude(|run| {
            let reply = run.driver.watch(playback);
            run.show(&reply)?;
            if run.asks { run.read_loop() } else { run.execute(Command::Play, 0).map(drop) }
        })
    }

    /// Runs `body`, and then prints the result line, however `body` ended.
    fn conclude(mut self, body: impl FnOnce(&mut Self) -> io::Result<()>) -> RunResult {
        let played = body(&mut self);
        let line = plain::result_line(self.driver.scene());
        let concluded = self.console.conclude(&line);
        // Nobody is left to tell that the output has closed.
        if let Some(error) = played.and(concluded).err().filter(|it| !is_closed(it)) {
            self.console.complain(&error.to_string());
            self.has_failed = true;
        }
        RunResult { outcome: self.driver.scene().maze.outcome(), has_failed: self.has_failed }
    }

    fn read_loop(&mut self) -> io::Result<()> {
        loop {
            let is_over = self.driver.is_over();
            if is_over && !self.asks && self.console.style != Style::Json {
                return Ok(());
            }
            if self.asks && self.script.is_between_lines() {
                self.console.prompt(match self.driver.is_watching() {
                    true => "replay> ",
                    false if is_over => "Another game? [Y/n] ",
                    false => "> ",
                })?;
                if is_over {
                    self.answer_with("new", "quit")?;
                }
            }
            let flow = match self.script.next(&mut self.console)? {
                None | Some(Token::Command(_, Ok(Command::Quit))) => Flow::Stop,
                Some(Token::LineEnd) => Flow::Go,
                Some(Token::Command(line, Ok(command))) => self.execute(command, line)?,
                Some(Token::Command(line, Err(why))) => self.fail(why, line)?,
            };
            if flow == Flow::Stop {
                return Ok(());
            }
        }
    }

    /// Reads the answer to a question as the command that it stands for. Other commands pass.
    fn answer_with(&mut self, yes: &str, no: &str) -> io::Result<()> {
        if let Some(answer) = self.script.line(&mut self.console)? {
            self.script.put_back(match answer.trim().to_lowercase().as_str() {
                "" | "y" | "yes" => yes,
                "n" | "no" => no,
                _ => &answer,
            });
        }
        Ok(())
    }

    fn execute(&mut self, command: Command, line: usize) -> io::Result<Flow> {
        match command {
            Command::Moves(moves) => {
                for direction in moves {
                    if self.driver.is_over() && self.console.style != Style::Json {
                        break;
                    } else if self.execute(Command::Move(direction), line)? == Flow::Stop {
                        return Ok(Flow::Stop);
                    }
                }
            }
            Command::Play if self.driver.is_watching() && !self.is_one_reply_due(line) => {
                while let Ok(reply) = self.driver.execute(Command::Next) {
                    self.show(&reply)?;
                }
            }
            _ if self.asks && self.driver.would_first_assist(&command) && !self.agrees()? => {}
            _ => match self.driver.execute(command) {
                Ok(reply) => self.show(&reply)?,
                Err(why) => return self.fail(why, line),
            },
        }
        Ok(Flow::Go)
    }

    /// Whether a command came from a script that counts on exactly one object for it.
    fn is_one_reply_due(&self, line: usize) -> bool {
        self.console.style == Style::Json && line > 0
    }

    fn agrees(&mut self) -> io::Result<bool> {
        if !self.script.is_between_lines() {
            self.script.line(&mut self.console)?;
        }
        self.console.say(words::ASSIST_WARNING)?;
        self.console.prompt("Go on? [y/N] ")?;
        let answer = self.script.line(&mut self.console)?.unwrap_or_default();
        Ok(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
    }

    fn fail(&mut self, why: String, line: usize) -> io::Result<Flow> {
        self.console.complain(&format!("line {line}: {why}"));
        self.show(&MazeReply { error: Some(why), ..MazeReply::default() })?;
        self.has_failed = self.is_strict;
        Ok(if self.is_strict { Flow::Stop } else { Flow::Go })
    }

    fn show(&mut self, reply: &MazeReply) -> io::Result<()> {
        let assist = (reply.is_first_assist && !self.asks).then_some(words::ASSIST_WARNING.into());
        for notice in self.driver.store.take_notices().into_iter().chain(assist) {
            self.console.warn(&notice);
        }
        match self.console.style {
            Style::Plain => plain::print(&mut self.console, self.driver.scene(), reply),
            Style::Json => json::print(&mut self.console, self.driver.scene(), reply),
            Style::Quiet => Ok(()),
        }
    }

    /// Offers a kept game, and asks for the difficulty unless a flag has settled it.
    fn greet(&mut self) -> io::Result<Flow> {
        if let Some(Ok(kept)) = self.driver.store.latest_kept::<Maze>().map(|kept| kept.saved) {
            let progress = kept.game.progress();
            self.console
                .say(&format!("Type continue to go on with your last game ({progress})."))?;
        }
        while self.needs_difficulty {
            self.console.prompt(&format!("Difficulty, 0 to 10 [{}]: ", Difficulty::default()))?;
            let Some(answer) = self.script.line(&mut self.console)? else { return Ok(Flow::Stop) };
            let chosen = match Command::parse(answer.trim(), "") {
                _ if answer.trim().is_empty() => Ok(()),
                Ok(Command::Quit) => return Ok(Flow::Stop),
                Ok(Command::Continue) => self.driver.execute(Command::Continue).map(drop),
                _ => self.choose_difficulty(&answer).map_err(|why| why.to_string()),
            };
            self.needs_difficulty = chosen.map_err(|why| self.console.complain(&why)).is_err();
        }
        Ok(Flow::Go)
    }

    fn choose_difficulty(&mut self, answer: &str) -> anyhow::Result<()> {
        let rules = *self.driver.scene().maze.view().rules();
        self.driver.change_setup(Setup::generated(rules, answer.parse()?)?);
        Ok(())
    }
}
