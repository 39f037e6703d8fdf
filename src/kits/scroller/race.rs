//! The rules of a race in a scroller. Everyone has the main rules, with nothing from the shop.

use super::engine::{Counter, Loadout, Rules, pilot};
use super::{Scroller, ScrollerKind};
use crate::matches::race::{Pace, RaceGame};
use crate::model::realtime::Order;
use crate::model::{Dice, Game, Outcome, Seed};
use crate::store::Millis;

/// Finishing a level scores more than any distance, so that time decides between those who do.
const FINISH_SCORE: i64 = u32::MAX as i64;

/// What makes one scroller's races differ from another's.
#[derive(Clone, Copy)]
pub struct RaceDef {
    /// See [`MatchRules`](crate::matches::MatchRules) for these two.
    pub title: &'static str,
    pub goal: &'static str,
    /// The levels from which one is drawn. It is empty if the course is endless.
    pub levels: &'static [u8],
}

impl<K: ScrollerKind> RaceGame for Scroller<K> {
    const TIME_LIMIT: Millis = 180_000;
    const PACE: Pace<Self::Action> = Pace::RealTime { tick: Order::Wait(1) };

    fn race_setup(seed: Seed) -> Rules {
        let level = Dice::new(seed, &[]).draw(&mut K::def().race.levels.to_vec());
        (K::def().main_rules)().with_loadout(Loadout { level, ..Loadout::default() })
    }

    fn race_score(&self) -> i64 {
        if self.outcome().is_some_and(Outcome::is_win) {
            FINISH_SCORE
        } else {
            self.view().count_of(Counter::Distance).into()
        }
    }

    fn race_tiebreak(&self) -> i64 {
        self.view().points().into()
    }

    fn race_status(&self) -> String {
        match self.outcome() {
            None => format!("{} m", self.view().count_of(Counter::Distance)),
            Some(_) => self.race_summary(),
        }
    }

    fn race_summary(&self) -> String {
        let view = self.view();
        if self.outcome().is_some_and(Outcome::is_win) {
            "done in".into()
        } else {
            format!("{} m, {} pts", view.count_of(Counter::Distance), view.points())
        }
    }

    fn bot_actions(&self, dice: &mut Dice) -> Vec<Self::Action> {
        pilot::rival::next_orders(self.view(), dice)
    }
}
