//! The status lines in the borders above and below the arena.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::colours;
use crate::games::magic::gauntlet::engine::{RUN_TICKS, State, Upgrade};
use crate::games::magic::gauntlet::play::words;
use crate::games::magic::tui::gauges::{MIN_WIDE_COLUMNS, bar};
use crate::kits::realtime::def::{format_clock, gauge};
use crate::tui::theme::Theme;

const BAR_LENGTH: u32 = 12;
const NARROW_BAR_LENGTH: u32 = 4;

/// Returns the top line, with health, level and time, and the bottom line, with the build.
pub fn lines(state: &State, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
    [status_line(state, theme, columns >= MIN_WIDE_COLUMNS), build_line(state, theme, columns)]
}

fn status_line(state: &State, theme: &Theme, is_wide: bool) -> Line<'static> {
    let health = u32::from(state.player.health);
    let max_health = u32::from(state.build.max_health());
    let length = if is_wide { BAR_LENGTH } else { NARROW_BAR_LENGTH };

    let mut line = Line::from(gauge("Health", format!("{health:<3}"), theme).to_vec());
    if is_wide {
        let is_alarming = health * 4 <= max_health || state.player.hurt_ticks > 0;
        let style = if is_alarming { theme.bad } else { theme.good };
        line.extend(bar(
            (health * length).div_ceil(max_health) as u16,
            length as u16,
            style,
            theme,
        ));
        line.push_span(" ");
    }

    let experience = (state.experience * length / state.experience_needed()).min(length);
    line.extend(gauge(if is_wide { "Level" } else { "Lv" }, format!("{:<2}", state.level), theme));
    line.extend(bar(experience as u16, length as u16, theme.gold, theme));

    let clock = format!("{:>5}", format_clock(state.tick));
    if is_wide {
        line.push_span(" ");
        line.extend(gauge("Time", format!("{clock} of {}", format_clock(RUN_TICKS)), theme));
    } else {
        line.push_span(Span::styled(format!(" {clock} "), theme.number));
    }
    line
}

/// Lists the powers and then the passives, as many as fit.
fn build_line(state: &State, theme: &Theme, columns: u16) -> Line<'static> {
    let mut line = Line::default();
    for upgrade in state.build.upgrades() {
        let style = match upgrade {
            Upgrade::Power(power) => on_dark(colours::of_power(power), theme),
            _ => theme.dim,
        };
        let span = Span::styled(format!(" {}", words::name_and_rank(&state.build, upgrade)), style);
        // Room is kept for an ellipsis, and for the space at the end.
        if line.width() + span.width() + 2 > columns.into() {
            line.push_span(Span::styled("…", theme.dim));
            break;
        }
        line.push_span(span);
    }
    if !line.spans.is_empty() {
        line.push_span(" ");
    }
    line
}

/// Returns a style for one of the arena's colours, which cannot be read on a light panel.
pub fn on_dark(colour: Color, theme: &Theme) -> Style {
    Style::new().fg(colour).bg(theme.unseen).bold()
}
