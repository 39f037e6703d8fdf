//! `helo replay`: watch a game again.

use clap::Args;

use super::display::DisplayArgs;
use super::launch::{self, FirstScreen};
use super::output::{Status, print_warnings};
use super::paths::PathArgs;
use crate::games;
use crate::host::{Client, Streams};
use crate::launch::LaunchContext;

// The arguments of `helo replay`.
#[derive(Args)]
pub struct ReplayArgs {
    /// The path of a replay or a save, or the name of a save
    file: String,
    /// If you take over the game, do not store its score, replay or automatic saves
    #[arg(long)]
    no_record: bool,
    #[command(flatten)]
    display: DisplayArgs,
}

pub fn run(args: &ReplayArgs, paths: &PathArgs) -> anyhow::Result<Status> {
    let mut store = paths.open_remembered_player_store()?;
    let game = games::stored_at(&store, &args.file);
    let mut context = launch::new_context(&store);
    let replay = (game.replay)(&args.file, &mut context)?;
    let LaunchContext { seeds, warnings, .. } = context;

    let client = Client::local();
    let result = if let Some(style) = args.display.text_style(&client) {
        store.set_recording(!args.no_record && replay.is_recorded_in_text());
        print_warnings(&warnings);
        let repl = launch::new_repl(Streams::local(), &store, &client, style);
        replay.run_text(repl, seeds)
    } else {
        store.set_recording(!args.no_record);
        let first_screen = FirstScreen::Game(game, replay);
        launch::run_full_screen(store, first_screen, &args.display, paths, warnings)?
    };
    Ok(if result.has_failed { Status::Failure } else { Status::Success })
}
