//! Tests of what the main rule sets add: special tiles, hearts, vehicles, the flood and gear.

use super::*;

fn on_level(rows: &[&str]) -> Runner {
    on_levels_of("worlds", &[rows], "")
}

fn floor_of(symbol: char) -> String {
    symbol.to_string().repeat(LEVEL_COLUMNS)
}

/// Starts Scrap Jet's voyage on a track that is `rows`, over and over.
fn on_track(rows: [&str; 9]) -> Jet {
    let rows = rows.map(|row| format!("{row:.<40}\n")).concat();
    let map = format!("[Test]\n{rows}{}", floor_of('#'));
    Jet::start(&customise(&rules_named::<Jet>("voyage"), &map, "").unwrap(), Seed::new(1))
}

/// Plays `orders`, waits for `ticks`, and returns the least [`feet_y`] in that time.
fn highest_point<K: ScrollerKind>(game: &mut Scroller<K>, orders: &str, ticks: u32) -> i32 {
    play(game, orders);
    let mut highest = feet_y(game);
    for _ in 0..ticks {
        play(game, "+1");
        highest = highest.min(feet_y(game));
    }
    highest
}

#[test]
fn a_jump_is_higher_the_longer_it_is_held_and_holding_does_not_repeat_it() {
    let height_after = |orders| 90 - highest_point(&mut on_level(&["@", "##"]), orders, 30);
    let heights = ["+1 jump", "+1 u +3 stop", "+1 u"].map(height_after);
    assert_eq!(heights, [12, 23, 38]);

    assert_eq!(play(&mut on_level(&["@", "##"]), "+1 u +99"), [Event::Jumped]);
}

#[test]
fn each_hit_takes_a_heart_and_the_third_takes_a_life() {
    let mut game = on_level(&["@^", "###"]);
    let events = play(&mut game, "r +4 stop +100");
    assert_eq!(events, [Event::LostHeart, Event::LostHeart, Event::LostLife]);

    play(&mut game, "+30");
    assert_eq!((game.view().state.lives, game.view().state.player.wounds), (2, 0));
}

#[test]
fn a_belt_carries_water_slows_and_a_draught_lifts() {
    let mut on_belt = on_level(&["@", &floor_of('>')]);
    play(&mut on_belt, "+11");
    assert_eq!(on_belt.position().x(), TILE / 2 + 10 * 130);

    let depth_after_falling_through = |symbol| {
        let mut game = on_level(&["@", symbol, symbol, symbol, symbol, symbol, "##"]);
        play(&mut game, "+20");
        feet_y(&game)
    };
    assert_eq!(depth_after_falling_through("."), 90);
    assert!(depth_after_falling_through(",") < 70);
    assert!(depth_after_falling_through("|") < 55);
}

#[test]
fn the_player_can_swim_up_without_touching_the_bottom() {
    let mut game = on_level(&[",,,", ",,,", ",,,", ",,,", ",,,", ",,,", "@,,", "###"]);
    play(&mut game, "r +6 stop jump +10 jump +10 jump +10");
    assert!(feet_y(&game) < 60 && game.view().is_swimming(), "{}", feet_y(&game));
}

#[test]
fn a_thing_inside_a_false_wall_is_part_of_it_and_can_be_reached() {
    let mut game = on_level(&["..:::#", "@.:$:#", &floor_of('#')]);
    let feature_at = |column| game.view().terrain().feature(Cell::new(column, 8));
    assert_eq!([1, 3].map(feature_at), [None, Some(Feature::FalseWall)]);
    assert_eq!(play(&mut game, "r +30"), [Event::FoundSecret]);
}

#[test]
fn a_phantom_platform_drops_the_player_when_it_vanishes() {
    let mut game = on_level(&[".@", ".(", "", ""]);
    assert_eq!(play(&mut game, "+70"), []);
    assert_eq!(play(&mut game, "+35"), [Event::LostLife]);
}

#[test]
fn a_laser_warns_across_the_whole_view_before_it_hurts() {
    let mut game = on_track(["", "", "", "", "", "", "", "", "...@..............l"]);
    assert_eq!(play(&mut game, "+36"), [Event::Warned]);
    assert_eq!(play(&mut game, "+4"), [Event::LostLife, Event::Lost]);
}

