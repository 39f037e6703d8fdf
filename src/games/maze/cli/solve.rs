//! `helo solve`: prints the best score of a game without its mutants and with them, and a route
//! for each.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::setup;
use crate::games::maze::engine::{Difficulty, Rules, Setup, find_perfect, solve};
use crate::games::maze::play::messages;
use crate::launch::{ToolArgs, ToolContext};
use crate::model::Seed;

// The flags of `helo solve`.
#[derive(Args)]
pub struct SolveArgs {
    /// The number of mutants, 0 to 10 [default: 5]
    #[arg(short, long, value_name = "N", conflicts_with = "map", allow_negative_numbers = true)]
    difficulty: Option<Difficulty>,
    /// Solve the game of this seed [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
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
struct Output {
    par: Option<i64>,
    exact: bool,
    moves: String,
    /// The seed, unless the map came from a file and none was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    /// This needs a seed, because that decides how the mutants move.
    #[serde(flatten)]
    perfect: Option<PerfectOutput>,
}

#[derive(Serialize)]
struct PerfectOutput {
    difficulty: u32,
    perfect: Option<i64>,
    perfect_exact: bool,
    perfect_moves: String,
}

impl ToolArgs for SolveArgs {
    fn run(&self, tool: &mut ToolContext) -> anyhow::Result<()> {
        let rules = setup::choose_rules(Some(&tool.files), self.rules.as_deref())?;
        let (setup, seed) = match &self.map {
            Some(path) => (Setup::with_map(rules, setup::load_map(&tool.files, path)?), self.seed),
            None => {
                (self.generated_setup(rules)?, Some(self.seed.unwrap_or_else(|| tool.seeds.seed())))
            }
        };

        let par = solve(&rules, &setup.map(seed.unwrap_or(Seed::new(0))));
        let perfect =
            seed.map(|seed| find_perfect(&setup, seed, &par)).map(|perfect| PerfectOutput {
                difficulty: setup.mutants(),
                perfect: perfect.score(),
                perfect_exact: perfect.is_exact(),
                perfect_moves: messages::moves(perfect.moves()),
            });
        let output = Output {
            par: par.score(),
            exact: par.is_exact(),
            moves: messages::moves(par.moves()),
            seed,
            perfect,
        };

        if self.json {
            tool.console.print_json(&output)?;
        } else {
            if !output.exact {
                tool.console.warn("the map is too big to solve exactly, so this is an estimate");
            }
            tool.console
                .print_line(&output.to_line(self.difficulty.is_some() || self.map.is_some()))?;
        }
        Ok(())
    }
}

impl SolveArgs {
    /// Without `--difficulty`, rules that have no room for five mutants are solved with none.
    fn generated_setup(&self, rules: Rules) -> anyhow::Result<Setup> {
        match self.difficulty {
            Some(difficulty) => setup::generated(rules, difficulty),
            None => setup::generated(rules, Difficulty::default())
                .or_else(|_| setup::generated(rules, Difficulty::MIN)),
        }
    }
}

impl Output {
    /// Returns a line of `key=value` pairs. Scripts may read the line by position, so it has
    /// perfect play only if the flags have named the mutants.
    fn to_line(&self, includes_perfect: bool) -> String {
        let or_none = |score: Option<i64>| score.map_or("none".into(), |score| score.to_string());
        let mut line =
            format!("par={} exact={} moves={}", or_none(self.par), self.exact, self.moves);
        if let Some(seed) = self.seed {
            line += &format!(" seed={seed}");
        }
        if includes_perfect
            && let Some(PerfectOutput { perfect, perfect_exact, perfect_moves, .. }) = &self.perfect
        {
            line += &format!(
                " perfect={} perfect_exact={perfect_exact} perfect_moves={perfect_moves}",
                or_none(*perfect)
            );
        }
        line
    }
}
