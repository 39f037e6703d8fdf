use super::*;

fn fog(map: &str) -> Maze {
    maze_under(rules(|it| it.sight = 3), map)
}

#[test]
fn walls_and_distance_hide_cells() {
    let maze = fog("# # # # # #
                    @ . . . $ >
                    . # # # # #
                    . . $ . . .");
    assert_eq!(maze.view().rows(), ["###???", "<...??", ".##???", "..????"]);
    assert_eq!(maze.view().cell(Position::new(2, 3)), None);
}

#[test]
fn cells_are_remembered_but_mutants_are_not() {
    let mut maze = fog("M $ @ . . . . >\n# # # # # # # #");
    assert_eq!(maze.view().mutants().count(), 1);
    play(&mut maze, "rrr");
    let view = maze.view();
    assert_eq!(view.rows()[0], ".$<....>");
    assert!(!view.is_in_sight(Position::new(1, 0)));
    assert_eq!((view.mutants().count(), view.danger().len()), (0, 0));
}
