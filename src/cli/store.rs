//! `helo store`: copy all data from one store to another, or import levels into a store.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Subcommand;

use super::output::{Status, print_output, print_warnings};
use super::paths::{self, PathArgs};
use crate::games;
use crate::host::system;
use crate::launch::progress_bar;
use crate::play::{PlayerStore, count_of};
use crate::store::SaveName;

/// The subcommands of `helo store`.
#[derive(Subcommand)]
pub enum StoreCommand {
    /// Copy every profile, save, replay and score; it is safe to run again
    Copy {
        /// The data folder or mongodb:// URL to copy from
        from: String,
        /// The data folder or mongodb:// URL to copy to
        to: String,
    },
    /// Add or replace a game's levels and characters with those in a file
    Import {
        /// The file to import; it replaces any earlier import with the same file name
        file: PathBuf,
    },
}

pub fn run(command: &StoreCommand, paths: &PathArgs) -> anyhow::Result<Status> {
    match command {
        StoreCommand::Copy { from, to } => copy(from, to, paths)?,
        StoreCommand::Import { file } => import(&paths::expand_home(file), paths)?,
    }
    Ok(Status::Success)
}

/// Imports `file` into the first game that accepts imports.
fn import(file: &Path, paths: &PathArgs) -> anyhow::Result<()> {
    let store = paths.open_store()?;
    let text = paths::local_files().read_text(file)?;
    let name: SaveName = file.file_stem().unwrap_or_default().to_string_lossy().parse()?;

    let import_into_game =
        games::all().iter().find_map(|game| game.import).context("no game can import files")?;
    let warnings = import_into_game(&store, name.as_str(), &text, file)?;

    print_warnings(&warnings);
    print_output(|console| console.print_line(&format!("Imported {}.", name.as_str())))?;
    Ok(())
}

/// Copies the store at `from` into the one at `to`. An item that cannot be copied gets a warning,
/// and makes the command fail once the rest has been copied.
fn copy(from: &str, to: &str, paths: &PathArgs) -> anyhow::Result<()> {
    ensure!(
        paths::is_url(from) || paths::expand_home(from).is_dir(),
        "{from}: there is no such folder"
    );
    let source = paths.open_store_at(from)?;
    let target = paths.open_store_at(to)?;

    // The outbox is not copied, so its results have to be delivered to the source first.
    let player_store =
        PlayerStore::new(source.clone(), games::types(), system::login_name(), system::now);
    ensure!(
        player_store.flush_outbox(),
        "nothing was copied: some results in the outbox cannot be stored yet; try again later"
    );

    let game_folders: Vec<_> = games::all_modes().map(|game| game.game_type.folder).collect();
    let bar = progress_bar(0, "players");
    let copied = source.copy_to(&target, &game_folders, move |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    })?;
    ensure!(
        copied.source_has_data,
        "found no Helo data to copy; check the folder or database name"
    );

    print_warnings(&copied.failures);
    let summary = format!(
        "Copied {}, {} and {}.",
        count_of(copied.profiles as u64, "profile"),
        count_of(copied.games as u64, "game"),
        count_of(copied.scores as u64, "score"),
    );
    print_output(|console| console.print_line(&summary))?;
    ensure!(copied.failures.is_empty(), "some items could not be copied; see the warnings above");
    Ok(())
}
