//! Runs `helo serve` on loopback, and connects to it with OpenSSH's own client.

use std::fs::File;

use rustix::process::Signal;

use super::pty::{Process, Terminal, eventually};
use super::{RunResult, Sandbox};

/// The options that keep `ssh` quiet, and independent of the tester's own config and keys.
const SSH_OPTIONS: &str = "-F /dev/null -o IdentityFile=none -o IdentitiesOnly=yes \
    -o LogLevel=ERROR -o SendEnv=LANG \
    -o UserKnownHostsFile=known_hosts -o StrictHostKeyChecking=accept-new";

/// A running `helo serve`. Dropping it kills the server.
pub struct Server<'a> {
    sandbox: &'a Sandbox,
    process: Process,
    pub port: u16,
    /// The file in the sandbox that receives everything that the server prints.
    log_file: String,
}

impl Sandbox {
    /// Starts `helo serve` on a free port, and waits until it is listening.
    pub fn serve(&self, flags: &str) -> Server<'_> {
        // A test may start several servers, and each needs a log of its own.
        let mut names = (1..).map(|number| format!("server-{number}.log"));
        let log_file = names.find(|name| !self.path(name).exists()).unwrap();
        let log = File::create(self.path(&log_file)).unwrap();

        let mut command = self.command(&format!("serve --listen 127.0.0.1:0 {flags}"));
        command.stdout(log.try_clone().unwrap()).stderr(log);
        let process = Process(command.spawn().unwrap());
        let mut server = Server { sandbox: self, process, port: 0, log_file };

        // The server prints the command that players connect with, which includes the port.
        let log = server.wait_for_log("ssh -p ");
        let (_, after_flag) = log.split_once("ssh -p ").unwrap();
        server.port = after_flag.split(' ').next().unwrap().parse().unwrap();
        server
    }

    /// Creates the key pair `name` and `name.pub`, and returns the flag that makes `ssh` offer it.
    pub fn new_ssh_key(&self, name: &str) -> String {
        self.shell(&format!("ssh-keygen -q -t ed25519 -N '' -f {name}"), "").assert_success();
        format!("-i {name}")
    }
}

impl Server<'_> {
    /// Returns the shell command that connects as ann and passes `command` to the server. It offers
    /// no key unless `ssh_flags` names one.
    pub fn ssh_command(&self, ssh_flags: &str, command: &str) -> String {
        format!("ssh {SSH_OPTIONS} {ssh_flags} -p {} ann@127.0.0.1 -- {command}", self.port)
    }

    /// Connects from a terminal, with no command.
    pub fn open(&self, ssh_flags: &str) -> Terminal {
        self.sandbox.open_shell(&format!("exec {}", self.ssh_command(ssh_flags, "")))
    }

    /// Connects without a terminal, and runs `command` with `input` on standard input.
    pub fn run(&self, ssh_flags: &str, command: &str, input: &str) -> RunResult {
        self.sandbox.shell(&self.ssh_command(ssh_flags, command), input)
    }

    /// Waits until the server's log contains `text`, and returns the whole log.
    #[track_caller]
    pub fn wait_for_log(&self, text: &str) -> String {
        eventually(|| self.sandbox.read(&self.log_file).contains(text));
        self.sandbox.read(&self.log_file)
    }

    /// Stops the server with SIGTERM, and asserts that it exits successfully.
    pub fn stop(mut self) {
        self.process.signal(Signal::TERM);
        assert!(self.process.0.wait().unwrap().success());
    }
}
