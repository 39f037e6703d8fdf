//! A turn, once both sides have chosen: blocks, damage, healing, mana, and then the closing.

use super::battle::{Unit, line_of};
use super::{
    Battle, Choice, Disable, Effect, MoveKind, Passive, Place, Plan, QuestStat, Side, Tier, percent,
};
use crate::model::Game;

/// Places are those at the start of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Somebody blocks, charges or makes a move. What comes of it follows.
    Did(Place, MoveKind),
    Missed(Place, Disable),
    Hurt(Place, u32),
    Healed(Place, u32),
    /// Their mana now stands at so much.
    Mana(Place, u32),
    Held(Place, Disable),
    Fell(Place),
    /// The wave of this number comes on.
    Wave(u16),
    Won,
    Lost,
}

struct Turn<'a> {
    /// Everything is worked out from this, so that neither side goes first.
    before: Battle,
    battle: &'a mut Battle,
    choices: Vec<(Place, Choice)>,
    blockers: Vec<Place>,
    /// Healing and mana that damage and healing have brought about, for their own steps.
    pending_heals: Vec<(Place, u32)>,
    pending_mana: Vec<(Place, i32)>,
    events: Vec<Event>,
}

impl Battle {
    pub(super) fn play(&mut self, plans: [Plan; 2]) -> Vec<Event> {
        let choices =
            self.everyone().map(|who| (who, plans[who.side as usize][who.index])).collect();
        let (blockers, pending_heals, pending_mana, events) = Default::default();
        let mut turn = Turn {
            before: self.clone(),
            battle: self,
            choices,
            blockers,
            pending_heals,
            pending_mana,
            events,
        };
        turn.blocks();
        turn.damage();
        turn.healing();
        turn.mana();
        turn.closing();
        turn.events
    }
}

