//! The loop of text mode for a game that asks no questions: a command in, an answer out.

use std::io::{self, Read};

use serde_json::{Map, Value};

use super::scores::Listing;
use super::script::{ParseCommand, Script, Token};
use super::{Console, RunResult, Style, is_closed};
use crate::model::Outcome;
use crate::play::{GameInfo, PlayerStore, Session};
use crate::store::Table;
use crate::store::encoding::printable;

/// A game, as text mode sees it.
pub trait TextGame {
    type Command: ParseCommand;

    /// Carries out a command. `None` means that it was the one to quit.
    fn execute(&mut self, command: Self::Command) -> Result<Option<Reply>, String>;

    /// The fields that every JSON object has.
    fn state(&self) -> Map<String, Value>;

    /// How it stands, for people.
    fn picture(&self) -> Vec<String>;

    fn result_line(&self) -> String;

    fn outcome(&self) -> Option<Outcome>;

    /// Whether a script that asks for no JSON has nothing left to do.
    fn is_done(&self) -> bool {
        self.outcome().is_some()
    }
}

pub fn status(outcome: Option<Outcome>, until_then: &'static str) -> &'static str {
    outcome.map_or(until_then, |it| if it.is_win() { "won" } else { "lost" })
}

/// The fields of a JSON object.
pub fn object(value: Value) -> Map<String, Value> {
    if let Value::Object(fields) = value { fields } else { Map::new() }
}

/// What a command brought, both for people and for programs.
#[derive(Default)]
pub struct Reply {
    pub shows_picture: bool,
    pub lines: Vec<String>,
    pub fields: Map<String, Value>,
}

impl Reply {
    pub fn help(help: &str) -> Self {
        Self::default().field("help", help).lines(help.lines().map(Into::into))
    }

    pub fn scores(store: &PlayerStore, table: Table) -> Result<Self, String> {
        let listing = Listing::of(store, table).map_err(|why| why.to_string())?;
        Ok(Self::default().field("scores", &listing.rows).lines(listing.lines()))
    }

    /// Saves a game under the name that was typed, and says so.
    pub fn saving<G: GameInfo>(
        store: &PlayerStore,
        name: &str,
        session: &Session<G>,
    ) -> Result<Self, String> {
        let place = store.save_location(name).map_err(|why| format!("cannot save: {why}"))?;
        store.save(&place, session)?;
        Ok(Self::default().field("saved", place.to_string()).lines([format!("Saved as {place}")]))
    }

    pub fn field(mut self, name: &str, value: impl serde::Serialize) -> Self {
        self.fields.insert(name.into(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines);
        self
    }
}

/// Where a run of text mode reads and writes, and how it behaves.
pub struct Repl<'a> {
    pub store: &'a PlayerStore,
    pub input: &'a mut dyn Read,
    pub console: Console,
    /// Whether the input is a terminal.
    pub is_typed: bool,
    /// Whether the first command that fails ends the run.
    pub is_strict: bool,
}

impl Repl<'_> {
    /// Shows `opening`, and then answers commands. The result line is printed however that ends.
    pub fn run(mut self, game: &mut impl TextGame, opening: &Reply) -> RunResult {
        let talked = self.read_loop(game, opening);
        let concluded = self.console.conclude(&game.result_line());
        let has_failed = match talked.and_then(|has_failed| concluded.map(|()| has_failed)) {
            Err(error) if !is_closed(&error) => {
                self.console.complain(&error.to_string());
                true
            }
            other => other.unwrap_or(false),
        };
        RunResult { outcome: game.outcome(), has_failed }
    }

    /// Returns whether a failure ended it.
    fn read_loop(&mut self, game: &mut impl TextGame, opening: &Reply) -> io::Result<bool> {
        let Self { store, console, .. } = self;
        let (mut script, prompts) =
            (Script::new(self.input), self.is_typed && console.style == Style::Plain);
        show(console, store, game, opening)?;
        while prompts || console.style == Style::Json || !game.is_done() {
            if prompts && script.is_between_lines() {
                console.prompt("> ")?;
            }
            let (line, command) = match script.next(console)? {
                Some(Token::Command(line, command)) => (line, command),
                Some(Token::LineEnd) => continue,
                None => break,
            };
            match command.and_then(|it| game.execute(it)) {
                Ok(Some(reply)) => show(console, store, game, &reply)?,
                Ok(None) => break,
                Err(why) => {
                    console.complain(&format!("line {line}: {why}"));
                    show(console, store, game, &Reply::default().field("error", printable(&why)))?;
                    if self.is_strict {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }
}

fn show(
    console: &mut Console,
    store: &PlayerStore,
    game: &impl TextGame,
    reply: &Reply,
) -> io::Result<()> {
    store.take_notices().iter().for_each(|notice| console.warn(notice));
    match console.style {
        Style::Plain => {
            let picture = if reply.shows_picture { game.picture() } else { Vec::new() };
            picture.iter().chain(&reply.lines).try_for_each(|line| console.say(line))
        }
        Style::Json => {
            console.json(&Map::from_iter(game.state().into_iter().chain(reply.fields.clone())))
        }
        Style::Quiet => Ok(()),
    }
}
