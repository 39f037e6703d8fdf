//! The app copes with any size of window, and with random keys and clicks.

use proptest::prelude::*;

use super::*;
use crate::games::maze::engine::tests::rules_with;
use crate::testing::seeded;

/// Every screen, as the keys that lead to it from the start screen and some text that only it
/// shows. In the menu (`m`), each Tab moves on by one entry.
const ROUTES: [(&str, &str); 23] = [
    ("", "New game"),
    ("\nddx", "Danger overlay on"),
    ("\n?", "A loss scores -1"),
    ("\nv", "Save game"),
    ("\nv\nv\n", "Overwrite?"),
    ("\nv\no", "Load a save"),
    ("\noo", "Open a game"),
    ("\nt", "Top 5, classic rules"),
    ("\nddddddwwwwwwwwwddd", "You won"),
    ("\nddddddwwwwwwwwwdddp", "Take over"),
    ("\nm", "Paused"),
    ("\nm\t\t\t\t\t\t\n", "Rules of this game"),
    ("\nm\t\t\t\t\t\t\t\n", "0 of 90 stars"),
    ("\nm\t\t\t\t\t\t\t\n\n", "Level 1"),
    ("\nm\t\t\t\t\t\t\t\t\n", "Daily maps"),
    ("\nm\t\t\t\t\t\t\t\t\t\n", "Wins in a row"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\t\n", "Upgrade to Premium"),
    ("\nddddddwwwwwwwwwdddv\n", "cost about"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\t\t\n", "The arcade"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\t\t\nl", "Password"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\t\t\nc", "Repeat"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\t\t\ng", "Magic Simulation"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\t\t\ngp", "Backdrop"),
];

/// How many combinations of terminal and tiles the tests try.
const VARIANT_COUNT: usize = 5;
/// The number of the combination whose terminal cannot show Unicode.
const ASCII_ONLY_VARIANT: usize = 2;

/// Returns one of several combinations of terminal and tiles. Counting up cycles through them all.
pub fn appearance_variant(number: usize) -> PreferenceSources {
    match number % VARIANT_COUNT {
        0 => preferences_on(terminal_with(ColourDepth::True, true), "pixel"),
        1 => preferences_on(terminal_with(ColourDepth::Ansi, true), "emoji"),
        ASCII_ONLY_VARIANT => preferences_on(terminal_with(ColourDepth::Indexed, false), "pixel"),
        3 => monochrome(),
        _ => images::with_images(),
    }
}

/// Returns window sizes on both sides of each change of layout, and some extreme ones.
pub fn window_sizes() -> Vec<(u16, u16)> {
    let mut sizes = Vec::new();
    for width in [0, 1, 2, 39, 40, 41, 59, 60, 72, 79, 80, 81, 100, 119, 120, 160] {
        for height in [0, 1, 15, 16, 17, 22, 23, 24, 26, 33, 34, 43, 50] {
            sizes.push((width, height));
        }
    }
    sizes.extend([(500, 200), (500, 16), (40, 200), (u16::MAX, u16::MAX)]);
    sizes
}

#[test]
fn every_screen_draws_at_every_size_or_says_that_the_window_is_too_small() {
    for (number, (keys, text)) in ROUTES.into_iter().enumerate() {
        let mut rig = TestRig::with(appearance_variant(number), Setup::default());
        rig.type_keys(keys).assert_shows(text);

        for (width, height) in window_sizes() {
            let screen = rig.resize(width, height).screen();
            let can_show_message = width >= 39 && height > 0;
            let is_too_small = width < 40 || height < 16;
            if can_show_message {
                assert_eq!(screen.contains("Too small"), is_too_small, "{screen}");
            }
        }
    }
}

#[test]
fn the_counters_the_buttons_and_the_player_are_visible_at_every_playable_size() {
    let counters = ["Time 100", "Steps 0", "Life 10", "Treasures 0/8"];
    let buttons = ["Up", "Down", "Left", "Right", "Quit"];
    let mut rig = TestRig::in_maze();

    for width in (40..130).step_by(3) {
        for height in 16..48 {
            let screen = rig.resize(width, height).screen();
            for text in counters.into_iter().chain(buttons).chain(["@"]) {
                assert!(screen.contains(text), "{text} at {width} x {height}:\n{screen}");
            }
        }
    }
}

/// Generates a key, a click, a resize or a paste. Moves and Enter are listed more than once, so
/// that games are started and played more often.
pub fn any_input() -> impl Strategy<Value = Input> {
    use Key::*;
    let characters: Vec<char> = "wwwdddasiupxztnvormg?1é山 ".chars().collect();
    let special_keys = [
        [Enter, Enter, Esc, Tab, BackTab, Up, Down, Left, Right],
        [Home, End, Backspace, Delete, WheelDown, F(4), F(5), F(7), Ctrl('n')],
    ];
    prop_oneof![
        6 => prop::sample::select(characters).prop_map(|character| Input::Key(Char(character))),
        4 => prop::sample::select(special_keys.concat()).prop_map(Input::Key),
        4 => (0..100u16, 0..30u16).prop_map(|position| Input::Click(position.into())),
        1 => (30..130u16, 10..50u16).prop_map(|size| Input::Resize(size.into())),
        1 => ".{0,30}".prop_map(Input::Paste),
    ]
}

/// Generates a built-in setup, a tiny map with very large numbers, or the largest map.
fn any_setup() -> impl Strategy<Value = Setup> {
    let large_numbers = rules_with(|rules| {
        rules.life = 1_000;
        rules.reward = 10_000;
    });
    let tiny = Setup::with_map(large_numbers, "$>\n@M".parse().unwrap());

    let largest_map = rules_with(|rules| {
        rules.width = 64;
        rules.height = 64;
        rules.time_limit = 10_000;
        rules.walls = true;
    });
    let huge = Setup::generated(largest_map, Default::default()).unwrap();

    let setups = vec![Setup::default(), maze_setup("fog"), maze_setup("purist"), tiny, huge];
    prop::sample::select(setups)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_input_never_crashes_the_app_or_puts_control_characters_on_the_screen(
        variant in 0..VARIANT_COUNT,
        setup in any_setup(),
        inputs in prop::collection::vec(any_input(), 150),
    ) {
        // A remote player cannot save by path, so random keys cannot write into the checkout.
        let server = visits::TestServer::new();
        let request = StartRequest::New { setup, seed: None, is_difficulty_chosen: false };
        let mut rig = server.connect(appearance_variant(variant), |app| open_maze(app, request));

        for input in inputs {
            rig.elapsed += Duration::from_millis(100);
            let screen = rig.send(input).screen();
            prop_assert!(screen.chars().all(|symbol| symbol == '\n' || !symbol.is_control()));
            if variant == ASCII_ONLY_VARIANT {
                prop_assert!(screen.is_ascii());
            }
        }
    }
}
