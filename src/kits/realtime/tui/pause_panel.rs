//! The small panel that is shown over a paused game.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use super::commands::Command;
use crate::kits::realtime::def::RealTimeGame;
use crate::tui::canvas::{centred, take_bottom, take_top};
use crate::tui::frame::Frame;

const WIDTH: u16 = 38;
const HEIGHT: u16 = 4;

/// Draws the panel at the top or the bottom of `world`, away from the player. A click anywhere else
/// in `world` continues the game.
pub fn draw(frame: &mut Frame<Command>, mut world: Rect, game: &impl RealTimeGame, title: &str) {
    frame.click_area(world, Command::TogglePause);

    let is_player_in_lower_half = game.focus().y() * 2 > game.view_size().y();
    let strip = if is_player_in_lower_half {
        take_top(&mut world, HEIGHT + 1)
    } else {
        take_bottom(&mut world, HEIGHT + 1)
    };

    let mut inside = frame.panel(centred(strip, WIDTH, HEIGHT), title);
    let key = frame.appearance.preference("keys.pause").split(' ').next().unwrap_or_default();
    let hint = Line::styled(format!("Move, click or press {key} to continue"), frame.theme.dim);
    frame.text(take_top(&mut inside, 1), hint.centered());
    let buttons = [Command::TogglePause, Command::Save, Command::Menu];
    frame.buttons(inside, &buttons, Alignment::Center);
}
