//! The words for score tables and for a place in them, for every game and both front ends.

use super::{FinishResult, GameInfo, RankResult, Unranked};
use crate::games::each_game;
use crate::store::{Filter, Score, Table};

/// What the mark on a row of the Top 5 means.
pub const MARK_KEY: &str = "* chosen seed, script or reload";

/// The name of every set of rules that is ranked.
pub fn names() -> Vec<&'static str> {
    each_game!(G => G::tables()).concat()
}

pub fn filter(filter: Filter) -> String {
    match filter {
        Filter::AllTime => "all time".into(),
        Filter::Week(_) => "this week".into(),
        Filter::Difficulty(difficulty) => format!("difficulty {difficulty}"),
        Filter::FirstAttempts => "first attempts".into(),
        Filter::Daily(day) => format!("daily {day}"),
    }
}

/// The heading of a table. The classic all-time one is plain `Top 5`.
pub fn title(table: Table) -> String {
    let rules = (table.rules != "classic").then(|| table.rules.to_owned());
    let view = (table.filter != Filter::AllTime).then(|| filter(table.filter));
    ["Top 5".to_owned()].into_iter().chain(rules).chain(view).collect::<Vec<_>>().join(", ")
}

/// A row's score as its game writes it, and whether that game has difficulties.
fn common_args(score: &Score) -> (String, bool) {
    let own = each_game!(G => G::tables().contains(&score.rules.as_str()).then(|| (G::points(score.score), G::HARDEST != 0)));
    own.into_iter().flatten().next().unwrap_or((score.score.to_string(), false))
}

/// How every row starts: `#1 125 20/04/2024`.
pub fn row_start(rank: usize, score: &Score) -> String {
    format!("#{rank} {} {}", common_args(score).0, score.when.format("%d/%m/%Y"))
}

/// How a row ends: any difficulty, and a mark unless it was a first attempt.
pub fn row_end(score: &Score) -> String {
    let difficulty = common_args(score).1.then(|| format!("d{}", score.difficulty));
    difficulty
        .into_iter()
        .chain((!score.marks.is_empty()).then(|| "*".into()))
        .collect::<Vec<_>>()
        .join(" ")
}

impl FinishResult {
    /// The game's row, if it competed.
    pub fn score(&self) -> Option<&Score> {
        match &self.standing {
            RankResult::Competed(score) => Some(score),
            _ => None,
        }
    }

    /// The game's place in one of its tables.
    pub fn rank(&self, filter: Filter) -> Option<usize> {
        self.scores.as_ref()?.rank(self.score()?, filter)
    }

    /// What became of the score, in a sentence. A loss needs none.
    pub fn standing_line(&self) -> Option<String> {
        Some(match &self.standing {
            RankResult::Unranked(Unranked::Lost) => return None,
            RankResult::Unranked(reason) => format!("Not ranked: {reason}."),
            RankResult::Repeat => "This game has been played to its end before.".into(),
            RankResult::Pending => {
                "The score table is out of reach; your score waits for it.".into()
            }
            RankResult::Unrecorded => "The score could not be recorded.".into(),
            RankResult::Competed(score) => self.places(score),
        })
    }

    /// The place in the Top 5 and in the daily table, or else the best place in any other.
    fn places(&self, score: &Score) -> String {
        let placed = |filter| Some((self.rank(filter)?, filter));
        let best = || score.tables().filter_map(|table| placed(table.filter)).min();
        let (top, daily) =
            (self.rank(Filter::AllTime), score.daily.map(Filter::Daily).and_then(placed));
        let phrase = |(rank, table)| format!("#{rank} for {}", filter(table));
        match (top, daily) {
            (Some(rank), _) => {
                let also = daily.map(|it| format!(", and {}", phrase(it))).unwrap_or_default();
                format!("Congratulations! You are #{rank} in the Top 5{also}.")
            }
            (None, daily) => match daily.or_else(best) {
                Some(place) => format!("You are {}.", phrase(place)),
                None => "Not enough for the Top 5.".into(),
            },
        }
    }
}
