//! The screens of Destiny Roll.
//!
//! In a battle, `a` turns Auto on, `4` blocks and Enter fights the turn. `s` skips
//! dialogue, and `q` goes back from a menu page.

use std::fs;

use insta::assert_snapshot;

use super::*;
use crate::games::destiny::engine::Battle;
use crate::games::destiny::sounds::THEME_MUSIC;
use crate::play::sound;

/// Opens Destiny Roll in a new tab.
fn open_destiny(app: &mut App) {
    app.open_first_screens(|cx| {
        cx.new_tab(games::destiny::tui::card());
        games::destiny::tui::open(cx, None);
    });
}

impl TestRig {
    /// Starts at Destiny Roll's intro, as a guest.
    fn at_destiny_intro() -> Self {
        Self::local(new_data_folder(), monochrome(), open_destiny)
    }

    /// From Destiny Roll's intro, chooses Bram, Gull and Hilde, and stops at the choice of mode.
    pub(super) fn choose_starters(&mut self) -> &mut Self {
        self.type_keys("\n\n");
        self.type_keys(" ").press(Key::Right).type_keys(" ").press(Key::Right).type_keys(" ");
        self.type_keys("\n").assert_shows("Endless")
    }

    /// Starts at the first turn of the story's first battle.
    fn in_battle() -> Self {
        let mut rig = Self::at_destiny_intro();
        rig.choose_starters().type_keys("\n\n\ns");
        rig
    }

    /// Fights with automatic moves until the battle is over.
    fn finish_battle(&mut self) -> &mut Self {
        self.type_keys("a").run_until_idle()
    }
}

#[test]
fn every_screen() {
    let mut rig = TestRig::at_destiny_intro();
    let mut screens = vec![rig.run_for_millis(3_000).screens_at_both_sizes()];

    // From the choice of mode to the first turn of a battle.
    rig.choose_starters();
    for keys in ["", "\n", "\n", "i", "q\n", "s2", "55\n\n"] {
        screens.push(rig.type_keys(keys).screens_at_both_sizes());
    }
    screens.push(rig.finish_battle().type_keys("s").screens_at_both_sizes());

    // The main menu, and the pages that it leads to.
    for keys in ["\nqq", "u", "qr", "rs", "qc", "\n", "s", "qi"] {
        screens.push(rig.type_keys(keys).screens_at_both_sizes());
    }
    screens.push(rig.press(Key::Esc).screens_at_both_sizes());

    assert_snapshot!(screens.join("\n"));
}

#[test]
fn without_input_the_intro_plays_the_tutorial_after_ten_seconds_and_then_goes_idle() {
    let mut rig = TestRig::at_destiny_intro();
    rig.run_for_millis(9_900).assert_shows("Press any key");
    let (music, _volume) = rig.app.music_and_volume();
    assert_eq!(music, Some(THEME_MUSIC));

    rig.run_for_millis(200).assert_shows("Your team is on the left");
    rig.run_until_idle().assert_shows("Press any key");

    rig.type_keys("z").assert_shows("A guest's progress ends");
    assert!(rig.app.next_wake().is_none());
    assert!(rig.sounds_played.contains(&sound::WON));
}

#[test]
fn the_rules_in_the_options_list_the_keys_of_the_battle() {
    let mut rig = TestRig::in_battle();
    rig.press(Key::Esc).type_keys("?").press(Key::End);
    rig.assert_shows("Foes    e").assert_hides("Tutorial t");
}

#[test]
fn a_player_can_choose_a_team_fight_and_roll_by_mouse_alone() {
    let mut rig = TestRig::at_destiny_intro();
    rig.click("any key").click("[Play]");
    rig.click("Pip").click("Wick").click("Moss").click("[Begin]");
    rig.click("[Story]").click("[Go]").click("[Fight]").click("[Skip]");

    // Choose the first turn's moves, and then change Wick's.
    rig.click("Bullseye").assert_shows("That needs 6 mana");
    rig.click("Pebble").assert_shows("Choose a target").click("Clerk");
    rig.click("Pole Jab").click("Charge").assert_shows("Pip: Pebble at Clerk");
    rig.click("Wick  ").click("Block").assert_shows("Wick: Block");
    rig.click("[Fight]").run_until_idle().assert_shows("Turn 2").assert_shows("Moss charges");

    rig.click("[Auto]")
        .run_until_idle()
        .click("[Skip]")
        .assert_shows("Victory")
        .assert_shows(" coins");
    rig.click("[Continue]").assert_shows("★★");

    rig.click("[Back]").click("[Back]").click("[Roll]");
    rig.click("[Roll ten]").assert_shows("more coins");
    rig.click("[Roll one]").run_until_idle().assert_shows("Coins 30");
}

