//! Every item: to buy, to enhance, and to put on one revolutionary.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::progress::{Gear, WORN};
use crate::games::destiny::engine::{Character, Errand, Item};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::room::Do::{self, Own};
use crate::games::destiny::tui::room::{Desk, Room};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{centred, fit, take_bottom};
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::widgets::{List, Pick};

pub struct Items {
    hero: Character,
    list: List,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(Pick),
    /// Buys it, puts it on or takes it off.
    Use,
    Enhance,
}

impl Items {
    pub fn of(hero: Character) -> Self {
        Self { hero, list: List::default() }
    }

    fn selected<'a>(&self, desk: &'a Desk) -> (&'a Item, Option<&'a Gear>) {
        let item = &desk.codex.items[self.list.selected];
        (item, desk.progress.items.get(&item.id))
    }

    fn wears(&self, gear: &Gear) -> bool {
        gear.wearer.as_ref() == Some(&self.hero.id)
    }
}

impl Room for Items {
    type Command = Command;
    const TITLE: &'static str = "Items";

    fn commands(&self, desk: &Desk) -> Vec<Binding<Command>> {
        let gear = self.selected(desk).1;
        let (label, word) = gear.map_or(("Buy", "buy"), |it| {
            if self.wears(it) { ("Take off", "take off") } else { ("Put on", "put on") }
        });
        let mut commands = Vec::from(List::commands(Command::List));
        commands.push(bind(Command::Use, label, &[Key::Enter]).hinted(word));
        commands.extend(
            gear.map(|_| bind(Command::Enhance, "Enhance", &[Char('e')]).hinted("enhance")),
        );
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Do<Command>>, area: Rect, desk: &Desk) {
        let (theme, worn) = (frame.theme, desk.progress.worn_by(&self.hero.id).count());
        let mut rest = frame
            .panel(centred(area, 68, 18), &format!("{} wears {worn} of {WORN}", self.hero.name))
            .inner(Margin::new(1, 0));
        let (buttons, note) = (take_bottom(&mut rest, 1), take_bottom(&mut rest, 2));
        let line = |index: usize, width: u16| {
            let item = &desk.codex.items[index];
            let gear = desk.progress.items.get(&item.id);
            let wearer = gear
                .and_then(|it| desk.codex.character(it.wearer.as_ref()?))
                .map_or("", |it| &it.name);
            let state = gear
                .map_or(Span::styled(format!("{} coins", item.price), theme.dim), |it| {
                    Span::styled(format!("rank {} {wearer}", it.rank), theme.good)
                });
            let bonus = fit(
                &words::bonus(item, gear.map_or(1, |it| it.rank)),
                if width > 50 { 24 } else { 0 },
            );
            Line::from(vec![format!(" {:<18}", item.name).into(), bonus.into(), state])
        };
        self.list.draw(frame, rest, desk.codex.items.len(), |it| Own(Command::List(it)), line);
        let text = match self.selected(desk) {
            (item, None) => words::bonus(item, 1),
            (item, Some(gear)) => {
                gear.enhancing_price().map_or(words::bonus(item, gear.rank), |price| {
                    format!("{price} coins: {}", words::bonus(item, gear.rank + 1))
                })
            }
        };
        frame.text(note, Line::styled(text, theme.gold).centered());
        frame.buttons(buttons, &[Own(Command::Use), Own(Command::Enhance)], Alignment::Center);
    }

    fn run(&mut self, command: Command, desk: &mut Desk, cx: &mut Context) {
        let (item, gear) = self.selected(desk);
        let errand = match (command, gear) {
            (Command::List(pick), _) => {
                self.list.pick(pick, desk.codex.items.len());
                return;
            }
            (Command::Use, None) => Errand::Buy(item.id.clone()),
            (Command::Use, Some(gear)) => {
                Errand::Wear(item.id.clone(), (!self.wears(gear)).then(|| self.hero.id.clone()))
            }
            (Command::Enhance, _) => Errand::Enhance(item.id.clone()),
        };
        desk.send(errand, cx);
    }
}
