//! The arcade's screens: profiles, the game centre, tabs, the rules editor and premium.

use super::*;
use crate::games::maze::engine::Maze;
use crate::games::maze::play::files::read_rules;
use crate::store::{Collection, Portrait};

#[test]
fn the_maze_shows_no_tabs_and_its_start_screen_leads_to_the_arcade() {
    TestRig::in_maze().assert_hides("Arcade");

    let mut rig = TestRig::new();
    rig.click("Arcade]").click("Play as a guest");
    rig.assert_shows("Guest").assert_shows("Loot a maze").assert_hides("Edit profile");
}

#[test]
fn a_wrong_name_and_a_wrong_password_give_the_same_screen() {
    let mut rig = TestRig::as_zoe();
    rig.click("Log out");

    let failed_login = |keys| {
        rig.next_run()
            .type_keys(keys)
            .assert_shows("Wrong name or password")
            .assert_hides("secret")
            .screen()
    };
    assert_eq!(failed_login("lZoë\nsecret\n"), failed_login("lEve\nsecret\n"));

    // The right password is masked too, and the case of the name does not matter.
    rig.type_keys("lZOË\npw").assert_shows("**");
    rig.type_keys("\n").assert_shows("Edit profile");
}

#[test]
fn a_bad_profile_form_says_why_and_keeps_what_was_typed() {
    let mut rig = TestRig::as_zoe();
    rig.click("Log out");

    // The fields are the name, the password, the password again, and the age.
    let bad_forms = [
        ("\na\na\n", "1 to 64"),
        ("zoË\na\na\n", "name is taken"),
        ("Bo\na\nb\n", "differ"),
        ("Bo\na\na\t0\n", "1 to 150"),
    ];
    for (keys, reason) in bad_forms {
        let mut next_run = rig.next_run();
        next_run.type_keys("c").type_keys(keys).assert_shows(reason);
        next_run.type_keys("\n").assert_shows("Repeat     *");
    }
}

#[test]
fn a_profile_can_be_edited_and_is_deleted_only_after_confirming() {
    let mut rig = TestRig::as_zoe();
    rig.play_seed_1().type_keys(WIN_142).assert_shows("Coins +14");
    rig.press(Key::Ctrl('n')).assert_shows("Best 142, won 1 of 1");

    // Change the name, the password, the age and the picture.
    rig.type_keys("e山田\tnew\tnew\t33").click("►").click("Save]").assert_shows("14 coins");
    let identity = rig.next_run().store.account().unwrap().identity.unwrap();
    assert_eq!(identity.name.as_str(), "山田");
    assert_eq!(identity.age, Some(33));
    assert_eq!(identity.picture, Portrait::Gallery("scout".into()));
    assert!(rig.store.check_password("山田", "new").is_ok());

    rig.type_keys("e").click("Delete profile").press(Key::Esc);
    rig.click("Delete profile").type_keys("y").assert_shows("Play as a guest");
    assert!(rig.store.profiles().unwrap().is_empty());
}

#[test]
fn a_picture_can_be_imported_and_a_damaged_one_is_refused() {
    let mut rig = TestRig::as_zoe();
    let png = include_bytes!("../../../docs/runner.png");
    rig.write_file("good.png", png);
    rig.write_file("cut.png", &png[..png.len() / 2]);

    rig.type_keys("e")
        .click("Import")
        .type_keys("~/cut.png\n")
        .assert_shows("readable PNG")
        .type_keys("\n");
    rig.click("Import").type_keys("~/good.png\n").assert_shows("your own").click("Save]");

    let identity = rig.store.account().unwrap().identity.unwrap();
    let Portrait::Imported(pixels) = identity.picture else {
        panic!("the picture was not imported")
    };
    assert_eq!(pixels.split_whitespace().count(), 16 * 16);
}

#[test]
fn each_tab_has_its_own_game_which_pauses_in_the_background_and_is_kept_on_exit() {
    let mut rig = TestRig::as_zoe();
    rig.play_seed_1().type_keys("ww");
    rig.type_keys("m").click("Game centre").assert_shows("in progress");

    // Start the autopilot in a second tab. It makes no more moves while the first is in front.
    rig.play_seed_1().type_keys("p\n");
    rig.click("1 Helo").run_until_idle().assert_shows("Steps 2");
    rig.press(Key::Ctrl('n')).assert_shows("Steps 1 ").assert_shows("Stop");

    rig.app.shut_down();
    rig.send(Input::Wake);
    assert_eq!(rig.next_run().store.list_saves::<Maze>().len(), 2);

    rig.type_keys("m").click("Close this game").assert_shows("1 Helo").assert_hides("2 Helo");
}

