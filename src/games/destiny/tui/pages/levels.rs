//! The page on which the player chooses a level of the story from a grid.

use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::standard_area;
use super::team::Team;
use crate::games::destiny::engine::progress::ActionError;
use crate::games::destiny::engine::{Content, Level, ProgressAction, Tier};
use crate::games::destiny::play::{progress_of, words};
use crate::games::destiny::tui::page::PageCommand::{self, Own};
use crate::games::destiny::tui::page::{MenuPage, PageContext};
use crate::games::destiny::tui::stage::star_symbols;
use crate::play::capitalise;
use crate::tui::Key;
use crate::tui::arcade::PremiumPopup;
use crate::tui::canvas::{fit, take_bottom, take_top};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::screen::Context;
use crate::tui::widgets::{Grid, GridCommand};

/// The size of a level's tile, which has a border.
const TILE_SIZE: Size = Size::new(15, 3);
/// The size of a level's tile in a small window, where it has no border.
const COMPACT_TILE_SIZE: Size = Size::new(13, 1);
/// The height of the panel that describes the selected level.
const DETAILS_HEIGHT: u16 = 6;

/// The page of levels.
pub struct Levels {
    grid: Grid,
}

/// A command on the page of levels.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(GridCommand),
    /// Goes on to choose a team for the selected level.
    Choose,
    /// Takes the selected level's reward without a battle.
    Sweep,
}

impl Levels {
    /// Selects the first level that the player has not won.
    pub fn new(content: &Content, cx: &Context) -> Self {
        let progress = progress_of(&cx.account.data);
        let first_unwon =
            content.story_levels().iter().position(|level| !progress.has_won(&level.id));
        Self { grid: Grid::with_selected(first_unwon.unwrap_or(0)) }
    }
}

/// Draws a level's number, and its stars or the reason that it is locked.
fn draw_tile(
    frame: &mut Frame<PageCommand<Command>>,
    area: Rect,
    level: &Level,
    is_selected: bool,
    page_cx: &PageContext,
) {
    let theme = frame.theme;
    let is_premium = frame.account.data.premium;
    let (status, status_style) = match page_cx.progress.check_unlocked(level, is_premium) {
        Ok(()) => (star_symbols(page_cx.progress.stars(&level.id)), theme.gold),
        Err(ActionError::NeedsPremium) => ("premium".into(), theme.dim),
        Err(_) => ("locked".into(), theme.dim),
    };

    let number = level.id.to_uppercase();
    let (text_area, text) = if area.height == TILE_SIZE.height {
        let title =
            if has_boss(level, &page_cx.content) { format!("{number} Boss") } else { number };
        (frame.border(area, &title), status)
    } else {
        (area, format!("{number:>2} {status:<7}"))
    };

    let style = if is_selected { theme.selected } else { theme.text.patch(status_style) };
    frame.fill(text_area, style);
    frame.text(text_area, Line::from(text).centered());
}

fn has_boss(level: &Level, content: &Content) -> bool {
    let mut enemies = level.waves.iter().flatten().filter_map(|id| content.character(id));
    enemies.any(|enemy| enemy.tier == Tier::Boss)
}

/// Draws the panel that describes the selected level.
fn draw_details(
    frame: &mut Frame<PageCommand<Command>>,
    area: Rect,
    level: &Level,
    page_cx: &PageContext,
) {
    let theme = frame.theme;
    let title = format!("{}. {}", level.id.to_uppercase(), level.name);
    let mut rest = frame.panel(area, &title).inner(Margin::new(1, 0));

    let [three_star_turns, two_star_turns] = level.star_turns;
    let mut goals = vec![
        Span::styled("★★★", theme.gold),
        Span::raw(format!(" {three_star_turns} turns  ")),
        Span::styled("★★", theme.gold),
        Span::raw(format!(" {two_star_turns}")),
    ];
    if let Some(limit) = level.turn_limit {
        goals.push(Span::styled(format!("  lost after {limit}"), theme.bad));
    }
    frame.text(take_top(&mut rest, 1), goals);

    let summary = fit(&describe_waves_and_loot(level, &page_cx.content), rest.width);
    frame.text(take_top(&mut rest, 1), Span::styled(summary, theme.dim));

    let advice = fit(&describe_advice(level, page_cx), rest.width);
    frame.text(take_top(&mut rest, 1), Span::styled(advice, theme.gold));

    match page_cx.progress.check_unlocked(level, frame.account.data.premium) {
        Ok(()) => {
            let mut cost = Line::from(format!("{} energy", level.energy));
            if !frame.is_compact() && !page_cx.progress.can_sweep(&level.id) {
                cost.push_span(Span::styled(
                    "  With ★★★, you can sweep it for its reward.",
                    theme.dim,
                ));
            }
            frame.text(rest, cost);
        }
        Err(reason) => frame.text(rest, Span::styled(capitalise(reason.to_string()), theme.bad)),
    }
    frame.buttons(rest, &[Own(Command::Sweep), Own(Command::Choose)], Alignment::Right);
}

