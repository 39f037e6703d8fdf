//! Tests of Ruin Runner's bosses and weapons.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::*;
use crate::kits::scroller::engine::pilot::clumsy;
use crate::kits::scroller::engine::pilot::rhythms::{Rhythm, reach_boss};

const BOSSES: [char; 4] = ['T', 'M', 'F', 'Y'];

/// Returns a game that has just reached the arena of a boss.
fn in_arena(boss: char) -> World {
    let boss_row = format!("{}{boss}", ".".repeat(36));
    let (high, low) = if boss == 'Y' { (boss_row.as_str(), "") } else { ("", &boss_row[1..]) };
    let rows = [high, "", "", "", &format!("@{low}"), &"#".repeat(40), &"#".repeat(40)];
    reach_boss(on_levels_of("worlds", &[&rows], "").view().clone()).unwrap()
}

#[test]
fn every_boss_has_three_phases_and_every_attack_is_announced_and_leaves_an_opening() {
    let worlds = rules_named::<Runner>("worlds");
    for boss in BOSSES.map(|symbol| worlds.thing(symbol).unwrap()) {
        assert_eq!(BTreeSet::from_iter(&boss.phases).len(), 3);
        for (name, steps) in &boss.attacks {
            assert!(steps[0].warns && steps[0].ticks.get() >= 15, "{name}");
            assert!(steps.iter().any(|step| !step.is_guarded), "{name}");
        }
    }
    assert_eq!(worlds.weapons_before(12).len(), 4);
}

#[test]
fn no_blind_rhythm_beats_a_boss() {
    BOSSES.par_iter().for_each(|&boss| {
        let arena = in_arena(boss);
        let best = Rhythm::all().map(|rhythm| rhythm.fight(arena.clone())).max().unwrap();
        assert!((1..100).contains(&best), "{boss}: {best}%");
    });
}

#[test]
fn a_boss_goes_through_its_phases_and_yields_a_weapon() {
    let mut world = in_arena('T');
    let mut events = Vec::new();
    for order in pilot::find_route(&world, |_| false).unwrap() {
        events.extend(world.apply(order).unwrap());
    }
    assert!(events.contains(&Event::Blocked));

    events
        .retain(|event| matches!(event, Event::NextPhase(_) | Event::GainedWeapon(_) | Event::Won));
    assert_eq!(
        events,
        [Event::NextPhase(2), Event::NextPhase(3), Event::GainedWeapon('P'), Event::Won]
    );
}

#[test]
fn a_later_level_starts_with_the_weapons_of_earlier_bosses_and_swap_cycles_through_them() {
    let loadout = Loadout { level: Some(7), ..Loadout::default() };
    let mut game =
        Runner::start(&rules_named::<Runner>("worlds").with_loadout(loadout), Seed::new(1));

    let mut names = Vec::new();
    for _ in 0..3 {
        play(&mut game, "swap +1");
        let world = game.view();
        names.push(world.rules.thing_name(world.weapon().unwrap()).to_owned());
    }
    assert_eq!(names, ["globe", "pips", "shot"]);
}

#[test]
fn a_seeker_hits_an_enemy_that_a_plain_shot_would_miss() {
    let kills_with = |shot: char| {
        let changes = format!("player.shot = '{shot}'\nthings.wasp.pattern = []");
        let mut game = on_levels_of("worlds", &[&[".......w", "", "", "@", "##"]], &changes);
        play(&mut game, "fire +30");
        game.view().state.kills
    };
    assert_eq!(['P', 'K'].map(kills_with), [0, 1]);
}

#[test]
fn a_clumsy_bot_wins_the_first_level() {
    let world = World::new(&rules_named::<Runner>("worlds"), Seed::new(1));
    assert!(clumsy::play(world, Seed::new(1)).is_won);
}
