//! Parses the part of a command line that chooses a game, for this process or for a remote player.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::common::CommonArgs;
use super::paths::is_url;
use crate::games;
use crate::launch::{GameArgs, GameDef};
use crate::store::encoding::is_unprintable;

/// A game, and all the flags that it was given.
pub struct GameChoice {
    pub game: &'static GameDef,
    /// The flags that only this game has.
    pub args: Box<dyn GameArgs>,
    pub common: CommonArgs,
    /// True if the command line named the game, or gave one of the game's own flags.
    pub is_explicit: bool,
}

impl GameChoice {
    /// Returns the choice that `helo` makes when it has no arguments.
    pub fn default_game() -> Self {
        let game = games::default_game();
        Self {
            game,
            args: (game.flags.default)(),
            common: CommonArgs::default(),
            is_explicit: false,
        }
    }

    /// Returns the game that a command line asks for, or `None` if its subcommand is not a game.
    pub fn from_matches(matches: &ArgMatches) -> Result<Option<Self>, clap::Error> {
        let (game, flags) = match matches.subcommand() {
            None => (games::default_game(), matches),
            Some((name, flags)) => match games::named(name) {
                Some(game) => (game, flags),
                None => return Ok(None),
            },
        };
        Ok(Some(Self {
            game,
            args: (game.flags.parse)(flags)?,
            common: CommonArgs::from_arg_matches(flags)?,
            is_explicit: matches.subcommand().is_some()
                || has_any_flag(matches, game.flags.add_flags),
        }))
    }
}

/// Adds the flags of the default game to `command`. They come straight after `helo`.
pub fn add_default_game_flags(command: Command) -> Command {
    add_game_flags(command, games::default_game())
}

/// Adds a game's own flags to `command`, and then those that every game has.
fn add_game_flags(command: Command, game: &GameDef) -> Command {
    CommonArgs::augment_args((game.flags.add_flags)(command))
}

/// Returns a subcommand for each game except the default one, which is first in the list.
pub fn game_subcommands() -> impl Iterator<Item = Command> {
    games::all().iter().skip(1).map(|game| {
        // Flags are added only to the subcommand that is used, so more games do not slow start-up.
        Command::new(game.name()).about(game.description).defer(add_subcommand_flags)
    })
}

/// Adds the flags of the game that `subcommand` is named after.
fn add_subcommand_flags(subcommand: Command) -> Command {
    match games::named(subcommand.get_name()) {
        Some(game) => add_game_flags(subcommand, game),
        None => subcommand,
    }
}

/// Returns true if the command line gave any of the flags that `add_flags` declares.
pub fn has_any_flag(matches: &ArgMatches, add_flags: fn(Command) -> Command) -> bool {
    add_flags(Command::new("flags"))
        .get_arguments()
        .any(|flag| matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine))
}

/// Parses `arguments`, the first of which is the program's name.
///
/// Clap's errors quote a wrong argument exactly as it was given. This replaces any error that could
/// print a control character, or a URL, which may contain a password.
pub fn parse(mut command: Command, arguments: &[OsString]) -> Result<ArgMatches, clap::Error> {
    let error = match command.try_get_matches_from_mut(arguments) {
        Ok(matches) => return Ok(matches),
        Err(error) => error,
    };

    // Clap returns the help and the version as errors too, but prints those on standard output.
    let is_usage_error = error.use_stderr();
    let has_control_character =
        arguments.iter().any(|argument| argument.to_string_lossy().contains(is_unprintable));
    if is_usage_error && has_control_character {
        return Err(command.error(error.kind(), "an argument contains a control character"));
    }

    let message = error.to_string();
    let quotes_url = arguments
        .iter()
        .filter_map(|argument| argument.to_str())
        .any(|argument| is_url(argument) && message.contains(argument));
    if quotes_url {
        return Err(command.error(error.kind(), "a URL was given where none is expected"));
    }
    Err(error)
}

/// Parses the value of `--game`.
pub fn parse_game(name: &str) -> Result<&'static GameDef, String> {
    games::named(&name.trim().to_lowercase()).ok_or_else(|| {
        let names: Vec<_> = games::all().iter().map(GameDef::name).collect();
        format!("the game must be one of {}", names.join(", "))
    })
}
