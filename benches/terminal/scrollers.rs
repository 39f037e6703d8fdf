//! Each scroller, as the replay viewer plays a minute of a bot's game.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use helo::engine::live::TICKS;

use crate::running::{HELO, Running, script};

const SECONDS: u32 = 60;

pub fn measure() -> Result<()> {
    let (mut out, data) = (io::stdout(), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?);
    writeln!(out, "\nscrollers               frames/s   KB/s  of a core")?;
    for game in ["runner", "jet", "hop"] {
        let orders = helo::bench::scroller_script(game, (SECONDS + 2) * TICKS)
            .context("the bot is stuck")?;
        let file = data.path().join(game).with_extension("toml").display().to_string();
        script(
            &[game, "-q", "--seed", "1"],
            data.path(),
            &format!("{}\nsave {file}", orders.join("\n")),
        )?;
        for depth in ["256", "truecolor"] {
            let mut helo = Running::start(HELO, &["replay", &file, "--color", depth], data.path())?;
            let flow = helo.flow(Duration::from_secs(SECONDS.into()), "")?;
            writeln!(out, "{:<23} {flow}", format!("{game}, {depth}"))?;
        }
    }
    Ok(())
}
