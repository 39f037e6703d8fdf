//! `helo verify`: check a game against its own moves.

use clap::Args;

use super::output::{Status, report};
use super::paths::PathArgs;
use crate::games;

#[derive(Args)]
pub struct Verify {
    /// A replay or a save, or the name of a save
    file: String,
}

pub fn run(Verify { file }: &Verify, paths: &PathArgs) -> anyhow::Result<Status> {
    let store = paths.remembered_player_store()?;
    let description = (games::stored_at(&store, file).files.verify)(&store, file)?;
    report(|console| console.say(&format!("{file} is verified: {description}")))
}
