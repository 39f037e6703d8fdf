//! `helo replay`: watch a game again.

use anyhow::Context;
use clap::Args;

use super::args::{self, Places};
use super::display::Display;
use super::{Status, play, warn};
use crate::host::system;
use crate::play::maze::Opening;
use crate::play::{Fresh, Playback, Session};
use crate::tui;

#[derive(Args)]
pub struct Replay {
    /// A replay or a save, or the name of a save
    file: String,
    /// Leave nothing behind of a game that you take over
    #[arg(long)]
    no_record: bool,
    #[command(flatten)]
    display: Display,
}

pub fn run(replay: &Replay, places: &Places) -> anyhow::Result<Status> {
    let clerk = places.remembered_clerk().recording(!replay.no_record);
    let saved = args::game(&clerk, &replay.file)?;
    let playback = Playback::new(saved.record.clone()).context(replay.file.clone())?;
    let warnings = Vec::from_iter(args::doubt(&saved, &replay.file));
    let mut fresh = Fresh::new(system::entropy());

    let ended = match replay.display.text_style() {
        Some(style) => {
            warn(warnings);
            let session = Box::new(Session::load(saved, &mut fresh));
            let opening = Opening::Game { session, rival: None };
            play::in_text(&clerk, fresh, opening, style, |run| run.watch(playback))
        }
        None => play::on_screen(clerk, fresh, (&replay.display, places), warnings, |app| {
            tui::maze::watch(app, playback)
        })?,
    };
    Ok(if ended.has_failed { Status::Failed } else { Status::Done })
}
