//! `helo scores`: print a Top 5.

use chrono::NaiveDate;
use clap::Args;
use clap::builder::PossibleValuesParser;

use super::args::PathArgs;
use super::{Status, report, warn};
use crate::games::maze::engine::Difficulty;
use crate::play::tables;
use crate::store::{Filter, Table};
use crate::text::scores::Listing;

#[derive(Args)]
pub struct Scores {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
    /// The table of this set of rules
    #[arg(long, value_name = "NAME", default_value = "classic", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(tables::names()))]
    rules: String,
    /// Only this week's games, from Monday
    #[arg(long, group = "view")]
    week: bool,
    /// Only games at this difficulty
    #[arg(short, long, group = "view", value_name = "N", allow_negative_numbers = true)]
    difficulty: Option<Difficulty>,
    /// Only games with no chosen seed, script or reload
    #[arg(long, group = "view")]
    first_attempts: bool,
    /// Only the daily map of today, or of DATE (yyyy-mm-dd)
    #[arg(long, group = "view", value_name = "DATE", value_parser = date)]
    daily: Option<Option<NaiveDate>>,
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().map_err(|_| "a date is written as in 2024-04-20")
}

pub fn run(scores: &Scores, places: &PathArgs) -> anyhow::Result<Status> {
    let store = places.player_store()?;
    store.flush_outbox();
    let filter = match *scores {
        Scores { week: true, .. } => Filter::week_of(store.now().date_naive()),
        Scores { difficulty: Some(it), .. } => Filter::Difficulty(it.get()),
        Scores { first_attempts: true, .. } => Filter::FirstAttempts,
        Scores { daily: Some(day), .. } => {
            Filter::Daily(day.unwrap_or(store.now().to_utc().date_naive()))
        }
        _ => Filter::AllTime,
    };
    let listing = Listing::of(&store, Table { rules: &scores.rules.to_lowercase(), filter })?;
    warn(store.take_notices());
    report(|console| match scores.json {
        true => console.json(&listing.rows),
        false => listing.lines().iter().try_for_each(|line| console.say(line)),
    })
}
