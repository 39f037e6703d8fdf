//! `helo replay --export`.

use std::fs;

use serde_json::Value;

use crate::support::{ROOT, Sandbox, WIN_142};

#[test]
fn a_cast_plays_the_whole_game_in_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", WIN_142);
    sandbox
        .run(&format!("replay {} --export won.cast", sandbox.best_replay("classic")), "")
        .assert_success();

    let text = sandbox.read("won.cast");
    let lines: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!([&lines[0]["version"], &lines[0]["width"], &lines[0]["height"]], [2, 80, 24]);
    assert!(lines[1..].is_sorted_by_key(|event| event[0].as_f64().unwrap()));

    let mut terminal = vt100::Parser::default();
    for event in &lines[1..] {
        assert_eq!(event[1], "o");
        terminal.process(event[2].as_str().unwrap().as_bytes());
    }
    assert!(terminal.screen().contents().contains("You won"));
}

#[test]
fn every_game_can_be_exported_as_a_moving_gif() {
    let sandbox = Sandbox::new();
    for file in [
        "v1/saves/example",
        "v1-magic/save",
        "v1-gauntlet/saves/gauntlet/offer",
        "v1-destiny/battle",
        "v1-scrollers/runner",
        "v1-scrollers/jet",
        "v1-scrollers/hop",
    ] {
        sandbox.write("game.toml", fs::read(format!("{ROOT}/tests/formats/{file}.toml")).unwrap());
        sandbox.run("replay game.toml --export game.gif", "").assert_success();

        let gif = gif::Decoder::new(fs::File::open(sandbox.path("game.gif")).unwrap()).unwrap();
        assert!(gif.width() >= 160 && gif.height() >= 100, "{file}");
        assert!(gif.into_iter().map(Result::unwrap).count() > 2, "{file}");
    }
}

#[test]
fn a_bad_target_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", "rr; save short");
    sandbox.run("replay short --export out.mp4", "").assert_exit(2, &[".gif or .cast"]);
    sandbox
        .run("replay short --export missing/out.cast", "")
        .assert_exit(1, &["cannot write", "out.cast"]);
}
