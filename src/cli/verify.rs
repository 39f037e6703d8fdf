//! `helo verify`: check a game against its own moves.

use clap::Args;

use super::args::{self, Places};
use super::{Status, report};
use crate::games::each_game;
use crate::play::{Clerk, Playable};
use crate::store::Mark;

#[derive(Args)]
pub struct Verify {
    /// A replay or a save, or the name of a save
    file: String,
}

pub fn run(Verify { file }: &Verify, places: &Places) -> anyhow::Result<Status> {
    let clerk = places.remembered_clerk()?;
    each_game!(G => verify::<G> as fn(_, _) -> _)[args::which_game(&clerk, file)](
        &clerk,
        file.as_str(),
    )
}

fn verify<G: Playable>(clerk: &Clerk, file: &str) -> anyhow::Result<Status> {
    let saved = args::game::<G>(clerk, file)?;
    if let Some(doubt) = args::doubt(&saved, file) {
        anyhow::bail!(doubt);
    }
    let (progress, moves) = (saved.game.progress(), saved.record.actions().len());
    let plural = if moves == 1 { "" } else { "s" };
    let aid = if saved.marks.contains(&Mark::Assisted) { ", assisted" } else { "" };
    report(|console| {
        console.say(&format!("{file} is verified: {progress} after {moves} move{plural}{aid}"))
    })
}
