//! `helo replay`: watch a game again.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use super::args::{self, Display, Places};
use super::{Status, play};
use crate::engine::maze::Maze;
use crate::host::system;
use crate::play::maze::Opening;
use crate::play::{Fresh, Playback, Session};
use crate::tui;

#[derive(Args)]
pub struct Replay {
    /// A replay or a save
    file: PathBuf,
    /// Leave nothing behind of a game that you take over
    #[arg(long)]
    no_record: bool,
    #[command(flatten)]
    display: Display,
}

pub fn run(replay: &Replay, places: &Places) -> anyhow::Result<Status> {
    let saved = args::files().read_game::<Maze>(&replay.file).context("cannot load replay")?;
    let playback =
        Playback::new(saved.record.clone()).with_context(|| replay.file.display().to_string())?;
    let clerk = places.clerk(None).recording(!replay.no_record);
    let mut fresh = Fresh::new(system::entropy());

    let ended = match replay.display.text_style() {
        Some(style) => {
            let session = Box::new(Session::load(saved, &mut fresh));
            let opening = Opening::Game { session, rival: None };
            play::in_text(&clerk, fresh, opening, style, |run| run.watch(playback))
        }
        None => {
            play::on_screen(clerk, fresh, &replay.display, |app| tui::maze::watch(app, playback))?
        }
    };
    Ok(if ended.has_failed { Status::Failed } else { Status::Done })
}
