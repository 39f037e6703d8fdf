//! A sandbox to run the program in.

#[cfg(unix)]
pub mod pty;
#[cfg(feature = "serve")]
pub mod server;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const HELO: &str = env!("CARGO_BIN_EXE_helo");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Up the left edge and along the top, which wins any classic map without mutants.
pub const EDGE_WALK: &str = "uuuuuuuuurrrrrrrrr";
/// Wins seed 1 at difficulty 5 with 142.
pub const WIN_142: &str = "rrrrrruuuuuuuuurrr";

/// A temporary folder that is the program's working folder, and holds its data folder.
pub struct Sandbox(TempDir);

/// What a run left behind.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), content).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// Changes a file, which must hold `from`.
    pub fn edit(&self, relative: &str, from: &str, to: &str) {
        let text = self.read(relative);
        assert!(text.contains(from), "{relative} does not hold {from}");
        self.write(relative, text.replacen(from, to, 1));
    }

    /// The TOML files in a folder, sorted, each with the folder's name before it.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let names = entries.map(|entry| format!("{folder}/{}", entry.file_name().display()));
        let mut names: Vec<_> = names.filter(|name| name.ends_with(".toml")).collect();
        names.sort();
        names
    }

    /// All that the program is told, so that neither the checkout nor the tester's own data is touched.
    pub fn environment(&self) -> Vec<(&'static str, String)> {
        let path = std::env::var("PATH").unwrap();
        let data = self.path("data").display().to_string();
        let fixed =
            [("USER", "ann"), ("TZ", "UTC"), ("LANG", "C.UTF-8"), ("TERM", "xterm-256color")];
        let fixed = fixed.map(|(name, value)| (name, value.to_owned()));
        [("PATH", path), ("HELO_DATA_DIR", data), ("HELO", HELO.into())]
            .into_iter()
            .chain(fixed)
            .collect()
    }

    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().envs(self.environment()).current_dir(self.0.path());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(HELO);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(arguments), input)
    }

    /// Runs a line of shell, in which `$HELO` is the program.
    #[cfg(unix)]
    pub fn shell(&self, line: &str, input: &str) -> Ran {
        let mut command = self.program("sh");
        command.args(["-c", line]);
        Ran::of(command, input)
    }

    /// The objects that `--json` answers with.
    pub fn json(&self, arguments: &str, input: &str) -> Vec<Value> {
        self.run(&format!("{arguments} --json"), input).objects()
    }

    /// One field of each row of a Top 5.
    pub fn top(&self, arguments: &str, field: &str) -> Vec<Value> {
        let table = self.json(&format!("scores {arguments}"), "").remove(0);
        table.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
    }

    /// Wins mazes until the remembered profile has earned at least so many.
    pub fn earn_coins(&self, coins: u64) {
        for seed in 0..coins.div_ceil(20) {
            self.run(
                &format!("-d 0 --seed {seed} --expect won"),
                self.best_moves(&format!("--seed {seed}")),
            )
            .ended(0, &[]);
        }
    }

    /// The moves that score par.
    pub fn best_moves(&self, arguments: &str) -> String {
        self.json(&format!("solve {arguments}"), "")[0]["moves"].as_str().unwrap().into()
    }
}

impl Ran {
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let output =
            assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts the exit status, and that standard error says each of `words`.
    #[track_caller]
    pub fn ended(&self, status: i32, words: &[&str]) -> &Self {
        assert!(self.status == status && words.iter().all(|it| self.err.contains(it)), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn said(&self, words: &str) -> &Self {
        assert!(self.out.contains(words), "no {words:?} in {}", self.out);
        self
    }
}
