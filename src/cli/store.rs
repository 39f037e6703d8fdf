//! `helo store`: move an arcade between a folder and a database.

use std::path::Path;

use anyhow::ensure;
use clap::Subcommand;

use super::args::Places;
use super::progress::Progress;
use super::{Status, report, warn};
use crate::host::system;
use crate::play::Clerk;

#[derive(Subcommand)]
pub enum Store {
    /// Copy every profile, save, replay and score; it is safe to run again
    Copy {
        /// A data folder, or a mongodb:// URL
        from: String,
        /// A data folder, or a mongodb:// URL
        to: String,
    },
}

pub fn run(Store::Copy { from, to }: &Store, places: &Places) -> anyhow::Result<Status> {
    ensure!(Places::is_url(from) || Path::new(from).is_dir(), "{from}: there is no such folder");
    let (source, target) = (places.store_at(from)?, places.store_at(to)?);
    let clerk = Clerk::new(source.clone(), system::login_name(), system::now);
    ensure!(clerk.catch_up(), "results wait in the outbox, and cannot be delivered yet");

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
