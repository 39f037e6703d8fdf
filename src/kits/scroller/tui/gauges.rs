//! The status lines in the borders above and below the view.

use ratatui::text::{Line, Span};

use crate::kits::realtime::def::{format_clock, gauge};
use crate::kits::scroller::engine::{ActiveActor, Role, World};
use crate::model::realtime::TICKS;
use crate::play::capitalise;
use crate::tui::theme::Theme;

/// With fewer columns than this, the gauges are shortened and some move to the bottom line.
const MIN_WIDE_COLUMNS: u16 = 56;

/// Returns the name and value of each counter. Kills are included only if the player can fire.
pub fn counters(world: &World) -> Vec<(&'static str, i64)> {
    let state = &world.state;
    let mut counters = vec![
        ("lives", state.lives.into()),
        ("points", state.points.into()),
        ("gold", state.gold.into()),
    ];
    if world.rules.player().shot.is_some() {
        counters.push(("kills", state.kills.into()));
    }
    counters
}

/// Returns the top line, with the counters and the time, and the bottom line, with the boss's
/// health, the level and the player's powers.
pub fn gauges(world: &World, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
    let is_wide = columns >= MIN_WIDE_COLUMNS;
    let mut top = Line::default();
    let mut bottom = Line::default();

    let max_counters_on_top = if is_wide { 4 } else { 2 };
    for (index, (name, value)) in counters(world).into_iter().enumerate() {
        let label = capitalise(if name == "points" { "score" } else { name });
        let line = if index < max_counters_on_top { &mut top } else { &mut bottom };
        line.extend(gauge(&label, value, theme));
    }
    top.extend(gauge("Time", format_clock(world.state.tick), theme));

    if let Some(boss) = world.active_actors().find(|active| active.thing.role == Role::Boss) {
        let length = if is_wide { 18 } else { 6 };
        bottom.push_span(Span::styled(health_bar(&boss, length), theme.bad));
    }
    if is_wide && world.rules.course().has_levels() {
        bottom.push_span(Span::styled(level_title(world), theme.title));
    }
    for (power, &ticks_left) in &world.state.player.powers {
        let seconds_left = u32::from(ticks_left).div_ceil(TICKS);
        let text = format!(" {} {seconds_left} ", capitalise(power.name()));
        bottom.push_span(Span::styled(text, theme.good));
    }
    [top, bottom]
}

/// Returns a bar of `length` cells that shows how many more hits it would take to kill `boss`.
fn health_bar(boss: &ActiveActor, length: usize) -> String {
    let max_health = usize::from(boss.thing.armour) + 1;
    let health = max_health.saturating_sub(boss.actor.hits.into());
    let filled = (health * length).div_ceil(max_health);
    format!(" {}{} ", "■".repeat(filled), "·".repeat(length - filled))
}

/// Returns the current level's number, the number of levels and its name, as in `2/5 Name`.
fn level_title(world: &World) -> String {
    let slot = world.current_slot();
    let level_count = world.rules.course().pieces.len();
    format!(" {}/{level_count} {} ", slot + 1, world.terrain().piece_name(slot))
}
