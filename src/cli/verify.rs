//! `helo verify`: check a game against its own moves.

use anyhow::{Context, anyhow};
use clap::Args;

use super::args::Places;
use super::{Status, report};
use crate::engine::maze::Maze;
use crate::play::{Place, Playable};
use crate::store::Mark;

#[derive(Args)]
pub struct Verify {
    /// A replay or a save, or the name of a save
    file: String,
}

pub fn run(Verify { file }: &Verify, places: &Places) -> anyhow::Result<Status> {
    let clerk = places.clerk(None);
    let as_path = Some(Place::Path(file.into())).filter(|place| clerk.is_taken(place));
    let place = as_path.map_or_else(|| clerk.place(file), Ok);
    let saved = place.and_then(|place| clerk.load::<Maze>(&place)).map_err(|why| anyhow!(why))?;
    saved.verify().map_err(|why| anyhow!(why)).with_context(|| format!("{file} is not genuine"))?;

    let (progress, moves) = (saved.game.progress(), saved.record.actions().len());
    let aid = if saved.marks.contains(&Mark::Assisted) { ", assisted" } else { "" };
    report(|console| {
        console.say(&format!("{file} is verified: {progress} after {moves} moves{aid}"))
    })
}
