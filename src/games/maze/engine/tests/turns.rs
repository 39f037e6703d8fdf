//! Tests of what happens in a turn, and of how games end.

use std::collections::BTreeMap;

use super::*;
use crate::model::Outcome;

const ESCAPED: Event = Event::Ended(Ending::Escaped);
const DIED: Event = Event::Ended(Ending::Died);
const LOSS: Option<Outcome> = Some(Outcome::new(false, -1));

/// Starts a game on `map` with each of 1,000 seeds, so that the mutants make all their moves.
fn games_with_many_seeds(rules: Rules, map: &str) -> impl Iterator<Item = Maze> {
    let setup = Setup::with_map(rules, map.parse().unwrap());
    (0..1_000).map(move |seed| Maze::start(&setup, Seed::new(seed)))
}

#[test]
fn a_game_starts_on_the_entrance_with_full_life_and_time() {
    let maze = maze(". >\n< $");
    let view = maze.view();
    assert_eq!(view.player(), Position::new(0, 1));
    assert_eq!((view.life(), view.steps(), view.time_left()), (10, 0, 100));
    assert_eq!((view.treasures(), view.all_treasures(), maze.outcome()), (0, 1, None));
}

#[test]
fn each_move_goes_its_way_and_costs_a_step() {
    let mut maze = maze(". . >\n@ . .");
    for (steps, (letter, x, y)) in (1..).zip([("u", 0, 0), ("r", 1, 0), ("d", 1, 1), ("l", 0, 1)]) {
        assert_eq!(play(&mut maze, letter), []);
        assert_eq!((maze.view().player(), maze.view().steps()), (Position::new(x, y), steps));
    }
    assert_eq!(maze.view().rows(), ["..>", "<.."]);
}

#[test]
fn edges_and_walls_refuse_a_move_and_nothing_changes() {
    let mut maze = maze("# M >\n@ . .");
    let before = maze.clone();
    assert_eq!(maze.act(Direction::Left), Err(Refusal::Edge));
    assert_eq!(maze.act(Direction::Down), Err(Refusal::Edge));
    assert_eq!(maze.act(Direction::Up), Err(Refusal::Wall));
    assert_eq!(maze, before);
    assert_eq!(maze.view().moves().collect::<Vec<_>>(), [Direction::Right]);
}

#[test]
fn items_act_once_and_leave_their_cells_empty() {
    let mut maze = maze("@ $ ^ ^ + .\n# # # # # >");
    let events = [
        Event::Treasure,
        Event::Trap { damage: 2 },
        Event::Trap { damage: 2 },
        Event::Medical { healed: 3 },
    ];
    assert_eq!(play(&mut maze, "rrrr"), events);
    assert_eq!(play(&mut maze, "llll"), []);
    assert_eq!((maze.view().life(), maze.view().treasures()), (9, 1));
    assert_eq!(maze.view().rows()[0], "<.....");
}

#[test]
fn a_medical_unit_stops_at_full_life_and_is_used_up_regardless() {
    let mut maze = maze("@ + ^ +\n# # # >");
    assert_eq!(
        play(&mut maze, "rrr"),
        [Event::Medical { healed: 0 }, Event::Trap { damage: 2 }, Event::Medical { healed: 2 }]
    );
    assert_eq!((maze.view().life(), maze.view().rows()[0].as_str()), (10, "<..."));
}

#[test]
fn walking_into_a_mutant_costs_4_life_and_removes_it() {
    let mut maze = maze("@ M\n# >");
    assert_eq!(play(&mut maze, "r"), [Event::Mutant { damage: 4 }]);
    assert_eq!((maze.view().life(), maze.view().mutants().count()), (6, 0));
}

#[test]
fn every_mutant_on_the_cell_attacks_and_life_stops_at_0() {
    let mut maze = maze("@ . M M M\n# # # # >");
    for mutant in &mut maze.mutants {
        mutant.position = Position::new(1, 0);
    }
    assert_eq!(
        play(&mut maze, "r"),
        [
            Event::Mutant { damage: 4 },
            Event::Mutant { damage: 4 },
            Event::Mutant { damage: 2 },
            DIED
        ]
    );
    assert_eq!((maze.view().life(), maze.outcome()), (0, LOSS));
}

#[test]
fn a_win_scores_20_a_treasure_and_1_for_each_step_left() {
    let mut maze = maze("@ $ $ >\n$ . . .");
    assert_eq!(play(&mut maze, "rrr").last(), Some(&ESCAPED));
    assert_eq!(maze.outcome(), Some(Outcome::new(true, 40 + 97)));
    assert_eq!(maze.act(Direction::Left), Err(Refusal::Over));
}

#[test]
fn a_game_that_was_edited_to_hold_all_the_treasure_stays_in_range() {
    let mut maze = maze("@ $\n# >");
    maze.treasures = 1;
    play(&mut maze, "r");
    assert_eq!(maze.view().treasures(), 1);
}

#[test]
fn five_traps_kill() {
    let mut maze = maze("@ ^ ^ ^ ^ ^\n# # # # # >");
    assert_eq!(play(&mut maze, "rrrrr").last(), Some(&DIED));
    assert_eq!(maze.outcome(), LOSS);
}

