//! Measures the scrollers' balance with bots. Nothing is timed, so the figures are the same on
//! every machine.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::engine::pilot;
use super::engine::pilot::clumsy::{self, Attempt};
use super::engine::pilot::rhythms::{Rhythm, reach_boss};
use super::engine::{Loadout, Rules, TILE, World};
use super::play::words;
use crate::kits::realtime::def::format_clock;
use crate::model::Seed;
use crate::model::realtime::{Button, Order, Point, TICKS};

/// How many times the clumsy bot plays each level of the first zone, and each of the others.
const FIRST_ZONE_TRIES: u64 = 200;
const LATER_TRIES: u64 = 20;
/// A *spot* is a stretch of this many columns, or the whole of a boss's arena.
const SPOT_COLUMNS: i32 = 5;
const ARENA_COLUMNS: i32 = 20;

const BOSS_SEEDS: u64 = 10;
const ENDLESS_SEEDS: u64 = 20;
const FOUR_MINUTES: u32 = 4 * 60 * TICKS;
const FIVE_MINUTES: u32 = 5 * 60 * TICKS;

fn with_level(rules: &Rules, slot: usize, loadout: Loadout) -> Rules {
    rules.with_loadout(Loadout { level: Some(slot as u8 + 1), ..loadout })
}

/// Reports how the clumsy bot does in each level, and where the first zone hurts it.
pub fn level_report(rules: &Rules) -> Vec<String> {
    let mut lines = Vec::new();
    let mut first_zone: Vec<Vec<Attempt>> = Vec::new();
    for slot in 0..rules.course().pieces.len() {
        let level = with_level(rules, slot, Loadout::default());
        let is_first_zone = rules.zone_index(slot as i32) == Some(0);
        let tries = if is_first_zone { FIRST_ZONE_TRIES } else { LATER_TRIES };
        let play = |seed| clumsy::play(World::new(&level, Seed::new(seed)), Seed::new(seed));
        let attempts: Vec<Attempt> = (0..tries).into_par_iter().map(play).collect();

        let wins: Vec<u32> =
            attempts.iter().filter(|attempt| attempt.is_won).map(|attempt| attempt.ticks).collect();
        let mean_ticks = wins.iter().sum::<u32>() / wins.len().max(1) as u32;
        let deaths: usize = attempts.iter().map(|attempt| attempt.deaths.len()).sum();
        lines.push(format!(
            "{}: wins {} of {tries} in {}, and loses {deaths} lives",
            words::level_title(rules, slot as i32),
            wins.len(),
            format_clock(mean_ticks),
        ));
        if is_first_zone {
            first_zone.push(attempts);
        }
    }

    let has_won_all = |&index: &usize| first_zone.iter().all(|attempts| attempts[index].is_won);
    let finished = (0..FIRST_ZONE_TRIES as usize).filter(has_won_all).count();
    lines.push(format!("finishes the first world in {finished} of {FIRST_ZONE_TRIES} tries"));

    let attempts = || first_zone.iter().flatten();
    let deaths: Vec<Point> = attempts().flat_map(|attempt| attempt.deaths.clone()).collect();
    let hurts: Vec<Point> = attempts().flat_map(|attempt| attempt.hurts.clone()).collect();
    lines.push(format!("lives lost there: {}", worst_spots(rules, &deaths)));
    lines.push(format!("hearts and lives lost there: {}", worst_spots(rules, &hurts)));
    lines
}

