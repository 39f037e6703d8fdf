//! The line of warnings and prompts on the battle screen.

use ratatui::layout::{Margin, Offset};
use ratatui::text::{Line, Span};

use super::Fight;
use crate::games::destiny::play::battle_log;
use crate::games::destiny::tui::stage::Areas;
use crate::tui::canvas::{Canvas, take_bottom};

impl Fight {
    /// Draws the notice or a prompt, if there is one. It goes on the panel's lower border, or over
    /// the log in a small window.
    pub(super) fn draw_notice(&self, canvas: &mut Canvas, areas: &Areas) {
        let warnings = battle_log::warnings(self.session.game());
        let is_block_useless = battle_log::is_block_useless(self.session.game());
        let text = match (&self.notice, &warnings[..]) {
            (Some(notice), _) => notice,
            _ if self.planner.is_awaiting_target() => "Choose a target",
            _ if !self.is_planning() => return,
            (None, []) => return,
            _ if is_block_useless => "Too strong to block: stop it sooner",
            (None, [warning]) if warning.len() + 2 <= areas.panel.width.into() => warning,
            (None, _) => "Those marked ! are about to be hit",
        };
        let row = if canvas.is_compact() {
            areas.buttons.offset(Offset::new(0, -1))
        } else {
            take_bottom(&mut areas.panel.outer(Margin::new(0, 1)), 1)
        };
        let banner = Span::styled(format!(" {text} "), canvas.theme.banner);
        canvas.text(row, Line::from(banner).centered());
    }
}
