//! Tests that battles come to an end: overtime, and `Auto` against weak enemies.

use super::fixtures::*;
use crate::games::destiny::engine::progress::fully_trained;
use crate::games::destiny::engine::*;
use crate::model::{Game, Seed};

#[test]
fn overtime_ends_a_battle_between_healers_by_turn_45_and_scores_nothing() {
    let mut healer = fighter(Range::All, Effect::Heal);
    healer.passives = [(Passive::Spring, 2), (Passive::SecondWind, 100)].into();
    let mut battle = mirror_battle(&[healer]);
    while battle.outcome().is_none() {
        let is_overtime = battle.is_overtime();
        assert_eq!(is_overtime, battle.turns() >= 40);
        assert_eq!(play(&mut battle, "s", "s") != [100, 100], is_overtime);
    }
    assert_eq!((battle.turns(), battle.is_won(), battle.damage_dealt()), (45, false, 0));
}

#[test]
fn in_endless_and_in_a_long_level_each_wave_has_forty_turns() {
    let content = Content::built_in();
    let with_waves = |count| Level {
        waves: vec![vec!["rat".into()]; count],
        ..content.story_levels()[0].clone()
    };
    let endless = content.level(ENDLESS).unwrap().clone();
    let hero = fully_trained(&content, content.character("astra").unwrap(), 60);

    for (level, turns_left) in [(with_waves(3), 39), (with_waves(4), 40), (endless, 40)] {
        let mut battle =
            Battle::start(&Setup::new(&content, &level, vec![hero.clone()]), Seed::new(1));
        play(&mut battle, "a", "n");
        assert_eq!((battle.wave_number(), battle.turns_until_overtime()), (2, Some(turns_left)));
    }
}

#[test]
fn auto_finishes_a_weak_enemy_at_once_with_any_team() {
    let content = Content::built_in();
    let level = Level { waves: vec![vec!["clerk".into()]], ..content.story_levels()[0].clone() };
    for starters in balance::starter_teams(&content).into_iter().step_by(7) {
        let team = starters.iter().map(|hero| fully_trained(&content, hero, 30)).collect();
        let mut battle = Battle::start(&Setup::new(&content, &level, team), Seed::new(1));
        battle.state.lines[Side::Enemy as usize][0].health = 2;
        battle.act(auto::plan(&battle)).unwrap();
        assert!(battle.is_won());
    }
}

#[test]
fn auto_attacks_on_every_turn_against_enemies_that_its_team_outclasses() {
    let content = Content::built_in();
    for starters in balance::starter_teams(&content).into_iter().step_by(20) {
        let team = starters.iter().map(|hero| fully_trained(&content, hero, 45)).collect();
        let setup = Setup::new(&content, content.story_levels()[0], team);
        balance::play_battle(&setup, Seed::new(1), |battle| {
            let plan = auto::plan(battle);
            assert!(plan.iter().any(|choice| choice.kind.has_target()));
            plan
        });
    }
}
