//! How the enemy chooses, and the player's `auto` too.
//!
//! Everything is valued in points of health. Mana is worth what its owner's best move makes of
//! it, so a character saves up for that move unless something cheaper would finish an enemy now.

use super::{Battle, Choice, Effect, MoveKind, Place, Plan, Range, Side, TEAM};
use crate::model::Dice;

/// The best plan that can be seen.
pub fn best(battle: &Battle, side: Side) -> Plan {
    plan(battle, side, || 100)
}

/// A sensible plan that cannot be foretold exactly.
pub(super) fn wavering(battle: &Battle, side: Side, dice: &mut Dice) -> Plan {
    plan(battle, side, || 75 + dice.roll(51) as i64)
}

/// `whim` is the percentage at which each choice is valued.
fn plan(battle: &Battle, side: Side, mut whim: impl FnMut() -> i64) -> Plan {
    let mut forecast = Forecast { battle, health: [[0; TEAM]; 2], held: Vec::new() };
    for who in battle.everyone() {
        forecast.health[who.side as usize][who.index] = battle.unit(who).health.into();
    }
    let mut plan = Plan::default();
    for who in battle.places(side) {
        let valued =
            battle.choices(who).into_iter().map(|it| (forecast.value(who, it) * whim(), it));
        plan[who.index] = valued.rev().max_by_key(|it| it.0).map(|it| it.1).unwrap_or_default();
        forecast.take(who, plan[who.index]);
    }
    plan
}

/// The battle as the choices so far would leave it.
struct Forecast<'a> {
    battle: &'a Battle,
    health: [[i64; TEAM]; 2],
    held: Vec<Place>,
}

impl Forecast<'_> {
    /// The damage that somebody deals in an average turn, charging included.
    fn pace(&self, who: Place) -> i64 {
        let (own, enemies) =
            (self.battle.character(who), self.battle.places(who.side.other()).count() as u32);
        let paces = own.moves().map(|it| {
            let reached = match it.range {
                _ if it.effect.heals() => 0,
                Range::Front | Range::Any => 1,
                Range::FrontTwo => enemies.min(2),
                Range::All => enemies,
            };
            i64::from(it.power * reached) * i64::from(own.charge) / i64::from(own.charge + it.cost)
        });
        paces.into_iter().max().unwrap_or(0) * 4 / 5
    }

    fn value(&self, who: Place, choice: Choice) -> i64 {
        let (own, unit) = (self.battle.character(who), self.battle.unit(who));
        let worth = |mana: u32| self.pace(who) * i64::from(mana) / i64::from(own.charge);
        let gain = |mana: u32| worth(mana.min(own.mana - unit.mana)) * 9 / 10;
        match choice.deed {
            MoveKind::Nothing => -1,
            MoveKind::Charge => gain(own.charge),
            MoveKind::Block => gain(self.battle.setup.terms.block_mana.into()) + self.shelter(who),
            deed => {
                let Some(it) = deed.of(own) else { return 0 };
                let targets = self.battle.targets(who, choice).unwrap_or_default();
                let guard = if it.effect == Effect::Guard { self.shelter(who) } else { 0 };
                let done: i64 =
                    targets.iter().map(|&target| self.touch(who, (deed, it.effect), target)).sum();
                done + guard - worth(it.cost)
            }
        }
    }

    /// What a block is likely to spare: at the front, some of the ultimates that are ready.
    fn shelter(&self, who: Place) -> i64 {
        let threat = |enemy: Place| {
            let targets = self.battle.targets(enemy, MoveKind::Ultimate.into()).unwrap_or_default();
            if targets.contains(&who) {
                self.battle.strength(enemy, MoveKind::Ultimate, who).into()
            } else {
                0
            }
        };
        let spared = self.battle.places(who.side.other()).map(threat).sum::<i64>() * 2 / 5;
        // Or the nearly dead would cower for turn after turn.
        spared.min(self.battle.unit(who).health.into())
    }

    fn touch(&self, who: Place, (deed, effect): (MoveKind, Effect), target: Place) -> i64 {
        let strength = i64::from(self.battle.strength(who, deed, target));
        let health = self.health[target.side as usize][target.index];
        if effect.heals() {
            return strength.min(i64::from(self.battle.character(target).health) - health) * 5 / 4;
        }
        let turns_lost = match effect.hold() {
            _ if (1..=strength).contains(&health) => 2,
            Some(_) if health > 0 && self.battle.unit(target).wary == 0 => {
                i64::from(!self.held.contains(&target))
            }
            _ => 0,
        };
        let dealt = strength.min(health);
        dealt + turns_lost * self.pace(target) + if effect == Effect::Drain { dealt / 3 } else { 0 }
    }

    fn take(&mut self, who: Place, choice: Choice) {
        let Some(it) = choice.deed.of(self.battle.character(who)) else { return };
        for target in self.battle.targets(who, choice).unwrap_or_default() {
            let change = i64::from(self.battle.strength(who, choice.deed, target))
                * if it.effect.heals() { 1 } else { -1 };
            let health = &mut self.health[target.side as usize][target.index];
            *health = (*health + change).clamp(0, self.battle.character(target).health.into());
            self.held.extend(it.effect.hold().map(|_| target));
        }
    }
}