impl Turn<'_> {
    fn blocks(&mut self) {
        let terms = self.before.setup.terms;
        for (who, Choice { deed, .. }) in self.choices.clone() {
            let held = self.unit(who).held.take();
            self.events.extend(held.map(|hold| Event::Missed(who, hold)));
            if deed == MoveKind::Block {
                self.begin(who, deed);
                self.pending_mana.push((who, terms.block_mana.into()));
            }
            if deed == MoveKind::Block || self.effect(who, deed) == Some(Effect::Guard) {
                self.blockers.push(who);
            }
        }
    }

    /// Whoever stood at the start strikes, even if they have just been brought down.
    fn damage(&mut self) {
        for (who, choice) in self.choices.clone() {
            if let Some(effect) = self.effect(who, choice.deed).filter(|it| !it.heals()) {
                self.begin(who, choice.deed);
                for target in self.before.targets(who, choice).unwrap_or_default() {
                    self.strike(who, (choice.deed, effect), target);
                }
            }
        }
    }

    fn strike(&mut self, who: Place, (deed, effect): (MoveKind, Effect), target: Place) {
        let (terms, is_blocked) = (self.before.setup.terms, self.blockers.contains(&target));
        let share = if is_blocked { terms.blocked.into() } else { 100 };
        let dealt =
            self.hurt(target, percent(self.before.strength(who, deed, target), share).max(1));
        self.hurt(who, percent(dealt, self.before.character(target).passive(Passive::Thorns)));

        let drained = if effect == Effect::Drain { terms.drained.into() } else { 0 };
        self.pending_heals.push((
            who,
            percent(dealt, drained + self.before.character(who).passive(Passive::Leech)),
        ));
        if effect == Effect::Sap && !is_blocked {
            self.pending_mana.push((target, -i32::from(terms.sapped)));
        }
        let unit = self.unit(target);
        if let Some(hold) =
            effect.hold().filter(|_| !is_blocked && unit.wary == 0 && unit.health > 0)
        {
            (unit.held, unit.wary) = (Some(hold), terms.wary.saturating_add(1));
            self.events.push(Event::Held(target, hold));
        }
    }

    /// The fallen neither heal nor are healed.
    fn healing(&mut self) {
        let terms = self.before.setup.terms;
        for (who, amount) in std::mem::take(&mut self.pending_heals) {
            self.heal(who, amount);
        }
        for (who, choice) in self.choices.clone() {
            let effect = self.effect(who, choice.deed);
            if effect.is_some_and(Effect::heals) && self.unit(who).health > 0 {
                self.begin(who, choice.deed);
                for target in self.before.targets(who, choice).unwrap_or_default() {
                    self.heal(target, self.before.strength(who, choice.deed, target));
                    self.pending_mana.extend(
                        (effect == Some(Effect::Rally)).then_some((target, terms.rallied.into())),
                    );
                }
            }
        }
        for who in self.before.everyone() {
            let own = self.before.character(who);
            let (low, wind) = (
                percent(own.health, terms.low_health.into()),
                percent(own.health, own.passive(Passive::SecondWind)),
            );
            if wind > 0
                && self.unit(who).health <= low
                && !std::mem::replace(&mut self.unit(who).has_rallied, true)
            {
                self.heal(who, wind);
            }
        }
    }

    fn mana(&mut self) {
        for (who, Choice { deed, .. }) in self.choices.clone() {
            let own = self.before.character(who);
            let mut change = own.passive(Passive::Spring) as i32
                + if deed == MoveKind::Charge { own.charge as i32 } else { 0 };
            change += self.pending_mana.iter().filter(|it| it.0 == who).map(|it| it.1).sum::<i32>();
            if self.unit(who).health > 0 {
                self.events.extend((deed == MoveKind::Charge).then_some(Event::Did(who, deed)));
                self.shift_mana(who, change);
            }
        }
    }

    fn closing(&mut self) {
        for who in self.before.everyone() {
            let unit = self.unit(who);
            unit.wary = unit.wary.saturating_sub(1);
            if unit.health == 0 {
                self.events.push(Event::Fell(who));
                self.count(who.side.other(), QuestStat::Felled, 1);
                self.count(
                    who.side.other(),
                    QuestStat::Bosses,
                    (self.before.character(who).tier == Tier::Boss).into(),
                );
            }
        }
        let Battle { setup, foes, state, .. } = self.battle;
        state.turns += 1;
        state.lines.iter_mut().for_each(|line| line.retain(|unit| unit.health > 0));

        let [team, enemy] = &mut state.lines;
        let has_more = setup.wave_count().is_none_or(|count| usize::from(state.wave) + 1 < count);
        if enemy.is_empty() && !team.is_empty() && has_more {
            state.wave += 1;
            *foes = setup.wave(state.wave).into();
            *enemy = line_of(foes);
            for unit in team {
                let most = setup.team[unit.slot].health;
                unit.health = (unit.health + percent(most, setup.terms.rest.into())).min(most);
            }
            self.events.push(Event::Wave(state.wave + 1));
        }
        self.events.extend(
            self.battle.outcome().map(|it| if it.is_win() { Event::Won } else { Event::Lost }),
        );
    }

    fn unit(&mut self, who: Place) -> &mut Unit {
        &mut self.battle.state.lines[who.side as usize][who.index]
    }

    fn effect(&self, who: Place, deed: MoveKind) -> Option<Effect> {
        deed.of(self.before.character(who)).map(|it| it.effect)
    }

    /// Announces a deed, and pays for it.
    fn begin(&mut self, who: Place, deed: MoveKind) {
        self.events.push(Event::Did(who, deed));
        self.shift_mana(who, -(deed.of(self.before.character(who)).map_or(0, |it| it.cost) as i32));
        match deed {
            MoveKind::Block => self.count(who.side, QuestStat::Blocks, 1),
            MoveKind::Special => self.count(who.side, QuestStat::Specials, 1),
            MoveKind::Ultimate => self.count(who.side, QuestStat::Ultimates, 1),
            _ => {}
        }
    }

    /// Returns the health that was lost.
    fn hurt(&mut self, who: Place, damage: u32) -> u32 {
        let dealt = damage.min(self.unit(who).health);
        self.unit(who).health -= dealt;
        self.events.extend((dealt > 0).then_some(Event::Hurt(who, dealt)));
        self.count(who.side.other(), QuestStat::Damage, dealt);
        dealt
    }

    fn heal(&mut self, who: Place, amount: u32) {
        let health = self.unit(who).health;
        let healed = amount.min(self.before.character(who).health - health);
        if health > 0 && healed > 0 {
            self.unit(who).health += healed;
            self.events.push(Event::Healed(who, healed));
            self.count(who.side, QuestStat::Healing, healed);
        }
    }

    fn shift_mana(&mut self, who: Place, change: i32) {
        let mana =
            self.unit(who).mana.saturating_add_signed(change).min(self.before.character(who).mana);
        if mana != std::mem::replace(&mut self.unit(who).mana, mana) {
            self.events.push(Event::Mana(who, mana));
        }
    }

    /// Only the player's feats are counted.
    fn count(&mut self, side: Side, feat: QuestStat, amount: u32) {
        if side == Side::Team && amount > 0 {
            let total = self.battle.state.feats.entry(feat).or_default();
            *total = total.saturating_add(amount);
        }
    }
}
