//! Measures the frame rate, the output and the CPU of each scroller, with half blocks at two colour
//! depths, and with images.
//!
//! A bot's game is saved first. The replay viewer then plays a part of it, so that every run
//! draws the same frames.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use helo::bench::scroller_script;
use helo::engine::live::TICKS;

use crate::running::{DISPLAYS, HELO, RunningProgram, run_script, temp_folder_on_disk};

/// How long each game is measured for.
const SECONDS: u32 = 30;
/// The bot plays a little longer than that, so that the replay does not end too soon.
const RECORDED_TICKS: u32 = (SECONDS + 2) * TICKS;

pub fn measure() -> Result<()> {
    let mut out = io::stdout();
    let data = temp_folder_on_disk()?;
    writeln!(out, "\nscrollers               frames/s   KB/s  of a core")?;

    for (game, rules) in [("runner", "marathon"), ("jet", "voyage"), ("hop", "ascent")] {
        let save = data.path().join(format!("{game}.toml")).display().to_string();
        let orders = scroller_script(game, rules, RECORDED_TICKS).context("the bot is stuck")?;
        let commands = format!("{}\nsave {save}", orders.join("\n"));
        run_script(&[game, "-q", "--seed", "1", "--rules", rules], data.path(), &commands)?;

        for (flag, value) in DISPLAYS {
            let mut helo =
                RunningProgram::start(HELO, &["replay", &save, flag, value], data.path())?;
            let cost = helo.measure_animation(Duration::from_secs(SECONDS.into()), "")?;
            let label = format!("{game}, {value}");
            writeln!(out, "{label:<23} {cost}")?;
        }
    }
    Ok(())
}
