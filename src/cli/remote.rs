//! What a remote player gets, from `helo serve` or from `helo --kiosk`: a confined clerk, and the
//! flags of a game. There is nothing else for them to ask for.

use std::io::Write;
use std::sync::Arc;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::args::{self, PathArgs};
use super::launch::{self, GameArgs, Games};
use super::{Status, console_on};
use crate::games::maze::cli::Play;
use crate::host::{self, Client, Program, RemoteRequest, Streams, system};
use crate::play::{PlayerStore, RemotePlayer, SharedLimits};
use crate::store::Store;
use crate::text::Style;
use crate::tui::{self, PreferenceSources};

const EXAMPLES: &str = "\
Examples:
  ssh HOST                                   open the arcade
  ssh -t HOST -- --daily                     play today's map
  ssh HOST -- --text --seed 1 < moves.txt    play a scripted game";

/// This is the Helo arcade. It has games, and no other commands.
#[derive(Parser)]
#[command(name = "helo", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Remote {
    #[command(subcommand)]
    game: Option<Games>,
    #[command(flatten)]
    play: Play,
}

pub struct RemoteLauncher {
    pub store: Store,
    pub shared_limits: Arc<SharedLimits>,
    pub preference_sources: PreferenceSources,
}

fn parse(command: &str) -> Result<Box<dyn GameArgs>, clap::Error> {
    let words = shlex::split(command)
        .ok_or_else(|| Remote::command().error(ErrorKind::InvalidValue, "a quote is not closed"))?;
    let flags = words
        .iter()
        .map(String::as_str)
        .skip(usize::from(words.first().is_some_and(|it| it == "helo")));
    args::parse::<Remote>(["helo"].into_iter().chain(flags).map(Into::into).collect())
        .map(|it| it.game.map_or(Box::new(it.play) as Box<dyn GameArgs>, Games::launch))
}

impl RemoteLauncher {
    #[cfg(feature = "serve")]
    pub fn answer(&self, call: RemoteRequest, command: &str) -> (PlayerStore, Program) {
        self.receive(call, parse(command))
    }

    pub fn player_store(&self, remote: RemotePlayer) -> PlayerStore {
        PlayerStore::for_remote_player(&self.store, self.shared_limits.clone(), remote, system::now)
    }

    fn receive(
        &self,
        call: RemoteRequest,
        play: Result<Box<dyn GameArgs>, clap::Error>,
    ) -> (PlayerStore, Program) {
        let (mut player_store, client) =
            (self.player_store(call.remote.clone()), call.client.clone());
        // Whoever connects under the name of a profile stays a plain guest.
        _ = call.user.parse().and_then(|name| player_store.name_guest(name));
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
        play: Box<dyn GameArgs>,
        player_store: &mut PlayerStore,
        RemoteRequest { client, hub_handle, .. }: RemoteRequest,
    ) -> anyhow::Result<Program> {
        play.common_args().enrol(player_store)?;
        if let Some(style) = play.common_args().display.text_style(&client) {
            return Ok(Program::Script(Box::new(move |player_store, streams| {
                launch::in_text(&*play, player_store, &client, streams, style) as u8
            })));
        }
        let (mut seeds, mut warnings) = (system::seeds(), Vec::new());
        let opening = play
            .names_a_game()
            .then(|| play.prepare(player_store, &mut seeds, &mut warnings))
            .transpose()?;
        let preference_sources =
            play.common_args().display.fit(self.preference_sources.clone(), &client);
        Ok(Program::Screen(Box::new(launch::app(
            player_store,
            seeds,
            (preference_sources, hub_handle),
            warnings,
            |app| match opening {
                Some(opening) => opening.on_screen(app),
                None => tui::arcade::open(app),
            },
        ))))
    }
}

/// Receives the one player whom OpenSSH has let in. What they asked it to run is read as flags.
pub fn kiosk(play: Play, places: &PathArgs) -> anyhow::Result<u8> {
    let launcher = RemoteLauncher {
        store: places.store()?,
        shared_limits: Arc::default(),
        preference_sources: places.preference_sources(&mut Vec::new()),
    };
    let address = system::variable("SSH_CLIENT").unwrap_or_default().split(' ').take(1).collect();
    let remote = RemotePlayer { label: String::new(), address, key: None };
    launcher.player_store(remote.clone()).flush_outbox();
    let call =
        RemoteRequest { remote, user: String::new(), client: Client::local(), hub_handle: None };
    let play = system::variable("SSH_ORIGINAL_COMMAND")
        .map_or(Ok(Box::new(play) as Box<dyn GameArgs>), |command| parse(&command));
    Ok(match launcher.receive(call, play) {
        (player_store, Program::Script(script)) => script(&player_store, Streams::local()),
        (player_store, Program::Screen(mut app)) => {
            host::run(&mut app, player_store).map(|()| Status::Done as u8)?
        }
    })
}
