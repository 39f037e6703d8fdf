//! The rules of a Magic race, which is played by the classic rules.

use super::built_in_rules;
use super::engine::{Magic, Rules, autopilot};
use crate::kits::realtime::def::format_clock;
use crate::kits::realtime::tui::race;
use crate::matches::race::{Pace, RaceGame};
use crate::model::realtime::{Live, Order};
use crate::model::{Dice, Game, Seed};
use crate::store::Millis;
use crate::tui::screen::MatchCard;

/// A bot holds each direction for at least this many ticks, and for up to twice as many.
const BOT_REACTION_TICKS: usize = 16;

pub fn card() -> MatchCard {
    let goal = "Outlive the others. Each of you has a swarm of your own. After five minutes, the most kills win.";
    race::card::<Magic>("Magic race", goal)
}

impl RaceGame for Magic {
    const TIME_LIMIT: Millis = 300_000;
    const PACE: Pace<Self::Action> = Pace::RealTime { tick: Order::Wait(1) };

    fn race_setup(_: Seed) -> Rules {
        built_in_rules("classic")
    }

    fn race_score(&self) -> i64 {
        self.ticks().into()
    }

    fn race_tiebreak(&self) -> i64 {
        self.view().kills().into()
    }

    fn race_status(&self) -> String {
        match self.outcome() {
            Some(_) => format!("died {}", format_clock(self.ticks())),
            None => format!("{} hp", self.view().health()),
        }
    }

    fn bot_actions(&self, dice: &mut Dice) -> Vec<Self::Action> {
        let ticks = BOT_REACTION_TICKS + dice.roll(BOT_REACTION_TICKS);
        vec![Order::Steer(autopilot(self.view())), Order::Wait(ticks as u32)]
    }
}
