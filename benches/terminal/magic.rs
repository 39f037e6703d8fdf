//! Measures the frame rate, the output and the CPU of Magic Simulation during a busy minute.
//!
//! The player is given enough health not to die. The bot plays for ten minutes, which is longer
//! than it usually survives, and the game is saved. The benchmark loads that save, and steers with
//! a key every half second.
//!
//! It also times loading a game of thirty minutes, and shows that a paused game is idle.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use helo::engine::live::{Live, Order, TICKS};
use helo::engine::magic::{Dial, Magic, Rules, autopilot};
use helo::engine::{Game, Seed};

use crate::running::{HELO, RunningProgram, run_script, temp_folder_on_disk};

const MINUTE: Duration = Duration::from_secs(60);
/// A silence of this length means that the first screen is complete.
const SILENCE: Duration = Duration::from_millis(500);
const IDLE_TIME: Duration = Duration::from_secs(2);
/// The keys that steer the player round a rectangle.
const RECTANGLE_KEYS: &str = "ddddsssaaaawww";
/// The bot steers once in this many ticks, which is about as quickly as a person reacts.
const REACTION_TICKS: u32 = 6;

pub fn measure() -> Result<()> {
    let mut out = io::stdout();
    let data = temp_folder_on_disk()?;
    let enemy_count = save_bots_game(data.path(), 10)?;
    save_bots_game(data.path(), 30)?;

    writeln!(out, "\nmagic, from {enemy_count} enemies  frames/s   KB/s  of a core")?;
    for depth in ["256", "truecolor"] {
        let arguments = ["magic", "--load", "10", "--color", depth];
        let mut helo = RunningProgram::start(HELO, &arguments, data.path())?;
        helo.read_until_silent(SILENCE)?;
        writeln!(out, "{depth:<23} {}", helo.measure_animation(MINUTE, RECTANGLE_KEYS)?)?;
    }

    // A loaded game starts paused.
    let mut helo = RunningProgram::start(HELO, &["magic", "--load", "30"], data.path())?;
    let load_time = helo.time_to_first_screen(SILENCE)?;
    let (bytes, wake_ups) = helo.measure_idle(IDLE_TIME)?;
    write!(out, "a 30-minute run is on screen in {load_time:.1?}; ")?;
    writeln!(out, "paused, it makes {bytes} bytes and {wake_ups} wake-ups")?;
    Ok(())
}

/// Lets the bot play for `minutes`, and saves the game with that number as its name. Returns how
/// many enemies are in the arena at that point.
fn save_bots_game(data: &Path, minutes: u32) -> Result<usize> {
    const HEALTH: u16 = u16::MAX;

    // Play the game in this process, to find the bot's orders.
    let mut rules = serde_json::to_value(Rules::default())?;
    rules["player"]["health"] = HEALTH.into();
    let mut magic = Magic::start(&serde_json::from_value(rules)?, Seed::new(1));
    let mut commands = String::new();
    while magic.ticks() < minutes * 60 * TICKS {
        for order in [Order::<Dial>::Steer(autopilot(magic.view())), Order::Wait(REACTION_TICKS)] {
            magic.act(order)?;
            commands += &format!("{order}\n");
        }
    }

    // Give the same orders to the real program, which writes the save.
    commands += &format!("save {minutes}");
    let rules_file = data.join("sturdy.toml").display().to_string();
    std::fs::write(&rules_file, format!("player.health = {HEALTH}"))?;
    run_script(&["magic", "-q", "--seed", "1", "--rules", &rules_file], data, &commands)?;

    Ok(magic.view().enemies().count())
}
