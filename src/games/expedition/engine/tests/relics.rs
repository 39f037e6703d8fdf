//! Relics, alone and together.

use super::*;

#[test]
fn relics_change_what_an_action_does_to_the_enemies() {
    // The lives that the enemies are left with, first without the relics and then with them.
    for (relics, drawing, actions, without, with) in [
        ("piston", "@U.O", "r", vec![4], vec![]),
        ("domino", "@UUO", "r", vec![3, 3], vec![2]),
        ("knuckles", "@U#", "r", vec![3], vec![2]),
        ("cymbals", "@UU", "r", vec![3, 3], vec![1, 1]),
        ("glove", "@U.", "r", vec![4], vec![3]),
        ("flail", "@U# U.. O..", "r", vec![3, 4], vec![3]),
        ("lance", "@..Y", "r r", vec![2], vec![1]),
        ("sickle", "@. .T", "r", vec![2], vec![1]),
        ("powder", "@U!", "r", vec![1], vec![]),
        ("dagger", "@U#", "r r", vec![2], vec![1]),
        ("barbs", "@U", "w", vec![4], vec![2]),
        ("gland", "@U#", "r", vec![3], vec![2]),
        ("gland waders", "@U#", "r", vec![3], vec![1]),
        ("shrapnel", "@MO ..T", "r", vec![2], vec![1]),
        ("doll", "T..Y .... .@..", "w", vec![2, 1], vec![2]),
    ] {
        for (build, expected) in [("", without), (relics, with)] {
            let mut floor = scene_with(build, drawing);
            floor.run(actions);
            assert_eq!(floor.lives(), expected, "{build} on {drawing}");
        }
    }
}

#[test]
fn relics_save_the_player_from_harm() {
    for (relic, drawing, action) in [
        ("buckler", "@U", "w"),
        ("snowshoes", "@^", "r"),
        ("waders", "@~", "r"),
        ("apron", "@P#", "w"),
        ("springs", "@^.", "r"),
        ("syringe", "@MO M..", "r"),
        ("mask", "@MO M..", "r"),
    ] {
        let lost_with = |build| {
            let mut floor = scene_with(build, drawing);
            for enemy in floor.enemies.iter_mut().skip(1) {
                enemy.intent = Intent::Dash(Direction::Up, 1);
            }
            floor.run(action);
            floor.life_lost()
        };
        assert_eq!((lost_with("") > 0, lost_with(relic)), (true, 0), "{relic}");
    }
}

#[test]
fn a_parry_needs_time_before_the_next() {
    let mut floor = scene_with("buckler", "@U");
    floor.run("w w w");
    assert_eq!(floor.life_lost(), 2);
}

#[test]
fn the_last_match_works_once() {
    let mut floor = scene_with("match", "@U");
    floor.hero.life = 1;
    floor.run("w");
    assert_eq!(floor.hero.life, 3);
    floor.run("w w");
    assert!(floor.is_finished());
}

#[test]
fn a_magnet_pulls_treasure_through_a_wall_and_a_gold_tooth_makes_it_a_shield() {
    let mut floor = scene_with("magnet tooth", "@.#$$.$");
    floor.run("r");
    assert_eq!((floor.hero.treasures, floor.hero.shields), (2, 1));
}

#[test]
fn a_spade_digs_but_not_off_the_board() {
    let mut floor = scene_with("spade", "@#");
    floor.run("r r");
    floor.assert_looks(".@");
    assert_eq!(floor.play(Action::Move(Direction::Up)), Err(Refusal::Wall));
}

#[test]
fn hatched_enemies_are_worth_nothing_so_a_nest_cannot_be_farmed() {
    let mut floor = scene_with("leech", "@gO");
    floor.enemies[0].is_hatched = true;
    floor.hero.life = 1;
    floor.run("r");
    assert_eq!((floor.lives(), floor.hero.kills, floor.hero.life), (vec![], 0, 1));
}