#[test]
fn step_100_wins_on_the_exit_and_loses_anywhere_else() {
    let mut maze = maze(". >\n@ .");
    play(&mut maze, &("ud".repeat(49) + "u"));
    let mut late = maze.clone();
    assert_eq!(play(&mut maze, "r"), [ESCAPED]);
    assert_eq!(maze.outcome(), Some(Outcome::new(true, 0)));
    assert_eq!(play(&mut late, "d"), [Event::Ended(Ending::OutOfTime)]);
    assert_eq!(late.outcome(), LOSS);
}

#[test]
fn dying_on_the_exit_is_a_loss() {
    let mut maze = maze_with_rules(rules_with(|draft| draft.life = 4), "@ >\n# M");
    maze.mutants[0].position = Position::new(1, 0);
    assert_eq!(play(&mut maze, "r"), [Event::Mutant { damage: 4 }, DIED]);
    assert_eq!(maze.outcome(), LOSS);
}

#[test]
fn mutants_do_not_move_once_the_game_has_ended() {
    for mut maze in games_with_many_seeds(Rules::default(), "@ > M\n# # .") {
        assert_eq!(play(&mut maze, "r"), [ESCAPED]);
        assert_eq!(maze.mutants[0].position, Position::new(2, 0));
    }
}

#[test]
fn a_mutant_makes_each_of_its_five_moves_equally_often() {
    let mut counts = BTreeMap::new();
    for mut maze in games_with_many_seeds(Rules::default(), "@ # . . .\n. # . M .\n> # . . .") {
        play(&mut maze, "d");
        *counts.entry(maze.mutants[0].position).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 5);
    assert!(counts.values().all(|count| (160..240).contains(count)), "{counts:?}");
}

#[test]
fn items_walls_and_edges_block_a_mutant() {
    for mut maze in games_with_many_seeds(Rules::default(), "@ . $ . #\n. ^ M + M\n> . # . #") {
        play(&mut maze, "d");
        assert!(maze.view().mutants().eq([Position::new(2, 1), Position::new(4, 1)]));
    }
}

#[test]
fn mutants_may_share_a_cell_and_stand_on_the_entrance_and_the_exit() {
    let can_happen = |expected: [Position; 2]| {
        games_with_many_seeds(Rules::default(), ". @ M > M\n# # # # #").any(|mut maze| {
            play(&mut maze, "l");
            maze.view().mutants().eq(expected)
        })
    };
    let entrance = Position::new(1, 0);
    let exit = Position::new(3, 0);
    assert!(can_happen([exit, exit]) && can_happen([entrance, exit]));
}

#[test]
fn a_mutant_can_follow_the_player_onto_a_used_item_and_kill() {
    let killed = |maze: &Maze| {
        play(&mut maze.clone(), "r") == [Event::Treasure, Event::Mutant { damage: 4 }, DIED]
    };
    let deaths = games_with_many_seeds(rules_with(|draft| draft.life = 4), "@ $ M\n# # >")
        .filter(killed)
        .count();
    assert!((160..240).contains(&deaths), "{deaths}");
}

#[test]
fn a_mutant_keeps_its_dice_when_another_disappears() {
    let map = "M @ . # . . .\n# # > # . M .\n# # # # . . .";
    for mut maze in games_with_many_seeds(Rules::default(), map) {
        let mut spared = maze.clone();
        play(&mut maze, "lrr");
        play(&mut spared, "rlr");
        assert_eq!(maze.mutants.last(), spared.mutants.last());
    }
}

#[test]
fn a_locked_exit_opens_with_the_last_treasure() {
    let mut maze = maze_with_rules(Rules::named("purist").unwrap(), "@ >\n$ .");
    assert_eq!(maze.act(Direction::Right), Err(Refusal::Locked));
    assert_eq!(play(&mut maze, "dur"), [Event::Treasure, ESCAPED]);
}

#[test]
fn every_number_comes_from_the_rules() {
    let custom = rules_with(|draft| {
        draft.life = 30;
        draft.trap_damage = 7;
        draft.healing = 5;
        draft.mutant_damage = 11;
        draft.reward = 3;
        draft.time_limit = 9;
    });
    let mut maze = maze_with_rules(custom, "@ M ^ + $ >\n# # # # # #");
    let events = [
        Event::Mutant { damage: 11 },
        Event::Trap { damage: 7 },
        Event::Medical { healed: 5 },
        Event::Treasure,
        ESCAPED,
    ];
    assert_eq!(play(&mut maze, "rrrrr"), events);
    assert_eq!((maze.view().life(), maze.outcome()), (17, Some(Outcome::new(true, 3 + 4))));
}

#[test]
fn danger_is_the_cell_of_each_mutant_and_the_open_ones_beside_it() {
    let danger = maze("@ # .\n$ M .\n. . >").view().danger();
    assert_eq!(danger, [[0, 1], [1, 1], [2, 1], [1, 2]].map(Position::from));
}