#[test]
fn a_click_draws_a_ripple_and_a_right_click_shows_stats() {
    let empty_spot = Position::new(5, 17);
    let gull = Position::new(16, 3);
    let mut rig = TestRig::at_destiny_intro();

    rig.type_keys("\n").send(Input::Click(empty_spot)).assert_shows("○");
    rig.run_for_millis(300).assert_hides("○");

    rig.type_keys("\n").send(Input::RightClick(gull));
    rig.assert_shows("Gull, Common").assert_shows("Special defence 25");
}

#[test]
fn holding_a_portrait_shows_its_stats_and_does_not_count_as_a_click() {
    let gull = Position::new(16, 3);
    let mut rig = TestRig::at_destiny_intro();
    rig.type_keys("\n\n").send(Input::Click(gull)).run_for_millis(300).assert_hides("Gull, Common");
    rig.run_for_millis(200).send(Input::Drag(None)).assert_shows("Gull, Common");
    rig.type_keys("q").assert_hides("●front");

    rig.send(Input::Click(gull)).send(Input::Drag(None)).assert_shows("●front");
    rig.run_until_idle().assert_hides("Gull, Common");

    let clerk = Position::new(58, 9);
    let mut rig = TestRig::in_battle();
    rig.send(Input::Click(clerk)).run_for_millis(500).assert_shows("Clerk, Peon");
}

#[test]
fn auto_plays_on_until_it_is_stopped() {
    let mut rig = TestRig::in_battle();
    rig.type_keys("a");
    while !rig.screen().contains("Turn 3") {
        rig.run_for_millis(100);
    }
    rig.click("[Stop Auto]").run_until_idle().assert_shows("Turn 3").assert_shows("[Auto]");
}

#[test]
fn a_move_that_costs_too_much_still_shows_all_that_it_does_at_every_size() {
    let mut rig = TestRig::in_battle();
    for (width, height) in [(40, 16), (80, 24), (160, 48)] {
        rig.resize(width, height).assert_shows("5◆ -68 front, stun");
    }
    rig.assert_shows("(needs mana) (they miss a turn)");
}

#[test]
fn the_daily_challenge_warns_of_a_wind_up_has_no_auto_and_is_ranked() {
    let mut rig = TestRig::at_destiny_intro();
    rig.choose_starters().click("[Daily]").assert_shows("Only your first try");
    rig.click("[Start]").assert_shows("DAILY CHALLENGE").assert_hides("[Auto]");
    rig.type_keys("e").assert_shows("Usually repeats").type_keys("q");
    while !rig.screen().contains("WINDS UP") {
        rig.type_keys("444\n").run_until_idle();
    }
    rig.assert_shows("! -").assert_shows(" hit");

    rig.type_keys("m")
        .click("Retreat")
        .type_keys("y")
        .run_until_idle()
        .assert_shows("#1 for daily");
    rig.type_keys("\n").assert_shows("Energy 60");
}

#[test]
fn a_roll_has_a_banner_a_build_up_a_reveal_and_results_with_the_odds_always_shown() {
    let mut rig = TestRig::at_destiny_intro();
    rig.choose_starters()
        .type_keys("qr")
        .assert_shows("Roll for Astra")
        .assert_shows("Divine 0.3%");
    rig.type_keys("r").assert_shows("Rolling").assert_shows("Divine 0.3%");
    rig.run_for_millis(1_200).assert_shows("★ Common");
    rig.type_keys("\n").assert_shows("★").assert_hides("Signature");
    rig.run_until_idle().assert_shows("Signature skill").assert_shows("Divine 0.3%");
}

#[test]
fn the_collection_shows_only_characters_who_have_joined() {
    let mut rig = TestRig::at_destiny_intro();
    rig.choose_starters().type_keys("qc").assert_shows("3 of 28");

    rig.press(Key::Down).type_keys("\n").assert_shows("have not joined").assert_hides("Pip");

    // The first Enter opens Bram's page, and the second pays to raise his level.
    rig.press(Key::Up)
        .type_keys("\n\n")
        .assert_shows("Bram, Common, level 2")
        .assert_shows("Coins 26");
}

