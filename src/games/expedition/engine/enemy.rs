//! An enemy on the board, and the action that it has announced.

use serde::{Deserialize, Serialize};

use super::content::{EnemyKind, Phase, Ref};
use super::{CellSet, Direction, Position};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    /// No other enemy on this floor has had the same id.
    pub id: u16,
    pub kind: Ref<EnemyKind>,
    pub position: Position,
    /// An enemy with no life is removed at the end of the turn.
    pub life: u8,
    pub intent: Intent,
    /// How many of its actions it will lose, counting the next.
    pub dazed: u8,
    /// Its place in its kind's phases, and in that phase's pattern.
    pub(super) phase: u8,
    pub(super) pattern_step: u8,
    /// The turn on which it was last shoved without hitting anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) shoved_on: Option<u16>,
    pub has_key: bool,
    /// True if it was not there when the floor began. It is then worth no points.
    pub is_hatched: bool,
}

impl Enemy {
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.life > 0
    }

    #[inline]
    pub fn current_phase(&self) -> &'static Phase {
        &self.kind.get().phases[usize::from(self.phase)]
    }

    /// Returns true for a boss in its last phase.
    pub fn is_enraged(&self) -> bool {
        self.kind.is_boss && usize::from(self.phase) + 1 == self.kind.phases.len()
    }

    /// Returns the kind of enemy that it hatches or throws.
    pub fn offspring(&self) -> Option<Ref<EnemyKind>> {
        Ref::named(self.current_phase().hatches.as_deref()?)
    }
}

/// An enemy's next action.
///
/// A shove moves the action along with the enemy. One with a direction or a shape is carried out
/// from wherever the enemy then is, and one with a position is [shifted](Self::shifted).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    Rest,
    /// Walks this many cells, and hurts nobody.
    Walk(Direction, u8),
    /// Runs up to this many cells, and hits the first thing in its way.
    Dash(Direction, u8),
    /// Hits every cell of a shape.
    Strike(Shape),
    /// Hits the first one in a line, and drags them closer.
    Hook(Direction),
    /// Hits a cell, and leaves acid there.
    Spit(Position),
    /// Like `Spit`, for three cells in a line from the position.
    Flood(Position, Direction),
    /// Throws a bomb, which lands on the cell if nobody is there.
    Throw(Position),
    /// Hits a cell, and comes up there if it is free.
    Burrow(Position),
    /// Puts a new enemy on a cell, if it is free.
    Hatch(Position),
    /// Explodes and dies.
    Burst,
}

/// The cells that a strike hits, as seen from the enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// A line, as far as the first solid cell.
    Line(Direction),
    /// Four straight lines.
    Cross,
    /// Four diagonal lines.
    Star,
    /// The cell in front, and those on both sides of it.
    Arc(Direction),
    /// The four cells next to the enemy.
    Sides,
    /// The four cells that touch its corners.
    Corners,
    /// All eight cells around it.
    Ring,
}

impl Intent {
    /// Returns the way that the enemy is facing, if its action has one.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Walk(direction, _)
            | Self::Dash(direction, _)
            | Self::Hook(direction)
            | Self::Strike(Shape::Line(direction) | Shape::Arc(direction)) => Some(direction),
            _ => None,
        }
    }

    /// Returns the cell that the action is aimed at, if it is aimed at one.
    pub fn target(self) -> Option<Position> {
        match self {
            Self::Spit(target)
            | Self::Flood(target, _)
            | Self::Throw(target)
            | Self::Burrow(target)
            | Self::Hatch(target) => Some(target),
            _ => None,
        }
    }

    /// Returns the intent of an enemy that has been moved from `from` to `to`. An
    /// action that would then be aimed off the board is lost.
    pub(super) fn shifted(self, from: Position, to: Position) -> Self {
        let Some(old) = self.target() else { return self };
        let shift = |old: u8, from: u8, to: u8| old.wrapping_add(to).wrapping_sub(from);
        let target =
            Position::new(shift(old.x(), from.x(), to.x()), shift(old.y(), from.y(), to.y()));
        match self {
            _ if !CellSet::ALL.contains(target) => Self::Rest,
            Self::Spit(_) => Self::Spit(target),
            Self::Flood(_, direction) => Self::Flood(target, direction),
            Self::Throw(_) => Self::Throw(target),
            Self::Burrow(_) => Self::Burrow(target),
            Self::Hatch(_) => Self::Hatch(target),
            other => other,
        }
    }

    #[inline]
    pub fn is_attack(self) -> bool {
        !matches!(self, Self::Rest | Self::Walk(..) | Self::Hatch(_))
    }
}
