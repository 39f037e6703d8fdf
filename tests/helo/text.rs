//! The maze in plain text mode, and the command line that starts it.
//!
//! The exit status is 0 for success, 1 for an error, 2 for wrong usage, and 3 if the game did not
//! end as `--expect` said.

use crate::support::{EDGE_WALK, Sandbox, WIN_142};

#[test]
fn the_readmes_scripted_game_is_won() {
    let result = Sandbox::new().run("--text --seed 1", EDGE_WALK);
    result
        .assert_success()
        .assert_prints("Congratulations")
        .assert_prints("Score 82 = 20 x 0 treasures + (100 - 18 steps)");
    assert_eq!(
        result.last_line(),
        "result=won score=82 steps=18 treasures=0 life=4 seed=1 difficulty=5"
    );
    assert!(result.stdout.is_ascii());
    assert!(!result.stdout.contains('\x1b'));
    assert_eq!(result.stderr, "");
}

#[test]
fn every_move_prints_the_board_the_counters_and_what_happened() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "$ # . >\n@ ^ + M");
    insta::assert_snapshot!(sandbox.run("--map map --seed 3", "l u d r r u r").stdout);
}

#[test]
fn a_game_is_lost_when_life_runs_out() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "@^^^^^\n#####>");
    let result = sandbox.run("--map map --seed 1", "rrrrrd");
    result.assert_prints("your life ran out").assert_success();
    assert_eq!(
        result.last_line(),
        "result=lost score=-1 steps=5 treasures=0 life=0 seed=1 difficulty=0"
    );
}

#[test]
fn a_game_is_lost_when_time_runs_out_and_the_rest_of_the_script_is_ignored() {
    let result = Sandbox::new().run("-d 0 --seed 1", "ud".repeat(60) + " new");
    result.assert_prints("your time ran out").assert_success();
    assert_eq!(
        result.last_line(),
        "result=lost score=-1 steps=100 treasures=0 life=10 seed=1 difficulty=0"
    );
}

#[test]
fn an_unknown_word_costs_no_step_and_is_reported_with_its_line() {
    let result = Sandbox::new().run("-q -d 0 --seed 1", "u\nuuxr\nUP quit u");
    result.assert_exit(0, &["line 2", "uuxr"]);
    assert_eq!(
        result.stdout,
        "result=unfinished score=none steps=2 treasures=0 life=10 seed=1 difficulty=0\n"
    );
}

#[test]
fn strict_stops_at_the_first_failed_command_but_not_at_a_blocked_move() {
    let sandbox = Sandbox::new();
    // The player starts at the left edge, so `l` is blocked.
    sandbox.run("--strict -d 0", "l u").assert_success().assert_prints("steps=1");

    for bad_command in ["oops", "load nothing", "new 11", "new 5 1 2", "next"] {
        let result = sandbox.run("--strict -d 0", format!("u\n{bad_command}\nu"));
        result.assert_exit(1, &["line 2"]);
        assert!(result.last_line().contains("steps=1 "));
    }
}

#[test]
fn expect_gives_status_3_unless_the_last_game_ended_that_way() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1 --expect won", WIN_142).assert_success();
    sandbox.run("--seed 1 --expect lost", WIN_142).assert_exit(3, &[]);
    sandbox.run("--seed 1 --expect won", "u").assert_exit(3, &[]);
    sandbox.run("--seed 1 --expect lost", "u").assert_exit(3, &[]);
    sandbox.run("--seed 1 --expect won --json", format!("{WIN_142} new")).assert_exit(3, &[]);
}

#[test]
fn wrong_usage_gives_status_2_and_no_output() {
    let mistakes = [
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
    for arguments in mistakes {
        let result = Sandbox::new().run(arguments, "");
        result.assert_exit(2, &["error"]);
        assert_eq!(result.stdout, "");
    }
}

#[test]
fn new_without_arguments_keeps_the_map_and_the_difficulty_and_draws_a_seed() {
    let sandbox = Sandbox::new();
    sandbox.write("map", "M.>\n@.M");

    let replies = sandbox.json("--map map --seed 1", "new\nnew 3 9\nnew");
    let [first, second, third, fourth] = &replies[..] else { panic!("{replies:?}") };

    // On a map file, the difficulty is the number of mutants.
    assert_eq!(second["map"], first["map"]);
    assert_eq!(second["difficulty"], 2);
    assert_ne!(second["seed"], "1");

    assert_eq!(third["seed"], "9");
    assert_eq!(fourth["difficulty"], 3);
    assert_ne!(fourth["seed"], "9");
}

#[test]
fn a_printed_starting_board_works_as_a_map_file_and_plays_the_same() {
    let sandbox = Sandbox::new();
    let start = sandbox.run("--seed 1", "").stdout;
    // The ten rows of the board follow three lines of heading.
    let board: Vec<_> = start.lines().skip(3).take(10).collect();
    sandbox.write("map", board.join("\n"));

    let from_file = sandbox.run("-q --map map --seed 1", EDGE_WALK);
    let generated = sandbox.run("-q --seed 1", EDGE_WALK);

    assert_eq!(from_file.stdout, generated.stdout);
}

#[test]
fn a_bad_map_is_refused_with_its_line_and_column_and_an_unwinnable_one_gives_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("bad", "..>\n<x.");
    sandbox.run("--map bad", "").assert_exit(1, &["bad", "line 2, column 2"]);

    sandbox.write("walled", "<#>\n.#.");
    sandbox.run("--map walled", "").assert_exit(0, &["warning", "cannot be reached"]);
}

#[test]
fn an_unfinished_piped_game_and_a_win_with_no_record_write_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", "uu").assert_success();
    sandbox.run("--seed 1 --no-record", WIN_142).assert_prints("result=won");
    assert!(!sandbox.path("data").exists());
}

#[test]
fn help_says_what_d_and_l_mean() {
    Sandbox::new().run("", "?").assert_prints("d is down and l is left here");
}

#[test]
fn the_help_the_completions_and_the_man_page_are_generated() {
    let sandbox = Sandbox::new();
    sandbox.run("--help", "").assert_prints("Examples:");
    sandbox.run("completions bash", "").assert_prints("--first-attempts");
    sandbox.run("man", "").assert_prints(".TH helo 1").assert_prints(r"\-\-first\-attempts");
}

#[cfg(unix)]
#[test]
fn on_a_terminal_text_mode_asks_questions_and_offers_another_game() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open("--text --seed 1");

    terminal.wait_for("Difficulty").send("11\n").wait_for("from 0 to 10");
    terminal.send("\n").wait_for("difficulty 5");

    // Decline the hint, so that the win is still ranked.
    terminal.send("hint\n").wait_for("assisted").send("n\n");
    terminal.send(&format!("{WIN_142}\n")).wait_for("Congratulations");

    terminal.wait_for("Another game?").send("y\n").wait_for("Time 100");
    assert_eq!(terminal.send("q\n").wait_for_exit(), 0);
    assert!(terminal.text().lines().last().unwrap().starts_with("result=unfinished"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_at_the_prompt_prints_the_result_and_keeps_the_game() {
    use crate::support::pty::CTRL_C;

    // A dumb terminal gets text mode without asking for it.
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_shell("TERM=dumb exec $HELO -d 0 --seed 1");
    terminal.wait_for(">").send("uu\n").wait_for("Steps 2");

    terminal.send(CTRL_C).wait_for("result=unfinished");

    assert_eq!(terminal.wait_for_exit(), 0);
    sandbox.open("--text").wait_for("Type continue").send("continue\n").wait_for("Steps 2");
}
