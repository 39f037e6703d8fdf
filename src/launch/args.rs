//! Turning a game's command-line flags into a game that is ready to play.

use std::path::Path;

use anyhow::{Context as _, bail, ensure};
use clap::{ArgMatches, Args, Command};

use crate::play::{GameInfo, PlayerStore, SeedSource};
use crate::store::{Files, Saved, StoreResult};
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

/// A game's own flags, once they are parsed.
pub trait GameArgs: Send {
    /// Loads any saves, maps or rules that the flags name, and checks that the player may use them.
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>>;
}

/// A game that has everything it needs to start, in either front end.
pub trait PreparedGame {
    /// Opens the game's first screen. The caller has already made a tab for it.
    fn open_screen(self: Box<Self>, cx: &mut Context);

    /// Plays the game in text mode, until it ends or the input does.
    fn run_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult;

    /// Returns true if text mode may store scores and replays for this game.
    fn is_recorded_in_text(&self) -> bool {
        true
    }
}

/// Declares and parses one game's flags, for callers that do not know the flags' type.
#[derive(Clone, Copy)]
pub struct GameFlags {
    /// Declares the flags on a command.
    pub add_flags: fn(Command) -> Command,
    pub parse: fn(&ArgMatches) -> Result<Box<dyn GameArgs>, clap::Error>,
    /// Returns the defaults, so that `helo` with no arguments can skip parsing and start sooner.
    pub default: fn() -> Box<dyn GameArgs>,
}

impl GameFlags {
    pub fn of<A: GameArgs + Args + Default + 'static>() -> Self {
        Self {
            add_flags: A::augment_args,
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
        Ok(self.store.load(&self.store.locate_argument(argument)?)?)
    }

    /// Adds a warning if replaying the game's moves does not give the state that `file` holds.
    pub fn warn_unless_genuine<G: GameInfo>(&mut self, saved: &Saved<G>, file: &str) {
        if let Err(error) = saved.verify() {
            self.warnings.push(format!("{file} is not genuine: {error}"));
        }
    }

    /// Fails unless the player has premium. `what_needs` starts the message, as in "levels need".
    ///
    /// The command line does not ask for a password, so the profile must log in automatically.
    pub fn require_premium(&self, what_needs: &str) -> anyhow::Result<()> {
        ensure!(
            self.store.account()?.data.premium,
            "{what_needs} premium: buy it with coins in the arcade, and log in there with \
             \"Remember me\" or \"Link my ssh key\" turned on"
        );
        Ok(())
    }
}

/// Returns true if the value of `--rules` names the built-in rule set `name`. Letter case does not
/// matter, unless the value is also the name of a file that the player may open.
pub fn is_rule_set_named(files: Option<&Files>, value: &Path, name: &str) -> bool {
    let is_file = || files.is_some() && value.exists();
    value.as_os_str() == name || (value.as_os_str().eq_ignore_ascii_case(name) && !is_file())
}

/// Calls `read` to load the value of `--rules` as a file, and explains any failure.
///
/// The caller has already checked that the value is none of the built-in rule sets, whose `names`
/// are listed in the error. `files` is `None` for a remote player, who may only use those.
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
        result => result.context("cannot load rules"),
    }
}
