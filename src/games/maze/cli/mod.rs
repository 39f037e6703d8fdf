//! The maze's command-line flags and subcommands.
//!
//! Clap turns the doc comments on the flag structs and their fields into the text of `--help`.

pub(super) mod setup;
mod simulate;
mod solve;
mod stats;

use std::path::PathBuf;

use anyhow::Context as _;
use chrono::NaiveDate;
use clap::Args;
pub use simulate::SimulateArgs;
pub use solve::SolveArgs;
pub use stats::StatsArgs;

use super::engine::{Difficulty, Setup};
use super::play::{Ghost, LEVEL_COUNT, Level, StartRequest, has_shields};
use super::{text, tui};
use crate::launch::{GameArgs, LaunchContext, PreparedGame};
use crate::model::Seed;
use crate::play::{SeedSource, Session, parse_date};
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

/// The flags that set up a new game. They conflict with `--daily`, `--load` and `--ghost`, whose
/// games already have a setup and a seed.
const NEW_GAME_FLAGS: [&str; 5] = ["difficulty", "seed", "map", "rules", "level"];

// The flags that choose which game of the maze to play.
#[derive(Args, Default)]
pub struct MazeArgs {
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
    /// Play a level of the campaign, 1 to 30; those after 20 need premium
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=LEVEL_COUNT as i64))]
    #[arg(conflicts_with_all = ["difficulty", "map", "rules"])]
    level: Option<u8>,
    /// Play today's map, the same for everyone
    #[arg(long, conflicts_with_all = NEW_GAME_FLAGS, conflicts_with_all = ["load", "ghost"])]
    daily: bool,
    /// Practise the daily map of a past date, such as 2024-04-20
    #[arg(long, value_name = "DATE", conflicts_with_all = NEW_GAME_FLAGS)]
    #[arg(conflicts_with_all = ["daily", "load", "ghost"], value_parser = parse_date)]
    day: Option<NaiveDate>,
    /// Continue a saved game
    #[arg(long, value_name = "NAME", conflicts_with_all = NEW_GAME_FLAGS, conflicts_with = "ghost")]
    load: Option<String>,
    /// Race a replay on its map
    #[arg(long, value_name = "FILE", conflicts_with_all = NEW_GAME_FLAGS)]
    ghost: Option<String>,
}

impl GameArgs for MazeArgs {
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>> {
        let mut rival = None;
        let session = if let Some(name) = &self.load {
            Session::load(launch.store.load_named(name)?, &mut launch.seeds)
        } else if let Some(file) = &self.ghost {
            let saved = launch.load(file)?;
            rival = Some(Ghost::from_saved(&saved).context(file.clone())?);
            launch.warn_unless_genuine(&saved, file);
            Session::restart_from(&saved.record, &mut launch.seeds)
        } else if self.daily || self.day.is_some() {
            let today = launch.store.now().to_utc().date_naive();
            Session::start_daily_of(self.day.unwrap_or(today), today, &mut launch.seeds)?
        } else {
            return Ok(Box::new(self.new_game_request(launch)?));
        };
        Ok(Box::new(StartRequest::Game { session: Box::new(session), rival }))
    }
}

impl MazeArgs {
    /// Returns the request for the new game that the flags describe.
    fn new_game_request(&self, launch: &mut LaunchContext) -> anyhow::Result<StartRequest> {
        let setup = self.choose_setup(launch)?;
        match self.chosen_level() {
            Some(level) if level.needs_premium() => {
                launch.require_premium("the levels after 20 need")?
            }
            None if has_shields(&setup) => launch.require_premium("shields need")?,
            _ => {}
        }

        let is_difficulty_chosen = self.difficulty.is_some() || setup.given_map().is_some();
        Ok(StartRequest::New { setup, seed: self.seed, is_difficulty_chosen })
    }

    fn chosen_level(&self) -> Option<&'static Level> {
        Level::numbered(self.level?.into())
    }

    /// Returns the setup for a level, a map file or a generated map, whichever the flags ask for.
    fn choose_setup(&self, launch: &mut LaunchContext) -> anyhow::Result<Setup> {
        let rules = setup::choose_rules(launch.store.files().ok(), self.rules.as_deref())?;

        if let Some(level) = self.chosen_level() {
            return Ok(level.setup.clone());
        }
        let Some(path) = &self.map else {
            return setup::generated(rules, self.difficulty.unwrap_or_default());
        };

        let map = setup::load_map(launch.store.files()?, path)?;
        let limit = rules.time_limit();
        if map.shortest_way_out().is_none_or(|steps| steps > limit) {
            let warning =
                format!("{}: the exit cannot be reached within {limit} steps", path.display());
            launch.warnings.push(warning);
        }
        if self.difficulty.is_some() {
            launch.warnings.push("--difficulty is ignored, since a map has its own mutants".into());
        }
        Ok(Setup::with_map(rules, map))
    }
}

impl PreparedGame for StartRequest {
    fn open_screen(self: Box<Self>, cx: &mut Context) {
        tui::open(cx, *self);
    }

    fn run_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        text::play(repl, seeds, *self)
    }
}
