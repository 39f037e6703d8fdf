//! Choosing up to three: the starters, or the team for a level.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Span;

use super::gallery::{self, Portrait};
use super::hero::Hero;
use super::modes::Modes;
use crate::games::destiny::engine::{Battle, Character, ProgressAction, Reward, TEAM};
use crate::games::destiny::play::ProgressError;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::games::destiny::tui::{card, fight};
use crate::play::{Account, Session};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::Context;
use crate::tui::widgets::{Grid, GridCommand};

const PLACES: [&str; TEAM] = ["Front", "Middle", "Back"];

#[derive(Default)]
pub struct Team {
    /// `None` while the starters are being chosen.
    level: Option<String>,
    chosen: Vec<String>,
    grid: Grid,
    battle: Pending<Result<(Account, Session<Battle>), ProgressError>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(GridCommand),
    ListCommand,
    Stats,
    Upgrade,
    Go,
}

impl Team {
    pub fn starters() -> Self {
        Self::default()
    }

    pub fn for_level(level: &str, page_cx: &PageContext) -> Self {
        Self { level: Some(level.into()), chosen: page_cx.progress.team.clone(), ..Self::default() }
    }

    fn candidates<'a>(&self, page_cx: &'a PageContext) -> Vec<&'a Character> {
        page_cx.codex.heroes().into_iter().filter(|it| page_cx.progress.may_inspect(it)).collect()
    }

    fn pick(&mut self, id: String) -> Result<String, String> {
        match self.chosen.iter().position(|it| *it == id) {
            Some(place) => _ = self.chosen.remove(place),
            None if self.chosen.len() < TEAM => self.chosen.push(id),
            None => return Err("the team is full; take somebody out first".into()),
        }
        Ok(String::new())
    }
}

impl MenuPage for Team {
    type Command = Command;
    const TITLE: &'static str = "Choose three";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        // Enter picks until the team is whole, and then sets out.
        let (pick, go): (&[_], &[_]) = match self.chosen.len() {
            TEAM => (&[Char(' ')], &[Key::Enter, Char('g')]),
            _ => (&[Char(' '), Key::Enter], &[Char('g')]),
        };
        let (label, word) =
            if self.level.is_some() { ("Fight", "fight") } else { ("Begin", "begin") };
        let mut commands = Grid::commands(Command::Grid);
        commands.extend([
            bind(Command::ListCommand, "", pick).hinted("in or out"),
            bind(Command::Go, label, go).hinted(word),
            bind(Command::Stats, "Stats", &[Char('i')]).hinted("stats"),
        ]);
        commands
            .extend(self.level.as_ref().map(|_| bind(Command::Upgrade, "Upgrade", &[Char('u')])));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let portrait = |hero: &Character| {
            let (portrait, place) =
                (Portrait::of(hero, page_cx), self.chosen.iter().position(|it| *it == hero.id));
            Portrait {
                badge: place.map_or(portrait.badge.clone(), |it| {
                    format!("●{}", ["front", "mid", "back"][it])
                }),
                ..portrait
            }
        };
        let (portraits, theme) =
            (Vec::from_iter(self.candidates(page_cx).into_iter().map(portrait)), frame.theme);
        let mut rest =
            gallery::draw(frame, area, (&mut self.grid, &portraits), |it| Own(Command::Grid(it)));
        for (index, place) in PLACES.iter().enumerate() {
            let id = self.chosen.get(index);
            let name = id.and_then(|it| page_cx.codex.character(it)).map_or("·", |it| &it.name);
            let level = id
                .and_then(|it| page_cx.progress.heroes.get(it))
                .map(|it| format!(", {}", it.level))
                .unwrap_or_default();
            frame.text(
                take_top(&mut rest, 1),
                vec![
                    Span::styled(format!("{place:<7}"), theme.dim),
                    Span::styled(name, theme.number),
                    level.into(),
                ],
            );
        }
        let level = self.level.as_ref().and_then(|id| page_cx.codex.level(id));
        let terms = level.map_or("Choose three starters.".into(), |it| {
            format!("It costs {} energy.", it.energy)
        });
        let buttons = [Command::Go, Command::Stats, Command::Upgrade].map(Own);
        let rows: &[&[_]] =
            if frame.is_compact() { &[&buttons] } else { &[&buttons[1..], &[], &buttons[..1]] };
        rows.iter()
            .for_each(|row| frame.buttons(take_bottom(&mut rest, 1), row, Alignment::Center));
        take_bottom(&mut rest, (rows.len() / 3) as u16);
        frame.text(take_bottom(&mut rest, 1), Span::styled(terms, theme.dim));
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let count = self.candidates(page_cx).len();
        if let Command::Grid(nudge) = command {
            self.grid.take(nudge, count);
        }
        let Some(hero) = self.candidates(page_cx).get(self.grid.selected).map(|&it| it.clone())
        else {
            return;
        };
        match (command, &self.level) {
            (Command::Grid(GridCommand::Tile(_)) | Command::ListCommand, _) => {
                page_cx.remark = self.pick(hero.id)
            }
            (Command::Grid(_), _) => {}
            (Command::Stats, _) => {
                card::open(cx, page_cx.progress.outfitted(&page_cx.codex, &hero))
            }
            (Command::Upgrade, _) => Hero(hero).open(cx, &page_cx.codex),
            (Command::Go, Some(_)) => page_cx.send(ProgressAction::Team(self.chosen.clone()), cx),
            (Command::Go, None) => {
                page_cx.send(ProgressAction::Begin(self.chosen.clone(), cx.seeds.secret()), cx)
            }
        }
    }

    fn inspect(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        if let Command::Grid(GridCommand::Tile(index)) = command {
            self.grid.selected = index;
            self.run(Command::Stats, page_cx, cx);
        }
    }

    fn receive(&mut self, _: Vec<Reward>, page_cx: &mut PageContext, cx: &mut Context) {
        let (codex, mut seeds) = (page_cx.codex.clone(), cx.seeds.split());
        match self.level.clone() {
            Some(level) => {
                self.battle =
                    cx.run_job(move |store| store.embark(&codex, &level, None, &mut seeds))
            }
            None => {
                cx.close();
                Modes::new(cx).open(cx, &codex);
            }
        }
    }

    fn wake(&mut self, page_cx: &mut PageContext, cx: &mut Context) {
        match self.battle.take() {
            Some(Ok((account, session))) => {
                cx.adopt(account);
                fight::begin(cx, session, &page_cx.codex);
            }
            Some(Err(why)) => page_cx.remark = Err(why.into()),
            None => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.battle.is_asked()
    }
}
