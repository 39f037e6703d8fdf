//! The shape of the arena, and how things are kept inside it.

use serde::{Deserialize, Serialize};

use super::rules::Length;
use crate::model::realtime::Point;

/// The `arena` table of a rules file: a rectangle whose corners may be cut off at 45 degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arena {
    pub width: Length,
    pub height: Length,
    /// How far each cut reaches along the two sides that meet at the corner.
    pub bevel: Length,
}

impl Arena {
    /// Returns the width and height, in units.
    pub fn size(&self) -> Point {
        Point::new(self.width.units(), self.height.units())
    }

    pub fn centre(&self) -> Point {
        self.size().scaled(1, 2)
    }

    /// Returns `position`, moved if necessary so that something of this radius is inside the arena.
    pub fn clamp(&self, position: Point, radius: i32) -> Point {
        // The arena is symmetrical, so work with distances from its centre and restore the signs
        // at the end. First stay within the four straight sides.
        let centre = self.centre();
        let offset = position - centre;
        let limit = centre - Point::new(radius, radius);
        let x = offset.x().abs().min(limit.x());
        let y = offset.y().abs().min(limit.y());

        // A cut corner is a limit on `x + y`. Take half of any excess, rounded up, off each.
        let diagonal_limit = limit.x() + limit.y() - self.bevel.units();
        let excess = (x + y - diagonal_limit).max(0);
        let correction = (excess + 1) / 2;

        centre
            + Point::new(
                (x - correction) * offset.x().signum(),
                (y - correction) * offset.y().signum(),
            )
    }
}
