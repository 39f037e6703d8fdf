//! Profiles, preferences and the kiosk, in the real program.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::support::{EDGE_WALK, Ran, Sandbox};

pub fn with_zoe() -> Sandbox {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.open("arcade").sign_up("Zoë", Some("Remember me")).send("q").end(), 0);
    sandbox
}

#[test]
fn a_remembered_profile_plays_text_mode_too_and_its_files_are_private() {
    let sandbox = with_zoe();
    sandbox.run("--seed 1", EDGE_WALK).said("Coins: +8");
    sandbox.run("--seed 2 -d 0 --guest", EDGE_WALK);
    sandbox.run("profile list", "").said("Zoë  (1 games, 8 coins)");
    assert!([json!("Zoë"), json!("ann")].iter().all(|name| sandbox.top("", "name").contains(name)));

    let homes = fs::read_dir(sandbox.path("data/profiles")).unwrap().flatten().map(|it| it.path());
    let home = homes.into_iter().find(|it| it.join("profile.toml").exists()).unwrap();
    let modes = [home.join("profile.toml"), home.clone()]
        .map(|it| fs::metadata(it).unwrap().permissions().mode() & 0o777);
    assert_eq!(modes, [0o600, 0o700]);
    assert!(
        fs::read_to_string(home.join("profile.toml")).unwrap().contains("password = \"$argon2id$")
    );
}

#[test]
fn a_forgotten_password_is_reset() {
    let sandbox = with_zoe();
    sandbox.run("profile reset-password nobody", "x").ended(1, &["no profile named nobody"]);
    sandbox.run("profile reset-password zoë", "\n").ended(1, &["cannot be empty"]);
    sandbox.run("profile reset-password zoë", "new one\r\n").ended(0, &[]);
    let mut terminal = sandbox.open("arcade");
    terminal
        .click("Log out")
        .see("Play as a guest")
        .send("lZoë\rpw\r")
        .see("Wrong name or password");
    terminal.send("\rnew one\r").see("Edit profile");
}

#[test]
fn many_processes_pay_one_wallet() {
    let sandbox = with_zoe();
    let games = "for seed in $(seq 20); do echo uuuuuuuuurrrrrrrrr | $HELO --json -d 0 --seed $seed | tail -n 1 & done; wait";
    let coins: u64 = sandbox
        .shell(games, "")
        .objects()
        .iter()
        .map(|end| end["score"].as_u64().unwrap() / 10)
        .sum();
    sandbox.run("profile list", "").said(&format!("(20 games, {coins} coins)"));
}

#[test]
fn every_tab_is_kept_on_a_hang_up() {
    let sandbox = with_zoe();
    let mut terminal = sandbox.open("arcade");
    terminal
        .click("Helo ─")
        .take_three_steps()
        .click("Arcade")
        .click("Helo ─")
        .see("Run")
        .send("0\rd")
        .see("Steps 1");
    terminal.hang_up().end();
    sandbox.open("").click("Load").see("step 3,").see("step 1,");
}

#[test]
fn the_machines_file_applies_and_a_bad_line_in_it_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("data/config.toml", "theme = 'neon'\nmouse = false\n[keys]\nup = 'e'\n");
    let mut terminal = sandbox.open("");
    terminal.see("line 1").send("0\ree").see("Steps 2");
    assert_eq!(terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn levels_and_shields_need_premium() {
    let sandbox = with_zoe();
    sandbox.write("shields.toml", "shields = 2");
    let premium_flags = ["--level 1", "--rules shields.toml"];
    premium_flags.iter().for_each(|flags| _ = sandbox.run(flags, "").ended(1, &["premium"]));
    sandbox.earn_coins(220);
    sandbox.run("destiny", "premium").said("Premium is yours");
    premium_flags
        .iter()
        .for_each(|flags| _ = sandbox.run(flags, "auto").ended(0, &[]).said("result=won"));
}

#[test]
fn a_kiosk_gives_the_games_and_nothing_else() {
    let sandbox = with_zoe();
    sandbox.write("own.map", "@>\n..");
    sandbox.run("--guest", "save local");
    let ask = |command: &str, input: &str| {
        let mut kiosk = sandbox.command("--kiosk");
        kiosk.env("SSH_ORIGINAL_COMMAND", command);
        Ran::of(kiosk, input)
    };
    ask("--seed 1 --expect lost", EDGE_WALK)
        .ended(3, &[])
        .said("result=won score=82")
        .said("Not ranked");
    ask("-d 0 --name 'Bo B'", EDGE_WALK);
    assert_eq!(sandbox.top("", "name"), ["~Bo B"]);
    for command in
        ["sh", "profile list", "--data-dir /tmp", "--store x", "--scores x", "--kiosk", "'"]
    {
        assert_eq!(ask(command, "").ended(2, &[]).out, "");
    }
    for command in [
        "--map own.map",
        "--rules own.map",
        "--ghost own.map",
        "--load local",
        "--load data/saves/local.toml",
        "--name zoë",
    ] {
        let refused = ask(command, "");
        assert!(!refused.ended(1, &[]).err.contains('/'), "{refused:?}");
    }
    ask("--strict", "save ./stolen").ended(1, &["by path"]);

    let mut terminal = sandbox.open("--kiosk");
    terminal.click("Log in").see("Password");
    assert!(!terminal.text().contains("Remember"));
}

#[test]
fn a_store_is_copied_to_another_folder() {
    let sandbox = with_zoe();
    sandbox.run("--seed 1", format!("save a; {EDGE_WALK}"));
    sandbox.run("store copy nowhere copy", "").ended(1, &["no such folder"]);
    sandbox.run("store copy data copy", "").ended(0, &[]).said("1 profiles, 4 games and 1 scores");
    sandbox.run("store copy data copy", "").said("0 profiles, 0 games and 0 scores");
    sandbox.run("--data-dir copy", "replay 1; play").said("You won");
}

#[test]
fn a_password_in_a_url_is_never_shown() {
    for arguments in [
        "--store mongo://ann:secret@host",
        "mongodb://ann:secret@host",
        "--store ann:secret@host",
        "--store mongodb://ann:secret/@host",
    ] {
        let ran = Sandbox::new().run(arguments, "");
        assert!(ran.status > 0 && !ran.err.contains("secret"), "{ran:?}");
    }
}

#[test]
#[cfg(not(any(feature = "serve", feature = "mongodb")))]
fn a_plain_build_says_how_to_get_the_rest() {
    Sandbox::new().run("serve --listen 127.0.0.1:0", "").ended(1, &["--features serve"]);
    Sandbox::new().run("--store mongodb://127.0.0.1:1", "").ended(1, &["--features mongodb"]);
}
