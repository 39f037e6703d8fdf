//! The page on which the player buys items, enhances them, and puts them on one hero.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::progress::{MAX_WORN_ITEMS, OwnedItem};
use crate::games::destiny::engine::{Character, Item, ProgressAction, Reward};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::{centred, fit, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::theme::Theme;
use crate::tui::widgets::{List, ListCommand};

const PANEL_WIDTH: u16 = 68;
const PANEL_HEIGHT: u16 = 26;
/// A row that is no wider than this leaves out the item's bonus.
const MAX_NARROW_WIDTH: u16 = 50;
const BONUS_WIDTH: u16 = 24;
/// The rows that describe the selected item.
const NOTE_ROWS: u16 = 4;

/// The page of items.
pub struct Items {
    /// The hero who is being equipped.
    hero: Character,
    list: List,
    /// The id of the item that is being bought.
    purchase: Option<String>,
}

/// A command on the page of items.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    List(ListCommand),
    /// Buys the selected item, or if the player owns it, puts it on or takes it off.
    BuyOrWear,
    Enhance,
}

impl Items {
    pub fn new(hero: Character) -> Self {
        Self { hero, list: List::default(), purchase: None }
    }

    /// Returns the selected item, and its state if the player owns it.
    fn selected<'a>(&self, page_cx: &'a PageContext) -> (&'a Item, Option<&'a OwnedItem>) {
        let item = &page_cx.content.items[self.list.selected];
        (item, page_cx.progress.items.get(&item.id))
    }
}

/// Returns an item's row in the list: its name, its bonus, and its price or its rank and wearer.
fn item_line(item: &Item, width: u16, page_cx: &PageContext, theme: &Theme) -> Line<'static> {
    let owned = page_cx.progress.items.get(&item.id);
    let marker = if item.ability.is_some() { '★' } else { ' ' };
    let mut line = Line::from(format!("{marker}{:<18}", item.name));

    if width > MAX_NARROW_WIDTH {
        let rank = owned.map_or(1, |owned| owned.rank);
        line.push_span(fit(&words::describe_bonus(item, rank), BONUS_WIDTH));
    }

    let status = match owned {
        Some(owned) => {
            let wearer = owned.wearer.as_ref().and_then(|id| page_cx.content.character(id));
            let wearer_name = wearer.map_or("", |hero| &hero.name);
            Span::styled(format!("rank {} {wearer_name}", owned.rank), theme.good)
        }
        None => Span::styled(format!("{} coins", item.price), theme.dim),
    };
    line.push_span(status);
    line
}

/// Describes what buying or enhancing an item would give. At the top rank, describes its bonus.
fn describe_next_rank(item: &Item, owned: Option<&OwnedItem>) -> String {
    let Some(owned) = owned else { return words::describe_bonus(item, 1) };
    match owned.enhancing_price() {
        Some(price) => format!("{price} coins: {}", words::describe_bonus(item, owned.rank + 1)),
        None => words::describe_bonus(item, owned.rank),
    }
}

impl MenuPage for Items {
    type Command = Command;
    const TITLE: &'static str = "Items";

    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Command>> {
        let (_, owned) = self.selected(page_cx);
        let (label, hint) = match owned {
            None => ("Buy", "buy"),
            Some(owned) if owned.is_worn_by(&self.hero.id) => ("Take off", "take off"),
            Some(_) => ("Put on", "put on"),
        };

        let mut commands = Vec::from(List::commands(Command::List));
        commands.push(bind(Command::BuyOrWear, label, &[Key::Enter]).with_hint(hint));
        if owned.is_some() {
            commands.push(bind(Command::Enhance, "Enhance", &[Char('e')]).with_hint("enhance"));
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let theme = frame.theme;
        let worn_count = page_cx.progress.items_worn_by(&self.hero.id).count();
        let title = format!("{} wears {worn_count} of {MAX_WORN_ITEMS}", self.hero.name);
        let panel = centred(area, PANEL_WIDTH, PANEL_HEIGHT);
        let mut rest = frame.panel(panel, &title).inner(Margin::new(1, 0));
        let button_row = take_bottom(&mut rest, 1);
        let mut note_area = take_bottom(&mut rest, NOTE_ROWS);

        let items = &page_cx.content.items;
        let line = |index: usize, width: u16| item_line(&items[index], width, page_cx, theme);
        self.list.draw(frame, rest, items.len(), |command| Own(Command::List(command)), line);

        let (item, owned) = self.selected(page_cx);
        frame.text(
            take_top(&mut note_area, 1),
            Line::styled(describe_next_rank(item, owned), theme.gold),
        );
        if let Some(ability) = &item.ability {
            frame.paragraph(
                note_area,
                &format!("★ {}", words::describe_ability(ability, &self.hero.name)),
                theme.title,
            );
        }
        let buttons = [Own(Command::BuyOrWear), Own(Command::Enhance)];
        frame.buttons(button_row, &buttons, Alignment::Center);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let (item, owned) = self.selected(page_cx);
        let item = item.id.clone();
        let action = match command {
            Command::List(list_command) => {
                self.list.handle(list_command, page_cx.content.items.len());
                return;
            }
            Command::BuyOrWear => match owned {
                None => ProgressAction::BuyItem(item),
                Some(owned) if owned.is_worn_by(&self.hero.id) => {
                    ProgressAction::Wear { item, wearer: None }
                }
                Some(_) => ProgressAction::Wear { item, wearer: Some(self.hero.id.clone()) },
            },
            Command::Enhance => ProgressAction::EnhanceItem(item),
        };
        self.purchase = match &action {
            ProgressAction::BuyItem(item) => Some(item.clone()),
            _ => None,
        };
        page_cx.submit(action, cx);
    }

    /// Puts an item on as soon as it is bought, if the hero has room for it.
    fn on_action_done(
        &mut self,
        rewards: Vec<Reward>,
        page_cx: &mut PageContext,
        cx: &mut Context,
    ) {
        page_cx.show_rewards(&rewards);
        let has_room = page_cx.progress.items_worn_by(&self.hero.id).count() < MAX_WORN_ITEMS;
        if let Some(item) = self.purchase.take()
            && has_room
        {
            page_cx.submit(ProgressAction::Wear { item, wearer: Some(self.hero.id.clone()) }, cx);
        }
    }
}
