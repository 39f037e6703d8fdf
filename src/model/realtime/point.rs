//! Places and steps, in whole numbers.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// A place, or a step from one to another. `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(i32, i32);

/// The sines of a quarter turn in sixteen steps, in thousandths.
const SINES: [i32; 17] =
    [0, 98, 195, 290, 383, 471, 556, 634, 707, 773, 831, 882, 924, 957, 981, 995, 1000];

impl Point {
    /// The units in a pixel. With so many, a speed in tenths of a pixel a second is units a tick.
    pub const PIXEL: i32 = 300;

    /// The steps in a whole turn.
    pub(crate) const TURN: u32 = 64;

    /// The point at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self(x, y)
    }

    /// How far right it is.
    pub const fn x(self) -> i32 {
        self.0
    }

    /// How far down it is.
    pub const fn y(self) -> i32 {
        self.1
    }

    /// A step of `length`, turned clockwise from the right by `angle`.
    pub(crate) fn at_angle(angle: u32, length: i32) -> Self {
        let sine = |angle: u32| {
            let within = (angle % 32) as usize;
            SINES[within.min(32 - within)] * if angle % Self::TURN < 32 { 1 } else { -1 }
        };
        Self(sine(angle % Self::TURN + 16), sine(angle)).times(length, 1000)
    }

    /// The square of its length.
    pub fn square(self) -> i64 {
        let (x, y) = (i64::from(self.0), i64::from(self.1));
        x * x + y * y
    }

    /// Its length to within a sixteenth, without taking a root.
    pub(crate) fn rough_length(self) -> i32 {
        let (x, y) = (self.0.abs(), self.1.abs());
        x.max(y) + x.min(y) * 3 / 8
    }

    pub(crate) fn is_within(self, reach: i32, of: Self) -> bool {
        (self - of).square() <= i64::from(reach) * i64::from(reach)
    }

    pub(crate) fn times(self, above: i32, below: i32) -> Self {
        let scale = |it: i32| (i64::from(it) * i64::from(above) / i64::from(below.max(1))) as i32;
        Self(scale(self.0), scale(self.1))
    }

    /// The same direction at another length. A step of none stays none.
    pub(crate) fn with_length(self, length: i32) -> Self {
        // A short step is enlarged first, or rounding would make diagonals faster.
        let fine = if self.square() < 1 << 16 { self.times(256, 1) } else { self };
        fine.times(length, fine.square().isqrt() as i32)
    }

    /// A quarter turn on.
    pub(crate) fn sideways(self) -> Self {
        Self(-self.1, self.0)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_direction_has_the_same_length() {
        let steps = (0..Point::TURN)
            .map(|angle| Point::at_angle(angle, 1000))
            .chain([Point(1, -1).with_length(1000)]);
        assert!(steps.into_iter().all(|step| step.square().isqrt().abs_diff(1000) <= 1));
        assert_eq!(
            [0, 16, 32, 48].map(|it| Point::at_angle(it, 5)),
            [Point(5, 0), Point(0, 5), Point(-5, 0), Point(0, -5)]
        );
    }
}
