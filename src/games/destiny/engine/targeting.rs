//! What a character may choose to do, and whom each choice or ability reaches.

use super::{Battle, Choice, Effect, MoveKind, Position, Range, Refusal, Side, Subject, TEAM_SIZE};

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

        let targets = self.reach(actor, choice);
        let reaches_chosen_target = targets.iter().any(|target| target.index == choice.target);
        if reaches_chosen_target { Ok(targets) } else { Err(Refusal::OutOfReach) }
    }

    /// Returns the positions that a choice would affect, whether or not `actor` may make it.
    pub fn reach(&self, actor: Position, choice: Choice) -> Vec<Position> {
        let Some(chosen_move) = self.character(actor).get_move(choice.kind) else {
            return Vec::new();
        };
        let line = self.positions(actor.side.targeted_by(chosen_move.effect));
        match chosen_move.range {
            Range::Front => line.take(1).collect(),
            Range::FrontTwo => line.take(2).collect(),
            Range::Any => line.skip(choice.target).take(1).collect(),
            Range::All => line.collect(),
        }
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

    /// Returns the living character on one side who has the smallest share of their health left.
    pub(super) fn most_hurt(&self, side: Side) -> Option<Position> {
        self.living(side).min_by_key(|&position| self.health_percent(position))
    }

    /// Returns the positions of those who have health left. During a turn, the dead are still in
    /// their line.
    fn living(&self, side: Side) -> impl Iterator<Item = Position> {
        self.positions(side).filter(|&position| self.unit(position).health > 0)
    }

    /// Returns the living characters that an ability works on. The subjects that depend on a turn's
    /// moves are not known here.
    pub(super) fn subjects(&self, owner: Position, who: Subject) -> Vec<Position> {
        let element = self.character(owner).element;
        let team = self.living(owner.side);
        let foes = self.living(owner.side.opposite());
        match who {
            Subject::Owner => team.filter(|&member| member == owner).collect(),
            Subject::Team => team.collect(),
            Subject::Allies => team.filter(|&member| member != owner).collect(),
            Subject::Ahead => team.filter(|member| member.index < owner.index).collect(),
            Subject::Behind => team.filter(|member| member.index > owner.index).collect(),
            Subject::MostHurt => self.most_hurt(owner.side).into_iter().collect(),
            Subject::SameElement => {
                team.filter(|&member| self.character(member).element == element).collect()
            }
            Subject::OtherElements => {
                team.filter(|&member| self.character(member).element != element).collect()
            }
            Subject::Foes => foes.collect(),
            Subject::FrontFoe => foes.take(1).collect(),
            Subject::BackFoe => foes.last().into_iter().collect(),
            Subject::Targets | Subject::Attackers => Vec::new(),
        }
    }
}
