//! The attacks of a turn.

use super::{Hit, Turn};
use crate::games::destiny::engine::{Disable, Effect, Event, Passive, Position, percent_of};

impl Turn<'_> {
    /// Step 2: everyone who chose an attack makes it, even if they have been killed in this step.
    pub(super) fn resolve_attacks(&mut self) {
        for attacker in self.before.all_positions() {
            if let Some(effect) = self.chosen_effect(attacker)
                && !effect.heals()
            {
                self.begin_action(attacker);
                for target in self.targets(attacker) {
                    self.hit(attacker, target, effect);
                }
            }
        }
    }

    /// Applies an attack to one of its targets.
    fn hit(&mut self, attacker: Position, target: Position, effect: Effect) {
        let is_blocked = self.blockers.contains(&target);
        let damage_percent = if is_blocked { self.rules.blocked_damage_percent } else { 100 };
        let full_damage = self.before.expected_amount(attacker, self.choice(attacker).kind, target);
        let damage = percent_of(full_damage, damage_percent.into()).max(1);
        let dealt = self.deal_damage(target, damage);
        self.hits.push(Hit { attacker, target });

        let thorns_percent = self.before.character(target).passive_strength(Passive::Thorns);
        self.deal_damage(attacker, percent_of(dealt, thorns_percent));

        let mut heal_percent = self.before.character(attacker).passive_strength(Passive::Leech);
        if effect == Effect::Drain {
            heal_percent += u32::from(self.rules.drain_percent);
        }
        self.pending_heals.push((attacker, percent_of(dealt, heal_percent)));

        // A block protects against sapping, disabling and statuses.
        if is_blocked {
            return;
        }
        if effect == Effect::Sap {
            self.pending_mana.push((target, -i32::from(self.rules.sap_mana)));
        }
        if let Some(disable) = effect.disable() {
            self.try_disable(target, disable);
        }
        self.give_status_of_move(attacker, target);
    }

    /// Disables `target`, unless they are dead or immune.
    fn try_disable(&mut self, target: Position, disable: Disable) {
        if self.before.character(target).passive_strength(Passive::Steadfast) > 0 {
            return;
        }
        // The end of this turn takes the extra one off again.
        let immune_turns = self.rules.immune_turns.saturating_add(1);
        let unit = self.unit_mut(target);
        if unit.immune_turns == 0 && unit.health > 0 {
            unit.disable = Some(disable);
            unit.immune_turns = immune_turns;
            self.events.push(Event::Disabled(target, disable));
        }
    }
}
