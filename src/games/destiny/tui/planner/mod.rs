//! Keeps track of the player's choices for a turn, which can change until the turn is played.

mod commands;
mod draw;

pub use commands::PlanCommand;

use crate::games::destiny::engine::{
    Battle, Choice, MoveKind, Plan, Position, Range, Refusal, Side, TEAM_SIZE,
};
use crate::tui::wrap_index;

/// A turn that is being planned.
#[derive(Default)]
pub struct Planner {
    /// The choice that has been made for each member of the team, from front to back.
    choices: [Option<Choice>; TEAM_SIZE],
    /// The member of the team for whom the player is choosing, or `None` once everyone has a
    /// choice.
    chooser: Option<Position>,
    /// The move and the target that are highlighted for the chooser.
    highlighted: Choice,
    /// True if the highlighted move was picked directly, and the player must now pick its target.
    is_awaiting_target: bool,
}

impl Planner {
    /// Starts an empty plan. Disabled characters can only do nothing, so that is chosen for them.
    pub fn new(battle: &Battle) -> Self {
        let mut planner = Self::default();
        for position in battle.positions(Side::Team) {
            if battle.unit(position).disable.is_some() {
                planner.choices[position.index] = Some(MoveKind::Nothing.into());
            }
        }
        planner.select_next_undecided(battle);
        planner
    }

    pub fn chooser(&self) -> Option<Position> {
        self.chooser
    }

    pub fn is_awaiting_target(&self) -> bool {
        self.is_awaiting_target
    }

    /// Returns the plan, if every living member of the team has a choice.
    pub fn complete_plan(&self, battle: &Battle) -> Option<Plan> {
        match self.first_undecided(battle) {
            Some(_) => None,
            None => Some(self.choices.map(Option::unwrap_or_default)),
        }
    }

    /// Switches to the next member of the team (`step` is 1), or to the previous one (-1).
    fn cycle_chooser(&mut self, step: isize, battle: &Battle) {
        let count = battle.line_length(Side::Team);
        let index = match self.chooser {
            Some(chooser) => wrap_index(chooser.index, step, count),
            None if step > 0 => 0,
            None => count - 1,
        };
        self.select_chooser(Side::Team.at(index), battle);
    }

    /// Highlights the next move in the list (`step` is 1), or the previous one (-1).
    fn cycle_move(&mut self, step: isize) {
        let index = wrap_index(self.highlighted.kind as usize, step, MoveKind::ALL.len());
        self.highlighted.kind = MoveKind::ALL[index];
        self.is_awaiting_target = false;
    }

    /// Highlights the next target to the right on screen (`step` is 1), or to the left (-1).
    fn cycle_target(&mut self, step: isize, battle: &Battle) {
        let Some(side) = self.side_with_target_choice(self.highlighted.kind, battle) else {
            return;
        };
        // The team faces right, so its line runs from right to left.
        let step = if side == Side::Team { -step } else { step };
        self.highlighted.target =
            wrap_index(self.highlighted.target, step, battle.line_length(side));
    }

    /// Chooses the highlighted move and target, and goes on to the next character without a choice.
    fn confirm(&mut self, battle: &Battle) -> Result<(), Refusal> {
        let Some(chooser) = self.chooser else { return Ok(()) };
        let choice = self.choice_for(self.highlighted.kind, battle);
        battle.targets(chooser, choice)?;

        self.choices[chooser.index] = Some(choice);
        self.select_next_undecided(battle);
        Ok(())
    }

    /// Picks a move directly. If it has a choice of targets, the planner waits for one, and picking
    /// the same move again confirms the highlighted target.
    fn pick_move(&mut self, kind: MoveKind, battle: &Battle) -> Result<(), Refusal> {
        let Some(chooser) = self.chooser else { return Ok(()) };
        let is_second_pick = self.is_awaiting_target && self.highlighted.kind == kind;
        self.highlighted.kind = kind;
        self.is_awaiting_target = false;
        battle.targets(chooser, kind.into())?;

        if !is_second_pick && self.side_with_target_choice(kind, battle).is_some() {
            self.is_awaiting_target = true;
            return Ok(());
        }
        self.confirm(battle)
    }

    /// Handles a click on a character. An enemy becomes the target of the highlighted move. A
    /// member of the team becomes the chooser, unless a healing move is waiting for its target.
    fn click_fighter(&mut self, clicked: Position, battle: &Battle) -> Result<(), Refusal> {
        let kind = self.highlighted.kind;
        let is_awaiting_teammate = self.is_awaiting_target
            && self.side_with_target_choice(kind, battle) == Some(Side::Team);
        if clicked.side == Side::Team && !is_awaiting_teammate {
            self.select_chooser(clicked, battle);
            return Ok(());
        }

        let Some(chooser) = self.chooser else { return Ok(()) };
        let targets = battle.targets(chooser, Choice { kind, target: clicked.index })?;
        if !targets.contains(&clicked) {
            return Err(Refusal::OutOfReach);
        }
        self.highlighted.target = clicked.index;
        self.confirm(battle)
    }

    fn first_undecided(&self, battle: &Battle) -> Option<Position> {
        battle.positions(Side::Team).find(|position| self.choices[position.index].is_none())
    }

    fn select_next_undecided(&mut self, battle: &Battle) {
        match self.first_undecided(battle) {
            Some(position) => self.select_chooser(position, battle),
            None => *self = Self { choices: self.choices, ..Self::default() },
        }
    }

    /// Makes `position` the chooser, and highlights their earlier choice. If they have none, it
    /// highlights their basic move, or Charge if they have no mana.
    fn select_chooser(&mut self, position: Position, battle: &Battle) {
        let has_mana = battle.unit(position).mana > 0;
        let default_kind = if has_mana { MoveKind::Basic } else { MoveKind::Charge };
        self.chooser = Some(position);
        self.highlighted = self.choices[position.index].unwrap_or(default_kind.into());
        self.is_awaiting_target = false;
    }

    /// If the chooser's move of this kind has more than one possible target, returns their side.
    fn side_with_target_choice(&self, kind: MoveKind, battle: &Battle) -> Option<Side> {
        let chosen_move = battle.character(self.chooser?).get_move(kind)?;
        let side = Side::Team.targeted_by(chosen_move.effect);
        let has_choice = chosen_move.range == Range::Any && battle.line_length(side) > 1;
        has_choice.then_some(side)
    }

    /// Returns the choice of this kind of move, with the highlighted target if it can be aimed.
    fn choice_for(&self, kind: MoveKind, battle: &Battle) -> Choice {
        let target = match self.side_with_target_choice(kind, battle) {
            Some(side) => self.highlighted.target.min(battle.line_length(side) - 1),
            None => 0,
        };
        Choice { kind, target }
    }
}
