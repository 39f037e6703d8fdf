//! The line of warnings and prompts on the battle screen.

use super::Fight;
use crate::games::destiny::play::battle_log;
use crate::games::destiny::tui::stage::Areas;
use crate::tui::canvas::Canvas;

impl Fight {
    /// Draws the notice or a prompt, if there is one.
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
        areas.draw_notice(canvas, text);
    }
}
