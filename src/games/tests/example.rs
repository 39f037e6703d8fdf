//! Coin Catch, the game built in the tutorial, has every feature that the tutorial promises.

use std::cell::RefCell;
use std::io::{self, Write};

use super::*;
use crate::games::catch::engine::Catch;
use crate::launch::LaunchContext;
use crate::model::Game;
use crate::model::realtime::{Live, Order, Point, Stick};
use crate::play::sound;
use crate::text::{Console, OutputStyle, Repl};

/// Starts at the arcade's home screen, with Coin Catch added to the list of games.
fn arcade_with_catch() -> TestRig {
    let folder = new_data_folder();
    let catch = games::catch::game();
    let mut types = games::types();
    types.push(catch.game_type);
    let store = PlayerStore::new(store_in(&folder), types, "ann".parse().unwrap(), clock);
    TestRig::start(folder, store, monochrome(), None, |app| {
        app.open_first_screens(|cx| {
            cx.games.push(catch.card);
            cx.go_to_arcade();
        });
    })
}

#[test]
fn coin_catch_has_a_card_a_menu_a_pause_a_top_5_and_a_replay() {
    let mut rig = arcade_with_catch();
    rig.type_keys("g").assert_shows("Coin Catch");
    rig.type_keys("8").assert_shows("three lives");
    rig.type_keys("\n")
        .press(Key::Left)
        .run_for_millis(500)
        .assert_shows("Lives 3")
        .assert_shows("$")
        .assert_shows("___/");

    rig.type_keys("p").assert_shows("Paused");
    assert!(rig.store.latest_autosave::<Catch>().is_some());

    rig.type_keys("p").run_until_idle().assert_shows("Game Over").assert_shows("#1 in the Top 5");
    assert!(rig.sounds_played.contains(&sound::HURT));

    rig.click("Replay").assert_shows("Replay of 0:0").run_until_idle().assert_shows("Lives 0");
}

/// Collects what text mode prints. Clones share one buffer, so a test can read what was written.
#[derive(Clone, Default)]
struct CapturedOutput(Rc<RefCell<Vec<u8>>>);

impl Write for CapturedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn coin_catch_has_flags_a_text_mode_and_saves_that_verify() {
    let rig = arcade_with_catch();
    let game = games::catch::game();

    // Parse the flags and prepare the game, as the command line does.
    let command = (game.flags.add_flags)(clap::Command::new("catch"));
    let matches = command.get_matches_from(["catch", "--seed", "1"]);
    let args = (game.flags.parse)(&matches).unwrap();
    let mut launch =
        LaunchContext { store: &rig.store, seeds: SeedSource::new(0), warnings: Vec::new() };
    let prepared = args.prepare(&mut launch).unwrap();

    let script = "l wait 45; save one; wait 900";
    let output = CapturedOutput::default();
    let console = Console::new(Box::new(output.clone()), Box::new(io::sink()), OutputStyle::Quiet);
    let repl = Repl::new(&rig.store, Box::new(script.as_bytes()), console);
    prepared.run_text(repl, launch.seeds);

    let printed = String::from_utf8(output.0.take()).unwrap();
    assert_eq!(printed, "result=lost score=0 tick=90 lives=0 caught=0 seed=1\n");
    let verified = (game.stored_games.verify)(&rig.store, "one").unwrap();
    assert_eq!(verified, "time 0:01, lives 2, caught 0 after 2 moves");
}

#[test]
fn a_player_who_follows_the_coin_wins() {
    let mut catch = Catch::start(&rules_named::<Catch>("classic"), Seed::new(1));

    while catch.outcome().is_none() {
        let (coin_x, _) = catch.coin();
        let player_x = catch.position().x() / Point::PIXEL;
        catch.act(Order::Steer(Stick::new(coin_x - player_x, 0))).unwrap();
        catch.act(Order::Wait(1)).unwrap();
    }

    assert!(catch.outcome().unwrap().is_win());
    assert_eq!(catch.view().lives, 3);
}
