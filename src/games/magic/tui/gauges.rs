//! The status lines in the borders above and below the arena.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::sprites::PowerIcon;
use crate::games::magic::engine::{Dial, Magic, Power};
use crate::kits::realtime::def::format_clock;
use crate::model::Game;
use crate::model::realtime::Live;
use crate::play::capitalise;
use crate::tui::theme::Theme;

/// With fewer columns than this, the health bar is left out and the powers are abbreviated.
pub const MIN_WIDE_COLUMNS: u16 = 70;
const HEALTH_BAR_LENGTH: u16 = 20;

/// Returns the top line, with health, kills and time, and the bottom line, with the powers.
pub fn gauges(magic: &Magic, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
    let is_wide = columns >= MIN_WIDE_COLUMNS;
    [status_line(magic, theme, is_wide), powers_line(magic, theme, is_wide)]
}

fn status_line(magic: &Magic, theme: &Theme, is_wide: bool) -> Line<'static> {
    let view = magic.view();
    let label = |text: &str| Span::styled(format!(" {text} "), theme.dim);
    let number = |text: String| Span::styled(text, theme.number);

    let health = u32::from(view.health());
    let mut line = Line::from(vec![label("Health"), number(format!("{health:<3}"))]);
    if is_wide {
        let max_health = u32::from(view.max_health());
        let is_low = health * 4 <= max_health;
        let was_just_hit = view.state.invulnerable_ticks > 0;
        let style = if is_low || was_just_hit { theme.bad } else { theme.good };
        let filled = (health * u32::from(HEALTH_BAR_LENGTH)).div_ceil(max_health) as u16;

        line.push_span(" ");
        line.extend(bar(filled, HEALTH_BAR_LENGTH, style, theme));
        line.push_span(" ");
    }

    line.extend([
        label("Kills"),
        number(format!("{:<4}", view.kills())),
        label("Time"),
        number(format!("{:<6}", format_clock(magic.ticks()))),
    ]);
    line
}

/// Lists each power that the player has, with its stacks and a bar that fills as it recharges.
fn powers_line(magic: &Magic, theme: &Theme, is_wide: bool) -> Line<'static> {
    let view = magic.view();
    let bar_length = if is_wide { 3 } else { 1 };

    let mut line = Line::default();
    for &power in Power::ALL {
        let stacks = view.stacks(power);
        if stacks == 0 {
            continue;
        }

        let icon = PowerIcon::of(power);
        let label = if is_wide {
            format!("{} {stacks}", capitalise(power.name()))
        } else {
            format!("{}{stacks}", icon.letter)
        };
        line.extend([Span::raw(" "), Span::styled(label, icon.style(theme)), Span::raw(" ")]);

        let is_on = magic.setting(Dial::Power(power)) > 0;
        if is_on {
            // The extra step lets the bar be full for a while before the power fires.
            let filled = view.cooldown_progress(power, bar_length + 1).min(bar_length);
            line.extend(bar(filled, bar_length, theme.dim, theme));
        } else {
            line.push_span(Span::styled(if is_wide { "off" } else { "x" }, theme.dim));
        }
    }
    line.push_span(" ");
    line
}

/// Returns a bar of `length` cells, of which the first `filled` are solid and have `style`.
pub fn bar(filled: u16, length: u16, style: Style, theme: &Theme) -> [Span<'static>; 2] {
    [
        Span::styled("■".repeat(filled.into()), style),
        Span::styled("·".repeat((length - filled).into()), theme.border),
    ]
}
