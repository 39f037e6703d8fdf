//! Checks that bad rules are rejected, and that any game can be saved and replayed.

use proptest::prelude::*;

use super::*;
use crate::kits::scroller::play::daily_setup;
use crate::model::Record;
use crate::testing::seeded;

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

    let bad_changes = [
        ("player.hearts = 10", "player: hearts"),
        ("things.bat.phases = [['dive']]", "things.bat: a phase"),
        ("things.bat.attacks.dive = []", "things.bat: an attack"),
        ("things.bat.role = 'vehicle'", "things.bat: ride"),
        ("things.bat.yields = 'Z'", "things.bat: what it yields"),
        ("course.tiles.pond = { symbol = 'c', kind = 'water' }", "course: a tile's symbol"),
        ("course.tiles.belt = { symbol = '>', kind = { belt = 1001 } }", "course: a tile's speed"),
        ("course.flood = { rise = 1, haste = 0, top = 1, lag = 1 }", "course: the flood"),
        ("course.zones = [{ name = '', from = 0, scenery = 'spire' }]", "course: a zone's name"),
        ("gear.hat.starts_with = 'Z'", "gear.hat: what it starts with"),
        ("loadout.gear = 'hat'", "these rules have no such gear"),
        ("loadout.level = 1", "these rules have no such level"),
        ("loadout.weapons = ['c']", "these rules have no such weapon"),
    ];
    for (changes, expected) in bad_changes {
        assert_rejected(&valid, changes, expected);
    }
}

/// Plays `orders`, and asserts that the game can be restored after each one and replayed at the
/// end.
fn assert_saves_and_replays<K: ScrollerKind>(rules: Rules, seed: u64, orders: &[&str]) {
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
    "swap",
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
        assert_saves_and_replays::<RunnerKind>(rules_named::<Runner>("classic"), seed, &orders);
        assert_saves_and_replays::<JetKind>(rules_named::<Jet>("classic"), seed, &orders);
        assert_saves_and_replays::<HopKind>(rules_named::<Hop>("classic"), seed, &orders);

        // These have a level and gear that the seed picks.
        let daily = |rules| daily_setup(&rules, Seed::new(seed));
        let worlds = daily(rules_named::<Runner>("worlds"));
        assert_saves_and_replays::<RunnerKind>(worlds, seed, &orders);
        assert_saves_and_replays::<JetKind>(daily(rules_named::<Jet>("voyage")), seed, &orders);
        assert_saves_and_replays::<HopKind>(daily(rules_named::<Hop>("ascent")), seed, &orders);
    }
}
