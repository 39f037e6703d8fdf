//! Sums up a finished game, if its rules keep a tally.

use ratatui::text::Line;

use crate::kits::realtime::def::format_clock;
use crate::kits::scroller::engine::{Counter, World};
use crate::kits::scroller::play::words;
use crate::model::Outcome;
use crate::tui::theme::Theme;

pub fn summary(world: &World, theme: &Theme) -> Vec<Line<'static>> {
    let rules = &world.rules;
    if !rules.keeps_tally() {
        return Vec::new();
    }
    let mut lines = if rules.course().has_levels() {
        level_lines(world, theme)
    } else {
        endless_lines(world, theme)
    };
    if let Some(cause) = words::describe_harm(world).filter(|_| world.state.lives == 0) {
        lines.insert(0, Line::styled(cause, theme.bad));
    }
    lines.push(Line::default());
    lines
}

fn level_lines(world: &World, theme: &Theme) -> Vec<Line<'static>> {
    let rules = &world.rules;
    let mut lines =
        vec![Line::styled(words::level_title(rules, world.current_slot()), theme.title)];

    let secrets = match world.count_of(Counter::Secrets) {
        0 => "No secret found".into(),
        1 => "Secret found".into(),
        count => format!("{count} secrets found"),
    };
    let is_win = world.outcome().is_some_and(Outcome::is_win);
    lines.push(match rules.loadout().best_ticks {
        0 => Line::from(secrets),
        best if is_win && world.state.tick < best => {
            Line::styled(format!("{secrets}. A new best time!"), theme.gold)
        }
        best => Line::from(format!("{secrets}. Best time {}", format_clock(best))),
    });

    let starting_weapons =
        &rules.weapons_before(rules.first_slot() as usize) | &rules.loadout().weapons;
    if let Some(&weapon) = world.state.player.weapons.difference(&starting_weapons).last()
        && rules.is_one_level()
    {
        lines.push(Line::styled(format!("New weapon: {}", rules.thing_name(weapon)), theme.gold));
    }
    lines
}

fn endless_lines(world: &World, theme: &Theme) -> Vec<Line<'static>> {
    let rules = &world.rules;
    let distance = world.count_of(Counter::Distance);
    let text = format!("{} {distance}", words::distance_name(world.layout()));
    let mut lines = vec![match rules.loadout().best_distance {
        0 => Line::styled(text, theme.number),
        best if distance > best => Line::styled(format!("{text}. A new best!"), theme.gold),
        best => Line::styled(format!("{text}, best {best}"), theme.number),
    }];
    if let Some(index) = world.zone_index() {
        let name = &rules.zones()[index].name;
        lines.push(Line::from(format!("Zone {} of {}: {name}", index + 1, rules.zones().len())));
    }
    lines
}
