use ratatui::style::Color;

use super::*;
use crate::store::{PlayerData, Settings};

fn machine(config: &str) -> PreferenceSources {
    let settings = Settings::parse("config.toml", config).unwrap();
    PreferenceSources::new(settings, GameCard::preferences(&games::cards()))
}

#[test]
fn the_file_goes_over_the_defaults_the_profile_over_that_and_flags_over_all() {
    let device = TerminalCaps { colours: Colours::True, has_unicode: true };
    let preference_sources =
        machine("theme = 'light'\ntiles = 'emoji'\nmouse = false\ncharacter = 'cat'")
            .fitted(device, [("tiles".into(), "ascii".into())].into());
    let mut data = PlayerData::default();
    data.preferences.extend(
        [("theme", "terminal"), ("tiles", "pixel"), ("mouse", "nonsense")]
            .map(|(key, value)| (key.into(), value.into())),
    );
    let look = Appearance::new(&preference_sources, &data);
    let chosen =
        ["animation", "mouse", "theme", "tiles", "character"].map(|key| look.preference(key));
    assert_eq!(chosen, ["normal", "off", "terminal", "ascii", "wanderer"]);
}

#[test]
fn a_bad_value_is_named_with_its_line_and_the_rest_applies() {
    let preference_sources = machine(
        "theme = 'neon'\ntiles = ascii\nanimation = 'off'\nluck = 3\n[keys]\nup = 'q'\nleft = 'd'\nright = 'a'",
    );
    let complaints = preference_sources.complaints();
    let expected = [
        "line 1: theme cannot be \"neon\"",
        "line 2: ",
        "line 4: there is no",
        "line 6: q is already the key for quit",
    ];
    assert!(
        complaints.len() == 4
            && complaints.iter().zip(expected).all(|(it, words)| it.contains(words)),
        "{complaints:#?}"
    );
    let look = Appearance::new(&preference_sources, &PlayerData::default());
    assert_eq!(
        ["theme", "animation", "keys.up", "keys.left"].map(|key| look.preference(key)),
        ["dark", "off", "w k", "d"]
    );
}

#[test]
fn a_key_may_be_written_with_a_separate_accent() {
    assert_eq!(
        Appearance::new(&machine("keys.up = 'e\u{301}'"), &PlayerData::default())
            .preference("keys.up"),
        "é"
    );
}

#[test]
fn a_theme_shows_at_once_and_a_player_can_add_one() {
    let mut preference_sources = machine("");
    let complaints = preference_sources.add_theme(
        "Mine",
        &Settings::parse("mine.toml", "text = 'white on #010203'\ndim = 'murk'").unwrap(),
    );
    assert!(complaints[0].starts_with("mine.toml: line 2"));
    let mut rig = Rig::with(preference_sources, Setup::default());
    let has_paper =
        |rig: &mut Rig| rig.app.frame().content.iter().any(|cell| cell.bg == Color::Rgb(1, 2, 3));
    assert!(!has_paper(rig.keys("\nm").click("Preferences")));
    assert!(has_paper(rig.press(Key::Left).sees("mine")));
}

#[test]
fn a_key_is_rebound_a_clash_is_refused_and_arrows_always_work() {
    let mut rig = Rig::as_zoe();
    rig.keys("p")
        .click("Key: up")
        .keys("\nq")
        .sees("q is already the key for quit")
        .keys("\nE")
        .press(Key::Esc);
    rig.again().play_seed_1().keys("wk").sees("Steps 0").keys("e").press(Key::Up).sees("Steps 2");
}

#[test]
fn preferences_go_to_a_file_and_come_back_from_one() {
    let mut rig = Rig::at_home();
    rig.keys("gp")
        .click("Mouse")
        .keys("\n")
        .click("Save to file")
        .keys("~/mine.toml\n")
        .sees("Saved as");
    assert!(!rig.app.modes().has_mouse && rig.click("Defaults").app.modes().has_mouse);
    assert!(!rig.click("Load from file").keys("~/mine.toml\n").app.modes().has_mouse);
    assert!(rig.again().app.modes().has_mouse, "a guest's preferences end with the run");
    rig.write("bad.toml", "theme = 'light'\nbackdrop = 'night'");
    rig.click("Load from file")
        .keys("~/bad.toml\n")
        .sees("line 2")
        .sees("premium")
        .keys("\n")
        .sees("light");
}

#[test]
fn with_animation_off_nothing_moves_by_itself() {
    let mut rig = Rig::with(machine("animation = 'off'"), Setup::default());
    assert_eq!(rig.keys("\ndd").sees("Treasure!").app.next_wake(), None);
}

#[test]
fn a_file_of_something_else_changes_nothing_and_defaults_are_the_machines() {
    let mut rig = Rig::with(machine("animation = 'slow'"), Setup::default());
    rig.write("rules.toml", "traps = 3");
    rig.keys("\nm").click("Preferences").click("Animation").keys("\n").sees("normal");
    rig.click("Load from file")
        .keys("~/rules.toml\n")
        .sees("Nothing was loaded")
        .keys("\n")
        .sees("normal");
    rig.click("Defaults").sees("slow");
}
