//! The screens of Destiny Roll.

use insta::assert_snapshot;

use super::*;
use crate::games::destiny::engine::Battle;
use crate::play::sound;

fn open(app: &mut App) {
    app.begin(|cx| {
        cx.new_tab(games::destiny::tui::card());
        games::destiny::tui::open(cx, None);
    });
}

impl Rig {
    fn at_opening() -> Self {
        Self::local(Rc::new(tempfile::tempdir().unwrap()), plain(), open)
    }

    /// Chooses Bram, Gull and Hilde, and stands at the choice of mode.
    pub(super) fn choose_starters(&mut self) -> &mut Self {
        self.keys("\n\n ").press(Key::Right).keys(" ").press(Key::Right).keys(" \n").sees("Endless")
    }

    fn in_battle() -> Self {
        let mut rig = Self::at_opening();
        rig.choose_starters().keys("\n\n\ns");
        rig
    }

    fn win(&mut self) -> &mut Self {
        while self.app.outcome().is_none() {
            self.keys("a\n\n");
        }
        self
    }
}

#[test]
fn every_screen() {
    let mut rig = Rig::at_opening();
    let mut screens = vec![rig.pass(3_000).at_both_sizes()];
    rig.choose_starters();
    for keys in ["", "\n", "\n", "i", "q\n", "s2", "a\n\n"] {
        screens.push(rig.keys(keys).at_both_sizes());
    }
    screens.push(rig.win().keys("s").at_both_sizes());
    for keys in ["\nqq", "u", "qrr\n", "qc", "\n", "s", "qi"] {
        screens.push(rig.keys(keys).at_both_sizes());
    }
    screens.push(rig.press(Key::Esc).at_both_sizes());
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn left_alone_the_opening_plays_the_tutorial_and_then_rests() {
    let mut rig = Rig::at_opening();
    assert_eq!(
        rig.pass(9_900).sees("Press any key").app.sound().0,
        Some(crate::games::destiny::sounds::THEME_MUSIC)
    );
    rig.pass(200)
        .sees("Your team is on the left")
        .wait()
        .sees("Press any key")
        .keys("z")
        .sees("A guest's progress ends");
    assert!(rig.app.next_wake().is_none() && rig.heard.contains(&sound::WON));
}

#[test]
fn the_mouse_alone_begins_fights_and_rolls() {
    let mut rig = Rig::at_opening();
    rig.click("any key").click("[Play]").click("Pip").click("Wick").click("Moss").click("[Begin]");
    rig.click("[Story]").click("[Go]").click("[Fight]").click("[Skip]");
    rig.click("Bullseye")
        .sees("That needs 6 mana")
        .click("Pebble")
        .sees("Choose a target")
        .click("Clerk");
    rig.click("Pole Jab")
        .click("Charge")
        .sees("Pip: Pebble at Clerk")
        .click("Wick  ")
        .click("Block")
        .sees("Wick: Block");
    rig.click("[Fight]").wait().sees("Turn 2").sees("Moss charges");
    while rig.app.outcome().is_none() {
        rig.click("[Auto]").click("[Fight]").click("[Skip]");
    }
    rig.click("[Skip]")
        .sees("Victory")
        .sees("+15 coins")
        .click("[Go on]")
        .sees("★★☆")
        .click("[Back]")
        .click("[Back]");
    rig.click("[Roll]")
        .click("[Roll ten]")
        .sees("more coins")
        .click("[Roll one]")
        .wait()
        .sees("Coins 30");
}

#[test]
fn a_click_ripples_and_a_right_click_shows_stats() {
    let mut rig = Rig::at_opening();
    rig.keys("\n").give(Input::Click(Position::new(5, 17))).sees("○").pass(300).sees_no("○");
    rig.keys("\n")
        .give(Input::Inspect(Position::new(16, 3)))
        .sees("Gull, Common")
        .sees("Special defence 25");
}

#[test]
fn only_those_who_have_joined_show_their_stats() {
    let mut rig = Rig::at_opening();
    rig.choose_starters()
        .keys("qc")
        .sees("3 of 28")
        .press(Key::Down)
        .keys("\n")
        .sees("have not joined")
        .sees_no("Pip");
    rig.press(Key::Up).keys("\n\n").sees("Bram, Common, level 2").sees("Coins 26");
}

#[test]
fn a_defeat_fades_and_leads_back_to_the_levels() {
    let mut rig = Rig::in_battle();
    rig.keys("m")
        .click("Retreat")
        .keys("y\n")
        .sees_no("[Go on]")
        .wait()
        .sees("Defeat")
        .keys("\n")
        .sees("locked")
        .sees("Energy 57");
}

#[test]
fn a_guest_who_makes_a_profile_keeps_all_and_a_battle_outlives_the_program() {
    let mut rig = Rig::in_battle();
    rig.win()
        .keys("s\nqqpZoë\npw\npw")
        .click("Remember me")
        .click("Create]")
        .sees("Your level is 2")
        .keys("\n\n\n\nsa\n");
    let coins = rig.store.account().unwrap().data.coins;
    let mut next = Rig::local(rig.folder.clone(), plain(), open);
    next.keys("\n")
        .sees(&format!("Coins {coins}"))
        .click("[Continue]")
        .sees("LAMP STREET")
        .sees("Turn 2")
        .win()
        .sees("Victory")
        .sees(" coins");
    assert!(next.store.latest_kept::<Battle>().is_none());
}

#[test]
fn a_saved_battle_pays_once_and_has_a_replay() {
    let mut rig = Rig::in_battle();
    rig.press(Key::F(2))
        .keys("\n")
        .sees("Saved")
        .win()
        .keys("sp")
        .sees("Replay: 0 of")
        .wait()
        .sees("Victory!")
        .keys("q\nqq");
    let coins = rig.store.account().unwrap().data.coins;
    rig.keys("o\n").sees("no reward left").win().keys("s").sees("no reward left");
    assert_eq!(rig.store.account().unwrap().data.coins, coins);
}

#[test]
fn a_changed_profile_is_offered_its_last_good_copy() {
    let mut rig = Rig::as_zoe();
    rig.keys("3").choose_starters();
    let file = std::fs::read_dir(rig.folder.path().join("profiles"))
        .unwrap()
        .flatten()
        .map(|it| it.path().join("profile.toml"))
        .find(|it| it.exists())
        .unwrap();
    std::fs::write(&file, "coins = 9999").unwrap();
    rig.again().sees("file was changed outside").keys("y").sees("30 coins");
    assert_eq!(
        std::fs::read_to_string(file.with_added_extension("damaged-1")).unwrap(),
        "coins = 9999"
    );
}

#[test]
fn a_spectator_sees_turns_and_not_choices() {
    let hall = visits::Hall::new();
    let (mut player, mut spectator) = (hall.admit(plain(), open), hall.admit(plain(), open_arcade));
    player.choose_starters().keys("\n\n\ns444");
    spectator.keys("gw\n").sees("Watching ~guest").sees_no("Block");
    player.keys("\n");
    spectator.give(Input::Wake).wait().sees("Turn 2");
}

#[test]
fn a_guest_is_shown_the_way_to_log_in() {
    Rig::at_opening().keys("\n").click("[Log in]").sees("Play as a guest");
}
