//! Starts any game, on the full screen or in text mode.

use anyhow::Context as _;

use super::args::GameChoice;
use super::display::Display;
use super::output::{Status, console_on, report, warn};
use super::paths::PathArgs;
use crate::games;
use crate::host::{self, Client, Streams, system};
use crate::launch::{GameDef, LaunchContext, PreparedGame};
use crate::play::PlayerStore;
use crate::text::{Repl, RunResult, Style};
use crate::tui::screen::Context;
use crate::tui::{App, AppInit, HubHandle, PreferenceSources};

/// What the full screen opens on.
pub enum FirstScreen {
    Arcade,
    Game(&'static GameDef, Box<dyn PreparedGame>),
}

impl FirstScreen {
    fn open(self, cx: &mut Context) {
        match self {
            Self::Arcade => cx.go_to_arcade(),
            Self::Game(game, prepared) => {
                cx.new_tab(game.card);
                prepared.on_screen(cx);
            }
        }
    }
}

pub fn launch_context(store: &PlayerStore) -> LaunchContext<'_> {
    LaunchContext { store, seeds: system::seeds(), warnings: Vec::new() }
}

/// Plays on the process's own terminal or streams.
pub fn run(choice: &GameChoice, paths: &PathArgs) -> anyhow::Result<Status> {
    let mut store = paths.player_store()?;
    let client = Client::local();
    let display = &choice.common.display;
    choice.common.enrol(&mut store)?;
    if let Some(style) = display.text_style(&client) {
        if !display.asks_for_text() && system::is_ssh_without_terminal() {
            warn(["no terminal, so this is text mode; ssh -t gives the full screen".into()]);
        }
        store.flush_outbox();
        return Ok(in_text(choice, &store, &client, Streams::local(), style));
    }
    let mut launch = launch_context(&store);
    let first_screen = FirstScreen::Game(choice.game, choice.args.prepare(&mut launch)?);
    let warnings = launch.warnings;
    Ok(choice.common.judge(&on_screen(store, first_screen, display, paths, warnings)?))
}

/// Plays in text mode, on any streams.
pub fn in_text(
    choice: &GameChoice,
    store: &PlayerStore,
    client: &Client,
    streams: Streams,
    style: Style,
) -> Status {
    let mut repl = repl_on(streams, store, client, style);
    repl.is_strict = choice.common.strict;
    let mut launch = launch_context(store);
    match choice.args.prepare(&mut launch) {
        Ok(prepared) => {
            for warning in &launch.warnings {
                repl.console.warn(warning);
            }
            choice.common.judge(&prepared.in_text(repl, launch.seeds))
        }
        Err(error) => {
            repl.console.complain(&format!("{error:#}"));
            Status::Failed
        }
    }
}

pub fn repl_on<'a>(
    streams: Streams,
    store: &'a PlayerStore,
    client: &Client,
    style: Style,
) -> Repl<'a> {
    let mut repl =
        Repl::new(store, streams.input, console_on(streams.out, streams.err, client, style));
    repl.is_typed = client.is_typed;
    repl
}

/// Makes the full-screen app, for a local or a remote player.
pub fn app(
    store: &PlayerStore,
    first_screen: FirstScreen,
    preference_sources: PreferenceSources,
    hub_handle: Option<HubHandle>,
    warnings: Vec<String>,
) -> App {
    let init = AppInit {
        games: games::cards(),
        seeds: system::seeds(),
        preference_sources,
        account: store.latest_account(),
        storage_locations: store.storage_locations(),
        hub_handle,
    };
    let mut app = App::new(init, system::now());
    app.begin(|cx| first_screen.open(cx));
    for warning in warnings.into_iter().chain(store.take_notices()) {
        app.warn(warning);
    }
    app
}

/// Runs the full-screen app on the process's own terminal.
pub fn on_screen(
    store: PlayerStore,
    first_screen: FirstScreen,
    display: &Display,
    paths: &PathArgs,
    mut warnings: Vec<String>,
) -> anyhow::Result<RunResult> {
    let preference_sources = display.fit(paths.preference_sources(&mut warnings), &Client::local());
    let mut app = app(&store, first_screen, preference_sources, None, warnings);
    if !store.outbox().is_empty() {
        app.run_at_start(|store| _ = store.flush_outbox());
    }
    host::run(&mut app, store).context("cannot use the terminal")?;
    warn(app.unread_notices());
    if let Some(game) = app.kept_game() {
        let command = if app.needs_login() {
            "helo arcade, log in,".into()
        } else if game == games::default_game().name() {
            "helo".into()
        } else {
            format!("helo {game}")
        };
        // The terminal may be gone, which is not a failure of the game.
        _ = report(|console| {
            console.say(&format!("Your game is kept. Run {command} and choose Continue."))
        });
    }
    Ok(RunResult { outcome: app.outcome(), has_failed: false })
}
