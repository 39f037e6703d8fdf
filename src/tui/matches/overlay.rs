//! Draws what every match shows over its game: the header, the standings, the countdown and the
//! result of a round.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::reader::MatchReader;
use super::seconds_left;
use super::standings::Standings;
use super::view::MatchAreas;
use crate::matches::Phase;
use crate::tui::canvas::{Canvas, centred, fit, take_left, take_top};

/// The clock is a warning once this many seconds, or fewer, are left.
const LOW_SECONDS: u32 = 10;
const RESULT_WIDTH: u16 = 38;
const COUNTDOWN_WIDTH: u16 = 18;
const COUNTDOWN_HEIGHT: u16 = 9;
/// The digits 1 to 3 of the countdown.
const DIGITS: [[&str; 5]; 3] = [
    [" # ", "## ", " # ", " # ", "###"],
    ["###", "  #", "###", "#  ", "###"],
    ["###", "  #", " ##", "  #", "###"],
];

/// Returns true if the standings have a place of their own, and so need not go in the header.
pub fn has_list(reader: &MatchReader, areas: &MatchAreas) -> bool {
    usize::from(areas.standings.height) >= reader.seats.len()
}

/// Draws everything but the header's buttons, which take its last `buttons_width` columns.
pub fn draw(canvas: &mut Canvas, reader: &MatchReader, areas: &MatchAreas, buttons_width: u16) {
    let standings = Standings {
        seats: &reader.seats,
        rows: &reader.state.rows,
        followed: reader.followed,
        own_seat: reader.own_seat,
        shows_round_wins: reader.state.round_count > 1,
    };

    canvas.fill(areas.header, canvas.theme.text);
    let mut header = areas.header;
    header.width = header.width.saturating_sub(buttons_width);
    let clock = clock(canvas, reader);
    let left_width = header.width.saturating_sub(clock.width() as u16);
    let left = take_left(&mut header, left_width);
    canvas.text(header, clock);
    if has_list(reader, areas) {
        canvas.text(left, title(canvas, reader));
        standings.draw_list(canvas, areas.standings);
    } else {
        standings.draw_row(canvas, left);
    }

    match reader.state.phase {
        Phase::Countdown => draw_countdown(canvas, areas.board, reader),
        Phase::Break | Phase::Over if reader.is_animation_done => {
            draw_result(canvas, areas.board, reader, standings)
        }
        _ => {}
    }
}

fn title(canvas: &Canvas, reader: &MatchReader) -> Line<'static> {
    let theme = canvas.theme;
    let mut line =
        Line::from(Span::styled(format!(" {} ", reader.rules.title.to_uppercase()), theme.title));
    if reader.own_seat != Some(reader.followed) {
        let name = reader.seats[reader.followed].name.as_str();
        line.push_span(Span::styled(format!("watching {}", fit(name, 16)), theme.good));
    } else if reader.state.round_count > 1 {
        line.push_span(Span::styled(round_name(reader), theme.dim));
    }
    line
}

fn round_name(reader: &MatchReader) -> String {
    format!("Round {} of {}", reader.state.round_number, reader.state.round_count)
}

/// Returns the time that the players have left and, in a replay, its speed.
fn clock(canvas: &Canvas, reader: &MatchReader) -> Line<'static> {
    let theme = canvas.theme;
    let mut line = Line::default();
    match reader.replay_speed() {
        Some(0) => line.push_span(Span::styled("paused ", theme.dim)),
        Some(speed) => line.push_span(Span::styled(format!("speed {speed}% "), theme.dim)),
        None => {}
    }
    if reader.state.phase == Phase::Playing {
        let seconds = seconds_left(reader.state.time_left);
        let style =
            if seconds <= LOW_SECONDS { theme.number.patch(theme.bad) } else { theme.number };
        line.push_span(Span::styled(format!("{}:{:02} ", seconds / 60, seconds % 60), style));
    }
    line
}

fn draw_countdown(canvas: &mut Canvas, board: Rect, reader: &MatchReader) {
    let title = if reader.state.round_count > 1 { round_name(reader) } else { "Get ready".into() };
    let inside = canvas.panel(centred(board, COUNTDOWN_WIDTH, COUNTDOWN_HEIGHT), &title);
    let seconds = (seconds_left(reader.state.time_left) as usize).clamp(1, DIGITS.len());

    // Each pixel of the digit is two columns wide.
    let digit_area = centred(inside, 6, 5);
    for (row, pixels) in digit_area.rows().zip(DIGITS[seconds - 1]) {
        for (x, pixel) in (row.x..).step_by(2).zip(pixels.chars()) {
            if pixel == '#' {
                canvas.fill(Rect { x, width: 2, ..row }, canvas.theme.selected);
            }
        }
    }
}

fn draw_result(canvas: &mut Canvas, board: Rect, reader: &MatchReader, standings: Standings) {
    let title = if reader.state.phase == Phase::Over {
        "The match is over".into()
    } else {
        round_name(reader)
    };
    let height = reader.seats.len() as u16 + 4;
    let inside = canvas.panel(centred(board, RESULT_WIDTH, height), &title);
    let mut rest = inside.inner(Margin::new(1, 0));

    let winners: Vec<_> =
        (0..reader.seats.len()).filter(|&seat| reader.state.rows[seat].place == 1).collect();
    let verdict = match winners[..] {
        [seat] if Some(seat) == reader.own_seat => "You win!".into(),
        [seat] => format!("{} wins", fit(reader.seats[seat].name.as_str(), 20).trim_end()),
        _ => "A tie for first place".into(),
    };
    canvas.text(take_top(&mut rest, 2), Line::styled(verdict, canvas.theme.gold).centered());
    standings.draw_list(canvas, rest);
}
