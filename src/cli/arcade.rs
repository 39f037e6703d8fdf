//! `helo arcade`: open the arcade.

use anyhow::ensure;
use clap::Args;

use super::display::DisplayArgs;
use super::launch::{self, FirstScreen};
use super::output::Status;
use super::paths::PathArgs;
use crate::host::Client;

// The flags of `helo arcade`.
#[derive(Args)]
pub struct ArcadeArgs {
    #[command(flatten)]
    display: DisplayArgs,
}

pub fn run(args: &ArcadeArgs, paths: &PathArgs) -> anyhow::Result<Status> {
    let is_text_mode = args.display.text_style(&Client::local()).is_some();
    ensure!(!is_text_mode, "the arcade needs the full screen of a terminal");

    let store = paths.open_remembered_player_store()?;
    launch::run_full_screen(store, FirstScreen::Arcade, &args.display, paths, Vec::new())?;
    Ok(Status::Success)
}
