//! Every item: to buy, to enhance, and to put on one revolutionary.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::progress::{Gear, WORN};
use crate::games::destiny::engine::{Character, Item, ProgressAction};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{centred, fit, take_bottom};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::widgets::{List, ListCommand};

pub struct Items {
    hero: Character,
    list: List,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    /// Buys it, puts it on or takes it off.
    Use,
    Enhance,
}

impl Items {
    pub fn of(hero: Character) -> Self {
        Self { hero, list: List::default() }
    }

    fn selected<'a>(&self, page_cx: &'a PageContext) -> (&'a Item, Option<&'a Gear>) {
        let item = &page_cx.codex.items[self.list.selected];
        (item, page_cx.progress.items.get(&item.id))
    }

    fn wears(&self, gear: &Gear) -> bool {
        gear.wearer.as_ref() == Some(&self.hero.id)
    }
}

impl MenuPage for Items {
    type Command = Command;
    const TITLE: &'static str = "Items";

    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Command>> {
        let gear = self.selected(page_cx).1;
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

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let (theme, worn) = (frame.theme, page_cx.progress.worn_by(&self.hero.id).count());
        let mut rest = frame
            .panel(centred(area, 68, 18), &format!("{} wears {worn} of {WORN}", self.hero.name))
            .inner(Margin::new(1, 0));
        let (buttons, note) = (take_bottom(&mut rest, 1), take_bottom(&mut rest, 2));
        let line = |index: usize, width: u16| {
            let item = &page_cx.codex.items[index];
            let gear = page_cx.progress.items.get(&item.id);
            let wearer = gear
                .and_then(|it| page_cx.codex.character(it.wearer.as_ref()?))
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
        self.list.draw(frame, rest, page_cx.codex.items.len(), |it| Own(Command::List(it)), line);
        let text = match self.selected(page_cx) {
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

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let (item, gear) = self.selected(page_cx);
        let errand = match (command, gear) {
            (Command::List(pick), _) => {
                self.list.pick(pick, page_cx.codex.items.len());
                return;
            }
            (Command::Use, None) => ProgressAction::Buy(item.id.clone()),
            (Command::Use, Some(gear)) => ProgressAction::Wear(
                item.id.clone(),
                (!self.wears(gear)).then(|| self.hero.id.clone()),
            ),
            (Command::Enhance, _) => ProgressAction::Enhance(item.id.clone()),
        };
        page_cx.send(errand, cx);
    }
}