/// Says how strong a team the level is meant for, and which elements work well there.
fn describe_advice(level: &Level, page_cx: &PageContext) -> String {
    let Some(hero_level) = level.hero_level else { return String::new() };
    let mut text = format!(
        "For hero level {hero_level}; your third-best is {}.",
        page_cx.progress.team_level()
    );
    let feared = words::feared_elements(&page_cx.content.enemies_of(level));
    let names: Vec<_> = feared.into_iter().map(words::variant_key).collect();
    if !names.is_empty() {
        text += &format!(" Foes fear {}.", names.join(", "));
    }
    text
}

fn describe_waves_and_loot(level: &Level, content: &Content) -> String {
    let names: Vec<_> =
        content.final_enemies(level).into_iter().map(|enemy| enemy.name.as_str()).collect();
    let mut text = format!("{} waves, ending in {}.", level.waves.len(), names.join(", "));
    if let Some(item) = level.reward.loot.as_ref().and_then(|id| content.item(id)) {
        text += &format!(" May drop: {}.", item.name);
    }
    text
}

impl MenuPage for Levels {
    type Command = Command;
    const TITLE: &'static str = "Story";

    fn commands(&self, page_cx: &PageContext) -> Vec<Binding<Command>> {
        let mut commands = Grid::commands(Command::Grid);
        commands.push(bind(Command::Choose, "Go", &[Key::Enter]).with_hint("go"));
        let levels = page_cx.content.story_levels();
        if levels.get(self.grid.selected).is_some_and(|level| page_cx.progress.can_sweep(&level.id))
        {
            commands.push(
                bind(Command::Sweep, "Sweep", &[Key::Char('s')]).with_hint("sweep for its reward"),
            );
        }
        commands
    }

    fn draw(&mut self, frame: &mut Frame<PageCommand<Command>>, area: Rect, page_cx: &PageContext) {
        let levels = page_cx.content.story_levels();
        let mut grid_area = standard_area(area);
        let details_area = take_bottom(&mut grid_area, DETAILS_HEIGHT);

        let tile_size = if frame.is_compact() { COMPACT_TILE_SIZE } else { TILE_SIZE };
        let to_command = |command| Own(Command::Grid(command));
        let tiles = self.grid.lay_out(frame, grid_area, tile_size, levels.len(), to_command);
        for (index, tile) in tiles {
            draw_tile(frame, tile, levels[index], index == self.grid.selected, page_cx);
        }

        if let Some(level) = levels.get(self.grid.selected) {
            draw_details(frame, details_area, level, page_cx);
        }
    }

    fn run(&mut self, command: Command, page_cx: &mut PageContext, cx: &mut Context) {
        let levels = page_cx.content.story_levels();
        let Some(level) = levels.get(self.grid.selected) else { return };

        // A click on the tile that is already selected is the same as `Choose`.
        if let Command::Grid(grid_command) = command
            && grid_command != GridCommand::Select(self.grid.selected)
        {
            self.grid.handle(grid_command, levels.len());
            return;
        }

        if command == Command::Sweep {
            let sweep = ProgressAction::Sweep { level: level.id.clone(), coin_limit: None };
            return page_cx.submit(sweep, cx);
        }
        match page_cx.progress.check_unlocked(level, cx.account.data.premium) {
            Ok(()) => Team::for_level(&level.id, page_cx).open(cx, &page_cx.content),
            Err(ActionError::NeedsPremium) => PremiumPopup::open(cx),
            Err(reason) => page_cx.show_error(&reason.to_string()),
        }
    }
}
