//! Rules that have not been checked yet, as they come from a rules file or the rules editor.
//!
//! The table at the end of this file lists every rule, with its classic value and its range.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::MAX_CELLS;

const MIN_SIDE: u32 = super::MIN_SIDE as u32;
const MAX_SIDE: u32 = super::MAX_SIDE as u32;

/// The type of a rule's value, which is either a number or an on/off switch.
///
/// Code that finds a rule by its key treats every value as a `u32`. A switch is then 0 or 1.
trait RuleValue: Into<u32> {
    const IS_SWITCH: bool;
    fn from_number(number: u32) -> Self;
}

impl RuleValue for u32 {
    const IS_SWITCH: bool = false;

    fn from_number(number: u32) -> Self {
        number
    }
}

impl RuleValue for bool {
    const IS_SWITCH: bool = true;

    fn from_number(number: u32) -> Self {
        number > 0
    }
}

/// Defines [`RulesDraft`] and [`CLASSIC`] from lines of the form
/// `key: type = classic value, range;`.
macro_rules! rules {
    ($($key:ident: $type:ty = $classic:expr, $range:expr;)+) => {
        /// A value for every rule, which may be out of range. Convert it into
        /// [`Rules`](super::Rules) to check it. The methods of that type explain each rule.
        ///
        /// The field names are the keys of a rules file. A missing key gets its classic value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct RulesDraft {
            $(pub $key: $type,)+
        }

        /// The rules of classic Helo.
        pub(super) const CLASSIC: RulesDraft = RulesDraft { $($key: $classic,)+ };

        impl RulesDraft {
            /// The key of every rule, with the range that its value must be in.
            pub const KEYS: &[(&str, RangeInclusive<u32>)] = &[$((stringify!($key), $range),)+];

            /// Returns true if the rule with this key is an on/off switch, and not a number.
            pub fn is_switch(key: &str) -> bool {
                $(key == stringify!($key) && <$type>::IS_SWITCH)||+
            }

            /// Returns the value of the rule with this key, or 0 if there is no such rule.
            pub fn get(&self, key: &str) -> u32 {
                match key {
                    $(stringify!($key) => self.$key.into(),)+
                    _ => 0,
                }
            }

            /// Returns a copy in which the rule with this key has `value`. An unknown key is
            /// ignored.
            pub fn with(mut self, key: &str, value: u32) -> Self {
                match key {
                    $(stringify!($key) => self.$key = RuleValue::from_number(value),)+
                    _ => {}
                }
                self
            }
        }
    };
}

rules! {
    width: u32 = 10, MIN_SIDE..=MAX_SIDE;
    height: u32 = 10, MIN_SIDE..=MAX_SIDE;
    treasures: u32 = 8, 0..=MAX_CELLS;
    medical_units: u32 = 2, 0..=MAX_CELLS;
    traps: u32 = 5, 0..=MAX_CELLS;
    shields: u32 = 0, 0..=MAX_CELLS;
    life: u32 = 10, 1..=1_000;
    healing: u32 = 3, 0..=1_000;
    trap_damage: u32 = 2, 0..=1_000;
    mutant_damage: u32 = 4, 0..=1_000;
    time_limit: u32 = 100, 1..=10_000;
    reward: u32 = 20, 0..=10_000;
    walls: bool = false, 0..=1;
    // A sight of 0 means that the whole map is visible.
    sight: u32 = 0, 0..=MAX_SIDE;
    locked_exit: bool = false, 0..=1;
    traps_on: bool = true, 0..=1;
    medical_on: bool = true, 0..=1;
    mutants_on: bool = true, 0..=1;
}

impl Default for RulesDraft {
    fn default() -> Self {
        CLASSIC
    }
}
