//! Score tables, and the text that describes a table, a row and a player's rank.

use chrono::NaiveDate;

use super::{FinishResult, GameInfo, RankResult, Scoring, Unranked};
use crate::store::{Filter, Score, Scores, Table};

/// The end of the name of a table in which a server ranks the games of scripts.
const SCRIPTS_SUFFIX: &str = "-scripts";

/// Returns the name that scripts' rows are stored under on a server, for the table `rules`.
pub(super) fn script_table_name(rules: &str) -> String {
    format!("{rules}{SCRIPTS_SUFFIX}")
}

/// Identifies one Top 5 table of one game, and formats its rows. The rows are in [`Scores`].
#[derive(Clone)]
pub struct ScoreTable {
    /// The name of the rule set that its rows are stored under, such as `classic` or `classic-v2`.
    pub rules: String,
    /// Which of that rule set's scores compete, such as those of this week.
    pub filter: Filter,
    /// True for the table in which a server ranks scripts, apart from people.
    pub is_for_scripts: bool,
    scoring: Scoring,
}

impl ScoreTable {
    /// Returns the all-time table for a version of the rules. `name` is one of
    /// [`GameInfo::tables`].
    pub fn new<G: GameInfo>(name: &str, rules_version: u32) -> Self {
        let scoring = G::scoring();
        let rules = scoring.versioned(name, rules_version);
        Self { rules, filter: Filter::AllTime, is_for_scripts: false, scoring }
    }

    /// Returns every all-time table of a game, with those of the latest rules first.
    pub fn all<G: GameInfo>() -> Vec<Self> {
        let mut tables = Vec::new();
        for version in (1..=G::RULES_VERSION).rev() {
            let has_own_tables = G::scoring().first_comparable(version) == version;
            if has_own_tables {
                tables.extend(G::tables().into_iter().map(|name| Self::new::<G>(name, version)));
            }
        }
        tables
    }

    /// Returns the table of the same rule set with another filter.
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Returns the table for the daily game of a day, or with `None` the all-time table.
    pub fn for_day(self, day: Option<NaiveDate>) -> Self {
        self.with_filter(day.map_or(Filter::AllTime, Filter::Daily))
    }

    /// Returns the same table for scripts on a server.
    pub fn for_scripts(&self) -> Self {
        Self { is_for_scripts: true, ..self.clone() }
    }

    /// Returns the highest difficulty that has a table, or 0 if the game has no difficulties.
    pub fn max_difficulty(&self) -> u32 {
        self.scoring.max_difficulty
    }

    /// Picks this table's rows from `scores`, best first.
    pub fn rows<'a>(&self, scores: &'a Scores) -> Vec<&'a Score> {
        let rules =
            if self.is_for_scripts { script_table_name(&self.rules) } else { self.rules.clone() };
        scores.top(Table { rules: &rules, filter: self.filter })
    }

    /// Returns the heading, such as `Top 5, magic, this week`. It leaves out the rule set if that
    /// is `classic`, and the filter if that is all time.
    pub fn title(&self) -> String {
        let mut title = String::from("Top 5");
        if self.is_for_scripts {
            title += " for scripts";
        }
        if self.rules != "classic" {
            title += &format!(", {}", self.rules);
        }
        if self.filter != Filter::AllTime {
            title += &format!(", {}", filter_label(self.filter));
        }
        title
    }

    /// Returns the start of a row: the rank, the score and the date, as in `#1 125 20/04/2024`.
    pub fn row_start(&self, rank: usize, score: &Score) -> String {
        let points = (self.scoring.format)(score.score);
        let date = score.when.format("%d/%m/%Y");
        format!("#{rank} {points} {date}")
    }

    /// Returns the end of a row, such as `d5 *`. It has the difficulty if the game has
    /// difficulties, and a `*` if the game was not a first attempt.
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

    /// Explains what [`row_end`](Self::row_end) puts on `rows`, in at most `width` columns if that
    /// is possible. It is empty if they have nothing to explain.
    pub fn key_to_rows(&self, rows: &[&Score], width: usize) -> String {
        let difficulty = format!("d = {}", self.scoring.difficulty_name);
        let key = |asterisk| {
            let mut parts = Vec::new();
            if self.max_difficulty() > 0 && !rows.is_empty() {
                parts.push(difficulty.as_str());
            }
            if rows.iter().any(|score| !score.marks.is_empty()) {
                parts.push(asterisk);
            }
            parts.join("  ")
        };
        let long = key("* chosen seed, script or reload");
        if long.len() <= width { long } else { key("* seed, bot or load") }
    }
}

/// Describes a filter in a few words, such as `this week`.
pub fn filter_label(filter: Filter) -> String {
    match filter {
        Filter::AllTime => "all time".into(),
        Filter::Week(_) => "this week".into(),
        Filter::Difficulty(difficulty) => format!("difficulty {difficulty}"),
        Filter::FirstAttempts => "first attempts".into(),
        Filter::Daily(day) => format!("daily {day}"),
    }
}

/// A game's rank in one table. Better ranks sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Placing {
    rank: usize,
    table: Filter,
}

impl Placing {
    /// Returns a phrase such as `#2 for this week`.
    fn describe(self) -> String {
        format!("#{} for {}", self.rank, filter_label(self.table))
    }
}

impl FinishResult {
    /// Returns the game's row, if its score was compared with the table.
    pub fn score(&self) -> Option<&Score> {
        match &self.ranking {
            RankResult::Competed(score) => Some(score),
            _ => None,
        }
    }

    /// Returns the game's rank in one of its tables, counting from 1, if it is in that Top 5.
    pub fn rank(&self, filter: Filter) -> Option<usize> {
        self.scores.as_ref()?.rank(self.score()?, filter)
    }

    /// Returns a sentence that tells the player what happened to their score. There is none for a
    /// game that is unranked because it was lost.
    pub fn rank_message(&self) -> Option<String> {
        let message = match &self.ranking {
            RankResult::Unranked(Unranked::Lost) => return None,
            RankResult::Unranked(reason) => format!("Not ranked: {reason}."),
            RankResult::Repeat => "This game has been finished before.".into(),
            RankResult::Pending => {
                "The score table is unavailable; your score will be added later.".into()
            }
            RankResult::Unrecorded => {
                "The score could not be recorded yet. Helo will keep trying until it exits.".into()
            }
            RankResult::Competed(score) => self.describe_ranks(score),
        };
        Some(message)
    }

    /// Describes the game's ranks in the all-time table and the daily table. If it is in neither,
    /// this describes its best rank in any other table.
    fn describe_ranks(&self, score: &Score) -> String {
        let daily = score.daily.and_then(|day| self.placing(Filter::Daily(day)));

        let among = if score.rules.ends_with(SCRIPTS_SUFFIX) { " among scripts" } else { "" };

        if let Some(rank) = self.rank(Filter::AllTime) {
            let also = match daily {
                Some(daily) => format!(", and {}", daily.describe()),
                None => String::new(),
            };
            return format!("Congratulations! You are #{rank} in the Top 5{among}{also}.");
        }

        let placings = score.tables().filter_map(|table| self.placing(table.filter));
        match daily.or_else(|| placings.min()) {
            Some(placing) => format!("You are {}{among}.", placing.describe()),
            None => format!("Not enough for the Top 5{among}."),
        }
    }

    fn placing(&self, table: Filter) -> Option<Placing> {
        Some(Placing { rank: self.rank(table)?, table })
    }
}
