//! Tests of how well the autopilot plays, and of its choices on small maps.

use super::*;
use crate::games::maze::engine::tests::{maze, maze_with_rules, rules_with};
use crate::games::maze::engine::{Maze, Rules, Setup, solve};
use crate::model::{Game, Seed};

/// Lets the autopilot play until it has no move left.
fn play_to_end(mut maze: Maze) -> Maze {
    while let Some(direction) = autopilot(maze.view()) {
        maze.act(direction).unwrap();
    }
    maze
}

/// Plays the first `games` seeds. Returns the win rate, and the total score as a share of par.
fn strength(rules: Rules, difficulty: i64, games: u64) -> (f64, f64) {
    let setup = Setup::generated(rules, difficulty.try_into().unwrap()).unwrap();
    let mut wins = 0;
    let mut score = 0;
    let mut par = 0;
    for seed in (0..games).map(Seed::new) {
        let outcome = play_to_end(Maze::start(&setup, seed)).outcome().unwrap();
        wins += u32::from(outcome.is_win());
        score += outcome.score();
        par += solve(&rules, &setup.map(seed)).score().unwrap();
    }
    (f64::from(wins) / games as f64, score as f64 / par as f64)
}

#[test]
fn the_autopilot_is_strong_at_difficulty_5() {
    let (win_rate, share_of_par) = strength(Rules::default(), 5, 300);
    assert!(win_rate >= 0.97 && share_of_par >= 0.93, "{win_rate} {share_of_par}");
}

#[test]
fn the_autopilot_is_strong_at_difficulty_10() {
    let (win_rate, share_of_par) = strength(Rules::default(), 10, 300);
    assert!(win_rate >= 0.92 && share_of_par >= 0.87, "{win_rate} {share_of_par}");
}

#[test]
fn the_autopilot_wins_every_named_set_when_no_mutant_interferes() {
    for name in Rules::names() {
        let (win_rate, share_of_par) = strength(Rules::named(name).unwrap(), 0, 40);
        assert!(win_rate == 1.0 && share_of_par > 0.75, "{name} {win_rate} {share_of_par}");
    }
}

#[test]
fn the_autopilot_explores_a_map_with_too_many_treasures_for_a_tour() {
    let big = rules_with(|draft| {
        draft.width = 24;
        draft.height = 24;
        draft.treasures = 40;
        draft.time_limit = 300;
    });
    let (win_rate, share_of_par) = strength(big, 3, 2);
    assert!(win_rate == 1.0 && share_of_par > 0.9, "{win_rate} {share_of_par}");
}

#[test]
fn the_autopilot_walks_round_a_mutant_that_would_kill_it() {
    let maze = maze_with_rules(rules_with(|draft| draft.life = 4), "@ M . >\n. . . .\n. . . .");
    assert_eq!(autopilot(maze.view()), Some(Direction::Down));
}

#[test]
fn the_autopilot_leaves_a_treasure_that_would_kill_it() {
    let maze =
        play_to_end(maze_with_rules(rules_with(|draft| draft.life = 2), "$ ^ @ . >\n# # # # #"));
    assert_eq!(maze.outcome().map(|outcome| outcome.score()), Some(98));
}

#[test]
fn hidden_cells_do_not_affect_its_move() {
    let fog = rules_with(|draft| draft.sight = 2);
    let left = maze_with_rules(fog, "$ M . . . @ . . . . >\n# # # # # # # # # # #");
    let right = maze_with_rules(fog, "> . . . . @ . . . M $\n# # # # # # # # # # #");
    assert_eq!(autopilot(left.view()), autopilot(right.view()));
}

#[test]
fn the_autopilot_has_no_move_when_walled_in() {
    assert_eq!(autopilot(maze("@ # >\n# . .").view()), None);
}
