//! The quests that a player has, and how far they have got with each.

use super::Progress;
use crate::games::destiny::engine::{Content, Quest};
use crate::model::{Dice, Seed};

const QUESTS_PER_DAY: usize = 3;

/// A quest, and a player's progress with it.
pub struct QuestStatus<'a> {
    pub quest: &'a Quest,
    pub is_daily: bool,
    /// How much of the goal has been done. It is never more than the goal.
    pub done: u32,
    pub is_claimed: bool,
}

impl QuestStatus<'_> {
    /// Returns true if the quest is complete, and its reward has not been claimed yet.
    pub fn is_claimable(&self) -> bool {
        self.done == self.quest.goal && !self.is_claimed
    }
}

impl Progress {
    /// Returns today's quests, followed by the permanent ones.
    pub fn quest_statuses<'a>(&self, content: &'a Content) -> Vec<QuestStatus<'a>> {
        let mut statuses = Vec::new();

        // The date is the seed, so every player has the same quests on the same day.
        let mut dice = Dice::new(Seed::new(self.day().unsigned_abs()), &[]);
        let mut pool: Vec<_> = content.daily_quests.iter().collect();
        for _ in 0..QUESTS_PER_DAY {
            if let Some(quest) = dice.draw(&mut pool) {
                statuses.push(self.quest_status(quest, true));
            }
        }

        for quest in &content.quests {
            statuses.push(self.quest_status(quest, false));
        }
        statuses
    }

    fn quest_status<'a>(&self, quest: &'a Quest, is_daily: bool) -> QuestStatus<'a> {
        let stats = if is_daily { &self.today.stats } else { &self.stats };
        let claimed = if is_daily { &self.today.claimed_quests } else { &self.claimed_quests };
        let total = stats.get(&quest.stat).copied().unwrap_or(0);
        QuestStatus {
            quest,
            is_daily,
            done: total.min(quest.goal),
            is_claimed: claimed.contains(&quest.id),
        }
    }
}
