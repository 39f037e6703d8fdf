//! What a remote player gets, from `helo serve` or from `helo --kiosk`: a confined clerk, and the
//! flags of a game. There is nothing else for them to ask for.

use std::io::Write;
use std::sync::Arc;

use clap::Command;
use clap::error::ErrorKind;

use super::args::{self, GameChoice};
use super::launch::{self, FirstScreen};
use super::output::{Status, console_on};
use super::paths::PathArgs;
use crate::host::{Client, Program, RemoteRequest, Streams, system};
use crate::play::{PlayerStore, RemotePlayer, SharedLimits};
use crate::store::Store;
use crate::text::Style;
use crate::tui::PreferenceSources;
use crate::{games, host};

const EXAMPLES: &str = "\
Examples:
  ssh HOST                                   open the arcade
  ssh -t HOST -- --daily                     play today's map
  ssh HOST -- --text --seed 1 < moves.txt    play a scripted game";

/// The command line of a remote player. It has the games, and nothing else.
fn command() -> Command {
    args::with_game_flags(Command::new("helo"), games::default_game())
        .subcommands(args::game_subcommands())
        .args_conflicts_with_subcommands(true)
        .version(env!("CARGO_PKG_VERSION"))
        .about("This is the Helo arcade. It has games, and no other commands")
        .after_help(EXAMPLES)
}

pub struct RemoteLauncher {
    pub store: Store,
    pub shared_limits: Arc<SharedLimits>,
    pub preference_sources: PreferenceSources,
}

/// Parses what a remote player asked to run. It may start with the word `helo`.
fn parse(command_line: &str) -> Result<GameChoice, clap::Error> {
    let Some(mut words) = shlex::split(command_line) else {
        return Err(command().error(ErrorKind::InvalidValue, "a quote is not closed"));
    };
    if words.first().is_none_or(|word| word != "helo") {
        words.insert(0, "helo".into());
    }
    let arguments: Vec<_> = words.into_iter().map(Into::into).collect();
    let choice = GameChoice::from_matches(&args::parse(command(), &arguments)?)?;
    choice.ok_or_else(|| command().error(ErrorKind::InvalidSubcommand, "that is not a game"))
}

impl RemoteLauncher {
    #[cfg(feature = "serve")]
    pub fn answer(&self, call: RemoteRequest, command: &str) -> (PlayerStore, Program) {
        self.receive(call, parse(command))
    }

    pub fn player_store(&self, remote: RemotePlayer) -> PlayerStore {
        PlayerStore::for_remote_player(
            &self.store,
            games::types(),
            self.shared_limits.clone(),
            remote,
            system::now,
        )
    }

    fn receive(
        &self,
        call: RemoteRequest,
        play: Result<GameChoice, clap::Error>,
    ) -> (PlayerStore, Program) {
        let (mut player_store, client) =
            (self.player_store(call.remote.clone()), call.client.clone());
        // Whoever connects under the name of a profile stays a plain guest.
        if let Ok(name) = call.user.parse() {
            _ = player_store.name_guest(name);
        }
        let program = match play {
            Ok(play) => self.program(play, &mut player_store, call).unwrap_or_else(|why| {
                Program::Script(Box::new(move |_, Streams { out, err, .. }| {
                    console_on(out, err, &client, Style::Plain).complain(&format!("{why:#}"));
                    Status::Failed as u8
                }))
            }),
            Err(usage) => Program::Script(Box::new(move |_, streams| {
                let mut stream = if usage.use_stderr() { streams.err } else { streams.out };
                _ = stream.write_all(usage.render().to_string().as_bytes());
                usage.exit_code() as u8
            })),
        };
        (player_store, program)
    }

    fn program(
        &self,
        play: GameChoice,
        player_store: &mut PlayerStore,
        RemoteRequest { client, hub_handle, .. }: RemoteRequest,
    ) -> anyhow::Result<Program> {
        play.common.enrol(player_store)?;
        if let Some(style) = play.common.display.text_style(&client) {
            return Ok(Program::Script(Box::new(move |player_store, streams| {
                launch::in_text(&play, player_store, &client, streams, style) as u8
            })));
        }
        let mut launch = launch::launch_context(player_store);
        let first_screen = if play.is_explicit {
            FirstScreen::Game(play.game, play.args.prepare(&mut launch)?)
        } else {
            FirstScreen::Arcade
        };
        let preference_sources = play.common.display.fit(self.preference_sources.clone(), &client);
        let app = launch::app(
            player_store,
            first_screen,
            preference_sources,
            hub_handle,
            launch.warnings,
        );
        Ok(Program::Screen(Box::new(app)))
    }
}

/// Receives the one player whom OpenSSH has let in. What they asked it to run is read as flags.
pub fn kiosk(play: GameChoice, paths: &PathArgs) -> anyhow::Result<u8> {
    let launcher = RemoteLauncher {
        store: paths.store()?,
        shared_limits: Arc::default(),
        preference_sources: paths.preference_sources(&mut Vec::new()),
    };
    let address = system::variable("SSH_CLIENT").unwrap_or_default().split(' ').take(1).collect();
    let remote = RemotePlayer { label: String::new(), address, key: None };
    launcher.player_store(remote.clone()).flush_outbox();
    let call =
        RemoteRequest { remote, user: String::new(), client: Client::local(), hub_handle: None };
    let play = system::variable("SSH_ORIGINAL_COMMAND").map_or(Ok(play), |command| parse(&command));
    Ok(match launcher.receive(call, play) {
        (player_store, Program::Script(script)) => script(&player_store, Streams::local()),
        (player_store, Program::Screen(mut app)) => {
            host::run(&mut app, player_store).map(|()| Status::Done as u8)?
        }
    })
}
