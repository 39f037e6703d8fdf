//! Helpers for running the program in a temporary folder and checking what it did.

#[cfg(feature = "mongodb")]
pub mod mongod;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
pub mod pty;
#[cfg(feature = "serve")]
pub mod server;
#[cfg(target_os = "linux")]
pub mod x_display;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The path of the program under test.
pub const HELO: &str = env!("CARGO_BIN_EXE_helo");
/// The root folder of the repository.
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Text-mode moves up the left edge and along the top. They win any classic map without mutants.
pub const EDGE_WALK: &str = "uuuuuuuuurrrrrrrrr";
/// Text-mode moves that win seed 1, at difficulty 5, with a score of 142.
pub const WIN_142: &str = "rrrrrruuuuuuuuurrr";

/// A temporary folder in which the program runs, so that it touches neither the checkout nor the
/// tester's own data. The program's data folder is `data` inside it, and the player is named ann.
///
/// Paths are relative to the folder. Arguments are given as one string, and split at white space.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Returns the absolute path of something in the sandbox.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    /// Writes a file, and creates its folder if necessary.
    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Replaces the first `from` in a file with `to`. Panics if the file does not contain `from`.
    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = self.read(file);
        assert!(text.contains(from), "{file} does not contain {from}");
        self.write(file, text.replacen(from, to, 1));
    }

    /// Returns the relative paths of the TOML files in a folder, sorted. A missing folder has none.
    pub fn toml_files(&self, folder: &str) -> Vec<String> {
        let Ok(entries) = fs::read_dir(self.path(folder)) else { return Vec::new() };
        let mut paths: Vec<_> = entries
            .flatten()
            .map(|entry| format!("{folder}/{}", entry.file_name().display()))
            .filter(|path| path.ends_with(".toml"))
            .collect();
        paths.sort();
        paths
    }

    /// Returns every environment variable that a program in the sandbox gets.
    fn environment(&self) -> Vec<(&'static str, String)> {
        vec![
            ("PATH", std::env::var("PATH").unwrap()),
            ("HELO_DATA_DIR", self.path("data").display().to_string()),
            ("HELO", HELO.into()),
            ("USER", "ann".into()),
            ("TZ", "UTC".into()),
            ("LANG", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
        ]
    }

    /// Builds a command that runs any program in the sandbox.
    pub fn command_for(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.environment()).current_dir(self.0.path());
        command
    }

    /// Builds a command that runs Helo, for a test that needs to adjust it first.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.command_for(HELO);
        command.args(arguments.split_whitespace());
        command
    }

    /// Builds a command that runs a shell script, in which `$HELO` is the program.
    #[cfg(unix)]
    pub fn shell_command(&self, script: &str) -> Command {
        let mut command = self.command_for("sh");
        command.args(["-c", script]);
        command
    }

    /// Runs Helo to its end, with `input` on standard input.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> RunResult {
        run_command(self.command(arguments), input)
    }

    /// Runs a shell script, in which `$HELO` is the program, with `input` on standard input.
    #[cfg(unix)]
    pub fn shell(&self, script: &str, input: &str) -> RunResult {
        run_command(self.shell_command(script), input)
    }

    /// Runs Helo with `--json`, and returns the objects that it printed. A game prints one at the
    /// start and one for each command, so index `n` is the reply to the `n`th command.
    pub fn json(&self, arguments: &str, input: &str) -> Vec<Value> {
        self.run(&format!("{arguments} --json"), input).objects()
    }

    /// Like [`json`](Self::json), but returns only the last object.
    pub fn last_json(&self, arguments: &str, input: &str) -> Value {
        self.json(arguments, input).pop().unwrap()
    }

    /// Runs `helo scores` with `arguments`, and returns `field` from each row of that Top 5.
    pub fn top_5(&self, arguments: &str, field: &str) -> Vec<Value> {
        let table = self.json(&format!("scores {arguments}"), "").remove(0);
        table.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }

    /// Returns the path of the replay behind the first row of a rule set's Top 5.
    pub fn best_replay(&self, rules: &str) -> String {
        self.top_5(&format!("--rules {rules}"), "replay")[0].as_str().unwrap().into()
    }

    /// Returns the moves that score par on the maze that `arguments` choose.
    pub fn best_moves(&self, arguments: &str) -> String {
        self.json(&format!("solve {arguments}"), "")[0]["moves"].as_str().unwrap().into()
    }

    /// Wins mazes until the remembered profile has earned at least `coins`.
    pub fn earn_coins(&self, coins: u64) {
        // A win at par on these seeds pays about this much, or more.
        const COINS_PER_WIN: u64 = 20;
        for seed in 0..coins.div_ceil(COINS_PER_WIN) {
            let moves = self.best_moves(&format!("--seed {seed}"));
            self.run(&format!("-d 0 --seed {seed} --expect won"), moves).assert_success();
        }
    }
}

/// Runs any command to its end, with `input` on standard input.
pub fn run_command(command: Command, input: impl AsRef<[u8]>) -> RunResult {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input.as_ref()).output().unwrap();
    RunResult {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The exit status and the output of a program that has ended.
#[derive(Debug)]
pub struct RunResult {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl RunResult {
    /// Returns the last line of standard output. After a game in text mode, that is its result.
    pub fn last_line(&self) -> &str {
        self.stdout.lines().last().unwrap_or_default()
    }

    /// Parses each line of standard output as JSON.
    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts that the exit status is `status`, and that standard error contains all of
    /// `messages`.
    #[track_caller]
    pub fn assert_exit(&self, status: i32, messages: &[&str]) -> &Self {
        assert_eq!(self.status, status, "{self:#?}");
        for message in messages {
            assert!(self.stderr.contains(message), "no {message:?} in stderr of {self:#?}");
        }
        self
    }

    /// Asserts that the exit status is 0.
    #[track_caller]
    pub fn assert_success(&self) -> &Self {
        self.assert_exit(0, &[])
    }

    /// Asserts that standard output contains `text`.
    #[track_caller]
    pub fn assert_prints(&self, text: &str) -> &Self {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in {}\nstderr: {}",
            self.stdout,
            self.stderr
        );
        self
    }
}