#[test]
fn a_defeat_fades_out_and_leads_back_to_the_levels() {
    let mut rig = TestRig::in_battle();
    rig.type_keys("m").click("Retreat").type_keys("y\n").assert_hides("[Continue]");
    rig.run_until_idle().assert_shows("Defeat");
    rig.type_keys("\n").assert_shows("locked").assert_shows("Energy 57");
}

#[test]
fn a_guest_who_makes_a_profile_keeps_their_progress_and_can_continue_a_battle_later() {
    let mut rig = TestRig::in_battle();
    rig.finish_battle().type_keys("s\nqq");
    rig.type_keys("pZoë\npw\npw")
        .click("Remember me")
        .click("Create]")
        .assert_shows("Your level is 2");
    // Start the second battle, and fight one turn of it.
    rig.type_keys("\n\n\n\ns").type_keys("444\n");
    let coins = rig.store.account().unwrap().data.coins;

    let mut next_run = TestRig::local(rig.folder.clone(), monochrome(), open_destiny);
    next_run.type_keys("\n").assert_shows(&format!("Coins {coins}"));
    next_run.click("[Continue]").assert_shows("LAMP STREET").assert_shows("Turn 2");
    next_run.finish_battle().assert_shows("Victory").assert_shows(" coins");
    assert!(next_run.store.latest_autosave::<Battle>().is_none());
}

#[test]
fn a_saved_battle_pays_once_and_has_a_replay() {
    let mut rig = TestRig::in_battle();
    rig.press(Key::F(2)).type_keys("\n").assert_shows("Saved");
    rig.finish_battle().type_keys("sp").assert_shows("Replay: 0 of");
    rig.run_until_idle().assert_shows("Victory!").type_keys("q\nqq");
    let coins = rig.store.account().unwrap().data.coins;

    rig.type_keys("o\n").assert_shows("no reward left");
    rig.finish_battle().type_keys("s").assert_shows("had no reward left");

    assert_eq!(rig.store.account().unwrap().data.coins, coins);
}

#[test]
fn a_profile_that_was_edited_outside_helo_can_be_restored_from_its_last_good_copy() {
    let mut rig = TestRig::as_zoe();
    rig.type_keys("3").choose_starters();
    let entries = fs::read_dir(rig.folder.path().join("profiles")).unwrap();
    let mut candidates = entries.flatten().map(|entry| entry.path().join("profile.toml"));
    let profile_file = candidates.find(|path| path.exists()).unwrap();

    fs::write(&profile_file, "coins = 9999").unwrap();

    rig.next_run().assert_shows("file was changed outside").type_keys("y").assert_shows("30 coins");
    let set_aside = profile_file.with_added_extension("damaged-1");
    assert_eq!(fs::read_to_string(set_aside).unwrap(), "coins = 9999");
}

#[test]
fn a_spectator_sees_each_turn_but_not_the_choices_before_it() {
    let server = visits::TestServer::new();
    let mut player = server.connect(monochrome(), open_destiny);
    let mut spectator = server.connect(monochrome(), open_arcade);

    // Start a battle, and choose Block for all three characters.
    player.choose_starters().type_keys("\n\n\ns").type_keys("444");
    spectator.type_keys("gw\n").assert_shows("Watching ~guest").assert_hides("Block");

    player.type_keys("\n");
    spectator.send(Input::Wake).run_until_idle().assert_shows("Turn 2");
}

#[test]
fn a_guest_has_a_button_to_log_in() {
    TestRig::at_destiny_intro().type_keys("\n").click("[Log in]").assert_shows("Play as a guest");
}

#[test]
fn a_page_does_not_go_back_to_totals_that_it_read_while_it_was_covered() {
    let mut rig = TestRig::at_destiny_intro();
    // Go to the team's page, and then to a hero's.
    rig.choose_starters().type_keys("\n\nu").assert_shows("Coins 30");
    rig.app.run_at_start(|_| {});
    rig.send(Input::Wake).type_keys("\n").assert_hides("Coins 30");

    rig.type_keys("qqq").assert_shows("Endless").assert_hides("Coins 30");
}

#[test]
fn an_item_is_put_on_when_it_is_bought() {
    let mut rig = TestRig::at_destiny_intro();
    rig.choose_starters().type_keys("\n\nui").assert_shows("wears 0 of 3");
    rig.click("[Buy]").assert_shows("wears 1 of 3");
}
