//! The flags that say where data is stored, and the code that opens those places.

use std::path::{Path, PathBuf};

use anyhow::bail;
use clap::Args;

use crate::games;
use crate::host::system;
use crate::play::PlayerStore;
use crate::store::{Files, Store};
use crate::tui::PreferenceSources;
use crate::tui::screen::GameCard;

// The flags that say where data is stored. Every subcommand accepts them.
#[derive(Args, Default)]
#[command(next_help_heading = "Files")]
pub struct PathArgs {
    /// The folder for scores, saves and replays [env: HELO_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Use this score file, such as one that several users share [env: HELO_SCORES]
    #[arg(long, global = true, value_name = "FILE")]
    scores: Option<PathBuf>,
    /// Store all data in the database at this mongodb:// URL [env: HELO_STORE]
    #[arg(long, global = true, value_name = "URL")]
    store: Option<String>,
}

impl PathArgs {
    /// Returns the folder for scores, saves and replays, if there is one.
    pub fn data_folder(&self) -> Option<PathBuf> {
        self.chosen_data_folder().or_else(system::data_folder)
    }

    fn chosen_data_folder(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(|| system::env_path("HELO_DATA_DIR")).map(expand_home)
    }

    /// Returns the folder that holds `config.toml` and `themes/`. If the player has chosen a data
    /// folder, those are in it too.
    fn config_folder(&self) -> Option<PathBuf> {
        self.chosen_data_folder().or_else(system::config_folder)
    }

    /// Returns the score file to use in place of the one in the data folder, if any.
    fn scores_file(&self) -> Option<PathBuf> {
        self.scores.clone().or_else(|| system::env_path("HELO_SCORES")).map(expand_home)
    }

    /// Opens the store that the flags or the environment name. The default is the data folder.
    pub fn open_store(&self) -> anyhow::Result<Store> {
        match self.store.clone().or_else(|| system::env_var("HELO_STORE")) {
            Some(location) => self.open_store_at(&location),
            None => Ok(Store::new(self.data_folder(), self.scores_file())),
        }
    }

    /// Opens the store at `location`, which is a database's URL or the path of a folder.
    pub fn open_store_at(&self, location: &str) -> anyhow::Result<Store> {
        if is_url(location) {
            return Ok(Store::connect(location, self.data_folder())?);
        }
        // This looks like `user:password@host`. Taking it for a folder would expose the password.
        if location.contains('@') && location.contains(':') {
            bail!("a database's URL must start with mongodb:// or mongodb+srv://");
        }
        Ok(Store::new(Some(expand_home(location)), self.scores_file()))
    }

    /// Opens the store for a local player, who starts as a guest.
    pub fn open_guest_store(&self) -> anyhow::Result<PlayerStore> {
        let store = self.open_store()?;
        let player_store =
            PlayerStore::new(store, games::types(), system::login_name(), system::now);
        Ok(player_store.with_files(local_files()))
    }

    /// Opens the store for a local player, and logs in the remembered profile if there is one.
    pub fn open_remembered_player_store(&self) -> anyhow::Result<PlayerStore> {
        let store = self.open_guest_store()?;
        store.try_auto_login();
        Ok(store)
    }

    /// Reads this machine's `config.toml` and themes. Each problem in a theme, and each file that
    /// cannot be read, is added to `warnings`.
    pub fn load_preferences(&self, warnings: &mut Vec<String>) -> PreferenceSources {
        let game_preferences = GameCard::preferences(&games::cards());
        let Some(folder) = self.config_folder() else {
            return PreferenceSources::new(Default::default(), game_preferences);
        };
        let files = local_files();

        let config = files.read_settings(&folder.join("config.toml"));
        if let Err(error) = &config
            && !error.is_not_found()
        {
            warnings.push(error.to_string());
        }
        let mut sources = PreferenceSources::new(config.unwrap_or_default(), game_preferences);

        for (name, theme) in files.read_all_settings(&folder.join("themes")) {
            match theme {
                Ok(settings) => warnings.extend(sources.add_theme(&name, &settings)),
                Err(error) => warnings.push(error.to_string()),
            }
        }
        sources
    }
}

pub fn is_url(text: &str) -> bool {
    text.contains("://")
}

/// Replaces a leading `~` with the home folder. A shell does not do that in `--data-dir=~/games`,
/// inside quotes, or in a service's environment.
pub fn expand_home(path: impl AsRef<Path>) -> PathBuf {
    local_files().expand(path)
}

/// Returns access to this machine's files by path, where `~` means the user's home folder.
pub fn local_files() -> Files {
    Files::new(system::home_folder())
}
