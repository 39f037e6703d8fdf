//! Habits and phases, which decide what the foes of the second act do.
//!
//! A foe with a *habit* works through a short list of actions, over and over, and now and then
//! does something else. A boss also has *phases*, which change it as its health falls.

use serde::{Deserialize, Serialize};

use super::{Ability, Battle, Character, Choice, Element, Move, MoveKind, Position, Range};
use crate::model::Dice;

/// One action of a habit. A foe who cannot pay for a move charges instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HabitStep {
    Basic,
    Special,
    Ultimate,
    Block,
    Charge,
    /// Takes two turns. The foe fills their mana in plain sight, and then uses their ultimate move.
    WindUp,
}

/// The hero at whom a foe aims an attack that can reach anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    Back,
    /// The one with the least health.
    Weakest,
    MostMana,
}

/// What changes about a foe once their health is low enough. A missing field stays as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The phase begins at this percentage of full health.
    pub at: u8,
    /// What the foe says then.
    pub says: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fears: Option<Element>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resists: Option<Element>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub habit: Option<Vec<HabitStep>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ultimate: Option<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub abilities: Option<Vec<Ability>>,
}

impl HabitStep {
    /// Returns what a foe does on the first turn of this step.
    pub fn kind(self) -> MoveKind {
        match self {
            Self::Basic => MoveKind::Basic,
            Self::Special => MoveKind::Special,
            Self::Ultimate => MoveKind::Ultimate,
            Self::Block => MoveKind::Block,
            Self::Charge | Self::WindUp => MoveKind::Charge,
        }
    }
}

impl Character {
    /// Returns the character as they are after the first `count` of their phases have begun.
    pub fn after_phases(&self, count: u8) -> Self {
        let mut changed = self.clone();
        for phase in self.phases.iter().take(count.into()).cloned() {
            changed.fears = phase.fears.or(changed.fears);
            changed.resists = phase.resists.or(changed.resists);
            changed.habit = phase.habit.unwrap_or(changed.habit);
            changed.ultimate = phase.ultimate.unwrap_or(changed.ultimate);
            changed.abilities = phase.abilities.unwrap_or(changed.abilities);
        }
        changed
    }
}

impl Battle {
    /// Returns the attack that a foe has wound up, and is certain to make in the coming turn.
    pub fn announced_attack(&self, foe: Position) -> Option<Choice> {
        if self.unit(foe).is_wound_up { self.aimed(foe, MoveKind::Ultimate) } else { None }
    }

    /// Returns the damage that `target` will take from announced attacks unless they block.
    pub fn announced_damage(&self, target: Position) -> u32 {
        let mut damage = 0;
        for foe in self.positions(target.side.opposite()) {
            if let Some(attack) = self.announced_attack(foe)
                && self.targets(foe, attack).is_ok_and(|targets| targets.contains(&target))
            {
                damage += self.expected_amount(foe, attack.kind, target);
            }
        }
        damage
    }

    /// Returns the step of their habit that a foe has reached. There is none while they are held,
    /// or have an attack wound up.
    pub(super) fn habit_step(&self, foe: Position) -> Option<HabitStep> {
        let unit = self.unit(foe);
        if unit.disable.is_some() || unit.is_wound_up {
            return None;
        }
        self.character(foe).habit.get(usize::from(unit.habit_index)).copied()
    }

    /// Returns what a foe does in the coming turn if they keep to their habit. A player who has
    /// learnt the habit can work this out too.
    pub(super) fn habitual_choice(&self, foe: Position) -> Option<Choice> {
        if let Some(attack) = self.announced_attack(foe) {
            return Some(attack);
        }
        let kind = self.habit_step(foe)?.kind();
        self.aimed(foe, kind).or(Some(MoveKind::Charge.into()))
    }

    /// Like [`habitual_choice`](Self::habitual_choice), but the foe sometimes does something else.
    /// They never stray from a wind-up, and never stray into their ultimate move.
    pub(super) fn choice_from_habit(&self, foe: Position, dice: &mut Dice) -> Option<Choice> {
        let may_stray = self.habit_step(foe).is_some_and(|step| step != HabitStep::WindUp);
        if may_stray && dice.roll(100) < self.setup.rules.stray_percent.into() {
            let mut choices = self.legal_choices(foe);
            choices.retain(|choice| !matches!(choice.kind, MoveKind::Ultimate | MoveKind::Nothing));
            return dice.draw(&mut choices);
        }
        self.habitual_choice(foe)
    }

    /// Returns a choice of this kind with the foe's usual target, or `None` if it is not allowed.
    fn aimed(&self, foe: Position, kind: MoveKind) -> Option<Choice> {
        let character = self.character(foe);
        let heroes = self.positions(foe.side.opposite());
        let target = match (character.get_move(kind), character.aim) {
            (Some(used), _) if used.range != Range::Any => None,
            (Some(used), _) if used.effect.heals() => self.most_hurt(foe.side),
            (Some(_), Some(Aim::Back)) => heroes.last(),
            (Some(_), Some(Aim::Weakest)) => heroes.min_by_key(|&hero| self.unit(hero).health),
            (Some(_), Some(Aim::MostMana)) => heroes.max_by_key(|&hero| self.unit(hero).mana),
            (Some(_), None) | (None, _) => None,
        };
        let choice = Choice { kind, target: target.map_or(0, |position| position.index) };
        self.targets(foe, choice).is_ok().then_some(choice)
    }
}
