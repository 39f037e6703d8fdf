//! Measures the frame rate, the output and the CPU of the gauntlet's last minute, with half blocks
//! at two colour depths, and with images.
//!
//! A bot's winning runs are saved first. The replay viewer then skips to the last minute and plays
//! it, so that every measurement draws the same frames.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use helo::bench::gauntlet::winning_script;

use crate::running::{DISPLAYS, HELO, RunningProgram, run_script, temp_folder_on_disk};

/// How many runs are measured. Each has a different build.
const RUNS: usize = 3;
/// Each press of the right arrow skips five seconds.
const SKIPS_TO_LAST_MINUTE: usize = 11 * 60 / 5;
const SILENCE: Duration = Duration::from_secs(1);
const MEASURED_TIME: Duration = Duration::from_secs(58);

pub fn measure() -> Result<()> {
    let mut out = io::stdout();
    let data = temp_folder_on_disk()?;
    writeln!(out, "\ngauntlet, last minute   frames/s   KB/s  of a core")?;

    let wins = (1..100).filter_map(|seed| Some((seed, winning_script(seed)?)));
    for (seed, script) in wins.take(RUNS) {
        let save = data.path().join(format!("{seed}.toml")).display().to_string();
        // Without `--json`, the script would stop at the win, before it saves.
        let arguments = ["magic", "--json", "--rules", "gauntlet", "--seed", &seed.to_string()];
        run_script(&arguments, data.path(), &format!("{script}save {save}"))?;

        for (flag, value) in DISPLAYS {
            let mut helo =
                RunningProgram::start(HELO, &["replay", &save, flag, value], data.path())?;
            helo.measure_animation(SILENCE, "")?;
            // Space pauses the replay, and then plays it again.
            helo.terminal.write_all(b" ")?;
            helo.read_until_silent(SILENCE)?;
            helo.terminal.write_all("\x1b[C".repeat(SKIPS_TO_LAST_MINUTE).as_bytes())?;
            helo.read_until_silent(SILENCE)?;
            helo.terminal.write_all(b" ")?;

            let cost = helo.measure_animation(MEASURED_TIME, "")?;
            writeln!(out, "{:<23} {cost}", format!("seed {seed}, {value}"))?;
        }
    }
    Ok(())
}
