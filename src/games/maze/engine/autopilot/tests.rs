use super::*;
use crate::games::maze::engine::tests::{maze, maze_under, rules};
use crate::games::maze::engine::{Maze, Setup, solve};
use crate::model::{Game, Seed};

fn played_out(mut maze: Maze) -> Maze {
    while let Some(direction) = autopilot(maze.view()) {
        maze.act(direction).unwrap();
    }
    maze
}

/// The share of games won, and of par scored.
fn strength(rules: Rules, difficulty: i64, games: u64) -> (f64, f64) {
    let setup = Setup::generated(rules, difficulty.try_into().unwrap()).unwrap();
    let (mut wins, mut score, mut par) = (0, 0, 0);
    for seed in (0..games).map(Seed::new) {
        let outcome = played_out(Maze::start(&setup, seed)).outcome().unwrap();
        wins += u32::from(outcome.is_win());
        score += outcome.score();
        par += solve(&rules, &setup.map(seed)).score().unwrap();
    }
    (f64::from(wins) / games as f64, score as f64 / par as f64)
}

#[test]
fn it_is_strong_at_difficulty_5() {
    let (wins, of_par) = strength(Rules::default(), 5, 300);
    assert!(wins >= 0.97 && of_par >= 0.93, "{wins} {of_par}");
}

#[test]
fn it_is_strong_at_difficulty_10() {
    let (wins, of_par) = strength(Rules::default(), 10, 300);
    assert!(wins >= 0.92 && of_par >= 0.87, "{wins} {of_par}");
}

#[test]
fn it_wins_every_named_set_when_no_mutant_interferes() {
    for name in Rules::names() {
        let (wins, of_par) = strength(Rules::named(name).unwrap(), 0, 40);
        assert!(wins == 1.0 && of_par > 0.75, "{name} {wins} {of_par}");
    }
}

#[test]
fn it_forages_a_map_with_too_many_treasures_for_a_tour() {
    let big = rules(|it| (it.width, it.height, it.treasures, it.time_limit) = (24, 24, 40, 300));
    let (wins, of_par) = strength(big, 3, 2);
    assert!(wins == 1.0 && of_par > 0.9, "{wins} {of_par}");
}

#[test]
fn it_walks_round_a_mutant_that_would_kill_it() {
    let maze = maze_under(rules(|it| it.life = 4), "@ M . >\n. . . .\n. . . .");
    assert_eq!(autopilot(maze.view()), Some(Direction::Down));
}

#[test]
fn it_leaves_a_treasure_that_would_kill_it() {
    let maze = played_out(maze_under(rules(|it| it.life = 2), "$ ^ @ . >\n# # # # #"));
    assert_eq!(maze.outcome().map(|it| it.score()), Some(98));
}

#[test]
fn what_the_fog_hides_does_not_sway_it() {
    let fog = rules(|it| it.sight = 2);
    let left = maze_under(fog, "$ M . . . @ . . . . >\n# # # # # # # # # # #");
    let right = maze_under(fog, "> . . . . @ . . . M $\n# # # # # # # # # # #");
    assert_eq!(autopilot(left.view()), autopilot(right.view()));
}

#[test]
fn it_has_no_move_when_walled_in() {
    assert_eq!(autopilot(maze("@ # >\n# . .").view()), None);
}
