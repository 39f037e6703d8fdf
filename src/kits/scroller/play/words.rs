//! The words that both front ends use for levels, gear, weapons and missions.

use super::{Goals, Progress};
use crate::kits::realtime::extras::MissionList;
use crate::kits::scroller::engine::{HurtCause, Layout, Lift, Rules, World};
use crate::play::capitalise;

pub fn mission_list(progress: &Progress, goals: &Goals) -> MissionList {
    let heading = format!("Missions: {}, {} gold", progress.missions.rank(), progress.gold);
    let active = progress.missions.active(goals.missions);
    let missions =
        active.map(|active| (active.text(), format!(" {}/{}", active.count, active.goal)));
    MissionList { heading, missions: missions.into() }
}

/// Returns a level's number and name, as in `2-1 The Shallows`, or `2/5 The Aqueduct` if the levels
/// have no zones.
pub fn level_title(rules: &Rules, slot: i32) -> String {
    let pieces = &rules.course().pieces;
    let name = pieces.get(slot as usize).map_or("", |piece| &piece.name);
    match rules.zone_index(slot) {
        Some(zone) => {
            let number_in_zone = slot - i32::from(rules.zones()[zone].first_slot) + 1;
            format!("{}-{number_in_zone} {name}", zone + 1)
        }
        None => format!("{}/{} {name}", slot + 1, pieces.len()),
    }
}

/// Says which level is chosen, if there is a choice, and what gear is worn.
pub fn describe_loadout(rules: &Rules) -> String {
    let gear = rules.loadout().gear.as_ref();
    match (rules.is_one_level(), gear) {
        (true, None) => level_title(rules, rules.first_slot()),
        (true, Some(gear)) => format!("{}, {gear}", level_title(rules, rules.first_slot())),
        (false, None) => "No gear".into(),
        (false, Some(gear)) => format!("Gear: {gear}"),
    }
}

/// Returns the word for how far a player has got.
pub fn distance_name(layout: Layout) -> &'static str {
    if layout == Layout::Tower { "Height" } else { "Distance" }
}

/// Returns a vehicle's name, and how it is flown.
pub fn describe_vehicle(rules: &Rules, symbol: char) -> String {
    let advice = match rules.thing(symbol).and_then(|thing| thing.ride).map(|ride| ride.lift) {
        Some(Lift::Flap) => "each press is one flap",
        Some(Lift::Flip) => "each press flips gravity",
        Some(Lift::Thrust(_)) => "climb and fall as usual",
        Some(Lift::Jump | Lift::Bounce) | None => "it takes one hit for you",
    };
    format!("{}: {advice}", capitalise(rules.thing_name(symbol)))
}

/// Says what last hurt the player, if anything has since the game was loaded.
pub fn describe_harm(world: &World) -> Option<String> {
    let text = match world.effects.last_harm? {
        HurtCause::Thing(symbol) => format!("Hit by the {}", world.rules.sprite_name(symbol)),
        HurtCause::Tile if world.layout() == Layout::Track => "Hit a live wall".into(),
        HurtCause::Tile => "Caught on the spikes".into(),
        HurtCause::Fall => "You fell".into(),
        HurtCause::Flood => "The flood caught you".into(),
    };
    Some(text)
}
