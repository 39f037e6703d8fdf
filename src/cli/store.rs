//! `helo store`: move an arcade between a folder and a database, or add to it.

use std::path::{Path, PathBuf};

use anyhow::{Error, ensure};
use clap::Subcommand;

use super::args::{self, PathArgs};
use super::progress::Progress;
use super::{Status, report, warn};
use crate::host::system;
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
    /// Add or replace Destiny Roll's levels and characters with those in a file
    Import {
        /// It takes the place of an earlier file of the same name
        file: PathBuf,
    },
}

pub fn run(store: &Store, places: &PathArgs) -> anyhow::Result<Status> {
    match store {
        Store::Copy { from, to } => copy(from, to, places),
        Store::Import { file } => import(file, places),
    }
}

fn import(file: &Path, places: &PathArgs) -> anyhow::Result<Status> {
    let (store, text) = (places.store()?, args::files().read_text(file)?);
    let name: SaveName =
        file.file_stem().unwrap_or_default().to_string_lossy().parse().map_err(Error::msg)?;
    store.import(name.as_str(), &text, file)?;
    // A later file may have needed something that this one no longer has.
    warn(store.codex().1.iter().map(ToString::to_string));
    report(|console| console.say(&format!("Imported {}.", name.as_str())))
}

fn copy(from: &str, to: &str, places: &PathArgs) -> anyhow::Result<Status> {
    ensure!(PathArgs::is_url(from) || Path::new(from).is_dir(), "{from}: there is no such folder");
    let (source, target) = (places.store_at(from)?, places.store_at(to)?);
    let player_store = PlayerStore::new(source.clone(), system::login_name(), system::now);
    ensure!(player_store.flush_outbox(), "results wait in the outbox, and cannot be delivered yet");

    let progress = Progress::new("players");
    let copied =
        source.copy_to(&target, move |done, all| progress.show(done as u64, all as u64))?;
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
