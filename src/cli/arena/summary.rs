//! The statistics of a tournament. The names of the fields here are JSON keys.

use serde::Serialize;
use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};

use super::play::{GameResult, Results};
use super::player::Forfeit;
use crate::model::Seed;

/// A difference is significant if chance alone would give one as large less often than this. The
/// intervals cover the rest, which is 95%.
const SIGNIFICANCE: f64 = 0.05;
/// How many standard deviations either side of its mean hold 95% of a normal distribution.
const NORMAL_95: f64 = 1.959_964;
const FORFEITS_LISTED: usize = 20;

#[derive(Serialize)]
pub struct Summary {
    pub game: &'static str,
    pub seed: Seed,
    pub bots: Vec<BotSummary>,
    /// One for each pair of bots.
    pub comparisons: Vec<Comparison>,
}

#[derive(Serialize)]
pub struct BotSummary {
    pub name: String,
    pub games: usize,
    pub wins: usize,
    pub win_rate: f64,
    pub win_rate_interval: [f64; 2],
    pub mean_score: f64,
    /// One game gives no interval.
    pub mean_score_interval: Option<[f64; 2]>,
    /// The bot's points, as a share of all that perfect play would get. A loss has none.
    pub perfect_share: Option<f64>,
    /// The number of games that it won with the best possible score.
    pub perfect_games: Option<usize>,
    pub forfeits: usize,
    /// The first few forfeits.
    pub forfeited: Vec<Forfeit>,
    pub replays: Vec<String>,
}

/// How the first of two bots did against the second, game by game.
#[derive(Serialize)]
pub struct Comparison {
    pub bots: [String; 2],
    pub score_difference: f64,
    pub score_difference_interval: Option<[f64; 2]>,
    pub score_p_value: f64,
    /// True if the difference in score is significant.
    pub significant: bool,
    pub win_rate_difference: f64,
    pub win_rate_p_value: f64,
    pub win_rate_significant: bool,
}

impl Summary {
    pub fn new(game: &'static str, seed: Seed, names: &[String], results: &Results) -> Self {
        let entries: Vec<_> = names.iter().zip(&results.games).collect();
        let perfect_scores = results.perfect_scores.as_deref();
        let bots = entries
            .iter()
            .map(|(name, games)| BotSummary::new(name, games, perfect_scores))
            .collect();

        let mut comparisons = Vec::new();
        for (index, (first_name, first)) in entries.iter().enumerate() {
            for (second_name, second) in &entries[index + 1..] {
                comparisons.push(Comparison::new(
                    [first_name.to_string(), second_name.to_string()],
                    first,
                    second,
                ));
            }
        }
        Self { game, seed, bots, comparisons }
    }
}

impl BotSummary {
    fn new(name: &str, games: &[GameResult], perfect_scores: Option<&[i64]>) -> Self {
        let wins = games.iter().filter(|game| game.is_win).count();
        let scores = Sample::of(games.iter().map(|game| game.score));
        let forfeits = || games.iter().filter_map(|game| game.forfeit.as_ref());

        let perfect_share = perfect_scores.and_then(|perfect_scores| {
            // On a huge map the solver may stop short, and then a bot can do better than it.
            let best = games
                .iter()
                .zip(perfect_scores)
                .map(|(game, &perfect)| perfect.max(game.score).max(0));
            let possible: i64 = best.sum();
            let scored: i64 = games.iter().map(|game| game.score.max(0)).sum();
            (possible > 0).then(|| scored as f64 / possible as f64)
        });
        let perfect_games = perfect_scores.map(|perfect_scores| {
            games
                .iter()
                .zip(perfect_scores)
                .filter(|&(game, &perfect)| game.is_win && game.score >= perfect)
                .count()
        });
        Self {
            name: name.into(),
            games: games.len(),
            wins,
            win_rate: wins as f64 / games.len() as f64,
            win_rate_interval: wilson_interval(wins, games.len()),
            mean_score: scores.mean,
            mean_score_interval: scores.interval(),
            perfect_share,
            perfect_games,
            forfeits: forfeits().count(),
            forfeited: forfeits().take(FORFEITS_LISTED).cloned().collect(),
            replays: Vec::new(),
        }
    }
}

