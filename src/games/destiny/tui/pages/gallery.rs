//! Portraits in a grid, beside a panel about the one that is selected.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use crate::games::destiny::engine::Character;
use crate::games::destiny::play::words;
use crate::games::destiny::tui::figure::{Figure, Pose, SIDE, on_dark, tier_colour};
use crate::games::destiny::tui::page::PageContext;
use crate::tui::Colours;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{Canvas, fit, take_bottom, take_left, take_top};
use crate::tui::frame::Frame;
use crate::tui::widgets::{Grid, GridCommand};

pub struct Portrait {
    pub hero: Character,
    pub is_known: bool,
    /// What follows the name.
    pub badge: String,
}

impl Portrait {
    pub fn of(hero: &Character, page_cx: &PageContext) -> Self {
        let badge = page_cx
            .progress
            .heroes
            .get(&hero.id)
            .map(|it| it.level.to_string())
            .unwrap_or_default();
        Self {
            hero: page_cx.progress.outfitted(&page_cx.codex, hero),
            is_known: page_cx.progress.may_inspect(hero),
            badge,
        }
    }

    /// A place of one row shows only the name.
    pub fn draw(&self, canvas: &mut Canvas, mut place: Rect, is_selected: bool) {
        let label = take_bottom(&mut place, 1);
        canvas.fill(
            place,
            on_dark(canvas, Color::White, if is_selected { 0x5f5f87 } else { 0x3a3a3a }),
        );
        if !place.is_empty() {
            Figure::of(&self.hero)
                .posed(if self.is_known { Pose::Stand } else { Pose::Silhouette })
                .draw(canvas, place);
        }
        let style = match (is_selected, canvas.appearance.terminal.colours) {
            (true, Colours::None) => canvas.theme.selected,
            (true, _) => canvas.theme.focus,
            (false, _) => on_dark(canvas, tier_colour(self.hero.tier), 0x1c1c1c),
        };
        canvas.fill(label, style);
        let name = fit(
            if self.is_known { &self.hero.name } else { "?" },
            label.width.saturating_sub(self.badge.chars().count() as u16),
        );
        canvas.text(label, name + &self.badge);
    }
}

/// Returns the room that is left in the panel.
pub fn draw<C: ScreenCommand>(
    frame: &mut Frame<C>,
    area: Rect,
    (grid, portraits): (&mut Grid, &[Portrait]),
    command: impl Fn(GridCommand) -> C,
) -> Rect {
    let (mut panel, theme, is_compact) = (area, frame.theme, frame.is_compact());
    let wall = if is_compact {
        take_top(&mut panel, area.height - 7)
    } else {
        take_left(&mut panel, area.width - 26)
    };
    let tile = Size::new(SIDE + 1, if is_compact { 1 } else { SIDE / 2 + 1 });
    for (index, place) in grid.lay_out(frame, wall, (tile, portraits.len()), command) {
        portraits[index].draw(frame, place, index == grid.selected);
    }
    let Some(Portrait { hero, is_known, .. }) = portraits.get(grid.selected) else { return panel };
    let mut rest =
        frame.panel(panel, if *is_known { &hero.name } else { "Unknown" }).inner(Margin::new(1, 0));
    if !is_compact {
        frame.text(take_top(&mut rest, 1), Span::styled(words::name(hero.tier), theme.number));
        frame.paragraph(
            take_top(&mut rest, 3),
            &if *is_known { words::about(hero) } else { "Roll to meet them.".into() },
            theme.dim,
        );
        for it in [&hero.special, &hero.ultimate] {
            let lines = [
                Line::styled(it.name.clone(), theme.title),
                Line::from(format!(" {}", words::reach(it))),
            ];
            take_top(&mut rest, 2)
                .rows()
                .zip(lines)
                .filter(|_| *is_known)
                .for_each(|(row, line)| frame.text(row, line));
        }
        take_top(&mut rest, 1);
    }
    rest
}
