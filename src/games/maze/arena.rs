//! The maze in `helo arena`.

use serde_json::{Map, Value, json};

use super::cli::setup;
use super::engine::{Action, Direction, LOSS_SCORE, Maze, Setup, autopilot, solve};
use super::play::Solution;
use super::text::json::JsonState;
use crate::launch::arena::{ArenaGame, SetupFlags};
use crate::model::{Game, Record, Seed};
use crate::store::Files;
use crate::text::reply::into_fields;

impl ArenaGame for Maze {
    const BOTS: &[&str] = &["auto", "route"];
    const FORFEIT_SCORE: i64 = LOSS_SCORE;

    fn setup_from(flags: &SetupFlags, files: &Files) -> anyhow::Result<Setup> {
        flags.allow_only("the maze", &["difficulty", "rules", "map"])?;
        let rules = setup::choose_rules(Some(files), flags.rules.as_deref())?;
        match &flags.map {
            Some(path) => Ok(Setup::with_map(rules, setup::load_map(files, path)?)),
            None => setup::generated(rules, flags.parse_difficulty()?),
        }
    }

    fn bot_state(&self, setup: &Setup, events: &[Self::Event]) -> Map<String, Value> {
        into_fields(json!(JsonState::new(self, setup, events)))
    }

    fn legal_commands(&self) -> Vec<String> {
        self.view().moves().map(|direction| direction.to_string()).collect()
    }

    fn parse_action(line: &str) -> Result<Action, String> {
        line.parse::<Direction>().map(Action::Move).map_err(|error| error.to_string())
    }

    /// `route` follows the solver's route from the start, and ignores the mutants.
    fn built_in_actions(&self, bot: &str, record: &Record<Self>) -> Vec<Action> {
        let directions = match bot {
            "route" if record.actions().is_empty() => {
                solve(record.setup().rules(), &record.setup().map(record.seed())).moves().to_vec()
            }
            "route" => Vec::new(),
            _ => Vec::from_iter(autopilot(self.view())),
        };
        directions.into_iter().map(Action::Move).collect()
    }

    fn perfect_score(setup: &Setup, seed: Seed) -> Option<i64> {
        Some(Solution::find(setup, seed).perfect.score().unwrap_or(LOSS_SCORE))
    }
}
