//! Measures the maze's start, its reply to a key and its memory, beside BSD robots.
//!
//! To compare with another build of Helo as well, set `HELO_BASELINE` to its path.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::running::{HELO, RunningProgram, median};

/// How many times each program is started.
const ROUNDS: usize = 40;
const MOVES_PER_ROUND: usize = 10;
/// A reply is complete when nothing more has come for this long.
const SILENCE: Duration = Duration::from_millis(30);
/// Long enough for Helo's animations to end.
const SETTLING_TIME: Duration = Duration::from_millis(300);
const ROBOTS: &str = "/usr/games/robots";

/// A program to measure.
struct Subject {
    name: &'static str,
    program: String,
    arguments: &'static [&'static str],
    /// The key that leads from the first screen into a game.
    start_key: &'static str,
    /// These are pressed in turn.
    move_keys: [&'static str; 2],
}

impl Subject {
    fn helo(name: &'static str, program: &str, arguments: &'static [&'static str]) -> Self {
        let up_and_down = ["\x1b[A", "\x1b[B"];
        Self { name, program: program.into(), arguments, start_key: "\r", move_keys: up_and_down }
    }

    fn robots() -> Self {
        Self {
            name: "robots",
            program: ROBOTS.into(),
            arguments: &[],
            start_key: "",
            move_keys: ["h", "l"],
        }
    }
}

/// What has been measured of one subject, over all rounds.
#[derive(Default)]
struct Figures {
    start_times: Vec<Duration>,
    reply_times: Vec<Duration>,
    reply_bytes: Vec<usize>,
    idle_bytes: usize,
    idle_wakes: u64,
    peak_kib: u64,
}

pub fn compare() -> Result<()> {
    let mut out = io::stdout();
    let mut subjects = vec![
        Subject::helo("helo, pixel", HELO, &[]),
        Subject::helo("helo, ASCII", HELO, &["--color", "never"]),
    ];
    if let Ok(baseline) = std::env::var("HELO_BASELINE") {
        subjects.push(Subject::helo("baseline", &baseline, &[]));
    }
    if Path::new(ROBOTS).exists() {
        subjects.push(Subject::robots());
    } else {
        writeln!(out, "{ROBOTS} is missing; it is in Debian's bsdgames.")?;
    }

    // The data folder is on the disk, as a player's is. /tmp may be in memory.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut all_figures: Vec<_> = subjects.iter().map(|_| Figures::default()).collect();
    for _ in 0..ROUNDS {
        for (subject, figures) in subjects.iter().zip(&mut all_figures) {
            measure(subject, data.path(), figures)?;
        }
    }

    writeln!(out, "               start       key  bytes/move  idle bytes  idle wakes  peak KiB")?;
    for (subject, mut figures) in subjects.iter().zip(all_figures) {
        let start = median(&mut figures.start_times);
        let key = median(&mut figures.reply_times);
        let bytes = median(&mut figures.reply_bytes);
        let Figures { idle_bytes, idle_wakes, peak_kib, .. } = figures;
        write!(out, "{:<11} {start:>8.2?} {key:>9.0?} {bytes:>11}", subject.name)?;
        writeln!(out, " {idle_bytes:>11} {idle_wakes:>11} {peak_kib:>9}")?;
    }
    Ok(())
}

/// Starts the subject, makes some moves, leaves it alone for a while, and adds to `figures`.
fn measure(subject: &Subject, data: &Path, figures: &mut Figures) -> Result<()> {
    let mut running = RunningProgram::start(&subject.program, subject.arguments, data)?;
    let (_, first_screen_done) = running.read_until_silent(SETTLING_TIME)?;
    figures.start_times.push(first_screen_done.context("no first screen")? - running.started_at);
    running.terminal.write_all(subject.start_key.as_bytes())?;
    running.read_until_silent(SILENCE)?;

    for key in subject.move_keys.iter().cycle().take(MOVES_PER_ROUND) {
        let sent = Instant::now();
        running.terminal.write_all(key.as_bytes())?;
        // A reply of one byte is the bell, with which robots refuses a fatal move.
        if let (bytes @ 2.., Some(reply_done)) = running.read_until_silent(SILENCE)? {
            figures.reply_times.push(reply_done - sent);
            figures.reply_bytes.push(bytes);
        }
    }

    running.read_until_silent(SETTLING_TIME)?;
    let (bytes, wakes) = running.measure_idle(SETTLING_TIME)?;
    figures.idle_bytes += bytes;
    figures.idle_wakes += wakes;
    let peak_kib = running.thread_status_values("VmHWM:")?.into_iter().max().unwrap_or(0);
    figures.peak_kib = figures.peak_kib.max(peak_kib);
    Ok(())
}
