//! `helo replay`: watch a game again.

use anyhow::Context;
use clap::Args;

use super::args::{self, Places};
use super::display::Display;
use super::{Status, console_on, play, warn};
use crate::host::{Client, Streams, system};
use crate::play::maze::Opening;
use crate::play::{Playback, Session};
use crate::text::Run;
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
    let (mut clerk, client) = (places.remembered_clerk()?, Client::local());
    clerk.set_recording(!replay.no_record);
    let saved = args::game(&clerk, &replay.file)?;
    let playback = Playback::new(saved.record.clone()).context(replay.file.clone())?;
    let warnings = Vec::from_iter(args::doubt(&saved, &replay.file));
    let mut fresh = system::fresh();

    let ended = match replay.display.text_style(&client) {
        Some(style) => {
            warn(warnings);
            let session = Box::new(Session::load(saved, &mut fresh));
            let opening = Opening::Game { session, rival: None };
            let Streams { mut input, out, err } = Streams::local();
            let console = console_on(out, err, &client, style);
            Run::new(&clerk, fresh, opening, (&mut *input, client.is_typed), console)
                .watch(playback)
        }
        None => play::on_screen(clerk, fresh, (&replay.display, places), warnings, |app| {
            tui::maze::watch(app, playback)
        })?,
    };
    Ok(if ended.has_failed { Status::Failed } else { Status::Done })
}
