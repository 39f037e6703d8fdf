//! The three scrollers, played in text mode.

use serde_json::json;

use crate::support::Sandbox;

#[test]
#[cfg(unix)]
fn a_script_wins_ruin_runner_and_is_ranked_paid_and_verified() {
    let sandbox = Sandbox::with_zoe();
    let script = helo::bench::scroller_script("runner", "classic", u32::MAX).unwrap();

    let end = sandbox.last_json("runner --strict --expect won", &script.join("\n"));
    assert_eq!(end["status"], "won");
    assert_eq!(end["level"], 5);
    assert_eq!(end["rank"], 1);
    assert_eq!(end["coins"], end["score"].as_u64().unwrap() / 100);

    // Every five coins add 1 to the 60 energy that Destiny Roll starts with, up to 10.
    let energy = (end["coins"].as_u64().unwrap() / 5).min(10);
    assert_eq!(sandbox.json("destiny", "")[0]["energy"], 60 + energy);

    let replay = sandbox.best_replay("runner");
    sandbox.run(&format!("verify {replay}"), "").assert_success();

    // The levels do not depend on the seed, so the win is the ghost on another seed too.
    assert_eq!(sandbox.json("runner --seed 2", "")[0]["ghost"]["ticks"], end["tick"]);
}

#[test]
fn json_describes_the_player_the_tiles_and_the_things_in_view() {
    let replies = Sandbox::new().json("runner --seed 1", "r wait 30 jump jump wait 1");

    let running = &replies[2];
    assert_eq!(running["player"], json!([38.0, 32.0]));
    assert_eq!(running["grounded"], true);
    assert_eq!(running["origin"], json!([8.0, 0.0]));
    assert_eq!(running["tiles"][7], "..................##");
    assert_eq!(running["things"][0]["kind"], "coin");
    assert_eq!(running["things"][0]["size"], json!([3, 4]));

    let second_jump = &replies[4];
    assert!(second_jump["error"].is_null());
    let in_the_air = &replies[5];
    assert_eq!(in_the_air["velocity"], json!([0.93, -2.46]));
}

#[test]
fn each_game_has_its_own_buttons_rules_and_tables() {
    let sandbox = Sandbox::new();
    sandbox.run("jet --strict", "fire").assert_exit(1, &["'fire': this game has no such button"]);
    sandbox.run("magic --strict", "jump").assert_exit(1, &["no such button"]);

    for arguments in ["runner --rules vault", "jet --rules magnet", "hop --rules rocket"] {
        sandbox.run(arguments, "").assert_exit(1, &["premium"]);
    }

    let result = sandbox.run("jet --rules flap --seed 1 --expect lost", "wait 9999");
    result.assert_success().assert_prints("Game Over");
    assert!(sandbox.top_5("--rules jet", "score").is_empty());
    assert_eq!(sandbox.top_5("--rules jet-flap", "score").len(), 1);
}

/// Returns a rules file with one level for Ruin Runner: empty sky, then `row`, then the floor.
fn rules_with_level(row: &str) -> String {
    let sky = "....................\n".repeat(8);
    format!("course.map = '''\n[Mine]\n{sky}{row}\n####################\n'''")
}

#[test]
fn a_rules_file_can_hold_a_level_with_any_name() {
    let sandbox = Sandbox::new();
    for name in ["Mine", "Caf\u{e9}", "Cafe\u{301}", "鉱山"] {
        let rules = rules_with_level("@.o.......E.........").replace("Mine", name);
        sandbox.write("mine.toml", rules);
        sandbox
            .run("runner --rules mine.toml", "r wait 99")
            .assert_prints("result=won")
            .assert_prints("Not ranked");
    }
}

#[test]
fn a_mistake_in_a_level_is_reported_with_its_line_in_the_file() {
    let sandbox = Sandbox::new();
    let bad_rows = [
        ("@.Z.......E.........", "line 13: course.map: 'Z' is not"),
        ("@.........E........", "line 13: course.map: "),
        ("@...................", "line 4: course.map: [Mine] needs an exit"),
        ("..........E.........", "line 4: course.map: [Mine] needs a start"),
    ];
    for (row, message) in bad_rows {
        sandbox.write("mine.toml", format!("version = 1\n# Mine\n{}", rules_with_level(row)));
        sandbox.run("runner --rules mine.toml", "").assert_exit(1, &["mine.toml", message]);
    }

    sandbox.write("mine.toml", "\n[player]\nlives = 0");
    let result = sandbox.run("runner --rules mine.toml", "");
    result.assert_exit(1, &["line 3: player.lives", "a number from 1 to 255"]);
}

