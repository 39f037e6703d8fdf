//! Starting any game, on the full screen or in text mode.

use anyhow::Context;
use clap::{Args, Subcommand, ValueEnum};

use super::args::PathArgs;
use super::display::Display;
use super::{Status, console_on, report, warn};
use crate::games::destiny::cli::Destiny;
use crate::games::magic::engine::Magic;
use crate::host::{self, Client, Streams, system};
use crate::kits::realtime::cli::Flags;
use crate::kits::scroller::engine::{Hop, Jet, Runner};
use crate::model::Outcome;
use crate::play::{PlayerStore, SeedSource};
use crate::store::Name;
use crate::text::{Repl, RunResult, Style};
use crate::tui::{App, AppInit, HubHandle, PreferenceSources};

/// The games other than the maze.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Games {
    /// Play Magic Simulation: stay alive while your powers shoot by themselves
    Magic(Flags),
    /// Play Destiny Roll: gather revolutionaries, and fight through a story in turns
    Destiny(Destiny),
    /// Play Ruin Runner: run, jump and shoot through five levels
    Runner(Flags),
    /// Play Scrap Jet: fly as far as you can, with one key
    Jet(Flags),
    /// Play Tower Hop: bounce as high as you can
    Hop(Flags),
}

impl Games {
    pub fn launch(self) -> Box<dyn GameArgs> {
        match self {
            Self::Magic(flags) => flags.of::<Magic>(),
            Self::Destiny(flags) => Box::new(flags),
            Self::Runner(flags) => flags.of::<Runner>(),
            Self::Jet(flags) => flags.of::<Jet>(),
            Self::Hop(flags) => flags.of::<Hop>(),
        }
    }
}

/// A game's flags.
pub trait GameArgs: Send {
    fn common_args(&self) -> &CommonArgs;

    /// Reads whatever the flags name.
    fn prepare(
        &self,
        store: &PlayerStore,
        seeds: &mut SeedSource,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Box<dyn PreparedGame>>;

    /// Whether they say which game to play. If not, a remote player is shown the arcade.
    fn names_a_game(&self) -> bool {
        true
    }
}

/// A game that can begin in either front end.
pub trait PreparedGame {
    fn on_screen(self: Box<Self>, app: &mut App);

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult;
}

// The flags that every game has. Clap would show a doc comment here as help.
#[derive(Args, Default, PartialEq)]
pub struct CommonArgs {
    /// Play as a guest of this name [default: the remembered profile, or your login name]
    #[arg(long, value_parser = str::parse::<Name>)]
    name: Option<Name>,
    /// Play as a guest, even if a profile is remembered
    #[arg(long)]
    guest: bool,
    /// Leave no scores, replays or automatic saves behind
    #[arg(long)]
    no_record: bool,
    /// Stop with status 1 at the first command that is unknown or fails
    #[arg(long)]
    strict: bool,
    /// End with status 3 unless the last game has this result
    #[arg(long, value_name = "RESULT", ignore_case = true)]
    expect: Option<Expected>,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Expected {
    Won,
    Lost,
}

impl CommonArgs {
    /// Tells the clerk who is playing, and whether to record it.
    pub fn enrol(&self, store: &mut PlayerStore) -> anyhow::Result<()> {
        match &self.name {
            Some(name) => store.name_guest(name.clone()).map_err(anyhow::Error::msg)?,
            None if self.guest => {}
            None => store.recall(),
        }
        store.set_recording(!self.no_record);
        Ok(())
    }

