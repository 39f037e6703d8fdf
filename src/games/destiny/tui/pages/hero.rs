//! One revolutionary: their stats, and the ways to raise them.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Color;
use ratatui::text::Span;

use super::items::Items;
use super::skills::Skills;
use crate::games::destiny::engine::progress::SKIN_PRICE;
use crate::games::destiny::engine::{Character, ProgressAction};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::card;
use crate::games::destiny::tui::figure::{Figure, SIDE, on_dark};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{centred, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;

/// It holds the character as the codex has it.
pub struct Hero(pub Character);

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Train,
    Skills,
    Items,
    Skin,
}

impl MenuPage for Hero {
    type Command = Command;
    const TITLE: &'static str = "Revolutionary";

    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Command>> {
        let skin = match page_cx.progress.heroes.get(&self.0.id).and_then(|it| it.skin) {
            None => "Buy skin",
            Some(true) => "Skin off",
            Some(false) => "Skin on",
        };
        let mut commands = vec![
            bind(Command::Train, "Level up", &[Key::Enter, Char('l')]).hinted("level up"),
            bind(Command::Skills, "Skills", &[Char('s')]).hinted("skills"),
            bind(Command::Items, "Items", &[Char('i')]).hinted("items"),
        ];
        commands.extend(
            self.0.skin.as_ref().map(|_| bind(Command::Skin, skin, &[Char('k')]).hinted("skin")),
        );
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let Some(recruit) = page_cx.progress.heroes.get(&self.0.id) else { return };
        let (hero, theme) = (page_cx.progress.outfitted(&page_cx.codex, &self.0), frame.theme);
        let title = format!("{}, {}, level {}", hero.name, words::name(hero.tier), recruit.level);
        let mut rest = frame.panel(centred(area, 80, 21), &title);
        frame.buttons(
            take_bottom(&mut rest, 1),
            &[Command::Train, Command::Skills, Command::Items, Command::Skin].map(Own),
            Alignment::Center,
        );

        let price = recruit
            .training_price()
            .map_or("This is the top level.".into(), |it| format!("A level costs {it} coins."));
        let skin = hero
            .skin
            .as_ref()
            .filter(|_| recruit.skin.is_none())
            .map(|name| format!(" The {name} skin costs {SKIN_PRICE}."));
        if !frame.is_compact() {
            let (picture, dark) = (
                take_top(&mut take_left(&mut rest, 2 * SIDE + 2), SIDE + 2),
                on_dark(frame, Color::White, 0x3a3a3a),
            );
            frame.fill(picture, dark);
            Figure::of(&hero).draw(frame, picture.inner(Margin::new(1, 1)));
            frame.paragraph(
                Rect { y: picture.bottom(), height: 3, ..picture }.inner(Margin::new(1, 0)),
                &words::about(&hero),
                theme.dim,
            );
            rest = rest.inner(Margin::new(1, 1));
        }
        frame.paragraph(
            take_bottom(&mut rest, 2),
            &(price + &skin.unwrap_or_default()),
            theme.gold,
        );
        let rows = card::draw(frame, rest, &hero);
        take_top(&mut rest, rows + 1);
        let items = page_cx
            .progress
            .worn_by(&hero.id)
            .filter_map(|(id, _)| Some(page_cx.codex.item(id)?.name.clone()));
        for (label, names) in [
            ("Items", Vec::from_iter(items)),
            ("Skills", hero.passives.keys().map(words::name).collect()),
        ] {
            let names = fit(
                &if names.is_empty() { "none".into() } else { names.join(", ") },
                rest.width.saturating_sub(7),
            );
            frame.text(
                take_top(&mut rest, 1),
                vec![Span::styled(format!("{label:<7}"), theme.dim), names.into()],
            );
        }
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        match command {
            Command::Train => page_cx.send(ProgressAction::Train(self.0.id.clone()), cx),
            Command::Skills => Skills::of(self.0.clone()).open(cx, &page_cx.codex),
            Command::Items => Items::of(self.0.clone()).open(cx, &page_cx.codex),
            Command::Skin => page_cx.send(ProgressAction::Skin(self.0.id.clone()), cx),
        }
    }
}