/// Says how many `positions` there are, and which spots have the most of them.
fn worst_spots(rules: &Rules, positions: &[Point]) -> String {
    let course = rules.course();
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for position in positions {
        let slot = position.x() / TILE / course.stride();
        let column = position.x() / TILE % course.stride();
        let piece = &course.pieces[slot as usize];
        let has_boss =
            rules.weapons_before(slot as usize + 1) != rules.weapons_before(slot as usize);
        let spot = if has_boss && column >= piece.width() - ARENA_COLUMNS {
            format!("the boss of {}", piece.name)
        } else {
            format!("column {} of {}", column / SPOT_COLUMNS * SPOT_COLUMNS, piece.name)
        };
        *counts.entry(spot).or_default() += 1;
    }

    let mut spots: Vec<_> = counts.into_iter().collect();
    spots.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let mut text = positions.len().to_string();
    for (spot, count) in spots.iter().take(3) {
        text += &format!("; {count} at {spot}");
    }
    text
}

/// Reports how far blind rhythms get against each boss, with every weapon and every piece of gear.
pub fn boss_report(rules: &Rules) -> Vec<String> {
    let weapons = rules.weapons_before(usize::MAX);
    let mut gear_choices: Vec<Option<String>> = rules.shop().keys().cloned().map(Some).collect();
    gear_choices.push(None);

    let mut lines = Vec::new();
    for slot in 0..rules.course().pieces.len() {
        if rules.weapons_before(slot + 1) == rules.weapons_before(slot) {
            continue;
        }
        let fights_on = |seed: u64| {
            let gear = gear_choices[seed as usize % gear_choices.len()].clone();
            let loadout = Loadout { gear, weapons: weapons.clone(), ..Loadout::default() };
            let start = World::new(&with_level(rules, slot, loadout), Seed::new(seed));
            reach_boss(start)
                .map(|arena| blind_fights(arena, weapons.len() + 1))
                .unwrap_or_default()
        };
        let percents: Vec<u32> = (0..BOSS_SEEDS).into_par_iter().flat_map(fights_on).collect();
        lines.push(format!(
            "{}: blind rhythms win {} of {} fights, and take at most {}% of the boss's health",
            words::level_title(rules, slot as i32),
            percents.iter().filter(|&&percent| percent == 100).count(),
            percents.len(),
            percents.iter().max().unwrap_or(&0),
        ));
    }
    lines
}

/// Fights with every rhythm and every weapon. Returns the share of the boss's health that each
/// took.
fn blind_fights(mut arena: World, weapon_count: usize) -> Vec<u32> {
    let mut percents = Vec::new();
    for _ in 0..weapon_count {
        percents.extend(Rhythm::all().map(|rhythm| rhythm.fight(arena.clone())));
        _ = arena.apply(Order::Press(Button::Swap));
        _ = arena.apply(Order::Wait(1));
    }
    percents
}

/// Returns the names of the things that the pilot first sees in the fifth minute of an endless
/// course, or `None` if it does not last that long.
pub fn new_in_fifth_minute(rules: &Rules, seed: Seed) -> Option<BTreeSet<String>> {
    let mut world = World::new(rules, seed);
    let mut seen = BTreeSet::new();
    let mut new = BTreeSet::new();
    for order in pilot::find_route(&world, |world| world.state.tick >= FIVE_MINUTES)? {
        world.apply(order).ok()?;
        for active in world.active_actors() {
            if seen.insert(active.actor.symbol) && world.state.tick > FOUR_MINUTES {
                new.insert(rules.thing_name(active.actor.symbol).to_owned());
            }
        }
    }
    Some(new)
}

pub fn endless_report(rules: &Rules) -> String {
    let on_seed = |seed| new_in_fifth_minute(rules, Seed::new(seed));
    let games: Vec<_> = (0..ENDLESS_SEEDS).into_par_iter().filter_map(on_seed).collect();
    let with_something_new = games.iter().filter(|new| !new.is_empty()).count();
    let names: BTreeSet<&str> = games.iter().flatten().map(String::as_str).collect();
    format!(
        "{} pieces; the pilot lasts five minutes in {} of {ENDLESS_SEEDS} games, and meets \
         something new in the fifth in {with_something_new}: {}",
        rules.course().pieces.len(),
        games.len(),
        Vec::from_iter(names).join(", "),
    )
}
