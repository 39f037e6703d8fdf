//! The three scrollers in the real program.

use serde_json::json;

use crate::support::Sandbox;

#[test]
#[cfg(unix)]
fn a_script_wins_ruin_runner_and_is_ranked_paid_and_verified() {
    let sandbox = crate::arcade::with_zoe();
    let script = helo::bench::scroller_script("runner", u32::MAX).unwrap();
    let lines = sandbox.json("runner --strict --expect won", &script.join("\n"));
    let end = lines.last().unwrap();
    assert_eq!(
        (&end["status"], &end["level"], &end["rank"]),
        (&json!("won"), &json!(5), &json!(1))
    );
    assert_eq!(end["coins"], end["score"].as_u64().unwrap() / 100);
    assert_eq!(sandbox.json("destiny", "")[0]["energy"], 63);

    let replay = sandbox.top("--rules runner", "replay")[0].as_str().unwrap().to_owned();
    sandbox.run(&format!("verify {replay}"), "").ended(0, &[]);
    assert_eq!(sandbox.json("runner --seed 2", "")[0]["ghost"]["ticks"], end["tick"]);
}

#[test]
fn json_tells_the_tiles_and_the_things_in_view() {
    let lines = Sandbox::new().json("runner --seed 1", "r wait 30 jump jump wait 1");
    let (running, jumping) = (&lines[2], &lines[5]);
    assert_eq!((&running["player"], &running["grounded"]), (&json!([38.0, 32.0]), &json!(true)));
    assert_eq!(
        (&running["origin"], &running["tiles"][7]),
        (&json!([8.0, 0.0]), &json!("..................##"))
    );
    assert_eq!(
        (&running["things"][0]["kind"], &running["things"][0]["size"]),
        (&json!("coin"), &json!([3, 4]))
    );
    assert_eq!((&jumping["velocity"], &lines[4]["error"]), (&json!([0.93, -2.46]), &json!(null)));
}

#[test]
fn each_game_has_its_own_buttons_rules_and_tables() {
    let sandbox = Sandbox::new();
    sandbox.run("jet --strict", "fire").ended(1, &["'fire': this game has no such button"]);
    sandbox.run("magic --strict", "jump").ended(1, &["no such button"]);
    for premium in ["runner --rules vault", "jet --rules magnet", "hop --rules rocket"] {
        sandbox.run(premium, "").ended(1, &["premium"]);
    }
    sandbox
        .run("jet --rules flap --seed 1 --expect lost", "wait 9999")
        .ended(0, &[])
        .said("Game Over");
    let rows = ["jet", "jet-flap"].map(|it| sandbox.top(&format!("--rules {it}"), "score").len());
    assert_eq!(rows, [0, 1]);
}

#[test]
fn a_rules_file_can_hold_a_level() {
    let (sandbox, sky) = (Sandbox::new(), "....................\n".repeat(8));
    let level = |row| format!("course.map = '''\n[Mine]\n{sky}{row}\n####################\n'''");
    sandbox.write("mine.toml", level("@.o.......E........."));
    sandbox.run("runner --rules mine.toml", "r wait 99").said("result=won").said("Not ranked");
    sandbox.write("mine.toml", level("@.Z.......E........."));
    sandbox
        .run("runner --rules mine.toml", "")
        .ended(1, &["mine.toml", "course.map: line 10: 'Z'"]);
}

#[test]
fn a_save_goes_on_exactly_and_is_not_ranked_if_edited() {
    let (sandbox, rest) = (Sandbox::new(), "jump wait 9999");
    let whole = sandbox.run("jet -q --seed 1", format!("jump wait 60 save; {rest}")).out;
    assert_eq!(sandbox.run("jet -q --load quicksave", rest).out, whole);
    sandbox.edit("data/saves/jet/quicksave.toml", "gold = ", "gold = 9");
    sandbox.run("jet --load quicksave", rest).said("Not ranked: the save was edited");
    sandbox.edit("data/saves/jet/quicksave.toml", "scrolled = ", "scrolled = -");
    sandbox.run("jet --load quicksave", "").ended(1, &["scrolled is out of range"]);
}
