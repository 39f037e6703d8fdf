//! Magic Simulation's balance and speed: `cargo bench --bench magic`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use helo::engine::live::{Live, Order, Point, Stick, TICKS};
use helo::engine::magic::{Magic, Power, Rules, View, autopilot};
use helo::engine::{Game, Seed};
use rayon::prelude::*;
use serde_json::json;

const SEEDS: u64 = 500;
/// The bot looks again after so many ticks, which is about as quickly as a person reacts.
const REACTION: u32 = 6;

fn main() -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "seconds survived      least  median  most   median by first power")?;
    for name in ["classic", "sparse", "octagon"] {
        let rules = Rules::named(name).context("no such rules")?;
        for (bot, steer) in
            [("still", (|_| Stick::default()) as fn(View) -> Stick), ("dodging", autopilot)]
        {
            let runs: Vec<_> =
                (0..SEEDS).into_par_iter().map(|seed| run(&rules, seed, steer)).collect();
            let [least, median, most] = spread(runs.iter().map(|it| it.1));
            write!(out, "{name:<8} {bot:<10} {least:>7} {median:>7} {most:>5}  ")?;
            for &power in Power::ALL {
                let own = runs.iter().filter(|it| it.0 == Some(power)).map(|it| it.1);
                write!(out, " {} {}", power.name(), spread(own)[1])?;
            }
            writeln!(out)?;
        }
    }
    let (small, large) = (tick(1)?, tick(10)?);
    writeln!(out, "a tick with 2,000 enemies and 500 shots     {small:.1?}")?;
    writeln!(
        out,
        "ten times as many, in ten times the room    {large:.1?}, {:.1} x",
        large.div_duration_f64(small)
    )?;
    Ok(())
}

fn spread<T: Ord + Copy>(values: impl Iterator<Item = T>) -> [T; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    [0, values.len() / 2, values.len() - 1].map(|index| values[index])
}

/// The first power, and the seconds survived.
fn run(rules: &Rules, seed: u64, steer: fn(View) -> Stick) -> (Option<Power>, u32) {
    let mut magic = Magic::start(rules, Seed::new(seed));
    let first = Power::ALL.iter().copied().find(|&it| magic.view().stacks(it) > 0);
    while magic
        .act(Order::Steer(steer(magic.view())))
        .and_then(|_| magic.act(Order::Wait(REACTION)))
        .is_ok()
    {}
    (first, magic.ticks() / TICKS)
}

/// The median time of a tick. There is an enemy to every 25 square pixels, as in a full arena.
fn tick(scale: i32) -> Result<Duration> {
    let (enemies, side) = (2_000 * scale, (2_000 * 25 * scale).isqrt());
    let mut rules = serde_json::to_value(Rules::default())?;
    rules["arena"] = json!({ "width": side * 10, "height": side * 10, "bevel": 0 });
    let rules: Rules = serde_json::from_value(rules)?;

    // Squares modulo two primes scatter them, so that some overlap.
    let place = |it: i64| {
        [65_521, 65_519]
            .map(|prime| it * it * 7_919 % prime * i64::from(side * Point::PIXEL) / prime)
    };
    let enemy = |it: i32| {
        let breed = ["easy", "easy", "medium", "hard"][it as usize % 4];
        json!({ "breed": breed, "at": place(it.into()), "life": 1_000, "born": 0, "spared": [0, 0, 0, 0, 0], "reeling": 0 })
    };
    let shot = |it: i32| json!({ "power": Power::ALL[it as usize % 4], "at": place((enemies + it).into()), "way": [it % 200, 100], "age": 0, "stacks": 3 });
    let mut state = serde_json::to_value(Magic::start(&rules, Seed::new(0)).snapshot())?;
    (state["enemies"], state["shots"]) =
        ((0..enemies).map(enemy).collect(), (0..enemies / 4).map(shot).collect());
    let crowded = Magic::restore(&rules, Seed::new(0), serde_json::from_value(state)?)?;

    let time = |_| {
        let (mut magic, began) = (crowded.clone(), Instant::now());
        magic.act(Order::Wait(1)).ok().map(|_| began.elapsed())
    };
    spread((0..301).map(time))[1].context("the game had ended")
}
