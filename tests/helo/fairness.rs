//! A script's reader can tell whether a single game was played fairly.

use serde_json::json;

use crate::support::Sandbox;

const MOVES: &str = "uuuuuuuuurrrrrrrrr";

#[test]
fn the_result_says_when_the_rules_were_changed_or_help_was_taken() {
    for (script, field) in
        [(format!("mutants_on=false\n{MOVES}"), "rules_changed"), ("auto".into(), "assisted")]
    {
        let sandbox = Sandbox::new();
        let result = sandbox.run("-q --seed 3 -d 10", &script);
        assert!(result.last_line().ends_with(&format!("difficulty=10 {field}=true")));
        let replies = sandbox.json("--seed 3 -d 10", &script);
        assert_eq!(replies[0][field], false);
        assert_eq!(replies.last().unwrap()[field], true);
    }
}

#[test]
fn changing_a_rule_back_does_not_hide_the_change() {
    let last = Sandbox::new().last_json("--seed 3", "mutants_on=false\nuu\nmutants_on=true");
    assert_eq!(last["rules_changed"], true);
}

#[test]
fn moves_only_refuses_every_other_command() {
    let sandbox = Sandbox::new();
    for game in ["", "expedition", "magic", "destiny", "runner"] {
        for command in ["mutants_on=false", "auto", "hint", "undo", "new", "save", "load"] {
            let mut replies = sandbox.json(&format!("{game} --seed 3 --moves-only"), command);
            let error = replies[1].as_object_mut().unwrap().remove("error");
            assert!(error.is_some(), "{game} {command}");
            assert_eq!(replies[1], replies[0], "{game} {command}");
        }
    }
    sandbox.run("-q --moves-only --strict --seed 3", "auto").assert_exit(1, &["--moves-only"]);
    sandbox.run("-q --moves-only --strict --expect won --seed 1", MOVES).assert_success();
}

#[test]
fn json_has_the_legal_moves_and_the_rules_in_force() {
    let replies = Sandbox::new().json("--seed 1", &format!("trap_damage=1\n{MOVES}"));
    assert_eq!(replies[0]["legal"], json!(["u", "r"]));
    assert_eq!(replies[0]["rules"]["trap_damage"], 2);
    assert_eq!(replies[1]["rules"]["trap_damage"], 1);
    assert_eq!(replies.last().unwrap()["legal"], json!([]));
}
