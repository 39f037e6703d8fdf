//! `helo scores`: print a Top 5.

use anyhow::Context;
use chrono::NaiveDate;
use clap::Args;
use clap::builder::PossibleValuesParser;

use super::output::{Status, print_output, print_warnings};
use super::paths::PathArgs;
use crate::games;
use crate::play::{ScoreTable, parse_date};
use crate::store::{Filter, Timestamp};
use crate::text::scores::ScoreListing;

// The flags of `helo scores`. Only one of those in the group "filter" may be given.
#[derive(Args)]
pub struct ScoresArgs {
    /// Print the scores as a JSON array
    #[arg(long)]
    json: bool,
    /// Show the table for this set of rules
    #[arg(long, value_name = "NAME", default_value = default_table().rules, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(all_tables().map(|table| table.rules)))]
    rules: String,
    /// Show the table in which a server ranks JSON and piped games
    #[arg(long)]
    scripts: bool,
    /// Only this week's games, from Monday
    #[arg(long, group = "filter")]
    week: bool,
    /// Only games at this difficulty
    #[arg(short, long, group = "filter", value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = parse_difficulty)]
    difficulty: Option<u32>,
    /// Only games played without a chosen seed, a script or a loaded save
    #[arg(long, group = "filter")]
    first_attempts: bool,
    /// Only games on today's daily map, or on that of DATE (yyyy-mm-dd)
    #[arg(long, group = "filter", value_name = "DATE", value_parser = parse_date)]
    daily: Option<Option<NaiveDate>>,
}

impl ScoresArgs {
    /// Returns the filter that the flags ask for.
    fn filter(&self, now: Timestamp) -> Filter {
        if self.week {
            Filter::week_of(now.date_naive())
        } else if let Some(difficulty) = self.difficulty {
            Filter::Difficulty(difficulty)
        } else if self.first_attempts {
            Filter::FirstAttempts
        } else if let Some(date) = self.daily {
            // The daily map changes at midnight UTC, wherever the player is.
            Filter::Daily(date.unwrap_or(now.to_utc().date_naive()))
        } else {
            Filter::AllTime
        }
    }
}

/// Returns the all-time score tables of every game.
fn all_tables() -> impl Iterator<Item = ScoreTable> {
    games::all_modes().flat_map(|game| (game.tables)())
}

/// Returns the default game's first table.
fn default_table() -> ScoreTable {
    (games::default_game().tables)().remove(0)
}

fn parse_difficulty(text: &str) -> Result<u32, String> {
    let max = all_tables().map(|table| table.max_difficulty()).max().unwrap_or(0);
    match text.trim().parse() {
        Ok(difficulty) if difficulty <= max => Ok(difficulty),
        _ => Err(format!("a difficulty must be a whole number from 0 to {max}")),
    }
}

pub fn run(args: &ScoresArgs, paths: &PathArgs) -> anyhow::Result<Status> {
    let store = paths.open_guest_store()?;
    // Scores that are waiting in the outbox should be in the table too.
    store.flush_outbox();

    let mut table = all_tables()
        .find(|table| table.rules.eq_ignore_ascii_case(&args.rules))
        .context("there is no such table")?;
    table.is_for_scripts = args.scripts;
    let listing = ScoreListing::load(&store, table.with_filter(args.filter(store.now())))?;

    print_warnings(&store.take_notices());
    if args.json {
        print_output(|console| console.print_json(&listing.rows))?;
    } else {
        print_output(|console| console.print_lines(&listing.lines()))?;
    }
    Ok(Status::Success)
}
