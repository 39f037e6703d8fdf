//! Starting any game, on the full screen or in text mode.

use anyhow::Context;
use clap::{Args, Subcommand, ValueEnum};

use super::args::Places;
use super::display::Display;
use super::{Status, console_on, report, warn};
use crate::games::destiny::cli::Destiny;
use crate::games::magic::engine::Magic;
use crate::host::{self, Client, Streams, system};
use crate::kits::realtime::cli::Flags;
use crate::kits::scroller::engine::{Hop, Jet, Runner};
use crate::model::Outcome;
use crate::play::{Clerk, Fresh};
use crate::store::Name;
use crate::text::{Report, Style, Talk};
use crate::tui::{App, Arrival, Seat, Wardrobe};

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
    pub fn launch(self) -> Box<dyn Launch> {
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
pub trait Launch: Send {
    fn manner(&self) -> &Manner;

    /// Reads whatever the flags name.
    fn prepare(
        &self,
        clerk: &Clerk,
        fresh: &mut Fresh,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Box<dyn Ready>>;

    /// Whether they say which game to play. If not, a remote player is shown the arcade.
    fn names_a_game(&self) -> bool {
        true
    }
}

/// A game that can begin in either front end.
pub trait Ready {
    fn on_screen(self: Box<Self>, app: &mut App);

    fn in_text(self: Box<Self>, talk: Talk, fresh: Fresh) -> Report;
}

// The flags that every game has. Clap would show a doc comment here as help.
#[derive(Args, Default, PartialEq)]
pub struct Manner {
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

impl Manner {
    /// Tells the clerk who is playing, and whether to record it.
    pub fn enrol(&self, clerk: &mut Clerk) -> anyhow::Result<()> {
        match &self.name {
            Some(name) => clerk.name_guest(name.clone()).map_err(anyhow::Error::msg)?,
            None if self.guest => {}
            None => clerk.recall(),
        }
        clerk.set_recording(!self.no_record);
        Ok(())
    }

    fn judge(&self, ended: &Report) -> Status {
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
pub fn run(game: &dyn Launch, places: &Places) -> anyhow::Result<Status> {
    let (mut clerk, client, manner) = (places.clerk()?, Client::local(), game.manner());
    manner.enrol(&mut clerk)?;
    if let Some(style) = manner.display.text_style(&client) {
        if !manner.display.asks_for_text() && system::is_ssh_without_terminal() {
            warn(["no terminal, so this is text mode; ssh -t gives the full screen".into()]);
        }
        clerk.catch_up();
        return Ok(in_text(game, &clerk, &client, Streams::local(), style));
    }
    let (mut fresh, mut warnings) = (system::fresh(), Vec::new());
    let ready = game.prepare(&clerk, &mut fresh, &mut warnings)?;
    Ok(manner.judge(&on_screen(clerk, fresh, (&manner.display, places), warnings, |app| {
        ready.on_screen(app)
    })?))
}

pub fn in_text(
    game: &dyn Launch,
    clerk: &Clerk,
    client: &Client,
    Streams { mut input, out, err }: Streams,
    style: Style,
) -> Status {
    let (mut console, mut fresh, mut warnings) =
        (console_on(out, err, client, style), system::fresh(), Vec::new());
    match game.prepare(clerk, &mut fresh, &mut warnings) {
        Ok(ready) => {
            warnings.iter().for_each(|warning| console.warn(warning));
            let talk = Talk {
                clerk,
                input: &mut *input,
                console,
                is_typed: client.is_typed,
                is_strict: game.manner().strict,
            };
            game.manner().judge(&ready.in_text(talk, fresh))
        }
        Err(why) => {
            console.complain(&format!("{why:#}"));
            Status::Failed
        }
    }
}

/// The full-screen game, at whichever screen `begin` opens.
pub fn app(
    clerk: &Clerk,
    fresh: Fresh,
    (wardrobe, seat): (Wardrobe, Option<Seat>),
    warnings: Vec<String>,
    begin: impl FnOnce(&mut App),
) -> App {
    let account = clerk.account().unwrap_or_else(|_| clerk.last_account());
    let mut app = App::new(
        Arrival { fresh, wardrobe, account, whereabouts: clerk.whereabouts(), seat },
        system::now(),
    );
    begin(&mut app);
    warnings.into_iter().chain(clerk.take_notices()).for_each(|warning| app.warn(warning));
    app
}

/// Runs the full-screen game on the process's own terminal.
pub fn on_screen(
    clerk: Clerk,
    fresh: Fresh,
    (display, places): (&Display, &Places),
    mut warnings: Vec<String>,
    begin: impl FnOnce(&mut App),
) -> anyhow::Result<Report> {
    let wardrobe = display.fit(places.wardrobe(&mut warnings), &Client::local());
    let mut app = app(&clerk, fresh, (wardrobe, None), warnings, begin);
    if !clerk.outbox().is_empty() {
        app.do_chore(|clerk| _ = clerk.catch_up());
    }
    host::run(&mut app, clerk).context("cannot use the terminal")?;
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
    Ok(Report { outcome: app.outcome(), has_failed: false })
}

pub fn need_premium(clerk: &Clerk, what: &str) -> anyhow::Result<()> {
    let is_premium = clerk.account().map_err(anyhow::Error::msg)?.holdings.premium;
    anyhow::ensure!(
        is_premium,
        "{what} a profile with premium that is remembered, or linked to your ssh key"
    );
    Ok(())
}
