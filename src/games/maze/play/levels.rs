//! The parts of the maze that need premium: the ten designed levels, and shields.

use crate::games::maze::engine::{Cell, Rules, Setup};

/// The map file of each level. Its first line is a comment that holds the level's name.
const LEVEL_FILES: [&str; 10] = [
    include_str!("../assets/levels/01.map"),
    include_str!("../assets/levels/02.map"),
    include_str!("../assets/levels/03.map"),
    include_str!("../assets/levels/04.map"),
    include_str!("../assets/levels/05.map"),
    include_str!("../assets/levels/06.map"),
    include_str!("../assets/levels/07.map"),
    include_str!("../assets/levels/08.map"),
    include_str!("../assets/levels/09.map"),
    include_str!("../assets/levels/10.map"),
];

/// A designed map, which is played with the classic rules.
pub struct Level {
    pub name: &'static str,
    pub setup: Setup,
}

/// Returns the levels, in order.
pub fn levels() -> impl Iterator<Item = Level> {
    LEVEL_FILES.into_iter().filter_map(|text| {
        let name = text.lines().next()?.trim_start_matches("; ");
        let map = text.parse().ok()?;
        Some(Level { name, setup: Setup::with_map(Rules::default(), map) })
    })
}

/// Returns the name of the level that has this setup, or `None` if it is not a level.
pub fn level_name(setup: &Setup) -> Option<&'static str> {
    // A generated map is never a level, so there is no need to parse the levels for one.
    setup.given_map()?;
    levels().find(|level| level.setup == *setup).map(|level| level.name)
}

/// Returns true if a game with this setup has shields on its map.
pub fn has_shields(setup: &Setup) -> bool {
    match setup.given_map() {
        Some(map) => map.has(Cell::Shield),
        None => setup.rules().shields() > 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maze::engine::{Maze, solve};
    use crate::model::{Game, Seed};

    #[test]
    fn the_solver_proves_each_level_winnable_with_every_treasure() {
        assert_eq!(levels().count(), 10);
        for Level { name, setup } in levels() {
            let rules = Rules::named("purist").unwrap();
            let map = setup.given_map().unwrap();
            let par = solve(&rules, map);

            let without_mutants = map.to_string().replace('M', ".").parse().unwrap();
            let mut maze = Maze::start(&Setup::with_map(rules, without_mutants), Seed::new(0));
            for &direction in par.moves() {
                maze.act(direction).unwrap();
            }
            assert!(
                par.is_exact() && maze.outcome().is_some_and(|outcome| outcome.is_win()),
                "{name}"
            );
        }
    }
}
