//! `helo arena`: has bots play the same games, and compares them.
//!
//! [`play`] shares the games out among threads, and a [`player`] plays each. [`summary`] does the
//! statistics, and [`report`] writes them out.

mod play;
mod player;
mod report;
mod summary;

use std::fs::{self, OpenOptions};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context as _, ensure};
use clap::Args;
use play::Tournament;
use player::{Bot, Limits};
use summary::Summary;

use super::args::parse_game;
use super::output::{Status, local_console, print_output};
use super::paths;
use crate::games;
use crate::host::bot_process::BotCleanup;
use crate::launch::GameDef;
use crate::launch::arena::{BadFlag, SetupFlags};
use crate::model::Seed;

const MAX_BOTS: usize = 16;
const MAX_SECONDS: f64 = 3_600.0;

// The flags of `helo arena`.
#[derive(Args)]
pub struct ArenaArgs {
    /// random, auto, or a command that answers each JSON line with an action; repeat to compare
    #[arg(long = "bot", value_name = "NAME|COMMAND", required = true)]
    bots: Vec<String>,
    /// How many games each bot plays
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The game [default: the maze]
    #[arg(long, value_name = "NAME", value_parser = parse_game)]
    game: Option<&'static GameDef>,
    #[command(flatten)]
    setup: SetupFlags,
    /// The seed of the first game; the others count on from it
    #[arg(long, value_name = "FIRST", default_value = "0", allow_negative_numbers = true)]
    seed: Seed,
    /// The time for each answer, as in 0.5 or 200ms
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    move_time: Duration,
    /// More time for a program's first answer
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    start_time: Duration,
    /// The most actions in one game
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_moves: u32,
    /// How many games to play at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Exit with status 3 if any bot wins less than this share, from 0 to 1
    #[arg(long, value_name = "RATE", value_parser = parse_rate, allow_negative_numbers = true)]
    min_win_rate: Option<f64>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    /// Write a row for each game to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Keep each bot's five worst games in this folder, for helo replay
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    match number.trim().parse::<f64>().map(|number| number * unit) {
        Ok(seconds) if seconds > 0.0 && seconds <= MAX_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!(
            "it must be more than 0 and at most {MAX_SECONDS} seconds, as in 0.5 or 200ms"
        )),
    }
}

fn parse_rate(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|rate| (0.0..=1.0).contains(rate))
        .ok_or("it must be from 0 to 1, as in 0.9")
}

pub fn run(args: &ArenaArgs) -> anyhow::Result<Status> {
    let game = args.game.unwrap_or_else(games::default_game);
    let files = paths::local_files();
    let contest = (game.contest)(&args.setup, &files)?;
    ensure!(args.bots.len() <= MAX_BOTS, BadFlag(format!("there may be at most {MAX_BOTS} bots")));
    let bots: Vec<_> =
        args.bots.iter().map(|name| Bot::named(name, &*contest)).collect::<Result<_, _>>()?;

    // A run can be long, so a path that cannot be written must not be found out only at its end.
    let csv_path = args.csv.as_ref().map(|path| files.expand(path));
    let replays_path = args.replays.as_ref().map(|path| files.expand(path));
    if let Some(path) = &replays_path {
        fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
    }
    if let Some(path) = &csv_path {
        let opened = OpenOptions::new().create(true).append(true).open(path);
        opened.with_context(|| format!("cannot write {}", path.display()))?;
    }

    let _cleanup = BotCleanup::new()?;
    let tournament = Tournament {
        contest: &*contest,
        bots: &bots,
        first_seed: args.seed,
        games: args.games,
        limits: Limits {
            move_time: args.move_time,
            start_time: args.start_time,
            max_moves: args.max_moves,
        },
    };
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let results = tournament.play(args.jobs.map_or(cores, usize::from))?;

    let mut summary = Summary::new(game.name(), args.seed, &args.bots, &results);
    if let Some(folder) = &replays_path {
        report::write_replays(&files, folder, &results, &mut summary)?;
    }
    if let Some(path) = &csv_path {
        report::write_csv(path, &args.bots, &results)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    print_output(|console| {
        if args.json {
            console.print_json(&summary)
        } else {
            console.print_lines(&report::lines(&summary))
        }
    })?;
    Ok(check_win_rates(&summary, args.min_win_rate.unwrap_or(0.0)))
}

fn check_win_rates(summary: &Summary, min_win_rate: f64) -> Status {
    let mut status = Status::Success;
    for bot in summary.bots.iter().filter(|bot| bot.win_rate < min_win_rate) {
        let message = format!(
            "{} won {} of {} games, which is under {min_win_rate}",
            bot.name, bot.wins, bot.games
        );
        local_console().print_error(&message);
        status = Status::UnexpectedResult;
    }
    status
}
