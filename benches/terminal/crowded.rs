//! Measures how much a crowded arcade slows down starting, logging in and finishing a game.
//!
//! It compares an arcade of 10 profiles and 10 finished games with one of 10,000 and 100,000. Only
//! one profile, `p0`, really plays, and it is the one that is timed. In the large arcade it also
//! fills every score table. The other profiles are copies of `p0` as it was after its first games.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use blake2::{Blake2s256, Digest};
use serde_json::Value;

use crate::running::{HELO, RunningProgram, median, run_script, temp_folder_on_disk};

/// How many times each arcade is measured. The table shows the medians.
const ROUNDS: usize = 30;
/// A silence of this length ends a reply. It is longer than hashing a password takes.
const SILENCE: Duration = Duration::from_millis(150);
/// How many games `p0` plays for each rule set and each difficulty, in the large arcade.
const GAMES_PER_TABLE: usize = 25;
/// The key that leads from the maze's start screen to the arcade.
const F7: &str = "\x1b[18~";

/// The times measured in one arcade, with one entry in each list for each round.
#[derive(Default)]
struct Timings {
    start: Vec<Duration>,
    log_in: Vec<Duration>,
    finish: Vec<Duration>,
}

pub fn compare() -> Result<()> {
    let folder = temp_folder_on_disk()?;
    let small_data = folder.path().join("small");
    let large_data = folder.path().join("large");
    populate(&small_data, 10, 1)?;
    populate(&large_data, 10_000, 10)?;
    fill_score_tables(&large_data)?;

    // Forget `p0`, so that each round has to log in.
    fs::remove_file(small_data.join("remembered.toml"))?;
    fs::remove_file(large_data.join("remembered.toml"))?;
    // Finish writing all those files, so that the disk is not busy during the rounds.
    rustix::fs::sync();

    let mut small = Timings::default();
    let mut large = Timings::default();
    for _ in 0..ROUNDS {
        measure_round(&small_data, &mut small)?;
        measure_round(&large_data, &mut large)?;
    }

    writeln!(io::stdout(), "\n            10 profiles  10,000 profiles")?;
    print_row("start", &mut small.start, &mut large.start)?;
    print_row("log in", &mut small.log_in, &mut large.log_in)?;
    print_row("finish", &mut small.finish, &mut large.finish)?;
    Ok(())
}

fn print_row(label: &str, small: &mut [Duration], large: &mut [Duration]) -> io::Result<()> {
    let small = median(small);
    let large = median(large);
    let ratio = large.div_duration_f64(small);
    writeln!(io::stdout(), "{label:<11} {small:>11.2?} {large:>16.2?} {ratio:>6.2} x")
}

/// Types `keys`, and returns how long the whole reply took to arrive.
fn send(helo: &mut RunningProgram, keys: &str) -> Result<Duration> {
    let sent_at = Instant::now();
    helo.terminal.write_all(keys.as_bytes())?;
    let (_, last_read_at) = helo.read_until_silent(SILENCE)?;
    Ok(last_read_at.context("no reply")? - sent_at)
}

/// Starts Helo, logs in as `p0` and wins a game, and adds the times to `timings`.
fn measure_round(data: &Path, timings: &mut Timings) -> Result<()> {
    let mut helo = RunningProgram::start(HELO, &[], data)?;
    timings.start.push(helo.time_to_first_screen(SILENCE)?);

    // Fill in the login form, and time only the Enter that submits it.
    send(&mut helo, &format!("{F7}lp0\rpw"))?;
    timings.log_in.push(send(&mut helo, "\r")?);

    // Walk to the cell before the exit, let the screen settle, and time only the winning move.
    send(&mut helo, "\r0\rwwwwwwwwwdddddddd")?;
    helo.read_until_silent(SILENCE * 2)?;
    timings.finish.push(send(&mut helo, "d")?);
    Ok(())
}

/// Creates `profile_count` profiles, each with `games_each` finished games. `p0` is left
/// remembered.
fn populate(data: &Path, profile_count: u64, games_each: usize) -> Result<()> {
    // Otherwise the time to finish a game would be that of its last animation.
    fs::create_dir_all(data)?;
    fs::write(data.join("config.toml"), "version = 1\nanimation = \"off\"\n")?;

    // Sign up as `p0`, with "Remember me" turned on, so that text mode plays as that profile.
    let mut helo = RunningProgram::start(HELO, &["arcade"], data)?;
    helo.read_until_silent(SILENCE)?;
    send(&mut helo, "cp0\rpw\rpw\t\t\t\t\t\r\t\r")?;
    play(data, "classic", &"new 0; uuuuuuuuurrrrrrrrr\n".repeat(games_each))?;

    let original = folder_of_only_profile(data)?;
    for number in 1..profile_count {
        copy_profile(data, &original, number)?;
    }
    Ok(())
}

/// Returns the folder of the one profile that has played so far.
fn folder_of_only_profile(data: &Path) -> Result<PathBuf> {
    let mut folders = fs::read_dir(data.join("profiles"))?.flatten().map(|entry| entry.path());
    folders.find(|folder| folder.join("replays").exists()).context("no profile has played")
}

/// Creates the profile `p{number}` as a copy of `p0`, whose folder is `original`. Writing the files
/// directly is far faster than signing up and playing.
fn copy_profile(data: &Path, original: &Path, number: u64) -> Result<()> {
    let id = format!("{number:016x}");
    let name = format!("p{number}");
    let folder = data.join("profiles").join(&id);

    for collection in ["replays", "ghosts"] {
        fs::create_dir_all(folder.join(collection))?;
        for file in fs::read_dir(original.join(collection))?.flatten() {
            fs::hard_link(file.path(), folder.join(collection).join(file.file_name()))?;
        }
    }

    // A profile's folder is named after its id.
    let original_id = original.file_name().context("no id")?.to_string_lossy();
    let profile = fs::read_to_string(original.join("profile.toml"))?
        .replace(original_id.as_ref(), &id)
        .replace("\"p0\"", &format!("\"{name}\""));
    fs::write(folder.join("profile.toml"), profile)?;

    // The store finds a profile by name through a file that is named after a hash of the name.
    let name_hash = hex::encode(&Blake2s256::digest(name)[..16]);
    let index_file = data.join(format!("profiles/names/{name_hash}.toml"));
    fs::write(index_file, format!("version = 1\nprofile = \"{id}\"\n"))?;
    Ok(())
}

/// Plays the solver's routes under every rule set and at every difficulty. The routes take no
/// notice of mutants, but win often enough to fill the tables.
fn fill_score_tables(data: &Path) -> Result<()> {
    for rules in ["classic", "ruins", "fog", "purist"] {
        let mut commands = String::new();
        for seed in 0..GAMES_PER_TABLE {
            let moves = solvers_moves(rules, seed)?;
            for difficulty in 0..=10 {
                commands += &format!("new {difficulty} {seed}; {moves}\n");
            }
        }
        play(data, rules, &commands)?;
    }
    Ok(())
}

/// Returns the moves that `helo solve` finds for one maze.
fn solvers_moves(rules: &str, seed: usize) -> Result<String> {
    let arguments = ["solve", "--json", "--rules", rules, "--seed", &seed.to_string()];
    let output = Command::new(HELO).args(arguments).output()?;
    let solution: Value = serde_json::from_slice(&output.stdout)?;
    Ok(solution["moves"].as_str().unwrap_or_default().into())
}

/// Plays mazes in text mode, as the remembered profile.
fn play(data: &Path, rules: &str, commands: &str) -> Result<()> {
    run_script(&["--json", "--rules", rules], data, commands)
}
