//! The whole command line: every flag and subcommand, and what runs for each.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::args::{self, GameChoice};
use super::output::{self, Status};
use super::paths::{self, PathArgs};
use super::{arcade, launch, manual, profile, remote, replay, scores, serve, store, verify};
use crate::games;
use crate::host::system;
use crate::launch::{Tool, ToolContext};
use crate::text::Style;

const HELP_FOOTER: &str = "  helo arcade                   profiles, preferences and the game centre
  helo scores --week            this week's Top 5

Exit status: 0 if the game was played, 1 on a failure, 2 on wrong usage, 3 if --expect was not met.";

/// The definition of `helo`, from which come its parser, help, completions and man page.
fn command() -> Command {
    let game = games::default_game();
    let kiosk = Arg::new("kiosk")
        .long("kiosk")
        .action(ArgAction::SetTrue)
        .help_heading("Files")
        .help("Give a remote player the games and nothing else, under OpenSSH's ForceCommand");
    let helo = args::with_game_flags(Command::new("helo"), game).arg(kiosk);
    PathArgs::augment_args(helo)
        .version(env!("CARGO_PKG_VERSION"))
        .about(game.description)
        .after_help(format!("Examples:\n{}\n{HELP_FOOTER}", game.examples))
        .subcommand(with_flags::<arcade::Arcade>(
            "arcade",
            "Open the arcade: profiles, the game centre and preferences",
        ))
        .subcommands(args::game_subcommands())
        .subcommands([
            with_subcommands::<profile::Profile>(
                "profile",
                "List the profiles, or reset a password",
            ),
            with_flags::<scores::Scores>("scores", "Show the Top 5"),
            with_flags::<replay::Replay>("replay", "Watch a replay or a save"),
            with_flags::<verify::Verify>(
                "verify",
                "Check that the moves in a replay or a save give its result",
            ),
        ])
        .subcommands(
            tools()
                .map(|tool| Command::new(tool.name).about(tool.description).defer(tool.add_flags)),
        )
        .subcommands([
            with_flags::<serve::Serve>("serve", "Host the arcade over ssh"),
            with_subcommands::<store::Store>(
                "store",
                "Move an arcade between a folder and a database, or add levels to it",
            ),
            with_flags::<manual::Completions>("completions", "Print completions for a shell"),
            Command::new("man").about("Print the man page"),
        ])
}

fn with_flags<A: Args>(name: &'static str, description: &'static str) -> Command {
    Command::new(name).about(description).defer(A::augment_args)
}

fn with_subcommands<S: Subcommand>(name: &'static str, description: &'static str) -> Command {
    S::augment_subcommands(Command::new(name))
        .about(description)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn tools() -> impl Iterator<Item = &'static Tool> {
    games::all().iter().flat_map(|game| &game.tools)
}

/// Does what the process's arguments ask for, and returns the exit status. Wrong usage ends the
/// process at once, with status 2.
pub fn run() -> anyhow::Result<u8> {
    let arguments: Vec<_> = std::env::args_os().collect();
    if arguments.len() == 1 {
        return Ok(launch::run(&GameChoice::default_game(), &PathArgs::default())? as u8);
    }
    let matches = args::parse(command(), &arguments).unwrap_or_else(|error| error.exit());
    let is_kiosk = matches.get_flag("kiosk");
    let add_game_flags = |command| args::with_game_flags(command, games::default_game());
    if matches.subcommand().is_some() && (is_kiosk || args::has_any_flag(&matches, add_game_flags))
    {
        let message = "only --data-dir, --scores and --store may come before a subcommand";
        command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let paths = PathArgs::from_arg_matches(&matches)?;
    match GameChoice::from_matches(&matches)? {
        Some(choice) if is_kiosk => remote::kiosk(choice, &paths),
        Some(choice) => Ok(launch::run(&choice, &paths)? as u8),
        None => Ok(run_subcommand(&matches, &paths)? as u8),
    }
}

fn run_subcommand(matches: &ArgMatches, paths: &PathArgs) -> anyhow::Result<Status> {
    let (name, flags) = matches.subcommand().expect("with no subcommand, a game is chosen");
    match name {
        "arcade" => arcade::run(&FromArgMatches::from_arg_matches(flags)?, paths),
        "profile" => profile::run(&FromArgMatches::from_arg_matches(flags)?, paths),
        "scores" => scores::run(&FromArgMatches::from_arg_matches(flags)?, paths),
        "replay" => replay::run(&FromArgMatches::from_arg_matches(flags)?, paths),
        "verify" => verify::run(&FromArgMatches::from_arg_matches(flags)?, paths),
        "serve" => serve::run(&FromArgMatches::from_arg_matches(flags)?, paths),
        "store" => store::run(&FromArgMatches::from_arg_matches(flags)?, paths),
        "completions" => manual::completions(&FromArgMatches::from_arg_matches(flags)?, command()),
        "man" => manual::man(command()),
        _ => {
            let tool = tools().find(|tool| tool.name == name);
            run_tool(tool.expect("every other subcommand is a tool"), flags)
        }
    }
}

fn run_tool(tool: &Tool, flags: &ArgMatches) -> anyhow::Result<Status> {
    let mut context = ToolContext {
        console: output::console(Style::Plain),
        files: paths::files(),
        seeds: system::seeds(),
    };
    (tool.run)(flags, &mut context)?;
    std::io::Write::flush(&mut context.console)?;
    Ok(Status::Done)
}
