//! The campaign's levels, and the parts of the maze that need premium.

use std::sync::LazyLock;

use crate::games::maze::engine::{Cell, Rules, Setup};

/// Makes an array of the contents of the files in `assets/levels/` that have these names.
macro_rules! level_files {
    ($($name:literal)+) => {
        [$(include_str!(concat!("../assets/levels/", $name, ".map"))),+]
    };
}

/// The map file of each level. It starts with comments: the level's name, its idea, and then
/// `rules: NAME` unless the rules are classic.
const LEVEL_FILES: [&str; LEVEL_COUNT] = level_files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
);

pub const LEVEL_COUNT: usize = 30;
/// The levels after this one need premium.
pub const LAST_FREE_LEVEL: usize = 20;

static LEVELS: LazyLock<Vec<Level>> =
    LazyLock::new(|| (1..).zip(LEVEL_FILES).filter_map(Level::parse).collect());

/// A designed map.
pub struct Level {
    /// Its place in the campaign, counting from 1.
    pub number: usize,
    pub name: &'static str,
    /// One sentence about what the level teaches.
    pub idea: &'static str,
    pub setup: Setup,
}

impl Level {
    fn parse((number, text): (usize, &'static str)) -> Option<Self> {
        let mut comments = text.lines().filter_map(|line| line.strip_prefix("; "));
        let name = comments.next()?;
        let idea = comments.next()?;
        let rules =
            comments.find_map(|comment| comment.strip_prefix("rules: ")).unwrap_or("classic");
        let setup = Setup::with_map(Rules::named(rules)?, text.parse().ok()?);
        Some(Self { number, name, idea, setup })
    }

    /// Returns every level, in order.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    pub fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().get(number.checked_sub(1)?)
    }

    /// Returns the level that has this setup, if there is one.
    pub fn of(setup: &Setup) -> Option<&'static Self> {
        // A generated map is never a level, so there is no need to parse the levels for one.
        setup.given_map()?;
        Self::all().iter().find(|level| level.setup == *setup)
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::numbered(self.number + 1)
    }

    pub fn needs_premium(&self) -> bool {
        self.number > LAST_FREE_LEVEL
    }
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
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::maze::engine::Maze;
    use crate::games::maze::play::Solution;
    use crate::model::{Game, Seed};

    #[test]
    fn every_level_has_its_own_name_and_idea_that_fit_on_the_screen() {
        let texts: BTreeSet<_> =
            Level::all().iter().flat_map(|level| [level.name, level.idea]).collect();
        assert_eq!(texts.len(), 2 * LEVEL_COUNT);
        assert!(Level::all().iter().all(|level| level.name.len() <= 20 && level.idea.len() <= 64));
    }

    #[test]
    fn every_level_can_be_won_against_its_mutants() {
        for Level { name, setup, .. } in Level::all() {
            for seed in [0, 1].map(Seed::new) {
                let Solution { par, perfect } = Solution::find(setup, seed);
                let mut maze = Maze::start(setup, seed);
                for &direction in perfect.moves() {
                    maze.act(direction).unwrap();
                }
                assert!(
                    par.is_exact() && maze.outcome().is_some_and(|outcome| outcome.is_win()),
                    "{name}"
                );
            }
        }
    }
}
