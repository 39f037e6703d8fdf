//! Checks that every course can be passed.

use rayon::prelude::*;

use super::*;
use crate::kits::scroller::balance;
use crate::model::realtime::TICKS;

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
        assert!(!pilot::is_hurt_in(&events));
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

#[test]
fn a_bot_finds_the_secret_of_every_level_of_the_worlds_and_then_wins_it_unhurt() {
    let worlds = rules_named::<Runner>("worlds");
    let pieces = &worlds.course().pieces;
    assert_eq!(pieces.len(), 12);

    pieces.par_iter().enumerate().for_each(|(slot, piece)| {
        let rules =
            worlds.with_loadout(Loadout { level: Some(slot as u8 + 1), ..Loadout::default() });
        let mut world = World::new(&rules, Seed::new(0));
        world.apply(Order::Set(Dial::PowerUps, 0)).unwrap();

        let row = piece.rows.iter().position(|row| row.contains(&b'$')).unwrap();
        let column = piece.rows[row].iter().position(|&symbol| symbol == b'$').unwrap();
        let secret = Cell::new(slot as i32 * worlds.course().stride() + column as i32, row as i32);
        for order in pilot::find_secret(&world, secret).expect(&piece.name) {
            world.apply(order).unwrap();
        }
        for order in pilot::find_route(&world, |_| false).expect(&piece.name) {
            world.apply(order).unwrap();
        }

        let counts =
            [Counter::Secrets, Counter::Levels, Counter::Hurts].map(|feat| world.count_of(feat));
        assert_eq!(counts, [1, 1, 0], "{}", piece.name);
    });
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
    adjacent_pairs(others).into_par_iter().enumerate().for_each(|(seed, (first, second))| {
        let map =
            [piece_text(start, "0-0"), piece_text(first, "1-1"), piece_text(second, "2-")].concat();
        for &speed in speeds {
            let stats = PlayerStats { start_speed: speed, speed_growth: 0, ..*base.player() };
            let rules = base.with_map(&map, stats);
            let game = play_with_bot::<K>(&rules, seed as u64, |world| world.current_slot() >= 3);
            assert!(game.is_some(), "{} and then {}, at {speed}", first.name, second.name);
        }
    });
}

#[test]
fn every_pair_of_pieces_can_be_flown() {
    for rule_set in ["classic", "flap", "voyage"] {
        let rules = rules_named::<Jet>(rule_set);
        let speeds = [rules.player().start_speed, rules.player().top_speed];
        assert_every_pair_can_be_passed::<JetKind>(&rules, &speeds);
    }
}

#[test]
fn every_pair_of_pieces_can_be_climbed() {
    for rule_set in ["classic", "ascent"] {
        let rules = rules_named::<Hop>(rule_set);
        assert_every_pair_can_be_passed::<HopKind>(&rules, &[rules.player().start_speed]);
    }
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
fn something_new_appears_in_the_fifth_minute() {
    for rules in [rules_named::<Jet>("voyage"), rules_named::<Hop>("ascent")] {
        assert!(rules.course().pieces.len() >= 40);
        assert!(!balance::new_in_fifth_minute(&rules, Seed::new(1)).unwrap().is_empty());
    }
}

#[test]
fn every_piece_of_the_voyage_can_be_flown_in_every_vehicle() {
    let voyage = rules_named::<Jet>("voyage");
    let (start, others) = voyage.course().pieces.split_first().unwrap();
    for vehicle in ['F', 'D', 'G'] {
        let changes = format!("gear.hangar.starts_with = '{vehicle}'");
        let base = customise(&voyage, &piece_text(start, ""), &changes).unwrap();
        let stats = PlayerStats { start_speed: 500, ..*base.player() };

        for piece in others {
            let map = [piece_text(start, "0-0"), piece_text(piece, "1-1"), piece_text(start, "2-")];
            let loadout = Loadout { gear: Some("hangar".into()), ..Loadout::default() };
            let world = World::new(
                &base.with_map(&map.concat(), stats).with_loadout(loadout),
                Seed::new(1),
            );
            assert_eq!(world.state.player.vehicle, Some(vehicle));

            let route = pilot::find_route(&world, |world| world.current_slot() >= 2);
            assert!(route.is_some(), "{} in {vehicle}", piece.name);
        }
    }
}

#[test]
fn every_piece_of_the_ascent_can_be_climbed_with_single_taps() {
    let ascent = rules_named::<Hop>("ascent");
    let (start, others) = ascent.course().pieces.split_first().unwrap();
    others.par_iter().for_each(|piece| {
        let map = piece_text(start, "0-0") + &piece_text(piece, "1-");
        let mut world = World::new(&ascent.with_map(&map, *ascent.player()), Seed::new(1));
        world.apply(Order::Set(Dial::PowerUps, 0)).unwrap();
        assert!(
            pilot::count_taps(&world, |world| world.current_slot() >= 3).is_some(),
            "{}",
            piece.name
        );
    });
}
