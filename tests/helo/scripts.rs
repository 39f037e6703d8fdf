//! Scripts on `helo serve`, which must not crowd out the people who play there.

use crate::support::pty::{Process, eventually};
use crate::support::{EDGE_WALK, Sandbox};

#[test]
#[ignore = "needs OpenSSH's client"]
fn scripts_rank_in_a_table_of_their_own_and_earn_one_coin_even_on_a_terminal() {
    let sandbox = Sandbox::new();
    let key = sandbox.new_ssh_key("key");
    let server = sandbox.serve("");
    server.open(&key).sign_up("Zoë", Some("Link my ssh key"));

    let script = format!("{EDGE_WALK}\nquit\n");
    for (ssh_flag, flag) in [("-T", "--text"), ("-tt", "--json"), ("-tt", "-q")] {
        server.run(&format!("{key} {ssh_flag}"), &format!("{flag} -d 0"), &script).assert_success();
    }

    assert!(sandbox.top_5("", "score").is_empty());
    assert_eq!(sandbox.top_5("--scripts", "name"), ["Zoë"; 3]);
    assert!(sandbox.top_5("--scripts --first-attempts", "score").is_empty());
    sandbox.run("profile list", "").assert_prints("(3 games, 3 coins)");
    server.run("", "", "scores").assert_prints("Top 5 for scripts");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn a_script_ends_with_its_connection_or_with_the_server() {
    let sandbox = Sandbox::new();
    // The complaint about the first line shows that the script has started. The rest of it would
    // keep a core busy for many minutes. Each line is quick, because a script stops only between
    // commands, and gets very little of a busy machine's time.
    sandbox.write("script", "nonsense\n".to_owned() + &"new; +9999\n".repeat(50_000));
    let server = sandbox.serve("");
    let start_script = || {
        sandbox.write("output", "");
        let ssh = server.ssh_command("", "runner -q");
        let mut command = sandbox.shell_command(&format!("exec {ssh} < script > output 2>&1"));
        let client = Process(command.spawn().unwrap());
        eventually(|| sandbox.read("output").contains("nonsense"));
        client
    };

    drop(start_script());
    server.wait_for_log("ended text mode");

    let _client = start_script();
    server.stop();
}
