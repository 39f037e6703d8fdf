//! Decides what to run for a remote player, under `helo serve` or `helo --kiosk`.
//!
//! A remote player is restricted in two ways. Their command line is parsed as a game or a race and
//! its flags, with no other subcommands. And their [`PlayerStore`] cannot open files by path.

use std::ffi::OsString;
use std::io::Write;
use std::sync::Arc;

use clap::error::ErrorKind;
use clap::{Args, Command, FromArgMatches};

use super::args::{self, GameChoice};
use super::launch::{self, FirstScreen};
use super::output::{Status, console_for};
use super::paths::PathArgs;
use super::race::{self, RaceArgs};
use crate::games;
use crate::host::{self, Client, Program, RemoteRequest, Streams, system};
use crate::play::{PlayerStore, RemotePlayer, SharedLimits};
use crate::store::Store;
use crate::text::OutputStyle;
use crate::tui::PreferenceSources;

const EXAMPLES: &str = "\
Examples:
  ssh HOST                                   open the arcade
  ssh -t HOST -- --daily                     play today's map
  ssh -t HOST -- race                        race whoever else is here
  ssh -t HOST -- race CODE                   race friends in a private room
  ssh HOST -- --text --seed 1 < moves.txt    play a scripted game";

/// What a remote player's command line asks for.
pub enum RemoteChoice {
    Game(GameChoice),
    Race(RaceArgs),
}

/// Returns the definition of a remote player's command line, which has only games and races.
fn remote_command() -> Command {
    args::add_default_game_flags(Command::new("helo"))
        .subcommands(args::game_subcommands())
        .subcommand(Command::new(race::NAME).about(race::DESCRIPTION).defer(RaceArgs::augment_args))
        .args_conflicts_with_subcommands(true)
        .version(env!("CARGO_PKG_VERSION"))
        .about("This is the Helo arcade. It has games, and no other commands")
        .after_help(EXAMPLES)
}

/// Parses the command that a remote player gave to ssh. A first word of `helo` is optional.
pub fn parse_command_line(command_line: &str) -> Result<RemoteChoice, clap::Error> {
    let Some(mut words) = shlex::split(command_line) else {
        return Err(
            remote_command().error(ErrorKind::InvalidValue, "a quotation mark is not closed")
        );
    };
    if words.first().is_none_or(|word| word != "helo") {
        words.insert(0, "helo".into());
    }

    let arguments: Vec<_> = words.into_iter().map(OsString::from).collect();
    let matches = args::parse(remote_command(), &arguments)?;
    if let Some(flags) = matches.subcommand_matches(race::NAME) {
        return Ok(RemoteChoice::Race(RaceArgs::from_arg_matches(flags)?));
    }
    GameChoice::from_matches(&matches)?
        .map(RemoteChoice::Game)
        .ok_or_else(|| remote_command().error(ErrorKind::InvalidSubcommand, "that is not a game"))
}

/// Makes a store and a program for each remote player, from the parts that all of them share.
pub struct RemoteLauncher {
    pub store: Store,
    pub shared_limits: Arc<SharedLimits>,
    /// This machine's preferences and themes.
    pub preference_sources: PreferenceSources,
}

impl RemoteLauncher {
    /// Makes the restricted store for one remote player.
    pub fn player_store(&self, remote: RemotePlayer) -> PlayerStore {
        PlayerStore::for_remote_player(
            &self.store,
            games::types(),
            self.shared_limits.clone(),
            remote,
            system::now,
        )
    }

    /// Returns a remote player's store, and the program to run for their parsed command line. If
    /// the game cannot be started, the program prints the reason.
    pub fn prepare(
        &self,
        request: RemoteRequest,
        choice: Result<RemoteChoice, clap::Error>,
    ) -> (PlayerStore, Program) {
        let mut store = self.player_store(request.remote.clone());
        // The ssh user name becomes the guest's name. This fails if a profile has that name, and
        // the player then keeps the default guest name.
        if let Ok(name) = request.user.parse() {
            _ = store.set_guest_name(name);
        }

        let client = request.client.clone();
        let program = match choice {
            Ok(RemoteChoice::Game(choice)) => self.game_program(choice, &mut store, request),
            Ok(RemoteChoice::Race(args)) => self.race_program(&args, &store, request),
            Err(usage) => Ok(usage_program(usage)),
        };
        (store, program.unwrap_or_else(|error| error_program(error, client)))
    }

