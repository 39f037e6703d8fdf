//! Tests of movement and collisions, mostly on small maps that use Ruin Runner's symbols.

use super::*;

/// Starts Ruin Runner on `levels`, with the classic rules overridden by the TOML text `changes`.
fn on_levels(levels: &[&[&str]], changes: &str) -> Runner {
    on_levels_of("classic", levels, changes)
}

/// Starts Ruin Runner on one level, with the classic rules.
fn on_level(rows: &[&str]) -> Runner {
    on_levels(&[rows], "")
}

/// Starts Ruin Runner on a level that has `row` on top of a solid floor.
fn on_floor(row: &str) -> Runner {
    on_level(&[row, &"#".repeat(LEVEL_COLUMNS)])
}

/// Starts a game with its classic rules and its own map.
fn start_classic<K: ScrollerKind>() -> Scroller<K> {
    Scroller::start(&rules_named::<Scroller<K>>("classic"), Seed::new(1))
}

#[test]
fn running_stops_at_a_wall_and_at_the_left_edge_of_the_view() {
    let mut game = on_floor("@...................#");
    play(&mut game, "r +200");
    assert_eq!(game.position(), Point::new(20 * TILE - TILE / 2, 9 * TILE));

    play(&mut game, "l +200");
    assert_eq!(game.position().x(), game.view().camera().x() + TILE / 2);
}

#[test]
fn a_jump_works_just_after_leaving_a_ledge() {
    let jumps_after = |ticks: u32| {
        let mut game = on_level(&["@", "##", "", "", "", "", ""]);
        play(&mut game, "r +1");
        while game.view().is_grounded() {
            play(&mut game, "+1");
        }
        play(&mut game, &format!("+{ticks} jump +1")).contains(&Event::Jumped)
    };
    assert_eq!([0, 3, 4].map(jumps_after), [true, true, false]);
}

#[test]
fn a_jump_works_if_it_is_pressed_just_before_landing() {
    let jumps_again_after = |ticks: u32| {
        let events = play(&mut on_floor("@"), &format!("+1 jump +{ticks} jump +20"));
        events.len() == 2
    };
    assert_eq!([19, 18].map(jumps_again_after), [true, false]);
}

#[test]
fn a_thin_platform_lets_a_jump_through_and_a_solid_one_does_not() {
    let feet_y_after_jumping_at = |platform| {
        let mut game = on_level(&[platform, "", "@", "#"]);
        play(&mut game, "+1 jump +40");
        feet_y(&game)
    };
    assert_eq!(feet_y_after_jumping_at("="), 60);
    assert_eq!(feet_y_after_jumping_at("#"), 90);
}

#[test]
fn nothing_falls_through_a_thin_platform_at_any_speed() {
    let no_crumbling = "things.rubble.role = 'platform'";
    for platform in ["==", "~", "-"] {
        for speed in (200..=3_000).step_by(100) {
            let changes =
                format!("{no_crumbling}\nplayer = {{ gravity = {speed}, fall = {speed} }}");
            let mut game = on_levels(&[&["@", "", "", "", platform, "", ""]], &changes);
            play(&mut game, "+37");

            assert_eq!(feet_y(&game), 70, "{platform} at {speed}");
            assert!(game.view().is_grounded(), "{platform} at {speed}");
        }
    }
}

#[test]
fn platforms_carry_crumble_and_spring() {
    let standing_on = |platform| on_level(&["..@", platform, "", "", ""]);

    let mut on_raft = standing_on("..-");
    play(&mut on_raft, "+48");
    assert_eq!(on_raft.position(), Point::new(6 * TILE + TILE / 2, 6 * TILE));

    assert_eq!(play(&mut standing_on("..~"), "+22"), []);
    assert_eq!(play(&mut standing_on("..~"), "+50"), [Event::LostLife]);

    let mut on_spring = standing_on("..s");
    play(&mut on_spring, "+15");
    assert!(feet_y(&on_spring) < 10);
}

#[test]
fn enemies_hurt_and_can_be_stomped_or_shot() {
    // Running into a crawler costs a life, and landing on it kills it.
    assert_eq!(play(&mut on_floor("@....c"), "r +20"), [Event::LostLife]);
    assert_eq!(
        play(&mut on_floor("@......c"), "r +1 jump +24"),
        [Event::Jumped, Event::Stomped, Event::Killed]
    );

    // A turret dies on the third hit, and shoots a player who waits.
    let mut game = on_floor("@......t");
    let events = play(&mut game, "fire +7 fire +7 fire +12");
    assert_eq!(events.iter().filter(|&&event| event == Event::Hit).count(), 2);
    assert_eq!(game.view().state.kills, 1);
    assert_eq!(game.view().state.points, 40);
    assert_eq!(play(&mut on_floor("@......t"), "+50"), [Event::LostLife]);

    // An urchin cannot be stomped on.
    assert_eq!(play(&mut on_level(&["@", "", "u", "#"]), "+15"), [Event::LostLife]);
}

