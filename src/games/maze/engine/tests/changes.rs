//! Rules that change during a game, and shields.

use super::*;
use crate::model::Record;

fn change(maze: &mut Maze, word: &str) {
    assert_eq!(maze.act(word.parse::<Change>().unwrap()), Ok(Vec::new()));
}

#[test]
fn what_is_switched_off_is_neither_seen_nor_felt_and_comes_back_as_it_was() {
    let mut maze = maze("@ ^ + M . >\n# # # # # #");
    ["traps_on=false", "medical_on=false", "mutants_on=false"]
        .iter()
        .for_each(|it| change(&mut maze, it));
    assert_eq!((maze.view().rows()[0].as_str(), maze.view().mutants().count()), ("<....>", 0));
    assert_eq!(play(&mut maze, "rrrr"), []);
    ["traps_on=true", "medical_on=true", "mutants_on=true"]
        .iter()
        .for_each(|it| change(&mut maze, it));
    assert_eq!(play(&mut maze, "lll").len(), 3);
}

#[test]
fn a_change_takes_no_step_and_is_replayed_and_restored() {
    let setup = Setup::with_map(Rules::default(), "@ ^ ^ >\n# # # #".parse().unwrap());
    let mut record = Record::<Maze>::new(setup.clone(), Seed::new(0));
    "r trap_damage=5 r".split(' ').for_each(|word| record.push(word.parse::<Action>().unwrap()));
    let maze = record.replay().unwrap();
    assert_eq!((maze.view().steps(), maze.view().life()), (2, 3));
    assert_eq!(Maze::restore(&setup, Seed::new(0), maze.snapshot()), Ok(maze));
}

#[test]
fn only_a_live_rule_with_a_value_in_range_is_a_change() {
    for word in ["width=5", "healing=1001", "traps_on=1", "healing="] {
        assert!(word.parse::<Action>().is_err(), "{word}");
    }
}

#[test]
fn a_shield_takes_one_hurt_of_any_size() {
    let mut maze = maze_under(rules(|it| it.trap_damage = 9), "@ [ ^ ^\n# # # >");
    let blocked =
        [Event::Shield, Event::Trap { damage: 0 }, Event::Blocked, Event::Trap { damage: 9 }];
    assert_eq!(play(&mut maze, "rrr"), blocked);
}
