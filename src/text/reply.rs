//! The answer to a command, for people and for programs.

use serde_json::{Map, Value};

use super::scores::Listing;
use crate::model::Outcome;
use crate::play::{GameInfo, PlayerStore, SaveLocation, ScoreTable, Session};
use crate::store::encoding::printable;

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
    pub fn error(message: &str) -> Self {
        Self::default().field("error", printable(message))
    }

    pub fn help(help: &str) -> Self {
        Self::default().field("help", help).lines(help.lines().map(Into::into))
    }

    pub fn scores(store: &PlayerStore, table: ScoreTable) -> Result<Self, String> {
        let listing = Listing::of(store, table).map_err(|why| why.to_string())?;
        Ok(Self::default().field("scores", &listing.rows).lines(listing.lines()))
    }

    /// Saves a game under the name that was typed, and says so.
    pub fn saving<G: GameInfo>(
        store: &PlayerStore,
        name: &str,
        session: &Session<G>,
    ) -> Result<Self, String> {
        let place = save_as(store, name, session)?;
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

/// Saves a game under the name or path that was typed, and returns where it went.
pub fn save_as<G: GameInfo>(
    store: &PlayerStore,
    typed: &str,
    session: &Session<G>,
) -> Result<SaveLocation, String> {
    let location = store.save_location(typed).map_err(|error| format!("cannot save: {error}"))?;
    store.save(&location, session)?;
    Ok(location)
}
