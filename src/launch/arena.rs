//! What a game supplies so that `helo arena` can have bots play it.
//!
//! A game implements [`ArenaGame`]. The arena itself sees only a [`Contest`], which starts a
//! [`Match`] for each seed, so it does not have to know the game's types.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::bail;
use clap::Args;
use serde_json::{Map, Value};

use crate::model::{Outcome, Record, Seed};
use crate::play::GameInfo;
use crate::store::{FileKind, Files, Id, Name, RankFlag, Saved, StoreResult, Timestamp};

// The flags that set up the games that bots play. Each game reads those that it has a use for.
#[derive(Args, Default)]
pub struct SetupFlags {
    /// The maze's mutants, the danger of Expedition or the gauntlet, or Destiny Roll's level
    #[arg(short, long, visible_alias = "danger", value_name = "N", allow_negative_numbers = true)]
    pub difficulty: Option<String>,
    /// A named set of rules, or a rules file
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// Play this map of the maze
    #[arg(long, value_name = "FILE", conflicts_with = "difficulty")]
    pub map: Option<PathBuf>,
    /// The character, in Expedition or the gauntlet
    #[arg(long, value_name = "NAME")]
    pub character: Option<String>,
}

/// The error for a flag, or a flag's value, that a game cannot use. It counts as wrong usage.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadFlag(pub String);

impl SetupFlags {
    /// Fails if any flag but those that are `allowed` was given.
    pub fn allow_only(&self, game: &str, allowed: &[&str]) -> anyhow::Result<()> {
        let given = [
            ("difficulty", self.difficulty.is_some()),
            ("rules", self.rules.is_some()),
            ("map", self.map.is_some()),
            ("character", self.character.is_some()),
        ];
        for (flag, is_given) in given {
            if is_given && !allowed.contains(&flag) {
                bail!(BadFlag(format!("{game} has no --{flag}")));
            }
        }
        Ok(())
    }

    /// Parses `--difficulty` as the game's own type.
    pub fn parse_difficulty<T: Default + FromStr<Err: ToString>>(&self) -> Result<T, BadFlag> {
        let Some(text) = &self.difficulty else { return Ok(T::default()) };
        text.parse().map_err(|error: T::Err| BadFlag(error.to_string()))
    }
}

/// A game that bots can play.
pub trait ArenaGame: GameInfo {
    /// The names of the game's built-in bots, apart from `random`, which every game has.
    const BOTS: &[&str];
    /// What a game that is forfeited scores.
    const FORFEIT_SCORE: i64 = 0;

    fn setup_from(flags: &SetupFlags, files: &Files) -> anyhow::Result<Self::Setup>;

    /// Returns what a bot is told. It has the fields of `--json`, but nothing that gives the seed
    /// away. `events` are those of the last action.
    fn bot_state(&self, setup: &Self::Setup, events: &[Self::Event]) -> Map<String, Value>;

    /// Returns every action that would be accepted now, as it is typed.
    fn legal_commands(&self) -> Vec<String>;

    /// Parses a bot's answer, which must be exactly one game action.
    fn parse_action(line: &str) -> Result<Self::Action, String>;

    /// Returns the next actions of one of the [`BOTS`](Self::BOTS), or none if it gives up.
    fn built_in_actions(&self, bot: &str, record: &Record<Self>) -> Vec<Self::Action>;

    /// Returns the best score that any play could get, if the game can work that out.
    fn perfect_score(_setup: &Self::Setup, _seed: Seed) -> Option<i64> {
        None
    }
}

/// One game with one setup, to be played on many seeds.
pub trait Contest: Sync {
    fn start(&self, seed: Seed) -> Box<dyn Match>;
    fn built_in_bots(&self) -> &'static [&'static str];
    fn forfeit_score(&self) -> i64;
    fn perfect_score(&self, seed: Seed) -> Option<i64>;
}

