//! Checks that every course can be passed, that bad rules are rejected, and that any game can be
//! saved and replayed.

use proptest::prelude::*;

use super::*;
use crate::kits::scroller::engine::Piece;
use crate::model::Record;
use crate::model::realtime::TICKS;
use crate::testing::seeded;

/// Has the bot find a route with power-ups switched off, and then plays that route through
/// [`Game::act`]. Returns the game at the end of the route, or `None` if there is no route.
fn play_with_bot<K: ScrollerKind>(
    rules: &Rules,
    seed: u64,
    is_goal: impl Fn(&World) -> bool,
) -> Option<Scroller<K>> {
    let mut game = Scroller::<K>::start(rules, Seed::new(seed));
    game.act(Order::Set(Dial::PowerUps, 0)).unwrap();
    for order in pilot::find_route(game.view(), is_goal)? {
        let events = game.act(order).unwrap_or_default();
        assert!(!events.contains(&Event::LostLife));
    }
    Some(game)
}

#[test]
fn a_bot_finishes_every_level_unhurt_and_without_power_ups() {
    for (rule_set, level_count) in [("classic", 5), ("vault", 1)] {
        let rules = rules_named::<Runner>(rule_set);
        let game = play_with_bot::<RunnerKind>(&rules, 0, |_| false).expect(rule_set);

        assert_eq!(game.outcome().map(Outcome::is_win), Some(true));
        assert_eq!(game.view().current_slot() + 1, level_count);
    }
}

/// Writes a piece as it would appear in a map, with `slots` as its heading's range.
fn piece_text(piece: &Piece, slots: &str) -> String {
    let mut text = format!("[{}] {slots}\n", piece.name);
    for row in &piece.rows {
        text += &String::from_utf8_lossy(row);
        text.push('\n');
    }
    text
}

/// Returns every pair of pieces whose ranges allow the second to come straight after the first.
fn adjacent_pairs(pieces: &[Piece]) -> Vec<(&Piece, &Piece)> {
    let mut pairs = Vec::new();
    for first in pieces {
        for second in pieces {
            let can_follow = first.slots.start() < second.slots.end()
                && *second.slots.start() <= first.slots.end() + 1;
            if can_follow {
                pairs.push((first, second));
            }
        }
    }
    pairs
}

/// Asserts that the bot can pass every pair of adjacent pieces, at each of `speeds`.
fn assert_every_pair_can_be_passed<K: ScrollerKind>(base: &Rules, speeds: &[u16]) {
    let (start, others) = base.course().pieces.split_first().unwrap();
    for (seed, (first, second)) in (0..).zip(adjacent_pairs(others)) {
        let map =
            [piece_text(start, "0-0"), piece_text(first, "1-1"), piece_text(second, "2-")].concat();
        for speed in speeds {
            let changes = format!("player = {{ run = {speed}, haste = 0 }}");
            let rules = customise(base, &map, &changes).unwrap();
            let game = play_with_bot::<K>(&rules, seed, |world| world.current_slot() >= 3);
            assert!(game.is_some(), "{} and then {}, at {speed}", first.name, second.name);
        }
    }
}

#[test]
fn every_pair_of_pieces_can_be_flown() {
    for rule_set in ["classic", "flap"] {
        let rules = rules_named::<Jet>(rule_set);
        let speeds = [rules.player().start_speed, rules.player().top_speed];
        assert_every_pair_can_be_passed::<JetKind>(&rules, &speeds);
    }
}

#[test]
fn every_pair_of_pieces_can_be_climbed() {
    let rules = rules_named::<Hop>("classic");
    assert_every_pair_can_be_passed::<HopKind>(&rules, &[rules.player().start_speed]);
}

#[test]
fn generated_courses_can_be_passed_up_to_their_full_difficulty() {
    fn assert_bot_reaches<K: ScrollerKind>(is_goal: fn(&World) -> bool) {
        for rule_set in K::def().game.rule_sets {
            let rules = rules_named::<Scroller<K>>(rule_set.name);
            for seed in 0..3 {
                let game = play_with_bot::<K>(&rules, seed, is_goal);
                assert!(game.is_some(), "{} {} {seed}", K::NAME, rule_set.name);
            }
        }
    }
    assert_bot_reaches::<JetKind>(|world| world.state.tick > 4 * 60 * TICKS);
    assert_bot_reaches::<HopKind>(|world| world.current_slot() > 35);
}

#[test]
fn errors_name_what_is_wrong_with_a_map_or_a_number() {
    let classic = rules_named::<Runner>("classic");
    let assert_rejected = |map: &str, changes: &str, expected: &str| {
        let error = customise(&classic, map, changes).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    };
    let empty_rows = "....................\n".repeat(9);
    let level = |last_row: &str| format!("[One]\n{empty_rows}{last_row}\n");

    assert_rejected(&level("@..................Z"), "", "line 11: 'Z' is not the symbol of a tile");
    assert_rejected(&level("@"), "", "line 11: the rows of a piece must all be the same length");
    assert_rejected(&level("...................."), "", "[One] needs a start");
    assert_rejected("[One]\n@", "", "[One] must have 10 rows");
    assert_rejected("[One] 3", "", "line 1: a heading must be");
    assert_rejected("", "", "1 to 100 pieces");

    let valid = level("@...................");
    let short_track = valid.replace("[One]", "[One] 0-4");
    assert_rejected(&short_track, "course.layout = 'track'", "no piece is allowed in place 5");
    assert_rejected(&valid, "player.run = 4000", "player: a speed");
    assert_rejected(&valid, "player.shot = 'Z'", "player: the shot");
    assert_rejected(&valid, "things.bat.size = [0, 1]", "things.bat: the size");
    assert_rejected(&valid, "things.bat.symbol = 'c'", "two things have the symbol 'c'");
}

/// Plays `orders`, and asserts that the game can be restored after each one and replayed at the
/// end.
fn assert_saves_and_replays<K: ScrollerKind>(seed: u64, orders: &[&str]) {
    let rules = rules_named::<Scroller<K>>("classic");
    let seed = Seed::new(seed);
    let mut record = Record::<Scroller<K>>::new(rules.clone(), seed);
    let mut game = record.start();

    for word in orders {
        let order: Order<Dial> = word.parse().unwrap();
        let before = game.clone();
        match game.act(order) {
            Ok(_) => record.push(order),
            Err(_) => assert_eq!(game, before),
        }
        assert_eq!(Scroller::<K>::restore(&rules, seed, game.snapshot()).as_ref(), Ok(&game));
    }

    let serialized = toml::to_string(&game.snapshot()).unwrap();
    assert_eq!(toml::from_str(&serialized), Ok(game.snapshot()));
    assert_eq!(record.replay().unwrap(), game);
}

/// The orders that random games are made of. Those that are repeated are chosen more often.
const RANDOM_ORDERS: &[&str] = &[
    "r",
    "r",
    "ur",
    "l",
    "stop",
    "jump",
    "jump",
    "fire",
    "+1",
    "+7",
    "+20",
    "power-ups=false",
    "power-ups=true",
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_game_is_saved_and_replayed_exactly(
        seed: u64,
        orders in prop::collection::vec(prop::sample::select(RANDOM_ORDERS), 0..150),
    ) {
        assert_saves_and_replays::<RunnerKind>(seed, &orders);
        assert_saves_and_replays::<JetKind>(seed, &orders);
        assert_saves_and_replays::<HopKind>(seed, &orders);
    }
}
