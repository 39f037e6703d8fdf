//! Shows the turn that is being planned: the list of moves, the forecasts, and the finished plan.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Planner;
use crate::games::destiny::engine::{Battle, MoveKind, Position, Refusal, Side};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::stage::PlanOverlay;
use crate::tui::canvas::{Canvas, fit};

const MOVE_NAME_WIDTH: u16 = 16;

impl Planner {
    /// Returns what the stage should show on the characters themselves.
    pub fn overlay(&self, battle: &Battle) -> PlanOverlay {
        let mut overlay = PlanOverlay { chooser: self.chooser, ..PlanOverlay::default() };
        if let Some(chooser) = self.chooser {
            overlay.forecasts =
                self.forecasts(chooser, self.highlighted.kind, battle).unwrap_or_default();
        }
        for position in battle.positions(Side::Team) {
            if let Some(choice) = self.choices[position.index] {
                let name = words::move_name(battle.character(position), choice.kind);
                overlay.chosen_moves[position.index] = name.into();
            }
        }
        overlay
    }

    /// Draws the chooser's list of moves, or the whole plan if everyone has chosen. Returns the row
    /// of each move, so that it can be clicked.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, battle: &Battle) -> Vec<(MoveKind, Rect)> {
        let Some(chooser) = self.chooser else {
            self.draw_plan(canvas, area, battle);
            return Vec::new();
        };

        let rows: Vec<_> = MoveKind::ALL.into_iter().zip(area.rows()).collect();
        for &(kind, row) in &rows {
            self.draw_move(canvas, row, chooser, kind, battle);
        }
        rows
    }

    /// Draws one entry of the list of moves: its key, its name, its cost and what it would do.
    fn draw_move(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        chooser: Position,
        kind: MoveKind,
        battle: &Battle,
    ) {
        let character = battle.character(chooser);
        let own_move = character.get_move(kind);
        let cost = own_move.map(|own_move| format!("{}◆", own_move.cost)).unwrap_or_default();
        let range = own_move.map(words::range_and_effect).unwrap_or_default();

        let forecasts = self.forecasts(chooser, kind, battle);
        let description = match (&forecasts, kind) {
            (Err(Refusal::NotEnoughMana { .. }), _) => format!("needs mana; {range}"),
            (Err(_), _) | (Ok(_), MoveKind::Nothing) => String::new(),
            (Ok(_), MoveKind::Block) => "less damage, some mana".into(),
            (Ok(_), MoveKind::Charge) => format!("+{} mana", character.charge),
            (Ok(forecasts), _) => {
                let first_change = forecasts.first().map_or("", |(_, change)| change);
                format!("{first_change} {range}")
            }
        };

        let style = if kind == self.highlighted.kind {
            canvas.theme.selected
        } else if forecasts.is_ok() {
            canvas.theme.text
        } else {
            canvas.theme.dim
        };
        let key = kind as usize + 1;
        let name = fit(words::move_name(character, kind), MOVE_NAME_WIDTH);
        let text = format!("{key} {name} {cost:>2} {description}");
        canvas.text(row, Span::styled(fit(&text, row.width), style));
    }

    fn draw_plan(&self, canvas: &mut Canvas, area: Rect, battle: &Battle) {
        let mut lines: Vec<_> = battle
            .positions(Side::Team)
            .map(|position| Line::from(self.describe_choice(position, battle)))
            .collect();
        for text in ["", " Fight to lock it in, or choose again."] {
            lines.push(Line::styled(text, canvas.theme.dim));
        }

        for (row, line) in area.rows().zip(lines) {
            canvas.text(row, line);
        }
    }

    /// Describes one character's choice, such as ` Pip: Pebble at Clerk`.
    fn describe_choice(&self, position: Position, battle: &Battle) -> String {
        let character = battle.character(position);
        let choice = self.choices[position.index].unwrap_or_default();
        let targets = match battle.targets(position, choice).unwrap_or_default().as_slice() {
            [] => String::new(),
            &[target] => format!(" at {}", battle.character(target).name),
            several => format!(" at {} of them", several.len()),
        };
        format!(" {}: {}{targets}", character.name, words::move_name(character, choice.kind))
    }

    /// Returns each target of a move, with its expected change in health, such as `-26`.
    fn forecasts(
        &self,
        chooser: Position,
        kind: MoveKind,
        battle: &Battle,
    ) -> Result<Vec<(Position, String)>, Refusal> {
        let mut forecasts = Vec::new();
        for target in battle.targets(chooser, self.choice_for(kind, battle))? {
            let sign = if target.side == chooser.side { '+' } else { '-' };
            let amount = battle.expected_amount(chooser, kind, target);
            forecasts.push((target, format!("{sign}{amount}")));
        }
        Ok(forecasts)
    }
}
