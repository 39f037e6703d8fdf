//! The rules of an Expedition race, which is over the first few floors of a run.

use super::engine::bots::Bot;
use super::engine::{Action, Expedition, Setup};
use crate::matches::MatchRules;
use crate::matches::race::{self, Pace, RaceGame};
use crate::model::{Dice, Game, Outcome, Seed};
use crate::store::Millis;

/// The number of floors in a race.
pub const FLOORS: u8 = 3;
/// A bot looks this many turns ahead, which is far fewer than the autopilot does.
const BOT_DEPTH: usize = 2;

pub fn rules() -> MatchRules {
    let goal = "Be the first to leave the third floor. If nobody does, the furthest wins, and then \
                the most points.";
    race::rules::<Expedition>("Expedition race", goal, 1)
}

impl RaceGame for Expedition {
    const TIME_LIMIT: Millis = 300_000;
    const PACE: Pace<Action> = Pace::Turns { bot_interval: 1_100 };

    fn race_setup(_: Seed) -> Setup {
        Setup::default()
    }

    fn race_score(&self) -> i64 {
        self.view().route.len() as i64
    }

    fn race_tiebreak(&self) -> i64 {
        self.view().points()
    }

    fn race_outcome(&self) -> Option<Outcome> {
        let view = self.view();
        if view.route.len() >= FLOORS.into() {
            Some(Outcome::new(true, view.points()))
        } else {
            self.outcome()
        }
    }

    fn race_status(&self) -> String {
        let floor = self.view().route.len() + 1;
        match self.race_outcome() {
            None => format!("floor {floor}"),
            Some(outcome) if outcome.is_win() => "out in".into(),
            Some(_) => format!("died, floor {floor}"),
        }
    }

    fn bot_actions(&self, dice: &mut Dice) -> Vec<Action> {
        Bot::Searcher(BOT_DEPTH).choose(self.view(), dice).into_iter().collect()
    }
}
