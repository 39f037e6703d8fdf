//! The page that shows every hero. Those that the player does not own are silhouettes.

use ratatui::layout::{Alignment, Rect, Size};

use super::gallery::{self, Portrait};
use super::hero::Hero;
use crate::games::destiny::tui::character_sheet;
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::tui::Key;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::widgets::{Grid, GridCommand};

/// The collection page.
#[derive(Default)]
pub struct Collection {
    grid: Grid,
}

/// A command on the collection page.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(GridCommand),
    /// Opens the selected hero's page.
    Open,
}

impl Collection {
    fn open_selected(&self, page_cx: &mut PageContext, cx: &mut Context) {
        match page_cx.content.heroes().get(self.grid.selected) {
            Some(&hero) if page_cx.progress.heroes.contains_key(&hero.id) => {
                Hero::new(hero.clone()).open(cx, &page_cx.content);
            }
            _ => page_cx.show_error("they have not joined you"),
        }
    }
}

impl MenuPage for Collection {
    type Command = Command;
    const TITLE: &'static str = "Collection";
    const MAX_SIZE: Size = gallery::MAX_PAGE_SIZE;

    fn is_portrait(command: Command) -> bool {
        matches!(command, Command::Grid(GridCommand::Select(_)))
    }

    fn commands(&self, _: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = Grid::commands(Command::Grid);
        commands.push(bind(Command::Open, "Stats and upgrades", &[Key::Enter]).with_hint("open"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let mut portraits = Vec::new();
        for hero in page_cx.content.heroes() {
            let is_revealed = page_cx.progress.heroes.contains_key(&hero.id);
            portraits.push(Portrait { is_revealed, ..Portrait::new(hero, page_cx) });
        }
        let to_command = |command| Own(Command::Grid(command));
        let mut rest = gallery::draw(frame, area, &mut self.grid, &portraits, to_command);

        let owned_count = portraits.iter().filter(|portrait| portrait.is_revealed).count();
        frame.text(rest, format!("{owned_count} of {} have joined", portraits.len()));
        frame.buttons(take_bottom(&mut rest, 1), &[Own(Command::Open)], Alignment::Center);
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        // A click on the tile that is already selected is the same as `Open`.
        if let Command::Grid(grid_command) = command
            && grid_command != GridCommand::Select(self.grid.selected)
        {
            self.grid.handle(grid_command, page_cx.content.heroes().len());
        } else {
            self.open_selected(page_cx, cx);
        }
    }

    fn inspect(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        if let Command::Grid(GridCommand::Select(index)) = command {
            self.grid.selected = index;
            match page_cx.content.heroes().get(index) {
                Some(hero) if page_cx.progress.can_inspect(hero) => {
                    character_sheet::open_popup(
                        cx,
                        page_cx.progress.upgraded_hero(&page_cx.content, hero),
                    );
                }
                _ => page_cx.show_error("they have not joined you"),
            }
        }
    }
}
