//! The speed of everything but the screen: `cargo bench --bench engine`.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use helo::engine::maze::{Difficulty, Direction, Maze, Rules, Setup, autopilot, solve};
use helo::engine::{Game, Seed};

const HELO: &str = env!("CARGO_BIN_EXE_helo");

fn main() -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "engine, new maps included  {:>10.0} steps a second", engine())?;
    writeln!(out, "--json --no-record, piped  {:>10.0} steps a second", json()?)?;
    match python_bot() {
        Ok(rate) => writeln!(out, "examples/bot.py            {rate:>10.0} steps a second")?,
        Err(why) => writeln!(out, "examples/bot.py            not measured: {why:#}")?,
    }
    for (name, mut times) in
        [("par on a classic map", pars()), ("autopilot's move", autopilot_moves()?)]
    {
        times.sort_unstable();
        let (median, p99) = (times[times.len() / 2], times[times.len() * 99 / 100]);
        writeln!(out, "{name:<26} {median:>10.1?} median, {p99:.1?} at p99")?;
    }
    Ok(())
}

/// An endless walk that wanders, but ends games in every way.
fn wander() -> impl Iterator<Item = Direction> {
    let states =
        std::iter::successors(Some(1_u64), |it| Some(it.wrapping_mul(0xd134_2543_de82_ef95) + 1));
    states.map(|state| Direction::ALL[(state >> 62) as usize])
}

/// Refused moves take time, but do not count as steps.
fn engine() -> f64 {
    let (setup, mut moves, began) = (Setup::default(), wander(), Instant::now());
    let mut steps = 0;
    for seed in 0..200_000 {
        let mut maze = Maze::start(&setup, Seed::new(seed));
        while let (None, Some(direction)) = (maze.outcome(), moves.next()) {
            _ = black_box(maze.act(direction));
        }
        steps += maze.view().steps();
    }
    f64::from(steps) / began.elapsed().as_secs_f64()
}

fn json() -> Result<f64> {
    let (mut script, mut moves, mut steps) = (tempfile::tempfile()?, wander(), 0);
    for seed in 0..5_000 {
        let (mut maze, mut word) = (Maze::start(&Setup::default(), Seed::new(seed)), String::new());
        while let (None, Some(direction)) = (maze.outcome(), moves.next()) {
            word.extend(maze.act(direction).map(|_| direction.to_string()));
        }
        steps += maze.view().steps();
        writeln!(script, "new 5 {seed}\n{word}")?;
    }
    io::Seek::rewind(&mut script)?;

    let (folder, began) = (tempfile::tempdir()?, Instant::now());
    let mut helo = Command::new(HELO);
    helo.args(["--json", "--no-record", "--strict"]).env("HELO_DATA_DIR", folder.path());
    let mut child = helo.stdin(script).stdout(Stdio::piped()).spawn()?;
    io::copy(&mut child.stdout.take().context("no output")?, &mut io::sink())?;
    ensure!(child.wait()?.success(), "helo failed");
    Ok(f64::from(steps) / began.elapsed().as_secs_f64())
}

/// The bot waits for each reply. The time includes starting Python.
fn python_bot() -> Result<f64> {
    let bot = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
    let (folder, began) = (tempfile::tempdir()?, Instant::now());
    let mut python = Command::new("python3");
    let output = python.args([bot, HELO, "2000"]).env("HELO_DATA_DIR", folder.path()).output()?;
    let elapsed = began.elapsed().as_secs_f64();
    let report = String::from_utf8(output.stdout)?;
    Ok(report.split_whitespace().nth_back(1).context("the bot failed")?.parse::<f64>()? / elapsed)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (black_box(work()), began.elapsed())
}

fn pars() -> Vec<Duration> {
    let maps = (0..5_000).map(|seed| Setup::default().map(Seed::new(seed)));
    maps.map(|map| timed(|| solve(&Rules::default(), &map)).1).collect()
}

fn autopilot_moves() -> Result<Vec<Duration>> {
    let (setup, mut times) = (Setup::generated(Rules::default(), Difficulty::MAX)?, Vec::new());
    for seed in 0..200 {
        let mut maze = Maze::start(&setup, Seed::new(seed));
        while let (Some(direction), time) = timed(|| autopilot(maze.view())) {
            maze.act(direction)?;
            times.push(time);
        }
    }
    Ok(times)
}
