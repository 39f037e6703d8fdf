//! Score tables, and the words for them and for a place in them.

use super::{FinishResult, GameInfo, RankResult, Scoring, Unranked};
use crate::store::{Filter, Score, Scores, Table};

/// What the mark on a row of the Top 5 means.
pub const MARK_KEY: &str = "* chosen seed, script or reload";

/// One Top 5 of one game.
#[derive(Clone)]
pub struct ScoreTable {
    /// The name that its rows are stored under.
    pub rules: String,
    pub filter: Filter,
    scoring: Scoring,
}

impl ScoreTable {
    /// The all-time table of one of [`GameInfo::tables`], for games under this rules version.
    pub fn new<G: GameInfo>(name: &str, rules_version: u32) -> Self {
        let scoring = G::scoring();
        Self { rules: scoring.versioned(name, rules_version), filter: Filter::AllTime, scoring }
    }

    /// Every all-time table of a game, with those of the latest rules first.
    pub fn all<G: GameInfo>() -> Vec<Self> {
        let mut tables = Vec::new();
        for version in (1..=G::RULES_VERSION).rev() {
            if G::scoring().first_comparable(version) == version {
                tables.extend(G::tables().into_iter().map(|name| Self::new::<G>(name, version)));
            }
        }
        tables
    }

    pub fn filtered(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// The highest difficulty that has a table, or 0 if the game has no difficulties.
    pub fn max_difficulty(&self) -> u32 {
        self.scoring.max_difficulty
    }

    /// Its rows, best first.
    pub fn rows<'a>(&self, scores: &'a Scores) -> Vec<&'a Score> {
        scores.top(Table { rules: &self.rules, filter: self.filter })
    }

    /// Its heading. That of the all-time table named `classic` is plain `Top 5`.
    pub fn title(&self) -> String {
        let mut title = String::from("Top 5");
        if self.rules != "classic" {
            title += &format!(", {}", self.rules);
        }
        if self.filter != Filter::AllTime {
            title += &format!(", {}", filter(self.filter));
        }
        title
    }

    /// How every row starts: `#1 125 20/04/2024`.
    pub fn row_start(&self, rank: usize, score: &Score) -> String {
        format!("#{rank} {} {}", (self.scoring.format)(score.score), score.when.format("%d/%m/%Y"))
    }

    /// How a row ends: with the difficulty if there is one, and `*` unless it was a first attempt.
    pub fn row_end(&self, score: &Score) -> String {
        let mut words = Vec::new();
        if self.max_difficulty() > 0 {
            words.push(format!("d{}", score.difficulty));
        }
        if !score.marks.is_empty() {
            words.push("*".into());
        }
        words.join(" ")
    }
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
