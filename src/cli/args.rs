//! Parses a command line that chooses a game, for this process or for a remote player.

use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::common::CommonArgs;
use super::paths::PathArgs;
use crate::games;
use crate::launch::{GameArgs, GameDef};
use crate::store::encoding::is_unprintable;

/// A game, and all the flags that it was given.
pub struct GameChoice {
    pub game: &'static GameDef,
    pub args: Box<dyn GameArgs>,
    pub common: CommonArgs,
    /// True if the command line named the game, or gave one of the game's own flags.
    pub is_explicit: bool,
}

impl GameChoice {
    /// What plain `helo` plays.
    pub fn default_game() -> Self {
        let game = games::default_game();
        Self {
            game,
            args: (game.flags.default)(),
            common: CommonArgs::default(),
            is_explicit: false,
        }
    }

    /// The game that `matches` asks for. It is `None` if their subcommand is not a game.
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
            is_explicit: matches.subcommand().is_some() || has_any_flag(matches, game.flags.add_to),
        }))
    }
}

/// Adds a game's own flags to `command`, and then those that every game has.
pub fn with_game_flags(command: Command, game: &GameDef) -> Command {
    CommonArgs::augment_args((game.flags.add_to)(command))
}

/// A subcommand for each game but the default one, whose flags come straight after `helo`.
pub fn game_subcommands() -> impl Iterator<Item = Command> {
    // Flags are added only to the subcommand that is used, so more games do not slow the start.
    let add_flags = |command: Command| match games::named(command.get_name()) {
        Some(game) => with_game_flags(command, game),
        None => command,
    };
    games::all()[1..]
        .iter()
        .map(move |game| Command::new(game.name()).about(game.description).defer(add_flags))
}

/// Returns true if the command line gave any of the flags that `add_flags` declares.
pub fn has_any_flag(matches: &ArgMatches, add_flags: fn(Command) -> Command) -> bool {
    add_flags(Command::new("flags"))
        .get_arguments()
        .any(|flag| matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine))
}

/// Parses `arguments`. Clap quotes a wrong argument as it came, so this replaces any message that
/// would show a control character or a URL with a password in it.
pub fn parse(mut command: Command, arguments: &[OsString]) -> Result<ArgMatches, clap::Error> {
    let error = match command.try_get_matches_from_mut(arguments) {
        Ok(matches) => return Ok(matches),
        Err(error) => error,
    };
    let message = error.to_string();
    let has_control_character =
        arguments.iter().any(|argument| argument.to_string_lossy().contains(is_unprintable));
    let quotes_url = arguments
        .iter()
        .filter_map(|argument| argument.to_str())
        .any(|argument| PathArgs::is_url(argument) && message.contains(argument));
    Err(if has_control_character && error.use_stderr() {
        command.error(error.kind(), "an argument holds a control character")
    } else if quotes_url {
        command.error(error.kind(), "a URL stands where none is expected")
    } else {
        error
    })
}
