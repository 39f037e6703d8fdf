//! A program on a pseudo-terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};

pub const HELO: &str = env!("CARGO_BIN_EXE_helo");

/// Pipes commands into Helo.
pub fn script(arguments: &[&str], data: &Path, commands: &str) -> Result<()> {
    let mut command = Command::new(HELO);
    let mut helo = command
        .args(arguments)
        .env("HELO_DATA_DIR", data)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    helo.stdin.take().context("no input")?.write_all(commands.as_bytes())?;
    ensure!(helo.wait()?.success(), "a script failed");
    Ok(())
}

pub fn median<T: Ord + Copy>(values: &mut [T]) -> T {
    *values.select_nth_unstable(values.len() / 2).1
}

pub struct Running {
    pub terminal: File,
    child: Child,
    pub began: Instant,
}

impl Running {
    pub fn start(program: &str, arguments: &[&str], data: &Path) -> Result<Self> {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let terminal = pty::openpt(flags)?;
        pty::unlockpt(&terminal)?;
        tcsetwinsize(&terminal, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })?;
        let far_end = pty::ioctl_tiocgptpeer(&terminal, flags)?;

        let mut command = Command::new(program);
        command.args(arguments).env_clear().env("HELO_DATA_DIR", data).env("USER", "bench");
        command.env("TERM", "xterm-256color").env("LANG", "C.UTF-8");
        command.stdin(far_end.try_clone()?).stdout(far_end.try_clone()?).stderr(far_end);
        let began = Instant::now();
        Ok(Self { terminal: terminal.into(), child: command.spawn()?, began })
    }

    /// Reads until a `silence`. Returns how many bytes came, and when the last did.
    pub fn burst(&mut self, silence: Duration) -> Result<(usize, Option<Instant>)> {
        let (mut total, mut last, mut buffer) = (0, None, [0; 1 << 14]);
        while poll(&mut [PollFd::new(&self.terminal, PollFlags::IN)], Some(&silence.try_into()?))?
            > 0
        {
            total += self.terminal.read(&mut buffer)?;
            last = Some(Instant::now());
        }
        Ok((total, last))
    }

    /// Reads for so long, pressing the next of `keys` every half second. Tells the frames and the
    /// kilobytes in a second, and the share of a core.
    pub fn flow(&mut self, length: Duration, keys: &str) -> Result<String> {
        const TURN: Duration = Duration::from_millis(500);
        const SILENCE: Duration = Duration::from_millis(8);
        let (began, cpu, mut frames, mut bytes) = (Instant::now(), self.cpu()?, 0, 0);
        let mut keys = keys.bytes().cycle();
        for turn in (1..).take_while(|_| began.elapsed() < length) {
            self.terminal.write_all(keys.next().as_slice())?;
            while began.elapsed() < TURN * turn {
                let frame = self.burst(SILENCE)?.0;
                (frames, bytes) = (frames + u32::from(frame > 0), bytes + frame);
            }
        }
        let seconds = began.elapsed().as_secs_f64();
        let (frames, kilobytes) = (f64::from(frames) / seconds, bytes as f64 / seconds / 1e3);
        let percent = (self.cpu()? - cpu).as_secs_f64() / seconds * 100.0;
        Ok(format!("{frames:>8.1} {kilobytes:>6.1} {percent:>9.1}%"))
    }

    /// The bytes and the wake-ups that it makes when left alone for so long.
    pub fn idle(&mut self, length: Duration) -> Result<(usize, u64)> {
        let wakes = self.total("ctxt_switches:")?;
        Ok((self.burst(length)?.0, self.total("ctxt_switches:")? - wakes))
    }

    /// The numbers after `field` in the status of each thread.
    pub fn per_thread(&self, field: &str) -> Result<Vec<u64>> {
        let mut numbers = Vec::new();
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            for after in fs::read_to_string(thread?.path().join("status"))?.split(field).skip(1) {
                numbers.push(after.split_whitespace().next().unwrap_or_default().parse()?);
            }
        }
        Ok(numbers)
    }

    /// The time that all its threads have spent on a core.
    pub fn cpu(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let hundredths: Result<u64, _> =
            stat.split(' ').skip(13).take(2).map(str::parse::<u64>).sum();
        Ok(Duration::from_millis(hundredths? * 10))
    }

    pub fn total(&self, field: &str) -> Result<u64> {
        Ok(self.per_thread(field)?.into_iter().sum())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
