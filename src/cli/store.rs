//! `helo store`: move an arcade between a folder and a database, or add to it.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Subcommand;

use super::output::{Status, report, warn};
use super::paths::{self, PathArgs};
use crate::games;
use crate::host::system;
use crate::launch::progress_bar;
use crate::play::PlayerStore;
use crate::store::SaveName;

#[derive(Subcommand)]
pub enum Store {
    /// Copy every profile, save, replay and score; it is safe to run again
    Copy {
        /// A data folder, or a mongodb:// URL
        from: String,
        /// A data folder, or a mongodb:// URL
        to: String,
    },
    /// Add or replace a game's levels and characters with those in a file
    Import {
        /// It takes the place of an earlier file of the same name
        file: PathBuf,
    },
}

pub fn run(store: &Store, paths: &PathArgs) -> anyhow::Result<Status> {
    match store {
        Store::Copy { from, to } => copy(from, to, paths),
        Store::Import { file } => import(file, paths),
    }
}

fn import(file: &Path, paths: &PathArgs) -> anyhow::Result<Status> {
    let (store, text) = (paths.store()?, paths::files().read_text(file)?);
    let name: SaveName = file.file_stem().unwrap_or_default().to_string_lossy().parse()?;
    let import =
        games::all().iter().find_map(|game| game.import).context("no game can import files")?;
    warn(import(&store, name.as_str(), &text, file)?.iter().map(ToString::to_string));
    report(|console| console.say(&format!("Imported {}.", name.as_str())))
}

fn copy(from: &str, to: &str, paths: &PathArgs) -> anyhow::Result<Status> {
    ensure!(PathArgs::is_url(from) || Path::new(from).is_dir(), "{from}: there is no such folder");
    let (source, target) = (paths.store_at(from)?, paths.store_at(to)?);
    let player_store =
        PlayerStore::new(source.clone(), games::types(), system::login_name(), system::now);
    ensure!(player_store.flush_outbox(), "results wait in the outbox, and cannot be delivered yet");

    let folders: Vec<_> = games::all().iter().map(|game| game.game_type.folder).collect();
    let bar = progress_bar(0, "players");
    let copied = source.copy_to(&target, &folders, move |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })?;
    ensure!(copied.has_found, "there is no arcade to copy from; is its name right?");
    warn(copied.failures.iter().map(ToString::to_string));
    report(|console| {
        console.say(&format!(
            "Copied {} profiles, {} games and {} scores.",
            copied.profiles, copied.games, copied.scores
        ))
    })?;
    ensure!(copied.failures.is_empty(), "what the warnings name was not copied");
    Ok(Status::Done)
}
