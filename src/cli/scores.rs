//! `helo scores`: print a Top 5.

use anyhow::Context;
use chrono::NaiveDate;
use clap::Args;
use clap::builder::PossibleValuesParser;

use super::output::{Status, report, warn};
use super::paths::PathArgs;
use crate::games;
use crate::play::ScoreTable;
use crate::store::Filter;
use crate::text::scores::Listing;

#[derive(Args)]
pub struct Scores {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
    /// The table of this set of rules
    #[arg(long, value_name = "NAME", default_value = default_table().rules, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(all_tables().map(|table| table.rules)))]
    rules: String,
    /// Only this week's games, from Monday
    #[arg(long, group = "view")]
    week: bool,
    /// Only games at this difficulty
    #[arg(short, long, group = "view", value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = difficulty)]
    difficulty: Option<u32>,
    /// Only games with no chosen seed, script or reload
    #[arg(long, group = "view")]
    first_attempts: bool,
    /// Only the daily map of today, or of DATE (yyyy-mm-dd)
    #[arg(long, group = "view", value_name = "DATE", value_parser = date)]
    daily: Option<Option<NaiveDate>>,
}

fn all_tables() -> impl Iterator<Item = ScoreTable> {
    games::all().iter().flat_map(|game| (game.tables)())
}

fn default_table() -> ScoreTable {
    (games::default_game().tables)().remove(0)
}

fn difficulty(text: &str) -> Result<u32, String> {
    let most = all_tables().map(|table| table.max_difficulty()).max().unwrap_or(0);
    match text.trim().parse() {
        Ok(difficulty) if difficulty <= most => Ok(difficulty),
        _ => Err(format!("a difficulty is a whole number from 0 to {most}")),
    }
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().map_err(|_| "a date is written as in 2024-04-20")
}

pub fn run(scores: &Scores, paths: &PathArgs) -> anyhow::Result<Status> {
    let store = paths.player_store()?;
    store.flush_outbox();
    let filter = match *scores {
        Scores { week: true, .. } => Filter::week_of(store.now().date_naive()),
        Scores { difficulty: Some(it), .. } => Filter::Difficulty(it),
        Scores { first_attempts: true, .. } => Filter::FirstAttempts,
        Scores { daily: Some(day), .. } => {
            Filter::Daily(day.unwrap_or(store.now().to_utc().date_naive()))
        }
        _ => Filter::AllTime,
    };
    let table = all_tables()
        .find(|table| table.rules.eq_ignore_ascii_case(&scores.rules))
        .context("there is no such table")?;
    let listing = Listing::of(&store, table.filtered(filter))?;
    warn(store.take_notices());
    report(|console| match scores.json {
        true => console.json(&listing.rows),
        false => listing.lines().iter().try_for_each(|line| console.say(line)),
    })
}
