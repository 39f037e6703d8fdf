//! Draws the players' names and their standings, as a list or in a single row.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::seconds_left;
use crate::matches::{MAX_PLAYERS, Presence, SeatView, StandingRow};
use crate::tui::ColourDepth;
use crate::tui::canvas::{Canvas, fit, take_left};

/// Each seat's colour. They are all light, so that dark text can be read on them in any theme.
const SEAT_COLOURS: [u32; MAX_PLAYERS] =
    [0xffd75f, 0x5fd7ff, 0xff87af, 0x87ff87, 0xd7afff, 0xffaf5f, 0x87ffd7, 0xd0d0d0];
/// The most columns of a name in the single row.
const SHORT_NAME_WIDTH: u16 = 8;

/// The columns in front of a name: a mark for the followed seat, and the place.
const PLACE_WIDTH: u16 = 3;

/// Returns a name in its seat's colour, cut to at most `width` columns.
pub fn name_tag(canvas: &Canvas, seat: usize, name: &str, width: u16) -> Span<'static> {
    let style = match canvas.appearance.terminal.colours {
        ColourDepth::None => Style::new().reversed(),
        _ => Style::new().fg(Color::from_u32(0x000000)).bg(Color::from_u32(SEAT_COLOURS[seat])),
    };
    let name = fit(name, width);
    // An image would show through an ordinary space.
    let space = if canvas.uses_images() { "\u{a0}" } else { " " };
    Span::styled(name.trim_end().replace(' ', space), style)
}

/// Writes the names of the players in `indices`, who are all in one place, in the middle of `row`.
/// They share its width.
pub fn draw_name_tags(canvas: &mut Canvas, row: Rect, indices: &[usize], seats: &[SeatView]) {
    let width = (row.width / indices.len().max(1) as u16).max(1);
    let mut line = Line::default();
    for &index in indices {
        let seat = &seats[index];
        let name = short_name(seat, width.into());
        line.push_span(name_tag(canvas, index, &name, width));
    }
    canvas.text(row, line.centered());
}

/// Returns the part of a name that says the most in `width` columns.
fn short_name(seat: &SeatView, width: usize) -> String {
    let mut name = seat.name.as_str().trim_start_matches(['~', '#']).to_owned();
    // The bots' names differ only in the number at their end.
    if seat.presence == Presence::Bot && name.width() > width {
        name = name.replace("Bot ", if width > 1 { "B" } else { "" });
    }
    while name.width() > width {
        name.pop();
    }
    name
}

/// The standings of a match.
#[derive(Clone, Copy)]
pub struct Standings<'a> {
    pub seats: &'a [SeatView],
    pub rows: &'a [StandingRow],
    /// The seat to mark.
    pub followed: usize,
    pub own_seat: Option<usize>,
    pub shows_round_wins: bool,
}

impl Standings<'_> {
    /// Returns the seats, from first place to last.
    pub fn in_order(self) -> Vec<usize> {
        let mut seats: Vec<_> = (0..self.rows.len()).collect();
        seats.sort_by_key(|&seat| self.rows[seat].place);
        seats
    }

    /// Draws a row for each seat.
    pub fn draw_list(self, canvas: &mut Canvas, area: Rect) {
        for (seat, row) in self.in_order().into_iter().zip(area.rows()) {
            let status = self.status(canvas, seat);
            let taken = PLACE_WIDTH + self.stars(seat).width() as u16 + 1 + status.width() as u16;
            canvas.text(row, self.heading(canvas, seat, ' ', row.width.saturating_sub(taken)));
            canvas.text(row, Line::from(status).right_aligned());
        }
    }

    /// Draws as many seats as fit in one row.
    pub fn draw_row(self, canvas: &mut Canvas, mut row: Rect) {
        let mut entries = self.row_entries(canvas, row.width, true);
        if entries.len() < self.seats.len() {
            // It is better to see more players than how each is doing.
            entries = self.row_entries(canvas, row.width, false);
        }
        entries.sort_by_key(|&(seat, _)| (self.rows[seat].place, seat));
        for (_, entry) in entries {
            canvas.text(take_left(&mut row, entry.width() as u16), entry);
        }
    }

    /// Returns the seats that fit in `width` columns, with the text for each. The followed seat and
    /// the player's own come first, then any with an emote, and then the leaders.
    fn row_entries(
        self,
        canvas: &Canvas,
        width: u16,
        has_every_status: bool,
    ) -> Vec<(usize, Line<'static>)> {
        let is_own = |seat| Some(seat) == self.own_seat;
        let has_emote = |seat: usize| self.seats[seat].emote.is_some();
        let mut wanted = self.in_order();
        wanted.sort_by_key(|&seat| (seat != self.followed, !is_own(seat), !has_emote(seat)));

        let mut entries = Vec::new();
        let mut used = 0;
        for seat in wanted {
            let mut entry = self.heading(canvas, seat, '#', SHORT_NAME_WIDTH);
            let is_out = is_own(seat) && self.rows[seat].is_done;
            if has_every_status || has_emote(seat) || is_out {
                entry.extend([Span::raw(" "), self.status(canvas, seat)]);
            }
            entry.push_span(if has_every_status { "   " } else { " " });
            used += entry.width();
            if used > width.into() && !entries.is_empty() {
                break;
            }
            entries.push((seat, entry));
        }
        entries
    }

    /// Returns a seat's place, name and stars. `mark` goes before the place, unless the seat is
    /// being followed.
    fn heading(self, canvas: &Canvas, seat: usize, mark: char, name_width: u16) -> Line<'static> {
        let theme = canvas.theme;
        let (mark, style) =
            if seat == self.followed { ('►', theme.title) } else { (mark, theme.dim) };
        Line::from(vec![
            Span::styled(format!("{mark}{} ", self.rows[seat].place), style),
            name_tag(canvas, seat, self.seats[seat].name.as_str(), name_width),
            Span::styled(self.stars(seat), theme.gold),
        ])
    }

    fn stars(self, seat: usize) -> String {
        if self.shows_round_wins { "★".repeat(self.rows[seat].round_wins) } else { String::new() }
    }

    fn status(self, canvas: &Canvas, seat: usize) -> Span<'static> {
        let theme = canvas.theme;
        let row = &self.rows[seat];
        match (self.seats[seat].emote, self.seats[seat].presence) {
            (Some(emote), _) => Span::styled(emote.text(), theme.banner),
            _ if row.has_forfeited => Span::styled("forfeited", theme.bad),
            (_, Presence::Away(time)) if !row.is_done => {
                Span::styled(format!("away {}s", seconds_left(time.as_millis() as u32)), theme.bad)
            }
            _ if row.is_done => Span::styled(row.text.clone(), theme.number),
            _ => Span::raw(row.text.clone()),
        }
    }
}
