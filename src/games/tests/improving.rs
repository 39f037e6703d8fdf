//! What gives a player of the maze something to improve at: the end screen, the review, the daily
//! map, the campaign and the statistics.

use super::fixtures::{self, Arcade};
use super::visits::TestServer;
use super::*;
use crate::games::maze::engine::{Direction, Maze};
use crate::games::maze::play::{Level, Solution};
use crate::model::Game;
use crate::play::Session;

/// Par's route on seed 47, as far as the step on which it dies.
const DEATH_ON_SEED_47: &str = "dddddddwwaaa";

fn rig_in(setup: Setup, seed: u64) -> TestRig {
    let request =
        StartRequest::New { setup, seed: Some(Seed::new(seed)), is_difficulty_chosen: false };
    let mut rig = TestRig::local(new_data_folder(), monochrome(), |app| open_maze(app, request));
    rig.press(Key::Enter);
    rig
}

fn perfect_keys(setup: &Setup, seed: u64) -> String {
    let key = |direction: &Direction| match direction {
        Direction::Up => 'w',
        Direction::Left => 'a',
        Direction::Down => 's',
        Direction::Right => 'd',
    };
    Solution::find(setup, Seed::new(seed)).perfect.moves().iter().map(key).collect()
}

#[test]
fn the_end_screen_explains_both_numbers_and_logs_the_whole_killing_blow() {
    let mut rig = rig_in(Setup::default(), 47);
    rig.type_keys(DEATH_ON_SEED_47).assert_shows("Perfect 228, the best possible.");
    rig.assert_shows("Par 228, the best without mutants.").assert_shows("Perfect, 32 steps");
    rig.press(Key::Esc).assert_shows("-4 life").assert_hides("-2 life");
}

#[test]
fn a_route_has_no_gap_between_items_that_are_one_above_the_other() {
    let setup = Setup::with_map(Rules::default(), "> #\n$ #\n$ #\n@ #".parse().unwrap());
    rig_in(setup, 0).type_keys("www").assert_shows(">╷").assert_shows("$│").assert_shows("<╵");
}

#[test]
fn late_arrow_keys_do_not_change_what_enter_does() {
    let mut rig = TestRig::in_maze();
    rig.type_keys(WIN_142)
        .press(Key::Right)
        .press(Key::Up)
        .press(Key::Up)
        .assert_shows("Enter again");
    rig.press(Key::Enter).assert_shows("Steps 0 ");

    let mut rig = TestRig::in_maze();
    rig.type_keys(WIN_142).press(Key::Tab).press(Key::Right).press(Key::Right);
    rig.assert_shows("Enter choose").assert_hides("Enter again");
}

#[test]
fn a_guest_is_offered_a_profile_once_and_it_keeps_their_coins_and_statistics() {
    let mut rig = TestRig::in_maze();
    rig.type_keys(WIN_142).assert_shows("Coins +14").assert_shows("Coins need a profile");
    rig.type_keys("r")
        .type_keys(&perfect_keys(&Setup::default(), 1))
        .assert_shows("Coins +")
        .assert_hides("Keep them");

    let mut rig = TestRig::in_maze();
    rig.type_keys(WIN_142).click("Keep them").type_keys("Zoë\npw\npw\n");
    rig.assert_shows("You won").assert_hides("Keep them").press(Key::Esc);
    rig.type_keys("m").click("Statistics").assert_shows("Games 1  Wins 1").press(Key::Esc);
    rig.type_keys("m").click("Game centre").assert_shows("14 coins");
}

#[test]
fn the_review_goes_from_mark_to_mark_and_names_the_better_move() {
    let mut rig = rig_in(Setup::default(), 47);
    rig.type_keys(DEATH_ON_SEED_47).type_keys("v").assert_shows("3 hits");
    rig.type_keys("\n\n\n\n\n\n").assert_shows("12 of 12 moves");
    rig.press(Key::Up)
        .assert_shows("Step 12: a costly move")
        .assert_shows("fatal.")
        .assert_shows("Life 2");
    rig.assert_shows("Better");
    rig.press(Key::Left).assert_shows("10 of 12 moves").press(Key::Esc).assert_shows("Game Over");
}

