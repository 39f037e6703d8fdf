//! A grid of heroes' portraits, with a panel that describes the selected one. The collection page
//! and the team page both use it.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::Character;
use crate::games::destiny::play::words;
use crate::games::destiny::tui::art::{
    Figure, Pose, SPRITE_ROWS, SPRITE_SIZE, fixed_style, tier_colour,
};
use crate::games::destiny::tui::page::PageContext;
use crate::tui::canvas::{Canvas, fit, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::widgets::{Grid, GridCommand};
use crate::tui::{ColourDepth, ScreenCommand};

/// The width of the panel, which is at the right.
const PANEL_WIDTH: u16 = 26;
/// A page of this size has a wider panel, with a large picture and the signature skill.
const MIN_LARGE_PAGE: Size = Size::new(120, 42);
const LARGE_PANEL_WIDTH: u16 = 40;
const LARGE_PICTURE_ROWS: u16 = 16;
/// The height of the panel in a small window, where it is at the bottom.
const COMPACT_PANEL_HEIGHT: u16 = 7;

const PORTRAIT_BG: u32 = 0x3a3a3a;
const SELECTED_PORTRAIT_BG: u32 = 0x5f5f87;
const NAME_BG: u32 = 0x1c1c1c;

/// The largest size of a page that has a gallery.
pub const MAX_PAGE_SIZE: Size = Size::new(136, 46);

/// A hero's picture, with their name under it.
pub struct Portrait {
    /// The hero, with the player's upgrades.
    pub hero: Character,
    /// If this is false, the hero is drawn as a silhouette with no name.
    pub is_revealed: bool,
    /// A short text at the right of the name.
    pub badge: String,
}

impl Portrait {
    /// Returns a portrait whose badge is the hero's level, if the player owns them.
    pub fn new(base: &Character, page_cx: &PageContext) -> Self {
        let owned = page_cx.progress.heroes.get(&base.id);
        Self {
            hero: page_cx.progress.upgraded_hero(&page_cx.content, base),
            is_revealed: page_cx.progress.can_inspect(base),
            badge: owned.map(|owned| owned.level.to_string()).unwrap_or_default(),
        }
    }

    /// Draws the portrait. If `area` has only one row, only the name and the badge are drawn.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, is_selected: bool) {
        let mut picture = area;
        let name_row = take_bottom(&mut picture, 1);

        self.draw_picture(canvas, picture, is_selected);

        let name_style = if !is_selected {
            fixed_style(canvas, tier_colour(self.hero.tier), NAME_BG)
        } else if canvas.appearance.terminal.colours == ColourDepth::None {
            canvas.theme.selected
        } else {
            canvas.theme.focus
        };
        let name = if self.is_revealed { &self.hero.name } else { "?" };
        let name_width = name_row.width.saturating_sub(self.badge.chars().count() as u16);
        canvas.fill(name_row, name_style);
        canvas.text(name_row, fit(name, name_width) + &self.badge);
    }

    pub fn draw_picture(&self, canvas: &mut Canvas, area: Rect, is_selected: bool) {
        let bg = if is_selected { SELECTED_PORTRAIT_BG } else { PORTRAIT_BG };
        canvas.fill(area, fixed_style(canvas, Color::White, bg));
        if !area.is_empty() {
            let pose = if self.is_revealed { Pose::Stand } else { Pose::Silhouette };
            Figure::new(&self.hero).with_pose(pose).draw_portrait(canvas, area);
        }
    }

    /// Draws the panel about this hero, and returns the space that is left inside it. In a small
    /// window, the panel shows only the name.
    fn draw_panel(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let theme = canvas.theme;
        let hero = &self.hero;
        let title = if self.is_revealed { &hero.name } else { "Unknown" };
        let mut rest = canvas.panel(area, title).inner(Margin::new(1, 0));
        if canvas.is_compact() {
            return rest;
        }

        let is_large = area.width == LARGE_PANEL_WIDTH;
        if is_large {
            self.draw_picture(canvas, take_top(&mut rest, LARGE_PICTURE_ROWS), false);
        }

        let tier = Span::styled(words::variant_name(hero.tier), theme.number);
        let element = Span::raw(format!("  {}", words::describe_elements(hero)));
        canvas.text(take_top(&mut rest, 1), vec![tier, element]);

        let description = if self.is_revealed {
            words::describe_character(hero)
        } else {
            "Roll to meet them.".into()
        };
        canvas.paragraph(take_top(&mut rest, 3), &description, theme.dim);

        for own_move in [&hero.special, &hero.ultimate] {
            let name_row = take_top(&mut rest, 1);
            let range_row = take_top(&mut rest, 1);
            if self.is_revealed {
                canvas.text(name_row, Line::styled(&own_move.name, theme.title));
                canvas.text(range_row, format!(" {}", words::range_and_effect(own_move)));
            }
        }
        if is_large {
            let mut signature_area = take_top(&mut rest, 4);
            if let Some(signature) = hero.signature.as_ref().filter(|_| self.is_revealed) {
                canvas.text(
                    take_top(&mut signature_area, 1),
                    Line::styled(&signature.name, theme.gold),
                );
                canvas.paragraph(
                    signature_area,
                    &words::describe_ability(signature, &hero.name),
                    theme.text,
                );
            }
        }
        take_top(&mut rest, 1);
        rest
    }
}

/// Draws the grid and the panel. Returns the space that is left in the panel, for the page to use.
pub fn draw<C: ScreenCommand>(
    frame: &mut Frame<C>,
    area: Rect,
    grid: &mut Grid,
    portraits: &[Portrait],
    to_command: impl Fn(GridCommand) -> C,
) -> Rect {
    let mut panel = area;
    let (grid_area, tile_height) = if frame.is_compact() {
        (take_top(&mut panel, area.height - COMPACT_PANEL_HEIGHT), 1)
    } else {
        let is_large = area.width >= MIN_LARGE_PAGE.width && area.height >= MIN_LARGE_PAGE.height;
        let panel_width = if is_large { LARGE_PANEL_WIDTH } else { PANEL_WIDTH };
        (take_left(&mut panel, area.width - panel_width), SPRITE_ROWS + 1)
    };

    let tile_size = Size::new(SPRITE_SIZE + 1, tile_height);
    for (index, tile) in grid.lay_out(frame, grid_area, tile_size, portraits.len(), to_command) {
        portraits[index].draw(frame, tile, index == grid.selected);
    }

    match portraits.get(grid.selected) {
        Some(portrait) => portrait.draw_panel(frame, panel),
        None => panel,
    }
}
