//! The direction in which the player steers.

use serde::{Deserialize, Serialize};

use super::{BadOrder, Point};

/// The position of a joystick: one of eight directions, or centred. The default is centred.
///
/// In text, a direction is written with the first letters of up, down, left and right, such as `u`
/// or `dr`. The centre is written as `stop`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Stick {
    /// -1 for left, 1 for right, or 0.
    x: i8,
    /// -1 for up, 1 for down, or 0.
    y: i8,
}

/// The word for each position, row by row from the top left of a 3 x 3 grid.
const WORDS: [&str; 9] = ["ul", "u", "ur", "l", "stop", "r", "dl", "d", "dr"];

impl Stick {
    /// Creates a stick position from the signs of `x` and `y`. Positive `x` is to the right, and
    /// positive `y` is down.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x: x.signum() as i8, y: y.signum() as i8 }
    }

    /// Returns all nine positions, including the centre, row by row from the top left.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(|index| Self::new(index % 3 - 1, index / 3 - 1))
    }

    /// Returns the direction that is closest to that of `vector`. A zero vector gives the centre.
    pub fn toward(vector: Point) -> Self {
        // An axis is ignored if the vector is within 22.5 degrees of the other axis. That is half
        // the angle between two directions, and its tangent is about 5/12.
        let component =
            |along: i32, across: i32| if along.abs() * 12 > across.abs() * 5 { along } else { 0 };
        Self::new(component(vector.x(), vector.y()), component(vector.y(), vector.x()))
    }

    /// Returns a vector of this `length` in the stick's direction, or zero if it is centred.
    pub fn step(self, length: i32) -> Point {
        self.direction().with_length(length)
    }

    /// Returns the direction as a vector whose coordinates are each -1, 0 or 1.
    pub(crate) fn direction(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }

    /// Returns the word that stands for this position in text.
    pub(super) fn word(self) -> &'static str {
        let row = self.y + 1;
        let column = self.x + 1;
        WORDS[(row * 3 + column) as usize]
    }

    pub(super) fn from_word(word: &str) -> Result<Self, BadOrder> {
        Self::all()
            .find(|stick| stick.word() == word)
            .ok_or_else(|| BadOrder(format!("a direction must be one of {}", WORDS.join(" "))))
    }
}

impl TryFrom<String> for Stick {
    type Error = BadOrder;

    fn try_from(word: String) -> Result<Self, BadOrder> {
        Self::from_word(&word)
    }
}

impl From<Stick> for String {
    fn from(stick: Stick) -> Self {
        stick.word().into()
    }
}
