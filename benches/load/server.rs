//! The server under test, and what Linux says about its memory and its CPU time.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};

const HELO: &str = env!("CARGO_BIN_EXE_helo");

/// The fields of `/proc/PID/status` that give a process's current and highest use of memory.
pub const CURRENT_MEMORY: &str = "VmRSS:";
pub const PEAK_MEMORY: &str = "VmHWM:";

/// Returns how many games and rated matches have been credited to the first `player_count` players.
pub fn games_recorded(data: &Path, player_count: u32) -> Result<i64> {
    let output = Command::new(HELO).args(["profile", "list", "--data-dir"]).arg(data).output()?;
    let mut total = 0;
    // Each line is like "p7  (4 games, 32 coins)".
    for line in String::from_utf8(output.stdout)?.lines() {
        let mut numbers = line.split(['p', '(', ' ']).filter_map(|word| word.parse::<u32>().ok());
        if let (Some(player), Some(games)) = (numbers.next(), numbers.next())
            && player < player_count
        {
            total += i64::from(games);
        }
    }
    Ok(total)
}

/// A running `helo serve`. Dropping it kills the server.
pub struct Server {
    process: Child,
    pub port: u16,
}

impl Server {
    /// Starts a server on a free port. Every player has the same address, so its limits are raised.
    pub fn start(data: &Path) -> Result<Self> {
        let process = Command::new(HELO)
            .args(["serve", "--listen", "127.0.0.1:0"])
            .args(["--max-connections=5000", "--max-per-address=5000", "--max-new-profiles=5000"])
            .arg("--data-dir")
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut server = Self { process, port: 0 };

        // The second line of output is the ssh command to connect with, which includes the port.
        let output = server.process.stdout.take().context("no output")?;
        let mut lines = BufReader::new(output).lines();
        let line = lines.nth(1).context("the server did not start")??;
        server.port = line.split(' ').find_map(|word| word.parse().ok()).context("no port")?;
        Ok(server)
    }

    /// Reads one of the server's files under `/proc`.
    fn read_proc_file(&self, name: &str) -> Result<String> {
        let path = format!("/proc/{}/{name}", self.process.id());
        std::fs::read_to_string(path).context("this benchmark needs Linux")
    }

    /// Returns the value of [`CURRENT_MEMORY`] or [`PEAK_MEMORY`].
    pub fn memory_kib(&self, field: &str) -> Result<u64> {
        let status = self.read_proc_file("status")?;
        let mut from_field = status.split_whitespace().skip_while(|&word| word != field);
        let value = from_field.nth(1).context("no such field")?;
        Ok(value.parse()?)
    }

    /// Returns the CPU time that the server has used so far.
    pub fn cpu_time(&self) -> Result<Duration> {
        // The 14th and 15th fields are user and system time, in hundredths of a second.
        let stat = self.read_proc_file("stat")?;
        let mut hundredths = 0;
        for field in stat.split(' ').skip(13).take(2) {
            hundredths += field.parse::<u64>()?;
        }
        Ok(Duration::from_millis(hundredths * 10))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
