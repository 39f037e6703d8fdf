//! `helo arcade`: open the arcade.

use clap::Args;

use super::display::Display;
use super::launch::{self, FirstScreen};
use super::output::Status;
use super::paths::PathArgs;
use crate::host::Client;

#[derive(Args)]
pub struct Arcade {
    #[command(flatten)]
    display: Display,
}

pub fn run(Arcade { display }: &Arcade, paths: &PathArgs) -> anyhow::Result<Status> {
    anyhow::ensure!(
        display.text_style(&Client::local()).is_none(),
        "the arcade needs the full screen of a terminal"
    );
    launch::on_screen(
        paths.remembered_player_store()?,
        FirstScreen::Arcade,
        display,
        paths,
        Vec::new(),
    )?;
    Ok(Status::Done)
}