#[test]
fn a_hint_says_why() {
    TestRig::in_maze().type_keys("i\n").assert_shows("Hint: go").assert_shows("treasures this way");
}

#[test]
fn only_the_first_try_at_the_daily_map_counts_and_the_others_are_shown_as_practice() {
    let keys = perfect_keys(&Setup::default(), 20_240_420);
    let mut rig = TestRig::new();
    rig.press(Key::F(5))
        .assert_shows("Only your first try")
        .type_keys(&keys[..3])
        .assert_hides("practice");
    // Asking for the daily map again goes on with the first try.
    rig.type_keys("n").press(Key::F(5)).assert_shows("Steps 3 ").type_keys(&keys[3..]);
    rig.assert_shows("Daily streak: 1").type_keys("c").assert_shows("clipboard");
    assert!(
        rig.clipboard.contains(", streak 1\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩 score\n"),
        "{}",
        rig.clipboard
    );

    rig.type_keys("\nr").assert_shows(", practice").type_keys(&keys);
    rig.assert_shows("Practice: not in the daily table").type_keys("c");
    assert!(rig.clipboard.contains(", practice\n"), "{}", rig.clipboard);
}

#[test]
fn the_calendar_shows_first_tries_and_starts_past_days_as_practice() {
    let mut rig = TestRig::new();
    rig.press(Key::F(5)).type_keys(&perfect_keys(&Setup::default(), 20_240_420)).type_keys("n");
    rig.click("Calendar").assert_shows("April 2024").assert_shows("2024-04-20: won with 2");
    rig.press(Key::Down).assert_shows("2024-04-20: won");
    rig.press(Key::PageUp).press(Key::Left).assert_shows("2024-03-19: no result");
    rig.press(Key::Enter).assert_shows("daily 2024-03-19, practice");
}

#[test]
fn a_won_level_leaves_stars_and_offers_the_next() {
    let setup = &Level::all()[0].setup;
    let mut rig = rig_in(setup.clone(), 1);
    rig.assert_shows("Level 1")
        .type_keys(&perfect_keys(setup, 1))
        .click("Next level")
        .assert_shows("Level 2");
    rig.type_keys("m")
        .click("Levels")
        .assert_shows("3 of 90 stars")
        .assert_shows("★ ★ ★")
        .assert_shows("> 2 <");
}

#[test]
fn the_first_twenty_levels_are_free() {
    for (label, expected) in [(" 20 ", "Level 20"), (" 21 ", "Upgrade to Premium")] {
        let mut rig = TestRig::new();
        rig.click("Levels").click(label).press(Key::Enter).assert_shows(expected);
    }
}

#[test]
fn a_server_hides_a_random_seed_until_the_game_is_over() {
    let request = StartRequest::New {
        setup: Setup::generated(Rules::default(), "0".parse().unwrap()).unwrap(),
        seed: None,
        is_difficulty_chosen: true,
    };
    let mut rig = TestServer::new().connect(monochrome(), |app| open_maze(app, request));
    rig.type_keys("\nw").assert_shows("Seed hidden");
    rig.type_keys("v").assert_hides("seed-").press(Key::Esc);
    rig.type_keys("o").assert_shows("(classic)").press(Key::Esc);
    rig.type_keys("wwwwwwwwddddddddd").press(Key::Esc).assert_shows("Seed ").assert_hides("hidden");
}

#[test]
fn a_win_pays_more_above_difficulty_5() {
    let mut arcade = Arcade::new();
    let store = arcade.local_player();
    for (difficulty, percent) in [("0", 100), ("5", 100), ("7", 140), ("10", 200)] {
        let setup = Setup::generated(Rules::default(), difficulty.parse().unwrap()).unwrap();
        let session: Session<Maze> = Session::start(setup, Some(Seed::new(3)), &mut arcade.seeds);
        let mut maze = session.game().clone();
        while let Some(direction) = games::maze::engine::autopilot(maze.view()) {
            maze.act(direction).unwrap();
        }
        let score = maze.outcome().unwrap().score().unsigned_abs();
        assert_eq!(fixtures::win(&store, session).coins, score * percent / 1_000, "{difficulty}");
    }
}
