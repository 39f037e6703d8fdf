//! What a character may choose to do, whom each choice reaches, and how strong it would be.

use super::{
    Battle, Choice, Disable, Effect, MoveKind, Passive, Position, Range, Refusal, Side, TEAM_SIZE,
    percent_of,
};

impl Side {
    /// Returns the side that is targeted when a character on this side uses a move with `effect`.
    pub fn targeted_by(self, effect: Effect) -> Self {
        if effect.heals() { self } else { self.opposite() }
    }
}

impl Battle {
    /// Returns the positions that a choice would affect, or the reason that it is not allowed.
    ///
    /// Blocking, charging and doing nothing have no targets. Doing nothing is always allowed, even
    /// for an empty position.
    pub fn targets(&self, actor: Position, choice: Choice) -> Result<Vec<Position>, Refusal> {
        if choice.kind == MoveKind::Nothing {
            return Ok(Vec::new());
        }
        if actor.index >= self.line_length(actor.side) {
            return Err(Refusal::EmptyPosition);
        }
        let unit = self.unit(actor);
        if unit.disable.is_some() {
            return Err(Refusal::Disabled);
        }
        let Some(chosen_move) = self.character(actor).get_move(choice.kind) else {
            return Ok(Vec::new());
        };
        if chosen_move.cost > unit.mana {
            return Err(Refusal::NotEnoughMana { cost: chosen_move.cost });
        }

        let line = self.positions(actor.side.targeted_by(chosen_move.effect));
        let targets: Vec<_> = match chosen_move.range {
            Range::Front => line.take(1).collect(),
            Range::FrontTwo => line.take(2).collect(),
            Range::Any => line.skip(choice.target).take(1).collect(),
            Range::All => line.collect(),
        };
        let reaches_chosen_target = targets.iter().any(|target| target.index == choice.target);
        if reaches_chosen_target { Ok(targets) } else { Err(Refusal::OutOfReach) }
    }

    /// Returns every choice that `actor` may make. A move is listed once for each target if it can
    /// be aimed, and otherwise only once.
    pub fn legal_choices(&self, actor: Position) -> Vec<Choice> {
        let character = self.character(actor);
        let mut choices = Vec::new();
        for kind in MoveKind::ALL {
            let range = character.get_move(kind).map(|own_move| own_move.range);
            let target_count = if range == Some(Range::Any) { TEAM_SIZE } else { 1 };
            for target in 0..target_count {
                let choice = Choice { kind, target };
                if self.targets(actor, choice).is_ok() {
                    choices.push(choice);
                }
            }
        }
        choices
    }

    /// Returns the health that a move would restore to `target`, or the damage that it would deal
    /// if `target` does not block.
    pub fn expected_amount(&self, actor: Position, kind: MoveKind, target: Position) -> u32 {
        let user = self.character(actor);
        let Some(chosen_move) = user.get_move(kind) else { return 0 };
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
        percent_of(damage, damage_percent.into()).max(1)
    }
}
