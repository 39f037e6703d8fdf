//! `helo simulate`: have a bot play many games, and print how it did.

use std::io;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::setup;
use crate::games::maze::engine::Difficulty;
use crate::games::maze::play::{self as maze, Tally};
use crate::launch::{ToolArgs, ToolContext, progress_bar};
use crate::model::Seed;
use crate::text::Console;

/// The most bars that wins are spread over.
const BARS: i64 = 12;
const LONGEST_BAR: u64 = 40;

#[derive(Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = count)]
    games: u64,
    /// The number of mutants, 0 to 10
    #[arg(short, long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    difficulty: Difficulty,
    /// classic, ruins, fog, purist, or a rules file
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Who plays: at random, along the solver's route blind to mutants, or the autopilot
    #[arg(long, default_value = "auto", ignore_case = true)]
    bot: Bot,
    /// The seed of the first game; the others count on from it
    #[arg(long, value_name = "FIRST", default_value = "0", allow_negative_numbers = true)]
    seed: Seed,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Bot {
    Random,
    Route,
    Auto,
}

#[derive(Serialize)]
struct Results {
    games: u64,
    wins: u64,
    win_rate: f64,
    mean_score: f64,
    mean_par: Option<f64>,
    estimated_pars: u64,
    bot: Bot,
    difficulty: Difficulty,
    seed: Seed,
    histogram: Vec<Bar>,
}

/// The games that scored `from` to `to`, both included.
#[derive(Serialize)]
struct Bar {
    from: i64,
    to: i64,
    games: u64,
}

fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&games| games > 0).ok_or("it must be a whole number, 1 or more")
}

impl ToolArgs for Simulate {
    fn run(&self, tool: &mut ToolContext) -> anyhow::Result<()> {
        let setup = setup::generated(
            setup::rules(Some(&tool.files), self.rules.as_deref())?,
            self.difficulty,
        )?;
        let bot = match self.bot {
            Bot::Random => maze::Bot::Random,
            Bot::Route => maze::Bot::Route,
            Bot::Auto => maze::Bot::Auto,
        };
        let bar = progress_bar(self.games, "games");
        let tally = maze::simulate(&setup, bot, self.seed, self.games, move || bar.inc(1));
        let results = Results {
            games: tally.games(),
            wins: tally.wins(),
            win_rate: tally.win_rate(),
            mean_score: tally.mean_score(),
            mean_par: tally.mean_par(),
            estimated_pars: tally.estimates,
            bot: self.bot,
            difficulty: self.difficulty,
            seed: self.seed,
            histogram: histogram(&tally),
        };
        if self.json {
            tool.console.json(&results)?;
        } else {
            print(&mut tool.console, &results)?;
        }
        Ok(())
    }
}

/// A bar for the losses, and then bars of one round width from the worst win to the best.
fn histogram(tally: &Tally) -> Vec<Bar> {
    let bar =
        |from, to| Bar { from, to, games: tally.scores.range(from..=to).map(|it| it.1).sum() };
    let mut bars = vec![bar(-1, -1)];
    let wins = || tally.scores.range(0..).map(|(&score, _)| score);
    if let (Some(worst), Some(best)) = (wins().next(), wins().next_back()) {
        let mut round = (0..10).flat_map(|power| [1, 2, 5].map(|it| it * 10_i64.pow(power)));
        let width = round.find(|width| best / width - worst / width < BARS).unwrap_or(best + 1);
        bars.extend((worst / width..=best / width).map(|it| bar(it * width, (it + 1) * width - 1)));
    }
    bars
}

fn print(console: &mut Console, results: &Results) -> io::Result<()> {
    console.say(&format!("Games       {}", results.games))?;
    console.say(&format!("Win rate    {:.1}%", results.win_rate * 100.0))?;
    console.say(&format!("Mean score  {:.1}", results.mean_score))?;
    let par = results.mean_par.map_or("none".into(), |par| format!("{par:.1}"));
    let note = if results.estimated_pars > 0 { " (an estimate)" } else { "" };
    console.say(&format!("Mean par    {par}{note}"))?;
    console.say("")?;

    let most = results.histogram.iter().map(|bar| bar.games).fold(1, u64::max);
    for &Bar { from, to, games } in &results.histogram {
        let scores = match from {
            ..0 => "lost".into(),
            _ if from == to => from.to_string(),
            _ => format!("{from}-{to}"),
        };
        let bar = "#".repeat((games * LONGEST_BAR).div_ceil(most) as usize);
        console.say(format!("{scores:>9} {games:>8} {bar}").trim_end())?;
    }
    Ok(())
}
