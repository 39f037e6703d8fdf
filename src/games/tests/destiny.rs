//! The screens of Destiny Roll.
//!
//! In a battle, `a` chooses the team's moves automatically and Enter fights the turn. `s` skips
//! dialogue, and `q` goes back from a menu page.

use std::fs;

use insta::assert_snapshot;

use super::*;
use crate::games::destiny::engine::Battle;
use crate::games::destiny::sounds::THEME_MUSIC;
use crate::play::sound;

/// Opens Destiny Roll in a new tab.
fn open_destiny(app: &mut App) {
    app.begin(|cx| {
        cx.new_tab(games::destiny::tui::card());
        games::destiny::tui::open(cx, None);
    });
}

impl Rig {
    /// Starts at Destiny Roll's intro, as a guest.
    fn at_destiny_intro() -> Self {
        Self::local(new_data_folder(), plain(), open_destiny)
    }

    /// From Destiny Roll's intro, chooses Bram, Gull and Hilde, and stops at the choice of mode.
    pub(super) fn choose_starters(&mut self) -> &mut Self {
        self.keys("\n\n");
        self.keys(" ").press(Key::Right).keys(" ").press(Key::Right).keys(" ");
        self.keys("\n").sees("Endless")
    }

    /// Starts at the first turn of the story's first battle.
    fn in_battle() -> Self {
        let mut rig = Self::at_destiny_intro();
        rig.choose_starters().keys("\n\n\ns");
        rig
    }

    /// Fights with automatic moves until the battle is over.
    fn finish_battle(&mut self) -> &mut Self {
        while self.app.outcome().is_none() {
            self.keys("a\n\n");
        }
        self
    }
}

#[test]
fn every_screen() {
    let mut rig = Rig::at_destiny_intro();
    let mut screens = vec![rig.pass(3_000).at_both_sizes()];

    // From the choice of mode to the first turn of a battle.
    rig.choose_starters();
    for keys in ["", "\n", "\n", "i", "q\n", "s2", "a\n\n"] {
        screens.push(rig.keys(keys).at_both_sizes());
    }
    screens.push(rig.finish_battle().keys("s").at_both_sizes());

    // The main menu, and the pages that it leads to.
    for keys in ["\nqq", "u", "qrr\n", "qc", "\n", "s", "qi"] {
        screens.push(rig.keys(keys).at_both_sizes());
    }
    screens.push(rig.press(Key::Esc).at_both_sizes());

    assert_snapshot!(screens.join("\n"));
}

#[test]
fn without_input_the_intro_plays_the_tutorial_after_ten_seconds_and_then_goes_idle() {
    let mut rig = Rig::at_destiny_intro();
    rig.pass(9_900).sees("Press any key");
    let (music, _volume) = rig.app.sound();
    assert_eq!(music, Some(THEME_MUSIC));

    rig.pass(200).sees("Your team is on the left");
    rig.wait().sees("Press any key");

    rig.keys("z").sees("A guest's progress ends");
    assert!(rig.app.next_wake().is_none());
    assert!(rig.heard.contains(&sound::WON));
}

#[test]
fn a_player_can_choose_a_team_fight_and_roll_by_mouse_alone() {
    let mut rig = Rig::at_destiny_intro();
    rig.click("any key").click("[Play]");
    rig.click("Pip").click("Wick").click("Moss").click("[Begin]");
    rig.click("[Story]").click("[Go]").click("[Fight]").click("[Skip]");

    // Choose the first turn's moves, and then change Wick's.
    rig.click("Bullseye").sees("That needs 6 mana");
    rig.click("Pebble").sees("Choose a target").click("Clerk");
    rig.click("Pole Jab").click("Charge").sees("Pip: Pebble at Clerk");
    rig.click("Wick  ").click("Block").sees("Wick: Block");
    rig.click("[Fight]").wait().sees("Turn 2").sees("Moss charges");

    while rig.app.outcome().is_none() {
        rig.click("[Auto]").click("[Fight]").click("[Skip]");
    }
    rig.click("[Skip]").sees("Victory").sees("+15 coins");
    rig.click("[Go on]").sees("★★☆");

    rig.click("[Back]").click("[Back]").click("[Roll]");
    rig.click("[Roll ten]").sees("more coins");
    rig.click("[Roll one]").wait().sees("Coins 30");
}