#[test]
fn a_walking_enemy_turns_at_a_ledge() {
    let mut game = on_level(&["@.....c", "#....###"]);
    play(&mut game, "+300");

    let actor_ys: Vec<i32> =
        game.view().active_actors().map(|active| active.actor.body.position.y()).collect();
    assert_eq!(actor_ys, [9 * TILE]);
}

#[test]
fn a_shield_blocks_one_hit_unless_power_ups_are_off() {
    let row = "@.S.^..............^";
    assert_eq!(
        play(&mut on_floor(row), "r +90"),
        [Event::GainedPower(Power::Shield), Event::LostShield, Event::LostLife]
    );
    assert_eq!(play(&mut on_floor(row), "power-ups=false r +20"), [Event::LostLife]);
}

#[test]
fn a_spread_fires_three_shots() {
    let mut game = on_floor("@W");
    play(&mut game, "r +5 fire +1");
    assert_eq!(game.view().active_actors().count(), 3);
}

#[test]
fn a_lost_life_returns_to_the_checkpoint_and_collected_things_do_not_come_back() {
    let mut game = on_level(&["@..!.oL", "########"]);
    assert_eq!(
        play(&mut game, "r +55 stop +40"),
        [Event::ReachedCheckpoint, Event::CollectedCoin, Event::GainedLife, Event::LostLife]
    );
    assert_eq!(game.position().x() / TILE, 3);
    assert_eq!(game.view().state.lives, 4);

    assert_eq!(
        play(&mut game, "r +9999"),
        [Event::LostLife, Event::LostLife, Event::LostLife, Event::LostLife, Event::Lost]
    );
    assert_eq!(game.outcome(), Some(Outcome::new(false, 15)));
}

#[test]
fn the_last_exit_wins_with_points_for_lives_and_time() {
    let level: &[&str] = &["@.E", "####"];
    let mut game = on_levels(&[level, level], "");
    assert_eq!(play(&mut game, "r +99"), [Event::NextLevel(2), Event::Won]);

    let exit_points = 2 * 100;
    let life_points = 4 * 100;
    let time_points = 2 * 299;
    assert_eq!(game.outcome(), Some(Outcome::new(true, exit_points + life_points + time_points)));
}

#[test]
fn a_button_is_refused_if_the_game_does_not_use_it_or_it_was_just_pressed() {
    let mut jet = start_classic::<JetKind>();
    let mut press = |button: &str| jet.act(button.parse::<Order<Dial>>().unwrap()).err();

    assert_eq!(press("fire"), Some(Refusal::NoButton));
    assert_eq!(press("jump"), None);
    assert_eq!(press("jump"), Some(Refusal::Pressed));
}

#[test]
fn a_jet_rises_in_bursts_or_while_up_is_held_and_keeps_speeding_up() {
    let feet_y_and_speed_after = |orders| {
        let mut jet = start_classic::<JetKind>();
        play(&mut jet, orders);
        (feet_y(&jet), jet.view().state.player.body.velocity.x())
    };
    assert_eq!(feet_y_and_speed_after("jump +13"), (67, 300));
    assert_eq!(feet_y_and_speed_after("jump +50"), (90, 303));
    assert_eq!(feet_y_and_speed_after("u +50"), (12, 303));
}

#[test]
fn in_a_tower_the_player_bounces_automatically_and_the_sides_wrap_around() {
    let mut hop = start_classic::<HopKind>();
    assert_eq!(play(&mut hop, "+2"), [Event::Jumped]);

    play(&mut hop, "l +35");
    let tower_width = 15 * TILE;
    let start_x = 9_000;
    let distance_run = 35 * 290;
    assert_eq!(hop.position().x(), tower_width + start_x - distance_run);
}

#[test]
fn a_magnet_attracts_coins_and_a_rocket_passes_hazards_unharmed() {
    // Ruin Runner has neither power, so `S` is made a magnet and `W` a rocket.
    let changes = "things.shield.role = { power = ['magnet', 99] }\n\
                   things.spread.role = { power = ['rocket', 9] }";
    let events_on = |rows: &[&str]| play(&mut on_levels(&[rows], changes), "+12");

    assert_eq!(
        events_on(&["@..o", "S", "#"]),
        [Event::GainedPower(Power::Magnet), Event::CollectedCoin]
    );
    assert_eq!(events_on(&["X", "", "@", "W", "#"]), [Event::GainedPower(Power::Rocket)]);
}