impl Comparison {
    /// Both bots had the same seeds, so each game is compared with its twin. That takes the luck of
    /// the maps out, and finds smaller differences than comparing the two intervals would.
    fn new(bots: [String; 2], first: &[GameResult], second: &[GameResult]) -> Self {
        let pairs = || first.iter().zip(second);
        let differences = Sample::of(pairs().map(|(first, second)| first.score - second.score));
        let only_first_won =
            pairs().filter(|(first, second)| first.is_win && !second.is_win).count();
        let only_second_won =
            pairs().filter(|(first, second)| second.is_win && !first.is_win).count();

        let score_p_value = differences.p_value();
        let win_rate_p_value = mcnemar_p_value(only_first_won, only_second_won);
        Self {
            bots,
            score_difference: differences.mean,
            score_difference_interval: differences.interval(),
            score_p_value,
            significant: score_p_value < SIGNIFICANCE,
            win_rate_difference: (only_first_won as f64 - only_second_won as f64)
                / first.len() as f64,
            win_rate_p_value,
            win_rate_significant: win_rate_p_value < SIGNIFICANCE,
        }
    }
}

/// The mean of some numbers, and how uncertain it is.
struct Sample {
    mean: f64,
    standard_error: f64,
    /// `None` if there is only one number.
    distribution: Option<StudentsT>,
}

impl Sample {
    fn of(values: impl Iterator<Item = i64>) -> Self {
        let values: Vec<f64> = values.map(|value| value as f64).collect();
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance =
            values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self {
            mean,
            standard_error: (variance / count).sqrt(),
            distribution: StudentsT::new(0.0, 1.0, count - 1.0).ok(),
        }
    }

    fn interval(&self) -> Option<[f64; 2]> {
        let margin = self.distribution?.inverse_cdf(1.0 - SIGNIFICANCE / 2.0) * self.standard_error;
        Some([self.mean - margin, self.mean + margin])
    }

    /// Returns the chance of a mean this far from 0 if the true mean were 0, by Student's t-test.
    fn p_value(&self) -> f64 {
        match self.distribution {
            Some(_) if self.mean != 0.0 && self.standard_error == 0.0 => 0.0,
            Some(distribution) if self.mean != 0.0 => {
                2.0 * distribution.sf(self.mean.abs() / self.standard_error)
            }
            _ => 1.0,
        }
    }
}

/// Returns Wilson's interval for a win rate. Unlike the simpler one, it works near 0% and 100%.
fn wilson_interval(wins: usize, games: usize) -> [f64; 2] {
    let (wins, games) = (wins as f64, games as f64);
    let square = NORMAL_95 * NORMAL_95;
    let centre = (wins + square / 2.0) / (games + square);
    let margin =
        NORMAL_95 * (wins * (games - wins) / games + square / 4.0).sqrt() / (games + square);
    let rate = wins / games;
    [(centre - margin).clamp(0.0, rate), (centre + margin).clamp(rate, 1.0)]
}

/// McNemar's exact test. If the bots were equally good, each game that only one of them won would
/// be like the toss of a coin.
fn mcnemar_p_value(only_first_won: usize, only_second_won: usize) -> f64 {
    let tosses = Binomial::new(0.5, (only_first_won + only_second_won) as u64);
    tosses.map_or(1.0, |tosses| {
        (2.0 * tosses.cdf(only_first_won.min(only_second_won) as u64)).min(1.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(numbers: &[f64]) -> Vec<f64> {
        numbers.iter().map(|number| (number * 1e4).round() / 1e4).collect()
    }

    /// The expected values are what SciPy gives.
    #[test]
    fn intervals_and_tests_agree_with_a_reference() {
        assert_eq!(rounded(&wilson_interval(90, 100)), [0.8256, 0.9448]);
        assert_eq!(rounded(&wilson_interval(0, 10)), [0.0, 0.2775]);
        assert_eq!(rounded(&[mcnemar_p_value(9, 1), mcnemar_p_value(0, 0)]), [0.0215, 1.0]);

        let sample = Sample::of([1, 2, 3, 4, 10].into_iter());
        assert_eq!(rounded(&sample.interval().unwrap()), [-0.3899, 8.3899]);
        assert_eq!(rounded(&[sample.p_value()]), [0.0647]);
    }

    #[test]
    fn too_little_or_unvarying_data_gives_no_nonsense() {
        let single = Sample::of([5].into_iter());
        assert_eq!((single.interval(), single.p_value()), (None, 1.0));
        assert_eq!(Sample::of([0, 0].into_iter()).p_value(), 1.0);
        assert_eq!(Sample::of([3, 3].into_iter()).interval(), Some([3.0, 3.0]));
    }
}
