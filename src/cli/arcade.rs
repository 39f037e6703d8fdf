//! `helo arcade`: open the arcade.

use clap::Args;

use super::args::Places;
use super::display::Display;
use super::{Status, launch};
use crate::host::{Client, system};
use crate::tui;

#[derive(Args)]
pub struct Arcade {
    #[command(flatten)]
    display: Display,
}

pub fn run(Arcade { display }: &Arcade, places: &Places) -> anyhow::Result<Status> {
    anyhow::ensure!(
        display.text_style(&Client::local()).is_none(),
        "the arcade needs the full screen of a terminal"
    );
    let (clerk, fresh) = (places.remembered_clerk()?, system::fresh());
    launch::on_screen(clerk, fresh, (display, places), Vec::new(), tui::arcade::open)?;
    Ok(Status::Done)
}
