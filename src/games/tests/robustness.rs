//! Any window, any click, any key.

use proptest::prelude::*;

use super::*;
use crate::games::maze::engine::tests::rules;
use crate::testing::seeded;

/// Each screen: the keys that lead to it from the start screen, and words that only it shows.
const ROUTES: [(&str, &str); 19] = [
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
    ("\nm\t\t\t\t\t\t\t\n", "Levels, with premium"),
    ("\nm\t\t\t\t\t\t\t\n\n", "Upgrade to Premium"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\n", "The arcade"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\nl", "Password"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\nc", "Once more"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\ng", "Magic Simulation"),
    ("\nm\t\t\t\t\t\t\t\t\t\t\t\ngp", "Backdrop"),
];

pub fn look_number(number: usize) -> PreferenceSources {
    match number % 4 {
        0 => look(Colours::True, true, "pixel"),
        1 => look(Colours::Ansi, true, "emoji"),
        2 => look(Colours::Indexed, false, "pixel"),
        _ => plain(),
    }
}

#[test]
fn every_screen_draws_at_every_kind_of_size() {
    let widths = [0, 1, 2, 39, 40, 41, 59, 60, 72, 79, 80, 81, 100, 119, 120, 160];
    let heights = [0, 1, 15, 16, 17, 22, 23, 24, 26, 33, 34, 43, 50];
    let sizes = widths.into_iter().flat_map(|width| heights.map(|height| (width, height)));
    let extremes = [(500, 200), (500, 16), (40, 200), (u16::MAX, u16::MAX)];
    for (number, (route, words)) in ROUTES.into_iter().enumerate() {
        let mut rig = Rig::with(look_number(number), Setup::default());
        rig.keys(route).sees(words);
        for (width, height) in sizes.clone().chain(extremes) {
            let screen = rig.resize(width, height).screen();
            let is_playable = width >= 40 && height >= 16;
            assert!(
                width < 39 || height == 0 || screen.contains("Too small") != is_playable,
                "{screen}"
            );
        }
    }
}

#[test]
fn the_counters_and_the_pad_are_whole_at_every_playable_size() {
    let mut rig = Rig::playing();
    for (width, height) in
        (40..130).step_by(3).flat_map(|width| (16..48).map(move |height| (width, height)))
    {
        rig.resize(width, height);
        let screen = rig.screen();
        for words in [
            "Time 100",
            "Steps 0",
            "Life 10",
            "Treasures 0/8",
            "Up",
            "Down",
            "Left",
            "Right",
            "Quit",
            "@",
        ] {
            assert!(screen.contains(words), "{words} at {width} x {height}:\n{screen}");
        }
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    use Key::*;
    let named = [
        Enter,
        Enter,
        Esc,
        Tab,
        BackTab,
        Up,
        Down,
        Left,
        Right,
        Home,
        End,
        Backspace,
        Delete,
        WheelDown,
        F(4),
        F(5),
        F(7),
        Ctrl('n'),
    ];
    prop_oneof![
        6 => prop::sample::select(Vec::from_iter("wwwdddasiupxztnvormg?1é山 ".chars())).prop_map(|it| Input::Key(Char(it))),
        4 => prop::sample::select(named.to_vec()).prop_map(Input::Key),
        4 => (0..100u16, 0..30u16).prop_map(|at| Input::Click(at.into())),
        1 => (30..130u16, 10..50u16).prop_map(|size| Input::Resize(size.into())),
        1 => ".{0,30}".prop_map(Input::Paste),
    ]
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let tiny = Setup::with_map(
        rules(|it| (it.life, it.reward) = (1_000, 10_000)),
        "$>\n@M".parse().unwrap(),
    );
    let huge = rules(|it| (it.width, it.height, it.time_limit, it.walls) = (64, 64, 10_000, true));
    let huge = Setup::generated(huge, Default::default()).unwrap();
    prop::sample::select(vec![Setup::default(), named("fog"), named("purist"), tiny, huge])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_monkey_can_neither_crash_it_nor_get_control_characters_on_screen(
        look in 0..4usize, setup in any_setup(), inputs in prop::collection::vec(any_input(), 150),
    ) {
        // As a visitor it can save no file into the checkout.
            let opening = StartRequest::Offer { setup, seed: None, is_difficulty_chosen: false };
            let mut rig = visits::Hall::new().admit(look_number(look), |app| open_maze(app, opening));
        for input in inputs {
            rig.elapsed += Duration::from_millis(100);
            let screen = rig.give(input).screen();
            prop_assert!(!screen.contains(|it: char| it.is_control() && it != '\n'));
            prop_assert!(look != 2 || screen.is_ascii());
        }
    }
}
