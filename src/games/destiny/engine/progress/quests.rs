//! The quest board.

use super::{DAY, Progress};
use crate::games::destiny::engine::{Content, Quest};
use crate::model::{Dice, Seed};

const QUESTS_A_DAY: usize = 3;

/// A quest on the board, and how far the player has got with it.
pub struct QuestStatus<'a> {
    pub quest: &'a Quest,
    pub is_daily: bool,
    pub done: u32,
    pub is_claimed: bool,
}

impl QuestStatus<'_> {
    pub fn is_ready(&self) -> bool {
        self.done == self.quest.goal && !self.is_claimed
    }
}

impl Progress {
    /// Today's quests, which are the same for everyone, and then the lasting ones.
    pub fn board<'a>(&self, codex: &'a Content) -> Vec<QuestStatus<'a>> {
        let mut dice = Dice::new(Seed::new((self.clock / DAY).unsigned_abs()), &[]);
        let mut bag: Vec<_> = codex.daily_quests.iter().collect();
        let daily = std::iter::from_fn(|| dice.draw(&mut bag)).take(QUESTS_A_DAY);
        let post = |(quest, is_daily): (&'a Quest, bool)| {
            let (feats, claimed) = if is_daily {
                (&self.today.feats, &self.today.claimed)
            } else {
                (&self.feats, &self.claimed)
            };
            let done = feats.get(&quest.feat).map_or(0, |&it| it.min(quest.goal));
            QuestStatus { quest, is_daily, done, is_claimed: claimed.contains(&quest.id) }
        };
        daily
            .map(|it| (it, true))
            .chain(codex.quests.iter().map(|it| (it, false)))
            .map(post)
            .collect()
    }
}
