//! A player's statistics, as the statistics screen, `helo stats` and text mode all show them.

use serde::Serialize;

use super::achievements::{ACHIEVEMENTS, UNSEEN_NOTE};
use super::progress::HISTOGRAM_LIMITS;
use super::{LEVEL_COUNT, MAX_STARS, Progress};
use crate::games::maze::engine::{Difficulty, Maze};
use crate::play::PlayerStore;
use crate::play::stats::{AchievementRow, StatsLine, achievement_lines, achievement_rows};
use crate::store::StoreResult;

/// The trend compares this many of the latest classic wins with as many before them.
const TREND_WINS: usize = 10;
/// The length of the histogram's longest bar.
const MAX_BAR_LENGTH: u64 = 16;

const STEPS_NOTE: &str = "Steps over perfect is how far a classic win fell short of the best \
    possible score. A step costs one point, so a treasure left behind counts as about 20. \
    Assisted games are not counted.";

/// The names of the fields here are JSON keys, and scripts depend on them.
#[derive(Clone, Serialize)]
pub struct Stats {
    games: u32,
    wins: u32,
    streaks: Streaks,
    by_difficulty: Vec<DifficultyRow>,
    histogram: Vec<HistogramBar>,
    trend: Trend,
    campaign_stars: usize,
    achievements: Vec<AchievementRow>,
}

#[derive(Clone, Serialize)]
struct Streaks {
    wins: u32,
    best_wins: u32,
    daily: usize,
    best_daily: usize,
}

#[derive(Clone, Serialize)]
struct DifficultyRow {
    difficulty: u32,
    games: u32,
    wins: u32,
    /// The mean over the wins.
    steps_over_perfect: Option<f64>,
}

#[derive(Clone, Serialize)]
struct HistogramBar {
    /// The steps over perfect that the bar covers. The last has no end.
    from: u32,
    to: Option<u32>,
    wins: u32,
}

#[derive(Clone, Serialize)]
struct Trend {
    /// The steps over perfect of the latest classic wins, oldest first.
    steps_over_perfect: Vec<u32>,
    latest_mean: Option<f64>,
    earlier_mean: Option<f64>,
}

impl Stats {
    pub fn load(store: &PlayerStore) -> StoreResult<Self> {
        let daily_streak = store.streak(store.now().to_utc().date_naive());
        Ok(Self::new(&store.progress::<Maze, _>()?, daily_streak))
    }

    fn new(progress: &Progress, daily_streak: usize) -> Self {
        let mut by_difficulty = Vec::new();
        for difficulty in 0..=Difficulty::MAX.get() {
            if let Some(tally) = progress.classic.get(&difficulty.to_string()) {
                let steps_over_perfect = mean(tally.steps_over_perfect.into(), tally.wins as usize);
                by_difficulty.push(DifficultyRow {
                    difficulty,
                    games: tally.games,
                    wins: tally.wins,
                    steps_over_perfect,
                });
            }
        }

        let mut histogram = Vec::new();
        let mut from = 0;
        for (index, &wins) in progress.histogram.iter().enumerate() {
            let to = HISTOGRAM_LIMITS.get(index).copied();
            histogram.push(HistogramBar { from, to, wins });
            from = to.unwrap_or(0) + 1;
        }

        let mut recent: Vec<_> =
            progress.recent.iter().filter_map(|game| game.steps_over_perfect).collect();
        recent.drain(..recent.len().saturating_sub(2 * TREND_WINS));
        let (earlier, latest) = recent.split_at(recent.len().saturating_sub(TREND_WINS));
        let mean_of = |steps: &[u32]| mean(steps.iter().copied().map(f64::from).sum(), steps.len());

        let achievements = achievement_rows(&ACHIEVEMENTS, &progress.achievements);
        Self {
            games: progress.games,
            wins: progress.wins,
            streaks: Streaks {
                wins: progress.win_streak,
                best_wins: progress.best_win_streak,
                daily: daily_streak,
                // Daily wins were recorded before there were statistics.
                best_daily: progress.best_daily_streak().max(daily_streak),
            },
            by_difficulty,
            histogram,
            trend: Trend {
                latest_mean: mean_of(latest),
                earlier_mean: mean_of(earlier),
                steps_over_perfect: recent,
            },
            campaign_stars: progress.campaign_stars(),
            achievements,
        }
    }

    /// Returns the statistics as lines of ASCII.
    pub fn plain_lines(&self) -> Vec<String> {
        self.lines("#").into_iter().map(StatsLine::into_text).collect()
    }

    /// Returns the statistics as lines. The bars of the charts are made of `block`.
    pub fn lines(&self, block: &str) -> Vec<StatsLine> {
        use StatsLine::{Heading, Note, Text};
        let Streaks { wins, best_wins, daily, best_daily } = self.streaks;
        let mut lines = vec![
            Text(format!(
                "Games {}  Wins {}  Campaign stars {}/{}",
                self.games,
                self.wins,
                self.campaign_stars,
                LEVEL_COUNT * MAX_STARS
            )),
            Text(format!(
                "Wins in a row {wins} (best {best_wins})  Daily streak {daily} (best {best_daily})"
            )),
            Text(String::new()),
            Heading("Difficulty  Games  Wins  Steps over perfect".into()),
        ];
        for DifficultyRow { difficulty, games, wins, steps_over_perfect } in &self.by_difficulty {
            let steps = steps_over_perfect.map_or("-".into(), |mean| format!("{mean:.1}"));
            lines.push(Text(format!("{difficulty:>10} {games:>6} {wins:>5}  {steps}")));
        }
        if self.by_difficulty.is_empty() {
            lines.push(Note("No classic games yet.".into()));
        }

        lines.push(Note(STEPS_NOTE.into()));
        lines.extend([Text(String::new()), Heading("Wins by steps over perfect".into())]);
        let most_wins = self.histogram.iter().map(|bar| bar.wins).max().unwrap_or(0).max(1);
        for HistogramBar { from, to, wins } in &self.histogram {
            let range = match to {
                Some(0) => "perfect".into(),
                Some(to) => format!("{from}-{to}"),
                None => format!("{from}+"),
            };
            let length = (u64::from(*wins) * MAX_BAR_LENGTH).div_ceil(most_wins.into());
            lines.push(Text(
                format!("{range:>7} {wins:>4} {}", block.repeat(length as usize)).trim_end().into(),
            ));
        }

        lines.extend([Text(String::new()), Heading("Trend".into())]);
        lines.extend(self.trend.lines());
        lines.push(Text(String::new()));

        lines.extend(achievement_lines(&self.achievements));
        lines.push(Note(UNSEEN_NOTE.into()));
        lines
    }
}

impl Trend {
    fn lines(&self) -> Vec<StatsLine> {
        let Some(latest) = self.latest_mean else {
            return vec![StatsLine::Note("No classic wins yet.".into())];
        };
        let steps: Vec<_> = self.steps_over_perfect.iter().map(u32::to_string).collect();
        let verdict = match self.earlier_mean {
            Some(earlier) if latest < earlier => format!(", better than {earlier:.1} before"),
            Some(earlier) if latest > earlier => format!(", worse than {earlier:.1} before"),
            Some(_) => ", the same as before".into(),
            None => String::new(),
        };
        vec![
            StatsLine::Text(format!("Latest wins, oldest first: {}", steps.join(" "))),
            StatsLine::Text(format!("Lately {latest:.1} steps over perfect{verdict}.")),
        ]
    }
}

fn mean(sum: f64, count: usize) -> Option<f64> {
    (count > 0).then(|| sum / count as f64)
}
