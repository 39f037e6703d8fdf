//! What the enemies and the bosses do.

use super::super::content::RULES;
use super::*;

/// Returns the cells that will be hit, as a drawing of the top left of the floor.
fn marks(floor: &Floor, width: u8, height: u8) -> String {
    let attacked = floor.threats().marked;
    let symbol = |x, y| if attacked.contains(Position::new(x, y)) { 'x' } else { '.' };
    let rows: Vec<String> =
        (0..height).map(|y| (0..width).map(|x| symbol(x, y)).collect()).collect();
    rows.join(" ")
}

#[test]
fn each_enemy_aims_in_its_own_way() {
    for (drawing, expected) in [
        (".... M@.. ....", ".... .x.. ...."),
        (".... H.@. ....", ".... .xx. ...."),
        (".... B.@# ....", ".... .xx. ...."),
        (".... R.@. ....", ".... .xxx ...."),
        (".... S#@. ....", ".... ..x. ...."),
        (".... W#@. ....", ".... ..x. ...."),
        (".... U@.. ....", ".x.. .x.. .x.."),
        (".... .P@. ....", "xxx. xxx. xxx."),
        (".... .Z.. ..@.", "x.x. .... x.x."),
        ("@... .T.. ....", ".x.. x.xx .x.."),
    ] {
        assert_eq!(marks(&scene(drawing), 4, 3), expected, "{drawing}");
    }
}

#[test]
fn a_second_enemy_cuts_off_the_way_out() {
    assert_eq!(marks(&scene("M@.M"), 4, 1), ".xx.");
}

#[test]
fn a_charge_that_is_dodged_runs_on_into_a_pit() {
    let mut floor = scene("B.@.O");
    floor.run("d");
    assert!(floor.enemies.is_empty());
}

#[test]
fn an_angler_drags_the_player_but_not_into_a_pit() {
    let mut floor = scene("AO..@");
    floor.run("w");
    floor.assert_looks("AO@..");
    assert_eq!(floor.life_lost(), 1);
}

#[test]
fn a_bomb_can_be_shoved_back_at_its_thrower() {
    let mut floor = scene("@...K ####");
    floor.enemies[0].intent = Intent::Throw(Position::new(1, 0));
    floor.run("w");
    floor.assert_looks("@b..K");
    floor.run("r");
    assert_eq!((floor.lives(), floor.life_lost()), (vec![], 0));
}

#[test]
fn only_so_many_pools_of_spit_stay() {
    let mut floor = scene("S#.. ##@.");
    for action in ["r", "d", "l", "d", "l", "r", "u", "r", "d", "l"] {
        floor.hero.life = floor.hero.max_life;
        floor.run(action);
    }
    assert_eq!(floor.board.find_all(Cell::Acid).count() as usize, RULES.max_pools);
}

#[test]
fn ironback_can_be_hurt_only_after_it_has_crashed() {
    let mut floor = scene("I@#");
    let life = floor.lives()[0];
    floor.run("l");
    assert_eq!((floor.lives(), floor.life_lost()), (vec![life], 2));
    floor.run("d u");
    assert_eq!(floor.lives(), [life - 1]);
}

#[test]
fn the_broodmother_is_hurt_by_her_brood_and_not_by_a_shove() {
    let mut floor = scene("Q@");
    let life = floor.lives()[0];
    floor.run("l");
    assert_eq!(floor.lives()[0], life);

    let mut floor = scene("Qg@");
    floor.run("l");
    assert_eq!(floor.lives()[0], life - 1);
}

#[test]
fn the_overseer_is_shielded_by_pylons_and_raises_them_again() {
    let mut floor = scene("V@.. .... ...Y");

    let life = floor.lives()[0];
    floor.run("l");
    assert_eq!(floor.lives()[0], life);

    floor.enemies.truncate(1);
    floor.enemies[0].life = floor.enemies[0].kind.phases[1].from_life + 1;
    floor.run("l");
    assert_eq!(floor.pylons_of(&floor.enemies[0]).count(), 1);
}

#[test]
fn a_threat_leaves_out_a_barrel_that_the_player_is_in_the_way_of() {
    let mut floor = scene("!@..B");
    assert_eq!(floor.threats().damage_at(floor.player), 2);
    floor.run("w");
    assert_eq!(floor.life_lost(), 2);
}