#[test]
fn passing_close_to_a_hazard_scores_once() {
    let near_misses_under = |rows| {
        let mut game = on_track(rows);
        play(&mut game, "+60");
        (game.view().count_of(Counter::NearMisses), game.view().state.lives)
    };
    let bar = "........XXXX";
    assert_eq!(near_misses_under(["", "", "", "", "", "", bar, "", "...@"]), (0, 1));

    let mut game = on_track(["", "", "", "", "", "", bar, "", "...@"]);
    play(&mut game, "+14 u +4 stop +40");
    assert_eq!((game.view().count_of(Counter::NearMisses), game.view().state.lives), (1, 1));
}

#[test]
fn each_vehicle_flies_in_its_own_way_and_takes_one_hit() {
    let in_vehicle = |symbol: char| {
        let mut game = on_track(["", "", "", "", "", "", "", "", &format!("...@.{symbol}")]);
        assert_eq!(play(&mut game, "+10"), [Event::Boarded]);
        game
    };
    let height_after = |symbol, orders| {
        let mut game = in_vehicle(symbol);
        play(&mut game, orders);
        90 - feet_y(&game)
    };
    // Only the dart climbs while up is held, and only the flipper stays up after one press.
    assert_eq!(
        ['F', 'D', 'G'].map(|symbol| height_after(symbol, "u +12") > 0),
        [false, true, false]
    );
    assert_eq!(
        ['F', 'D', 'G'].map(|symbol| height_after(symbol, "jump +10") > 0),
        [true, false, true]
    );
    assert_eq!(
        ['F', 'D', 'G'].map(|symbol| height_after(symbol, "jump +60") > 0),
        [false, false, true]
    );

    let mut game = on_track(["", "", "", "", "", "", "", "", "...@.F..................X"]);
    assert_eq!(play(&mut game, "+100"), [Event::Boarded, Event::LostVehicle]);
}

#[test]
fn the_flood_catches_a_player_who_idles() {
    let ticks_survived = |rule_set| {
        let mut game = Hop::start(&rules_named::<Hop>(rule_set), Seed::new(1));
        play(&mut game, "+1800");
        game.ticks()
    };
    assert_eq!(ticks_survived("classic"), 1800);
    assert!(ticks_survived("ascent") < 900);
}

#[test]
fn frost_stops_the_flood_and_boots_bounce_higher() {
    let with_power = |symbol: char| {
        let map = format!(
            "[Test]\n{}.......{symbol}.......\n.......@.......\n{}",
            "...............\n".repeat(9),
            "#".repeat(15)
        );
        let changes = "things = { frost.rarity = 0, boots.rarity = 0 }";
        Hop::start(&customise(&rules_named::<Hop>("ascent"), &map, changes).unwrap(), Seed::new(1))
    };
    let mut frozen = with_power('F');
    play(&mut frozen, "+40");
    let surface = frozen.view().flood_surface();
    play(&mut frozen, "+100");
    assert_eq!(frozen.view().flood_surface(), surface);

    let peak_with = |symbol| highest_point(&mut with_power(symbol), "+1", 35);
    assert!(peak_with('B') < peak_with('.') - 20);
}

#[test]
fn gear_changes_the_numbers_and_is_stored_with_the_rules() {
    let worlds = rules_named::<Runner>("worlds");
    let wearing =
        |name: &str| worlds.with_loadout(Loadout { gear: Some(name.into()), ..Loadout::default() });
    let sprinters = wearing("sprinters");
    assert_eq!((sprinters.player().start_speed, sprinters.player().hearts), (322, 2));
    assert_eq!(toml::from_str(&toml::to_string(&sprinters).unwrap()), Ok(sprinters));

    let mut game = Runner::start(&wearing("lodestone"), Seed::new(1));
    play(&mut game, "+60");
    assert_eq!((game.view().state.gold, game.view().points()), (1, 4));
}

#[test]
fn a_swimmer_can_leap_onto_the_bank_at_any_steady_rate_of_jumps() {
    for period in [6, 12, 21, 26] {
        let mut game = on_level(&["@", "#,,,,,####", "#,,,,,####", "#,,,,,####", "##########"]);
        play(&mut game, "r +30");
        assert!(game.view().is_swimming());

        let stroke = format!("ur +{} r +1", period - 1);
        let is_out = (0..8).any(|_| {
            play(&mut game, &stroke);
            game.position().x() > 6 * TILE
        });
        assert!(is_out, "a jump every {period} ticks");
    }
}
