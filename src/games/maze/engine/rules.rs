//! The rules that a game is played with, and the built-in rule sets.
//!
//! A [`RulesDraft`] can hold any numbers at all. It is checked once, when it is converted into
//! [`Rules`], so the rest of the engine can rely on every value being in range.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::draft::CLASSIC;
use super::{RulesDraft, ruins};

/// A set of rules in which every value is within its range. The default is classic Helo.
///
/// Get other rules from [`Rules::named`], or by deserializing the keys of a rules file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RulesDraft", into = "RulesDraft")]
pub struct Rules(RulesDraft);

/// The rules for a walled maze.
///
/// Without its mutants, every such map can be won after collecting all the treasure. All four traps
/// together cannot kill the player, and walking to the end of every corridor and back takes under
/// 200 steps.
const RUINS: RulesDraft =
    RulesDraft { width: 13, height: 13, traps: 4, time_limit: 200, walls: true, ..CLASSIC };

/// The built-in rule sets, with their names.
const NAMED_SETS: [(&str, RulesDraft); 4] = [
    ("classic", CLASSIC),
    ("ruins", RUINS),
    ("fog", RulesDraft { sight: 5, ..RUINS }),
    ("purist", RulesDraft { locked_exit: true, ..CLASSIC }),
];

/// The error for rules that have a value out of range, or that cannot generate a playable map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(Problem);

/// The reason inside a [`RulesError`]. It is private, so that reasons can be added freely.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error("{key} is {value}, but must be from {} to {}", range.start(), range.end())]
    OutOfRange { key: &'static str, value: u32, range: RangeInclusive<u32> },
    #[error("{items} items and {mutants} mutants do not fit on the map's {free_cells} free cells")]
    TooCrowded { items: u32, mutants: u32, free_cells: u32 },
    #[error("time_limit is {time_limit}, but the exit is at least {distance} steps away")]
    ExitTooFar { time_limit: u32, distance: u32 },
}

impl TryFrom<RulesDraft> for Rules {
    type Error = RulesError;

    fn try_from(draft: RulesDraft) -> Result<Self, RulesError> {
        for (key, range) in RulesDraft::KEYS {
            let value = draft.get(key);
            if !range.contains(&value) {
                return Err(RulesError(Problem::OutOfRange { key, value, range: range.clone() }));
            }
        }
        Ok(Self(draft))
    }
}

impl From<Rules> for RulesDraft {
    fn from(rules: Rules) -> Self {
        rules.0
    }
}

