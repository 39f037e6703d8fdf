//! The tutorial's game gets everything that the tutorial promises.

use std::cell::RefCell;
use std::io::{self, Write};

use super::*;
use crate::games::catch::engine::Catch;
use crate::launch::LaunchContext;
use crate::play::sound;
use crate::text::{Console, Repl, Style};

/// The arcade with Coin Catch added to its list of games.
fn arcade_with_catch() -> Rig {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let catch = games::catch::game();
    let mut types = games::types();
    types.push(catch.game_type);
    let store = PlayerStore::new(
        Store::new(Some(folder.path().into()), None),
        types,
        "ann".parse().unwrap(),
        clock,
    );
    Rig::start(folder, store, (plain(), None), |app| {
        app.begin(|cx| {
            cx.games.push(catch.card);
            cx.go_to_arcade();
        });
    })
}

#[test]
fn it_has_a_card_a_menu_a_pause_a_top_5_and_a_replay() {
    let mut rig = arcade_with_catch();
    rig.keys("g").sees("Coin Catch").keys("7").sees("three lives").keys("\n");
    rig.press(Key::Left).pass(500).sees("Lives 3").sees("$").sees("___/");
    rig.keys("p").sees("Paused");
    assert!(rig.store.latest_kept::<Catch>().is_some());
    rig.keys("p").wait().sees("Game Over").sees("#1 in the Top 5");
    assert!(rig.heard.contains(&sound::HURT));
    rig.click("Replay").sees("Replay of 0:0").wait().sees("Lives 0");
}

/// Collects what text mode prints.
#[derive(Clone, Default)]
struct Output(Rc<RefCell<Vec<u8>>>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn it_has_flags_text_mode_and_saves_that_verify() {
    let rig = arcade_with_catch();
    let game = games::catch::game();
    let matches =
        (game.flags.add_to)(clap::Command::new("catch")).get_matches_from(["catch", "--seed", "1"]);
    let mut launch =
        LaunchContext { store: &rig.store, seeds: SeedSource::new(0), warnings: Vec::new() };
    let prepared = (game.flags.parse)(&matches).unwrap().prepare(&mut launch).unwrap();
    let output = Output::default();
    let console = Console::new(Box::new(output.clone()), Box::new(io::sink()), Style::Quiet);

    let script = "l wait 45; save one; wait 900";
    prepared.in_text(Repl::new(&rig.store, Box::new(script.as_bytes()), console), launch.seeds);

    let printed = String::from_utf8(output.0.take()).unwrap();
    assert_eq!(printed, "result=lost score=0 tick=90 lives=0 caught=0 seed=1\n");
    assert_eq!(
        (game.files.verify)(&rig.store, "one").unwrap(),
        "time 0:01, lives 2, caught 0 after 2 moves"
    );
}

#[test]
fn a_player_who_follows_the_coin_wins() {
    use crate::model::Game;
    use crate::model::realtime::{Live, Order, Point, Stick};

    let mut catch = Catch::start(&rules_named::<Catch>("classic"), Seed::new(1));
    while catch.outcome().is_none() {
        let gap = catch.coin().0 - catch.position().x() / Point::PIXEL;
        catch.act(Order::Steer(Stick::new(gap, 0))).unwrap();
        catch.act(Order::Wait(1)).unwrap();
    }
    assert!(catch.outcome().unwrap().is_win());
    assert_eq!(catch.view().lives, 3);
}
