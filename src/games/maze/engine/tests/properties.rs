use proptest::prelude::*;

use super::*;
use crate::games::maze::engine::paths::Distances;
use crate::model::Record;

fn any_setup() -> impl Strategy<Value = Setup> {
    let rules = prop::sample::select(Rules::names().filter_map(Rules::named).collect::<Vec<_>>());
    (rules, 0..=10i64)
        .prop_map(|(rules, it)| Setup::generated(rules, it.try_into().unwrap()).unwrap())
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
        let (rules, board) = (setup.rules(), setup.map(seed).to_string());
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
        prop_assert!(map.mutants.iter().all(|at| hardest.mutants.contains(at)));
    }

    #[test]
    fn a_printed_board_plays_as_its_seed_does(setup in any_setup(), seed in any_seed()) {
        let pasted = Setup::with_map(*setup.rules(), setup.map(seed).to_string().parse().unwrap());
        prop_assert_eq!(Maze::start(&pasted, seed), Maze::start(&setup, seed));
    }

    #[test]
    fn ruins_of_any_size_are_joined_up_and_have_the_room_they_promise(
        width in 2..24u32, height in 2..24u32, seed in any_seed(),
    ) {
        let treasures = ruins::fewest_open(width, height) - 2;
        let rules = rules(|it| {
            *it = RulesDraft { width, height, treasures, medical_units: 0, traps: 0, walls: true, ..*it };
        });
        let map = Setup::generated(rules, 0.try_into().unwrap()).unwrap().map(seed);
        let from_entrance = Distances::to([map.entrance], &map.cells);
        let reachable = map.cells.find(Cell::Treasure).filter_map(|at| from_entrance.from(at));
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
    fn a_restored_game_goes_on_as_an_unbroken_one(
        setup in any_setup(), seed in any_seed(), moves in any_moves(),
    ) {
        let (mut unbroken, mut broken) = (Maze::start(&setup, seed), Maze::start(&setup, seed));
        for direction in moves {
            let text = toml::to_string(&broken.snapshot()).unwrap();
            broken = Maze::restore(&setup, seed, toml::from_str(&text).unwrap()).unwrap();
            prop_assert_eq!(broken.act(direction), unbroken.act(direction));
            prop_assert_eq!(&broken, &unbroken);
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
