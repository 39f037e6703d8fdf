//! The page for one hero, which shows their stats and offers the ways to upgrade them.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Color;
use ratatui::text::Span;

use super::items::Items;
use super::skills::Skills;
use super::standard_area;
use crate::games::destiny::engine::progress::{OwnedHero, SKIN_PRICE};
use crate::games::destiny::engine::{Character, ProgressAction};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::art::{Figure, fixed_style};
use crate::games::destiny::tui::character_sheet;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{Canvas, fit, take_bottom, take_left, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;

/// The portrait holds a large sprite.
const PORTRAIT_WIDTH: u16 = 32;
const PORTRAIT_HEIGHT: u16 = 16;
const PORTRAIT_BG: u32 = 0x3a3a3a;
/// The columns taken by "Items" or "Skills" in front of a list of names.
const LABEL_WIDTH: usize = 7;

/// The page for one hero.
pub struct Hero {
    /// The hero without the player's upgrades.
    base: Character,
}

/// A command on a hero's page.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Train,
    Skills,
    Items,
    ToggleSkin,
}

impl Hero {
    pub fn new(base: Character) -> Self {
        Self { base }
    }
}

/// Draws a large picture of the hero, with their description under it.
fn draw_portrait(canvas: &mut Canvas, mut column: Rect, hero: &Character) {
    let picture = take_top(&mut column, PORTRAIT_HEIGHT);
    canvas.fill(picture, fixed_style(canvas, Color::White, PORTRAIT_BG));
    Figure::new(hero).draw_portrait(canvas, picture);

    let description_area = column.inner(Margin::new(1, 0));
    canvas.paragraph(description_area, &words::describe_character(hero), canvas.theme.dim);
}

/// Returns the price of the hero's next level, and of their second skin if it has not been bought.
fn describe_prices(hero: &Character, owned: &OwnedHero) -> String {
    let mut text = match owned.training_price() {
        Some(price) => format!("A level costs {price} coins."),
        None => "This is the top level.".into(),
    };
    if let Some(skin) = &hero.skin
        && owned.is_skin_on.is_none()
    {
        text += &format!(" The {skin} skin costs {SKIN_PRICE}.");
    }
    text
}

/// Draws a label followed by a list of names, cut to fit `row`.
fn draw_names(canvas: &mut Canvas, row: Rect, label: &str, names: &[String]) {
    let list = if names.is_empty() { "none".into() } else { names.join(", ") };
    let spans = vec![
        Span::styled(format!("{label:<LABEL_WIDTH$}"), canvas.theme.dim),
        Span::raw(fit(&list, row.width.saturating_sub(LABEL_WIDTH as u16))),
    ];
    canvas.text(row, spans);
}

impl MenuPage for Hero {
    type Command = Command;
    const TITLE: &'static str = "Revolutionary";

    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = vec![
            bind(Command::Train, "Level up", &[Key::Enter, Char('l')]).with_hint("level up"),
            bind(Command::Skills, "Skills", &[Char('s')]).with_hint("skills"),
            bind(Command::Items, "Items", &[Char('i')]).with_hint("items"),
        ];
        if self.base.skin.is_some() {
            let owned = page_cx.progress.heroes.get(&self.base.id);
            let label = match owned.and_then(|owned| owned.is_skin_on) {
                None => "Buy skin",
                Some(true) => "Skin off",
                Some(false) => "Skin on",
            };
            commands.push(bind(Command::ToggleSkin, label, &[Char('k')]).with_hint("skin"));
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let PageContext { content, progress, .. } = page_cx;
        let Some(owned) = progress.heroes.get(&self.base.id) else { return };
        let hero = progress.upgraded_hero(content, &self.base);
        let theme = frame.theme;

        let tier = words::variant_name(hero.tier);
        let mut title = format!("{}, {tier}, level {}", hero.name, owned.level);
        if let Some(element) = hero.element {
            title += &format!(", {}", words::variant_key(element));
        }
        let mut rest = frame.panel(standard_area(area), &title);
        let buttons = [Command::Train, Command::Skills, Command::Items, Command::ToggleSkin];
        frame.buttons(take_bottom(&mut rest, 1), &buttons.map(Own), Alignment::Center);

        if !frame.is_compact() {
            draw_portrait(frame, take_left(&mut rest, PORTRAIT_WIDTH), &hero);
            rest = rest.inner(Margin::new(1, 1));
        }
        frame.paragraph(take_bottom(&mut rest, 2), &describe_prices(&hero, owned), theme.gold);

        let rows_used = character_sheet::draw(frame, rest, &hero);
        take_top(&mut rest, rows_used + 1);

        let items = progress.items_worn_by(&hero.id).filter_map(|(id, _)| content.item(id));
        let item_names: Vec<_> = items.map(|item| item.name.clone()).collect();
        draw_names(frame, take_top(&mut rest, 1), "Items", &item_names);

        let mut skill_names: Vec<_> = hero.passives.keys().map(words::variant_name).collect();
        if owned.has_signature
            && let Some(signature) = &hero.signature
        {
            skill_names.insert(0, signature.name.clone());
        }
        draw_names(frame, take_top(&mut rest, 1), "Skills", &skill_names);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let hero = &self.base;
        match command {
            Command::Train => page_cx.submit(ProgressAction::Train(hero.id.clone()), cx),
            Command::Skills => Skills::new(hero.clone()).open(cx, &page_cx.content),
            Command::Items => Items::new(hero.clone()).open(cx, &page_cx.content),
            Command::ToggleSkin => page_cx.submit(ProgressAction::ToggleSkin(hero.id.clone()), cx),
        }
    }
}
