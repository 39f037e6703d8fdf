//! The status lines in the borders above and below the view.

use ratatui::text::{Line, Span};

use crate::kits::realtime::def::{format_clock, gauge};
use crate::kits::scroller::engine::{ActiveActor, Event, Lift, TILE, World};
use crate::kits::scroller::play::words;
use crate::model::realtime::TICKS;
use crate::play::capitalise;
use crate::tui::theme::Theme;

/// With fewer columns than this, the gauges are shortened and some move to the bottom line.
const MIN_WIDE_COLUMNS: u16 = 56;
/// The player is warned while the flood is less than this far below the view.
const FLOOD_WARNING_DISTANCE: i32 = 3 * TILE / 2;

/// Returns the name and value of each counter. Kills are included only if the player can fire.
pub fn counters(world: &World) -> Vec<(&'static str, i64)> {
    let state = &world.state;
    let mut counters = vec![
        ("lives", state.lives.into()),
        ("points", world.points().into()),
        ("gold", state.gold.into()),
    ];
    if world.rules.player().shot.is_some() {
        counters.push(("kills", state.kills.into()));
    }
    counters
}

/// Returns the top line, with the counters and the time, and the bottom line, with whatever matters
/// most at the moment.
pub fn gauges(world: &World, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
    let is_wide = columns >= MIN_WIDE_COLUMNS;
    let mut top = Line::default();
    // These are in order of importance. Those for which there is no room are left out.
    let mut parts: Vec<Line> = Vec::new();

    let max_counters_on_top = if is_wide { 4 } else { 2 };
    for (index, (name, value)) in counters(world).into_iter().enumerate() {
        let label = capitalise(if name == "points" { "score" } else { name });
        let spans = gauge(&label, value, theme);
        if index < max_counters_on_top {
            top.extend(spans);
        } else {
            parts.push(Line::from(Vec::from(spans)));
        }
        if index == 0 && world.rules.player().hearts > 0 {
            if is_wide {
                top.push_span(Span::styled(" Hearts ", theme.dim));
            }
            top.push_span(hearts(world, theme));
        }
    }
    top.extend(gauge("Time", format_clock(world.state.tick), theme));

    if let Some(boss) = world.boss() {
        let length = if is_wide { 18 } else { 6 };
        let name = if is_wide { world.rules.thing_name(boss.actor.symbol) } else { "" };
        let text = format!(" {}{}", capitalise(name), health_bar(&boss, length));
        parts.push(Line::from(Span::styled(text, theme.bad)));
    }
    if let Some(text) = notice(world) {
        parts.push(Line::from(Span::styled(format!(" {text} "), theme.banner)));
    } else if is_wide && world.boss().is_none() {
        parts.push(whereabouts(world, theme));
    }
    if let Some(weapon) = world.weapon().filter(|_| !world.state.player.weapons.is_empty()) {
        parts.push(Line::from(Vec::from(gauge("Weapon", world.rules.thing_name(weapon), theme))));
    }
    for (power, &ticks_left) in &world.state.player.powers {
        let seconds_left = u32::from(ticks_left).div_ceil(TICKS);
        let text = format!(" {} {seconds_left} ", capitalise(power.name()));
        parts.push(Line::from(Span::styled(text, theme.good)));
    }

    let mut bottom = Line::default();
    for part in parts {
        if bottom.width() + part.width() <= columns.into() {
            bottom.extend(part.spans);
        }
    }
    [top, bottom]
}

fn hearts(world: &World, theme: &Theme) -> Span<'static> {
    let hearts = usize::from(world.rules.player().hearts);
    let lost = if world.state.lives == 0 { hearts } else { world.state.player.wounds.into() };

    Span::styled("●".repeat(hearts - lost) + &"○".repeat(lost) + " ", theme.bad)
}

/// Returns a message about something that has just happened, or that needs the player's attention.
fn notice(world: &World) -> Option<String> {
    let rules = &world.rules;
    let view_bottom = world.camera().y() + world.layout().view_size().y();
    let is_flood_close = |surface_y| surface_y < view_bottom + FLOOD_WARNING_DISTANCE;
    if world.state.lives > 0 && world.flood_surface().is_some_and(is_flood_close) {
        return Some("The flood is coming: climb!".into());
    }
    if world.is_swimming() && world.rules.player().lift == Lift::Jump && world.is_grounded() {
        return Some("Jump again and again to swim".into());
    }
    if world.boss().is_some_and(|boss| !boss.thing.phases.is_empty() && !boss.is_guarded()) {
        return Some("Its guard is down: fire!".into());
    }
    match world.effects.notice()? {
        Event::Boarded => Some(words::describe_vehicle(rules, world.state.player.vehicle?)),
        Event::LostLife => words::describe_harm(world),
        Event::FoundSecret => Some("You found the secret".into()),
        Event::GainedWeapon(symbol) => Some(format!("New weapon: {}", rules.thing_name(symbol))),
        Event::NearMiss => Some("Near miss".into()),
        Event::NextPhase(number) => Some(format!("Phase {number}")),
        Event::NextZone(number) => {
            Some(format!("Zone {number}: {}", rules.zones()[number - 1].name))
        }
        _ => None,
    }
}

/// Returns the level or the distance, with the player's best.
fn whereabouts(world: &World, theme: &Theme) -> Line<'static> {
    let loadout = world.rules.loadout();
    let mut line = Line::default();
    if world.rules.course().has_levels() {
        let title = words::level_title(&world.rules, world.current_slot());
        line.push_span(Span::styled(format!(" {title} "), theme.title));
        if loadout.best_ticks > 0 {
            line.extend(gauge("Best", format_clock(loadout.best_ticks), theme));
        }
    } else if world.rules.keeps_tally() {
        line.extend(gauge(words::distance_name(world.layout()), world.distance(), theme));
        match loadout.best_distance {
            0 => {}
            best if world.distance() > best => {
                line.push_span(Span::styled(" New best ", theme.gold))
            }
            best => line.extend(gauge("Best", best, theme)),
        }
    }
    line
}

/// Returns a bar of `length` cells that shows how many more hits it would take to kill `boss`.
fn health_bar(boss: &ActiveActor, length: usize) -> String {
    let max_health = usize::from(boss.thing.armour) + 1;
    let health = max_health.saturating_sub(boss.actor.hits.into());
    let filled = (health * length).div_ceil(max_health);
    format!(" {}{} ", "■".repeat(filled), "·".repeat(length - filled))
}
