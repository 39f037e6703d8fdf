//! The command line: its arguments, and one file for each thing that it can be asked to do.

pub mod arcade;
pub mod args;
pub mod display;
pub mod launch;
pub mod manual;
pub mod profile;
pub mod progress;
pub mod remote;
pub mod replay;
pub mod scores;
#[cfg_attr(not(feature = "serve"), path = "no_serve.rs")]
pub mod serve;
pub mod store;
pub mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command};

use crate::games::maze::cli::{simulate, solve};
use crate::host::{self, Client};
use crate::text::{self, Console, Style};

/// How the program ends. Wrong usage ends earlier, with status 2.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Failed = 1,
    /// The result was not the one that `--expect` named.
    Unexpected = 3,
}

pub fn run() -> ExitCode {
    let cli = Cli::from_command_line();
    host::survive_file_size_limit();
    let places = &cli.places;
    let done = match cli.command {
        None if cli.kiosk => match remote::kiosk(cli.play, places) {
            Ok(status) => return ExitCode::from(status),
            Err(error) => Err(error),
        },
        None => launch::run(&cli.play, places),
        Some(Command::Game(game)) => launch::run(&*game.launch(), places),
        Some(Command::Serve(args)) => serve::run(&args, places),
        Some(Command::Store(args)) => store::run(&args, places),
        Some(Command::Arcade(args)) => arcade::run(&args, places),
        Some(Command::Profile(args)) => profile::run(&args, places),
        Some(Command::Scores(args)) => scores::run(&args, places),
        Some(Command::Replay(args)) => replay::run(&args, places),
        Some(Command::Verify(args)) => verify::run(&args, places),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Simulate(args)) => simulate::run(&args),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man(),
    };
    let status = match done {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(text::is_closed) => Status::Done,
        Err(error) => {
            console(Style::Plain).complain(&format!("{error:#}"));
            Status::Failed
        }
    };
    ExitCode::from(status as u8)
}

/// The process's own output streams.
fn console(style: Style) -> Console {
    console_on(Box::new(io::stdout()), Box::new(io::stderr()), &Client::local(), style)
}

pub fn console_on(
    out: Box<dyn Write>,
    err: Box<dyn Write>,
    client: &Client,
    style: Style,
) -> Console {
    Console::new(out, err, style).ascii_only(client.is_shown && !client.speaks_utf8())
}

/// Prints what a subcommand has to say, and makes sure that it was written.
pub fn report(print: impl FnOnce(&mut Console) -> io::Result<()>) -> anyhow::Result<Status> {
    let mut console = console(Style::Plain);
    print(&mut console)?;
    console.flush()?;
    Ok(Status::Done)
}

pub fn warn(notices: impl IntoIterator<Item = String>) {
    notices.into_iter().for_each(|notice| console(Style::Plain).warn(&notice));
}
