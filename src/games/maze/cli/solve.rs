//! `helo solve`: print par and a route that scores it.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::setup;
use crate::games::maze::engine::{Difficulty, solve};
use crate::games::maze::play::words;
use crate::launch::{ToolArgs, ToolContext};
use crate::model::Seed;

#[derive(Args)]
pub struct Solve {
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

#[derive(Serialize)]
struct Solution {
    par: Option<i64>,
    exact: bool,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
}

impl ToolArgs for Solve {
    fn run(&self, tool: &mut ToolContext) -> anyhow::Result<()> {
        let rules = setup::rules(Some(&tool.files), self.rules.as_deref())?;
        let (map, seed) = match &self.map {
            Some(path) => (setup::map(&tool.files, path, &rules)?.0, None),
            None => {
                let seed = self.seed.unwrap_or_else(|| tool.seeds.seed());
                (setup::generated(rules, Difficulty::MIN)?.map(seed), Some(seed))
            }
        };
        let par = solve(&rules, &map);
        let found = Solution {
            par: par.score(),
            exact: par.is_exact(),
            moves: words::moves(par.moves()),
            seed,
        };
        if self.json {
            return Ok(tool.console.json(&found)?);
        }
        let par = found.par.map_or("none".into(), |par| par.to_string());
        let seed = seed.map(|seed| format!(" seed={seed}")).unwrap_or_default();
        if !found.exact {
            tool.console.warn("the map is too big to solve exactly, so this is an estimate");
        }
        Ok(tool
            .console
            .say(&format!("par={par} exact={} moves={}{seed}", found.exact, found.moves))?)
    }
}
