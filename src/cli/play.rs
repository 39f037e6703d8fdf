//! `helo`: play a game, on the full screen or in text mode.

use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use clap::{Args, ValueEnum};

use super::args::{self, Places};
use super::display::Display;
use super::{Status, console_on, report, warn};
use crate::engine::maze::{Difficulty, Setup};
use crate::engine::{Outcome, Seed};
use crate::host::{self, Client, Streams, system};
use crate::play::maze::{Ghost, Opening, has_shields, levels};
use crate::play::{Clerk, Fresh, Session};
use crate::store::Name;
use crate::text::{Report, Run, Style};
use crate::tui::{self, App, Arrival, Seat, Wardrobe};

/// The flags that describe a new game, and so cannot go with one that brings its own.
const NEW_GAME: [&str; 5] = ["difficulty", "seed", "map", "rules", "level"];

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// The number of mutants, 0 to 10 [default: 5]
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    difficulty: Option<Difficulty>,
    /// The number that decides the map and the mutants' moves [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// classic, ruins, fog, purist, or a rules file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Play this map, with its own mutants
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Play one of the ten designed levels, with premium
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=10))]
    #[arg(conflicts_with_all = ["difficulty", "map", "rules"])]
    level: Option<u8>,
    /// Play today's map, the same for everyone
    #[arg(long, conflicts_with_all = NEW_GAME, conflicts_with_all = ["load", "ghost"])]
    daily: bool,
    /// Go on with a save
    #[arg(long, value_name = "NAME", conflicts_with_all = NEW_GAME, conflicts_with = "ghost")]
    load: Option<String>,
    /// Race a replay on its map
    #[arg(long, value_name = "FILE", conflicts_with_all = NEW_GAME)]
    ghost: Option<String>,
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

pub fn run(play: &Play, places: &Places) -> anyhow::Result<Status> {
    let (mut clerk, client) = (places.clerk()?, Client::local());
    play.enrol(&mut clerk)?;
    if let Some(style) = play.display.text_style(&client) {
        if !play.display.asks_for_text() && system::is_ssh_without_terminal() {
            warn(["no terminal, so this is text mode; ssh -t gives the full screen".into()]);
        }
        clerk.catch_up();
        return Ok(play.in_text(&clerk, &client, Streams::local(), style));
    }
    let (mut fresh, mut warnings) = (system::fresh(), Vec::new());
    let opening = play.opening(&clerk, &mut fresh, &mut warnings)?;
    let ended = on_screen(clerk, fresh, (&play.display, places), warnings, |app| {
        tui::maze::open(app, opening)
    })?;
    Ok(play.judge(&ended))
}

/// The full-screen game, at whichever screen `begin` opens.
pub fn app(
    clerk: &Clerk,
    fresh: Fresh,
    (wardrobe, seat): (Wardrobe, Option<Seat>),
    mut warnings: Vec<String>,
    begin: impl FnOnce(&mut App),
) -> App {
    let account = clerk
        .account()
        .map_err(|why| warnings.push(why))
        .unwrap_or_else(|()| clerk.guest_account());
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
    if app.has_kept_game() {
        // The terminal may be gone, which is no failure of the game.
        _ = report(|console| console.say("Your game is kept. Run helo and choose Continue."));
    }
    Ok(Report { outcome: app.outcome(), has_failed: false })
}

impl Play {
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

    pub fn in_text(
        &self,
        clerk: &Clerk,
        client: &Client,
        Streams { mut input, out, err }: Streams,
        style: Style,
    ) -> Status {
        let (mut console, mut fresh, mut warnings) =
            (console_on(out, err, client, style), system::fresh(), Vec::new());
        match self.opening(clerk, &mut fresh, &mut warnings) {
            Ok(opening) => {
                warnings.iter().for_each(|warning| console.warn(warning));
                let run = Run::new(clerk, fresh, opening, (&mut *input, client.is_typed), console);
                self.judge(&run.strict(self.strict).play())
            }
            Err(why) => {
                console.complain(&format!("{why:#}"));
                Status::Failed
            }
        }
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

    /// Whether any flag says which game to play.
    pub fn names_a_game(&self) -> bool {
        let files = [&self.rules, &self.map].iter().any(|it| it.is_some())
            || self.load.is_some()
            || self.ghost.is_some();
        files
            || self.daily
            || self.difficulty.is_some()
            || self.seed.is_some()
            || self.level.is_some()
    }

    pub fn opening(
        &self,
        clerk: &Clerk,
        fresh: &mut Fresh,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Opening> {
        let mut rival = None;
        let session = if let Some(name) = &self.load {
            let saved = clerk.place(name).and_then(|place| clerk.load(&place));
            Session::load(saved.map_err(|why| anyhow!(why))?, fresh)
        } else if let Some(file) = &self.ghost {
            let saved = args::game(clerk, file)?;
            rival = Some(Ghost::of(&saved).context(file.clone())?);
            warnings.extend(args::doubt(&saved, file));
            Session::start(saved.record.setup().clone(), Some(saved.record.seed()), fresh)
        } else if self.daily {
            Session::of_the_day(clerk.now().to_utc().date_naive(), fresh)
        } else {
            return self.offer(clerk, warnings);
        };
        Ok(Opening::Game { session: Box::new(session), rival })
    }

    fn offer(&self, clerk: &Clerk, warnings: &mut Vec<String>) -> anyhow::Result<Opening> {
        let rules = args::rules(clerk.files().ok(), self.rules.as_deref())?;
        let level = self.level.and_then(|number| levels().nth(usize::from(number) - 1));
        let setup = match (&self.map, level) {
            (_, Some((_, level))) => level,
            (Some(path), _) => {
                let (map, hopeless) =
                    args::map(clerk.files().map_err(anyhow::Error::msg)?, path, &rules)?;
                let ignored = "--difficulty is ignored, since a map has its own mutants";
                warnings
                    .extend(hopeless.into_iter().chain(self.difficulty.map(|_| ignored.into())));
                Setup::with_map(rules, map)
            }
            _ => args::generated(rules, self.difficulty.unwrap_or_default())?,
        };
        if self.level.is_some() || has_shields(&setup) {
            let is_premium = clerk.account().map_err(anyhow::Error::msg)?.holdings.premium;
            ensure!(
                is_premium,
                "levels and shields need a profile with premium, logged in without a password"
            );
        }
        let is_difficulty_chosen = self.difficulty.is_some() || setup.given_map().is_some();
        Ok(Opening::Offer { setup, seed: self.seed, is_difficulty_chosen })
    }
}
