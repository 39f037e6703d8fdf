//! The upgrades that a new level or a prize offers, and what taking one does.

use super::build::{Build, Upgrade};
use super::power::{Passive, Power};
use super::state::{Effect, Notice, State};
use crate::model::Dice;

pub const OFFER_SIZE: usize = 3;
/// The health that Repair restores.
pub const REPAIR_HEALTH: u16 = 30;
/// The points that Bounty adds to the score.
pub const BOUNTY_POINTS: u32 = 150;
/// The player cannot be hurt for this many ticks after a pick, while they find their keys again.
const GRACE_AFTER_PICK: u8 = 20;

/// Returns the offer with which a run starts. It has every element, so that luck has no say in it.
pub fn first_offer() -> Vec<Upgrade> {
    Power::ELEMENTS.map(Upgrade::Power).into()
}

/// Draws an offer. It starts with a fusion if one can be made, and otherwise with a power if any
/// can still grow.
pub fn draw_offer(build: &Build, dice: &mut Dice) -> Vec<Upgrade> {
    let mut fusions = Vec::new();
    let mut powers = Vec::new();
    for power in Power::ELEMENTS.into_iter().chain(Power::FUSIONS) {
        if build.next_rank(power).is_some() {
            let is_new_fusion = power.is_fusion() && build.rank_of(power) == 0;
            let bag = if is_new_fusion { &mut fusions } else { &mut powers };
            bag.push(Upgrade::Power(power));
        }
    }
    let mut offer = Vec::from_iter(dice.draw(&mut fusions).or_else(|| dice.draw(&mut powers)));

    let mut others = [fusions, powers].concat();
    for passive in Passive::ALL {
        if build.next_passive_rank(passive).is_some() {
            others.push(Upgrade::Passive(passive));
        }
    }
    while offer.len() < OFFER_SIZE
        && let Some(upgrade) = dice.draw(&mut others)
    {
        offer.push(upgrade);
    }

    offer.extend([Upgrade::Overcharge, Upgrade::Repair, Upgrade::Bounty]);
    offer.truncate(OFFER_SIZE);
    offer
}

impl State {
    /// Applies an upgrade, and closes the offer.
    pub(super) fn take_upgrade(&mut self, upgrade: Upgrade) {
        let max_health_before = self.build.max_health();
        match upgrade {
            Upgrade::Power(power) => self.build.add_power(power),
            Upgrade::Passive(passive) => self.build.add_passive(passive),
            Upgrade::Overcharge => {
                self.build.overcharges = self.build.overcharges.saturating_add(1)
            }
            Upgrade::Repair => self.heal(REPAIR_HEALTH),
            Upgrade::Bounty => self.tally.bounties = self.tally.bounties.saturating_add(1),
        }
        self.heal(self.build.max_health() - max_health_before);
        self.shots.retain(|shot| self.build.rank_of(shot.power) > 0);

        self.offer.clear();
        self.picks = self.picks.saturating_add(1);
        self.player.grace_ticks = self.player.grace_ticks.max(GRACE_AFTER_PICK);
        self.show_notice(Notice::Took(upgrade));
        self.add_effect(Effect::Ripple(self.player.position));
    }
}
