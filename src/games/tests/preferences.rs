//! Preferences: where they come from, the screen that edits them, themes and key bindings.

use ratatui::style::Color;

use super::*;
use crate::store::{PlayerData, Settings};

/// Returns the preferences of a machine whose `config.toml` holds `config`.
pub fn with_config(config: &str) -> PreferenceSources {
    let settings = Settings::parse("config.toml", config).unwrap();
    PreferenceSources::new(settings, GameCard::preferences(&games::cards()))
}

#[test]
fn flags_override_the_profile_which_overrides_the_config_file_and_the_defaults() {
    let terminal = terminal_with(ColourDepth::True, true);
    let config = "theme = 'light'\ntiles = 'emoji'\nmouse = false\ncharacter = 'cat'";
    let flags = [("tiles".into(), "ascii".into())].into();
    let sources = with_config(config).for_player(terminal, flags);
    let mut profile = PlayerData::default();
    for (key, value) in [("theme", "terminal"), ("tiles", "pixel"), ("mouse", "nonsense")] {
        profile.preferences.insert(key.into(), value.into());
    }

    let appearance = Appearance::new(&sources, &profile, ImageSupport::default());

    assert_eq!(appearance.preference("animation"), "normal", "the default");
    assert_eq!(appearance.preference("mouse"), "off", "the file's, as the profile's is invalid");
    assert_eq!(appearance.preference("theme"), "terminal", "the profile's");
    assert_eq!(appearance.preference("tiles"), "ascii", "the flag's");
    assert_eq!(appearance.preference("character"), "wanderer", "the cat needs premium");
}

#[test]
fn a_bad_value_is_reported_with_its_line_and_the_other_values_apply() {
    let lines = [
        "theme = 'neon'",
        "tiles = ascii",
        "animation = 'off'",
        "luck = 3",
        "[keys]",
        "up = 'q'",
        "left = 'd'",
        "right = 'a'",
    ];
    let sources = with_config(&lines.join("\n"));

    let warnings = sources.warnings_for(&PlayerData::default());
    let expected = [
        "line 1: theme cannot be \"neon\"",
        "line 2: ",
        "line 4: there is no",
        "line 6: q is already the key for quit",
    ];
    assert_eq!(warnings.len(), expected.len(), "{warnings:#?}");
    for (warning, text) in warnings.iter().zip(expected) {
        assert!(warning.contains(text), "{warnings:#?}");
    }

    let appearance = Appearance::new(&sources, &PlayerData::default(), ImageSupport::default());
    assert_eq!(appearance.preference("theme"), "dark");
    assert_eq!(appearance.preference("animation"), "off");
    assert_eq!(appearance.preference("keys.up"), "w k");
    assert_eq!(appearance.preference("keys.left"), "d");
}

#[test]
fn a_key_may_be_written_with_a_combining_accent() {
    let sources = with_config("keys.up = 'e\u{301}'");
    let appearance = Appearance::new(&sources, &PlayerData::default(), ImageSupport::default());
    assert_eq!(appearance.preference("keys.up"), "é");
}

#[test]
fn a_player_can_add_a_theme_and_it_shows_as_soon_as_it_is_chosen() {
    let mut sources = with_config("");
    let theme = Settings::parse("mine.toml", "text = 'white on #010203'\ndim = 'murk'").unwrap();
    let warnings = sources.add_theme("Mine", &theme);
    assert!(warnings[0].starts_with("mine.toml: line 2"));

    let uses_theme = |rig: &mut TestRig| {
        rig.app.frame().text.content.iter().any(|cell| cell.bg == Color::Rgb(1, 2, 3))
    };
    let mut rig = TestRig::with(sources, Setup::default());
    rig.type_keys("\nm").click("Preferences");
    assert!(!uses_theme(&mut rig));

    // The theme is the first preference, and Left wraps round to the last choice.
    rig.press(Key::Left).assert_shows("mine");
    assert!(uses_theme(&mut rig));
}

#[test]
fn a_key_can_be_rebound_unless_it_is_taken_and_the_arrow_keys_always_work() {
    let mut rig = TestRig::as_zoe();
    rig.type_keys("p").click("Key: up");
    rig.type_keys("\nq").assert_shows("q is already the key for quit");
    rig.type_keys("\nE").press(Key::Esc);

    let mut next_run = rig.next_run();
    next_run.play_seed_1();
    next_run.type_keys("wk").assert_shows("Steps 0");
    next_run.type_keys("e").press(Key::Up).assert_shows("Steps 2");
}

#[test]
fn preferences_can_be_saved_to_a_file_and_loaded_from_one() {
    let mut rig = TestRig::at_arcade_home();
    let is_muted = |rig: &TestRig| rig.app.music_and_volume().1 == 0;
    rig.type_keys("gp").click("Sound").type_keys("\n");
    rig.click("Save to file").type_keys("~/mine.toml\n").assert_shows("Saved as");
    assert!(is_muted(&rig));

    rig.click("Defaults");
    assert!(!is_muted(&rig));

    rig.click("Load from file").type_keys("~/mine.toml\n");
    assert!(is_muted(&rig));
    assert!(!is_muted(&rig.next_run()), "a guest's preferences end with the run");

    // A choice that needs premium is reported, and the rest of the file still applies.
    rig.write_file("bad.toml", "theme = 'light'\nbackdrop = 'night'");
    rig.click("Load from file")
        .type_keys("~/bad.toml\n")
        .assert_shows("line 2")
        .assert_shows("premium");
    rig.type_keys("\n").assert_shows("light");
}

#[test]
fn with_animation_off_the_app_never_asks_to_be_woken() {
    let mut rig = TestRig::with(with_config("animation = 'off'"), Setup::default());
    rig.type_keys("\ndd").assert_shows("Treasure!");
    assert_eq!(rig.app.next_wake(), None);
}

#[test]
fn loading_an_unrelated_file_changes_nothing_and_defaults_come_from_the_config_file() {
    let mut rig = TestRig::with(with_config("animation = 'slow'"), Setup::default());
    rig.write_file("rules.toml", "traps = 3");
    rig.type_keys("\nm")
        .click("Preferences")
        .click("Animation")
        .type_keys("\n")
        .assert_shows("normal");

    rig.click("Load from file").type_keys("~/rules.toml\n").assert_shows("Nothing was loaded");
    rig.type_keys("\n").assert_shows("normal");

    rig.click("Defaults").assert_shows("slow");
}

#[test]
fn once_the_mouse_is_switched_off_its_reports_are_ignored() {
    let mut rig = TestRig::at_arcade_home();
    rig.type_keys("gp").click("Mouse").type_keys("\n");
    assert!(!rig.app.input_modes().wants_mouse);

    rig.click("Close").assert_shows("Save to file");
}

#[test]
fn a_preference_may_be_in_any_case_and_colour_may_be_spelt_color() {
    for line in ["theme = 'color-blind'", "Theme = 'Colour-Blind'"] {
        let sources = with_config(line);
        let guest = PlayerData::default();
        assert_eq!(sources.warnings_for(&guest), Vec::<String>::new());
        assert_eq!(
            Appearance::new(&sources, &guest, ImageSupport::default()).preference("theme"),
            "colour-blind"
        );
    }
}

#[test]
fn a_setting_that_needs_premium_is_reported_to_a_player_without_it() {
    let warnings = with_config("backdrop = 'night'").warnings_for(&PlayerData::default());
    assert!(warnings.concat().contains("premium"), "{warnings:?}");
}
