//! What must hold on every floor, whatever the seed, the build and the player's actions.

use proptest::prelude::*;

use super::super::cell_set::UNREACHABLE;
use super::super::content::{Entry, Gadget, Relic};
use super::super::generate::FloorRequest;
use super::*;
use crate::model::{Dice, Seed};
use crate::testing::seeded;

/// Makes any floor of a run, for a hero with some relics and a second gadget. The hero has so much
/// life that random play lasts a while.
pub fn random_floor(seed: u64) -> Floor {
    let mut dice = Dice::new(Seed::new(seed), &[]);
    let danger = Danger::try_from(dice.roll(6) as u8).unwrap();
    let setup = Setup { character: Ref::nth(dice.roll(3)), danger, has_lesson: dice.roll(2) == 0 };

    let mut hero = Hero::new(setup.character, danger);
    hero.add_max_life(40);
    hero.gadgets.push(CarriedGadget { kind: Ref::nth(dice.roll(Gadget::all().len())), charges: 0 });
    let mut relics: Vec<_> = Ref::<Relic>::all().collect();
    for _ in 0..dice.roll(12) {
        hero.add_relic(dice.draw(&mut relics).unwrap());
    }

    let number = 1 + dice.roll(FLOOR_COUNT.into()) as u8;
    let request =
        FloorRequest { setup: &setup, seed: Seed::new(seed), number, is_lair: dice.roll(4) == 0 };
    let mut floor = request.generate(hero);
    floor.events.clear();
    floor
}

/// Plays a floor at random, and calls `check` before each action.
pub fn play_randomly(seed: u64, mut check: impl FnMut(&Floor)) {
    let mut floor = random_floor(seed);
    let mut dice = Dice::new(Seed::new(seed), &[1]);
    while !floor.is_finished() && floor.turn < 60 {
        check(&floor);
        let mut actions = floor.candidate_actions();
        while floor.play(dice.draw(&mut actions).unwrap()).is_err() {}
    }
}

fn is_hit(event: &Event) -> bool {
    matches!(event, Event::PlayerHurt { .. } | Event::Blocked | Event::Parried)
}

/// Returns true for an event of the player's own action that may change what the enemies do.
fn is_interference(event: &Event) -> bool {
    !matches!(
        event,
        Event::Moved { unit: Unit::Player, .. } | Event::Treasure { .. } | Event::Triggered(_)
    ) && !is_hit(event)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_player_is_hit_exactly_in_the_cells_that_were_announced(seed: u64) {
        play_randomly(seed, |floor| {
            let threats = floor.threats().cells();
            for action in Direction::ALL.map(Action::Move).into_iter().chain([Action::Wait]) {
                let mut stepped = floor.clone();
                let is_refused = stepped.play_action(action).is_err();
                let has_interfered = stepped.events.iter().any(is_interference);
                if is_refused || has_interfered || stepped.is_finished() {
                    continue;
                }
                let was_hit = floor.clone().play(action).unwrap().iter().any(is_hit);
                assert_eq!(was_hit, threats.contains(stepped.player), "{action} on {floor:#?}");
            }
        });
    }

    #[test]
    fn an_enemy_strikes_only_where_its_intent_reaches_and_walks_only_as_it_showed(seed: u64) {
        play_randomly(seed, |floor| {
            let events = floor.clone().play(Action::Wait).unwrap();
            // Each of these can move an attacker, or open a way that was blocked when it aimed.
            let is_upset = |event: &Event| {
                use Event::{Exploded, Killed, Smashed};
                matches!(event, Killed { .. } | Smashed { .. } | Exploded { .. })
            };
            let moves_others = |enemy: &Enemy| matches!(enemy.intent, Intent::Hook(_));
            if events.iter().any(is_upset) || floor.enemies.iter().any(moves_others) {
                return;
            }

            for event in events {
                match event {
                    Event::Struck { at, cause: Cause::Attack(kind), .. } => {
                        let is_aiming = |enemy: &Enemy| {
                            // A dash goes on if the enemy that was in its way has run off.
                            let alone = Floor { enemies: vec![*enemy], ..floor.clone() };
                            enemy.kind == kind && alone.reach(enemy, enemy.intent).contains(at)
                        };
                        assert!(floor.enemies.iter().any(is_aiming), "{event:?} on {floor:#?}");
                    }
                    Event::Moved { unit: Unit::Enemy(id), to } if floor.number <= 8 => {
                        // The last region is left out, since its conveyors move enemies too.
                        let enemy = floor.enemies.iter().find(|enemy| enemy.id == id).unwrap();
                        let is_ahead = |way| (1..=SIDE).scan(enemy.position, |at, _| { *at = at.step(way); Some(*at) }).any(|at| at == to);
                        let is_announced = enemy.intent.direction().is_some_and(is_ahead) || enemy.intent.target() == Some(to);
                        assert!(is_announced, "{event:?} on {floor:#?}");
                    }
                    _ => {}
                }
            }
        });
    }

    #[test]
    fn nobody_shares_a_cell_or_stands_in_a_wall(seed: u64) {
        play_randomly(seed, |floor| {
            let occupied = floor.enemy_cells() | CellSet::of(floor.player);
            assert_eq!(occupied.count() as usize, floor.enemies.len() + 1);
            assert!(occupied.iter().all(|at| !floor.board.get(at).is_solid()), "{floor:#?}");
        });
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn both_exits_can_be_reached_without_harm_and_a_key_opens_the_locked_one(seed: u64) {
        let floor = random_floor(seed);
        let is_passable = |cell| matches!(cell, Cell::Ground | Cell::Treasure | Cell::Rubble | Cell::Door);
        for exit in floor.exits {
            let way = floor.board.cells_where(is_passable) | CellSet::of(exit.position);
            prop_assert_ne!(way.distances_from(floor.player).to(exit.position), UNREACHABLE);

            let without_doors = way - floor.board.find_all(Cell::Door);
            let is_cut_off = without_doors.distances_from(floor.player).to(exit.position) == UNREACHABLE;
            prop_assert_eq!(is_cut_off, floor.is_locked(exit), "{:#?}", floor.board.rows());
        }
        prop_assert_eq!(floor.is_locked(floor.exits[0]), floor.boss().is_some());
        prop_assert_eq!(floor.enemies.iter().filter(|enemy| enemy.has_key).count(), 1);
    }

    #[test]
    fn the_first_turn_never_forces_damage(seed: u64) {
        let floor = random_floor(seed);
        let is_safe = |&action: &Action| floor.clone().play(action).is_ok_and(|events| !events.iter().any(is_hit));
        prop_assert!(Direction::ALL.map(Action::Move).iter().any(is_safe));
    }
}
