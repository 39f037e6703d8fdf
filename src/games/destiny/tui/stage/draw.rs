//! Lays out the battle screen, and draws its status line and its log.

use ratatui::layout::{Margin, Offset, Rect};
use ratatui::text::{Line, Span};

use super::{PlanOverlay, Stage};
use crate::games::destiny::engine::{MAX_STARS, Position};
use crate::model::Game;
use crate::tui::ScreenCommand;
use crate::tui::canvas::{Canvas, centred, take_bottom, take_left, take_top, wrap};
use crate::tui::frame::Frame;
use crate::tui::theme::Theme;

/// In a larger window, the stage is centred at this size.
const MAX_WIDTH: u16 = 320;
const MAX_HEIGHT: u16 = 90;
/// The height of the layout for small windows.
const COMPACT_HEIGHT: u16 = 16;
/// The height of the part below the characters, which holds the panel, the log and the buttons.
const LOWER_HEIGHT: u16 = 8;
/// The panel takes a little over half of the width, within these limits.
const MIN_PANEL_WIDTH: u16 = 47;
const MAX_PANEL_WIDTH: u16 = 84;
/// The status line counts down to overtime from this many turns before it.
const OVERTIME_NOTICE_TURNS: u16 = 10;
/// The columns at the right of the header that are kept free for buttons.
const HEADER_BUTTONS_WIDTH: u16 = 40;

/// The areas that the stage leaves for the screen that is using it.
pub struct Areas {
    /// The top row, for buttons at its right end.
    pub header: Rect,
    /// The space for the list of moves, or for a caption.
    pub panel: Rect,
    /// A row for buttons, under the log.
    pub buttons: Rect,
    /// Where each character was drawn, so that they can be clicked.
    pub fighters: Vec<(Position, Rect)>,
}

impl Areas {
    /// Draws a warning or a prompt on the panel's lower border, or over the log in a small window.
    pub fn draw_notice(&self, canvas: &mut Canvas, text: &str) {
        let row = if canvas.is_compact() {
            self.buttons.offset(Offset::new(0, -1))
        } else {
            take_bottom(&mut self.panel.outer(Margin::new(0, 1)), 1)
        };
        let banner = Span::styled(format!(" {text} "), canvas.theme.banner);
        canvas.text(row, Line::from(banner).centered());
    }
}

/// Returns a rating such as `★★☆`.
pub fn star_symbols(stars: u8) -> String {
    let missing = MAX_STARS.saturating_sub(stars);
    "★".repeat(stars.into()) + &"☆".repeat(missing.into())
}

impl Stage {
    /// Draws the battle over the whole window.
    pub fn draw<C: ScreenCommand>(&self, frame: &mut Frame<C>, overlay: &PlanOverlay) -> Areas {
        let theme = frame.theme;
        let window = frame.area();
        let is_compact = frame.is_compact();
        frame.fill(window, theme.text);

        let height = if is_compact { COMPACT_HEIGHT } else { MAX_HEIGHT };
        let mut body = centred(window, MAX_WIDTH, height);
        let header = take_top(&mut body, 1);
        frame.text(take_top(&mut body, 1), self.status_line(theme, is_compact));
        frame.key_bar(take_bottom(&mut body, if is_compact { 0 } else { 1 }));
        if is_compact {
            return self.draw_compact_body(frame, header, body, overlay);
        }

        let title_area = Rect { width: header.width - HEADER_BUTTONS_WIDTH, ..header };
        let title = format!(" {}", self.battle.setup().level_name.to_uppercase());
        frame.text(title_area, Span::styled(title, theme.title));
        frame.reserve_tab_strip(title_area);
        self.draw_full_body(frame, header, body, overlay)
    }

