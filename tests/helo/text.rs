//! Whole games in plain text mode, and the command line round them.

use crate::support::{EDGE_WALK, Sandbox, WIN_142};

#[test]
fn the_readme_s_scripted_game_is_won() {
    let ran = Sandbox::new().run("--text --seed 1", EDGE_WALK);
    ran.ended(0, &[])
        .said("Congratulations")
        .said("Score 82 = 20 x 0 treasures + (100 - 18 steps)");
    assert_eq!(
        ran.last_line(),
        "result=won score=82 steps=18 treasures=0 life=4 seed=1 difficulty=5"
    );
    assert!(ran.out.is_ascii() && !ran.out.contains('\x1b') && ran.err.is_empty());
}

#[test]
fn every_move_prints_the_board_the_counters_and_what_happened() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "$ # . >\n@ ^ + M");
    insta::assert_snapshot!(sandbox.run("--map map --seed 3", "l u d r r u r").out);
}

#[test]
fn a_game_is_lost_when_life_runs_out() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "@^^^^^\n#####>");
    let ran = sandbox.run("--map map --seed 1", "rrrrrd");
    ran.said("your life ran out").ended(0, &[]);
    assert_eq!(
        ran.last_line(),
        "result=lost score=-1 steps=5 treasures=0 life=0 seed=1 difficulty=0"
    );
}

#[test]
fn a_game_is_lost_when_time_runs_out_and_the_rest_of_the_script_is_left() {
    let ran = Sandbox::new().run("-d 0 --seed 1", "ud".repeat(60) + " new");
    ran.said("your time ran out").ended(0, &[]);
    assert_eq!(
        ran.last_line(),
        "result=lost score=-1 steps=100 treasures=0 life=10 seed=1 difficulty=0"
    );
}

#[test]
fn an_unknown_word_costs_no_step_and_is_named_with_its_line() {
    let ran = Sandbox::new().run("-q -d 0 --seed 1", "u\nuuxr\nUP quit u");
    ran.ended(0, &["line 2", "uuxr"]);
    assert_eq!(
        ran.out,
        "result=unfinished score=none steps=2 treasures=0 life=10 seed=1 difficulty=0\n"
    );
}

#[test]
fn strict_stops_at_the_first_failure_but_not_at_a_refusal() {
    let sandbox = Sandbox::new();
    sandbox.run("--strict -d 0", "l u").ended(0, &[]).said("steps=1");
    for failure in ["oops", "load nothing", "new 11", "new 5 1 2", "next"] {
        let ran = sandbox.run("--strict -d 0", format!("u\n{failure}\nu"));
        assert!(ran.ended(1, &["line 2"]).last_line().contains("steps=1 "));
    }
}

#[test]
fn expect_judges_the_last_game() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1 --expect won", WIN_142).ended(0, &[]);
    sandbox.run("--seed 1 --expect lost", WIN_142).ended(3, &[]);
    sandbox.run("--seed 1 --expect won", "u").ended(3, &[]);
    sandbox.run("--seed 1 --expect lost", "u").ended(3, &[]);
    sandbox.run("--seed 1 --expect won --json", format!("{WIN_142} new")).ended(3, &[]);
}

#[test]
fn wrong_usage_is_status_2() {
    let wrong = [
        "--load a --seed 1",
        "--load a -d 1",
        "--load a --map m",
        "--daily --seed 1",
        "-d 11",
        "-d -1",
        "--seed 18446744073709551616",
        "--expect drawn",
        "--json scores",
        "scores --week -d 3",
        "simulate --games 0",
    ];
    for arguments in wrong {
        assert_eq!(Sandbox::new().run(arguments, "").ended(2, &["error"]).out, "");
    }
}

#[test]
fn a_bare_new_keeps_the_map_and_draws_a_seed() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "M.>\n@.M");
    let lines = sandbox.json("--map map --seed 1", "new\nnew 3 9\nnew");
    assert_eq!((&lines[1]["map"], &lines[1]["difficulty"]), (&lines[0]["map"], &2.into()));
    assert_eq!((&lines[2]["seed"], &lines[3]["difficulty"]), (&"9".into(), &3.into()));
    assert!(lines[1]["seed"] != "1" && lines[3]["seed"] != "9");
}

#[test]
fn a_pasted_starting_board_is_a_map_file_that_plays_the_same() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run("--seed 1", "").out;
    sandbox.write("map", shown.lines().skip(3).take(10).collect::<Vec<_>>().join("\n"));
    assert_eq!(
        sandbox.run("-q --map map --seed 1", EDGE_WALK).out,
        sandbox.run("-q --seed 1", EDGE_WALK).out
    );
}

#[test]
fn a_bad_map_names_its_line_and_column_and_a_hopeless_one_warns() {
    let sandbox = Sandbox::new();
    sandbox.write("bad", "..>\n<x.");
    sandbox.run("--map bad", "").ended(1, &["bad", "line 2, column 2"]);
    sandbox.write("walled", "<#>\n.#.");
    sandbox.run("--map walled", "").ended(0, &["warning", "cannot be reached"]);
}

#[test]
fn a_pipe_leaves_no_game_to_continue_and_no_record_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", "uu").ended(0, &[]);
    sandbox.run("--seed 1 --no-record", WIN_142).said("result=won");
    assert!(!sandbox.path("data").exists());
}

#[test]
fn help_says_what_d_and_l_mean() {
    Sandbox::new().run("", "?").said("d is down and l is left here");
}

#[test]
fn the_manuals_are_made_from_the_arguments() {
    let sandbox = Sandbox::new();
    sandbox.run("--help", "").said("Examples:");
    sandbox.run("completions bash", "").said("--first-attempts");
    sandbox.run("man", "").said(".TH helo 1").said(r"\-\-first\-attempts");
}

#[cfg(unix)]
#[test]
fn at_a_terminal_it_asks_prompts_and_offers_another_game() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--text --seed 1");
    terminal.see("Difficulty").send("11\n").see("from 0 to 10").send("\n").see("difficulty 5");
    terminal.send("hint\n").see("assisted").send("n\n").send(&format!("{WIN_142}\n"));
    terminal.see("Congratulations").see("Another game?").send("y\n").see("Time 100").send("q\n");
    assert_eq!(terminal.end(), 0);
    assert!(terminal.text().lines().last().unwrap().starts_with("result=unfinished"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_at_the_prompt_prints_the_result_and_keeps_the_game() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_shell("TERM=dumb exec $HELO -d 0 --seed 1");
    assert_eq!(
        terminal.see(">").send("uu\n").see("Steps 2").send("\x03").see("result=unfinished").end(),
        0
    );
    sandbox.open("--text").see("Type continue").send("continue\n").see("Steps 2");
}
