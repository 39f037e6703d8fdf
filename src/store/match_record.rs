//! The file format for a finished match between several players.
//!
//! Like the record of a single game, it holds all that is needed to play the match again: each
//! round's setup and seed, and every move with its time.

use std::fmt::Write;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cause, Id, Name, Rating, Timestamp, document};
use crate::model::Seed;

/// The latest version of the file format.
const VERSION: i64 = 1;

/// A time in a match, in milliseconds.
pub type Millis = u32;

/// A finished match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchRecord {
    pub id: Id,
    /// The [name](crate::model::Game::NAME) of the game.
    pub game: String,
    /// When the match ended.
    pub when: Timestamp,
    /// True if it was played in a room that needs a code.
    pub is_private: bool,
    #[serde(serialize_with = "write_moves", deserialize_with = "read_moves")]
    pub moves: Vec<TimedMove>,
    /// The players, in the order of their seats.
    pub players: Vec<MatchPlayer>,
    /// Every round that was prepared. The last may not have been needed.
    pub rounds: Vec<RoundSetup>,
}

/// One player of a finished match, and how they did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchPlayer {
    pub name: Name,
    /// `None` for a guest or a bot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Id>,
    pub is_bot: bool,
    /// The winner's place is 1. Players who tie have the same place.
    pub place: u8,
    /// The player's rating before the match, if the match is rated for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
}

/// One move of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// When the server played it, counted from the start of the match.
    pub time: Millis,
    pub seat: usize,
    /// The move as the game writes it, such as `u`. It has no spaces.
    pub word: String,
}

/// What one round starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundSetup {
    rules_version: u32,
    pub seed: Seed,
    /// The game's own setup. Only that game can read it.
    setup: toml::Table,
}

impl RoundSetup {
    pub fn new(rules_version: u32, seed: Seed, setup: &impl Serialize) -> Result<Self, Cause> {
        let setup = toml::Table::try_from(setup).map_err(Cause::damaged)?;
        Ok(Self { rules_version, seed, setup })
    }

    /// Returns the version of the rules and the game's own setup. Fails if the version is later
    /// than `latest_version`.
    pub fn read<T: DeserializeOwned>(&self, latest_version: u32) -> Result<(u32, T), Cause> {
        super::saved::check_rules_version(self.rules_version, latest_version)?;
        let setup = self.setup.clone().try_into();
        let setup = setup.map_err(|error: toml::de::Error| Cause::damaged(error.message()))?;
        Ok((self.rules_version, setup))
    }
}

/// The layout of the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchFile<T> {
    version: i64,
    #[serde(rename = "match")]
    record: T,
}

impl MatchRecord {
    pub fn parse(text: &str) -> Result<Self, Cause> {
        let file: MatchFile<Self> = document::parse(text, VERSION)?;
        Ok(file.record)
    }

    /// Returns true if the player in `seat` came first, and was not level with everybody.
    pub fn is_winner(&self, seat: usize) -> bool {
        self.players[seat].place == 1 && self.players.iter().any(|player| player.place > 1)
    }

    /// Returns the seats, from first place to last.
    pub fn seats_by_place(&self) -> Vec<usize> {
        let mut seats: Vec<_> = (0..self.players.len()).collect();
        seats.sort_by_key(|&seat| self.players[seat].place);
        seats
    }

    pub fn to_toml(&self) -> Result<String, Cause> {
        document::to_toml(&MatchFile { version: VERSION, record: self })
    }
}

/// Writes the moves as one text, with a line such as `3250 0 u` for each.
fn write_moves<S: Serializer>(moves: &[TimedMove], serializer: S) -> Result<S::Ok, S::Error> {
    let mut text = String::new();
    for TimedMove { time, seat, word } in moves {
        _ = writeln!(text, "{time} {seat} {word}");
    }
    serializer.serialize_str(&text)
}

fn read_moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<TimedMove>, D::Error> {
    let text = String::deserialize(deserializer)?;
    let mut moves = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let Some(timed_move) = parse_move(line) else {
            let number = moves.len() + 1;
            let message = format!("move {number} must be a time, a seat and a word");
            return Err(serde::de::Error::custom(message));
        };
        moves.push(timed_move);
    }
    Ok(moves)
}

fn parse_move(line: &str) -> Option<TimedMove> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [time, seat, word] = words[..] else { return None };
    Some(TimedMove { time: time.parse().ok()?, seat: seat.parse().ok()?, word: word.into() })
}
