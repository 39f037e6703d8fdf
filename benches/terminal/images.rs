//! Measures the maze with each image protocol, and with half blocks.
//!
//! The benchmark plays a terminal that answers when it is asked what it can show. Every game
//! follows the autopilot's moves, so it has its share of treasure, traps and attacks.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use helo::engine::maze::{Difficulty, Maze, Rules, Setup, autopilot};
use helo::engine::{Game, Seed};

use crate::running::{HELO, RunningProgram, median, temp_folder_on_disk};

/// How many games are played with each protocol, one for each seed from 0.
const SEEDS: u64 = 3;
/// A frame is complete when nothing more has come for this long.
const FRAME_GAP: Duration = Duration::from_millis(15);
/// An animation is over when nothing more has come for this long.
const ANIMATION_GAP: Duration = Duration::from_millis(150);
const IDLE_TIME: Duration = Duration::from_millis(500);

/// The name of each renderer, and the answers that make Helo choose it.
const TERMINALS: [(&str, &str); 4] = [
    ("kitty", "\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c"),
    ("sixel", "\x1b[?62;4c"),
    ("iterm", "\x1bP>|iTerm2 3.5.0\x1b\\\x1b[?62;4c"),
    ("blocks", "\x1b[?62;c"),
];

#[derive(Default)]
struct Figures {
    /// From the terminal's answer to the last byte of the start screen at full resolution.
    switch_times: Vec<Duration>,
    start_screen_bytes: usize,
    /// From a key to the last byte of the first frame.
    key_times: Vec<Duration>,
    /// The bytes of each move, with all of its animation.
    move_bytes: Vec<usize>,
    idle_bytes: usize,
    idle_wakes: u64,
}

pub fn measure() -> Result<()> {
    let mut out = io::stdout();
    let data = temp_folder_on_disk()?;
    writeln!(
        out,
        "\n                  switch      KB  key: median     worst  KB/move: median  worst  idle bytes, wakes"
    )?;

    for (rules, difficulty) in [("classic", "10"), ("fog", "5")] {
        for (name, answers) in TERMINALS {
            let mut figures = Figures::default();
            for seed in 0..SEEDS {
                play(rules, difficulty, seed, answers, data.path(), &mut figures)?;
            }

            let label = format!("{rules} {difficulty}, {name}");
            let switch = median(&mut figures.switch_times);
            let key = median(&mut figures.key_times);
            let worst_key = figures.key_times.iter().max().context("no keys")?;
            let bytes = kilobytes(median(&mut figures.move_bytes));
            let worst_bytes = kilobytes(*figures.move_bytes.iter().max().context("no moves")?);
            write!(
                out,
                "{label:<18} {switch:>5.0?} {:>7.0}",
                kilobytes(figures.start_screen_bytes)
            )?;
            write!(out, " {key:>12.1?} {worst_key:>9.1?} {bytes:>16.1} {worst_bytes:>6.1}")?;
            writeln!(out, " {:>11} {:>6}", figures.idle_bytes, figures.idle_wakes)?;
        }
    }
    Ok(())
}

fn kilobytes(bytes: usize) -> f64 {
    bytes as f64 / 1_000.0
}

/// Plays one game up to its last move but one, and adds to `figures`.
fn play(
    rules: &str,
    difficulty: &str,
    seed: u64,
    answers: &str,
    data: &Path,
    figures: &mut Figures,
) -> Result<()> {
    let arguments = ["--rules", rules, "-d", difficulty, "--seed", &seed.to_string()];
    let mut helo = RunningProgram::start(HELO, &arguments, data)?;
    helo.read_until_silent(ANIMATION_GAP)?;

    let answered_at = Instant::now();
    helo.terminal.write_all(answers.as_bytes())?;
    let (bytes, done_at) = helo.read_until_silent(ANIMATION_GAP)?;
    figures.switch_times.push(done_at.unwrap_or(answered_at) - answered_at);
    figures.start_screen_bytes = bytes;
    helo.terminal.write_all(b"\r")?;
    helo.read_until_silent(ANIMATION_GAP)?;

    let setup = Setup::generated(
        Rules::named(rules).context("no such rules")?,
        difficulty.parse::<Difficulty>()?,
    )?;
    for key in autopilot_keys(&setup, Seed::new(seed))? {
        let sent_at = Instant::now();
        helo.terminal.write_all(key.as_bytes())?;
        let (first_bytes, first_frame_at) = helo.read_until_silent(FRAME_GAP)?;
        let (later_bytes, later_at) = helo.read_until_silent(ANIMATION_GAP)?;
        figures.key_times.push(first_frame_at.or(later_at).context("no reply")? - sent_at);
        figures.move_bytes.push(first_bytes + later_bytes);
    }

    let (bytes, wakes) = helo.measure_idle(IDLE_TIME)?;
    figures.idle_bytes += bytes;
    figures.idle_wakes += wakes;
    Ok(())
}

/// Returns the keys for the autopilot's first moves, short of the one that ends the game.
fn autopilot_keys(setup: &Setup, seed: Seed) -> Result<Vec<&'static str>> {
    const MAX_MOVES: usize = 20;

    let mut maze = Maze::start(setup, seed);
    let mut keys = Vec::new();
    while keys.len() < MAX_MOVES
        && let Some(direction) = autopilot(maze.view())
    {
        maze.act(direction)?;
        if maze.outcome().is_some() {
            break;
        }
        keys.push(match direction.name() {
            "up" => "w",
            "down" => "s",
            "left" => "a",
            _ => "d",
        });
    }
    Ok(keys)
}
