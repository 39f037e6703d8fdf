//! Cuts a stream of input into commands.
//!
//! A command is handed over as soon as its separator arrives, and the output is flushed before
//! every wait, so a bot can hold a conversation while a long script still prints in large blocks.

use std::collections::VecDeque;
use std::io::{self, Read, Write};

use super::console::is_closed;
use crate::store::encoding::{Decoder, printable};

/// The most characters in a line. It bounds the memory that input can take.
const LONGEST_LINE: usize = 1 << 20;

#[derive(Debug, PartialEq)]
pub enum Token<C> {
    /// The number of a line, and a command on it or why a word there is none.
    Command(usize, Result<C, String>),
    LineEnd,
}

/// What follows a command's first word and belongs to it.
pub enum Arity {
    Nothing,
    Word,
    Line,
}

/// The commands of one game.
pub trait ParseCommand: Sized {
    /// `word` is in lower case.
    fn arity(word: &str) -> Arity;

    fn parse(word: &str, rest: &str) -> Result<Self, String>;
}

/// The start of `text`, which may be a megabyte long, in quotes.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("'{}{more}'", printable(&start))
}

pub struct Script<'a> {
    input: Box<dyn Read + 'a>,
    decoder: Decoder,
    unread: VecDeque<char>,
    has_ended: bool,
    line: usize,
    column: usize,
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

impl<'a> Script<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        let (decoder, unread) = Default::default();
        Self { input, decoder, unread, has_ended: false, line: 1, column: 0 }
    }

    pub fn is_between_lines(&self) -> bool {
        self.column == 0
    }

    /// The next token, or `None` at the end of the input.
    pub fn next<C: ParseCommand>(&mut self, out: &mut dyn Write) -> io::Result<Option<Token<C>>> {
        self.take_while(out, |it| it != '\n' && is_separator(it))?;
        if self.peek(out)? == Some('#') {
            self.take_while(out, |it| it != '\n')?;
        }
        let line = self.line;
        let word = self.take_while(out, |it| it != '#' && !is_separator(it))?;
        if word.is_empty() {
            return Ok(self.line(out)?.map(|_| Token::LineEnd));
        }
        let rest = match C::arity(&word.to_ascii_lowercase()) {
            Arity::Nothing => String::new(),
            Arity::Word => {
                self.take_while(out, |it| it != '\n' && it.is_whitespace())?;
                self.take_while(out, |it| it != '#' && !is_separator(it))?
            }
            Arity::Line => self.take_while(out, |it| !matches!(it, '\n' | ';' | '#'))?,
        };
        Ok(Some(Token::Command(line, C::parse(&word, rest.trim()))))
    }

    /// The rest of the line as it was typed, or `None` at the end of the input.
    pub fn line(&mut self, out: &mut dyn Write) -> io::Result<Option<String>> {
        if self.peek(out)?.is_none() {
            return Ok(None);
        }
        let text = self.take_while(out, |it| it != '\n')?;
        self.unread.pop_front();
        (self.line, self.column) = (self.line + 1, 0);
        Ok(Some(text))
    }

    /// Has `text` read next, in place of the line just taken.
    pub fn put_back(&mut self, text: &str) {
        text.chars().chain(['\n']).rev().for_each(|symbol| self.unread.push_front(symbol));
        self.line -= 1;
    }

    fn take_while(
        &mut self,
        out: &mut dyn Write,
        wanted: impl Fn(char) -> bool,
    ) -> io::Result<String> {
        let mut text = String::new();
        while let Some(symbol) = self.peek(out)?.filter(|&it| wanted(it)) {
            self.unread.pop_front();
            text.push(symbol);
            self.column += 1;
            if self.column > LONGEST_LINE {
                let limit =
                    format!("line {}: too long; the limit is {LONGEST_LINE} characters", self.line);
                return Err(io::Error::other(limit));
            }
        }
        Ok(text)
    }

    fn peek(&mut self, out: &mut dyn Write) -> io::Result<Option<char>> {
        while self.unread.is_empty() && !self.has_ended {
            out.flush()?;
            let mut bytes = [0; 8192];
            let count = match self.input.read(&mut bytes) {
                Ok(count) => count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) if is_closed(&error) => 0,
                Err(error) => {
                    return Err(io::Error::other(format!("cannot read commands: {error}")));
                }
            };
            self.has_ended = count == 0;
            self.unread.extend(self.decoder.feed(&bytes[..count]).chars());
        }
        Ok(self.unread.front().copied())
    }
}
