//! The one file format for a game: saves, kept games, replays and ghosts all use it.
//!
//! It holds the record, which can prove the game, and a snapshot, which opens it without
//! replaying anything.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::disk::MOST_BYTES;
use super::{Cause, Id, Name, Timestamp, document};
use crate::model::{Diverged, Game, Outcome, Record, Seed};

const VERSION: i64 = 1;

/// A game that can be stored.
pub trait StoredGame: Game {
    /// The game's own folder inside `saves/`, `replays/` and a player's other collections. With
    /// `None` its files are directly in those, which only one game can have.
    const FOLDER: Option<&'static str> = Some(Self::NAME);
}

/// A game as it stood at one moment.
#[derive(Clone, Debug)]
pub struct Saved<G: Game> {
    pub purpose: FileKind,
    /// Drawn when the game began, and the same in all its saves.
    pub id: Id,
    pub player: Name,
    /// The profile that played it, unless a guest did.
    pub profile: Option<Id>,
    pub when: Timestamp,
    pub marks: RankFlags,
    /// The date whose daily map this is.
    pub daily: Option<NaiveDate>,
    /// The result that the file states.
    pub verdict: Option<StoredOutcome>,
    pub record: Record<G>,
    pub game: G,
}

/// What a file is for. Saving replaces a save, never a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Save,
    Replay,
}

/// Something about how a game was played that bears on its ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RankFlag {
    ChosenSeed,
    Scripted,
    Reloaded,
    Assisted,
    /// Its record did not give its state when it was opened.
    Edited,
    /// It was played in a hosted arcade, on a seed that its player chose or had tried before.
    Practice,
}

pub type RankFlags = BTreeSet<RankFlag>;

/// Why a stored game is not genuine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    #[error(transparent)]
    Unplayable(#[from] Diverged),
    #[error("its moves do not give its state")]
    WrongState,
    #[error("its moves do not give its result")]
    WrongResult,
}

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

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct File<G: Game> {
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
    pub fn parse(text: &str) -> Result<Self, Cause> {
        document::check_version(text, VERSION)?;
        if document::heading(text, "game").is_some_and(|game| game.as_str() != Some(G::NAME)) {
            return Err(Cause::damaged(format!("it is not a {} game", G::NAME)));
        }
        let file: File<G> = document::parse(text, VERSION).map_err(|cause| match cause {
            Cause::Damaged(why) => Cause::Damaged(format!("not a readable Helo game: {why}")),
            other => other,
        })?;
        if file.rules_version > G::RULES_VERSION {
            return Err(Cause::Newer(file.rules_version.into()));
        } else if file.rules_version == 0 {
            return Err(Cause::damaged("rules_version must be 1 or more"));
        }
        let game = G::restore_version(file.rules_version, &file.setup, file.seed, file.state)
            .map_err(Cause::damaged)?;
        let mut record = Record::with_version(file.rules_version, file.setup, file.seed);
        read_actions(&file.actions, &mut record)?;
        let File {
            kind: purpose, id, player, profile, when, marks, daily, result: verdict, ..
        } = file;
        Ok(Self { purpose, id, player, profile, when, marks, daily, verdict, record, game })
    }

    /// It refuses to make a file that would be too large to read back.
    pub fn print(&self) -> Result<String, Cause> {
        let text = document::print(&File::<G> {
            version: VERSION,
            kind: self.purpose,
            game: G::NAME.into(),
            rules_version: self.record.rules_version(),
            id: self.id,
            player: self.player.clone(),
            profile: self.profile,
            when: self.when,
            marks: self.marks.clone(),
            daily: self.daily,
            seed: self.record.seed(),
            actions: self.actions(),
            result: self.verdict,
            state: self.game.snapshot(),
            setup: self.record.setup().clone(),
        })?;
        if text.len() as u64 > MOST_BYTES { Err(Cause::TooLarge(MOST_BYTES)) } else { Ok(text) }
    }

    /// The actions as words. One-letter words run together, as they may in text mode.
    pub fn actions(&self) -> String {
        let (mut text, mut was_letter) = (String::new(), true);
        for word in self.record.actions().iter().map(ToString::to_string) {
            let runs_on = std::mem::replace(&mut was_letter, word.len() == 1) && was_letter;
            text += if runs_on || text.is_empty() { "" } else { " " };
            text += &word;
        }
        text
    }

    /// Checks that the record gives the state and the result that the file states.
    pub fn verify(&self) -> Result<(), VerifyError> {
        let replayed = self.record.replay()?;
        if replayed != self.game {
            Err(VerifyError::WrongState)
        } else if replayed.outcome().map(StoredOutcome::from) != self.verdict {
            Err(VerifyError::WrongResult)
        } else {
            Ok(())
        }
    }
}

fn read_actions<G: Game>(text: &str, record: &mut Record<G>) -> Result<(), Cause> {
    for word in text.split_whitespace() {
        if let Ok(action) = word.parse::<G::Action>() {
            record.push(action);
            continue;
        }
        for letter in word.chars() {
            let action = letter.encode_utf8(&mut [0; 4]).parse::<G::Action>();
            record.push(
                action.map_err(|why| Cause::damaged(format!("actions has {letter:?}: {why}")))?,
            );
        }
    }
    Ok(())
}
