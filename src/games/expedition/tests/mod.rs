//! Tests of saved runs, of progress and of the art. `games/tests/expedition.rs` tests the screens.

use chrono::NaiveDate;

use super::engine::bots::autopilot;
use super::engine::content::{Character, EnemyKind, Entry, Gadget, Ref, Region, Relic};
use super::engine::{Cause, Danger, Expedition, Setup};
use super::play::{Progress, RunFacts, describe, unlocking_achievement};
use super::tui::art;
use crate::gfx::tile::TileScale;
use crate::model::Game;
use crate::store::{Id, Saved};
use crate::testing::mutations::check_mutations;

const SAVES: [&str; 2] = [
    include_str!("../../../../tests/formats/v1-expedition/saves/expedition/fight.toml"),
    include_str!("../../../../tests/formats/v1-expedition/saves/expedition/offer.toml"),
];

#[test]
fn a_run_that_parses_can_be_played_on() {
    // Without its long list of actions, more of the changes fall on the state.
    let samples = [SAVES[0], SAVES[0], SAVES[1]].map(|save| {
        let lines = save
            .lines()
            .map(|line| if line.starts_with("actions") { "actions = ''" } else { line });
        &*lines.collect::<Vec<_>>().join("\n").leak()
    });
    check_mutations(&samples, |text| {
        let Ok(Saved { mut game, .. }) = Saved::<Expedition>::parse(text) else { return false };
        for _ in 0..3 {
            let view = game.view();
            assert!(view.floor.threats().cells().count() <= 100);
            assert!(!describe::cell(view.floor, view.floor.player).title.is_empty());
            match view.legal_actions().first() {
                Some(&action) => assert!(game.act(action).is_ok()),
                None => assert!(game.outcome().is_some() && autopilot(game.view()).is_none()),
            }
        }
        true
    });
}

fn win_at(danger: u8) -> RunFacts {
    RunFacts {
        setup: Setup { danger: danger.try_into().unwrap(), ..Setup::default() },
        ..RunFacts::default()
    }
}

#[test]
fn each_level_of_danger_is_earned_by_winning_the_one_before() {
    let mut progress = Progress::default();
    let loss = RunFacts { killed_by: Some(Cause::Storm), ..win_at(0) };
    let mut earned = Vec::new();
    for (id, run) in [(1, loss), (2, win_at(0)), (2, win_at(1)), (3, win_at(0)), (4, win_at(5))] {
        progress.add(Id(id), &run, NaiveDate::MIN);
        earned.push(progress.max_danger.get());
    }
    // The third is the second again, and does not count twice.
    assert_eq!(earned, [0, 1, 1, 1, 2]);
}

#[test]
fn every_achievement_can_be_earned_and_two_earn_the_characters() {
    let mut progress = Progress::default();
    assert_eq!(
        Ref::<Character>::all().filter(|&character| progress.has_unlocked(character)).count(),
        1
    );

    for (id, character) in (0..).zip(Ref::all()) {
        let run = RunFacts {
            setup: Setup { character, danger: Danger::MAX, has_lesson: false },
            relics: vec!["piston"; 5 * id as usize],
            lairs_left: 2,
            most_treasures: 15,
            bosses_killed: 3,
            pit_kills: 6,
            friendly_kills: 10,
            most_kills_in_a_turn: 4,
            unhurt_floors: 4,
            ..RunFacts::default()
        };
        progress.add(Id(id), &run, NaiveDate::MIN);
    }
    assert_eq!(progress.achievements.len(), 14);
    for character in Ref::<Character>::all() {
        assert!(progress.has_unlocked(character));
        assert_eq!(unlocking_achievement(character).is_some(), character.unlocked_by.is_some());
    }
}

#[test]
fn everything_has_a_sprite_in_every_size() {
    let figures =
        EnemyKind::all().iter().map(Entry::id).chain(Character::all().iter().map(Entry::id));
    let objects = [
        "trap",
        "barrel",
        "acid",
        "rubble",
        "door",
        "mine",
        "decoy",
        "treasure",
        "belt up",
        "exit lair",
    ];
    for name in figures.chain(objects) {
        for side in [4, 6, 8, 16] {
            assert!(art::sprite(name, TileScale::for_tile(side)).is_some(), "{name} at {side}");
        }
    }
    for region in Region::all() {
        for part in ["ground", "wall top", "wall face"] {
            for side in [4, 16] {
                assert!(
                    art::pattern(&format!("{} {part}", region.id), TileScale::for_tile(side))
                        .is_some()
                );
            }
        }
    }
    let choices = Relic::all().iter().map(Entry::id).chain(Gadget::all().iter().map(Entry::id));
    for id in choices.chain(["heal", "tonic", "leave"]) {
        assert!(
            art::ICONS.get(id).is_some() && art::ICONS.get(&format!("{id} @8")).is_some(),
            "{id}"
        );
    }
}
