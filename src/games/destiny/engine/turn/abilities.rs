//! The fourth step of a turn, in which poison and abilities take effect.

use super::Turn;
use crate::games::destiny::engine::{
    Ability, AbilityEffect, Battle, Effect, Event, MoveKind, Plan, Position, Status, Subject,
    Trigger, percent_of,
};

impl Battle {
    /// Uses the abilities that work when a wave begins. They cause no events, because the events of
    /// a turn refer to the positions of the wave before.
    pub(in crate::games::destiny::engine) fn use_wave_abilities(&mut self) {
        let mut turn = Turn::new(self, [Plan::default(); 2]);
        turn.use_abilities(|_, _, trigger| trigger == Trigger::Wave);
        for (position, change) in turn.pending_mana.clone() {
            turn.change_mana(position, change);
        }
    }
}

impl Turn<'_> {
    /// Hurts those who began the turn poisoned.
    pub(super) fn resolve_poison(&mut self) {
        for position in self.before.all_positions() {
            if self.before.unit(position).statuses.has(Status::Poisoned) && self.is_alive(position)
            {
                let character = self.before.character(position);
                let percent = self.rules.poison_percent_for(character.tier);
                let damage = percent_of(character.max_health, percent).max(1);
                self.events.push(Event::SufferedPoison(position));
                self.deal_damage(position, damage);
            }
        }
    }

    /// Uses each ability whose event has happened. Those that respond to a death come last, since
    /// the others can kill.
    pub(super) fn resolve_abilities(&mut self) {
        self.use_abilities(|turn, owner, when| !when.is_death() && turn.has_happened(owner, when));
        self.use_abilities(|turn, owner, when| when.is_death() && turn.has_happened(owner, when));
    }

    fn use_abilities(&mut self, is_due: impl Fn(&Self, Position, Trigger) -> bool) {
        let before = self.before.clone();
        for owner in before.all_positions() {
            for (index, ability) in before.character(owner).abilities.iter().enumerate() {
                if is_due(self, owner, ability.when) {
                    self.use_ability(owner, index, ability);
                }
            }
        }
    }

    fn has_happened(&self, owner: Position, trigger: Trigger) -> bool {
        if !self.is_alive(owner) {
            return trigger == Trigger::Falls;
        }
        let chose = |actor, kind| self.choice(actor).kind == kind;
        let mut allies = self.before.positions(owner.side).filter(|&ally| ally != owner);
        let mut foes = self.before.positions(owner.side.opposite());
        match trigger {
            Trigger::Turn => true,
            Trigger::Basic => chose(owner, MoveKind::Basic),
            Trigger::Special => chose(owner, MoveKind::Special),
            Trigger::Ultimate => chose(owner, MoveKind::Ultimate),
            Trigger::Heal => self.chosen_effect(owner).is_some_and(Effect::heals),
            Trigger::Block => chose(owner, MoveKind::Block),
            Trigger::Charge => chose(owner, MoveKind::Charge),
            Trigger::Hit => self.hits.iter().any(|hit| hit.target == owner),
            Trigger::AllyBlocks => allies.any(|ally| chose(ally, MoveKind::Block)),
            Trigger::AllySpecial => allies.any(|ally| chose(ally, MoveKind::Special)),
            Trigger::AllyUltimate => allies.any(|ally| chose(ally, MoveKind::Ultimate)),
            Trigger::FoeHeld => foes.any(|foe| self.battle.unit(foe).disable.is_some()),
            Trigger::FoeFalls => foes.any(|foe| !self.is_alive(foe)),
            Trigger::AllyFalls => allies.any(|ally| !self.is_alive(ally)),
            Trigger::Always
            | Trigger::AgainstHeld
            | Trigger::AgainstPoisoned
            | Trigger::AgainstFearful
            | Trigger::Wave
            | Trigger::Falls => false,
        }
    }

    fn use_ability(&mut self, owner: Position, index: usize, ability: &Ability) {
        let subjects = match ability.who {
            Subject::Targets => self.targets(owner),
            Subject::Attackers => {
                let hits = self.hits.iter().filter(|hit| hit.target == owner);
                hits.map(|hit| hit.attacker).collect()
            }
            who => self.battle.subjects(owner, who),
        };

        let first_result = self.events.len();
        for &subject in &subjects {
            self.apply_effect(owner, subject, ability.does);
        }

        // An ability that changed nothing is not reported. Mana changes only in the next step.
        let changes_mana = matches!(ability.does, AbilityEffect::Mana(_)) && !subjects.is_empty();
        if changes_mana || self.events.len() > first_result {
            self.events.insert(first_result, Event::UsedAbility(owner, index));
        }
    }

    fn apply_effect(&mut self, owner: Position, subject: Position, effect: AbilityEffect) {
        match effect {
            AbilityEffect::Mana(change) => self.pending_mana.push((subject, change.into())),
            AbilityEffect::Heal(percent) => {
                let max_health = self.before.character(subject).max_health;
                self.heal(subject, percent_of(max_health, percent.into()));
            }
            AbilityEffect::Damage(percent) => {
                let power = self.before.character(owner).basic.power;
                self.deal_damage(subject, percent_of(power, percent.into()));
            }
            AbilityEffect::Status(status) => self.give_status(subject, status),
            AbilityEffect::Cure => self.remove_statuses(subject, Status::is_harmful),
            AbilityEffect::Dispel => self.remove_statuses(subject, |status| !status.is_harmful()),
            // These are part of each attack's damage.
            AbilityEffect::Power(_) | AbilityEffect::Armour(_) => {}
        }
    }

    fn remove_statuses(&mut self, subject: Position, is_removed: fn(Status) -> bool) {
        for status in self.battle.unit(subject).statuses.active() {
            if is_removed(status) {
                self.unit_mut(subject).statuses.set(status, 0);
                self.events.push(Event::LostStatus(subject, status));
            }
        }
    }
}
