//! Feeds saves, maps and rules files with a few bytes changed to their parsers.
//!
//! Whatever still parses must be playable without a panic.

use crate::games::maze::engine::{Difficulty, Direction, Map, Maze, Rules, Setup, autopilot};
use crate::games::maze::play::files::parse_rules;
use crate::model::{Game, Seed};
use crate::store::Saved;
use crate::testing::mutations::check_mutations;

const SAVES: [&str; 3] = [
    include_str!("../../../../tests/formats/v1/saves/example.toml"),
    include_str!("../../../../tests/formats/v1/saves/fog.toml"),
    include_str!("../../../../tests/formats/v1/saves/own-map.toml"),
];
const RULES: &str = include_str!("../../../../tests/formats/v1/rules.toml");

/// Tries a few moves in every direction, and checks that each hint is an allowed move.
fn play_a_little(mut maze: Maze) {
    for direction in Direction::ALL.into_iter().cycle().take(12) {
        _ = maze.act(direction);
        if let Some(hint) = autopilot(maze.view()) {
            maze.clone().act(hint).unwrap();
        }
    }
}

#[test]
fn a_save_that_parses_plays_and_prints_as_itself() {
    check_mutations(&SAVES, |text| {
        let Ok(saved) = Saved::<Maze>::parse(text) else { return false };
        let reparsed = Saved::<Maze>::parse(&saved.to_toml().unwrap()).unwrap();
        assert_eq!(reparsed.game, saved.game);
        assert_eq!(reparsed.verify(), saved.verify());
        play_a_little(saved.game);
        true
    });
}

#[test]
fn a_map_that_parses_plays_and_prints_as_itself() {
    check_mutations(&["; map\n$ . M >\n^ # . .\n@ + . $\n"], |text| match text.parse::<Map>() {
        Ok(map) => {
            assert_eq!(map.to_string().parse::<Map>().unwrap(), map);
            play_a_little(Maze::start(&Setup::with_map(Rules::default(), map), Seed::new(1)));
            true
        }
        Err(error) => {
            assert!(error.to_string().starts_with("line "), "{error}");
            false
        }
    });
}

#[test]
fn rules_that_parse_and_fit_can_be_played() {
    check_mutations(&[RULES], |text| {
        let Ok(rules) = parse_rules(text) else { return false };
        let Ok(setup) = Setup::generated(rules, Difficulty::default()) else { return false };
        let maze = Maze::start(&setup, Seed::new(1));
        assert_eq!(maze.view().all_treasures(), rules.treasures());
        play_a_little(maze);
        true
    });
}
