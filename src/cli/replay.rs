//! `helo replay`: watch a game again.

use anyhow::Context;
use clap::Args;

use super::args::{self, Places};
use super::display::Display;
use super::launch::{self, Ready};
use super::{Status, console_on, warn};
use crate::games::each_game;
use crate::host::{Client, Streams, system};
use crate::play::{Clerk, Fresh, Playable};
use crate::store::Saved;
use crate::text::Talk;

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

pub trait Watchable: Playable {
    /// Whether its viewer in text mode can start a game that is worth recording.
    const RECORDS_IN_TEXT: bool;

    fn rerun(saved: Saved<Self>, fresh: &mut Fresh) -> anyhow::Result<Box<dyn Ready>>;
}

pub fn run(replay: &Replay, places: &Places) -> anyhow::Result<Status> {
    let clerk = places.remembered_clerk()?;
    let watch =
        each_game!(G => watch::<G> as fn(_, _, _) -> _)[args::which_game(&clerk, &replay.file)];
    watch(replay, clerk, places)
}

fn watch<G: Watchable>(
    replay: &Replay,
    mut clerk: Clerk,
    places: &Places,
) -> anyhow::Result<Status> {
    let (client, mut fresh) = (Client::local(), system::fresh());
    let (saved, style) =
        (args::game::<G>(&clerk, &replay.file)?, replay.display.text_style(&client));
    let warnings = Vec::from_iter(args::doubt(&saved, &replay.file));
    let ready = G::rerun(saved, &mut fresh).context(replay.file.clone())?;
    clerk.set_recording(!replay.no_record && (style.is_none() || G::RECORDS_IN_TEXT));
    let ended = match style {
        Some(style) => {
            warn(warnings);
            let Streams { mut input, out, err } = Streams::local();
            let console = console_on(out, err, &client, style);
            ready.in_text(
                Talk {
                    clerk: &clerk,
                    input: &mut *input,
                    console,
                    is_typed: client.is_typed,
                    is_strict: false,
                },
                fresh,
            )
        }
        None => launch::on_screen(clerk, fresh, (&replay.display, places), warnings, |app| {
            ready.on_screen(app)
        })?,
    };
    Ok(if ended.has_failed { Status::Failed } else { Status::Done })
}
