//! Helo beside BSD robots.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::running::{HELO, Running, median};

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
    Subject { name: "helo, pixel", program: HELO, arguments: &[], keys: HELO_KEYS },
    Subject {
        name: "helo, ASCII",
        program: HELO,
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

pub fn compare() -> Result<()> {
    let mut out = io::stdout();
    let subjects: Vec<_> = SUBJECTS.iter().filter(|it| Path::new(it.program).exists()).collect();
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

    writeln!(out, "               start       key  bytes/move  idle bytes  idle wakes  peak KiB")?;
    for (subject, mut it) in subjects.iter().zip(all) {
        let (start, key, bytes) =
            (median(&mut it.start), median(&mut it.key), median(&mut it.bytes));
        write!(out, "{:<11} {start:>8.2?} {key:>9.0?} {bytes:>11}", subject.name)?;
        writeln!(out, " {:>11} {:>11} {:>9}", it.idle_bytes, it.idle_wakes, it.peak_kib)?;
    }
    Ok(())
}

fn measure(subject: &Subject, data: &Path, figures: &mut Figures) -> Result<()> {
    let mut running = Running::start(subject.program, subject.arguments, data)?;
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
    let (bytes, wakes) = running.idle(SETTLING)?;
    figures.idle_bytes += bytes;
    figures.idle_wakes += wakes;
    figures.peak_kib =
        figures.peak_kib.max(running.per_thread("VmHWM:")?.into_iter().max().unwrap_or(0));
    Ok(())
}
