//! Measures the maze's speed without a screen: `cargo bench --bench engine`.
//!
//! It reports steps a second for the engine alone, for a script piped through `helo --json`, and
//! for the example bot. It also times the solver and the autopilot. All games use the classic
//! rules.

use std::hint::black_box;
use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use helo::engine::maze::{
    Difficulty, Direction, Maze, Rules, Setup, autopilot, find_perfect, solve,
};
use helo::engine::{Game, Seed};

const HELO: &str = env!("CARGO_BIN_EXE_helo");

fn main() -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "engine, new maps included  {:>10.0} steps a second", engine_rate())?;
    writeln!(out, "--json --no-record, piped  {:>10.0} steps a second", piped_json_rate()?)?;
    // This needs Python, so a failure does not stop the other measurements.
    match python_bot_rate() {
        Ok(rate) => writeln!(out, "examples/bot.py            {rate:>10.0} steps a second")?,
        Err(error) => writeln!(out, "examples/bot.py            not measured: {error:#}")?,
    }
    print_times("par on a classic map", solver_times())?;
    let (times, exact_share) = perfect_times()?;
    print_times("perfect at difficulty 10", times)?;
    writeln!(out, "perfect is exact on        {:>10.1}% of them", 100.0 * exact_share)?;
    print_times("autopilot's move", autopilot_times()?)?;
    Ok(())
}

/// Prints the median and the 99th percentile of `times`.
fn print_times(label: &str, mut times: Vec<Duration>) -> io::Result<()> {
    times.sort_unstable();
    let median = times[times.len() / 2];
    let p99 = times[times.len() * 99 / 100];
    writeln!(io::stdout(), "{label:<26} {median:>10.1?} median, {p99:.1?} at p99")
}

/// An endless series of random moves, which is the same on every run. Games played with it end in
/// every possible way.
struct RandomWalk {
    state: u64,
}

impl RandomWalk {
    /// The multiplier of a linear congruential generator, which is too fast to affect the timing.
    const MULTIPLIER: u64 = 0xd134_2543_de82_ef95;

    fn new() -> Self {
        Self { state: 1 }
    }

    fn next_move(&mut self) -> Direction {
        // The top two bits are the most random ones.
        let direction = Direction::ALL[(self.state >> 62) as usize];
        self.state = self.state.wrapping_mul(Self::MULTIPLIER) + 1;
        direction
    }
}

/// Returns the engine's steps a second, on one core. Generating maps and refusing moves are part of
/// the time, but do not count as steps.
fn engine_rate() -> f64 {
    const GAMES: u64 = 200_000;
    let setup = Setup::default();
    let mut walk = RandomWalk::new();
    let mut steps = 0;

    let start = Instant::now();
    for seed in 0..GAMES {
        let mut maze = Maze::start(&setup, Seed::new(seed));
        while maze.outcome().is_none() {
            _ = black_box(maze.act(walk.next_move()));
        }
        steps += maze.view().steps();
    }
    f64::from(steps) / start.elapsed().as_secs_f64()
}

/// Returns the steps a second of the real program, reading a script from a file and printing JSON.
fn piped_json_rate() -> Result<f64> {
    const GAMES: u64 = 5_000;

    // Play the games here first, so that the script has only moves that are accepted.
    let mut script = tempfile::tempfile()?;
    let mut walk = RandomWalk::new();
    let mut steps = 0;
    for seed in 0..GAMES {
        let mut maze = Maze::start(&Setup::default(), Seed::new(seed));
        let mut moves = String::new();
        while maze.outcome().is_none() {
            let direction = walk.next_move();
            if maze.act(direction).is_ok() {
                moves += &direction.to_string();
            }
        }
        steps += maze.view().steps();
        writeln!(script, "new 5 {seed}\n{moves}")?;
    }
    script.rewind()?;

    let data = tempfile::tempdir()?;
    let start = Instant::now();
    let mut helo = Command::new(HELO)
        .args(["--json", "--no-record", "--strict"])
        .env("HELO_DATA_DIR", data.path())
        .stdin(script)
        .stdout(Stdio::piped())
        .spawn()?;
    let mut output = helo.stdout.take().context("no output")?;
    io::copy(&mut output, &mut io::sink())?;
    ensure!(helo.wait()?.success(), "helo failed");
    Ok(f64::from(steps) / start.elapsed().as_secs_f64())
}

/// Returns the steps a second of `examples/bot.py`, which waits for each reply before it moves. The
/// time includes starting Python.
fn python_bot_rate() -> Result<f64> {
    const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
    const GAMES: &str = "2000";
    let data = tempfile::tempdir()?;

    let start = Instant::now();
    let mut python = Command::new("python3");
    let output = python.args([BOT, HELO, GAMES]).env("HELO_DATA_DIR", data.path()).output()?;
    let seconds = start.elapsed().as_secs_f64();

    // The bot's report ends with "in N steps".
    let report = String::from_utf8(output.stdout)?;
    let steps: f64 = report.split_whitespace().nth_back(1).context("the bot failed")?.parse()?;
    Ok(steps / seconds)
}

/// Returns the result of `work`, and how long it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed())
}

/// Returns how long the solver takes to find par, for each of many maps.
fn solver_times() -> Vec<Duration> {
    const MAPS: u64 = 5_000;
    let mut times = Vec::new();
    for seed in 0..MAPS {
        let map = Setup::default().map(Seed::new(seed));
        let (_solution, time) = timed(|| solve(&Rules::default(), &map));
        times.push(time);
    }
    times
}

/// Returns how long it takes to find par and then perfect play, for each of many games at the
/// highest difficulty. It also returns the share of them for which the result is exact.
fn perfect_times() -> Result<(Vec<Duration>, f64)> {
    const GAMES: u32 = 1_000;
    let setup = Setup::generated(Rules::default(), Difficulty::MAX)?;
    let mut times = Vec::new();
    let mut exact_count = 0;
    for seed in (0..GAMES.into()).map(Seed::new) {
        let (perfect, time) =
            timed(|| find_perfect(&setup, seed, &solve(setup.rules(), &setup.map(seed))));
        times.push(time);
        exact_count += u32::from(perfect.is_exact());
    }
    Ok((times, f64::from(exact_count) / f64::from(GAMES)))
}

/// Returns how long the autopilot takes to choose each move, in games at the highest difficulty.
fn autopilot_times() -> Result<Vec<Duration>> {
    const GAMES: u64 = 200;
    let setup = Setup::generated(Rules::default(), Difficulty::MAX)?;
    let mut times = Vec::new();
    for seed in 0..GAMES {
        let mut maze = Maze::start(&setup, Seed::new(seed));
        while let (Some(direction), time) = timed(|| autopilot(maze.view())) {
            maze.act(direction)?;
            times.push(time);
        }
    }
    Ok(times)
}
