//! What Destiny Roll's animated screens write, and that a still one writes nothing.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;

use crate::running::{HELO, Running, script};

const SECOND: Duration = Duration::from_secs(1);

pub fn measure() -> Result<()> {
    let (mut out, data) = (io::stdout(), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?);
    let file = data.path().join("battle.toml").display().to_string();
    let battle = format!("begin soot fuse gull; fight 1; auto 4; save {file}");
    script(&["destiny", "-q", "--seed", "1"], data.path(), &battle)?;
    writeln!(out, "\ndestiny, in true colour frames/s   KB/s  of a core")?;

    let mut helo = Running::start(HELO, &["destiny", "--color", "truecolor"], data.path())?;
    writeln!(out, "{:<23} {}", "the opening", helo.flow(SECOND * 10, "")?)?;
    writeln!(out, "{:<23} {}", "the tutorial", helo.flow(SECOND * 20, "")?)?;
    let mut helo = Running::start(HELO, &["replay", &file, "--color", "truecolor"], data.path())?;
    writeln!(out, "{:<23} {}", "a battle", helo.flow(SECOND * 10, "")?)?;

    let mut helo = Running::start(HELO, &["destiny", "--load", &file], data.path())?;
    helo.burst(SECOND)?;
    let (bytes, wakes) = helo.idle(SECOND * 2)?;
    Ok(writeln!(out, "waiting for a choice, it makes {bytes} bytes and {wakes} wake-ups")?)
}
