//! `helo replay`: watch a game again.

use clap::Args;

use super::display::Display;
use super::launch::{self, FirstScreen};
use super::output::{Status, warn};
use super::paths::PathArgs;
use crate::games;
use crate::host::{Client, Streams};
use crate::launch::LaunchContext;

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

pub fn run(args: &Replay, paths: &PathArgs) -> anyhow::Result<Status> {
    let mut store = paths.remembered_player_store()?;
    let game = games::stored_at(&store, &args.file);
    let mut launch = launch::launch_context(&store);
    let replay = (game.replay)(&args.file, &mut launch)?;
    let LaunchContext { seeds, warnings, .. } = launch;

    let client = Client::local();
    let result = if let Some(style) = args.display.text_style(&client) {
        store.set_recording(!args.no_record && replay.is_recorded_in_text());
        warn(warnings);
        replay.in_text(launch::repl_on(Streams::local(), &store, &client, style), seeds)
    } else {
        store.set_recording(!args.no_record);
        launch::on_screen(store, FirstScreen::Game(game, replay), &args.display, paths, warnings)?
    };
    Ok(if result.has_failed { Status::Failed } else { Status::Done })
}
