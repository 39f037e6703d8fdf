//! `helo`: play a game, on the full screen or in text mode.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use clap::{Args, ValueEnum};

use super::args::{self, Places};
use super::display::Display;
use super::{Status, console, report, warn};
use crate::engine::maze::{Difficulty, Maze, Setup};
use crate::engine::{Outcome, Seed};
use crate::host::{self, system};
use crate::play::maze::{Ghost, Opening, has_shields, levels};
use crate::play::{Clerk, Fresh, Session};
use crate::store::Name;
use crate::text::{Report, Run, Style};
use crate::tui::{self, App, Arrival};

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
    display: Display,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Expected {
    Won,
    Lost,
}

pub fn run(play: &Play, places: &Places) -> anyhow::Result<Status> {
    let is_guest = play.guest || play.name.is_some();
    let clerk = if is_guest { places.clerk(play.name.clone()) } else { places.remembered_clerk() };
    let clerk = clerk.recording(!play.no_record);
    let mut fresh = Fresh::new(system::entropy());
    let mut warnings = Vec::new();
    let opening = play.opening(&clerk, &mut fresh, &mut warnings)?;

    let ended = match play.display.text_style() {
        Some(style) => {
            if !play.display.asks_for_text() && system::is_ssh_without_terminal() {
                warn(["no terminal, so this is text mode; ssh -t gives the full screen".into()]);
            }
            warn(warnings);
            clerk.empty_outbox::<Maze>();
            in_text(&clerk, fresh, opening, style, |run| run.strict(play.strict).play())
        }
        None => on_screen(clerk, fresh, (&play.display, places), warnings, |app| {
            tui::maze::open(app, opening)
        })?,
    };
    let is_as = |expected| ended.outcome.map(Outcome::is_win) == Some(expected == Expected::Won);
    Ok(match ended.has_failed {
        true => Status::Failed,
        false if play.expect.is_none_or(is_as) => Status::Done,
        false => Status::Unexpected,
    })
}

/// Runs text mode on the process's own streams.
pub fn in_text(
    clerk: &Clerk,
    fresh: Fresh,
    opening: Opening,
    style: Style,
    begin: impl FnOnce(Run) -> Report,
) -> Report {
    let (is_typed, mut input) = (io::stdin().is_terminal(), host::commands());
    begin(Run::new(clerk, fresh, opening, (&mut *input, is_typed), console(style)))
}

/// Runs the full-screen game on the process's own terminal.
pub fn on_screen(
    clerk: Clerk,
    fresh: Fresh,
    (display, places): (&Display, &Places),
    mut warnings: Vec<String>,
    begin: impl FnOnce(&mut App),
) -> anyhow::Result<Report> {
    let wardrobe = display.wardrobe(places, &mut warnings);
    let account = clerk.account().map_err(|why| warnings.push(why)).unwrap_or_default();
    let mut app = App::new(
        Arrival { fresh, wardrobe, account, whereabouts: clerk.whereabouts() },
        system::now(),
    );
    begin(&mut app);
    warnings.into_iter().for_each(|warning| app.warn(warning));
    if !clerk.outbox().is_empty() {
        app.do_chore(Clerk::empty_outbox::<Maze>);
    }
    let ran = host::run(&mut app, clerk);
    ran.context("cannot use the terminal")?;
    warn(app.unread_notices());
    if app.has_kept_game() {
        // The terminal may be gone, which is no failure of the game.
        _ = report(|console| console.say("Your game is kept. Run helo and choose Continue."));
    }
    Ok(Report { outcome: app.outcome(), has_failed: false })
}

impl Play {
    fn opening(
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
        let rules = args::rules(self.rules.as_deref())?;
        let level = self.level.and_then(|number| levels().nth(usize::from(number) - 1));
        let setup = match (&self.map, level) {
            (_, Some((_, level))) => level,
            (Some(path), _) => {
                let (map, hopeless) = args::map(path, &rules)?;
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
                "levels and shields need a remembered profile with premium; see helo arcade"
            );
        }
        let is_difficulty_chosen = self.difficulty.is_some() || setup.given_map().is_some();
        Ok(Opening::Offer { setup, seed: self.seed, is_difficulty_chosen })
    }
}
