//! Every revolutionary: in colour if they have joined, and otherwise as a silhouette.

use ratatui::layout::{Alignment, Rect};

use super::gallery::{self, Portrait};
use super::hero::Hero;
use crate::games::destiny::engine::Character;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::widgets::{Grid, GridCommand};

#[derive(Default)]
pub struct Collection(Grid);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(GridCommand),
    Open,
}

impl MenuPage for Collection {
    type Command = Command;
    const TITLE: &'static str = "Collection";

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = Grid::commands(Command::Grid);
        commands.push(bind(Command::Open, "Stats and upgrades", &[Key::Enter]).hinted("open"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let portrait = |it: &Character| Portrait {
            is_known: page_cx.progress.heroes.contains_key(&it.id),
            ..Portrait::of(it, page_cx)
        };
        let portraits: Vec<_> = page_cx.codex.heroes().into_iter().map(portrait).collect();
        let mut rest =
            gallery::draw(frame, area, (&mut self.0, &portraits), |it| Own(Command::Grid(it)));
        frame.text(
            rest,
            format!(
                "{} of {} have joined",
                portraits.iter().filter(|it| it.is_known).count(),
                portraits.len()
            ),
        );
        frame.buttons(take_bottom(&mut rest, 1), &[Own(Command::Open)], Alignment::Center);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let heroes = page_cx.codex.heroes();
        match (
            command,
            heroes.get(self.0.selected).filter(|it| page_cx.progress.heroes.contains_key(&it.id)),
        ) {
            (Command::Grid(nudge), _) if nudge != GridCommand::Tile(self.0.selected) => {
                self.0.take(nudge, heroes.len())
            }
            (_, Some(&hero)) => Hero(hero.clone()).open(cx, &page_cx.codex),
            (_, None) => page_cx.remark = Err("they have not joined you".into()),
        }
    }

    fn inspect(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        if let Command::Grid(GridCommand::Tile(index)) = command {
            self.0.selected = index;
            self.run(Command::Open, page_cx, cx);
        }
    }
}
