//! `helo arena`, with bots that are shell scripts.

#[cfg(target_os = "linux")]
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};

use crate::support::pty::eventually;
use crate::support::{RunResult, Sandbox, run_command};

/// Answers with the first legal action.
const FIRST_LEGAL: &str =
    r#"while read -r line; do line=${line#*'"legal":["'}; echo "${line%%'"'*}"; done"#;

fn arena(sandbox: &Sandbox, flags: &str, bots: &[&str]) -> RunResult {
    let mut command = sandbox.command(&format!("arena {flags}"));
    for bot in bots {
        command.args(["--bot", bot]);
    }
    run_command(command, "")
}

/// Returns the JSON report. The bots have all the time that a busy machine may need.
fn report(sandbox: &Sandbox, flags: &str, bots: &[&str]) -> Value {
    arena(sandbox, &format!("--json --move-time 60 {flags}"), bots).objects().remove(0)
}

#[cfg(target_os = "linux")]
fn started_processes(sandbox: &Sandbox) -> Vec<Pid> {
    sandbox.read("ids").lines().map(|id| Pid::from_raw(id.parse().unwrap()).unwrap()).collect()
}

#[test]
fn built_in_bots_do_as_well_as_in_a_simulation() {
    let sandbox = Sandbox::new();
    let flags = "--games 30 --seed 7 -d 8";
    let report = report(&sandbox, flags, &["route", "random"]);
    let simulated = sandbox.last_json(&format!("simulate --bot route {flags}"), "");
    for field in ["games", "wins", "win_rate"] {
        assert_eq!(report["bots"][0][field], simulated[field], "{field}");
    }
    assert_eq!(report["comparisons"][0]["significant"], true);
}

#[test]
fn the_number_of_jobs_changes_nothing_even_for_a_bot_that_remembers() {
    let counting = "n=0; while read -r line; do n=$((n + 1)); \
                    if [ $((n % 7 % 2)) = 0 ]; then echo u; else echo r; fi; done";
    let [one, three] = [1, 3].map(|jobs| {
        let sandbox = Sandbox::new();
        sandbox.write("map.txt", "..>\n.M.\n@..");
        let flags = format!("--games 120 --map map.txt --csv games.csv --jobs {jobs}");
        (report(&sandbox, &flags, &[counting, "random"]), sandbox.read("games.csv"))
    });
    assert_eq!(one, three);
    assert_eq!(one.1.lines().count(), 1 + 2 * 120);
    assert!(one.0["bots"][0]["wins"].as_u64().unwrap() > 0);
}

#[test]
fn every_game_can_be_played_and_none_gives_its_seed_away() {
    for game in ["maze", "expedition", "magic", "destiny", "runner", "jet", "hop"] {
        let sandbox = Sandbox::new();
        let flags = format!("--game {game} --games 1 --seed 987654321 --max-moves 5");
        let report = report(&sandbox, &flags, &[&format!("tee seen | {FIRST_LEGAL}")]);
        eventually(|| !sandbox.read("seen").is_empty());

        let seen = sandbox.read("seen");
        assert!(!seen.contains("987654321") && !seen.contains("\"error\""), "{seen}");
        let first: Value = serde_json::from_str(seen.lines().next().unwrap()).unwrap();
        assert!(first["rules"].is_object() && first["move"] == 0, "{first}");
        let reason = &report["bots"][0]["forfeited"][0]["reason"];
        assert_eq!(reason, "did not finish in 5 actions", "{game}");
    }
}

#[test]
fn a_bad_bot_forfeits_each_game_and_the_run_goes_on() {
    for (bot, reason, stderr) in [
        ("echo oops >&2; exit 7", "with exit status 7", "oops"),
        ("yes u", "flooded", ""),
        ("cat /dev/zero", "flooded", ""),
        ("while read -r line; do echo mutants_on=false; done", "10 illegal actions", ""),
        ("while read -r line; do echo auto; done", "10 illegal actions", ""),
        ("while read -r line; do echo uuuuuuuuurrrrrrrrr; done", "10 illegal actions", ""),
    ] {
        let report = report(&Sandbox::new(), "--games 2 -d 0", &[bot, "route"]);
        let (bad, good) = (&report["bots"][0], &report["bots"][1]);
        assert_eq!((&bad["forfeits"], &good["wins"]), (&json!(2), &json!(2)), "{bot}");
        assert!(bad["forfeited"][1]["reason"].as_str().unwrap().contains(reason), "{bad}");
        assert_eq!(bad["forfeited"][1]["stderr"], stderr);
    }
    arena(&Sandbox::new(), "--games 1 --move-time 1ms --start-time 1ms", &["sleep 600"])
        .assert_prints("timed out");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_that_a_bot_starts_is_left_behind() {
    let starts_more = "sleep 600 & echo $! >>ids; setsid sleep 600 & echo $! >>ids";
    let is_gone = |id| test_kill_process(id).is_err();

    let sandbox = Sandbox::new();
    report(&sandbox, "--games 2", &[&format!("{starts_more}; {FIRST_LEGAL}")]);
    assert_eq!(started_processes(&sandbox).into_iter().map(is_gone).collect::<Vec<_>>(), [true; 2]);

    sandbox.write("ids", "");
    let mut command = sandbox.command("arena --games 1 --move-time 600 --bot");
    let mut helo = command.arg(format!("{starts_more}; wait")).spawn().unwrap();
    eventually(|| started_processes(&sandbox).len() == 2);
    kill_process(Pid::from_child(&helo), Signal::TERM).unwrap();
    helo.wait().unwrap();
    assert!(started_processes(&sandbox).into_iter().all(is_gone));
}

#[test]
fn a_missed_win_rate_gives_status_3_and_the_worst_games_can_be_watched() {
    let sandbox = Sandbox::new();
    arena(&sandbox, "--games 3 -d 0 --min-win-rate 1", &["route"]).assert_success();
    arena(&sandbox, "--games 8 --min-win-rate 0.9 --replays worst", &["random"])
        .assert_exit(3, &["under 0.9"]);

    let replays = sandbox.toml_files("worst");
    assert_eq!(replays.len(), 5);
    for replay in replays {
        sandbox.run(&format!("verify {replay}"), "").assert_success();
        sandbox.run(&format!("replay {replay}"), "").assert_prints("Life");
    }
    assert!(!sandbox.path("scores.toml").exists());
}

#[test]
fn wrong_flags_are_refused_before_any_game() {
    let sandbox = Sandbox::new();
    for (flags, status, message) in [
        ("--games 0", 2, "--games"),
        ("--min-win-rate 90", 2, "from 0 to 1"),
        ("--move-time nan", 2, "more than 0"),
        ("-d 11", 2, "0 to 10"),
        ("--game expedition --map m.txt", 2, "has no --map"),
        ("--map none.txt", 1, "none.txt"),
        ("--csv none/games.csv", 1, "cannot write"),
    ] {
        arena(&sandbox, flags, &["touch started"]).assert_exit(status, &[message]);
    }
    assert!(!sandbox.path("started").exists());
}

#[test]
fn a_remote_player_cannot_start_a_program() {
    let sandbox = Sandbox::new();
    for request in ["arena --bot 'touch started'", "helo arena --bot 'touch started'", "gym"] {
        let mut command = sandbox.command("--kiosk");
        command.env("SSH_ORIGINAL_COMMAND", request);
        run_command(command, "").assert_exit(2, &[]);
    }
    assert!(!sandbox.path("started").exists());
}
