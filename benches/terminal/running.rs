//! Runs a program on a pseudo-terminal, and measures its output and its use of the machine.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};
use tempfile::TempDir;

pub const HELO: &str = env!("CARGO_BIN_EXE_helo");

/// Creates a temporary folder on the real disk. The usual `/tmp` may be in memory, which would make
/// saving look faster than it is.
pub fn temp_folder_on_disk() -> io::Result<TempDir> {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))
}

/// The flags that choose each way of showing a moving picture.
pub const DISPLAYS: [(&str, &str); 4] = [
    ("--color", "256"),
    ("--color", "truecolor"),
    ("--graphics", "kitty"),
    ("--graphics", "sixel"),
];

/// Runs Helo in text mode on the data folder `data`, with `commands` as its input. Use it to
/// prepare saves and scores for a benchmark.
pub fn run_script(arguments: &[&str], data: &Path, commands: &str) -> Result<()> {
    let mut helo = Command::new(HELO)
        .args(arguments)
        .env("HELO_DATA_DIR", data)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    helo.stdin.take().context("no input")?.write_all(commands.as_bytes())?;
    ensure!(helo.wait()?.success(), "a script failed");
    Ok(())
}

/// Returns the median of `values`, which it reorders. Panics if there are none.
pub fn median<T: Ord + Copy>(values: &mut [T]) -> T {
    let (_, middle, _) = values.select_nth_unstable(values.len() / 2);
    *middle
}

/// What it costs to show a moving picture. It is displayed as three columns of a table.
pub struct AnimationCost {
    frames_per_second: f64,
    kilobytes_per_second: f64,
    /// CPU time, as a percentage of one core.
    cpu_percent: f64,
}

impl fmt::Display for AnimationCost {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { frames_per_second, kilobytes_per_second, cpu_percent } = self;
        write!(
            formatter,
            "{frames_per_second:>8.1} {kilobytes_per_second:>6.1} {cpu_percent:>9.1}%"
        )
    }
}

/// A program running on a pseudo-terminal of 80 x 24, with cells of 10 x 20 pixels and 256 colours.
/// Dropping it kills the program.
pub struct RunningProgram {
    /// The benchmark's end of the terminal. Write to it to press keys.
    pub terminal: File,
    child: Child,
    /// The moment just before the program was started.
    pub started_at: Instant,
}

impl RunningProgram {
    /// Starts `program`, with `data` as Helo's data folder.
    pub fn start(program: &str, arguments: &[&str], data: &Path) -> Result<Self> {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let terminal = pty::openpt(flags)?;
        pty::unlockpt(&terminal)?;
        tcsetwinsize(
            &terminal,
            Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 800, ws_ypixel: 480 },
        )?;
        let program_end = pty::ioctl_tiocgptpeer(&terminal, flags)?;

        let mut command = Command::new(program);
        command
            .args(arguments)
            .env_clear()
            .env("HELO_DATA_DIR", data)
            .env("USER", "bench")
            .env("TERM", "xterm-256color")
            .env("LANG", "C.UTF-8")
            .stdin(program_end.try_clone()?)
            .stdout(program_end.try_clone()?)
            .stderr(program_end);

        let started_at = Instant::now();
        let child = command.spawn()?;
        Ok(Self { terminal: terminal.into(), child, started_at })
    }

    /// Waits for output for at most `timeout`. Returns true if there is some to read.
    fn has_output_within(&self, timeout: Duration) -> Result<bool> {
        let mut watched = [PollFd::new(&self.terminal, PollFlags::IN)];
        Ok(poll(&mut watched, Some(&timeout.try_into()?))? > 0)
    }

    /// Reads output until there has been none for the length of `silence`. Returns how many bytes
    /// arrived, and when the last of them did.
    pub fn read_until_silent(&mut self, silence: Duration) -> Result<(usize, Option<Instant>)> {
        let mut buffer = [0; 16 * 1024];
        let mut bytes = 0;
        let mut last_read_at = None;
        while self.has_output_within(silence)? {
            bytes += self.terminal.read(&mut buffer)?;
            last_read_at = Some(Instant::now());
        }
        Ok((bytes, last_read_at))
    }

    /// Reads the first screen, which ends at a `silence`, and returns how long it took to appear.
    pub fn time_to_first_screen(&mut self, silence: Duration) -> Result<Duration> {
        let (_, last_read_at) = self.read_until_silent(silence)?;
        Ok(last_read_at.context("no first screen")? - self.started_at)
    }

    /// Reads output for `duration`, and returns what it cost. Every half second it presses the next
    /// of `keys`, if there are any, and starts them again when they run out.
    pub fn measure_animation(&mut self, duration: Duration, keys: &str) -> Result<AnimationCost> {
        const KEY_INTERVAL: Duration = Duration::from_millis(500);
        // A silence of this length separates one frame from the next.
        const FRAME_GAP: Duration = Duration::from_millis(8);

        let start = Instant::now();
        let cpu_before = self.cpu_time()?;
        let mut keys = keys.bytes().cycle();
        let mut next_key_at = Duration::ZERO;
        let mut frames: u32 = 0;
        let mut bytes = 0;
        while start.elapsed() < duration {
            if let Some(key) = keys.next() {
                self.terminal.write_all(&[key])?;
            }
            next_key_at += KEY_INTERVAL;
            while start.elapsed() < next_key_at {
                let (frame_bytes, _) = self.read_until_silent(FRAME_GAP)?;
                if frame_bytes > 0 {
                    frames += 1;
                    bytes += frame_bytes;
                }
            }
        }

        let seconds = start.elapsed().as_secs_f64();
        let cpu_seconds = (self.cpu_time()? - cpu_before).as_secs_f64();
        Ok(AnimationCost {
            frames_per_second: f64::from(frames) / seconds,
            kilobytes_per_second: bytes as f64 / seconds / 1_000.0,
            cpu_percent: cpu_seconds / seconds * 100.0,
        })
    }

    /// Leaves the program alone until it has been silent for `duration`. Returns how many bytes it
    /// wrote, and how many times its threads woke up.
    pub fn measure_idle(&mut self, duration: Duration) -> Result<(usize, u64)> {
        let switches_before = self.context_switches()?;
        let (bytes, _) = self.read_until_silent(duration)?;
        let wake_ups = self.context_switches()? - switches_before;
        Ok((bytes, wake_ups))
    }

    /// Returns the context switches of all the program's threads so far, voluntary or not.
    fn context_switches(&self) -> Result<u64> {
        Ok(self.thread_status_values("ctxt_switches:")?.into_iter().sum())
    }

    /// Returns every number that follows `field` in the `/proc` status of the program's threads.
    pub fn thread_status_values(&self, field: &str) -> Result<Vec<u64>> {
        let mut values = Vec::new();
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let status = fs::read_to_string(thread?.path().join("status"))?;
            for after_field in status.split(field).skip(1) {
                let value = after_field.split_whitespace().next().unwrap_or_default();
                values.push(value.parse()?);
            }
        }
        Ok(values)
    }

    /// Returns the CPU time that all the program's threads have used so far.
    fn cpu_time(&self) -> Result<Duration> {
        // The 14th and 15th fields are user and system time, in hundredths of a second.
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let mut hundredths = 0;
        for field in stat.split(' ').skip(13).take(2) {
            hundredths += field.parse::<u64>()?;
        }
        Ok(Duration::from_millis(hundredths * 10))
    }
}

impl Drop for RunningProgram {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
