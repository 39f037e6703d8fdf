//! Starts any game, on the full screen or in text mode.

use anyhow::Context as _;

use super::args::GameChoice;
use super::display::DisplayArgs;
use super::output::{Status, console_for, print_output, print_warning, print_warnings};
use super::paths::PathArgs;
use crate::games;
use crate::host::{self, Client, Streams, system};
use crate::launch::{GameDef, LaunchContext, PreparedGame};
use crate::matches::JoinRequest;
use crate::play::PlayerStore;
use crate::text::{OutputStyle, Repl, RunResult};
use crate::tui::arcade::open_lobby;
use crate::tui::screen::Context;
use crate::tui::{App, AppInit, HubHandle, PreferenceSources};

/// What the full-screen app shows when it starts.
pub enum FirstScreen {
    Arcade,
    /// The lobby for matches, and the room to enter from there at once.
    Lobby(Option<JoinRequest>),
    Game(&'static GameDef, Box<dyn PreparedGame>),
}

impl FirstScreen {
    fn open(self, cx: &mut Context) {
        match self {
            Self::Arcade => cx.go_to_arcade(),
            Self::Lobby(request) => open_lobby(cx, request),
            Self::Game(game, prepared) => {
                cx.new_tab(game.card);
                prepared.open_screen(cx);
            }
        }
    }
}

/// Makes the context in which a game is prepared, with fresh seeds and no warnings yet.
pub fn new_context(store: &PlayerStore) -> LaunchContext<'_> {
    LaunchContext { store, seeds: system::seed_source(), warnings: Vec::new() }
}

/// Plays a game on the process's own terminal or streams.
pub fn run_game(choice: &GameChoice, paths: &PathArgs) -> anyhow::Result<Status> {
    let mut store = paths.open_guest_store()?;
    choice.common.configure_store(&mut store)?;

    let client = Client::local();
    let display = &choice.common.display;
    if let Some(style) = display.text_style(&client) {
        if !display.asks_for_text() && system::is_ssh_without_terminal() {
            print_warning("no terminal, so this is text mode; ssh -t gives the full screen");
        }
        store.flush_outbox();
        let status = run_text_mode(choice, &store, &client, Streams::local(), style);
        store.flush_before_exit();
        return Ok(status);
    }

    let mut context = new_context(&store);
    let first_screen = FirstScreen::Game(choice.game, choice.args.prepare(&mut context)?);
    let warnings = context.warnings;
    let result = run_full_screen(store, first_screen, display, paths, warnings)?;
    Ok(choice.common.exit_status(&result))
}

/// Plays a game in text mode, for a local or a remote player. Errors are printed on `streams`.
pub fn run_text_mode(
    choice: &GameChoice,
    store: &PlayerStore,
    client: &Client,
    streams: Streams,
    style: OutputStyle,
) -> Status {
    let mut repl = new_repl(streams, store, client, style);
    repl.is_strict = choice.common.strict;
    repl.is_moves_only = choice.common.moves_only;

    let mut context = new_context(store);
    let prepared = match choice.args.prepare(&mut context) {
        Ok(prepared) => prepared,
        Err(error) => {
            repl.console.print_error(&format!("{error:#}"));
            return Status::Failure;
        }
    };
    for warning in &context.warnings {
        repl.console.warn(warning);
    }

    let result = prepared.run_text(repl, context.seeds);
    choice.common.exit_status(&result)
}

/// Makes text mode's command loop, for a local or a remote player.
pub fn new_repl<'a>(
    streams: Streams,
    store: &'a PlayerStore,
    client: &Client,
    style: OutputStyle,
) -> Repl<'a> {
    let console = console_for(streams.out, streams.err, client, style);
    let mut repl = Repl::new(store, streams.input, console);
    repl.input_is_terminal = client.input_is_terminal;
    repl.output_is_terminal = client.output_is_terminal;
    repl.before_command = streams.before_command;
    repl
}

/// Makes the full-screen app, for a local or a remote player. It shows `warnings` when it starts.
pub fn new_app(
    store: &PlayerStore,
    first_screen: FirstScreen,
    preference_sources: PreferenceSources,
    hub_handle: Option<HubHandle>,
    warnings: Vec<String>,
) -> App {
    let init = AppInit {
        games: games::cards(),
        seeds: system::seed_source(),
        preference_sources,
        account: store.latest_account(),
        storage_locations: store.storage_locations(),
        hub_handle,
    };
    let mut app = App::new(init, system::now());
    app.open_first_screens(|cx| first_screen.open(cx));
    for warning in warnings {
        app.warn(warning);
    }
    for notice in store.take_notices() {
        app.warn(notice.to_string());
    }
    app
}

/// Runs the full-screen app on the process's own terminal.
pub fn run_full_screen(
    store: PlayerStore,
    first_screen: FirstScreen,
    display: &DisplayArgs,
    paths: &PathArgs,
    mut warnings: Vec<String>,
) -> anyhow::Result<RunResult> {
    let machine_preferences = paths.load_preferences(&mut warnings);
    warnings.extend(machine_preferences.warnings_for(&store.latest_account().data));
    let preferences = display.apply_to(machine_preferences, &Client::local());
    let mut app = new_app(&store, first_screen, preferences, None, warnings);
    // Delivering the outbox may be slow, so it is done as a job while the app runs.
    if !store.outbox_names().is_empty() {
        app.run_at_start(|store| _ = store.flush_outbox());
    }

    host::run(&mut app, store).context("cannot use the terminal")?;

    print_warnings(&app.unread_warnings());
    print_how_to_continue(&app);
    Ok(RunResult { outcome: app.outcome(), has_failed: false })
}

/// Tells the player how to get back to their unfinished game, if they have left one.
fn print_how_to_continue(app: &App) {
    let Some(game) = app.autosaved_game().and_then(games::with_mode_named) else { return };
    let game = game.name();
    let steps = if app.needs_login() {
        "helo arcade, log in,".to_owned()
    } else if game == games::default_game().name() {
        "helo".to_owned()
    } else {
        format!("helo {game}")
    };
    let message = format!("Your game is kept. Run {steps} and choose Continue.");
    // The terminal may have closed, which is not a failure of the game.
    _ = print_output(|console| console.print_line(&message));
}
