//! `helo simulate`: has a bot play many games, and prints how well it did.

use std::io;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::setup;
use crate::games::maze::engine::{Difficulty, LOSS_SCORE};
use crate::games::maze::play::{Bot, Tally, simulate};
use crate::launch::{ToolArgs, ToolContext, progress_bar};
use crate::model::Seed;
use crate::text::Console;

/// The most bars that the histogram has for wins. The losses have one more.
const MAX_WIN_BARS: i64 = 12;
/// The length of the longest bar, in characters.
const MAX_BAR_LENGTH: u64 = 40;

// The flags of `helo simulate`.
#[derive(Args)]
pub struct SimulateArgs {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = parse_game_count)]
    games: u64,
    /// The number of mutants, 0 to 10
    #[arg(short, long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    difficulty: Difficulty,
    /// classic, ruins, fog, purist, or a rules file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Who plays: at random, along the solver's route blind to mutants, or the autopilot
    #[arg(long, default_value = "auto", ignore_case = true)]
    bot: BotName,
    /// The seed of the first game; the others count on from it
    #[arg(long, value_name = "FIRST", default_value = "0", allow_negative_numbers = true)]
    seed: Seed,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

/// A [`Bot`], as `--bot` and the JSON output name it.
#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum BotName {
    Random,
    Route,
    Auto,
}

/// The output of `helo simulate`. The field names are the keys of its JSON object.
#[derive(Serialize)]
struct Results {
    games: u64,
    wins: u64,
    win_rate: f64,
    mean_score: f64,
    mean_par: Option<f64>,
    estimated_pars: u64,
    bot: BotName,
    difficulty: Difficulty,
    seed: Seed,
    histogram: Vec<Bar>,
}

/// One bar of the histogram: the number of games with a score in `from..=to`.
#[derive(Serialize)]
struct Bar {
    from: i64,
    to: i64,
    games: u64,
}

fn parse_game_count(text: &str) -> Result<u64, &'static str> {
    match text.parse() {
        Ok(games @ 1..) => Ok(games),
        _ => Err("it must be a whole number, 1 or more"),
    }
}

impl ToolArgs for SimulateArgs {
    fn run(&self, tool: &mut ToolContext) -> anyhow::Result<()> {
        let rules = setup::choose_rules(Some(&tool.files), self.rules.as_deref())?;
        let setup = setup::generated(rules, self.difficulty)?;
        let bot = match self.bot {
            BotName::Random => Bot::Random,
            BotName::Route => Bot::Route,
            BotName::Auto => Bot::Auto,
        };

        let progress = progress_bar(self.games, "games");
        let tally = simulate(&setup, bot, self.seed, self.games, move || progress.inc(1));

        let results = Results {
            games: tally.games(),
            wins: tally.wins(),
            win_rate: tally.win_rate(),
            mean_score: tally.mean_score(),
            mean_par: tally.mean_par(),
            estimated_pars: tally.estimated_pars,
            bot: self.bot,
            difficulty: self.difficulty,
            seed: self.seed,
            histogram: histogram(&tally),
        };
        if self.json {
            tool.console.print_json(&results)?;
        } else {
            print(&mut tool.console, &results)?;
        }
        Ok(())
    }
}

/// Returns a bar for the losses, followed by bars that cover the worst win up to the best one.
fn histogram(tally: &Tally) -> Vec<Bar> {
    let bar = |from, to| {
        let games = tally.games_by_score.range(from..=to).map(|(_, games)| games).sum();
        Bar { from, to, games }
    };
    let mut bars = vec![bar(LOSS_SCORE, LOSS_SCORE)];

    let winning_scores = || tally.games_by_score.range(0..).map(|(&score, _)| score);
    if let (Some(worst), Some(best)) = (winning_scores().next(), winning_scores().next_back()) {
        let span = scores_per_bar(worst, best);
        for index in worst / span..=best / span {
            let from = index * span;
            bars.push(bar(from, from + span - 1));
        }
    }
    bars
}

/// Returns how many scores each bar covers. It is the smallest of 1, 2, 5, 10, 20, 50 and so on
/// with which the scores from `worst` to `best` need at most [`MAX_WIN_BARS`] bars.
fn scores_per_bar(worst: i64, best: i64) -> i64 {
    for power in 0..10 {
        for digit in [1, 2, 5] {
            let span = digit * 10_i64.pow(power);
            let bar_count = best / span - worst / span + 1;
            if bar_count <= MAX_WIN_BARS {
                return span;
            }
        }
    }
    best + 1
}

/// Prints the totals, and then the histogram.
fn print(console: &mut Console, results: &Results) -> io::Result<()> {
    console.print_line(&format!("Games       {}", results.games))?;
    console.print_line(&format!("Win rate    {:.1}%", results.win_rate * 100.0))?;
    console.print_line(&format!("Mean score  {:.1}", results.mean_score))?;
    let par = results.mean_par.map_or("none".into(), |par| format!("{par:.1}"));
    let note = if results.estimated_pars > 0 { " (an estimate)" } else { "" };
    console.print_line(&format!("Mean par    {par}{note}"))?;
    console.print_line("")?;

    let max_games = results.histogram.iter().map(|bar| bar.games).fold(1, u64::max);
    for &Bar { from, to, games } in &results.histogram {
        let label = match from {
            LOSS_SCORE => "lost".into(),
            _ if from == to => from.to_string(),
            _ => format!("{from}-{to}"),
        };
        let bar = "#".repeat((games * MAX_BAR_LENGTH).div_ceil(max_games) as usize);
        console.print_line(format!("{label:>9} {games:>8} {bar}").trim_end())?;
    }
    Ok(())
}
