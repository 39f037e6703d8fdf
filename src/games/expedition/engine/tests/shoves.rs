//! Shoves, terrain and gadgets.

use super::*;

#[test]
fn a_shove_into_the_open_moves_the_attack_with_the_enemy() {
    let mut floor = scene("@M..");
    assert!(floor.threats().marked.contains(floor.player));
    floor.run("r");
    // The mutant was pushed back, and then bit the cell that it had left.
    floor.assert_looks("@M..");
    assert_eq!((floor.life_lost(), floor.lives()), (0, vec![2]));
}

#[test]
fn a_second_shove_in_a_row_dazes_so_that_nobody_can_block_a_passage() {
    let mut floor = scene("@M... #####");
    floor.run("r r r");
    floor.assert_looks(".@M..");
    assert_eq!(floor.life_lost(), 0);
}

#[test]
fn an_enemy_is_hurt_by_what_it_is_shoved_into() {
    for (drawing, lives, after) in [
        ("@U#", vec![3], "@U#"),
        ("@U%", vec![3], "@U."),
        ("@U^", vec![2], "@.U"),
        ("@UO", vec![], "@.O"),
        ("@UU", vec![3, 3], "@UU"),
        ("@U!", vec![1], "@U."),
        ("@Y.", vec![1], "@Y."),
    ] {
        let mut floor = scene(drawing);
        floor.run("r");
        assert_eq!((floor.lives(), floor.life_lost()), (lives, 0), "{drawing}");
        floor.assert_looks(after);
    }
}

#[test]
fn a_wasp_flies_over_a_pit() {
    let mut floor = scene("@ZO");
    floor.run("r");
    assert_eq!(floor.lives(), [1]);
}

#[test]
fn an_enemy_that_is_shoved_into_a_line_of_fire_is_shot() {
    let mut floor = scene(".@U. .... .... ...R");
    floor.enemies[1].intent = Intent::Strike(Shape::Line(Direction::Up));
    floor.run("r");
    assert_eq!(floor.lives(), [2, 1]);
}

#[test]
fn a_barrel_rolls_until_it_is_stopped_and_sets_off_others() {
    let mut floor = scene("@!...# ...!.. ..Y...");
    floor.run("r");
    floor.assert_looks("@....# ......");
    assert!(floor.enemies.is_empty());
}

#[test]
fn a_refused_move_changes_nothing() {
    for (drawing, refusal) in [
        ("@#M", Refusal::Wall),
        ("@OM", Refusal::Pit),
        ("@+M", Refusal::Locked),
        ("@!M", Refusal::NoRoom),
    ] {
        let mut floor = scene(drawing);
        assert_eq!(floor.play(Action::Move(Direction::Right)), Err(refusal));
        assert_eq!(floor, scene(drawing));
    }
}

#[test]
fn acid_burns_every_turn_and_a_trap_only_once() {
    let mut floor = scene("@~^");
    floor.run("r w");
    assert_eq!(floor.life_lost(), 2);
    floor.run("r w");
    assert_eq!(floor.life_lost(), 4);
}

#[test]
fn a_conveyor_carries_an_enemy_into_a_pit_but_not_the_player() {
    let mut floor = scene("@Md .dO .O.");
    floor.enemies[0].intent = Intent::Rest;
    floor.run("r");
    assert!(floor.enemies.is_empty());
    floor.run("r d w");
    floor.assert_looks("..d .@O");
}

#[test]
fn the_door_opens_when_the_enemy_with_the_key_dies() {
    let mut floor = scene("@MO+");
    floor.enemies[0].has_key = true;
    assert!(floor.run("r").contains(&Event::Key));
    floor.assert_looks("@.O.");
}

#[test]
fn the_scout_throws_and_the_robot_recoils() {
    let mut floor = scene_with("scout", "O@M");
    floor.run("r");
    assert!(floor.enemies.is_empty());

    let mut floor = scene_with("robot", ".@M..O");
    floor.run("r");
    floor.assert_looks("@....O");
}

#[test]
fn each_gadget_does_what_it_says() {
    for (gadget, drawing, action, after) in [
        ("dash", "@O^..", "use1r", ".O^@."),
        ("hook", "@.O.U", "use1r", "@.O.."),
        ("decoy", "@..", "use1r", "@&."),
        ("mine", "@.M", "use1r", "@.."),
        ("swap", "@O.R", "use1r", "RO.@"),
        ("shockwave", "@U.O U... .... O...", "use1", "@..O .... .... O..."),
        ("flare", "@..M", "use1", "@..M"),
        ("keg", "@...M", "use1r", "@...."),
        ("airgun", "@..MO", "use1r", "@...O"),
    ] {
        let mut floor = scene_with(gadget, drawing);
        let charges = floor.hero.gadgets[0].charges;
        floor.run(action);
        floor.assert_looks(after);
        assert_eq!(floor.hero.gadgets[0].charges, charges - 1, "{gadget}");
    }
}

#[test]
fn enemies_go_for_a_decoy() {
    let mut floor = scene_with("decoy", ".@.. .... .... .M..");
    floor.run("use1r");
    assert!(!floor.threats().marked.contains(floor.player));
    assert!(
        floor.run("w w w").contains(&Event::Smashed { at: Position::new(2, 0), cell: Cell::Decoy })
    );
}

#[test]
fn a_shove_also_moves_an_attack_that_is_aimed_at_a_cell() {
    let mut floor = scene("@S..");
    floor.run("r");
    floor.assert_looks("@~S.");
    assert_eq!(floor.life_lost(), 0);
}
