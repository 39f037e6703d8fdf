//! How a game's scores are ranked, shown and paid for.

/// A game's settings for scores. Start from [`Scoring::DEFAULT`], and change what differs.
#[derive(Clone, Copy)]
pub struct Scoring {
    /// True if a lost game has a score worth ranking.
    pub ranks_losses: bool,
    /// True if the best game on each map is kept as a ghost, to race against.
    pub has_ghosts: bool,
    /// The highest difficulty that has a table, or 0 if the game has no difficulties.
    pub max_difficulty: u32,
    /// What the difficulty is a number of, for the key under a table.
    pub difficulty_name: &'static str,
    /// True for the one game whose daily wins make a player's streak.
    pub has_daily_streak: bool,
    /// How many points of a ranked score pay one coin.
    pub points_per_coin: u64,
    /// Returns the percentage of those coins that is paid at a difficulty.
    pub coin_percent: fn(u32) -> u64,
    /// True if a guest is rewarded even under `--no-record`. A game needs this if it cannot
    /// continue without its rewards.
    pub rewards_unrecorded_guests: bool,
    /// Formats a score for display, for example as minutes and seconds.
    pub format: fn(i64) -> String,
    /// The rules versions whose scores can be compared with those of the version before. They share
    /// that version's tables and ghosts. Every other version starts tables and ghosts of its own.
    pub comparable_versions: &'static [u32],
}

impl Scoring {
    /// Ranks only wins, keeps ghosts, and pays one coin for ten points.
    pub const DEFAULT: Self = Self {
        ranks_losses: false,
        has_ghosts: true,
        max_difficulty: 0,
        difficulty_name: "difficulty",
        has_daily_streak: false,
        points_per_coin: 10,
        coin_percent: |_| 100,
        rewards_unrecorded_guests: false,
        format: |score| score.to_string(),
        comparable_versions: &[],
    };

    /// Returns the earliest rules version whose scores can be compared with those of
    /// `rules_version`.
    pub fn first_comparable(&self, rules_version: u32) -> u32 {
        let mut version = rules_version;
        while version > 1 && self.comparable_versions.contains(&version) {
            version -= 1;
        }
        version
    }

    /// Adds a version suffix to `name`, as in `classic-v2`, to separate scores that cannot be
    /// compared. Version 1, and the versions that are comparable with it, have no suffix.
    pub fn versioned(&self, name: &str, rules_version: u32) -> String {
        match self.first_comparable(rules_version) {
            1 => name.to_owned(),
            version => format!("{name}-v{version}"),
        }
    }
}
