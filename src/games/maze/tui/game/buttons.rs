//! The game screen's buttons, and the other areas that respond to a click.
//!
//! The frame leaves out any button whose command is not available at the moment. The code here can
//! therefore place every button, without checking the state of the game.

use ratatui::layout::{Alignment, Margin, Rect};

use super::commands::{AUTO, Command, HINT, UNDO};
use crate::games::maze::engine::{Direction, View};
use crate::games::maze::tui::camera::Camera;
use crate::games::maze::tui::stage::Areas;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{centred, take_left};
use crate::tui::frame::Frame;

/// The buttons at the right of the header. In a compact window, Menu is in the footer instead.
const HEADER_BUTTONS: [Command; 6] =
    [Command::Menu, Command::Help, Command::Save, Command::Load, Command::New, Command::Quit];

/// The width of a direction button, in columns, if the pad has space for three of them.
const WIDE_PAD_BUTTON: u16 = 8;
/// The width of a direction button, in columns, in a smaller pad.
const NARROW_PAD_BUTTON: u16 = 6;
/// The width of the Result button, in columns.
const RESULT_BUTTON_WIDTH: u16 = 10;

/// Draws the buttons into the areas that the stage has left free, and adds the clickable areas.
pub fn draw(frame: &mut Frame<Command>, areas: &Areas, camera: &Camera, view: View) {
    if view.ending().is_none() {
        for (position, area) in camera.visible_cells() {
            frame.click_area(area, Command::WalkTo(position));
        }
    }
    for (index, &row) in areas.sidebar.score_rows.iter().enumerate() {
        frame.click_area(row, Command::Scores(Some(index)));
    }

    if frame.is_compact() {
        draw_compact(frame, areas);
    } else {
        draw_full_size(frame, areas);
    }
}

fn draw_compact(frame: &mut Frame<Command>, areas: &Areas) {
    draw_controls(frame, areas.sidebar.controls);

    let footer_buttons = [HINT, UNDO, AUTO, Command::Danger, Command::Menu];
    frame.buttons(areas.layout.footer_buttons(), &footer_buttons, Alignment::Center);
    frame.buttons(areas.layout.header, &HEADER_BUTTONS[1..], Alignment::Right);
}

fn draw_full_size(frame: &mut Frame<Command>, areas: &Areas) {
    let layout = &areas.layout;

    draw_controls(frame, areas.sidebar.controls);
    draw_tools(frame, areas.sidebar.tools);

    if layout.can_zoom {
        let panel = if layout.has_border { layout.board } else { layout.sidebar };
        let top_border = Rect { height: 1, ..panel.inner(Margin::new(2, 0)) };
        frame.buttons(top_border, &[Command::Zoom], Alignment::Right);
    }
    frame.buttons(layout.header.inner(Margin::new(1, 0)), &HEADER_BUTTONS, Alignment::Right);
}

/// Draws Hint, Undo, Auto and Danger in one row. In the narrowest sidebar, Danger loses the space
/// after its label.
fn draw_tools(frame: &mut Frame<Command>, row: Rect) {
    const TOOLS: [(Command, u16); 4] = [(HINT, 6), (UNDO, 6), (AUTO, 6), (Command::Danger, 8)];
    const TOTAL_WIDTH: u16 = 29;

    let mut rest = centred(row, TOTAL_WIDTH, 1);
    for (command, width) in TOOLS {
        frame.button(take_left(&mut rest, width), command);
        take_left(&mut rest, 1);
    }
}

/// Draws the four moves or, once the game is over, the Result button.
fn draw_controls(frame: &mut Frame<Command>, area: Rect) {
    draw_direction_pad(frame, area, Command::Move);
    frame.button(centred(area, RESULT_BUTTON_WIDTH, area.height / 3), Command::ShowResult);
}

/// Draws the buttons for the four moves, in a diamond.
pub fn draw_direction_pad<C: ScreenCommand>(
    frame: &mut Frame<C>,
    area: Rect,
    command: fn(Direction) -> C,
) {
    let width = if area.width >= 3 * WIDE_PAD_BUTTON { WIDE_PAD_BUTTON } else { NARROW_PAD_BUTTON };
    let height = area.height / 3;

    // The pad is a grid of 3 x 3 buttons. "Right" is the longest label, so its button gets one more
    // column if there is space.
    let pad = centred(area, 3 * width + 1, 3 * height);
    let slot = |column, row| Rect::new(pad.x + column * width, pad.y + row * height, width, height);
    let right_slot = Rect { width: pad.width - 2 * width, ..slot(2, 1) };

    frame.button(slot(1, 0), command(Direction::Up));
    frame.button(slot(0, 1), command(Direction::Left));
    frame.button(right_slot, command(Direction::Right));
    frame.button(slot(1, 2), command(Direction::Down));
}
