//! Draws the text about each fighter: their name, their bars, and the labels over their head.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::{Fighter, PlanOverlay, Stage};
use crate::games::destiny::engine::{Event, Matchup, MoveKind, Position, Side};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::art::draw_label;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::theme::Theme;

const DAMAGE_COLOUR: Color = Color::from_u32(0xff5f5f);
const HEALING_COLOUR: Color = Color::from_u32(0x87ff5f);
const CHARGE_COLOUR: Color = Color::from_u32(0x5fd7ff);
const MOVE_COLOUR: Color = Color::from_u32(0xffffff);
const FORECAST_COLOUR: Color = Color::from_u32(0xffd700);
const STATUS_COLOUR: Color = Color::from_u32(0xd787ff);
const MANA_COLOUR: Color = Color::from_u32(0x0087ff);

/// The rows under the picture, for each character's name, health, mana and action.
pub(super) const MIN_INFO_ROWS: u16 = 4;
/// The same with a row for their element.
pub(super) const TALL_INFO_ROWS: u16 = 5;
const MAX_INFO_WIDTH: u16 = 24;
/// How many columns a callout may reach beyond each side of its fighter's column.
const CALLOUT_OVERHANG: u16 = 3;
/// The columns kept for the number at the end of a bar.
const BAR_NUMBER_WIDTH: u16 = 5;
/// The columns for a character's name in the layout for small windows.
const LIST_NAME_WIDTH: u16 = 9;

/// A short label above a character, such as the damage that they are taking.
struct Callout {
    text: String,
    colour: Color,
}

impl Stage {
    /// Draws a fighter's name, bars, action and element in the middle of `area`.
    pub(super) fn draw_info(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        fighter: &Fighter,
        overlay: &PlanOverlay,
    ) {
        let theme = canvas.theme;
        let character = self.battle.character(fighter.position);
        let width = area.width.saturating_sub(1).min(MAX_INFO_WIDTH);
        let mut rest = centred(area, width, area.height);

        // A line after the front hero separates the sides, which otherwise differ only in colour.
        if fighter.position.side == Side::Team && fighter.position.index == 0 {
            let last_column = Rect { x: area.right().saturating_sub(1), width: 1, ..area };
            for row in last_column.rows() {
                canvas.text(row, Span::styled("│", theme.border));
            }
        }

        let name =
            Span::styled(fit(&character.name, width), name_style(fighter.position, overlay, theme));
        canvas.text(take_top(&mut rest, 1), name);
        let health_row = take_top(&mut rest, 1);
        let mana_row = take_top(&mut rest, 1);
        self.draw_bars(canvas, health_row, mana_row, fighter);

        let element = match character.fears {
            Some(feared) => format!("fears {}", words::variant_key(feared)),
            None => character.element.map(words::variant_key).unwrap_or_default(),
        };
        let mut lines =
            vec![(self.action_text(fighter, overlay), theme.gold), (element, theme.dim)];
        // With only one row left, the element shows whenever there is no action to show.
        if rest.height == 1 {
            lines.retain(|(text, _)| !text.is_empty());
        }
        for (row, (text, style)) in rest.rows().zip(lines) {
            canvas.text(row, Span::styled(fit(&text, width), style));
        }
    }

    /// Draws a fighter's callout and statuses at the bottom of `above`, which ends at their head.
    /// If it has too few rows, they are drawn over the head.
    pub(super) fn draw_labels(
        &self,
        canvas: &mut Canvas,
        above: Rect,
        fighter: &Fighter,
        overlay: &PlanOverlay,
    ) {
        let mut rows = Rect { height: above.height.max(2), ..above };
        let callout_row = take_bottom(&mut rows, 1);

        let statuses = status_list(fighter, above.width.saturating_sub(2));
        if !statuses.is_empty() && !fighter.is_dead {
            draw_label(canvas, take_bottom(&mut rows, 1), &statuses, STATUS_COLOUR);
        }
        if let Some(callout) = self.callout(fighter, overlay) {
            let x = callout_row.x.saturating_sub(CALLOUT_OVERHANG);
            let row = Rect { x, width: callout_row.width + 2 * CALLOUT_OVERHANG, ..callout_row };
            draw_label(canvas, row.intersection(canvas.area()), &callout.text, callout.colour);
        }
    }

    /// Draws each side as a list from front to back, for a window that is too small for sprites.
    /// Returns the area of each character.
    pub(super) fn draw_fighters_as_lists(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        overlay: &PlanOverlay,
    ) -> Vec<(Position, Rect)> {
        let theme = canvas.theme;
        let list_width = area.width / 2;

        let mut entries = Vec::with_capacity(self.fighters.len());
        for fighter in &self.fighters {
            let position = fighter.position;
            let x = area.x + position.side as u16 * list_width;
            let y = area.y + position.index as u16 * 2;
            let entry = Rect::new(x, y, list_width - 1, 2);
            entries.push((position, entry));

            let mut bottom_row = entry;
            let mut top_row = take_top(&mut bottom_row, 1);
            let name = fit(&self.battle.character(position).name, LIST_NAME_WIDTH);
            let name_area = take_left(&mut top_row, LIST_NAME_WIDTH + 1);
            canvas.text(name_area, Span::styled(name, name_style(position, overlay, theme)));

            let note = match self.callout(fighter, overlay) {
                Some(callout) => callout.text,
                None if fighter.statuses.is_empty() => self.action_text(fighter, overlay),
                None => status_list(fighter, top_row.width),
            };
            canvas.text(top_row, Span::styled(fit(&note, top_row.width), theme.gold));

            let health_area = take_left(&mut bottom_row, list_width / 2);
            take_left(&mut bottom_row, 1);
            self.draw_bars(canvas, health_area, bottom_row, fighter);
        }
        entries
    }

