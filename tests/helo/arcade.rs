//! Profiles, the config file, premium, the kiosk and `helo store`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::json;

use crate::support::{EDGE_WALK, Sandbox, run_command};

/// Returns the Unix permission bits of a file or a folder.
fn permissions(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn text_mode_uses_the_remembered_profile_and_the_profiles_files_are_private() {
    let sandbox = Sandbox::with_zoe();

    sandbox.run("--seed 1", EDGE_WALK).assert_prints("Coins: +8");
    sandbox.run("--seed 2 -d 0 --guest", EDGE_WALK);

    sandbox.run("profile list", "").assert_prints("Zoë  (1 game, 8 coins)");
    let names = sandbox.top_5("", "name");
    assert!(names.contains(&json!("Zoë")));
    assert!(names.contains(&json!("ann")));

    let profile_file = sandbox.profile_file();
    assert_eq!(permissions(&profile_file), 0o600);
    assert_eq!(permissions(profile_file.parent().unwrap()), 0o700);
    assert!(fs::read_to_string(&profile_file).unwrap().contains("password = \"$argon2id$"));
}

#[test]
fn a_forgotten_password_can_be_reset() {
    let sandbox = Sandbox::with_zoe();
    sandbox.run("profile reset-password nobody", "x").assert_exit(1, &["no profile named nobody"]);
    sandbox.run("profile reset-password zoë", "\n").assert_exit(1, &["cannot be empty"]);

    sandbox.run("profile reset-password zoë", "new one\r\n").assert_success();

    let mut terminal = sandbox.open("arcade");
    terminal.click("Log out").wait_for("Play as a guest");
    terminal.send("lZoë\rpw\r").wait_for("Wrong name or password");
    terminal.send("\rnew one\r").wait_for("Edit profile");
}

#[test]
fn no_coins_are_lost_when_many_processes_finish_games_at_once() {
    let sandbox = Sandbox::with_zoe();
    let one_game = format!("echo {EDGE_WALK} | $HELO --json -d 0 --seed $seed | tail -n 1");

    let script = format!("for seed in $(seq 20); do {one_game} & done; wait");
    let endings = sandbox.shell(&script, "").objects();

    let coins: u64 = endings.iter().map(|end| end["score"].as_u64().unwrap() / 10).sum();
    sandbox.run("profile list", "").assert_prints(&format!("(20 games, {coins} coins)"));
}

#[test]
fn the_game_in_every_tab_is_kept_on_a_hang_up() {
    let sandbox = Sandbox::with_zoe();
    let mut terminal = sandbox.open("arcade");
    terminal.click("Helo ─").take_three_steps();
    terminal.click("Arcade").click("Helo ─").wait_for("Run").send("0\rd").wait_for("Steps 1");

    terminal.hang_up().wait_for_exit();

    sandbox.open("").click("Load").wait_for("step 3,").wait_for("step 1,");
}

#[test]
fn the_config_file_applies_and_a_bad_line_in_it_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("data/config.toml", "theme = 'neon'\nmouse = false\n[keys]\nup = 'e'\n");

    let mut terminal = sandbox.open("");

    terminal.wait_for("line 1");
    terminal.send("0\ree").wait_for("Steps 2");
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn levels_and_shields_need_premium() {
    let sandbox = Sandbox::with_zoe();
    sandbox.write("shields.toml", "shields = 2");
    let premium_flags = ["--level 21", "--rules shields.toml"];
    for flags in premium_flags {
        sandbox.run(flags, "").assert_exit(1, &["premium"]);
    }

    // Destiny Roll has a text command that buys premium, which applies to every game.
    sandbox.earn_coins(220);
    sandbox.run("destiny", "premium").assert_prints("Premium is yours");

    for flags in premium_flags {
        sandbox.run(flags, "auto").assert_success().assert_prints("result=won");
    }
}

#[test]
fn a_kiosk_offers_the_games_but_no_other_command_and_none_of_the_hosts_data() {
    let sandbox = Sandbox::with_zoe();
    sandbox.write("own.map", "@>\n..");
    sandbox.run("--guest", "save local");
    // OpenSSH passes the command that the client asked for in this variable.
    let run_in_kiosk = |remote_command: &str, input: &str| {
        let mut command = sandbox.command("--kiosk");
        command.env("SSH_ORIGINAL_COMMAND", remote_command);
        run_command(command, input)
    };

    // Games work, as a guest. A seed that the player chose is not ranked.
    let chosen_seed = run_in_kiosk("--seed 1 --expect lost", EDGE_WALK);
    chosen_seed
        .assert_exit(3, &[])
        .assert_prints("result=won score=82")
        .assert_prints("Not ranked");
    run_in_kiosk("-d 0 --name 'Bo B'", EDGE_WALK);
    assert_eq!(sandbox.top_5("--scripts", "name"), ["~Bo B"]);

    // Anything else is a usage error.
    let not_games =
        ["sh", "profile list", "--data-dir /tmp", "--store x", "--scores x", "--kiosk", "'"];
    for command in not_games {
        let result = run_in_kiosk(command, "");
        result.assert_exit(2, &[]);
        assert_eq!(result.stdout, "");
    }

    // The host's files, saves and profile names are refused, and the error reveals no path.
    let uses_of_host_data = [
        "--map own.map",
        "--rules own.map",
        "--ghost own.map",
        "--load local",
        "--load data/saves/local.toml",
        "--name zoë",
    ];
    for command in uses_of_host_data {
        let result = run_in_kiosk(command, "");
        result.assert_exit(1, &[]);
        assert!(!result.stderr.contains('/'), "{result:?}");
    }
    run_in_kiosk("--strict", "save ./stolen").assert_exit(1, &["by path"]);

    let mut terminal = sandbox.open("--kiosk");
    terminal.click("Log in").wait_for("Password");
    assert!(!terminal.text().contains("Remember"));
}

#[test]
fn a_store_can_be_copied_to_another_folder_and_copying_again_adds_nothing() {
    let sandbox = Sandbox::with_zoe();
    sandbox.run("--seed 1", format!("save a; {EDGE_WALK}"));

    sandbox.run("store copy nowhere copy", "").assert_exit(1, &["no such folder"]);
    sandbox
        .run("store copy data copy", "")
        .assert_success()
        .assert_prints("1 profile, 5 games and 1 score");
    sandbox.run("store copy data copy", "").assert_prints("0 profiles, 0 games and 0 scores");

    sandbox.run("--data-dir copy", "replay 1; play").assert_prints("You won");
}

#[test]
fn an_error_never_shows_the_password_in_a_url() {
    let mistakes = [
        "--store mongo://ann:secret@host",
        "mongodb://ann:secret@host",
        "--store ann:secret@host",
        "--store mongodb://ann:secret/@host",
    ];
    for arguments in mistakes {
        let result = Sandbox::new().run(arguments, "");
        assert!(result.status > 0, "{result:?}");
        assert!(!result.stderr.contains("secret"), "{result:?}");
    }
}

#[test]
#[cfg(not(any(feature = "serve", feature = "mongodb")))]
fn a_build_without_a_feature_says_which_feature_is_needed() {
    Sandbox::new().run("serve --listen 127.0.0.1:0", "").assert_exit(1, &["--features serve"]);
    Sandbox::new().run("--store mongodb://127.0.0.1:1", "").assert_exit(1, &["--features mongodb"]);
}
