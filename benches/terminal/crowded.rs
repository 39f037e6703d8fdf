//! An arcade of 10 profiles and 10 games, beside one of 10,000 and 100,000.
//!
//! One profile really plays, and is the one that is timed. In the large arcade it fills every score
//! table. The other profiles are copies of how it stood after its first games.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use blake2::{Blake2s256, Digest};

use crate::running::{HELO, Running, median, script};

const ROUNDS: usize = 30;
/// Longer than hashing a password takes.
const SILENCE: Duration = Duration::from_millis(150);
/// How many games the timed profile plays for each set of rules and each difficulty.
const GAMES_A_TABLE: usize = 25;

pub fn compare() -> Result<()> {
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (small, large) = (scratch.path().join("small"), scratch.path().join("large"));
    populate(&small, 10, 1)?;
    populate(&large, 10_000, 10)?;
    fill_tables(&large)?;
    [&small, &large]
        .into_iter()
        .try_for_each(|data| fs::remove_file(data.join("remembered.toml")))?;
    rustix::fs::sync();

    let mut times = <[[Vec<Duration>; 3]; 2]>::default();
    for _ in 0..ROUNDS {
        for (data, times) in [&small, &large].into_iter().zip(&mut times) {
            times.iter_mut().zip(measure(data)?).for_each(|(all, time)| all.push(time));
        }
    }
    let (mut out, [small, large]) =
        (io::stdout(), times.map(|it| it.map(|mut all| median(&mut all))));
    writeln!(out, "\n            10 profiles  10,000 profiles")?;
    for (index, what) in ["start", "log in", "finish"].into_iter().enumerate() {
        let (small, large) = (small[index], large[index]);
        writeln!(
            out,
            "{what:<11} {small:>11.2?} {large:>16.2?} {:>6.2} x",
            large.div_duration_f64(small)
        )?;
    }
    Ok(())
}

impl Running {
    fn time(&mut self, keys: &str) -> Result<Duration> {
        let sent = Instant::now();
        self.terminal.write_all(keys.as_bytes())?;
        Ok(self.burst(SILENCE)?.1.context("no reply")? - sent)
    }
}

fn measure(data: &Path) -> Result<[Duration; 3]> {
    let mut helo = Running::start(HELO, &[], data)?;
    let start = helo.burst(SILENCE)?.1.context("no first screen")? - helo.began;
    helo.time("\x1b[18~lp0\rpw")?;
    let log_in = helo.time("\r")?;
    helo.time("\r0\rwwwwwwwwwdddddddd")?;
    helo.burst(SILENCE * 2)?;
    Ok([start, log_in, helo.time("d")?])
}

/// Makes so many profiles, each with so many finished games. The first, `p0`, is remembered.
fn populate(data: &Path, profiles: u64, games: usize) -> Result<()> {
    let mut helo = Running::start(HELO, &["arcade"], data)?;
    helo.burst(SILENCE)?;
    helo.time("cp0\rpw\rpw\t\t\t\t\t\r\t\r")?;
    play(data, "classic", &"new 0; uuuuuuuuurrrrrrrrr\n".repeat(games))?;
    let homes = fs::read_dir(data.join("profiles"))?.flatten().map(|it| it.path());
    let model: PathBuf = homes
        .into_iter()
        .find(|it| it.join("replays").exists())
        .context("no profile has played")?;
    let text = fs::read_to_string(model.join("profile.toml"))?;
    let model_id = model.file_name().context("no id")?.to_string_lossy();
    for number in 1..profiles {
        let (id, name) = (format!("{number:016x}"), format!("p{number}"));
        let home = data.join("profiles").join(&id);
        for shelf in ["replays", "ghosts"] {
            fs::create_dir_all(home.join(shelf))?;
            for file in fs::read_dir(model.join(shelf))?.flatten() {
                fs::hard_link(file.path(), home.join(shelf).join(file.file_name()))?;
            }
        }
        fs::write(
            home.join("profile.toml"),
            text.replace(&*model_id, &id).replace("\"p0\"", &format!("{name:?}")),
        )?;
        let hash: String =
            Blake2s256::digest(name)[..16].iter().map(|it| format!("{it:02x}")).collect();
        fs::write(
            data.join(format!("profiles/names/{hash}.toml")),
            format!("version = 1\nprofile = \"{id}\"\n"),
        )?;
    }
    Ok(())
}

/// Plays the solver's routes. They are blind to mutants, but win often enough.
fn fill_tables(data: &Path) -> Result<()> {
    for rules in ["classic", "ruins", "fog", "purist"] {
        let mut script = String::new();
        for seed in 0..GAMES_A_TABLE {
            let solved = Command::new(HELO)
                .args(["solve", "--json", "--rules", rules, "--seed", &seed.to_string()])
                .output()?;
            let route =
                serde_json::from_slice::<serde_json::Value>(&solved.stdout)?["moves"].take();
            script.extend((0..=10).map(|difficulty| {
                format!("new {difficulty} {seed}; {}\n", route.as_str().unwrap_or_default())
            }));
        }
        play(data, rules, &script)?;
    }
    Ok(())
}

fn play(data: &Path, rules: &str, commands: &str) -> Result<()> {
    script(&["--json", "--rules", rules], data, commands)
}
