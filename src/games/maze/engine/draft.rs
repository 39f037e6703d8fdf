//! Rules that nothing has checked: any numbers at all, as a file or an editor gives them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::MAX_SIDE;

const SIDE: u32 = MAX_SIDE as u32;
const CELLS: u32 = SIDE * SIDE;

/// A rule's value as a number, whichever type it has. A switch is 0 or 1.
trait Value: Into<u32> {
    const IS_SWITCH: bool;
    fn of(number: u32) -> Self;
}

impl Value for u32 {
    const IS_SWITCH: bool = false;

    fn of(number: u32) -> Self {
        number
    }
}

impl Value for bool {
    const IS_SWITCH: bool = true;

    fn of(number: u32) -> Self {
        number > 0
    }
}

/// Makes [`RulesDraft`] from one list of keys, each with its type, classic value and range.
macro_rules! rules {
    ($($key:ident: $type:ty = $classic:expr, $range:expr;)+) => {
        /// A key that is left out has its classic value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct RulesDraft {
            $(pub $key: $type,)+
        }

        pub(super) const CLASSIC: RulesDraft = RulesDraft { $($key: $classic,)+ };

        impl RulesDraft {
            /// Every key, with the values that it may have.
            pub const KEYS: &[(&str, RangeInclusive<u32>)] = &[$((stringify!($key), $range),)+];

            pub fn is_switch(key: &str) -> bool {
                $(key == stringify!($key) && <$type>::IS_SWITCH)||+
            }

            pub fn get(&self, key: &str) -> u32 {
                match key {
                    $(stringify!($key) => self.$key.into(),)+
                    _ => 0,
                }
            }

            pub fn with(mut self, key: &str, value: u32) -> Self {
                match key {
                    $(stringify!($key) => self.$key = Value::of(value),)+
                    _ => {}
                }
                self
            }
        }
    };
}

rules! {
    width: u32 = 10, 2..=SIDE;
    height: u32 = 10, 2..=SIDE;
    treasures: u32 = 8, 0..=CELLS;
    medical_units: u32 = 2, 0..=CELLS;
    traps: u32 = 5, 0..=CELLS;
    shields: u32 = 0, 0..=CELLS;
    life: u32 = 10, 1..=1_000;
    healing: u32 = 3, 0..=1_000;
    trap_damage: u32 = 2, 0..=1_000;
    mutant_damage: u32 = 4, 0..=1_000;
    time_limit: u32 = 100, 1..=10_000;
    reward: u32 = 20, 0..=10_000;
    walls: bool = false, 0..=1;
    sight: u32 = 0, 0..=SIDE;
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
