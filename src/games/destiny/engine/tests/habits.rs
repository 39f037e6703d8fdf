//! Tests of the foes' habits, wind-ups and phases.

use super::fixtures::*;
use crate::games::destiny::engine::*;
use crate::model::{Game, Seed};

const FOE: Position = Position { side: Side::Enemy, index: 0 };
const HERO: Position = Position { side: Side::Team, index: 0 };

/// Starts a battle between one built-in foe and a hero who is too tough to die in it.
fn battle_against(foe: &str, special_effect: Effect, seed: u64) -> Battle {
    let content = Content::built_in();
    let level = Level { waves: vec![vec![foe.into()]], ..content.story_levels()[0].clone() };
    let hero = Character { max_health: 100_000, ..fighter(Range::Front, special_effect) };
    Battle::start(&Setup::new(&content, &level, vec![hero]), Seed::new(seed))
}

fn enemy_move(events: &[Event]) -> Option<MoveKind> {
    events.iter().find_map(|event| match *event {
        Event::Acted(FOE, kind) => Some(kind),
        _ => None,
    })
}

#[test]
fn a_foe_usually_keeps_to_their_habit_but_not_always() {
    let first_move = |seed| {
        enemy_move(&battle_against("lockjaw", Effect::Damage, seed).act(order("n")).unwrap())
    };
    let blocks = (0..200).filter(|&seed| first_move(seed) == Some(MoveKind::Block)).count();
    assert!((165..195).contains(&blocks), "{blocks}");
}

#[test]
fn an_ultimate_move_comes_exactly_when_it_was_announced_and_deals_what_was_announced() {
    let mut ultimates = 0;
    for seed in 0..20 {
        let mut battle = battle_against("dredger", Effect::Damage, seed);
        for _ in 0..20 {
            let announced = battle.announced_damage(HERO);
            let events = battle.act(order("n")).unwrap();
            assert_eq!(enemy_move(&events) == Some(MoveKind::Ultimate), announced > 0);
            if announced > 0 {
                assert!(events.contains(&Event::Damaged(HERO, announced)));
                ultimates += 1;
            }
        }
    }
    // The Dredger's habit takes five turns.
    assert_eq!(ultimates, 20 * 20 / 5);
}

#[test]
fn a_hold_or_enough_sapping_in_the_turn_of_a_wind_up_interrupts_it() {
    for (foe, effect, is_interrupted) in [
        ("meteor", Effect::Damage, false),
        ("meteor", Effect::Stun, true),
        ("meteor", Effect::Sap, true),
        ("dredger", Effect::Stun, true),
        ("dredger", Effect::Sap, false),
        ("actuary", Effect::Stun, false),
    ] {
        // Each of these foes winds up on the second turn.
        let mut battle = battle_against(foe, effect, 1);
        battle.act(order("n")).unwrap();
        let events = battle.act(order("s")).unwrap();
        assert!(events.contains(&Event::WoundUp(FOE)));
        assert_eq!(events.contains(&Event::Interrupted(FOE)), is_interrupted, "{foe} {effect:?}");
        assert_eq!(battle.announced_attack(FOE).is_none(), is_interrupted);
    }
}

#[test]
fn a_boss_changes_as_their_health_falls_and_a_save_keeps_the_phase() {
    let mut battle = battle_against("orrery", Effect::Damage, 1);
    assert_eq!(battle.character(FOE).fears, Some(Element::Tide));

    // One blow can take a boss through two phases.
    battle.state.lines[Side::Enemy as usize][0].health = 100;
    let events = battle.act(order("a")).unwrap();
    assert!(events.ends_with(&[Event::BeganPhase(FOE, 0), Event::BeganPhase(FOE, 1)]));
    assert_eq!(battle.character(FOE).fears, Some(Element::Spirit));
    assert_eq!(battle.character(FOE).ultimate.name, "Far Orbit");

    let restored = Battle::restore(battle.setup(), Seed::new(1), battle.snapshot());
    assert_eq!(restored, Ok(battle));
}
