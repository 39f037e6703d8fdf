//! Defines the whole command line, and dispatches to the code for each subcommand.

use std::io::Write;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::args::{self, GameChoice};
use super::output::{self, Status};
use super::paths::{self, PathArgs};
use super::{
    arcade, arena, gym, launch, manual, profile, race, remote, replay, scores, serve, store, verify,
};
use crate::games;
use crate::host::system;
use crate::launch::{Tool, ToolContext};

/// The end of `helo --help`. It follows the default game's own examples.
const HELP_FOOTER: &str =
    "  helo arcade                   profiles, preferences and the game centre
  helo scores --week            this week's Top 5

Exit status: 0 if the game was played, 1 on a failure, 2 on wrong usage, 3 if --expect or
--min-win-rate was not met.";

/// Returns the definition of `helo`. Its parser, help, completions and man page all come from this.
fn helo_command() -> Command {
    let game = games::default_game();
    let kiosk = Arg::new("kiosk")
        .long("kiosk")
        .action(ArgAction::SetTrue)
        .help_heading("Files")
        .help("Restrict the player to the games, for use with OpenSSH's ForceCommand");
    let helo = args::add_default_game_flags(Command::new("helo")).arg(kiosk);

    PathArgs::augment_args(helo)
        .version(env!("CARGO_PKG_VERSION"))
        .about(game.description)
        .after_help(format!("Examples:\n{}\n{HELP_FOOTER}", game.examples))
        .subcommands(subcommands())
}

/// Returns every subcommand, in the order in which the help lists them.
fn subcommands() -> Vec<Command> {
    let mut commands = vec![with_flags::<arcade::ArcadeArgs>(
        "arcade",
        "Open the arcade: profiles, the game centre and preferences",
    )];
    commands.extend(args::game_subcommands());
    commands.extend([
        with_flags::<race::RaceArgs>(race::NAME, race::DESCRIPTION),
        with_subcommands::<profile::ProfileCommand>(
            "profile",
            "List the profiles, or reset a password",
        ),
        with_flags::<scores::ScoresArgs>("scores", "Show the Top 5"),
        with_flags::<replay::ReplayArgs>("replay", "Watch a replay or a save"),
        with_flags::<verify::VerifyArgs>(
            "verify",
            "Check that the moves in a replay or a save give its result",
        ),
    ]);
    for tool in all_tools() {
        commands.push(Command::new(tool.name).about(tool.description).defer(tool.add_flags));
    }
    commands.extend([
        with_flags::<arena::ArenaArgs>("arena", "Have bots play the same games, and compare them"),
        with_flags::<gym::GymArgs>(
            "gym",
            "Step many games at once in binary, for a learning program",
        ),
        with_flags::<serve::ServeArgs>("serve", serve::DESCRIPTION),
        with_subcommands::<store::StoreCommand>(
            "store",
            "Copy data between folders and databases, or import levels",
        ),
        with_flags::<manual::CompletionsArgs>("completions", "Print completions for a shell"),
        Command::new("man").about("Print the man page"),
    ]);
    commands
}

/// Makes a subcommand that has the flags of `A`. They are added only if the subcommand is used.
fn with_flags<A: Args>(name: &'static str, description: &'static str) -> Command {
    Command::new(name).about(description).defer(A::augment_args)
}

/// Makes a subcommand that must be followed by one of the subcommands of `S`.
fn with_subcommands<S: Subcommand>(name: &'static str, description: &'static str) -> Command {
    S::augment_subcommands(Command::new(name))
        .about(description)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

/// Returns the subcommands that games add for themselves, such as `helo solve`.
fn all_tools() -> impl Iterator<Item = &'static Tool> {
    games::all().iter().flat_map(|game| &game.tools)
}

/// Does what the process's arguments ask for, and returns the exit status. Wrong usage ends the
/// process at once, with status 2.
pub fn run() -> anyhow::Result<u8> {
    let arguments: Vec<_> = std::env::args_os().collect();
    // Plain `helo` starts sooner if the parser is never built.
    if arguments.len() == 1 {
        let status = launch::run_game(&GameChoice::default_game(), &PathArgs::default())?;
        return Ok(status as u8);
    }

    let matches = args::parse(helo_command(), &arguments).unwrap_or_else(|error| error.exit());
    let is_kiosk = matches.get_flag("kiosk");
    if matches.subcommand().is_some()
        && (is_kiosk || args::has_any_flag(&matches, args::add_default_game_flags))
    {
        let message = "only --data-dir, --scores and --store may come before a subcommand";
        helo_command().error(ErrorKind::ArgumentConflict, message).exit();
    }

    let paths = PathArgs::from_arg_matches(&matches)?;
    match GameChoice::from_matches(&matches)? {
        Some(choice) if is_kiosk => remote::run_kiosk(choice, &paths),
        Some(choice) => Ok(launch::run_game(&choice, &paths)? as u8),
        None => Ok(run_subcommand(&matches, &paths)? as u8),
    }
}

/// Runs a subcommand that is not a game.
fn run_subcommand(matches: &ArgMatches, paths: &PathArgs) -> anyhow::Result<Status> {
    let (name, flags) = matches.subcommand().expect("with no subcommand, a game is chosen");
    match name {
        "arcade" => arcade::run(&parse_flags(flags)?, paths),
        "arena" => arena::run(&parse_flags(flags)?),
        "gym" => gym::run(&parse_flags(flags)?),
        "profile" => profile::run(&parse_flags(flags)?, paths),
        race::NAME => race::run(&parse_flags(flags)?, paths),
        "scores" => scores::run(&parse_flags(flags)?, paths),
        "replay" => replay::run(&parse_flags(flags)?, paths),
        "verify" => verify::run(&parse_flags(flags)?, paths),
        "serve" => serve::run(&parse_flags(flags)?, paths),
        "store" => store::run(&parse_flags(flags)?, paths),
        "completions" => manual::print_completions(&parse_flags(flags)?, helo_command()),
        "man" => manual::print_man_page(helo_command()),
        _ => {
            let tool = all_tools().find(|tool| tool.name == name);
            run_tool(tool.expect("every other subcommand is a tool"), flags, paths)
        }
    }
}

/// Converts a subcommand's flags to the type that its `run` function takes.
fn parse_flags<A: FromArgMatches>(flags: &ArgMatches) -> Result<A, clap::Error> {
    A::from_arg_matches(flags)
}

fn run_tool(tool: &Tool, flags: &ArgMatches, paths: &PathArgs) -> anyhow::Result<Status> {
    let mut context = ToolContext {
        console: output::local_console(),
        files: paths::local_files(),
        seeds: system::seed_source(),
        open_store: &|| paths.open_remembered_player_store(),
    };
    (tool.run)(flags, &mut context)?;
    context.console.flush()?;
    Ok(Status::Success)
}
