//! `helo replay`: watch a game again.

use anyhow::Context;
use clap::Args;

use super::args::{self, PathArgs};
use super::display::Display;
use super::launch::{self, PreparedGame};
use super::{Status, console_on, warn};
use crate::games::each_game;
use crate::host::{Client, Streams, system};
use crate::play::{GameInfo, PlayerStore, SeedSource};
use crate::store::Saved;
use crate::text::Repl;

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

pub trait Watchable: GameInfo {
    /// Whether its viewer in text mode can start a game that is worth recording.
    const RECORDS_IN_TEXT: bool;

    fn rerun(saved: Saved<Self>, seeds: &mut SeedSource) -> anyhow::Result<Box<dyn PreparedGame>>;
}

pub fn run(replay: &Replay, places: &PathArgs) -> anyhow::Result<Status> {
    let store = places.remembered_clerk()?;
    let watch =
        each_game!(G => watch::<G> as fn(_, _, _) -> _)[args::which_game(&store, &replay.file)];
    watch(replay, store, places)
}

fn watch<G: Watchable>(
    replay: &Replay,
    mut store: PlayerStore,
    places: &PathArgs,
) -> anyhow::Result<Status> {
    let (client, mut seeds) = (Client::local(), system::seeds());
    let (saved, style) =
        (args::game::<G>(&store, &replay.file)?, replay.display.text_style(&client));
    let warnings = Vec::from_iter(args::verification_error(&saved, &replay.file));
    let ready = G::rerun(saved, &mut seeds).context(replay.file.clone())?;
    store.set_recording(!replay.no_record && (style.is_none() || G::RECORDS_IN_TEXT));
    let ended = match style {
        Some(style) => {
            warn(warnings);
            let Streams { mut input, out, err } = Streams::local();
            let console = console_on(out, err, &client, style);
            ready.in_text(
                Repl {
                    store: &store,
                    input: &mut *input,
                    console,
                    is_typed: client.is_typed,
                    is_strict: false,
                },
                seeds,
            )
        }
        None => launch::on_screen(store, seeds, (&replay.display, places), warnings, |app| {
            ready.on_screen(app)
        })?,
    };
    Ok(if ended.has_failed { Status::Failed } else { Status::Done })
}
