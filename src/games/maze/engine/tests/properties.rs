//! Properties that must hold for every setup, seed and sequence of moves.

use proptest::prelude::*;

use super::*;
use crate::games::maze::engine::paths::Distances;
use crate::model::Record;

fn any_setup() -> impl Strategy<Value = Setup> {
    let rules = prop::sample::select(Rules::names().filter_map(Rules::named).collect::<Vec<_>>());
    (rules, 0..=10i64).prop_map(|(rules, difficulty)| {
        Setup::generated(rules, difficulty.try_into().unwrap()).unwrap()
    })
}

fn any_seed() -> impl Strategy<Value = Seed> {
    any::<u64>().prop_map(Seed::new)
}

fn any_moves() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..150)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nothing_overlaps(setup in any_setup(), seed in any_seed()) {
        let rules = setup.rules();
        let board = setup.map(seed).to_string();
        let counts = "$+^M".chars().map(|symbol| board.matches(symbol).count() as u32);
        let expected = [rules.treasures(), rules.medical_units(), rules.traps(), setup.mutants()];
        prop_assert_eq!(counts.collect::<Vec<_>>(), expected);
        prop_assert!(board.lines().next().unwrap().ends_with('>'));
        prop_assert!(board.lines().last().unwrap().starts_with('<'));
    }

    #[test]
    fn difficulty_only_adds_mutants(setup in any_setup(), seed in any_seed()) {
        let hardest = Setup::generated(*setup.rules(), Difficulty::MAX).unwrap().map(seed);
        let map = setup.map(seed);
        prop_assert_eq!(map.cells, hardest.cells);
        prop_assert!(map.mutants.iter().all(|mutant| hardest.mutants.contains(mutant)));
    }

    #[test]
    fn a_printed_board_plays_as_its_seed_does(setup in any_setup(), seed in any_seed()) {
        let pasted = Setup::with_map(*setup.rules(), setup.map(seed).to_string().parse().unwrap());
        prop_assert_eq!(Maze::start(&pasted, seed), Maze::start(&setup, seed));
    }

    #[test]
    fn ruins_of_any_size_are_connected_and_have_their_minimum_of_open_cells(
        width in 2..24u32, height in 2..24u32, seed in any_seed(),
    ) {
        let treasures = ruins::min_open_cells(width, height) - 2;
        let rules = rules_with(|draft| {
            *draft = RulesDraft {
                width, height, treasures, medical_units: 0, traps: 0, walls: true, ..*draft
            };
        });
        let map = Setup::generated(rules, 0.try_into().unwrap()).unwrap().map(seed);
        let from_entrance = Distances::to([map.entrance], &map.cells);
        let reachable = map.cells
            .positions_of(Cell::Treasure)
            .filter_map(|treasure| from_entrance.get(treasure));
        prop_assert_eq!(reachable.count() as u32, treasures);
        prop_assert!(map.shortest_way_out().is_some());
    }

    #[test]
    fn a_refusal_changes_nothing(setup in any_setup(), seed in any_seed(), moves in any_moves()) {
        let mut maze = Maze::start(&setup, seed);
        for direction in moves {
            let before = maze.clone();
            let is_refused = maze.act(direction).is_err();
            prop_assert_eq!(is_refused, maze == before);
        }
    }

    #[test]
    fn saving_and_restoring_before_every_move_changes_nothing(
        setup in any_setup(), seed in any_seed(), moves in any_moves(),
    ) {
        let mut original = Maze::start(&setup, seed);
        let mut restored = Maze::start(&setup, seed);
        for direction in moves {
            let text = toml::to_string(&restored.snapshot()).unwrap();
            restored = Maze::restore(&setup, seed, toml::from_str(&text).unwrap()).unwrap();
            prop_assert_eq!(restored.act(direction), original.act(direction));
            prop_assert_eq!(&restored, &original);
        }
    }

    #[test]
    fn a_replayed_record_equals_the_live_game(
        setup in any_setup(), seed in any_seed(), moves in any_moves(),
    ) {
        let mut record = Record::<Maze>::new(setup, seed);
        let mut live = record.start();
        for direction in moves {
            if live.act(direction).is_ok() {
                record.push(direction);
            }
        }
        prop_assert_eq!(record.replay(), Ok(live));
    }
}
