//! The maze's JSON output, which bots depend on.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Sandbox, WIN_142};

/// Returns the type of each event in one reply.
fn event_types(reply: &Value) -> Vec<&str> {
    let events = reply["events"].as_array().unwrap();
    events.iter().map(|event| event["type"].as_str().unwrap()).collect()
}

#[test]
fn a_reply_has_the_documented_fields() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "^ . >\n$ # #\n@ # M");

    let replies = sandbox.json("--map map --seed 18446744073709551615", "u");

    let expected = json!({
        "seed": "18446744073709551615", "difficulty": 1, "status": "playing", "steps": 1,
        "time_left": 99, "life": 10, "treasures": 1, "score": null, "player": [0, 1],
        "mutants": [[2, 2]], "map": ["^.>", ".##", "<#."], "events": [{"type": "treasure"}],
        "legal": ["u", "d"], "assisted": false, "rules_changed": false, "edited": false,
    });
    let mut reply = replies[1].clone();
    let rules = reply.as_object_mut().unwrap().remove("rules").unwrap();
    assert_eq!(reply, expected);
    assert_eq!((&rules["life"], &rules["trap_damage"]), (&json!(10), &json!(2)));
}

#[test]
fn there_is_exactly_one_object_for_each_command() {
    let script = [
        "uurr",
        "",
        "# nothing",
        "help scores oops save; load; danger hint undo auto",
        "replay",
        "play stop quit u",
    ];
    let replies = Sandbox::new().json("--seed 1", &script.join("\n"));

    // The start, the four moves, the nine commands of the long line, and three more before `quit`.
    assert_eq!(replies.len(), 1 + 4 + 9 + 3);
    for (index, field) in [(5, "help"), (6, "scores"), (7, "error"), (10, "danger"), (11, "hint")] {
        assert!(!replies[index][field].is_null(), "{field}");
    }
}

#[test]
fn every_kind_of_event_has_its_type() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "@ M ^ + $ >\n# # # # # #");

    let replies = sandbox.json("--map map", "drrrrr");
    let types: Vec<_> = replies.iter().flat_map(event_types).collect();
    assert_eq!(types, ["refused", "mutant", "trap", "medical", "treasure", "won"]);
    // Walking into a wall is an event, and not an error.
    assert!(replies.iter().all(|reply| reply.get("error").is_none()));

    let out_of_time = sandbox.last_json("-d 0 --seed 1", &"ud".repeat(50));
    assert_eq!(event_types(&out_of_time), ["lost"]);
}

#[test]
fn the_reply_to_the_last_move_has_the_result_and_later_commands_are_still_read() {
    let result = Sandbox::new().run("--json --strict --seed 1", format!("{WIN_142} u new 0 7"));
    let replies = result.assert_success().objects();
    let [.., before_end, end, after_end, new_game] = &replies[..] else { panic!("{replies:?}") };

    assert!(before_end.get("rank").is_none());

    assert_eq!(end["status"], "won");
    assert_eq!(end["score"], 142);
    assert_eq!(end["rank"], 1);
    assert_eq!(end["par"], 234);
    assert_eq!(end["stars"], 1);

    assert_eq!(after_end["error"], "the game is over");
    assert_eq!(after_end["steps"], end["steps"]);

    assert_eq!(new_game["status"], "playing");
    assert_eq!(new_game["seed"], "7");
}

#[test]
fn each_reply_is_flushed_before_the_next_command_is_read() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("--json -d 0");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next_reply = || output.next().unwrap().unwrap();
    assert!(next_reply().contains("\"steps\":0,"));

    // Any separator ends a command. A reply that was not flushed would make this test hang.
    for (steps, command) in (1..).zip(["u\n", "u\r", "u;", "u "]) {
        input.write_all(command.as_bytes()).unwrap();
        assert!(next_reply().contains(&format!("\"steps\":{steps},")));
    }

    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_assist_is_announced_once_survives_a_save_and_prevents_ranking() {
    for assist in ["hint", "u undo"] {
        let sandbox = Sandbox::new();
        let result = sandbox.run("--seed 1", format!("{assist} {assist} save"));
        assert_eq!(result.stderr.matches("assisted").count(), 1);

        let end = sandbox.last_json("--load quicksave", WIN_142);
        assert_eq!(end["score"], 142);
        assert_eq!(end["assisted"], true);
        assert!(end["rank"].is_null());
        assert!(sandbox.top_5("", "score").is_empty());
    }
}

#[test]
fn undo_restores_the_mutants_too_and_auto_follows_the_hints() {
    let replies = Sandbox::new().json("--seed 1", "hint u undo auto");
    let [start, hint, _step, undo, auto] = &replies[..] else { panic!("{replies:?}") };

    assert_eq!(undo["mutants"], start["mutants"]);
    assert_eq!(undo["steps"], 0);

    assert_eq!(auto["status"], "won");
    assert!(auto["moves"].as_str().unwrap().starts_with(hint["hint"].as_str().unwrap()));
}

#[test]
fn loading_an_earlier_save_does_not_undo_an_assist() {
    let end = Sandbox::new().last_json("--seed 1", &format!("save; auto load; {WIN_142}"));
    assert_eq!(end["score"], 142);
    assert!(end["rank"].is_null());
}

#[test]
fn the_danger_command_does_not_count_as_an_assist() {
    let end = Sandbox::new().last_json("--seed 1", &format!("danger {WIN_142}"));
    assert_eq!(end["rank"], 1);
}

#[test]
fn nothing_that_the_fog_hides_shows_in_any_reply() {
    // The two maps differ only behind the wall.
    let sandbox = Sandbox::new();
    sandbox.write("a", "@ . > # $ M ^\n. . . # . . +");
    sandbox.write("b", "@ . > # ^ + .\n. . . # M $ .");

    for mode in ["--json", "--text"] {
        let output_on = |map| {
            let arguments = format!("{mode} --rules fog --seed 1 --no-record --map {map}");
            sandbox.run(&arguments, "d danger hint rru").stdout
        };
        assert_eq!(output_on("a"), output_on("b"));
        assert!(output_on("a").contains('?'), "some cells are still hidden");
    }
}
