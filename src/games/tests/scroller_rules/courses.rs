//! Every course can be passed, and any game survives being saved and replayed.

use proptest::prelude::*;

use super::*;
use crate::kits::scroller::engine::Piece;
use crate::model::Record;
use crate::model::realtime::TICKS;
use crate::testing::seeded;

/// Has the pilot find a way, and plays it through the public door.
fn flown<K: ScrollerKind>(
    rules: &Rules,
    seed: u64,
    has_arrived: impl Fn(&World) -> bool,
) -> Option<Scroller<K>> {
    let mut game = Scroller::<K>::start(rules, Seed::new(seed));
    game.act(Order::Set(Dial::PowerUps, 0)).unwrap();
    for order in pilot::way(game.view(), has_arrived)? {
        assert!(!game.act(order).unwrap_or_default().contains(&Event::LostLife));
    }
    Some(game)
}

#[test]
fn a_bot_finishes_every_level_unhurt_and_without_power_ups() {
    for (set, levels) in [("classic", 5), ("vault", 1)] {
        let game = flown::<RuinRunner>(&rules_named::<Scroller<RuinRunner>>(set), 0, |_| false)
            .expect(set);
        assert_eq!(
            (game.outcome().map(Outcome::is_win), game.view().place() + 1),
            (Some(true), levels)
        );
    }
}

fn text(piece: &Piece, places: &str) -> String {
    let rows = piece.rows.iter().map(|it| String::from_utf8_lossy(it) + "\n");
    format!("[{}] {places}\n{}", piece.name, String::from_iter(rows))
}

/// Every piece after every one that it can follow, at each of the `paces`.
fn assert_every_pair_passes<K: ScrollerKind>(set: &str, paces: &[u16]) {
    let rules = rules_named::<Scroller<K>>(set);
    let (start, rest) = rules.course().pieces.split_first().unwrap();
    let pairs = rest.iter().flat_map(|a| rest.iter().map(move |b| (a, b)));
    let can_follow = |(a, b): &(&Piece, &Piece)| {
        a.places.start() < b.places.end() && *b.places.start() <= a.places.end() + 1
    };
    for (seed, (a, b)) in (0..).zip(pairs.filter(can_follow)) {
        let map = [text(start, "0-0"), text(a, "1-1"), text(b, "2-")].concat();
        for pace in paces {
            let rules = changed::<K>(set, &map, &format!("player = {{ run = {pace}, haste = 0 }}"))
                .unwrap();
            let passed = flown::<K>(&rules, seed, |it| it.place() >= 3);
            assert!(passed.is_some(), "{} and then {}, at {pace}", a.name, b.name);
        }
    }
}

#[test]
fn every_pair_of_pieces_can_be_flown() {
    for set in ["classic", "flap"] {
        let own = *rules_named::<Scroller<ScrapJet>>(set).player();
        assert_every_pair_passes::<ScrapJet>(set, &[own.run, own.top]);
    }
}

#[test]
fn every_pair_of_pieces_can_be_climbed() {
    assert_every_pair_passes::<TowerHop>(
        "classic",
        &[rules_named::<Scroller<TowerHop>>("classic").player().run],
    );
}

#[test]
fn generated_courses_can_be_passed_for_as_long_as_they_get_harder() {
    fn assert_lasts<K: ScrollerKind>(has_arrived: fn(&World) -> bool) {
        for (set, seed) in
            K::def().game.rule_sets.iter().flat_map(|it| (0..3).map(|seed| (it.name, seed)))
        {
            let game = flown::<K>(&rules_named::<Scroller<K>>(set), seed, has_arrived);
            assert!(game.is_some(), "{} {set} {seed}", K::NAME);
        }
    }
    assert_lasts::<ScrapJet>(|it| it.state.tick > 4 * 60 * TICKS);
    assert_lasts::<TowerHop>(|it| it.place() > 35);
}

#[test]
fn a_bad_map_or_number_is_refused_by_name() {
    let level = |row: &str| format!("[One]\n{}{row}\n", format!("{:.<20}\n", "").repeat(9));
    let sound = level("@...................");
    for (map, changes, why) in [
        (&level("@..................Z")[..], "", "line 11: 'Z' is no tile"),
        (&level("@"), "", "line 11: the rows of a piece are of one length"),
        (&level("...................."), "", "[One] needs a start"),
        ("[One]\n@", "", "[One] must have 10 rows"),
        ("[One] 3", "", "line 1: a heading is"),
        ("", "", "1 to 100 pieces"),
        (
            &sound.replace("[One]", "[One] 0-4"),
            "course.layout = 'track'",
            "no piece is for place 5",
        ),
        (&sound, "player.run = 4000", "player: a speed"),
        (&sound, "player.shot = 'Z'", "player: the shot"),
        (&sound, "things.bat.size = [0, 1]", "things.bat: the size"),
        (&sound, "things.bat.symbol = 'c'", "two things have the symbol 'c'"),
    ] {
        let error = changed::<RuinRunner>("classic", map, changes).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}

fn survives_saving<K: ScrollerKind>(seed: u64, words: &[&str]) {
    let (rules, seed) = (rules_named::<Scroller<K>>("classic"), Seed::new(seed));
    let mut record = Record::<Scroller<K>>::new(rules.clone(), seed);
    let mut game = record.start();
    for word in words {
        let (order, before) = (word.parse::<Order<Dial>>().unwrap(), game.clone());
        match game.act(order) {
            Ok(_) => record.push(order),
            Err(_) => assert_eq!(game, before),
        }
        assert_eq!(Scroller::<K>::restore(&rules, seed, game.snapshot()).as_ref(), Ok(&game));
    }
    assert_eq!(toml::from_str(&toml::to_string(&game.snapshot()).unwrap()), Ok(game.snapshot()));
    assert_eq!(record.replay().unwrap(), game);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_game_is_saved_and_replayed_exactly(
        seed: u64,
        words in prop::collection::vec(prop::sample::select(&[
            "r", "r", "ur", "l", "stop", "jump", "jump", "fire", "+1", "+7", "+20", "power-ups=false", "power-ups=true",
        ][..]), 0..150),
    ) {
        survives_saving::<RuinRunner>(seed, &words);
        survives_saving::<ScrapJet>(seed, &words);
        survives_saving::<TowerHop>(seed, &words);
    }
}