#[test]
fn logging_out_closes_the_games_and_keeps_them_for_their_player() {
    let mut rig = TestRig::as_zoe();
    rig.play_seed_1().type_keys("ww");

    rig.click("Arcade").click("Log out").assert_hides("1 Helo");

    rig.type_keys("g").assert_hides("in progress");
    rig.click("Log in").type_keys("lZoë\npw\n").assert_shows("in progress");
}

#[test]
fn a_rule_changed_during_play_applies_at_once_unranks_the_game_and_is_in_its_replay() {
    let mut rig = TestRig::in_maze();
    rig.type_keys("dm").click("Edit the rules");

    // Switch off the first and the third rule in the list.
    rig.type_keys("\n").press(Key::Down).press(Key::Down).type_keys("\n");
    rig.click("Done").assert_shows("changed");
    rig.type_keys("wwwwwwwwwddddddd").assert_shows("Life 10");
    rig.type_keys("d").assert_shows("Not ranked: a rule was changed");

    let store = store_in(&rig.folder);
    let names = store.names::<Maze>(Collection::Replays);
    let replay = store.get::<Maze>(Collection::Replays, &names[0]).unwrap();
    assert!(replay.verify().is_ok());
    assert!(replay.actions_text().contains("mutants_on=false"));
}

#[test]
fn a_rule_that_cannot_change_during_play_offers_a_restart_and_rules_can_be_saved() {
    let mut rig = TestRig::in_maze();
    rig.type_keys("dm").click("Edit the rules");

    rig.click("Treasures  ").press(Key::Left).assert_shows("Choose Restart");
    rig.click("Save to file").type_keys("~/mine.toml\n").assert_shows("Saved as mine.toml");
    rig.click("[Restart]").assert_shows("Treasures 0/7").assert_shows("Steps 0");

    let saved_rules = read_rules(&Files::default(), &rig.folder.path().join("mine.toml")).unwrap();
    assert_eq!(saved_rules.treasures(), 7);
}

#[test]
fn premium_costs_coins_and_unlocks_levels_and_characters_at_once() {
    let mut rig = TestRig::as_zoe();
    rig.play_seed_1().type_keys("m").click("Levels").click(" 21 ");
    rig.type_keys("\n\n").assert_shows("need 220 more coins").type_keys("\n").press(Key::Esc);

    // Give Zoë the coins, without playing for them.
    let store = store_in(&rig.folder);
    let zoe = store.remembered_profile().unwrap().unwrap();
    store.update_profile(zoe.id, |profile| profile.data.coins = 225).unwrap();

    rig.type_keys("\n").click("Upgrade to Premium").assert_shows("You have 5 coins");
    rig.press(Key::Esc).type_keys("\n").assert_shows("Closing Time");
    rig.type_keys("m").click("Preferences").assert_hides("with premium");
    rig.click("Character").press(Key::Left).assert_shows("cat");
}

#[test]
fn continue_switches_to_an_open_game_and_after_an_exit_offers_the_one_that_was_in_front() {
    let mut rig = TestRig::as_zoe();
    rig.play_seed_1().type_keys("ww");
    rig.click("Arcade")
        .type_keys("\n")
        .click("Continue")
        .assert_shows("Steps 2")
        .assert_hides("2 Helo");

    // Play a second game more recently, but exit with the first one in front.
    rig.click("Arcade").play_seed_1().type_keys("dm");
    rig.click("1 Helo").assert_shows("Steps 2");
    rig.app.shut_down();
    rig.send(Input::Wake);

    rig.next_run().type_keys("\n").assert_shows("Kept: step 2");
}

#[test]
fn the_home_screen_and_the_game_centre_have_help() {
    for keys in ["?", "g?"] {
        let mut rig = TestRig::at_arcade_home();
        rig.type_keys(keys).assert_shows("Each game opens in its own tab");
    }
}
