//! The pack of designed levels, and what else of the maze needs premium.

use crate::games::maze::engine::{Cell, Rules, Setup};

/// Each is a map file whose first line is a comment with its name.
const LEVELS: [&str; 10] = [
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

/// The name and the setup of each level, in order.
pub fn levels() -> impl Iterator<Item = (&'static str, Setup)> {
    LEVELS.into_iter().filter_map(|text| {
        let name = text.lines().next()?.trim_start_matches("; ");
        Some((name, Setup::with_map(Rules::default(), text.parse().ok()?)))
    })
}

/// The name of the level that `setup` is, if it is one.
pub fn level_name(setup: &Setup) -> Option<&'static str> {
    setup.given_map()?;
    levels().find(|(_, level)| level == setup).map(|(name, _)| name)
}

/// Whether games with this setup have shields, which need premium.
pub fn has_shields(setup: &Setup) -> bool {
    setup.given_map().map_or(setup.rules().shields() > 0, |map| map.has(Cell::Shield))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::maze::engine::{Maze, solve};
    use crate::model::{Game, Seed};

    #[test]
    fn the_solver_proves_each_level_winnable_with_every_treasure() {
        assert_eq!(levels().count(), 10);
        for (name, setup) in levels() {
            let (rules, map) = (Rules::named("purist").unwrap(), setup.given_map().unwrap());
            let par = solve(&rules, map);
            let quiet = Setup::with_map(rules, map.to_string().replace('M', ".").parse().unwrap());
            let mut maze = Maze::start(&quiet, Seed::new(0));
            par.moves().iter().for_each(|&direction| _ = maze.act(direction).unwrap());
            assert!(par.is_exact() && maze.outcome().is_some_and(|it| it.is_win()), "{name}");
        }
    }
}
