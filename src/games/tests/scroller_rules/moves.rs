//! The rules of moving and touching, on small maps.

use super::*;

/// Ruin Runner on levels that are these rows, at the bottom left of an empty view.
fn on_levels(levels: &[&[&str]], changes: &str) -> Runner {
    let level = |rows: &&[&str]| {
        let all = std::iter::repeat_n("", 10 - rows.len()).chain(rows.iter().copied());
        format!("[Test]\n{}", String::from_iter(all.map(|it| format!("{it:.<40}\n"))))
    };
    let map = String::from_iter(levels.iter().map(level));
    Runner::start(&changed::<RuinRunner>("classic", &map, changes).unwrap(), Seed::new(1))
}

/// This row, on a floor.
fn along(row: &str) -> Runner {
    on_levels(&[&[row, &"#".repeat(40)]], "")
}

fn play<K: ScrollerKind>(game: &mut Scroller<K>, words: &str) -> Vec<Event> {
    words.split(' ').flat_map(|it| game.act(it.parse::<Order<_>>().unwrap()).unwrap()).collect()
}

/// The row on whose top the player is, in tenths.
fn height<K: ScrollerKind>(game: &Scroller<K>) -> i32 {
    game.position().y() * 10 / TILE
}

#[test]
fn running_goes_on_until_a_wall_and_never_back_out_of_view() {
    let mut game = along("@...................#");
    play(&mut game, "r +200");
    assert_eq!(game.position(), Point::new(20 * TILE - TILE / 2, 9 * TILE));
    play(&mut game, "l +200");
    assert_eq!(game.position().x(), game.view().camera().x() + TILE / 2);
}

#[test]
fn a_jump_counts_a_little_late_and_a_little_early() {
    let jumps_after = |ticks: u32| {
        let mut game = on_levels(&[&["@", "##", "", "", "", "", ""]], "");
        play(&mut game, "r +1");
        while game.view().is_grounded() {
            play(&mut game, "+1");
        }
        play(&mut game, &format!("+{ticks} jump +1")).contains(&Event::Jumped)
    };
    assert_eq!([0, 3, 4].map(jumps_after), [true, true, false]);

    let jumps_again =
        |ticks| play(&mut along("@"), &format!("+1 jump +{ticks} jump +20")).len() == 2;
    assert_eq!([19, 18].map(jumps_again), [true, false]);
}

#[test]
fn a_thin_platform_lets_a_jump_through_and_a_solid_one_does_not() {
    let landing = |ledge| {
        let mut game = on_levels(&[&[ledge, "", "@", "#"]], "");
        play(&mut game, "+1 jump +40");
        height(&game)
    };
    assert_eq!(["=", "#"].map(landing), [60, 90]);
}

#[test]
fn nothing_passes_through_a_thin_platform_at_any_speed() {
    let lasting = "things.rubble.role = 'platform'";
    for (ledge, speed) in
        ["==", "~", "-"].into_iter().flat_map(|it| (2..=30).map(move |n| (it, n * 100)))
    {
        let changes = format!("{lasting}\nplayer = {{ gravity = {speed}, fall = {speed} }}");
        let mut game = on_levels(&[&["@", "", "", "", ledge, "", ""]], &changes);
        play(&mut game, "+37");
        assert_eq!((height(&game), game.view().is_grounded()), (70, true), "{ledge} at {speed}");
    }
}

#[test]
fn platforms_carry_crumble_and_spring() {
    let above = |ledge| on_levels(&[&["..@", ledge, "", "", ""]], "");
    let mut game = above("..-");
    play(&mut game, "+48");
    assert_eq!(game.position(), Point::new(6 * TILE + TILE / 2, 6 * TILE));
    assert_eq!(play(&mut above("..~"), "+22"), []);
    assert_eq!(play(&mut above("..~"), "+50"), [Event::LostLife]);
    let mut game = above("..s");
    play(&mut game, "+15");
    assert!(height(&game) < 10);
}