#[test]
fn a_click_draws_a_ripple_and_a_right_click_shows_stats() {
    let empty_spot = Position::new(5, 17);
    let gull = Position::new(16, 3);
    let mut rig = Rig::at_destiny_intro();

    rig.keys("\n").give(Input::Click(empty_spot)).sees("○");
    rig.pass(300).sees_no("○");

    rig.keys("\n").give(Input::Inspect(gull));
    rig.sees("Gull, Common").sees("Special defence 25");
}

#[test]
fn the_collection_shows_only_characters_who_have_joined() {
    let mut rig = Rig::at_destiny_intro();
    rig.choose_starters().keys("qc").sees("3 of 28");

    rig.press(Key::Down).keys("\n").sees("have not joined").sees_no("Pip");

    // The first Enter opens Bram's page, and the second pays to raise his level.
    rig.press(Key::Up).keys("\n\n").sees("Bram, Common, level 2").sees("Coins 26");
}

#[test]
fn a_defeat_fades_out_and_leads_back_to_the_levels() {
    let mut rig = Rig::in_battle();
    rig.keys("m").click("Retreat").keys("y\n").sees_no("[Go on]");
    rig.wait().sees("Defeat");
    rig.keys("\n").sees("locked").sees("Energy 57");
}

#[test]
fn a_guest_who_makes_a_profile_keeps_their_progress_and_can_continue_a_battle_later() {
    let mut rig = Rig::in_battle();
    rig.finish_battle().keys("s\nqq");
    rig.keys("pZoë\npw\npw").click("Remember me").click("Create]").sees("Your level is 2");
    // Start the second battle, and fight one turn of it.
    rig.keys("\n\n\n\ns").keys("a\n");
    let coins = rig.store.account().unwrap().data.coins;

    let mut next_run = Rig::local(rig.folder.clone(), plain(), open_destiny);
    next_run.keys("\n").sees(&format!("Coins {coins}"));
    next_run.click("[Continue]").sees("LAMP STREET").sees("Turn 2");
    next_run.finish_battle().sees("Victory").sees(" coins");
    assert!(next_run.store.latest_kept::<Battle>().is_none());
}

#[test]
fn a_saved_battle_pays_once_and_has_a_replay() {
    let mut rig = Rig::in_battle();
    rig.press(Key::F(2)).keys("\n").sees("Saved");
    rig.finish_battle().keys("sp").sees("Replay: 0 of");
    rig.wait().sees("Victory!").keys("q\nqq");
    let coins = rig.store.account().unwrap().data.coins;

    rig.keys("o\n").sees("no reward left");
    rig.finish_battle().keys("s").sees("no reward left");

    assert_eq!(rig.store.account().unwrap().data.coins, coins);
}

#[test]
fn a_profile_that_was_edited_outside_helo_can_be_restored_from_its_last_good_copy() {
    let mut rig = Rig::as_zoe();
    rig.keys("3").choose_starters();
    let entries = fs::read_dir(rig.folder.path().join("profiles")).unwrap();
    let mut candidates = entries.flatten().map(|entry| entry.path().join("profile.toml"));
    let profile_file = candidates.find(|path| path.exists()).unwrap();

    fs::write(&profile_file, "coins = 9999").unwrap();

    rig.next_run().sees("file was changed outside").keys("y").sees("30 coins");
    let set_aside = profile_file.with_added_extension("damaged-1");
    assert_eq!(fs::read_to_string(set_aside).unwrap(), "coins = 9999");
}

#[test]
fn a_spectator_sees_each_turn_but_not_the_choices_before_it() {
    let server = visits::Hall::new();
    let mut player = server.admit(plain(), open_destiny);
    let mut spectator = server.admit(plain(), open_arcade);

    // Start a battle, and choose Block for all three characters.
    player.choose_starters().keys("\n\n\ns").keys("444");
    spectator.keys("gw\n").sees("Watching ~guest").sees_no("Block");

    player.keys("\n");
    spectator.give(Input::Wake).wait().sees("Turn 2");
}

#[test]
fn a_guest_has_a_button_to_log_in() {
    Rig::at_destiny_intro().keys("\n").click("[Log in]").sees("Play as a guest");
}
