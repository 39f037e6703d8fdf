//! Starts the program on a terminal, and takes the first steps that many tests share.

use std::fs;
use std::path::PathBuf;

use portable_pty::CommandBuilder;

use super::Sandbox;
use super::pty::{Terminal, UP};

impl Sandbox {
    /// Creates a sandbox with a remembered profile. Its name is Zoë, and its password is `pw`.
    pub fn with_zoe() -> Self {
        let sandbox = Self::new();
        let mut terminal = sandbox.open("arcade");
        terminal.sign_up("Zoë", Some("Remember me"));
        assert_eq!(terminal.send("q").wait_for_exit(), 0);
        sandbox
    }

    /// Returns the absolute path of `profile.toml`, in a sandbox that has one profile.
    pub fn profile_file(&self) -> PathBuf {
        let entries = fs::read_dir(self.path("data/profiles")).unwrap();
        let mut candidates = entries.flatten().map(|entry| entry.path().join("profile.toml"));
        candidates.find(|path| path.exists()).unwrap()
    }

    /// Starts Helo on a terminal of 80 x 24.
    pub fn open(&self, arguments: &str) -> Terminal {
        self.open_shell(&format!("exec $HELO {arguments}"))
    }

    /// Starts a shell script, in which `$HELO` is the program, on a terminal of 80 x 24.
    pub fn open_shell(&self, script: &str) -> Terminal {
        Terminal::start(self.terminal_command(script))
    }

    /// Builds the command for [`open_shell`](Self::open_shell), for a test that needs to adjust it.
    pub fn terminal_command(&self, script: &str) -> CommandBuilder {
        let mut command = CommandBuilder::from_argv(vec!["sh".into(), "-c".into(), script.into()]);
        command.env_clear();
        for (name, value) in self.environment() {
            command.env(name, value);
        }
        command.cwd(self.path(""));
        command
    }

    /// Starts the maze of seed 1 on a terminal, and takes three steps up.
    pub fn open_after_three_steps(&self) -> Terminal {
        let mut terminal = self.open("--seed 1");
        terminal.take_three_steps();
        terminal
    }

    /// Asserts that the next run offers to continue a game in which `steps` steps have been taken.
    #[track_caller]
    pub fn assert_continues_at(&self, steps: u32) {
        self.open("").click("Continue").wait_for(&format!("Steps {steps} "));
    }
}

impl Terminal {
    /// From the maze's start screen, starts a game and takes three steps up.
    #[track_caller]
    pub fn take_three_steps(&mut self) -> &mut Self {
        self.wait_for("Run").send("\r").wait_for("Steps 0");
        self.send(&UP.repeat(3)).wait_for("Steps 3")
    }

    /// From the arcade's home screen, creates a profile with the password `pw`, and stops at the
    /// game centre. `option` is the label of a switch on the form that is to be turned on.
    #[track_caller]
    pub fn sign_up(&mut self, name: &str, option: Option<&str>) -> &mut Self {
        self.wait_for("Play as a guest");
        self.send(&format!("c{name}\rpw\rpw")).wait_for("Repeat     **");
        if let Some(label) = option {
            self.click(label).wait_for(": yes");
        }
        self.send("\r").wait_for("Edit profile")
    }
}
