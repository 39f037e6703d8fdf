//! Quests, and the things that are counted for them.

use serde::{Deserialize, Serialize};

/// A quest as `assets/rules.toml` defines it. It is complete when `stat` reaches `goal`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub id: String,
    pub name: String,
    #[serde(rename = "feat")]
    pub stat: QuestStat,
    pub goal: u32,
    /// The reward.
    pub coins: u32,
}

/// Something that the player does, and that is counted for quests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum QuestStat {
    Wins,
    /// Stars earned. Winning a level again counts only the stars that beat the earlier best.
    Stars,
    /// Enemies killed.
    #[serde(rename = "felled")]
    Kills,
    /// Bosses killed.
    Bosses,
    /// Points of damage dealt.
    Damage,
    /// Points of health restored.
    Healing,
    Blocks,
    /// Special moves used.
    Specials,
    /// Ultimate moves used.
    Ultimates,
    Rolls,
    /// Heroes collected.
    Recruits,
    /// Hero levels bought.
    Trainings,
    /// Item ranks bought.
    Enhancements,
    /// Skills learnt.
    Skills,
}
