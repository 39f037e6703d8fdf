//! Every revolutionary: in colour if they have joined, and otherwise as a silhouette.

use ratatui::layout::{Alignment, Rect};

use super::gallery::{self, Portrait};
use super::hero::Hero;
use crate::games::destiny::engine::Character;
use crate::games::destiny::tui::room::Do::{self, Own};
use crate::games::destiny::tui::room::{Desk, Room};
use crate::tui::Key;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::widgets::{Grid, Nudge};

#[derive(Default)]
pub struct Collection(Grid);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(Nudge),
    Open,
}

impl Room for Collection {
    type Command = Command;
    const TITLE: &'static str = "Collection";

    fn commands(&self, _: &Desk) -> Vec<Binding<Command>> {
        let mut commands = Grid::commands(Command::Grid);
        commands.push(bind(Command::Open, "Stats and upgrades", &[Key::Enter]).hinted("open"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Do<Command>>, area: Rect, desk: &Desk) {
        let portrait = |it: &Character| Portrait {
            is_known: desk.progress.heroes.contains_key(&it.id),
            ..Portrait::of(it, desk)
        };
        let portraits: Vec<_> = desk.codex.heroes().into_iter().map(portrait).collect();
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

    fn run(&mut self, command: Command, desk: &mut Desk, cx: &mut Context) {
        let heroes = desk.codex.heroes();
        match (
            command,
            heroes.get(self.0.selected).filter(|it| desk.progress.heroes.contains_key(&it.id)),
        ) {
            (Command::Grid(nudge), _) if nudge != Nudge::Tile(self.0.selected) => {
                self.0.take(nudge, heroes.len())
            }
            (_, Some(&hero)) => Hero(hero.clone()).open(cx, &desk.codex),
            (_, None) => desk.remark = Err("they have not joined you".into()),
        }
    }

    fn inspect(&mut self, command: Command, desk: &mut Desk, cx: &mut Context) {
        if let Command::Grid(Nudge::Tile(index)) = command {
            self.0.selected = index;
            self.run(Command::Open, desk, cx);
        }
    }
}
