//! `helo solve`: prints par, the best score that a map allows without its mutants, and a route
//! that achieves it.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::setup;
use crate::games::maze::engine::{Difficulty, solve};
use crate::games::maze::play::messages;
use crate::launch::{ToolArgs, ToolContext};
use crate::model::Seed;

// The flags of `helo solve`.
#[derive(Args)]
pub struct SolveArgs {
    /// Solve the map of this seed [default: a random one]
    #[arg(long, value_name = "N", conflicts_with = "map", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Solve this map
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// classic, ruins, fog, purist, or a rules file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

/// The output of `helo solve`. The field names are the keys of its JSON object.
#[derive(Serialize)]
struct Solution {
    par: Option<i64>,
    exact: bool,
    moves: String,
    /// The seed of the map, unless it came from a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
}

impl ToolArgs for SolveArgs {
    fn run(&self, tool: &mut ToolContext) -> anyhow::Result<()> {
        let rules = setup::choose_rules(Some(&tool.files), self.rules.as_deref())?;
        let (map, seed) = match &self.map {
            Some(path) => (setup::load_map(&tool.files, path)?, None),
            None => {
                let seed = self.seed.unwrap_or_else(|| tool.seeds.seed());
                // The difficulty only adds mutants, which the solver ignores.
                (setup::generated(rules, Difficulty::MIN)?.map(seed), Some(seed))
            }
        };

        let par = solve(&rules, &map);
        let solution = Solution {
            par: par.score(),
            exact: par.is_exact(),
            moves: messages::moves(par.moves()),
            seed,
        };

        if self.json {
            tool.console.print_json(&solution)?;
        } else {
            if !solution.exact {
                tool.console.warn("the map is too big to solve exactly, so this is an estimate");
            }
            tool.console.print_line(&solution.to_line())?;
        }
        Ok(())
    }
}

impl Solution {
    /// Returns the solution as a line of `key=value` pairs.
    fn to_line(&self) -> String {
        let par = self.par.map_or("none".into(), |par| par.to_string());
        let mut line = format!("par={par} exact={} moves={}", self.exact, self.moves);
        if let Some(seed) = self.seed {
            line += &format!(" seed={seed}");
        }
        line
    }
}
