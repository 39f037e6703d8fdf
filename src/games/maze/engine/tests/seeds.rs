//! Tests of generated maps.
//!
//! A seed must give the same game in every release. If the snapshot here stops matching, fix the
//! code and not the snapshot.

use std::fmt::Write;

use super::*;

fn setup(rules: &str, difficulty: i64) -> Setup {
    Setup::generated(Rules::named(rules).unwrap(), difficulty.try_into().unwrap()).unwrap()
}

#[test]
fn seeds_keep_their_boards_and_their_mutants_moves() {
    let mut story = String::new();
    let games = [
        ("classic", 5, 0),
        ("classic", 5, 1),
        ("classic", 10, 42),
        ("classic", 3, u64::MAX),
        ("ruins", 5, 1),
        ("fog", 10, 42),
    ];
    for (rules, difficulty, seed) in games {
        let setup = setup(rules, difficulty);
        let seed = Seed::new(seed);
        let mut maze = Maze::start(&setup, seed);
        for direction in Direction::ALL.into_iter().cycle().take(60) {
            _ = maze.act(direction);
        }

        let mutants: Vec<_> = maze
            .mutants
            .iter()
            .map(|mutant| format!("{}{}", mutant.number, mutant.position))
            .collect();
        write!(story, "{rules}, difficulty {difficulty}, seed {seed}\n{}", setup.map(seed))
            .unwrap();
        writeln!(story, "step {}, life {}: {}\n", maze.steps, maze.health.life, mutants.join(" "))
            .unwrap();
    }
    insta::assert_snapshot!(story);
}

#[test]
fn every_free_cell_is_as_likely_to_hold_a_treasure() {
    let setup = Setup::default();
    let mut counts = Grid::filled(10, 10, 0);
    for seed in 0..9_800 {
        for position in setup.map(Seed::new(seed)).cells.positions_of(Cell::Treasure) {
            counts[position] += 1;
        }
    }

    // 9,800 maps with 8 treasures on 98 free cells give each cell about 800 treasures.
    let near_average =
        counts.positions().filter(|&position| (690..910).contains(&counts[position]));
    assert_eq!(near_average.count(), 98);
}

#[test]
fn ruins_have_loops() {
    for seed in 0..50 {
        let cells = setup("ruins", 0).map(Seed::new(seed)).cells;
        let is_open = |position: &Position| cells[*position] != Cell::Wall;
        let open_neighbours =
            |position| cells.neighbours(position).filter(|(_, next)| is_open(next)).count();
        let links = cells.positions().filter(is_open).map(open_neighbours).sum::<usize>() / 2;
        // A tree has one link fewer than it has cells; each link beyond that closes a loop.
        assert_eq!(links - (cells.positions().filter(is_open).count() - 1), 12);
    }
}
