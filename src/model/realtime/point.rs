//! Positions and vectors, in integers.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// A position, or a vector such as a velocity. `x` grows to the right and `y` grows downward.
///
/// The units are much smaller than a pixel: see [`Point::PIXEL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(i32, i32);

const HALF_TURN: u32 = Point::FULL_TURN / 2;
const QUARTER_TURN: u32 = Point::FULL_TURN / 4;

/// The value that stands for 1 in [`SINES`].
const SINE_SCALE: i32 = 1000;
/// The sine of each angle from zero to a quarter turn, in thousandths.
const SINES: [i32; QUARTER_TURN as usize + 1] =
    [0, 98, 195, 290, 383, 471, 556, 634, 707, 773, 831, 882, 924, 957, 981, 995, 1000];

impl Point {
    /// The number of units in one pixel.
    ///
    /// It is chosen so that a speed in tenths of a pixel per second is the same number as that
    /// speed in units per tick.
    pub const PIXEL: i32 = 300;

    /// The angle of a full turn. All angles are measured in sixty-fourths of a turn.
    pub(crate) const FULL_TURN: u32 = 64;

    /// Creates a point from its coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self(x, y)
    }

    /// Returns the horizontal coordinate, which grows to the right.
    pub const fn x(self) -> i32 {
        self.0
    }

    /// Returns the vertical coordinate, which grows downward.
    pub const fn y(self) -> i32 {
        self.1
    }

    /// Creates a vector of this `length`. An `angle` of zero points to the right, and larger angles
    /// turn clockwise.
    pub(crate) fn at_angle(angle: u32, length: i32) -> Self {
        let cosine = sine(angle % Self::FULL_TURN + QUARTER_TURN);
        Self(cosine, sine(angle)).scaled(length, SINE_SCALE)
    }

    /// Returns the square of the vector's length. Use it to compare distances exactly.
    pub fn square(self) -> i64 {
        let x = i64::from(self.0);
        let y = i64::from(self.1);
        x * x + y * y
    }

    /// Estimates the vector's length to within about 7%, without the cost of a square root.
    pub(crate) fn rough_length(self) -> i32 {
        let x = self.0.abs();
        let y = self.1.abs();
        x.max(y) + x.min(y) * 3 / 8
    }

    /// Returns true if this point is at most `distance` away from `other`.
    pub(crate) fn is_within(self, distance: i32, other: Self) -> bool {
        (self - other).square() <= i64::from(distance) * i64::from(distance)
    }

    /// Multiplies both coordinates by a fraction, rounding toward zero. A denominator that is less
    /// than 1 counts as 1.
    pub(crate) fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let numerator = i64::from(numerator);
        let denominator = i64::from(denominator.max(1));
        let scale = |coordinate: i32| (i64::from(coordinate) * numerator / denominator) as i32;
        Self(scale(self.0), scale(self.1))
    }

    /// Returns a vector with the same direction and a new length. A zero vector stays zero.
    pub(crate) fn with_length(self, length: i32) -> Self {
        /// A vector that is shorter than this is first multiplied by it. Otherwise the rounding of
        /// the square root would make diagonal movement faster than straight movement.
        const PRECISION: i32 = 256;

        let is_short = self.square() < i64::from(PRECISION * PRECISION);
        let precise = if is_short { self.scaled(PRECISION, 1) } else { self };
        precise.scaled(length, precise.square().isqrt() as i32)
    }

    /// Returns this vector turned clockwise by a quarter turn.
    pub(crate) fn perpendicular(self) -> Self {
        Self(-self.1, self.0)
    }

    /// Returns the dot product of two vectors.
    pub(crate) fn dot(self, other: Self) -> i64 {
        i64::from(self.0) * i64::from(other.0) + i64::from(self.1) * i64::from(other.1)
    }

    /// Returns the angle that is closest to this vector's direction. A zero vector has angle 0.
    pub(crate) fn angle(self) -> u32 {
        let misalignment = |&angle: &u32| -self.dot(Self::at_angle(angle, SINE_SCALE));
        (0..Self::FULL_TURN).min_by_key(misalignment).unwrap_or(0)
    }

    /// Returns a vector of `length` from this point towards `target`. If they are the same point,
    /// it points to the right.
    pub(crate) fn heading_to(self, target: Self, length: i32) -> Self {
        if self == target { Self(length, 0) } else { (target - self).with_length(length) }
    }

    /// Returns this vector turned clockwise by `angle`.
    pub(crate) fn rotated(self, angle: u32) -> Self {
        let Self(cosine, sine) = Self::at_angle(angle, SINE_SCALE);
        self.scaled(cosine, SINE_SCALE) + self.perpendicular().scaled(sine, SINE_SCALE)
    }

    /// Returns `count` vectors that are evenly spaced around a circle. The first is this one.
    pub(crate) fn spread_around(self, count: u32) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| self.rotated(index * Self::FULL_TURN / count))
    }

    /// Returns `count` vectors that are `gap` apart in angle, with this one in the middle of them.
    pub(crate) fn spread_in_fan(self, count: u32, gap: u32) -> impl Iterator<Item = Self> {
        let half_width = count.saturating_sub(1) * gap / 2 % Self::FULL_TURN;
        (0..count).map(move |index| self.rotated(Self::FULL_TURN - half_width + index * gap))
    }
}

/// Returns the sine of `angle`, in thousandths.
fn sine(angle: u32) -> i32 {
    // The second quarter of the wave mirrors the first, and the second half is the first negated.
    let within_half = angle % HALF_TURN;
    let magnitude = SINES[within_half.min(HALF_TURN - within_half) as usize];
    if angle % Point::FULL_TURN < HALF_TURN { magnitude } else { -magnitude }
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
        let is_1000_long = |vector: Point| vector.square().isqrt().abs_diff(1000) <= 1;
        for angle in 0..Point::FULL_TURN {
            assert!(is_1000_long(Point::at_angle(angle, 1000)), "angle {angle}");
        }
        assert!(is_1000_long(Point(1, -1).with_length(1000)));
    }

    #[test]
    fn a_vector_knows_its_angle_and_can_be_spread() {
        let right = Point(1000, 0);
        for angle in 0..Point::FULL_TURN {
            assert_eq!(right.rotated(angle).angle(), angle);
        }
        assert!(right.spread_around(4).map(Point::angle).eq([0, 16, 32, 48]));
        assert!(right.spread_in_fan(3, 4).map(Point::angle).eq([60, 0, 4]));
    }

    #[test]
    fn angles_turn_clockwise_from_the_right() {
        assert_eq!(
            [0, 16, 32, 48].map(|angle| Point::at_angle(angle, 5)),
            [Point(5, 0), Point(0, 5), Point(-5, 0), Point(0, -5)]
        );
    }
}
