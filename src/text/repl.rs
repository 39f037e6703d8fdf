//! The loop of text mode: read a command, run it, print the reply, and repeat.

use std::io::{self, Cursor, Read};

use serde_json::{Map, Value};

use super::console::{Console, OutputStyle, is_closed};
use super::reply::Reply;
use super::script::{CommandReader, ParseCommand, Token};
use crate::model::Outcome;
use crate::play::{ASSIST_WARNING, PlayerStore};

/// A game that can be played in text mode. Its methods print through the [`Repl`] that they are
/// given.
pub trait TextGame {
    type Command: ParseCommand;

    /// Prints the start of the game, after asking any questions that must come first.
    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow>;

    /// Prompts a person at a terminal for the next line.
    fn prompt(&self, repl: &mut Repl) -> io::Result<()> {
        repl.console.prompt("> ")
    }

    /// Runs a command and prints the reply. If the command fails, this must call [`Repl::fail`].
    fn execute(&mut self, command: Self::Command, repl: &mut Repl) -> io::Result<Flow>;

    /// Prints the reply to a command that failed. The message is on standard error already.
    fn print_error(&self, message: &str, repl: &mut Repl) -> io::Result<()>;

    /// Returns the last line of the run, such as `result=won score=125`.
    fn result_line(&self) -> String;

    /// Returns how the latest game ended, or `None` if it is unfinished.
    fn outcome(&self) -> Option<Outcome>;

    /// Returns true if the rest of a piped script should be ignored. With `--json`, the rest is
    /// read anyway.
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

/// How a run of the program ended. The exit status is worked out from this.
pub struct RunResult {
    /// How the last game ended, or `None` if it is unfinished.
    pub outcome: Option<Outcome>,
    /// True if reading or writing failed, or if a command failed under `--strict`.
    pub has_failed: bool,
}

/// The read-eval-print loop, with the input and the output of one run of text mode.
pub struct Repl<'a> {
    pub store: &'a PlayerStore,
    pub console: Console,
    /// True if a person is typing the input, and false if it comes from a pipe or a file.
    pub input_is_terminal: bool,
    pub output_is_terminal: bool,
    /// True if the first command that fails ends the run.
    pub is_strict: bool,
    /// True if every command that does not play the game is refused.
    pub is_moves_only: bool,
    /// Called before each command. A server waits here if the script has used up its share of the
    /// processor, and returns an error if the client has gone.
    pub before_command: Box<dyn FnMut() -> io::Result<()>>,
    commands: CommandReader<'a>,
    /// The line of input that the current command is on, counting from 1.
    line_number: usize,
    has_failed: bool,
}

impl<'a> Repl<'a> {
    pub fn new(store: &'a PlayerStore, input: Box<dyn Read + 'a>, console: Console) -> Self {
        Self {
            store,
            console,
            input_is_terminal: false,
            output_is_terminal: false,
            is_strict: false,
            is_moves_only: false,
            before_command: Box::new(|| Ok(())),
            commands: CommandReader::new(input),
            line_number: 0,
            has_failed: false,
        }
    }

    /// Makes the loop read its commands from `script` instead of from its input.
    pub fn with_script(self, script: String) -> Self {
        Self {
            commands: CommandReader::new(Box::new(Cursor::new(script))),
            input_is_terminal: false,
            ..self
        }
    }

    /// Returns true if prompts and questions should be printed, because a person is there to
    /// answer.
    pub fn is_interactive(&self) -> bool {
        self.input_is_terminal && self.console.style == OutputStyle::Plain
    }

    /// Returns true for a person, or a bot that reads JSON. Either can start another game after one
    /// has ended.
    pub fn continues_after_game(&self) -> bool {
        self.is_interactive() || self.console.style == OutputStyle::Json
    }

