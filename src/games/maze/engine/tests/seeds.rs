//! Golden seeds. A seed's game is a promise: if one of these changes, the code is wrong.

use std::fmt::Write;

use super::*;

fn setup(rules: &str, difficulty: i64) -> Setup {
    Setup::generated(Rules::named(rules).unwrap(), difficulty.try_into().unwrap()).unwrap()
}

#[test]
fn seeds_keep_their_boards_and_their_mutants_moves() {
    let mut story = String::new();
    let games =
        [("classic", 5, 0), ("classic", 5, 1), ("classic", 10, 42), ("classic", 3, u64::MAX)];
    for (rules, difficulty, seed) in games.into_iter().chain([("ruins", 5, 1), ("fog", 10, 42)]) {
        let (setup, seed) = (setup(rules, difficulty), Seed::new(seed));
        let mut maze = Maze::start(&setup, seed);
        for direction in Direction::ALL.into_iter().cycle().take(60) {
            _ = maze.act(direction);
        }
        let mutants: Vec<_> =
            maze.mutants.iter().map(|it| format!("{}{}", it.number, it.at)).collect();
        write!(story, "{rules}, difficulty {difficulty}, seed {seed}\n{}", setup.map(seed))
            .unwrap();
        writeln!(story, "step {}, life {}: {}\n", maze.steps, maze.health.life, mutants.join(" "))
            .unwrap();
    }
    insta::assert_snapshot!(story);
}

#[test]
fn every_free_cell_is_as_likely_to_hold_a_treasure() {
    let (setup, mut counts) = (Setup::default(), Grid::filled(10, 10, 0));
    for seed in 0..9_800 {
        setup.map(Seed::new(seed)).cells.find(Cell::Treasure).for_each(|at| counts[at] += 1);
    }
    let usual = counts.positions().filter(|&at| (690..910).contains(&counts[at]));
    assert_eq!(usual.count(), 98);
}

#[test]
fn ruins_have_loops() {
    for seed in 0..50 {
        let cells = setup("ruins", 0).map(Seed::new(seed)).cells;
        let is_open = |at: &Position| cells[*at] != Cell::Wall;
        let ways_on = |at| cells.neighbours(at).filter(|(_, next)| is_open(next)).count();
        let links = cells.positions().filter(is_open).map(ways_on).sum::<usize>() / 2;
        // A tree has one link fewer than it has cells; each link beyond that closes a loop.
        assert_eq!(links - (cells.positions().filter(is_open).count() - 1), 12);
    }
}