/// One game that a bot is playing.
pub trait Match: Send {
    fn state(&self) -> Map<String, Value>;
    fn legal_commands(&self) -> Vec<String>;
    fn outcome(&self) -> Option<Outcome>;

    /// Returns how many actions have been accepted.
    fn moves(&self) -> u32;

    /// Plays a bot's answer. If it is not a legal action, nothing changes.
    fn play(&mut self, line: &str) -> Result<(), String>;

    /// Plays the next actions of a built-in bot. Returns false if it has given up.
    fn play_built_in(&mut self, bot: &str) -> bool;

    /// Writes the game so far to a file that `helo replay` can show.
    fn write_replay(
        &self,
        files: &Files,
        path: &Path,
        player: Name,
        when: Timestamp,
    ) -> StoreResult<()>;
}

/// Makes the contest that some flags describe.
pub type ContestFn = fn(&SetupFlags, &Files) -> anyhow::Result<Box<dyn Contest>>;

/// The [`ContestFn`] of the game `G`.
pub fn contest<G: ArenaGame>(
    flags: &SetupFlags,
    files: &Files,
) -> anyhow::Result<Box<dyn Contest>> {
    Ok(contest_with::<G>(G::setup_from(flags, files)?))
}

/// Makes the contest of the game `G` that has this setup.
pub fn contest_with<G: ArenaGame>(setup: G::Setup) -> Box<dyn Contest> {
    Box::new(GameContest::<G>(setup))
}

struct GameContest<G: ArenaGame>(G::Setup);

impl<G: ArenaGame> Contest for GameContest<G> {
    fn start(&self, seed: Seed) -> Box<dyn Match> {
        let record = Record::<G>::new(self.0.clone(), seed);
        Box::new(GameMatch { game: record.start(), record, events: Vec::new(), moves: 0 })
    }

    fn built_in_bots(&self) -> &'static [&'static str] {
        G::BOTS
    }

    fn forfeit_score(&self) -> i64 {
        G::FORFEIT_SCORE
    }

    fn perfect_score(&self, seed: Seed) -> Option<i64> {
        G::perfect_score(&self.0, seed)
    }
}

struct GameMatch<G: ArenaGame> {
    game: G,
    record: Record<G>,
    /// The events of the last action.
    events: Vec<G::Event>,
    moves: u32,
}

impl<G: ArenaGame> GameMatch<G> {
    fn act(&mut self, action: G::Action) -> Result<(), G::Refusal> {
        self.events = self.game.act(action)?;
        self.record.push(action);
        self.moves += 1;
        Ok(())
    }
}

impl<G: ArenaGame> Match for GameMatch<G> {
    fn state(&self) -> Map<String, Value> {
        self.game.bot_state(self.record.setup(), &self.events)
    }

    fn legal_commands(&self) -> Vec<String> {
        self.game.legal_commands()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn moves(&self) -> u32 {
        self.moves
    }

    fn play(&mut self, line: &str) -> Result<(), String> {
        self.act(G::parse_action(line)?).map_err(|refusal| refusal.to_string())
    }

    fn play_built_in(&mut self, bot: &str) -> bool {
        let moves_before = self.moves;
        for action in self.game.built_in_actions(bot, &self.record) {
            if self.act(action).is_err() {
                break;
            }
        }
        self.moves > moves_before
    }

    /// It is written as a save, because a later run may replace a save but never a replay.
    fn write_replay(
        &self,
        files: &Files,
        path: &Path,
        player: Name,
        when: Timestamp,
    ) -> StoreResult<()> {
        let saved = Saved {
            kind: FileKind::Save,
            id: Id::hash_of(format!("{} {when}", path.display()).as_bytes()),
            player,
            profile: None,
            when,
            marks: [RankFlag::ChosenSeed, RankFlag::Scripted].into(),
            daily: None,
            outcome: self.game.outcome().map(Into::into),
            record: self.record.clone(),
            game: self.game.clone(),
        };
        files.write_save(path, &saved)
    }
}