    /// Plays until the game or the input ends. The result line is printed even after an error.
    pub fn run(mut self, game: &mut impl TextGame) -> RunResult {
        let loop_result = self.read_loop(game);
        let finish_result = self.console.finish(&game.result_line());

        // Output that is closed early, as in `helo | head`, is not a failure.
        if let Err(error) = loop_result.and(finish_result)
            && !is_closed(&error)
        {
            self.console.print_error(&error.to_string());
            self.has_failed = true;
        }
        RunResult { outcome: game.outcome(), has_failed: self.has_failed }
    }

    fn read_loop(&mut self, game: &mut impl TextGame) -> io::Result<()> {
        let mut flow = game.begin(self)?;
        while flow == Flow::Continue && (self.continues_after_game() || !game.is_done()) {
            if self.is_interactive() && self.commands.is_at_line_start() {
                game.prompt(self)?;
            }
            flow = self.run_next_command(game)?;
        }
        Ok(())
    }

    /// Reads the next command and runs it. At the end of a line it only moves to the next line.
    fn run_next_command<T: TextGame>(&mut self, game: &mut T) -> io::Result<Flow> {
        match self.commands.next_token::<T::Command>(&mut self.console)? {
            None => Ok(Flow::Stop),
            Some(Token::LineEnd) => Ok(Flow::Continue),
            Some(Token::Command(line_number, parsed)) => {
                (self.before_command)()?;
                self.line_number = line_number;
                match parsed {
                    Ok(command) if self.is_moves_only && !command.is_move() => {
                        self.fail(game, "--moves-only allows only the game's own actions")
                    }
                    Ok(command) => game.execute(command, self),
                    Err(message) => self.fail(game, &message),
                }
            }
        }
    }

    /// Reports that the current command has failed. Under `--strict` this stops the run.
    pub fn fail(&mut self, game: &impl TextGame, message: &str) -> io::Result<Flow> {
        self.console.print_error(&format!("line {}: {message}", self.line_number));
        game.print_error(message, self)?;
        if self.is_strict {
            self.has_failed = true;
            return Ok(Flow::Stop);
        }
        Ok(Flow::Continue)
    }

    /// Prints any warnings from the store that the player has not seen yet.
    pub fn print_notices(&mut self) {
        for notice in self.store.take_notices() {
            self.console.warn(&notice.to_string());
        }
    }

    /// Prints a reply in the console's style.
    ///
    /// `state` returns the fields that every JSON object has, and `picture` draws the game as lines
    /// of text. Each is called only if it is needed.
    pub fn print(
        &mut self,
        reply: Reply,
        state: impl FnOnce() -> Map<String, Value>,
        picture: impl FnOnce() -> Vec<String>,
    ) -> io::Result<()> {
        self.print_notices();
        match self.console.style {
            OutputStyle::Plain => {
                if reply.shows_picture {
                    self.console.print_lines(&picture())?;
                }
                self.console.print_lines(&reply.lines)
            }
            OutputStyle::Json => {
                let mut object = state();
                object.extend(reply.fields);
                self.console.print_json(&object)
            }
            OutputStyle::Quiet => Ok(()),
        }
    }

    /// Asks a question, and returns the line that answers it, or `None` at the end of the input.
    /// Anything still unread on the current line is dropped first.
    pub fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        if !self.commands.is_at_line_start() {
            self.commands.read_line(&mut self.console)?;
        }
        self.console.prompt(question)?;
        self.commands.read_line(&mut self.console)
    }

    /// Warns that a hint, auto or undo makes the game unranked. Returns true if the player agrees.
    pub fn confirm_assist(&mut self) -> io::Result<bool> {
        self.console.print_line(ASSIST_WARNING)?;
        let answer = self.ask("Continue? [y/N] ")?.unwrap_or_default();
        Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
    }

    /// Makes `line` the next line of commands, in place of the answer that [`ask`](Self::ask) has
    /// just returned.
    pub fn put_back(&mut self, line: &str) {
        self.commands.put_back(line);
    }
}