#[test]
fn a_game_in_which_every_control_is_used_on_every_tick_can_be_saved_and_replayed() {
    const TICKS_IN_45_MINUTES: usize = 81_000;
    let sandbox = Sandbox::new();
    let script = "jump fire +1\n".repeat(TICKS_IN_45_MINUTES) + "save";

    sandbox.run("runner -q --strict", script).assert_success();
    let save = sandbox.read("data/saves/runner/quicksave.toml");
    assert!(save.len() > 1 << 20, "{}", save.len());

    sandbox.run("runner -q --load quicksave", "+999999").assert_prints("result=lost");
    sandbox.run(&format!("verify {}", sandbox.best_replay("runner")), "").assert_success();
}

#[test]
fn a_save_continues_exactly_and_is_not_ranked_if_edited() {
    const SAVE: &str = "data/saves/jet/quicksave.toml";
    let sandbox = Sandbox::new();
    let after_save = "jump wait 9999";

    let unbroken = sandbox.run("jet -q --seed 1", format!("jump wait 60 save; {after_save}"));
    let continued = sandbox.run("jet -q --load quicksave", after_save);
    assert_eq!(continued.stdout, unbroken.stdout);

    sandbox.edit(SAVE, "gold = ", "gold = 9");
    sandbox
        .run("jet --load quicksave", after_save)
        .assert_prints("Not ranked: the save was edited");

    sandbox.edit(SAVE, "scrolled = ", "scrolled = -");
    sandbox.run("jet --load quicksave", "").assert_exit(1, &["scrolled is out of range"]);
}

#[test]
fn a_script_gets_the_classic_rules_unless_it_asks_for_others() {
    let sandbox = Sandbox::new();
    sandbox.run("runner --seed 1", "").assert_prints("Ruin Runner: classic 1");

    let level = sandbox.last_json("runner --level 4 --gear PLATE", "swap");
    assert_eq!([&level["level"], &level["hearts"]], [4, 4]);
    assert_eq!([&level["zone"], &level["weapon"]], ["Aqueduct", "pips"]);

    let daily = |game| sandbox.last_json(&format!("{game} --daily"), "");
    assert_eq!(daily("jet")["zone"], "Scrapyard");
    assert!(daily("hop")["flood"].is_number());

    let refusals = [
        ("runner --level 13", "from 1 to 12"),
        ("jet --level 1", "no choice of level"),
        ("hop --gear hat", "one of bubble, canopy, coils, lodestone"),
        ("hop --rules classic --gear coils", "no gear"),
    ];
    for (arguments, message) in refusals {
        sandbox.run(arguments, "").assert_exit(1, &[message]);
    }
}

#[test]
fn only_unchanged_main_rules_count_towards_missions() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "base = 'voyage'\nplayer.lives = 2");
    sandbox.run("jet --rules mine.toml", "wait 9999").assert_prints("Not ranked");
    sandbox.run("jet", "wait 9999");
    sandbox.run("jet --rules voyage", "speed=25 wait 9999");
    sandbox.run("jet", "stats").assert_prints("Games 0\n");
    sandbox.run("jet --rules voyage", "wait 9999");
    sandbox.run("jet", "stats").assert_prints("Games 1 ");

    sandbox.write("mine.toml", "base = 'magnet'");
    sandbox.run("jet --rules mine.toml", "").assert_exit(1, &["one of classic, voyage, flap"]);
    sandbox.write("mine.toml", "course.zones = [{ name = 'Moon', from = 0, scenery = 'moon' }]");
    sandbox.run("jet --rules mine.toml", "").assert_exit(1, &["scenery must be one of scrapyard"]);
}

#[test]
fn the_examples_in_the_manual_can_be_played() {
    let page = include_str!("../../docs/scroller-levels.md");
    let examples: Vec<_> = page.split("```toml\n").skip(1).collect();
    assert_eq!(examples.len(), 2);
    for block in examples {
        let sandbox = Sandbox::new();
        sandbox.write("mine.toml", block.split_once("```").unwrap().0);
        sandbox
            .run("runner --rules mine.toml", "r wait 30")
            .assert_success()
            .assert_prints("tick=30");
    }
}
