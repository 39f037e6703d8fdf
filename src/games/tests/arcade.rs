//! The arcade's screens: profiles, the game centre, tabs, the rules editor and premium.

use super::*;
use crate::games::maze::engine::Maze;
use crate::games::maze::play::files::read_rules;
use crate::store::{Collection, Portrait};

#[test]
fn the_maze_shows_no_tabs_and_its_start_screen_leads_to_the_arcade() {
    Rig::playing().sees_no("Arcade");

    let mut rig = Rig::new();
    rig.click("Arcade]").click("Play as a guest");
    rig.sees("Guest").sees("Best 0, won 0 of 0").sees_no("Edit profile");
}

#[test]
fn a_wrong_name_and_a_wrong_password_give_the_same_screen() {
    let mut rig = Rig::as_zoe();
    rig.click("Log out");

    let failed_login =
        |keys| rig.next_run().keys(keys).sees("Wrong name or password").sees_no("secret").screen();
    assert_eq!(failed_login("lZoë\nsecret\n"), failed_login("lEve\nsecret\n"));

    // The right password is masked too, and the case of the name does not matter.
    rig.keys("lZOË\npw").sees("**");
    rig.keys("\n").sees("Edit profile");
}

#[test]
fn a_bad_profile_form_says_why_and_keeps_what_was_typed() {
    let mut rig = Rig::as_zoe();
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
        next_run.keys("c").keys(keys).sees(reason);
        next_run.keys("\n").sees("Once more  *");
    }
}

#[test]
fn a_profile_can_be_edited_and_is_deleted_only_after_confirming() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys(WIN_142).sees("Coins +14");
    rig.press(Key::Ctrl('n')).sees("Best 142, won 1 of 1");

    // Change the name, the password, the age and the picture.
    rig.keys("e山田\tnew\tnew\t33").click("►").click("Save]").sees("14 coins");
    let identity = rig.next_run().store.account().unwrap().identity.unwrap();
    assert_eq!(identity.name.as_str(), "山田");
    assert_eq!(identity.age, Some(33));
    assert_eq!(identity.picture, Portrait::Gallery("scout".into()));
    assert!(rig.store.check_password("山田", "new").is_ok());

    rig.keys("e").click("Delete profile").press(Key::Esc);
    rig.click("Delete profile").keys("y").sees("Play as a guest");
    assert!(rig.store.profiles().unwrap().is_empty());
}

#[test]
fn a_picture_can_be_imported_and_a_damaged_one_is_refused() {
    let mut rig = Rig::as_zoe();
    let png = include_bytes!("../maze/assets/cover.png");
    rig.write_file("good.png", png);
    rig.write_file("cut.png", &png[..png.len() / 2]);

    rig.keys("e").click("Import").keys("~/cut.png\n").sees("readable PNG").keys("\n");
    rig.click("Import").keys("~/good.png\n").sees("your own").click("Save]");

    let identity = rig.store.account().unwrap().identity.unwrap();
    let Portrait::Imported(pixels) = identity.picture else {
        panic!("the picture was not imported")
    };
    assert_eq!(pixels.split_whitespace().count(), 16 * 16);
}

#[test]
fn each_tab_has_its_own_game_which_pauses_in_the_background_and_is_kept_on_exit() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys("ww");
    rig.keys("m").click("Game centre").sees("in progress");

    // Start the autopilot in a second tab. It makes no more moves while the first is in front.
    rig.play_seed_1().keys("p\n");
    rig.click("1 Helo").wait().sees("Steps 2");
    rig.press(Key::Ctrl('n')).sees("Steps 1 ").sees("Stop");

    rig.app.leave();
    rig.give(Input::Wake);
    assert_eq!(rig.next_run().store.saves::<Maze>().len(), 2);

    rig.keys("m").click("Close this game").sees("1 Helo").sees_no("2 Helo");
}

#[test]
fn logging_out_closes_the_games_and_keeps_them_for_their_player() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys("ww");

    rig.click("Arcade").click("Log out").sees_no("1 Helo");

    rig.keys("g").sees_no("in progress");
    rig.click("Log in").keys("lZoë\npw\n").sees("in progress");
}

#[test]
fn a_rule_changed_during_play_applies_at_once_unranks_the_game_and_is_in_its_replay() {
    let mut rig = Rig::playing();
    rig.keys("dm").click("Edit the rules");

    // Switch off the first and the third rule in the list.
    rig.keys("\n").press(Key::Down).press(Key::Down).keys("\n");
    rig.click("Done").sees("changed");
    rig.keys("wwwwwwwwwddddddd").sees("Life 10");
    rig.keys("d").sees("Not ranked: a rule was changed");

    let store = store_in(&rig.folder);
    let names = store.names::<Maze>(Collection::Replays);
    let replay = store.get::<Maze>(Collection::Replays, &names[0]).unwrap();
    assert!(replay.verify().is_ok());
    assert!(replay.actions().contains("mutants_on=false"));
}

#[test]
fn a_rule_that_cannot_change_during_play_offers_a_restart_and_rules_can_be_saved() {
    let mut rig = Rig::playing();
    rig.keys("dm").click("Edit the rules");

    rig.click("Treasures  ").press(Key::Left).sees("needs a Restart");
    rig.click("Save to file").keys("~/mine.toml\n").sees("Saved as mine.toml");
    rig.click("[Restart]").sees("Treasures 0/7").sees("Steps 0");

    let saved_rules = read_rules(&Files::default(), &rig.folder.path().join("mine.toml")).unwrap();
    assert_eq!(saved_rules.treasures(), 7);
}

#[test]
fn premium_costs_coins_and_unlocks_levels_and_characters_at_once() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys("m").click("Levels");
    rig.keys("\n\n").sees("need 220 more coins").keys("\n").press(Key::Esc);

    // Give Zoë the coins, without playing for them.
    let store = store_in(&rig.folder);
    let zoe = store.remembered().unwrap().unwrap();
    store.update_profile(zoe.id, |profile| profile.data.coins = 225).unwrap();

    rig.keys("\n").click("Upgrade to Premium").sees("You have 5 coins");
    rig.press(Key::Esc).keys("\n").sees("First Footing");
    rig.keys("m").click("Preferences").sees_no("with premium");
    rig.click("Character").press(Key::Left).sees("cat");
}

#[test]
fn continue_switches_to_an_open_game_and_after_an_exit_offers_the_one_that_was_in_front() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys("ww");
    rig.click("Arcade").keys("\n").click("Continue").sees("Steps 2").sees_no("2 Helo");

    // Play a second game more recently, but exit with the first one in front.
    rig.click("Arcade").play_seed_1().keys("dm");
    rig.click("1 Helo").sees("Steps 2");
    rig.app.leave();
    rig.give(Input::Wake);

    rig.next_run().keys("\n").sees("Kept: step 2");
}
