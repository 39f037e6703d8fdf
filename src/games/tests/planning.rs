//! Planning in the maze with the mouse.

use super::*;

/// Starts a game on a map, and returns where its `symbol` is on the screen.
fn start_and_find(map: &str, symbol: char) -> (TestRig, Position) {
    let mut rig =
        TestRig::with(monochrome(), Setup::with_map(Rules::default(), map.parse().unwrap()));
    let screen = rig.press(Key::Enter).screen();
    let find_in_row = |(y, row): (u16, &str)| {
        Some(Position::new(row.chars().position(|shown| shown == symbol)? as u16, y))
    };
    let position = (0..).zip(screen.lines()).find_map(find_in_row).unwrap();
    (rig, position)
}

#[test]
fn pointing_shows_the_way_and_its_cost_and_a_click_walks_it() {
    let (mut rig, medical) = start_and_find("@ $ ^ . +\n> # # # #", '+');
    rig.assert_shows("Leave now: 99");
    rig.send(Input::Hover(medical))
        .assert_shows("4 steps, +20 points, -2 life")
        .assert_shows("$*")
        .assert_shows("Steps 0 ");
    rig.send(Input::Hover(Position::ORIGIN)).assert_hides("4 steps").assert_hides("$*");
    rig.send(Input::Click(medical))
        .run_until_idle()
        .assert_shows("Steps 4 ")
        .assert_shows("Leave now: 111");
}

#[test]
fn a_walk_stops_before_a_mutant_could_strike() {
    let (mut rig, exit) = start_and_find("@ $ $ . M . >\n# # # # # # #", '>');
    rig.send(Input::Click(exit)).run_until_idle();
    rig.assert_shows("Stopped: a mutant").assert_shows("Life 10").assert_hides("You won");
}

#[test]
fn a_key_stops_a_walk() {
    let (mut rig, exit) = start_and_find("@ . . . . . >\n# # # # # # #", '>');
    rig.send(Input::Click(exit)).type_keys("x").run_until_idle().assert_shows("Steps 1 ");
}