    /// Draws the sprites, with the panel and the log side by side below them.
    fn draw_full_body(
        &self,
        canvas: &mut Canvas,
        header: Rect,
        mut body: Rect,
        overlay: &PlanOverlay,
    ) -> Areas {
        let mut lower = take_bottom(&mut body, LOWER_HEIGHT);
        let fighters = self.draw_field(canvas, body, overlay);

        let panel_title =
            overlay.chooser.map_or("", |chooser| &self.battle.character(chooser).name);
        let panel_width = (lower.width * 11 / 20).clamp(MIN_PANEL_WIDTH, MAX_PANEL_WIDTH);
        let panel = canvas.panel(take_left(&mut lower, panel_width), panel_title);

        let mut log = canvas.panel(lower, "Log");
        let buttons = take_bottom(&mut log, 1);
        self.draw_log(canvas, log.inner(Margin::new(1, 0)));
        Areas { header, panel, buttons, fighters }
    }

    /// Draws the characters as two lists, with a single row of the log under the panel.
    fn draw_compact_body(
        &self,
        canvas: &mut Canvas,
        header: Rect,
        mut body: Rect,
        overlay: &PlanOverlay,
    ) -> Areas {
        let mut lower = take_bottom(&mut body, LOWER_HEIGHT);
        let fighters = self.draw_fighters_as_lists(canvas, body, overlay);

        let buttons = take_bottom(&mut lower, 1);
        self.draw_log(canvas, take_bottom(&mut lower, 1));
        Areas { header, panel: lower, buttons, fighters }
    }

    /// Returns the wave and the turn, followed by a warning of overtime, the score in Endless, or
    /// the stars that can still be earned.
    fn status_line(&self, theme: &Theme, is_compact: bool) -> Line<'static> {
        let battle = &self.battle;
        let setup = battle.setup();
        let turn = if battle.outcome().is_some() { battle.turns() } else { battle.turns() + 1 };

        let mut line = Line::default();
        if !setup.is_duel {
            line.extend(counter("Wave", battle.wave_number().into(), setup.wave_count(), theme));
        }
        line.extend(counter("Turn", turn.into(), setup.turn_limit.map(usize::from), theme));
        if let Some(turns) =
            battle.turns_until_overtime().filter(|&turns| turns <= OVERTIME_NOTICE_TURNS)
        {
            let warning = match turns {
                0 if is_compact => " Overtime".into(),
                0 => " Overtime: nobody heals, and all lose health".into(),
                _ => format!(" Overtime in {turns}"),
            };
            line.push_span(Span::styled(warning, theme.bad));
            return line;
        }
        if setup.is_daily || setup.is_duel {
            return line;
        }
        if setup.is_endless() {
            line.extend(counter("Points", battle.damage_dealt(), None, theme));
            return line;
        }

        let stars = star_symbols(battle.stars_for_win_on(turn));
        line.push_span(Span::styled(format!(" {stars}"), theme.gold));
        if let Some(deadline) = setup.star_turns.iter().find(|&&last_turn| turn <= last_turn) {
            let label = if is_compact { "to" } else { "if won by turn" };
            line.push_span(Span::styled(format!(" {label} {deadline}"), theme.dim));
        }
        line
    }

    /// Draws as many whole entries as fit, with the newest at the bottom. The newest is always
    /// drawn, even if it must be cut short.
    fn draw_log(&self, canvas: &mut Canvas, mut area: Rect) {
        for (age, entry) in self.log.iter().rev().enumerate() {
            let is_newest = age == 0;
            let lines = wrap(entry, area.width);
            if !is_newest && lines.len() > area.height.into() {
                break;
            }

            let style = if is_newest { canvas.theme.text } else { canvas.theme.dim };
            let entry_area = take_bottom(&mut area, lines.len() as u16);
            for (row, line) in entry_area.rows().zip(lines) {
                canvas.text(row, Span::styled(line, style));
            }
        }
    }
}

/// Returns a labelled number such as `Wave 1/2`, or `Turn 3` if it has no maximum.
fn counter(label: &str, value: u32, max: Option<usize>, theme: &Theme) -> [Span<'static>; 3] {
    let suffix = match max {
        Some(max) => format!("/{max} "),
        None => " ".into(),
    };
    [
        Span::styled(format!(" {label} "), theme.dim),
        Span::styled(value.to_string(), theme.number),
        Span::raw(suffix),
    ]
}
