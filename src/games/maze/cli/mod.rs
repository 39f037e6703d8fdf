//! `helo`: the maze's flags, and how it begins in each front end.

pub mod simulate;
pub mod solve;

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Args;

use super::engine::{Difficulty, Maze, Setup};
use super::play::{Ghost, StartRequest, has_shields, levels};
use super::text::Run;
use crate::cli::args;
use crate::cli::launch::{CommonArgs, GameArgs, PreparedGame, need_premium};
use crate::cli::replay::Watchable;
use crate::model::Seed;
use crate::play::{Playback, PlayerStore, SeedSource, Session};
use crate::store::Saved;
use crate::text::{Repl, RunResult};
use crate::tui::App;

/// The flags that describe a new game, and so cannot go with one that brings its own.
const NEW_GAME: [&str; 5] = ["difficulty", "seed", "map", "rules", "level"];

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// The number of mutants, 0 to 10 [default: 5]
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    difficulty: Option<Difficulty>,
    /// The number that decides the map and the mutants' moves [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// classic, ruins, fog, purist, or a rules file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Play this map, with its own mutants
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Play one of the ten designed levels, with premium
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=10))]
    #[arg(conflicts_with_all = ["difficulty", "map", "rules"])]
    level: Option<u8>,
    /// Play today's map, the same for everyone
    #[arg(long, conflicts_with_all = NEW_GAME, conflicts_with_all = ["load", "ghost"])]
    daily: bool,
    /// Go on with a save
    #[arg(long, value_name = "NAME", conflicts_with_all = NEW_GAME, conflicts_with = "ghost")]
    load: Option<String>,
    /// Race a replay on its map
    #[arg(long, value_name = "FILE", conflicts_with_all = NEW_GAME)]
    ghost: Option<String>,
    #[command(flatten)]
    common_args: CommonArgs,
}

impl GameArgs for Play {
    fn common_args(&self) -> &CommonArgs {
        &self.common_args
    }

    fn prepare(
        &self,
        store: &PlayerStore,
        seeds: &mut SeedSource,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Box<dyn PreparedGame>> {
        Ok(Box::new(self.opening(store, seeds, warnings)?))
    }

    fn names_a_game(&self) -> bool {
        let files = [&self.rules, &self.map].iter().any(|it| it.is_some())
            || self.load.is_some()
            || self.ghost.is_some();
        files
            || self.daily
            || self.difficulty.is_some()
            || self.seed.is_some()
            || self.level.is_some()
    }
}

impl PreparedGame for StartRequest {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::open(app, *self);
    }

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        Run::new(repl, seeds, *self).play()
    }
}

impl Watchable for Maze {
    const RECORDS_IN_TEXT: bool = true;

    fn rerun(saved: Saved<Self>, seeds: &mut SeedSource) -> anyhow::Result<Box<dyn PreparedGame>> {
        Ok(Box::new((Playback::new(saved.record.clone())?, Session::load(saved, seeds))))
    }
}

/// A replay, and the game that lies behind it in text mode.
impl PreparedGame for (Playback<Maze>, Session<Maze>) {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::watch(app, self.0);
    }

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        Run::new(repl, seeds, StartRequest::Game { session: Box::new(self.1), rival: None })
            .watch(self.0)
    }
}

impl Play {
    fn opening(
        &self,
        store: &PlayerStore,
        seeds: &mut SeedSource,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<StartRequest> {
        let mut rival = None;
        let session = if let Some(name) = &self.load {
            let saved = store.load_named(name);
            Session::load(saved.map_err(|why| anyhow!(why))?, seeds)
        } else if let Some(file) = &self.ghost {
            let saved = args::game(store, file)?;
            rival = Some(Ghost::of(&saved).context(file.clone())?);
            warnings.extend(args::verification_error(&saved, file));
            Session::start(saved.record.setup().clone(), Some(saved.record.seed()), seeds)
        } else if self.daily {
            Session::of_the_day(store.now().to_utc().date_naive(), seeds)
        } else {
            return self.offer(store, warnings);
        };
        Ok(StartRequest::Game { session: Box::new(session), rival })
    }

    fn offer(
        &self,
        store: &PlayerStore,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<StartRequest> {
        let rules = args::rules(store.files().ok(), self.rules.as_deref())?;
        let level = self.level.and_then(|number| levels().nth(usize::from(number) - 1));
        let setup = match (&self.map, level) {
            (_, Some((_, level))) => level,
            (Some(path), _) => {
                let (map, hopeless) =
                    args::map(store.files().map_err(anyhow::Error::msg)?, path, &rules)?;
                let ignored = "--difficulty is ignored, since a map has its own mutants";
                warnings
                    .extend(hopeless.into_iter().chain(self.difficulty.map(|_| ignored.into())));
                Setup::with_map(rules, map)
            }
            _ => args::generated(rules, self.difficulty.unwrap_or_default())?,
        };
        if self.level.is_some() || has_shields(&setup) {
            need_premium(store, "levels and shields need")?;
        }
        let is_difficulty_chosen = self.difficulty.is_some() || setup.given_map().is_some();
        Ok(StartRequest::Offer { setup, seed: self.seed, is_difficulty_chosen })
    }
}