    fn judge(&self, ended: &RunResult) -> Status {
        let is_as =
            |expected| ended.outcome.map(Outcome::is_win) == Some(expected == Expected::Won);
        match ended.has_failed {
            true => Status::Failed,
            false if self.expect.is_none_or(is_as) => Status::Done,
            false => Status::Unexpected,
        }
    }
}

/// Plays on the process's own terminal or streams.
pub fn run(game: &dyn GameArgs, places: &PathArgs) -> anyhow::Result<Status> {
    let (mut store, client, common_args) =
        (places.player_store()?, Client::local(), game.common_args());
    common_args.enrol(&mut store)?;
    if let Some(style) = common_args.display.text_style(&client) {
        if !common_args.display.asks_for_text() && system::is_ssh_without_terminal() {
            warn(["no terminal, so this is text mode; ssh -t gives the full screen".into()]);
        }
        store.flush_outbox();
        return Ok(in_text(game, &store, &client, Streams::local(), style));
    }
    let (mut seeds, mut warnings) = (system::seeds(), Vec::new());
    let ready = game.prepare(&store, &mut seeds, &mut warnings)?;
    Ok(common_args.judge(&on_screen(
        store,
        seeds,
        (&common_args.display, places),
        warnings,
        |app| ready.on_screen(app),
    )?))
}

pub fn in_text(
    game: &dyn GameArgs,
    store: &PlayerStore,
    client: &Client,
    Streams { mut input, out, err }: Streams,
    style: Style,
) -> Status {
    let (mut console, mut seeds, mut warnings) =
        (console_on(out, err, client, style), system::seeds(), Vec::new());
    match game.prepare(store, &mut seeds, &mut warnings) {
        Ok(ready) => {
            warnings.iter().for_each(|warning| console.warn(warning));
            let repl = Repl {
                store,
                input: &mut *input,
                console,
                is_typed: client.is_typed,
                is_strict: game.common_args().strict,
            };
            game.common_args().judge(&ready.in_text(repl, seeds))
        }
        Err(why) => {
            console.complain(&format!("{why:#}"));
            Status::Failed
        }
    }
}

/// The full-screen game, at whichever screen `begin` opens.
pub fn app(
    store: &PlayerStore,
    seeds: SeedSource,
    (preference_sources, hub_handle): (PreferenceSources, Option<HubHandle>),
    warnings: Vec<String>,
    begin: impl FnOnce(&mut App),
) -> App {
    let account = store.account().unwrap_or_else(|_| store.last_account());
    let mut app = App::new(
        AppInit {
            seeds,
            preference_sources,
            account,
            storage_locations: store.storage_locations(),
            hub_handle,
        },
        system::now(),
    );
    begin(&mut app);
    warnings.into_iter().chain(store.take_notices()).for_each(|warning| app.warn(warning));
    app
}

/// Runs the full-screen game on the process's own terminal.
pub fn on_screen(
    store: PlayerStore,
    seeds: SeedSource,
    (display, places): (&Display, &PathArgs),
    mut warnings: Vec<String>,
    begin: impl FnOnce(&mut App),
) -> anyhow::Result<RunResult> {
    let preference_sources =
        display.fit(places.preference_sources(&mut warnings), &Client::local());
    let mut app = app(&store, seeds, (preference_sources, None), warnings, begin);
    if !store.outbox().is_empty() {
        app.run_at_start(|store| _ = store.flush_outbox());
    }
    host::run(&mut app, store).context("cannot use the terminal")?;
    warn(app.unread_notices());
    if let Some(game) = app.kept_game() {
        let way = match game {
            _ if app.needs_login() => "helo arcade, log in,".into(),
            "maze" => "helo".into(),
            game => format!("helo {game}"),
        };
        // The terminal may be gone, which is no failure of the game.
        _ = report(|console| {
            console.say(&format!("Your game is kept. Run {way} and choose Continue."))
        });
    }
    Ok(RunResult { outcome: app.outcome(), has_failed: false })
}

pub fn need_premium(store: &PlayerStore, what: &str) -> anyhow::Result<()> {
    let is_premium = store.account().map_err(anyhow::Error::msg)?.data.premium;
    anyhow::ensure!(
        is_premium,
        "{what} a profile with premium that is remembered, or linked to your ssh key"
    );
    Ok(())
}
