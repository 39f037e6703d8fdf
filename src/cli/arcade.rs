//! `helo arcade`: open the arcade.

use clap::Args;

use super::args::PathArgs;
use super::display::Display;
use super::{Status, launch};
use crate::host::{Client, system};
use crate::tui;

#[derive(Args)]
pub struct Arcade {
    #[command(flatten)]
    display: Display,
}

pub fn run(Arcade { display }: &Arcade, places: &PathArgs) -> anyhow::Result<Status> {
    anyhow::ensure!(
        display.text_style(&Client::local()).is_none(),
        "the arcade needs the full screen of a terminal"
    );
    let (store, seeds) = (places.remembered_clerk()?, system::seeds());
    launch::on_screen(store, seeds, (display, places), Vec::new(), tui::arcade::open)?;
    Ok(Status::Done)
}
