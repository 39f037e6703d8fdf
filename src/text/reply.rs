//! The reply to a command, and the replies that several games share.

use serde_json::{Map, Value, json};

use super::Fairness;
use super::scores::ScoreListing;
use crate::model::Outcome;
use crate::play::{FinishResult, GameInfo, PlayerStore, SaveLocation, ScoreTable, Session};
use crate::store::Filter;
use crate::store::encoding::printable;

/// Returns "won" or "lost" for a game that has ended, and otherwise the word `if_unfinished`.
pub fn status_word(outcome: Option<Outcome>, if_unfinished: &'static str) -> &'static str {
    match outcome {
        Some(outcome) if outcome.is_win() => "won",
        Some(_) => "lost",
        None => if_unfinished,
    }
}

/// Returns the fields that a game in text mode has and a bot in the arena is not told.
pub fn session_fields<G: GameInfo>(session: &Session<G>) -> Map<String, Value> {
    let mut fields = into_fields(json!(Fairness::of(session)));
    fields.insert("seed".into(), json!(session.record().seed()));
    fields
}

/// Returns the fields of a JSON object. Any other kind of value has none.
pub fn into_fields(value: Value) -> Map<String, Value> {
    match value {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}

/// The reply to a command, both as text and as JSON. Only one of the two is printed.
#[derive(Default)]
pub struct Reply {
    /// True if plain output should show a picture of the game before the lines.
    pub shows_picture: bool,
    /// The lines of plain output.
    pub lines: Vec<String>,
    /// The fields that JSON output has in addition to the game's state.
    pub fields: Map<String, Value>,
}

impl Reply {
    /// Returns the reply to a command that failed. It has no lines, because plain output shows the
    /// message on standard error.
    pub fn error(message: &str) -> Self {
        Self::default().field("error", printable(message))
    }

    /// Returns a reply that shows a help text.
    pub fn help(text: &str) -> Self {
        Self::default().field("help", text).lines(text.lines().map(String::from))
    }

    /// Reads the Top 5 of `table`, and returns a reply that lists it.
    pub fn scores(store: &PlayerStore, table: ScoreTable) -> Result<Self, String> {
        let listing = ScoreListing::load(store, table).map_err(|error| error.to_string())?;
        let mut reply = Self::default().field("scores", &listing.rows).lines(listing.lines());
        if let Some(scripts) = &listing.scripts {
            reply = reply.field("script_scores", &scripts.rows);
        }
        Ok(reply)
    }

    /// Saves a game under the name or path that was typed, and returns a reply that says where.
    pub fn save_game<G: GameInfo>(
        store: &PlayerStore,
        name_or_path: &str,
        session: &Session<G>,
    ) -> Result<Self, String> {
        let location = save_as(store, name_or_path, session)?.to_string();
        Ok(Self::default().field("saved", &location).lines([format!("Saved as {location}")]))
    }

    /// Adds the rank and the coins of a finished game.
    pub fn with_finish_result(self, result: &FinishResult, store: &PlayerStore) -> Self {
        let mut reply =
            self.field("rank", result.rank(Filter::AllTime)).field("coins", result.coins);
        if store.is_recording()
            && let Some(message) = result.rank_message()
        {
            reply.lines.push(message);
        }
        if result.coins > 0 && store.has_profile() {
            reply.lines.push(format!("Coins: +{}", result.coins));
        }
        reply
    }

    /// Adds a field to the JSON output.
    pub fn field(mut self, name: &str, value: impl serde::Serialize) -> Self {
        self.fields.insert(name.into(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    /// Adds lines to the plain output.
    pub fn lines(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines);
        self
    }
}

/// Saves a game under the name or path that was typed, and returns where it was saved.
pub fn save_as<G: GameInfo>(
    store: &PlayerStore,
    name_or_path: &str,
    session: &Session<G>,
) -> Result<SaveLocation, String> {
    let location =
        store.save_location(name_or_path).map_err(|error| format!("cannot save: {error}"))?;
    store.save(&location, session)?;
    Ok(location)
}