impl Rules {
    /// Returns the names of the built-in rule sets, starting with `classic`.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        NAMED_SETS.iter().map(|&(name, _)| name)
    }

    /// Returns the built-in rule set with this name, ignoring letter case.
    pub fn named(name: &str) -> Option<Self> {
        let (_, draft) = NAMED_SETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(Self(*draft))
    }

    /// Returns the name of the built-in rule set that equals these rules, or `None` for custom
    /// rules.
    pub fn name(&self) -> Option<&'static str> {
        let (name, _) = NAMED_SETS.iter().find(|(_, draft)| *draft == self.0)?;
        Some(name)
    }

    /// Returns the width and the height of a generated map, in cells.
    pub const fn size(&self) -> (u8, u8) {
        (self.0.width as u8, self.0.height as u8)
    }

    /// Returns how many treasures a generated map has.
    pub const fn treasures(&self) -> u32 {
        self.0.treasures
    }

    /// Returns how many medical units a generated map has.
    pub const fn medical_units(&self) -> u32 {
        self.0.medical_units
    }

    /// Returns how many traps a generated map has.
    pub const fn traps(&self) -> u32 {
        self.0.traps
    }

    /// Returns how many shields a generated map has. A shield blocks one hit.
    pub const fn shields(&self) -> u32 {
        self.0.shields
    }

    /// Returns true if traps are switched on. While they are off, they are invisible and harmless.
    pub const fn traps_on(&self) -> bool {
        self.0.traps_on
    }

    /// Returns true if medical units are switched on. While they are off, they are invisible and
    /// do not heal.
    pub const fn medical_on(&self) -> bool {
        self.0.medical_on
    }

    /// Returns true if mutants are switched on. While they are off, they are invisible and neither
    /// move nor attack.
    pub const fn mutants_on(&self) -> bool {
        self.0.mutants_on
    }

    /// Returns the life that the player starts with, which is also the maximum.
    pub const fn life(&self) -> u32 {
        self.0.life
    }

    /// Returns how much life a medical unit restores.
    pub const fn healing(&self) -> u32 {
        self.0.healing
    }

    /// Returns how much life a trap takes.
    pub const fn trap_damage(&self) -> u32 {
        self.0.trap_damage
    }

    /// Returns how much life a mutant's attack takes.
    pub const fn mutant_damage(&self) -> u32 {
        self.0.mutant_damage
    }

    /// Returns the maximum number of steps in a game.
    pub const fn time_limit(&self) -> u32 {
        self.0.time_limit
    }

    /// Returns how many points each treasure is worth.
    pub const fn reward(&self) -> u32 {
        self.0.reward
    }

    /// Returns true if a generated map is a walled maze, and false if it is open ground.
    pub const fn has_walls(&self) -> bool {
        self.0.walls
    }

    /// Returns how far the player can see, in cells, or `None` if the whole map is visible.
    #[inline]
    pub fn sight(&self) -> Option<u32> {
        (self.0.sight > 0).then_some(self.0.sight)
    }

    /// Returns true if the exit stays locked until the player has collected every treasure.
    pub const fn locks_exit(&self) -> bool {
        self.0.locked_exit
    }

    /// Returns the score of a win in which the player collected `treasures` and took `steps`.
    ///
    /// Each treasure earns the [reward](Self::reward), and each unused step earns one point.
    pub fn score(&self, treasures: u32, steps: u32) -> i64 {
        let treasure_points = i64::from(self.reward()) * i64::from(treasures);
        let unused_steps = i64::from(self.time_limit()) - i64::from(steps);
        treasure_points + unused_steps
    }

    /// Checks that every seed's map has space for the items and for this many mutants, and that the
    /// time limit is long enough for the most direct walk to the exit.
    pub(super) fn check_can_generate(&self, mutants: u32) -> Result<(), RulesError> {
        let RulesDraft { width, height, time_limit, .. } = self.0;

        let open_cells =
            if self.has_walls() { ruins::min_open_cells(width, height) } else { width * height };
        // The entrance and the exit take two of the open cells.
        let free_cells = open_cells - 2;
        let items = self.treasures() + self.medical_units() + self.traps() + self.shields();
        if items + mutants > free_cells {
            return Err(RulesError(Problem::TooCrowded { items, mutants, free_cells }));
        }

        // The entrance and the exit are in opposite corners.
        let distance = (width - 1) + (height - 1);
        if distance > time_limit {
            return Err(RulesError(Problem::ExitTooFar { time_limit, distance }));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_message(draft: RulesDraft, mutants: u32) -> String {
        let checked = Rules::try_from(draft).and_then(|rules| rules.check_can_generate(mutants));
        checked.unwrap_err().to_string()
    }

    #[test]
    fn named_sets_work_and_know_their_names() {
        for name in Rules::names() {
            let rules = Rules::try_from(Rules::named(name).unwrap().0).unwrap();
            assert_eq!(rules.check_can_generate(10), Ok(()));
            assert_eq!(rules.name(), Some(name));
        }
        assert_eq!(Rules::default().name(), Some("classic"));
        assert_eq!(Rules(RulesDraft { life: 11, ..CLASSIC }).name(), None);
    }

    #[test]
    fn rules_that_cannot_work_say_why() {
        assert_eq!(
            error_message(RulesDraft { width: 65, ..CLASSIC }, 0),
            "width is 65, but must be from 2 to 64"
        );
        assert_eq!(
            error_message(RulesDraft { treasures: 87, ..CLASSIC }, 5),
            "94 items and 5 mutants do not fit on the map's 98 free cells"
        );
        assert_eq!(
            error_message(RulesDraft { time_limit: 17, ..CLASSIC }, 0),
            "time_limit is 17, but the exit is at least 18 steps away"
        );
    }
}
