//! `helo verify`: check a game against its own moves.

use clap::Args;

use super::args::{self, PathArgs};
use super::{Status, report};
use crate::games::each_game;
use crate::play::{GameInfo, PlayerStore};
use crate::store::RankFlag;

#[derive(Args)]
pub struct Verify {
    /// A replay or a save, or the name of a save
    file: String,
}

pub fn run(Verify { file }: &Verify, places: &PathArgs) -> anyhow::Result<Status> {
    let store = places.remembered_clerk()?;
    each_game!(G => verify::<G> as fn(_, _) -> _)[args::which_game(&store, file)](
        &store,
        file.as_str(),
    )
}

fn verify<G: GameInfo>(store: &PlayerStore, file: &str) -> anyhow::Result<Status> {
    let saved = args::game::<G>(store, file)?;
    if let Some(verification_error) = args::verification_error(&saved, file) {
        anyhow::bail!(verification_error);
    }
    let (progress, moves) = (saved.game.progress(), saved.record.actions().len());
    let plural = if moves == 1 { "" } else { "s" };
    let aid = if saved.marks.contains(&RankFlag::Assisted) { ", assisted" } else { "" };
    report(|console| {
        console.say(&format!("{file} is verified: {progress} after {moves} move{plural}{aid}"))
    })
}
