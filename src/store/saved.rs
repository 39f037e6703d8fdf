//! The file format for a game. Saves, kept games, replays and ghosts all use it.
//!
//! A file describes its game in two ways. The snapshot lets the game be opened at once, without
//! replaying it. The record lets anyone replay the game and [verify](Saved::verify) the snapshot.
//!
//! The methods of [`Saved`] are compiled once for each game, so the steps that do not depend on the
//! game are plain functions.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::disk::MAX_GAME_SIZE;
use super::{Cause, Id, Name, Timestamp, document};
use crate::model::{Diverged, Game, Outcome, Record, Seed};

/// The latest version of the file format.
const VERSION: i64 = 1;

/// A game that can be kept in a [`Store`](super::Store).
pub trait StoredGame: Game {
    /// The game's subfolder inside `saves/`, `replays/` and a player's other collections.
    ///
    /// With `None`, the game's files go directly in those folders. Only one game may do that.
    const FOLDER: Option<&'static str> = Some(Self::NAME);
}

/// A game as it was at one moment, with the details of who played it and how.
#[derive(Clone, Debug)]
pub struct Saved<G: Game> {
    pub kind: FileKind,
    /// Chosen at random when the game began. It is the same in every save of that game.
    pub id: Id,
    pub player: Name,
    /// The player's profile, or `None` for a guest.
    pub profile: Option<Id>,
    /// When the file was written.
    pub when: Timestamp,
    pub marks: RankFlags,
    /// If the game is on a daily map, the date of that map.
    pub daily: Option<NaiveDate>,
    /// The outcome that the file claims, or `None` if the game is unfinished.
    pub outcome: Option<StoredOutcome>,
    pub record: Record<G>,
    /// The state of the game after the last action in the record.
    pub game: G,
}

/// Whether a file is a save or a replay. Saving a game may replace a save, but never a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Save,
    Replay,
}

/// A fact about how a game was played that affects its ranking. Files call these "marks".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RankFlag {
    /// The seed was not random, so the player could have seen the game before.
    ChosenSeed,
    /// The moves came from a script or a bot.
    Scripted,
    /// The game was loaded from a save, so the player could have retried part of it.
    Reloaded,
    /// The player used help, such as a hint or undo.
    Assisted,
    /// The game's file failed [verification](Saved::verify).
    Edited,
    /// The game was on a past day's map, or was played on a server with a seed that the player
    /// chose or had tried before.
    Practice,
}

pub type RankFlags = BTreeSet<RankFlag>;

/// The reason why a stored game failed [verification](Saved::verify).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    #[error(transparent)]
    Unplayable(#[from] Diverged),
    #[error("its moves do not give its state")]
    WrongState,
    #[error("its moves do not give its result")]
    WrongResult,
}

/// An [`Outcome`] as it is written in a file. It is only a claim until the game has been verified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredOutcome {
    pub won: bool,
    pub score: i64,
}

impl From<Outcome> for StoredOutcome {
    fn from(outcome: Outcome) -> Self {
        Self { won: outcome.is_win(), score: outcome.score() }
    }
}

/// The layout of the TOML file. `docs/formats.md` describes each key.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct GameFile<G: Game> {
    version: i64,
    kind: FileKind,
    game: String,
    rules_version: u32,
    id: Id,
    player: Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<Id>,
    when: Timestamp,
    marks: RankFlags,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<NaiveDate>,
    seed: Seed,
    actions: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<StoredOutcome>,
    state: G::Snapshot,
    setup: G::Setup,
}

impl<G: Game> Saved<G> {
    /// Parses the text of a file. This checks that the snapshot is a possible state of the game,
    /// but not that the record leads to it. Use [`verify`](Self::verify) for that.
    pub fn parse(text: &str) -> Result<Self, Cause> {
        check_header(text, G::NAME)?;
        let file: GameFile<G> = document::parse(text, VERSION).map_err(unreadable_game)?;
        check_rules_version(file.rules_version, G::RULES_VERSION)?;

        let game = G::restore_version(file.rules_version, &file.setup, file.seed, file.state)
            .map_err(Cause::damaged)?;
        let mut record = Record::with_version(file.rules_version, file.setup, file.seed);
        parse_actions(&file.actions, &mut record)?;

        Ok(Self {
            kind: file.kind,
            id: file.id,
            player: file.player,
            profile: file.profile,
            when: file.when,
            marks: file.marks,
            daily: file.daily,
            outcome: file.result,
            record,
            game,
        })
    }