    /// Makes the program that opens the lobby, or prints the ratings.
    fn race_program(
        &self,
        args: &RaceArgs,
        store: &PlayerStore,
        request: RemoteRequest,
    ) -> anyhow::Result<Program> {
        let RemoteRequest { client, hub_handle, .. } = request;
        if args.ratings {
            let lines = race::rating_table(store)?;
            return Ok(Program::Text(Box::new(move |_store, streams| {
                let mut console =
                    console_for(streams.out, streams.err, &client, OutputStyle::Plain);
                let printed = console.print_lines(&lines).and_then(|()| console.flush());
                if printed.is_ok() { Status::Success as u8 } else { Status::Failure as u8 }
            })));
        }

        let first_screen = args.first_screen(&client)?;
        store.try_auto_login();
        let preferences = args.display.apply_to(self.preference_sources.clone(), &client);
        let app = launch::new_app(store, first_screen, preferences, hub_handle, Vec::new());
        Ok(Program::Screen(Box::new(app)))
    }

    /// Makes the program that plays the chosen game, in text mode or on the full screen.
    fn game_program(
        &self,
        choice: GameChoice,
        store: &mut PlayerStore,
        request: RemoteRequest,
    ) -> anyhow::Result<Program> {
        let RemoteRequest { client, hub_handle, .. } = request;
        choice.common.configure_store(store)?;

        if let Some(style) = choice.common.display.text_style(&client) {
            // A script can ask for a terminal too, so having one does not prove that a person
            // plays.
            if style != OutputStyle::Plain {
                store.flag_games_as_scripted();
            }
            return Ok(Program::Text(Box::new(move |store, streams| {
                launch::run_text_mode(&choice, store, &client, streams, style) as u8
            })));
        }

        let mut context = launch::new_context(store);
        let first_screen = if choice.is_explicit {
            FirstScreen::Game(choice.game, choice.args.prepare(&mut context)?)
        } else {
            FirstScreen::Arcade
        };
        let preferences = choice.common.display.apply_to(self.preference_sources.clone(), &client);
        let app = launch::new_app(store, first_screen, preferences, hub_handle, context.warnings);
        Ok(Program::Screen(Box::new(app)))
    }
}

/// Returns a program that prints `error` and fails.
fn error_program(error: anyhow::Error, client: Client) -> Program {
    Program::Text(Box::new(move |_store, streams| {
        let mut console = console_for(streams.out, streams.err, &client, OutputStyle::Plain);
        console.print_error(&format!("{error:#}"));
        Status::Failure as u8
    }))
}

/// Returns a program that prints a message from clap: a usage error, the help or the version.
fn usage_program(usage: clap::Error) -> Program {
    Program::Text(Box::new(move |_store, streams| {
        let mut stream = if usage.use_stderr() { streams.err } else { streams.out };
        _ = stream.write_all(usage.render().to_string().as_bytes());
        usage.exit_code() as u8
    }))
}

/// Runs `helo --kiosk` for the one player whom OpenSSH has let in, and returns the exit status.
///
/// If the player gave ssh a command, it is parsed as Helo's flags. Otherwise they get
/// `default_choice`, which comes from the flags that were given with `--kiosk`.
pub fn run_kiosk(default_choice: GameChoice, paths: &PathArgs) -> anyhow::Result<u8> {
    // Warnings about this machine's configuration are not for a remote player to see.
    let mut ignored_warnings = Vec::new();
    let launcher = RemoteLauncher {
        store: paths.open_store()?,
        shared_limits: Arc::default(),
        preference_sources: paths.load_preferences(&mut ignored_warnings),
    };
    let remote = RemotePlayer { label: String::new(), address: ssh_client_address(), key: None };
    launcher.player_store(remote.clone()).flush_outbox();

    let request =
        RemoteRequest { remote, user: String::new(), client: Client::local(), hub_handle: None };
    let choice = match system::env_var("SSH_ORIGINAL_COMMAND") {
        Some(command_line) => parse_command_line(&command_line),
        None => Ok(RemoteChoice::Game(default_choice)),
    };

    let (store, program) = launcher.prepare(request, choice);
    match program {
        Program::Text(program) => {
            let status = program(&store, Streams::kiosk());
            store.flush_before_exit();
            Ok(status)
        }
        Program::Screen(mut app) => {
            host::run(&mut app, store)?;
            Ok(Status::Success as u8)
        }
    }
}

/// Returns the address of OpenSSH's client, or an empty string if it is unknown.
fn ssh_client_address() -> String {
    // The variable holds the client's address and two port numbers, with spaces between them.
    let description = system::env_var("SSH_CLIENT").unwrap_or_default();
    description.split(' ').next().unwrap_or_default().to_owned()
}
