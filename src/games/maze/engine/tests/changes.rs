//! Tests of rules that change during a game, and of shields.

use super::*;
use crate::model::Record;

/// Makes each change, and checks that it is accepted and causes no events.
fn change_rules(maze: &mut Maze, changes: &[&str]) {
    for change in changes {
        assert_eq!(maze.act(change.parse::<Change>().unwrap()), Ok(Vec::new()));
    }
}

#[test]
fn things_that_are_switched_off_are_hidden_and_inactive_until_switched_on_again() {
    let mut maze = maze("@ ^ + M . >\n# # # # # #");
    change_rules(&mut maze, &["traps_on=false", "medical_on=false", "mutants_on=false"]);
    assert_eq!((maze.view().rows()[0].as_str(), maze.view().mutants().count()), ("<....>", 0));
    assert_eq!(play(&mut maze, "rrrr"), []);
    change_rules(&mut maze, &["traps_on=true", "medical_on=true", "mutants_on=true"]);
    assert_eq!(play(&mut maze, "lll").len(), 3);
}

#[test]
fn a_change_takes_no_step_and_is_replayed_and_restored() {
    let setup = Setup::with_map(Rules::default(), "@ ^ ^ >\n# # # #".parse().unwrap());
    let mut record = Record::<Maze>::new(setup.clone(), Seed::new(0));
    for word in ["r", "trap_damage=5", "r"] {
        record.push(word.parse::<Action>().unwrap());
    }

    let maze = record.replay().unwrap();
    assert_eq!((maze.view().steps(), maze.view().life()), (2, 3));
    assert_eq!(Maze::restore(&setup, Seed::new(0), maze.snapshot()), Ok(maze));
}

#[test]
fn a_change_needs_a_changeable_rule_and_a_value_in_range() {
    for word in ["width=5", "healing=1001", "traps_on=1", "healing="] {
        assert!(word.parse::<Action>().is_err(), "{word}");
    }
}

#[test]
fn a_shield_blocks_one_hit_of_any_size() {
    let mut maze = maze_with_rules(rules_with(|draft| draft.trap_damage = 9), "@ [ ^ ^\n# # # >");
    let expected =
        [Event::Shield, Event::Trap { damage: 0 }, Event::Blocked, Event::Trap { damage: 9 }];
    assert_eq!(play(&mut maze, "rrr"), expected);
}
