//! `helo gym`: runs many games at once for a program that learns to play.

use std::io::{self, BufWriter};

use anyhow::Context as _;
use clap::Args;

use super::args::parse_game;
use super::output::Status;
use super::paths;
use crate::games;
use crate::host::system;
use crate::launch::GameDef;
use crate::launch::arena::{BadFlag, SetupFlags};
use crate::launch::gym::GymRun;

// The flags of `helo gym`.
#[derive(Args)]
pub struct GymArgs {
    /// The game [default: the maze]
    #[arg(long, value_name = "NAME", value_parser = parse_game)]
    game: Option<&'static GameDef>,
    /// How many games to run at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Cut a game short after this many actions
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_steps: u32,
    #[command(flatten)]
    setup: SetupFlags,
}

pub fn run(args: &GymArgs) -> anyhow::Result<Status> {
    let game = args.game.unwrap_or_else(games::default_game);
    let serve =
        game.gym.with_context(|| BadFlag(format!("{} cannot be shown as arrays", game.name())))?;
    serve(GymRun {
        flags: &args.setup,
        files: &paths::local_files(),
        count: args.games as usize,
        max_steps: args.max_steps,
        input: &mut io::stdin().lock(),
        output: &mut BufWriter::new(system::binary_stdout()?),
    })?;
    Ok(Status::Success)
}
