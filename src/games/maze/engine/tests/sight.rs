//! Tests of rules that limit how far the player sees.

use super::*;

/// Starts a game in which the player can see three cells far.
fn maze_in_fog(map: &str) -> Maze {
    maze_with_rules(rules_with(|draft| draft.sight = 3), map)
}

#[test]
fn walls_and_distance_hide_cells() {
    let maze = maze_in_fog(
        "# # # # # #
                            @ . . . $ >
                            . # # # # #
                            . . $ . . .",
    );
    assert_eq!(maze.view().rows(), ["###???", "<...??", ".##???", "..????"]);
    assert_eq!(maze.view().cell(Position::new(2, 3)), None);
}

#[test]
fn cells_are_remembered_but_mutants_are_not() {
    let mut maze = maze_in_fog("M $ @ . . . . >\n# # # # # # # #");
    assert_eq!(maze.view().mutants().count(), 1);
    play(&mut maze, "rrr");
    let view = maze.view();
    assert_eq!(view.rows()[0], ".$<....>");
    assert!(!view.is_in_sight(Position::new(1, 0)));
    assert_eq!((view.mutants().count(), view.danger().len()), (0, 0));
}
