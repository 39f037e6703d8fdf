//! The areas that attacks cover.

use serde::{Deserialize, Serialize};

use crate::model::realtime::Point;

/// Every point within `radius` of a line. If the line has no length, the zone is a circle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub from: Point,
    pub to: Point,
    pub radius: i32,
}

impl Zone {
    pub fn circle(centre: Point, radius: i32) -> Self {
        Self { from: centre, to: centre, radius }
    }

    pub fn line(from: Point, offset: Point, radius: i32) -> Self {
        Self { from, to: from + offset, radius }
    }

    pub fn is_circle(self) -> bool {
        self.from == self.to
    }

    /// Returns true if the zone touches a circle.
    pub fn touches(self, centre: Point, radius: i32) -> bool {
        self.nearest_on_line(centre).is_within(self.radius + radius, centre)
    }

    fn nearest_on_line(self, point: Point) -> Point {
        const STEPS: i64 = 1_024;
        let line = self.to - self.from;
        let steps_along = (point - self.from).dot(line) * STEPS / line.square().max(1);
        self.from + line.scaled(steps_along.clamp(0, STEPS) as i32, STEPS as i32)
    }
}
