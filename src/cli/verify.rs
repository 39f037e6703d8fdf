//! `helo verify`: play a stored game's moves again, and check that they give its stored result.

use clap::Args;

use super::output::{Status, print_output};
use super::paths::PathArgs;
use crate::games;

// The arguments of `helo verify`.
#[derive(Args)]
pub struct VerifyArgs {
    /// The path of a replay or a save, or the name of a save
    file: String,
}

pub fn run(args: &VerifyArgs, paths: &PathArgs) -> anyhow::Result<Status> {
    let file = &args.file;
    let store = paths.open_remembered_player_store()?;
    let game = games::stored_at(&store, file);
    let description = (game.stored_games.verify)(&store, file)?;
    print_output(|console| console.print_line(&format!("{file} is verified: {description}")))?;
    Ok(Status::Success)
}