    fn draw_bars(
        &self,
        canvas: &mut Canvas,
        health_area: Rect,
        mana_area: Rect,
        fighter: &Fighter,
    ) {
        let character = self.battle.character(fighter.position);
        let is_health_low = fighter.health * 3 <= character.max_health;
        let health_style = if is_health_low { canvas.theme.bad } else { canvas.theme.good };
        draw_bar(canvas, health_area, fighter.health, character.max_health, health_style);
        draw_bar(canvas, mana_area, fighter.mana, character.max_mana, Style::new().fg(MANA_COLOUR));
    }

    /// Returns the latest thing that the current group of events says about a fighter. While the
    /// player is planning, returns a forecast or a warning instead.
    fn callout(&self, fighter: &Fighter, overlay: &PlanOverlay) -> Option<Callout> {
        let own = fighter.position;
        for &event in self.current_group.iter().rev() {
            let (text, colour) = match event {
                Event::Damaged(target, damage) if target == own && self.is_group_applied => {
                    (format!("-{damage}"), DAMAGE_COLOUR)
                }
                Event::Healed(target, health) if target == own && self.is_group_applied => {
                    (format!("+{health}"), HEALING_COLOUR)
                }
                Event::Acted(actor, kind) if actor == own => {
                    let name = words::move_name(self.battle.character(actor), kind);
                    let colour = if kind == MoveKind::Charge { CHARGE_COLOUR } else { MOVE_COLOUR };
                    (name.to_owned(), colour)
                }
                Event::UsedAbility(owner, index) if owner == own => {
                    (self.battle.character(own).abilities.get(index)?.name.clone(), FORECAST_COLOUR)
                }
                Event::Interrupted(foe) if foe == own => ("Interrupted".into(), FORECAST_COLOUR),
                _ => continue,
            };
            return Some(Callout { text, colour });
        }

        if let Some(forecast) = overlay.forecasts.iter().find(|forecast| forecast.target == own) {
            let text = match forecast.matchup {
                Matchup::Feared => format!("{} strong", forecast.change),
                Matchup::Neutral => format!("▼ {}", forecast.change),
                Matchup::Resisted => format!("{} poor", forecast.change),
            };
            return Some(Callout { text, colour: FORECAST_COLOUR });
        }

        let incoming = if self.is_animating() { 0 } else { self.battle.announced_damage(own) };
        if fighter.is_wound_up && !fighter.is_dead {
            Some(Callout { text: "WINDS UP".into(), colour: DAMAGE_COLOUR })
        } else if incoming > 0 {
            Some(Callout { text: format!("! -{incoming}"), colour: DAMAGE_COLOUR })
        } else {
            None
        }
    }

    /// Returns what a fighter is doing in this turn, or for a foe with a habit, what they did last.
    fn action_text(&self, fighter: &Fighter, overlay: &PlanOverlay) -> String {
        let position = fighter.position;
        let character = self.battle.character(position);
        if let Some(disable) = fighter.disable {
            words::variant_key(disable)
        } else if fighter.is_blocking {
            "blocking".into()
        } else if fighter.is_wound_up {
            "winding up".into()
        } else if position.side == Side::Team {
            overlay.chosen_moves[position.index].clone()
        } else if let Some(kind) = self.last_moves[self.battle.unit(position).slot]
            && !character.habit.is_empty()
        {
            format!("last: {}", words::move_name(character, kind))
        } else {
            String::new()
        }
    }
}

/// Lists a fighter's statuses. Each is shortened if they would not all fit in `width`.
fn status_list(fighter: &Fighter, width: u16) -> String {
    let mut names: Vec<_> = fighter.statuses.active().map(words::variant_key).collect();
    if names.join(" ").len() > width.into() {
        let letters = ((usize::from(width) + 1) / names.len()).saturating_sub(1);
        for name in &mut names {
            name.truncate(letters.max(1));
        }
    }
    names.join(" ")
}

/// Draws a bar that is `value / max` full, followed by the value.
fn draw_bar(canvas: &mut Canvas, row: Rect, value: u32, max: u32, style: Style) {
    let length = u32::from(row.width.saturating_sub(BAR_NUMBER_WIDTH));
    // Rounding up means that only zero looks empty.
    let filled = (value * length).div_ceil(max);
    let number = if value > 9_999 { format!(" {}k", value / 1_000) } else { format!(" {value}") };
    let spans = vec![
        Span::styled("■".repeat(filled as usize), style),
        Span::styled("·".repeat((length - filled) as usize), canvas.theme.border),
        Span::styled(number, canvas.theme.number),
    ];
    canvas.text(row, spans);
}

fn name_style(position: Position, overlay: &PlanOverlay, theme: &Theme) -> Style {
    if overlay.chooser == Some(position) {
        return theme.selected;
    }
    match position.side {
        Side::Team => theme.title,
        Side::Enemy => theme.bad,
    }
}
