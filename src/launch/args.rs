//! From a game's flags to a game that is ready to play.

use std::path::Path;

use anyhow::{Context as _, bail, ensure};
use clap::{ArgMatches, Args, Command};

use crate::play::{GameInfo, PlayerStore, SeedSource};
use crate::store::{Files, Saved, StoreResult};
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

/// A game's own flags, once they are parsed.
pub trait GameArgs: Send {
    /// Reads whatever the flags name.
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>>;
}

/// A game that can begin in either front end.
pub trait PreparedGame {
    /// Opens its first screen, in a tab that has been made for it.
    fn on_screen(self: Box<Self>, cx: &mut Context);

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult;

    /// Returns false if text mode must leave no scores or replays behind.
    fn is_recorded_in_text(&self) -> bool {
        true
    }
}

/// Declares and parses one game's flags, whatever their type.
#[derive(Clone, Copy)]
pub struct GameFlags {
    pub add_to: fn(Command) -> Command,
    pub parse: fn(&ArgMatches) -> Result<Box<dyn GameArgs>, clap::Error>,
    /// The flags when none is given. This spares plain `helo` the time that parsing takes.
    pub default: fn() -> Box<dyn GameArgs>,
}

impl GameFlags {
    pub fn of<A: GameArgs + Args + Default + 'static>() -> Self {
        Self {
            add_to: A::augment_args,
            parse: |matches| Ok(Box::new(A::from_arg_matches(matches)?)),
            default: || Box::new(A::default()),
        }
    }
}

/// What a game may use while it is being prepared.
pub struct LaunchContext<'a> {
    pub store: &'a PlayerStore,
    pub seeds: SeedSource,
    /// These are shown to the player when the game starts.
    pub warnings: Vec<String>,
}

impl LaunchContext<'_> {
    /// Reads a replay or a save, given as a file or by the name of a save.
    pub fn load<G: GameInfo>(&self, argument: &str) -> anyhow::Result<Saved<G>> {
        Ok(self.store.load(&self.store.find(argument)?)?)
    }

    /// Adds a warning if the game from `file` is not what it claims to be.
    pub fn warn_unless_genuine<G: GameInfo>(&mut self, saved: &Saved<G>, file: &str) {
        if let Err(error) = saved.verify() {
            self.warnings.push(format!("{file} is not genuine: {error}"));
        }
    }

    /// Fails unless the player has premium. `what_needs` starts the message, as in "levels need".
    pub fn require_premium(&self, what_needs: &str) -> anyhow::Result<()> {
        ensure!(
            self.store.account()?.data.premium,
            "{what_needs} a profile with premium that is remembered, or linked to your ssh key"
        );
        Ok(())
    }
}

/// Reads the file that `--rules` names, once it has matched none of the built-in `names`.
/// `files` is `None` for a remote player, who may only use those names.
pub fn load_rules<R>(
    files: Option<&Files>,
    path: &Path,
    names: &[&str],
    read: impl FnOnce(&Files, &Path) -> StoreResult<R>,
) -> anyhow::Result<R> {
    let names = names.join(", ");
    let Some(files) = files else { bail!("the rules must be one of {names}") };
    match read(files, path) {
        Err(error) if error.is_not_found() => {
            bail!("cannot load rules {error}, and it is none of {names}")
        }
        rules => rules.context("cannot load rules"),
    }
}
