//! Has a bot play a whole run, and says how it went. The benchmark adds the results up.

use std::collections::BTreeMap;

use super::Bot;
use crate::games::expedition::engine::content::{Gadget, Ref, Relic};
use crate::games::expedition::engine::hero::CarriedGadget;
use crate::games::expedition::engine::{Action, Cause, Event, Expedition, Setup};
use crate::model::{Dice, Game, Seed};

/// One way of playing, to be tried on many seeds.
#[derive(Clone, Copy)]
pub struct Trial {
    pub bot: Bot,
    pub setup: Setup,
    /// What the hero has from the start, besides the character's own gadget.
    pub relic: Option<Ref<Relic>>,
    pub gadget: Option<Ref<Gadget>>,
}

pub struct RunSummary {
    /// `None` for a win.
    pub killed_by: Option<Cause>,
    pub last_floor: u8,
    pub score: i64,
    pub steps: u32,
    /// By the id of its cause.
    pub damage_taken: BTreeMap<&'static str, u32>,
}

impl Trial {
    pub fn new(bot: Bot, setup: Setup) -> Self {
        Self { bot, setup, relic: None, gadget: None }
    }

    /// Plays a run. `observe` is called before each action.
    pub fn play(&self, seed: Seed, mut observe: impl FnMut(&Expedition, Action)) -> RunSummary {
        let mut run = Expedition::start_with(&self.setup, seed, |hero| {
            if let Some(relic) = self.relic {
                hero.add_relic(relic);
            }
            if let Some(kind) = self.gadget {
                hero.gadgets.push(CarriedGadget { kind, charges: kind.charges });
            }
        });

        let mut dice = Dice::new(seed, &[]);
        let mut damage_taken = BTreeMap::new();
        while let Some(action) = self.bot.choose(run.view(), &mut dice) {
            observe(&run, action);
            for event in run.act(action).expect("a bot chooses only legal actions") {
                if let Event::PlayerHurt { damage, cause } = event {
                    *damage_taken.entry(cause.id()).or_default() += u32::from(damage);
                }
            }
        }

        let view = run.view();
        RunSummary {
            killed_by: view.hero.killed_by,
            last_floor: view.floor.number,
            score: view.points(),
            steps: view.steps,

            damage_taken,
        }
    }
}
