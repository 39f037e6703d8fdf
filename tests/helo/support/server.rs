//! `helo serve` on loopback, and OpenSSH's own client to reach it.

use std::fs::File;

use rustix::process::Signal;

use super::pty::{Process, Terminal, eventually};
use super::{Ran, Sandbox};

pub struct Server<'a> {
    sandbox: &'a Sandbox,
    process: Process,
    pub port: u16,
    log: String,
}

impl Sandbox {
    pub fn serve(&self, flags: &str) -> Server<'_> {
        let log =
            (1..).map(|it| format!("server-{it}.log")).find(|it| !self.path(it).exists()).unwrap();
        let file = File::create(self.path(&log)).unwrap();
        let mut command = self.command(&format!("serve --listen 127.0.0.1:0 {flags}"));
        let process =
            Process(command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap());
        let mut server = Server { sandbox: self, process, port: 0, log };
        let said = server.logged("ssh -p ");
        server.port =
            said.split("ssh -p ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        server
    }

    /// Makes an ssh key, and returns the flag that offers it.
    pub fn key(&self, name: &str) -> String {
        self.shell(&format!("ssh-keygen -q -t ed25519 -N '' -f {name}"), "").ended(0, &[]);
        format!("-i {name}")
    }
}

impl Server<'_> {
    /// The line of shell that connects. It offers no key but one that `flags` names.
    pub fn ssh(&self, flags: &str, command: &str) -> String {
        let options = "-F /dev/null -o IdentityFile=none -o IdentitiesOnly=yes -o LogLevel=ERROR -o SendEnv=LANG \
                       -o UserKnownHostsFile=known_hosts -o StrictHostKeyChecking=accept-new";
        format!("ssh {options} {flags} -p {} ann@127.0.0.1 -- {command}", self.port)
    }

    pub fn open(&self, flags: &str) -> Terminal {
        self.sandbox.open_shell(&format!("exec {}", self.ssh(flags, "")))
    }

    pub fn run(&self, flags: &str, command: &str, input: &str) -> Ran {
        self.sandbox.shell(&self.ssh(flags, command), input)
    }

    /// Waits for the log to say `words`, and returns all of it.
    #[track_caller]
    pub fn logged(&self, words: &str) -> String {
        eventually(|| self.sandbox.read(&self.log).contains(words));
        self.sandbox.read(&self.log)
    }

    pub fn stop(mut self) {
        self.process.signal(Signal::TERM);
        assert!(self.process.0.wait().unwrap().success());
    }
}
