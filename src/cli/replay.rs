//! `helo replay`: watch a game again, or export it as a recording.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;

use super::display::DisplayArgs;
use super::launch::{self, FirstScreen};
use super::output::{Status, print_warning, print_warnings};
use super::paths::{PathArgs, expand_home};
use crate::games;
use crate::host::export::{self, Format};
use crate::host::{Client, Streams};
use crate::launch::LaunchContext;
use crate::play::PlayerStore;
use crate::tui::{ColourDepth, TerminalCaps};

// The arguments of `helo replay`.
#[derive(Args)]
pub struct ReplayArgs {
    /// The path of a replay or a save, or the name of a save
    file: String,
    /// If you take over the game, do not store its score, replay or automatic saves
    #[arg(long)]
    no_record: bool,
    /// Write a recording instead of showing the replay: NAME.gif, or NAME.cast for asciinema
    #[arg(long, value_name = "FILE", value_parser = parse_export_path)]
    #[arg(conflicts_with_all = ["text", "json", "quiet"])]
    export: Option<(PathBuf, Format)>,
    #[command(flatten)]
    display: DisplayArgs,
}

fn parse_export_path(text: &str) -> Result<(PathBuf, Format), &'static str> {
    let path = expand_home(text);
    let format = Format::of(&path).ok_or("the name must end in .gif or .cast")?;
    Ok((path, format))
}

pub fn run(args: &ReplayArgs, paths: &PathArgs) -> anyhow::Result<Status> {
    let mut store = paths.open_remembered_player_store()?;
    if store.files()?.read_match(args.file.as_ref()).is_some() {
        anyhow::bail!("{} is a match; watch it under Replays in `helo race --lobby`", args.file);
    }
    let game = games::stored_at(&store, &args.file);
    let mut context = launch::new_context(&store);
    let replay = (game.replay)(&args.file, &mut context)?;
    let LaunchContext { seeds, warnings, .. } = context;

    if let Some((path, format)) = &args.export {
        store.set_recording(false);
        print_warnings(&warnings);
        export_replay(&store, FirstScreen::Game(game, replay), path, *format, paths)?;
        return Ok(Status::Success);
    }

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

/// Records a replay in the player's own theme and character, whatever their terminal can show.
fn export_replay(
    store: &PlayerStore,
    replay: FirstScreen,
    path: &Path,
    format: Format,
    paths: &PathArgs,
) -> anyhow::Result<()> {
    let terminal =
        TerminalCaps { colours: ColourDepth::True, has_unicode: true, may_have_images: false };
    // Naming any protocol makes the app draw at full resolution.
    let graphics = if format == Format::Gif { "kitty" } else { "blocks" };
    let overrides = [("graphics", graphics), ("tiles", "pixel"), ("animation", "normal")];
    let overrides = overrides.map(|(key, value)| (key.to_owned(), value.to_owned()));
    let preferences =
        paths.load_preferences(&mut Vec::new()).for_player(terminal, overrides.into());

    print_warnings(&store.take_notices());
    let mut app = launch::new_app(store, replay, preferences, None, Vec::new());
    let export = export::export(&mut app, store, format)?;
    fs::write(path, export.file).with_context(|| format!("cannot write {}", path.display()))?;
    if export.is_cut_short {
        print_warning(&format!("only the first {} minutes were exported", format.max_minutes()));
    }
    Ok(())
}
