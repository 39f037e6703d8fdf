//! One floor: the board, the enemies and the player. This file has its state and the simple
//! questions about it. The files that `mod.rs` lists add the parts of a turn.

use serde::{Deserialize, Serialize};

use super::cell::Board;
use super::content::{EnemyKind, Ref, Region};
use super::{
    Action, Cell, CellSet, Direction, Enemy, Event, GADGET_SLOTS, Hero, Intent, Position, Unit,
    all_positions,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Floor {
    /// Counted from 1.
    pub number: u8,
    /// True for a harder floor, which gives a relic to whoever leaves it.
    pub is_lair: bool,
    pub board: Board,
    pub player: Position,
    /// The storm spreads from here.
    pub entrance: Position,
    /// How many turns the enemies have had.
    pub turn: u16,
    /// The turn on which the storm reaches the entrance.
    pub storm_turn: u16,
    /// How much more life and damage than usual the enemies here have.
    pub extra_life: u8,
    pub extra_damage: u8,
    /// The pools of acid that have been spilt, oldest first.
    pub(super) pools: Vec<Position>,
    /// Where the layout has enemies. A boss raises its pylons there.
    pub(super) posts: Vec<Position>,
    pub(super) next_enemy_id: u16,
    /// The direction of the player's last action, if that was a step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) last_step: Option<Direction>,
    /// The enemies that are still underground. The last comes up first.
    pub buried: Vec<Ref<EnemyKind>>,
    pub exits: [Exit; 2],
    pub hero: Hero,
    /// In the order in which they act.
    pub enemies: Vec<Enemy>,
    /// True from when the player parries until the end of that turn.
    #[serde(skip)]
    pub(super) is_parrying: bool,
    /// What has happened so far in the turn that is being played.
    #[serde(skip)]
    pub(super) events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exit {
    pub position: Position,
    pub prize: Prize,
}

/// What lies beyond an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    Relic,
    Gadget,
    Trader,
    Medic,
    /// A harder floor, with a relic before it and another after it.
    Lair,
    /// The end of the run.
    Home,
}

impl Floor {
    pub fn region(&self) -> Ref<Region> {
        Region::of_floor(self.number)
    }

    /// Returns the index of the living enemy at `position`.
    #[inline]
    pub(super) fn index_at(&self, position: Position) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.position == position && enemy.is_alive())
    }

    pub fn enemy_at(&self, position: Position) -> Option<&Enemy> {
        Some(&self.enemies[self.index_at(position)?])
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind.is_boss)
    }

    pub fn damage_of(&self, kind: Ref<EnemyKind>) -> u8 {
        kind.damage + self.extra_damage
    }

    /// Returns the cells of the living enemies.
    pub(super) fn enemy_cells(&self) -> CellSet {
        self.enemies.iter().filter(|enemy| enemy.is_alive()).map(|enemy| enemy.position).collect()
    }

    #[inline]
    pub(super) fn is_occupied(&self, position: Position) -> bool {
        position == self.player || self.index_at(position).is_some()
    }

    /// Returns true if an enemy or a barrel that is moving can enter the cell.
    #[inline]
    pub(super) fn is_clear(&self, position: Position) -> bool {
        !self.board.get(position).is_solid() && !self.is_occupied(position)
    }

    /// Returns true if the player can be put in the cell without harm.
    pub(super) fn is_safe_landing(&self, position: Position) -> bool {
        self.board.get(position).is_safe_footing() && !self.is_occupied(position)
    }

    pub fn exit_at(&self, position: Position) -> Option<Exit> {
        self.exits.into_iter().find(|exit| exit.position == position)
    }

    /// Returns true if a door stands in front of the exit.
    pub fn is_locked(&self, exit: Exit) -> bool {
        let is_door = |direction| self.board.get(exit.position.step(direction)) == Cell::Door;
        Direction::ALL.into_iter().any(is_door)
    }

    /// Returns true if no enemy is left, above the ground or below it.
    pub fn is_cleared(&self) -> bool {
        self.enemies.is_empty() && self.buried.is_empty()
    }

    /// Returns true once the player has died or reached an exit.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.hero.life == 0 || self.board.get(self.player) == Cell::Exit
    }

    /// Returns how many more actions the player has before the storm hurts its first cell.
    pub fn turns_to_storm(&self) -> u16 {
        self.storm_turn.saturating_sub(self.turn)
    }

    /// Returns true if the storm will hurt the cell after the player's next action. It spreads by
    /// one step a turn, until it covers the floor.
    #[inline]
    pub fn is_stormy(&self, position: Position) -> bool {
        let radius = self.turn.checked_sub(self.storm_turn);
        radius.is_some_and(|radius| u16::from(position.steps_to(self.entrance)) <= radius)
    }

    pub fn storm_cells(&self) -> CellSet {
        all_positions().filter(|&position| self.is_stormy(position)).collect()
    }

    /// Returns every action that may be worth trying. Some of them may be refused.
    pub(super) fn candidate_actions(&self) -> Vec<Action> {
        let mut actions = Vec::with_capacity(5 + 4 * GADGET_SLOTS);
        actions.extend(Direction::ALL.map(Action::Move));
        actions.push(Action::Wait);
        for (slot, gadget) in (1..).zip(&self.hero.gadgets) {
            if gadget.charges == 0 {
                continue;
            }
            if gadget.kind.needs_direction() {
                actions.extend(Direction::ALL.map(|direction| Action::Use(slot, Some(direction))));
            } else {
                actions.push(Action::Use(slot, None));
            }
        }
        actions
    }

    /// Adds an enemy that has announced nothing yet, and returns it.
    pub(super) fn add_enemy(&mut self, kind: Ref<EnemyKind>, position: Position) -> &mut Enemy {
        let index = self.enemies.len();
        self.enemies.push(Enemy {
            id: self.next_enemy_id,
            kind,
            position,
            life: kind.life.saturating_add(if kind.cost > 0 { self.extra_life } else { 0 }),
            intent: Intent::Rest,
            dazed: 0,
            phase: 0,
            pattern_step: 0,
            shoved_on: None,
            has_key: false,
            is_hatched: false,
        });
        self.next_enemy_id = self.next_enemy_id.wrapping_add(1);
        &mut self.enemies[index]
    }

    /// Adds an enemy in the middle of a floor, if the cell is free.
    pub(super) fn hatch(&mut self, kind: Ref<EnemyKind>, at: Position) {
        if self.is_clear(at) {
            self.add_enemy(kind, at).is_hatched = true;
            self.events.push(Event::Hatched { kind, at });
        }
    }

    /// Changes an enemy's position, and its aim with it. The cell has no effect.
    pub(super) fn place_enemy(&mut self, index: usize, to: Position) {
        let enemy = &mut self.enemies[index];
        enemy.intent = enemy.intent.shifted(enemy.position, to);
        enemy.position = to;
        self.events.push(Event::Moved { unit: Unit::Enemy(self.enemies[index].id), to });
    }
}
