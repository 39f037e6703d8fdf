//! Profiles, the centre, tabs, live rules and premium.

use super::*;
use crate::games::maze::engine::Maze;
use crate::store::{Collection, Portrait};

#[test]
fn the_start_screen_leads_to_the_arcade_and_shows_no_tabs_before() {
    Rig::playing().sees_no("Arcade");
    Rig::new()
        .click("Arcade]")
        .click("Play as a guest")
        .sees("Guest")
        .sees("Best 0, won 0 of 0")
        .sees_no("Edit profile");
}

#[test]
fn a_wrong_name_and_a_wrong_password_get_the_same_box() {
    let mut rig = Rig::as_zoe();
    rig.click("Log out");
    let attempt =
        |keys| rig.again().keys(keys).sees("Wrong name or password").sees_no("secret").screen();
    assert_eq!(attempt("lZoë\nsecret\n"), attempt("lEve\nsecret\n"));
    rig.keys("lZOË\npw").sees("**").keys("\n").sees("Edit profile");
}

#[test]
fn a_bad_form_says_why_and_keeps_what_was_typed() {
    let mut rig = Rig::as_zoe();
    rig.click("Log out");
    for (keys, why) in [
        ("\na\na\n", "1 to 64"),
        ("zoË\na\na\n", "name is taken"),
        ("Bo\na\nb\n", "differ"),
        ("Bo\na\na\t0\n", "1 to 150"),
    ] {
        rig.again().keys("c").keys(keys).sees(why).keys("\n").sees("Once more  *");
    }
}

#[test]
fn a_profile_is_edited_and_is_deleted_only_on_a_yes() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys(WIN_142).sees("Coins +14").press(Key::Ctrl('n'));
    rig.sees("Best 142, won 1 of 1")
        .keys("e山田\tnew\tnew\t33")
        .click("►")
        .click("Save]")
        .sees("14 coins");
    let identity = rig.again().store.account().unwrap().identity.unwrap();
    assert_eq!(
        (identity.name.as_str(), identity.age, identity.picture),
        ("山田", Some(33), Portrait::Gallery("scout".into()))
    );
    assert!(rig.store.check_password("山田", "new").is_ok());
    rig.keys("e")
        .click("Delete profile")
        .press(Key::Esc)
        .click("Delete profile")
        .keys("y")
        .sees("Play as a guest");
    assert!(rig.store.profiles().unwrap().is_empty());
}

#[test]
fn a_picture_is_imported_and_a_bad_one_is_refused() {
    let mut rig = Rig::as_zoe();
    let png = include_bytes!("../maze/assets/cover.png");
    rig.write("good.png", png);
    rig.write("cut.png", &png[..png.len() / 2]);
    rig.keys("e").click("Import").keys("~/cut.png\n").sees("readable PNG").keys("\n");
    rig.click("Import").keys("~/good.png\n").sees("your own").click("Save]");
    let Portrait::Imported(pixels) = rig.store.account().unwrap().identity.unwrap().picture else {
        panic!()
    };
    assert_eq!(pixels.split_whitespace().count(), 256);
}

#[test]
fn each_tab_has_its_own_game_pauses_when_left_and_is_kept_at_the_end() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys("ww").keys("m").click("Game centre").sees("in progress");
    rig.play_seed_1().keys("p\n").click("1 Helo").wait().sees("Steps 2");
    rig.press(Key::Ctrl('n')).sees("Steps 1 ").sees("Stop");
    rig.app.leave();
    assert_eq!(rig.give(Input::Wake).again().store.saves::<Maze>().len(), 2);
    rig.keys("m").click("Close this game").sees("1 Helo").sees_no("2 Helo");
}

#[test]
fn logging_out_closes_the_games_and_keeps_them_for_their_player() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1().keys("ww").click("Arcade").click("Log out").sees_no("1 Helo");
    rig.keys("g").sees_no("in progress").click("Log in").keys("lZoë\npw\n").sees("in progress");
}

#[test]
fn a_live_change_acts_at_once_unranks_the_game_and_is_in_its_replay() {
    let mut rig = Rig::playing();
    rig.keys("dm")
        .click("Edit the rules")
        .keys("\n")
        .press(Key::Down)
        .press(Key::Down)
        .keys("\n")
        .click("Done");
    rig.sees("changed")
        .keys("wwwwwwwwwddddddd")
        .sees("Life 10")
        .keys("d")
        .sees("Not ranked: a rule was changed");
    let store = Store::new(Some(rig.folder.path().into()), None);
    let replay = store
        .get::<Maze>(Collection::Replays, &store.names::<Maze>(Collection::Replays)[0])
        .unwrap();
    assert!(replay.verify().is_ok() && replay.actions().contains("mutants_on=false"));
}

#[test]
fn a_rule_that_cannot_change_at_once_offers_a_restart_and_rules_can_be_saved() {
    let mut rig = Rig::playing();
    rig.keys("dm")
        .click("Edit the rules")
        .click("Treasures  ")
        .press(Key::Left)
        .sees("needs a Restart");
    rig.click("Save to file").keys("~/mine.toml\n").sees("Saved as mine.toml");
    rig.click("[Restart]").sees("Treasures 0/7").sees("Steps 0");
    let saved = games::maze::play::files::read_rules(
        &Files::default(),
        &rig.folder.path().join("mine.toml"),
    )
    .unwrap();
    assert_eq!(saved.treasures(), 7);
}

#[test]
fn premium_costs_coins_and_unlocks_at_once() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1()
        .keys("m")
        .click("Levels")
        .keys("\n\n")
        .sees("need 220 more coins")
        .keys("\n")
        .press(Key::Esc);
    let store = Store::new(Some(rig.folder.path().into()), None);
    store
        .update_profile(store.remembered().unwrap().unwrap().id, |it| it.data.coins = 225)
        .unwrap();
    rig.keys("\n")
        .click("Upgrade to Premium")
        .sees("You have 5 coins")
        .press(Key::Esc)
        .keys("\n")
        .sees("First Footing");
    rig.keys("m")
        .click("Preferences")
        .sees_no("with premium")
        .click("Character")
        .press(Key::Left)
        .sees("cat");
}

#[test]
fn continue_goes_to_a_game_that_is_open_and_after_a_hang_up_to_the_one_in_front() {
    let mut rig = Rig::as_zoe();
    rig.play_seed_1()
        .keys("ww")
        .click("Arcade")
        .keys("\n")
        .click("Continue")
        .sees("Steps 2")
        .sees_no("2 Helo");
    rig.click("Arcade").play_seed_1().keys("dm").click("1 Helo").sees("Steps 2").app.leave();
    rig.give(Input::Wake).again().keys("\n").sees("Kept: step 2");
}
