//! Draws the characters of a battle, with their names, their health and mana bars, and their
//! labels.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::{Fighter, PlanOverlay, Stage};
use crate::games::destiny::engine::{Event, MoveKind, Position, Side, TEAM_SIZE};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::figure::{Figure, Pose, SPRITE_ROWS, SPRITE_SIZE, fixed_style};
use crate::games::destiny::tui::scene;
use crate::tui::canvas::{Canvas, centred, fit, take_bottom, take_left, take_top};
use crate::tui::theme::Theme;

const DAMAGE_COLOUR: Color = Color::from_u32(0xff5f5f);
const HEALING_COLOUR: Color = Color::from_u32(0x87ff5f);
const CHARGE_COLOUR: Color = Color::from_u32(0x5fd7ff);
const MOVE_COLOUR: Color = Color::from_u32(0xffffff);
const FORECAST_COLOUR: Color = Color::from_u32(0xffd700);
const MANA_COLOUR: Color = Color::from_u32(0x0087ff);
const CALLOUT_BG: u32 = 0x121212;

/// The rows under the ground, for each character's name, health, mana and status.
const INFO_ROWS: u16 = 4;
/// How many columns a callout may reach beyond each side of its sprite.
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
    /// Draws the two lines facing each other against the level's background, with the front of each
    /// in the middle. Returns the area of each character.
    pub(super) fn draw_fighters_as_sprites(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        overlay: &PlanOverlay,
    ) -> Vec<(Position, Rect)> {
        let mut picture = area;
        take_bottom(&mut picture, INFO_ROWS);
        let ground_row = picture.bottom() - 1;
        scene::draw(canvas, picture, self.battle.setup().scene, ground_row);

        // A lunging character is drawn last, so that they appear in front of the others.
        let mut back_to_front: Vec<_> = self.fighters.iter().collect();
        back_to_front.sort_by_key(|fighter| self.pose(fighter) == Pose::Attack);
        for fighter in back_to_front {
            let column = sprite_column(area, ground_row, fighter.position);
            self.draw_sprite_column(canvas, column, fighter, overlay);
        }

        let positions = self.fighters.iter().map(|fighter| fighter.position);
        positions.map(|position| (position, sprite_column(area, ground_row, position))).collect()
    }

    fn draw_sprite_column(
        &self,
        canvas: &mut Canvas,
        mut column: Rect,
        fighter: &Fighter,
        overlay: &PlanOverlay,
    ) {
        let theme = canvas.theme;
        let character = self.battle.character(fighter.position);
        let callout_row = take_top(&mut column, 1);

        let faces_left = fighter.position.side == Side::Enemy;
        let figure = Figure { character, pose: self.pose(fighter), faces_left };
        figure.draw(canvas, take_top(&mut column, SPRITE_ROWS));
        if let Some(callout) = self.callout(fighter, overlay) {
            callout.draw(canvas, callout_row);
        }

        let _ground = take_top(&mut column, 1);
        let name_style = name_style(fighter.position, overlay, theme);
        let name = Span::styled(fit(&character.name, SPRITE_SIZE), name_style);
        canvas.text(take_top(&mut column, 1), name);

        let health_row = take_top(&mut column, 1);
        let mana_row = take_top(&mut column, 1);
        self.draw_bars(canvas, health_row, mana_row, fighter);

        let status = fit(&status_text(fighter, overlay), SPRITE_SIZE);
        canvas.text(column, Span::styled(status, theme.gold));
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
                None => status_text(fighter, overlay),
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
    /// player is planning, returns the forecast for the fighter instead.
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
                _ => continue,
            };
            return Some(Callout { text, colour });
        }

        let (_, forecast) = overlay.forecasts.iter().find(|(target, _)| *target == own)?;
        Some(Callout { text: format!("▼ {forecast}"), colour: FORECAST_COLOUR })
    }
}

impl Callout {
    /// Draws the text centred on `row`, with a space on each side.
    fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let x = row.x.saturating_sub(CALLOUT_OVERHANG);
        let bounds = Rect { x, width: row.width + 2 * CALLOUT_OVERHANG, ..row };
        let area = centred(bounds, self.text.chars().count() as u16 + 2, 1);
        canvas.fill(area, fixed_style(canvas, self.colour, CALLOUT_BG).bold());
        canvas.text(area, format!(" {}", self.text));
    }
}

/// Returns the area for one character. From the top, it holds a row for the callout, the sprite, a
/// row of ground, and the [`INFO_ROWS`].
fn sprite_column(area: Rect, ground_row: u16, position: Position) -> Rect {
    let spacing = area.width / (2 * TEAM_SIZE as u16);
    let from_middle = position.index as u16 * spacing + (spacing - SPRITE_SIZE).div_ceil(2);
    let x = match position.side {
        Side::Team => area.width / 2 - from_middle - SPRITE_SIZE,
        Side::Enemy => area.width / 2 + from_middle,
    };
    let height = 1 + SPRITE_ROWS + 1 + INFO_ROWS;
    Rect::new(area.x + x, ground_row - SPRITE_ROWS - 1, SPRITE_SIZE, height)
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

/// Returns the text under a fighter's bars: their status, or else the move that they have chosen.
fn status_text(fighter: &Fighter, overlay: &PlanOverlay) -> String {
    if let Some(disable) = fighter.disable {
        words::variant_key(disable)
    } else if fighter.is_blocking {
        "blocking".into()
    } else if fighter.position.side == Side::Team {
        overlay.chosen_moves[fighter.position.index].clone()
    } else {
        String::new()
    }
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