    /// Returns the text of the file. Fails if the file would be too large to read back.
    pub fn to_toml(&self) -> Result<String, Cause> {
        let text = document::to_toml(&GameFile::<G> {
            version: VERSION,
            kind: self.kind,
            game: G::NAME.into(),
            rules_version: self.record.rules_version(),
            id: self.id,
            player: self.player.clone(),
            profile: self.profile,
            when: self.when,
            marks: self.marks.clone(),
            daily: self.daily,
            seed: self.record.seed(),
            actions: self.actions_text(),
            result: self.outcome,
            state: self.game.snapshot(),
            setup: self.record.setup().clone(),
        })?;
        if text.len() as u64 > MAX_GAME_SIZE {
            return Err(Cause::TooLarge(MAX_GAME_SIZE));
        }
        Ok(text)
    }

    /// Returns the actions as they are written in the file. They are separated by spaces, except
    /// that one-letter actions run together, as they may in text mode: `uurr`.
    pub fn actions_text(&self) -> String {
        let mut text = String::new();
        let mut previous_is_letter = false;
        for action in self.record.actions() {
            let word = action.to_string();
            let is_letter = word.len() == 1;
            let runs_together = previous_is_letter && is_letter;
            if !text.is_empty() && !runs_together {
                text.push(' ');
            }
            text.push_str(&word);
            previous_is_letter = is_letter;
        }
        text
    }

    /// Replays the record, and checks that it leads to the state and the outcome in the file.
    pub fn verify(&self) -> Result<(), VerifyError> {
        let replayed = self.record.replay()?;
        if replayed != self.game {
            return Err(VerifyError::WrongState);
        }
        if replayed.outcome().map(StoredOutcome::from) != self.outcome {
            return Err(VerifyError::WrongResult);
        }
        Ok(())
    }
}

/// Checks the file's format version and its game. This is done before parsing the rest, because a
/// newer file or another game's file would otherwise fail with a confusing error.
fn check_header(text: &str, expected_game: &str) -> Result<(), Cause> {
    document::check_version(text, VERSION)?;
    match document::top_level_value(text, "game") {
        Some(game) if game.as_str() != Some(expected_game) => {
            Err(Cause::damaged(format!("it is not a {expected_game} game")))
        }
        _ => Ok(()),
    }
}

/// Adds context to an error from the TOML parser.
fn unreadable_game(cause: Cause) -> Cause {
    match cause {
        Cause::Damaged(reason) => Cause::Damaged(format!("not a readable Helo game: {reason}")),
        other => other,
    }
}

pub(super) fn check_rules_version(version: u32, latest_version: u32) -> Result<(), Cause> {
    if version > latest_version {
        return Err(Cause::NewerRules(version));
    }
    if version == 0 {
        return Err(Cause::damaged("rules_version must be 1 or more"));
    }
    Ok(())
}

/// Parses the `actions` key of a file, and adds each action to `record`.
fn parse_actions<G: Game>(text: &str, record: &mut Record<G>) -> Result<(), Cause> {
    for word in text.split_whitespace() {
        if let Ok(action) = word.parse::<G::Action>() {
            record.push(action);
            continue;
        }
        // The word is not an action by itself, so it must be a run of one-letter actions.
        for letter in word.chars() {
            let mut buffer = [0; 4];
            match letter.encode_utf8(&mut buffer).parse::<G::Action>() {
                Ok(action) => record.push(action),
                Err(error) => {
                    return Err(Cause::Damaged(format!("actions has {letter:?}: {error}")));
                }
            }
        }
    }
    Ok(())
}
