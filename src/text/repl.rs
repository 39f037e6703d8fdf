//! The loop of text mode: read a command, run it, print the answer, and repeat.

use std::io::{self, Cursor, Read};

use serde_json::{Map, Value};

use super::console::{Console, Style, is_closed};
use super::reply::Reply;
use super::script::{ParseCommand, Script, Token};
use crate::model::Outcome;
use crate::play::PlayerStore;

/// A game in text mode. Each method prints what it has to say through the [`Repl`].
pub trait TextGame {
    type Command: ParseCommand;

    /// Prints the opening, after asking any questions that must come first.
    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow>;

    /// Asks a person at a terminal for the next line.
    fn prompt(&self, repl: &mut Repl) -> io::Result<()> {
        repl.console.prompt("> ")
    }

    /// Runs a command and prints its answer. If it fails, this calls [`Repl::fail`].
    fn execute(&mut self, command: Self::Command, repl: &mut Repl) -> io::Result<Flow>;

    /// Prints the answer to a command that failed. The message is on standard error already.
    fn print_error(&self, message: &str, repl: &mut Repl) -> io::Result<()>;

    /// The last line of every run, such as `result=won score=125`.
    fn result_line(&self) -> String;

    fn outcome(&self) -> Option<Outcome>;

    /// Returns true if a piped script has nothing left to do. With `--json` it is read on anyway.
    fn is_done(&self) -> bool {
        self.outcome().is_some()
    }
}

/// Whether to read another command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Stop,
}

/// How a run of the program went.
pub struct RunResult {
    /// How its last game ended.
    pub outcome: Option<Outcome>,
    pub has_failed: bool,
}

/// The input and the output of one run of text mode.
pub struct Repl<'a> {
    pub store: &'a PlayerStore,
    pub console: Console,
    /// True if a person is typing, and false for a pipe or a file.
    pub is_typed: bool,
    /// True if the first command that fails ends the run.
    pub is_strict: bool,
    script: Script<'a>,
    /// The line of input that the present command is on.
    line_number: usize,
    has_failed: bool,
}

impl<'a> Repl<'a> {
    pub fn new(store: &'a PlayerStore, input: Box<dyn Read + 'a>, console: Console) -> Self {
        Self {
            store,
            console,
            is_typed: false,
            is_strict: false,
            script: Script::new(input),
            line_number: 0,
            has_failed: false,
        }
    }

    /// The same, reading its commands from `script`.
    pub fn reading(self, script: String) -> Self {
        Self { script: Script::new(Box::new(Cursor::new(script))), is_typed: false, ..self }
    }

    /// Returns true if a person is there to be prompted and asked.
    pub fn is_interactive(&self) -> bool {
        self.is_typed && self.console.style == Style::Plain
    }

    /// Plays until the game or the input ends. The result line is printed however it ends.
    pub fn run(mut self, game: &mut impl TextGame) -> RunResult {
        let played = self.read_loop(game);
        let concluded = self.console.conclude(&game.result_line());
        // If the output has closed, nobody is left to be told.
        if let Err(error) = played.and(concluded)
            && !is_closed(&error)
        {
            self.console.complain(&error.to_string());
            self.has_failed = true;
        }
        RunResult { outcome: game.outcome(), has_failed: self.has_failed }
    }

    fn read_loop(&mut self, game: &mut impl TextGame) -> io::Result<()> {
        let reads_after_the_end = self.is_interactive() || self.console.style == Style::Json;
        let mut flow = game.begin(self)?;
        while flow == Flow::Continue && (reads_after_the_end || !game.is_done()) {
            if self.is_interactive() && self.script.is_between_lines() {
                game.prompt(self)?;
            }
            flow = match self.script.next(&mut self.console)? {
                None => Flow::Stop,
                Some(Token::LineEnd) => Flow::Continue,
                Some(Token::Command(line_number, command)) => {
                    self.line_number = line_number;
                    match command {
                        Ok(command) => game.execute(command, self)?,
                        Err(message) => self.fail(game, &message)?,
                    }
                }
            };
        }
        Ok(())
    }

    /// Reports that the present command has failed.
    pub fn fail(&mut self, game: &impl TextGame, message: &str) -> io::Result<Flow> {
        self.console.complain(&format!("line {}: {message}", self.line_number));
        game.print_error(message, self)?;
        self.has_failed = self.is_strict;
        Ok(if self.is_strict { Flow::Stop } else { Flow::Continue })
    }

    /// Prints any warnings from the store that the player has not seen yet.
    pub fn print_notices(&mut self) {
        for notice in self.store.take_notices() {
            self.console.warn(&notice);
        }
    }

    /// Prints a reply in the chosen style. `state` gives the fields that every JSON object has, and
    /// `picture` gives the game as lines of text.
    pub fn print(
        &mut self,
        reply: Reply,
        state: impl FnOnce() -> Map<String, Value>,
        picture: impl FnOnce() -> Vec<String>,
    ) -> io::Result<()> {
        self.print_notices();
        match self.console.style {
            Style::Plain => {
                let mut lines = if reply.shows_picture { picture() } else { Vec::new() };
                lines.extend(reply.lines);
                lines.iter().try_for_each(|line| self.console.say(line))
            }
            Style::Json => {
                let mut object = state();
                object.extend(reply.fields);
                self.console.json(&object)
            }
            Style::Quiet => Ok(()),
        }
    }

    /// Asks a question, and returns the line that answers it, or `None` at the end of the input.
    /// Anything still unread on the present line is dropped first.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        if !self.script.is_between_lines() {
            self.script.line(&mut self.console)?;
        }
        self.console.prompt(question)?;
        self.script.line(&mut self.console)
    }

    /// Has `line` read as the next commands, in place of the answer just given.
    pub fn put_back(&mut self, line: &str) {
        self.script.put_back(line);
    }
}
