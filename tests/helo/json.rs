//! The JSON lines that bots depend on.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Sandbox, WIN_142};

fn types(line: &Value) -> Vec<&str> {
    line["events"].as_array().unwrap().iter().map(|event| event["type"].as_str().unwrap()).collect()
}

#[test]
fn a_line_has_the_promised_fields() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "^ . >\n$ # #\n@ # M");
    let expected = json!({
        "seed": "18446744073709551615", "difficulty": 1, "status": "playing", "steps": 1,
        "time_left": 99, "life": 10, "treasures": 1, "score": null, "player": [0, 1],
        "mutants": [[2, 2]], "map": ["^.>", ".##", "<#."], "events": [{"type": "treasure"}],
        "assisted": false,
    });
    assert_eq!(sandbox.json("--map map --seed 18446744073709551615", "u")[1], expected);
}

#[test]
fn there_is_exactly_one_object_for_each_command() {
    let script = "uurr\n\n# nothing\nhelp scores oops save; load; danger hint undo auto\nreplay\nplay stop quit u";
    let lines = Sandbox::new().json("--seed 1", script);
    assert_eq!(lines.len(), 1 + 4 + 9 + 3);
    for (index, field) in [(5, "help"), (6, "scores"), (7, "error"), (10, "danger"), (11, "hint")] {
        assert!(!lines[index][field].is_null(), "{field}");
    }
}

#[test]
fn every_kind_of_event_has_its_type() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "@ M ^ + $ >\n# # # # # #");
    let lines = sandbox.json("--map map", "drrrrr");
    let kinds: Vec<_> = lines.iter().flat_map(types).collect();
    assert_eq!(kinds, ["refused", "mutant", "trap", "medical", "treasure", "won"]);
    assert!(lines.iter().all(|line| line.get("error").is_none()));
    assert_eq!(types(sandbox.json("-d 0 --seed 1", &"ud".repeat(50)).last().unwrap()), ["lost"]);
}

#[test]
fn the_last_object_has_the_rank_and_reading_goes_on() {
    let ran = Sandbox::new().run("--json --strict --seed 1", format!("{WIN_142} u new 0 7"));
    let lines = ran.ended(0, &[]).objects();
    let [.., before, end, after, new] = &lines[..] else { panic!("{lines:?}") };
    assert!(before.get("rank").is_none());
    let result = ["status", "score", "rank", "par", "stars"].map(|field| end[field].clone());
    assert_eq!(result, [json!("won"), json!(142), json!(1), json!(234), json!(1)]);
    assert_eq!((&after["error"], &after["steps"]), (&json!("the game is over"), &end["steps"]));
    assert_eq!((&new["status"], &new["seed"]), (&json!("playing"), &json!("7")));
}

#[test]
fn each_answer_is_flushed_before_the_next_command_is_awaited() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("--json -d 0")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (steps, command) in ["u\n", "u\r", "u;", "u "].into_iter().enumerate() {
        assert!(output.next().unwrap().unwrap().contains(&format!("\"steps\":{steps},")));
        input.write_all(command.as_bytes()).unwrap();
    }
    assert!(output.next().unwrap().unwrap().contains("\"steps\":4,"));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_assist_is_announced_once_survives_a_save_and_bars_the_ranking() {
    for assist in ["hint", "u undo"] {
        let sandbox = Sandbox::new();
        let ran = sandbox.run("--seed 1", format!("{assist} {assist} save"));
        assert_eq!(ran.err.matches("assisted").count(), 1);
        let end = sandbox.json("--load quicksave", WIN_142).pop().unwrap();
        assert_eq!(
            (&end["score"], &end["assisted"], &end["rank"]),
            (&json!(142), &json!(true), &Value::Null)
        );
        assert!(sandbox.top("", "score").is_empty());
    }
}

#[test]
fn undo_restores_the_mutants_too_and_auto_follows_the_hints() {
    let sandbox = Sandbox::new();
    let lines = sandbox.json("--seed 1", "hint u undo auto");
    assert_eq!((&lines[3]["mutants"], &lines[3]["steps"]), (&lines[0]["mutants"], &json!(0)));
    assert_eq!(lines[4]["status"], "won");
    assert!(lines[4]["moves"].as_str().unwrap().starts_with(lines[1]["hint"].as_str().unwrap()));
}

#[test]
fn loading_an_earlier_save_does_not_undo_an_assist() {
    let end =
        Sandbox::new().json("--seed 1", &format!("save; auto load; {WIN_142}")).pop().unwrap();
    assert_eq!((&end["score"], &end["rank"]), (&json!(142), &Value::Null));
}

#[test]
fn danger_is_no_assist() {
    let end = Sandbox::new().json("--seed 1", &format!("danger {WIN_142}")).pop().unwrap();
    assert_eq!(end["rank"], 1);
}

#[test]
fn nothing_that_the_fog_hides_shows_in_any_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("a", "@ . > # $ M ^\n. . . # . . +");
    sandbox.write("b", "@ . > # ^ + .\n. . . # M $ .");
    for style in ["--json", "--text"] {
        let play = |map| {
            sandbox
                .run(
                    &format!("{style} --rules fog --seed 1 --no-record --map {map}"),
                    "d danger hint rru",
                )
                .out
        };
        assert_eq!(play("a"), play("b"));
        assert!(play("a").contains('?'));
    }
}
