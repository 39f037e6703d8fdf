//! Measures Magic Simulation's balance and speed: `cargo bench --bench magic`.
//!
//! It has four parts, and runs those that are named after `--`, or else all of them:
//!
//! - `classic`: two bots play each classic rule set on many seeds. One stands still, and one
//!   dodges.
//! - `gauntlet`: bots with a person's reactions play the gauntlet.
//! - `characters`: the best of those plays the gauntlet's other characters and dangers.
//! - `speed`: it times a single tick of a very crowded arena. It then makes the arena and the crowd
//!   ten times as large, to show how the time grows with the number of enemies.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use helo::bench::gauntlet;
use helo::engine::live::{Live, Order, Point, Stick, TICKS};
use helo::engine::magic::{Magic, Power, Rules, View, autopilot};
use helo::engine::{Game, Seed};
use rayon::prelude::*;
use serde_json::json;

/// How many seeds each bot plays under each rule set.
const SEEDS: u64 = 500;
const GAUNTLET_SEEDS: u64 = 300;
/// A bot steers once in this many ticks, which is about as quickly as a person reacts.
const REACTION_TICKS: u32 = 6;

/// Chooses which way to steer.
type Bot = fn(View) -> Stick;

fn main() -> Result<()> {
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let mut print_line = |line| _ = writeln!(io::stdout(), "{line}");

    if is_wanted("classic") {
        print_balance()?;
    }
    if is_wanted("gauntlet") {
        gauntlet::balance(GAUNTLET_SEEDS, &mut print_line);
    }
    if is_wanted("characters") {
        gauntlet::characters_and_dangers(GAUNTLET_SEEDS, &mut print_line);
    }
    if is_wanted("speed") {
        print_speed("classic", &crowded_game(1)?, &crowded_game(10)?)?;
        print_speed("gauntlet", &gauntlet::crowd(2_000), &gauntlet::crowd(20_000))?;
    }
    Ok(())
}

fn print_balance() -> Result<()> {
    let bots: [(&str, Bot); 2] = [("still", |_| Stick::default()), ("dodging", autopilot)];
    let mut out = io::stdout();
    writeln!(out, "seconds survived      least  median  most   median by first power")?;

    for rules_name in ["classic", "sparse", "octagon"] {
        let rules = Rules::named(rules_name).context("no such rules")?;
        for (bot_name, bot) in bots {
            let runs: Vec<_> =
                (0..SEEDS).into_par_iter().map(|seed| play(&rules, seed, bot)).collect();

            let Spread { least, median, most } = Spread::of(runs.iter().map(|run| run.seconds));
            write!(out, "{rules_name:<8} {bot_name:<10} {least:>7} {median:>7} {most:>5}  ")?;
            for &power in Power::ALL {
                let with_power = runs.iter().filter(|run| run.first_power == Some(power));
                let median = Spread::of(with_power.map(|run| run.seconds)).median;
                write!(out, " {} {median}", power.name())?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

fn print_speed<G: Live>(name: &str, small: &G, large: &G) -> Result<()> {
    let small = median_tick_time(small)?;
    let large = median_tick_time(large)?;
    let ratio = large.div_duration_f64(small);
    writeln!(
        io::stdout(),
        "{name}: a tick with 2,000 enemies takes {small:.1?}, with 20,000 {large:.1?}: {ratio:.1} x"
    )?;
    Ok(())
}

/// A summary of some measurements.
struct Spread<T> {
    least: T,
    median: T,
    most: T,
}

impl<T: Ord + Copy> Spread<T> {
    /// Panics if there are no values.
    fn of(values: impl IntoIterator<Item = T>) -> Self {
        let mut values: Vec<_> = values.into_iter().collect();
        values.sort_unstable();
        Self { least: values[0], median: values[values.len() / 2], most: values[values.len() - 1] }
    }
}

/// The result of one game played by a bot.
struct Run {
    /// The power that the player started with.
    first_power: Option<Power>,
    /// How long the player survived.
    seconds: u32,
}

/// Lets `bot` play one game to its end.
fn play(rules: &Rules, seed: u64, bot: Bot) -> Run {
    let mut magic = Magic::start(rules, Seed::new(seed));
    let first_power = Power::ALL.iter().copied().find(|&power| magic.view().stacks(power) > 0);

    // Orders are refused once the game is over.
    loop {
        let steer = Order::Steer(bot(magic.view()));
        if magic.act(steer).is_err() || magic.act(Order::Wait(REACTION_TICKS)).is_err() {
            return Run { first_power, seconds: magic.ticks() / TICKS };
        }
    }
}

/// Builds a game with `scale` times 2,000 enemies and 500 shots, in an arena that they fill.
///
/// The fields of the rules and the snapshot are private, so this edits them as JSON.
fn crowded_game(scale: i32) -> Result<Magic> {
    // The density of a full arena.
    const SQUARE_PIXELS_PER_ENEMY: i32 = 25;
    let enemy_count = 2_000 * scale;
    let shot_count = enemy_count / 4;
    let side_in_pixels = (enemy_count * SQUARE_PIXELS_PER_ENEMY).isqrt();

    // The rules give lengths in tenths of a pixel.
    let mut rules = serde_json::to_value(Rules::default())?;
    let side_in_tenths = side_in_pixels * 10;
    rules["arena"] = json!({ "width": side_in_tenths, "height": side_in_tenths, "bevel": 0 });
    let rules: Rules = serde_json::from_value(rules)?;

    let side = side_in_pixels * Point::PIXEL;
    let enemy = |index: i32| {
        json!({
            "breed": (["easy", "easy", "medium", "hard"][index as usize % 4]),
            "at": scattered_position(index, side),
            "life": 1_000,
            "born": 0,
            "spared": [0, 0, 0, 0, 0],
            "reeling": 0,
        })
    };
    let shot = |index: i32| {
        json!({
            "power": Power::ALL[index as usize % 4],
            "at": scattered_position(enemy_count + index, side),
            "way": [index % 200, 100],
            "age": 0,
            "stacks": 3,
        })
    };
    let mut snapshot = serde_json::to_value(Magic::start(&rules, Seed::new(0)).snapshot())?;
    snapshot["enemies"] = (0..enemy_count).map(enemy).collect();
    snapshot["shots"] = (0..shot_count).map(shot).collect();

    Ok(Magic::restore(&rules, Seed::new(0), serde_json::from_value(snapshot)?)?)
}

/// Returns the x and y of the `index`th point in a square. Taking squares modulo two different
/// primes scatters the points irregularly, so that some things overlap, as they do in a real game.
fn scattered_position(index: i32, side: i32) -> [i64; 2] {
    let hash = i64::from(index).pow(2) * 7_919;
    [65_521, 65_519].map(|prime| hash % prime * i64::from(side) / prime)
}

/// Times the next tick of `game` many times, each on a fresh copy, and returns the median.
fn median_tick_time(game: &impl Live) -> Result<Duration> {
    const SAMPLES: usize = 301;
    let mut times = Vec::new();
    for _ in 0..SAMPLES {
        let mut copy = game.clone();
        let start = Instant::now();
        copy.act(Order::Wait(1)).context("the game had ended")?;
        times.push(start.elapsed());
    }
    Ok(Spread::of(times).median)
}