#[test]
fn enemies_hurt_and_are_stomped_or_shot() {
    assert_eq!(play(&mut along("@....c"), "r +20"), [Event::LostLife]);
    assert_eq!(play(&mut along("@......c"), "r +1 jump +24"), [Event::Jumped, Event::Killed]);
    let mut game = along("@......t");
    let events = play(&mut game, "fire +7 fire +7 fire +12");
    assert_eq!(events.iter().filter(|&&it| it == Event::Hit).count(), 2);
    assert_eq!((game.view().state.kills, game.view().state.points), (1, 40));
    assert_eq!(play(&mut along("@......t"), "+50"), [Event::LostLife]);
    assert_eq!(play(&mut on_levels(&[&["@", "", "u", "#"]], ""), "+15"), [Event::LostLife]);
}

#[test]
fn a_walker_turns_at_a_ledge() {
    let mut game = on_levels(&[&["@.....c", "#....###"]], "");
    play(&mut game, "+300");
    assert_eq!(Vec::from_iter(game.view().cast().map(|it| it.1.body.at.y())), [9 * TILE]);
}

#[test]
fn a_shield_takes_one_hurt_unless_power_ups_are_off() {
    let (shield, row) = (Event::Gained(Power::Shield), "@.S.^..............^");
    assert_eq!(play(&mut along(row), "r +90"), [shield, Event::LostShield, Event::LostLife]);
    assert_eq!(play(&mut along(row), "power-ups=false r +20"), [Event::LostLife]);
    let mut game = along("@W");
    play(&mut game, "r +5 fire +1");
    assert_eq!(game.view().cast().count(), 3, "a spread is three shots");
}

#[test]
fn a_lost_life_goes_back_to_the_checkpoint_and_what_was_taken_stays_taken() {
    let mut game = on_levels(&[&["@..!.oL", "########"]], "");
    let events = play(&mut game, "r +55 stop +40");
    assert_eq!(events, [Event::Checkpoint, Event::Collected, Event::GainedLife, Event::LostLife]);
    assert_eq!((game.position().x() / TILE, game.view().state.lives), (3, 4));
    assert_eq!(
        play(&mut game, "r +9999"),
        [[Event::LostLife; 4].as_slice(), &[Event::Lost]].concat()
    );
    assert_eq!(game.outcome(), Some(Outcome::new(false, 15)));
}

#[test]
fn the_last_exit_wins_with_points_for_lives_and_time() {
    let level: &[&str] = &["@.E", "####"];
    let mut game = on_levels(&[level, level], "");
    assert_eq!(play(&mut game, "r +99"), [Event::Level(2), Event::Won]);
    assert_eq!(game.outcome(), Some(Outcome::new(true, 2 * 100 + 4 * 100 + 2 * 299)));
}

#[test]
fn a_button_is_refused_if_the_game_has_no_use_for_it_or_it_is_down() {
    let mut jet = Jet::start(&rules_named::<Scroller<ScrapJet>>("classic"), Seed::new(1));
    let results = ["fire", "jump", "jump"].map(|it| jet.act(it.parse::<Order<_>>().unwrap()).err());
    assert_eq!(results, [Some(Refusal::NoButton), None, Some(Refusal::Pressed)]);
}

#[test]
fn a_jet_rises_in_bursts_or_while_held_and_goes_ever_faster() {
    let after = |words| {
        let mut jet = Jet::start(&rules_named::<Scroller<ScrapJet>>("classic"), Seed::new(1));
        play(&mut jet, words);
        (height(&jet), jet.view().state.player.body.speed.x())
    };
    assert_eq!(["jump +13", "jump +50", "u +50"].map(after), [(67, 300), (90, 303), (12, 303)]);
}

#[test]
fn a_tower_bounces_by_itself_and_its_sides_are_joined() {
    let mut hop = Hop::start(&rules_named::<Scroller<TowerHop>>("classic"), Seed::new(1));
    assert_eq!(play(&mut hop, "+2"), [Event::Jumped]);
    play(&mut hop, "l +35");
    assert_eq!(hop.position().x(), 15 * TILE + 9_000 - 35 * 290);
}

#[test]
fn a_magnet_draws_coins_and_a_rocket_rises_unharmed() {
    let things = "[things]\nshield.role = { power = ['magnet', 99] }\nspread.role = { power = ['rocket', 9] }";
    let with = |rows: &[&str]| play(&mut on_levels(&[rows], things), "+12");
    assert_eq!(with(&["@..o", "S", "#"]), [Event::Gained(Power::Magnet), Event::Collected]);
    assert_eq!(with(&["X", "", "@", "W", "#"]), [Event::Gained(Power::Rocket)]);
}
