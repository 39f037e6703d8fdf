//! Works out how much a move damages or heals.

use super::{
    AbilityEffect, Battle, Disable, Effect, Matchup, MoveKind, Passive, Position, Status, Trigger,
    percent_of,
};

impl Battle {
    /// Returns the health that a move would restore to `target`, or the damage that it would deal
    /// if `target` does not block.
    pub fn expected_amount(&self, actor: Position, kind: MoveKind, target: Position) -> u32 {
        let user = self.character(actor);
        let Some(chosen_move) = user.get_move(kind) else { return 0 };
        if chosen_move.effect.heals() && self.is_overtime() {
            return 0;
        }
        if chosen_move.effect.heals() {
            return percent_of(chosen_move.power, 100 + user.passive_strength(Passive::Mender));
        }

        let defender = self.character(target);
        let defender_unit = self.unit(target);

        let mut power_percent = 100 + user.passive_strength(Passive::Fury);
        if defender_unit.health * 2 <= defender.max_health {
            power_percent += user.passive_strength(Passive::Finisher);
        }
        let power = percent_of(chosen_move.power, power_percent);

        let defence = if chosen_move.effect == Effect::Pierce {
            0
        } else if kind == MoveKind::Basic {
            defender.basic_defence + defender.passive_strength(Passive::Hide)
        } else {
            defender.special_defence + defender.passive_strength(Passive::Hide)
        };
        let damage = power * 100 / (100 + defence);

        let damage_percent = match defender_unit.disable {
            Some(Disable::Petrified) => self.setup.rules.petrified_damage_percent,
            Some(Disable::Frozen) => self.setup.rules.frozen_damage_percent,
            Some(Disable::Stunned) | None => 100,
        };
        let damage = percent_of(damage, damage_percent.into());
        let damage = self.after_elements_and_statuses(damage, actor, target);
        self.after_abilities(damage, actor, target).max(1)
    }

    /// Returns how well the element of `attacker` works on `target`.
    pub fn matchup(&self, attacker: Position, target: Position) -> Matchup {
        self.character(attacker).matchup_against(self.character(target))
    }

    fn after_elements_and_statuses(
        &self,
        damage: u32,
        attacker: Position,
        target: Position,
    ) -> u32 {
        let rules = &self.setup.rules;
        let mut damage = percent_of(damage, rules.matchup_percent(self.matchup(attacker, target)));
        for (position, status) in [
            (attacker, Status::Boosted),
            (attacker, Status::Weakened),
            (target, Status::Exposed),
            (target, Status::Warded),
        ] {
            if self.unit(position).statuses.has(status) {
                damage = percent_of(damage, rules.status_damage_percent(status));
            }
        }
        damage
    }

    /// Applies every ability that strengthens this attacker or protects this target.
    fn after_abilities(&self, mut damage: u32, attacker: Position, target: Position) -> u32 {
        for owner in self.all_positions() {
            for ability in &self.character(owner).abilities {
                let (subject, percent) = match ability.does {
                    AbilityEffect::Power(more) => (attacker, 100 + u32::from(more)),
                    AbilityEffect::Armour(less) => (target, 100_u32.saturating_sub(less.into())),
                    _ => continue,
                };
                if self.meets_condition(ability.when, attacker, target)
                    && self.subjects(owner, ability.who).contains(&subject)
                {
                    damage = percent_of(damage, percent);
                }
            }
        }
        damage
    }

    fn meets_condition(&self, condition: Trigger, attacker: Position, target: Position) -> bool {
        match condition {
            Trigger::Always => true,
            Trigger::AgainstHeld => self.unit(target).disable.is_some(),
            Trigger::AgainstPoisoned => self.unit(target).statuses.has(Status::Poisoned),
            Trigger::AgainstFearful => self.matchup(attacker, target) == Matchup::Feared,
            _ => false,
        }
    }
}
