//! Sums up a finished run: its score, its build, and the damage that each power did.

use std::cmp::Reverse;

use ratatui::text::{Line, Span};

use super::colours;
use super::gauges::on_dark;
use crate::games::magic::gauntlet::engine::{Gauntlet, Upgrade};
use crate::games::magic::gauntlet::play::words;
use crate::model::Game;
use crate::tui::canvas::wrap;
use crate::tui::theme::Theme;

/// The columns of a row that its name and its number take. The rest are for its bar.
const LABEL_COLUMNS: u16 = 20;

pub fn lines(run: &Gauntlet, theme: &Theme, columns: u16) -> Vec<Line<'static>> {
    let state = run.view();
    let ending = match state.tally.last_hurt_by {
        Some(kind) if !run.is_won() => format!(", killed by {}", words::enemy_name(kind)),
        _ => String::new(),
    };
    let mut lines = Vec::new();
    if run.is_won() {
        lines.push(Line::styled("★ ★ ★  V I C T O R Y  ★ ★ ★", theme.gold.bold()));
    }
    let score = Span::styled(format!("Score {}", run.points()), theme.number);
    lines.push(Line::from(vec![score, Span::styled(ending, theme.dim)]));

    lines.push(Line::styled("Power        Damage", theme.title));
    let mut damages: Vec<_> = state.tally.damage.iter().collect();
    damages.sort_by_key(|&(_, damage)| Reverse(damage));
    let most = damages.first().map_or(1, |&(_, &damage)| u64::from(damage).max(1));
    let bar_columns = u64::from(columns.saturating_sub(LABEL_COLUMNS));
    for (&power, &damage) in damages {
        // An element that was fused has no rank any more.
        let name = words::name_and_rank(&state.build, Upgrade::Power(power));
        let name_style = if state.build.rank_of(power) > 0 { theme.text } else { theme.dim };
        let bar = "■".repeat((u64::from(damage) * bar_columns).div_ceil(most) as usize);
        lines.push(Line::from(vec![
            Span::styled(format!("{name:<12}{damage:>7} "), name_style),
            Span::styled(bar, on_dark(colours::of_power(power), theme)),
        ]));
    }

    let others = state.build.upgrades().filter(|upgrade| !matches!(upgrade, Upgrade::Power(_)));
    let others: Vec<_> =
        others.map(|upgrade| words::name_and_rank(&state.build, upgrade)).collect();
    lines.extend(wrap(&others.join(", "), columns).into_iter().map(Line::from));
    lines
}
