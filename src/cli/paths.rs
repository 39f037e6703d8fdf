//! The flags that say where data is stored, and opening what they name.

use std::path::PathBuf;

use anyhow::bail;
use clap::Args;

use crate::games;
use crate::host::system;
use crate::play::PlayerStore;
use crate::store::{Files, Store};
use crate::tui::PreferenceSources;
use crate::tui::screen::GameCard;

#[derive(Args, Default)]
#[command(next_help_heading = "Files")]
pub struct PathArgs {
    /// The folder for scores, saves and replays [env: HELO_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A score table elsewhere, such as one that a server's users share [env: HELO_SCORES]
    #[arg(long, global = true, value_name = "FILE")]
    scores: Option<PathBuf>,
    /// Keep everything in a database, at a mongodb:// URL [env: HELO_STORE]
    #[arg(long, global = true, value_name = "URL")]
    store: Option<String>,
}

impl PathArgs {
    /// The folder of `config.toml` and `themes/`. A data folder that was given holds them too.
    fn config_folder(&self) -> Option<PathBuf> {
        self.data_dir
            .clone()
            .or_else(|| system::path_in("HELO_DATA_DIR"))
            .or_else(system::config_folder)
    }

    pub fn data_folder(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(system::data_folder)
    }

    fn scores(&self) -> Option<PathBuf> {
        self.scores.clone().or_else(|| system::path_in("HELO_SCORES"))
    }

    pub fn is_url(place: &str) -> bool {
        place.contains("://")
    }

    pub fn store(&self) -> anyhow::Result<Store> {
        match self.store.clone().or_else(|| system::variable("HELO_STORE")) {
            Some(place) => self.store_at(&place),
            None => Ok(Store::new(self.data_folder(), self.scores())),
        }
    }

    /// The store at a URL, or else in a folder.
    pub fn store_at(&self, place: &str) -> anyhow::Result<Store> {
        if Self::is_url(place) {
            Ok(Store::connect(place, self.data_folder())?)
        } else if place.contains('@') && place.contains(':') {
            bail!("a database's URL starts with mongodb://")
        } else {
            Ok(Store::new(Some(place.into()), self.scores()))
        }
    }

    /// A clerk for the profile that is remembered, or else for a guest.
    pub fn remembered_player_store(&self) -> anyhow::Result<PlayerStore> {
        self.player_store().inspect(PlayerStore::recall)
    }

    /// A clerk for a guest.
    pub fn player_store(&self) -> anyhow::Result<PlayerStore> {
        Ok(PlayerStore::new(self.store()?, games::types(), system::login_name(), system::now)
            .with_files(files()))
    }

    /// The machine's preferences and themes, with a warning for each thing that is wrong in them.
    pub fn preference_sources(&self, warnings: &mut Vec<String>) -> PreferenceSources {
        let from_games = GameCard::preferences(&games::cards());
        let Some(folder) = self.config_folder() else {
            return PreferenceSources::new(Default::default(), from_games);
        };
        let config = files().read_settings(&folder.join("config.toml"));
        warnings.extend(
            config.as_ref().err().filter(|why| !why.is_not_found()).map(ToString::to_string),
        );
        let mut preference_sources = PreferenceSources::new(config.unwrap_or_default(), from_games);
        for (name, theme) in files().read_all_settings(&folder.join("themes")) {
            warnings.extend(theme.map_or_else(
                |why| vec![why.to_string()],
                |it| preference_sources.add_theme(&name, &it),
            ));
        }
        warnings.extend(preference_sources.complaints());
        preference_sources
    }
}

pub fn files() -> Files {
    Files::new(system::home())
}
