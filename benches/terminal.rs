//! Helo beside BSD robots, each on a pseudo-terminal of 80 x 24: `cargo bench --bench terminal`.
//!
//! The programs take turns, so that both meet the same load on the machine. Output is timed to
//! its last byte before a silence.

#[cfg(target_os = "linux")]
fn main() -> anyhow::Result<()> {
    linux::main()
}

#[cfg(not(target_os = "linux"))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this benchmark reads /proc, so it needs Linux")
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::io::{self, Read, Write};
    use std::path::Path;
    use std::process::{Child, Command};
    use std::time::{Duration, Instant};

    use anyhow::{Context, Result};
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::pty::{self, OpenptFlags};
    use rustix::termios::{Winsize, tcsetwinsize};

    const ROUNDS: usize = 40;
    const MOVES: usize = 10;
    const SILENCE: Duration = Duration::from_millis(30);
    /// Long enough for Helo's feedback to have faded.
    const SETTLING: Duration = Duration::from_millis(300);
    const ROBOTS: &str = "/usr/games/robots";

    struct Subject {
        name: &'static str,
        program: &'static str,
        arguments: &'static [&'static str],
        /// The keys that get into play, and two that are then pressed in turn.
        keys: [&'static str; 3],
    }

    const HELO_KEYS: [&str; 3] = ["\r", "\x1b[A", "\x1b[B"];
    const SUBJECTS: [Subject; 3] = [
        Subject { name: "robots", program: ROBOTS, arguments: &[], keys: ["", "h", "l"] },
        Subject {
            name: "helo, pixel",
            program: env!("CARGO_BIN_EXE_helo"),
            arguments: &[],
            keys: HELO_KEYS,
        },
        Subject {
            name: "helo, ASCII",
            program: env!("CARGO_BIN_EXE_helo"),
            arguments: &["--color", "never"],
            keys: HELO_KEYS,
        },
    ];

    #[derive(Default)]
    struct Figures {
        start: Vec<Duration>,
        key: Vec<Duration>,
        bytes: Vec<usize>,
        idle_bytes: usize,
        idle_wakes: u64,
        peak_kib: u64,
    }

    pub fn main() -> Result<()> {
        let mut out = io::stdout();
        let subjects: Vec<_> =
            SUBJECTS.iter().filter(|it| Path::new(it.program).exists()).collect();
        if subjects.len() < SUBJECTS.len() {
            writeln!(out, "{ROBOTS} is missing; it is in Debian's bsdgames.")?;
        }
        // On the disk and not in /tmp, which may be memory. It fills with kept games as a player's does.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let mut all: Vec<_> = subjects.iter().map(|_| Figures::default()).collect();
        for _ in 0..ROUNDS {
            for (subject, figures) in subjects.iter().zip(&mut all) {
                measure(subject, data.path(), figures)?;
            }
        }

        writeln!(
            out,
            "               start       key  bytes/move  idle bytes  idle wakes  peak KiB"
        )?;
        for (subject, mut it) in subjects.iter().zip(all) {
            let (start, key, bytes) =
                (median(&mut it.start), median(&mut it.key), median(&mut it.bytes));
            write!(out, "{:<11} {start:>8.2?} {key:>9.0?} {bytes:>11}", subject.name)?;
            writeln!(out, " {:>11} {:>11} {:>9}", it.idle_bytes, it.idle_wakes, it.peak_kib)?;
        }
        Ok(())
    }

    fn median<T: Ord + Copy>(values: &mut [T]) -> T {
        *values.select_nth_unstable(values.len() / 2).1
    }

    fn measure(subject: &Subject, data: &Path, figures: &mut Figures) -> Result<()> {
        let mut running = Running::start(subject, data)?;
        figures.start.push(running.burst(SETTLING)?.1.context("no first screen")? - running.began);
        running.terminal.write_all(subject.keys[0].as_bytes())?;
        running.burst(SILENCE)?;

        for key in subject.keys[1..].iter().cycle().take(MOVES) {
            let sent = Instant::now();
            running.terminal.write_all(key.as_bytes())?;
            // A lone bell is robots refusing a fatal move, or waiting after a death.
            if let (bytes @ 2.., Some(last)) = running.burst(SILENCE)? {
                figures.key.push(last - sent);
                figures.bytes.push(bytes);
            }
        }

        running.burst(SETTLING)?;
        let wakes = running.total("ctxt_switches:")?;
        figures.idle_bytes += running.burst(SETTLING)?.0;
        figures.idle_wakes += running.total("ctxt_switches:")? - wakes;
        figures.peak_kib =
            figures.peak_kib.max(running.per_thread("VmHWM:")?.into_iter().max().unwrap_or(0));
        Ok(())
    }

    struct Running {
        terminal: File,
        child: Child,
        began: Instant,
    }

    impl Running {
        fn start(subject: &Subject, data: &Path) -> Result<Self> {
            let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
            let terminal = pty::openpt(flags)?;
            pty::unlockpt(&terminal)?;
            tcsetwinsize(
                &terminal,
                Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 },
            )?;
            let far_end = pty::ioctl_tiocgptpeer(&terminal, flags)?;

            let mut command = Command::new(subject.program);
            command
                .args(subject.arguments)
                .env_clear()
                .env("HELO_DATA_DIR", data)
                .env("USER", "bench");
            command.env("TERM", "xterm-256color").env("LANG", "C.UTF-8");
            command.stdin(far_end.try_clone()?).stdout(far_end.try_clone()?).stderr(far_end);
            let began = Instant::now();
            Ok(Self { terminal: terminal.into(), child: command.spawn()?, began })
        }

        /// Reads until a `silence`. Returns how many bytes came, and when the last did.
        fn burst(&mut self, silence: Duration) -> Result<(usize, Option<Instant>)> {
            let (mut total, mut last, mut buffer) = (0, None, [0; 1 << 14]);
            while poll(
                &mut [PollFd::new(&self.terminal, PollFlags::IN)],
                Some(&silence.try_into()?),
            )? > 0
            {
                total += self.terminal.read(&mut buffer)?;
                last = Some(Instant::now());
            }
            Ok((total, last))
        }

        /// The numbers after `field` in the status of each thread.
        fn per_thread(&self, field: &str) -> Result<Vec<u64>> {
            let mut numbers = Vec::new();
            for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
                for after in fs::read_to_string(thread?.path().join("status"))?.split(field).skip(1)
                {
                    numbers.push(after.split_whitespace().next().unwrap_or_default().parse()?);
                }
            }
            Ok(numbers)
        }

        fn total(&self, field: &str) -> Result<u64> {
            Ok(self.per_thread(field)?.into_iter().sum())
        }
    }

    impl Drop for Running {
        fn drop(&mut self) {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
