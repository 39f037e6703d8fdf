//! Measures the frame rate, the output and the CPU of Destiny Roll's animated screens.
//!
//! These are the intro, the tutorial that follows it, and the replay of a battle. It also shows
//! that a battle which is waiting for the player writes nothing and never wakes up.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;

use crate::running::{HELO, RunningProgram, run_script, temp_folder_on_disk};

const SECOND: Duration = Duration::from_secs(1);

pub fn measure() -> Result<()> {
    let mut out = io::stdout();
    let data = temp_folder_on_disk()?;

    // Save a battle after four turns, both to replay it and to load it.
    let save = data.path().join("battle.toml").display().to_string();
    let commands = format!("begin soot fuse gull; fight 1; auto 4; save {save}");
    run_script(&["destiny", "-q", "--seed", "1"], data.path(), &commands)?;
    writeln!(out, "\ndestiny, in true colour frames/s   KB/s  of a core")?;

    // Without input, the intro gives way to the tutorial after ten seconds.
    let mut intro = RunningProgram::start(HELO, &["destiny", "--color", "truecolor"], data.path())?;
    writeln!(out, "{:<23} {}", "the opening", intro.measure_animation(SECOND * 10, "")?)?;
    writeln!(out, "{:<23} {}", "the tutorial", intro.measure_animation(SECOND * 20, "")?)?;

    let mut replay =
        RunningProgram::start(HELO, &["replay", &save, "--color", "truecolor"], data.path())?;
    writeln!(out, "{:<23} {}", "a battle", replay.measure_animation(SECOND * 10, "")?)?;

    let mut battle = RunningProgram::start(HELO, &["destiny", "--load", &save], data.path())?;
    battle.read_until_silent(SECOND)?;
    let (bytes, wake_ups) = battle.measure_idle(SECOND * 2)?;
    writeln!(out, "waiting for a choice, it makes {bytes} bytes and {wake_ups} wake-ups")?;
    Ok(())
}
