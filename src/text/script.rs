//! Splits a stream of input into commands.
//!
//! Commands are separated by white space, commas or semicolons. A `#` starts a comment, which runs
//! to the end of the line.
//!
//! A command is returned as soon as the separator after it arrives, and the output is flushed
//! before every wait for more input. So a bot gets each reply before it sends its next command,
//! while the replies to a long script are still written in large blocks.

use std::collections::VecDeque;
use std::io::{self, Read, Write};

use super::console::is_closed;
use crate::store::encoding::{Decoder, printable};

/// What `save` and `load` use if they are given no name.
pub const DEFAULT_SAVE_NAME: &str = "quicksave";

/// A longer line is an error. This bounds the memory that input can take.
const MAX_LINE_CHARS: usize = 1 << 20;
/// An error message quotes no more of the input than this.
const MAX_QUOTED_CHARS: usize = 40;
const READ_BUFFER_BYTES: usize = 8_192;
const COMMENT_START: char = '#';

/// One item of the input. `C` is a game's type of command.
#[derive(Debug, PartialEq)]
pub enum Token<C> {
    /// A line number, and either a command on that line or the reason that it is not valid.
    Command(usize, Result<C, String>),
    LineEnd,
}

/// How much of the text after a command's first word belongs to the command.
pub enum Arity {
    /// The command takes no argument.
    Nothing,
    /// The next word, if there is one on the same line.
    Word,
    /// The rest of the line, up to any semicolon or comment.
    Line,
}

/// A game's type of command, which can be parsed from text.
pub trait ParseCommand: Sized {
    /// Returns how much text the command that starts with `word` takes. `word` is in lower case.
    fn arity(word: &str) -> Arity;

    /// Parses a command from its first word, as it was typed, and its argument, which may be empty.
    /// The error is a message for the player.
    fn parse(word: &str, rest: &str) -> Result<Self, String>;

    /// Returns true if `--moves-only` allows the command: it plays the game, or it quits.
    fn is_move(&self) -> bool;
}

/// Parses a line that must hold exactly one command.
pub fn parse_line<C: ParseCommand>(line: &str) -> Result<C, String> {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    if !rest.is_empty() && matches!(C::arity(&word.to_ascii_lowercase()), Arity::Nothing) {
        return Err("a line must have only one action".into());
    }
    C::parse(word, rest.trim())
}

/// Puts input in quotes for an error message. Long text is cut short, since it could be a megabyte.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    format!("'{}{ellipsis}'", printable(&start))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

/// Reads commands from a stream.
///
/// Each method that reads takes the `output` stream too, and flushes it before waiting for input.
pub struct CommandReader<'a> {
    input: Box<dyn Read + 'a>,
    decoder: Decoder,
    /// Characters that have been read and decoded, but not parsed yet.
    unread: VecDeque<char>,
    /// True once `input` has reached its end.
    has_ended: bool,
    /// The line that the next character is on, counting from 1.
    line_number: usize,
    /// The number of characters that have been parsed on that line.
    column: usize,
}

impl<'a> CommandReader<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self {
            input,
            decoder: Decoder::default(),
            unread: VecDeque::new(),
            has_ended: false,
            line_number: 1,
            column: 0,
        }
    }

    /// Returns true if nothing on the current line has been parsed yet.
    pub fn is_at_line_start(&self) -> bool {
        self.column == 0
    }

    /// Returns the next token, or `None` at the end of the input.
    pub fn next_token<C: ParseCommand>(
        &mut self,
        output: &mut dyn Write,
    ) -> io::Result<Option<Token<C>>> {
        self.skip_separators_and_comment(output)?;
        let line_number = self.line_number;
        let word = self.read_word(output)?;
        if word.is_empty() {
            // This is the end of a line, or of the input.
            let has_line_end = self.read_line(output)?.is_some();
            return Ok(has_line_end.then_some(Token::LineEnd));
        }

        let arity = C::arity(&word.to_ascii_lowercase());
        let argument = self.read_argument(arity, output)?;
        Ok(Some(Token::Command(line_number, C::parse(&word, argument.trim()))))
    }

    /// Returns the rest of the line as it was typed, or `None` at the end of the input.
    pub fn read_line(&mut self, output: &mut dyn Write) -> io::Result<Option<String>> {
        if self.peek(output)?.is_none() {
            return Ok(None);
        }
        let text = self.read_while(output, |character| character != '\n')?;

        // Drop the line feed.
        self.unread.pop_front();
        self.line_number += 1;
        self.column = 0;
        Ok(Some(text))
    }

    /// Makes `line` the next line to be read, in place of the one that
    /// [`read_line`](Self::read_line) has just returned.
    pub fn put_back(&mut self, line: &str) {
        self.unread.push_front('\n');
        for character in line.chars().rev() {
            self.unread.push_front(character);
        }
        self.line_number -= 1;
    }

    /// Skips to the next word on this line, or to the end of the line.
    fn skip_separators_and_comment(&mut self, output: &mut dyn Write) -> io::Result<()> {
        self.read_while(output, |character| character != '\n' && is_separator(character))?;
        if self.peek(output)? == Some(COMMENT_START) {
            self.read_while(output, |character| character != '\n')?;
        }
        Ok(())
    }

    /// Reads up to the next separator or comment.
    fn read_word(&mut self, output: &mut dyn Write) -> io::Result<String> {
        self.read_while(output, |character| character != COMMENT_START && !is_separator(character))
    }

    /// Reads the text that follows a command's first word and belongs to the command.
    fn read_argument(&mut self, arity: Arity, output: &mut dyn Write) -> io::Result<String> {
        match arity {
            Arity::Nothing => Ok(String::new()),
            Arity::Word => {
                self.read_while(output, |character| {
                    character != '\n' && character.is_whitespace()
                })?;
                self.read_word(output)
            }
            Arity::Line => self
                .read_while(output, |character| !matches!(character, '\n' | ';' | COMMENT_START)),
        }
    }

    /// Reads characters for as long as `predicate` accepts them. It must not accept a line feed.
    fn read_while(
        &mut self,
        output: &mut dyn Write,
        predicate: impl Fn(char) -> bool,
    ) -> io::Result<String> {
        let mut text = String::new();
        while let Some(character) = self.peek(output)?
            && predicate(character)
        {
            self.unread.pop_front();
            text.push(character);
            self.column += 1;
            if self.column > MAX_LINE_CHARS {
                return Err(io::Error::other(format!(
                    "line {}: too long; the limit is {MAX_LINE_CHARS} characters",
                    self.line_number
                )));
            }
        }
        Ok(text)
    }

    /// Returns the next character without consuming it, or `None` at the end of the input. It waits
    /// for more input if it has to.
    fn peek(&mut self, output: &mut dyn Write) -> io::Result<Option<char>> {
        while self.unread.is_empty() && !self.has_ended {
            output.flush()?;
            let mut buffer = [0; READ_BUFFER_BYTES];
            let count = match self.input.read(&mut buffer) {
                Ok(count) => count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                // A terminal that has hung up counts as the end of the input.
                Err(error) if is_closed(&error) => 0,
                Err(error) => {
                    return Err(io::Error::other(format!("cannot read commands: {error}")));
                }
            };
            self.has_ended = count == 0;
            self.unread.extend(self.decoder.feed(&buffer[..count]).chars());
        }
        Ok(self.unread.front().copied())
    }
}
