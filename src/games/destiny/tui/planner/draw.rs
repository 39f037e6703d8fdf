//! Shows the turn that is being planned: the list of moves, the forecasts, and the finished plan.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Planner;
use crate::games::destiny::engine::{Battle, Matchup, MoveKind, Position, Side};
use crate::games::destiny::play::words;
use crate::games::destiny::tui::stage::{Forecast, PlanOverlay};
use crate::tui::canvas::{Canvas, fit};

const MOVE_NAME_WIDTH: u16 = 16;
/// The columns for an entry's key, its cost and the spaces between its parts.
const KEY_AND_COST_WIDTH: u16 = 6;

impl Planner {
    /// Returns what the stage should show on the characters themselves.
    pub fn overlay(&self, battle: &Battle) -> PlanOverlay {
        let mut overlay = PlanOverlay { chooser: self.chooser, ..PlanOverlay::default() };
        if let Some(chooser) = self.chooser {
            overlay.forecasts = self.forecasts(chooser, self.highlighted.kind, battle);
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

        // The names give way to the descriptions if there is too little room for both.
        let descriptions = MoveKind::ALL.map(|kind| self.describe_move(chooser, kind, battle));
        let longest = descriptions.iter().map(String::len).max().unwrap_or(0) as u16;
        let name_width =
            area.width.saturating_sub(KEY_AND_COST_WIDTH + longest).min(MOVE_NAME_WIDTH);

        let character = battle.character(chooser);
        let rows: Vec<_> = MoveKind::ALL.into_iter().zip(area.rows()).collect();
        for (&(kind, row), description) in rows.iter().zip(descriptions) {
            let own_move = character.get_move(kind);
            let key = kind as usize + 1;
            let name = fit(words::move_name(character, kind), name_width);
            let cost = own_move.map(|own_move| format!("{}◆", own_move.cost)).unwrap_or_default();
            let mut text = format!("{key} {name} {cost:>2} {description}");

            // Each of these is added only if the whole of it fits.
            let is_allowed = battle.targets(chooser, kind.into()).is_ok();
            let shortage = if is_allowed || own_move.is_none() { "" } else { "needs mana" };
            let explanation =
                own_move.map_or("", |own_move| words::explain_effect(own_move.effect));
            for extra in [shortage, explanation] {
                let longer = format!("{text} ({extra})");
                if !extra.is_empty() && Span::raw(&longer).width() <= row.width.into() {
                    text = longer;
                }
            }

            let style = if kind == self.highlighted.kind {
                canvas.theme.selected
            } else if is_allowed {
                canvas.theme.text
            } else {
                canvas.theme.dim
            };
            canvas.text(row, Span::styled(fit(&text, row.width), style));
        }
        rows
    }

    /// Says what an action would do, even if the chooser cannot pay for it.
    fn describe_move(&self, chooser: Position, kind: MoveKind, battle: &Battle) -> String {
        let character = battle.character(chooser);
        let rules = &battle.setup().rules;
        match (character.get_move(kind), kind) {
            (Some(own_move), _) => {
                let forecasts = self.forecasts(chooser, kind, battle);
                let change = forecasts.first().map_or("", |forecast| &forecast.change);
                format!("{change} {}", words::range_and_effect(own_move))
            }
            (None, MoveKind::Block) => {
                format!("take {}%, +{} mana", rules.blocked_damage_percent, rules.block_mana)
            }
            (None, MoveKind::Charge) => format!("+{} mana", character.charge),
            (None, _) => String::new(),
        }
    }

    fn draw_plan(&self, canvas: &mut Canvas, area: Rect, battle: &Battle) {
        let mut lines: Vec<_> = battle
            .positions(Side::Team)
            .map(|position| Line::from(self.describe_choice(position, battle)))
            .collect();
        for text in ["", " Fight, or Backspace to choose again."] {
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

    /// Returns what a move would do to each of its targets.
    fn forecasts(&self, chooser: Position, kind: MoveKind, battle: &Battle) -> Vec<Forecast> {
        let mut forecasts = Vec::new();
        for target in battle.reach(chooser, self.choice_for(kind, battle)) {
            let amount = battle.expected_amount(chooser, kind, target);
            let (change, matchup) = if target.side == chooser.side {
                (format!("+{amount}"), Matchup::Neutral)
            } else {
                (format!("-{amount}"), battle.matchup(chooser, target))
            };
            forecasts.push(Forecast { target, change, matchup });
        }
        forecasts
    }
}
