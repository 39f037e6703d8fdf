//! Magic Simulation in a busy minute.
//!
//! The player is given health enough not to die. The bot then plays for ten minutes, which is
//! past its usual end, and the saved game is played on from there with a turn every half second.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use helo::engine::live::{Live, Order, TICKS};
use helo::engine::magic::{Dial, Magic, Rules, autopilot};
use helo::engine::{Game, Seed};

use crate::running::{HELO, Running, script};

const MINUTE: Duration = Duration::from_secs(60);
const TURN: Duration = Duration::from_millis(500);

pub fn measure() -> Result<()> {
    let (mut out, data) = (io::stdout(), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?);
    let enemies = save_after(data.path(), 10)?;
    save_after(data.path(), 30)?;
    writeln!(out, "\nmagic, from {enemies} enemies  frames/s   KB/s  of a core")?;
    for depth in ["256", "truecolor"] {
        let mut helo =
            Running::start(HELO, &["magic", "--load", "10", "--color", depth], data.path())?;
        helo.burst(TURN)?;
        writeln!(out, "{depth:<23} {}", helo.flow(MINUTE, "ddddsssaaaawww")?)?;
    }

    let mut helo = Running::start(HELO, &["magic", "--load", "30"], data.path())?;
    let loaded = helo.burst(TURN)?.1.context("no first screen")? - helo.began;
    let idle = helo.idle(TURN * 4)?;
    writeln!(
        out,
        "a 30-minute run is on screen in {loaded:.1?}; paused, it makes {} bytes and {} wake-ups",
        idle.0, idle.1
    )?;
    Ok(())
}

/// Saves the bot's game under the number of its minutes, and returns how many enemies it has.
fn save_after(data: &Path, minutes: u32) -> Result<usize> {
    let mut rules = serde_json::to_value(Rules::default())?;
    rules["player"]["health"] = u16::MAX.into();
    let (mut magic, mut orders) =
        (Magic::start(&serde_json::from_value(rules)?, Seed::new(1)), String::new());
    while magic.ticks() < minutes * 60 * TICKS {
        for order in [Order::<Dial>::Steer(autopilot(magic.view())), Order::Wait(6)] {
            magic.act(order)?;
            orders += &format!("{order}\n");
        }
    }
    let file = data.join("sturdy.toml");
    std::fs::write(&file, format!("player.health = {}", u16::MAX))?;
    script(
        &["magic", "-q", "--seed", "1", "--rules", &file.to_string_lossy()],
        data,
        &format!("{orders}save {minutes}"),
    )?;
    Ok(magic.view().enemies().count())
}
