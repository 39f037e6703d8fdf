//! Steps, of which a thing's movement patterns and attacks are made.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::is_default;

/// One part of a thing's movement pattern. Speeds are in units per tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// How long the step lasts.
    pub ticks: NonZeroU16,
    /// The speed in the direction that the thing faces. Things in a map start facing left.
    #[serde(rename = "run", default)]
    pub run_speed: i16,
    /// The upward speed. A thing that falls jumps at this speed when the step begins.
    #[serde(rename = "rise", default)]
    pub rise_speed: i16,
    /// True if the thing turns to face the player when the step begins.
    #[serde(default)]
    pub turns: bool,
    /// If this is not 0, the thing *lurks*: it stays at the right edge of the view, and moves
    /// towards the player's height at this speed. That is how a missile takes aim.
    #[serde(rename = "lurks", default)]
    pub lurk_speed: u16,
    /// The symbol of a thing to fire when the step begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fires: Option<char>,
    /// If this is not 0, the thing also moves towards the player at this speed. One of the player's
    /// shots moves towards the nearest enemy instead.
    #[serde(rename = "seeks", default, skip_serializing_if = "is_default")]
    pub seek_speed: u16,
    /// If this is not 0, the thing flies at this speed, in a straight line through the place where
    /// the player was when the step began.
    #[serde(rename = "aims", default, skip_serializing_if = "is_default")]
    pub aim_speed: u16,
    /// True if the thing is shown as about to attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub warns: bool,
    /// True if the thing cannot be damaged.
    #[serde(rename = "guarded", default, skip_serializing_if = "is_default")]
    pub is_guarded: bool,
    /// True if the thing cannot be touched, so that it neither hurts nor supports the player.
    #[serde(rename = "off", default, skip_serializing_if = "is_default")]
    pub is_off: bool,
    /// True if the thing moves along with the view.
    #[serde(rename = "pinned", default, skip_serializing_if = "is_default")]
    pub is_pinned: bool,
}

impl Step {
    /// Returns the size of each of the step's speeds.
    pub(super) fn speeds(&self) -> [u16; 5] {
        let Self { run_speed, rise_speed, lurk_speed, seek_speed, aim_speed, .. } = *self;
        [run_speed.unsigned_abs(), rise_speed.unsigned_abs(), lurk_speed, seek_speed, aim_speed]
    }
}

/// Returns how many ticks `steps` take.
pub(super) fn duration(steps: &[Step]) -> u32 {
    steps.iter().map(|step| u32::from(step.ticks.get())).sum()
}

/// Returns the step that is under way `elapsed` ticks after the first began, and how many ticks ago
/// it began. Returns `None` if all the steps are over by then.
pub(super) fn step_at(steps: &[Step], mut elapsed: u32) -> Option<(&Step, u32)> {
    for step in steps {
        match elapsed.checked_sub(step.ticks.get().into()) {
            Some(rest) => elapsed = rest,
            None => return Some((step, elapsed)),
        }
    }
    None
}
