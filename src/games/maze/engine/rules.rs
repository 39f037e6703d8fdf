//! The numbers that a game is played with.
//!
//! A [`RulesDraft`] is any numbers at all, as a file gives them. It becomes [`Rules`] once, at
//! the edge, so the rest of the engine never meets rules that cannot work.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::draft::CLASSIC;
use super::{RulesDraft, ruins};

/// Rules that are known to work. The default is classic Helo.
///
/// Make others with [`Rules::named`], or by deserializing the keys of a rules file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RulesDraft", into = "RulesDraft")]
pub struct Rules(RulesDraft);

// Every such map can be won with every treasure: all four traps together cannot kill, and a walk
// to the end of every corridor and back takes under 200 steps.
const RUINS: RulesDraft =
    RulesDraft { width: 13, height: 13, traps: 4, time_limit: 200, walls: true, ..CLASSIC };

const NAMED: [(&str, RulesDraft); 4] = [
    ("classic", CLASSIC),
    ("ruins", RUINS),
    ("fog", RulesDraft { sight: 5, ..RUINS }),
    ("purist", RulesDraft { locked_exit: true, ..CLASSIC }),
];

/// Why rules cannot work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(Flaw);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Flaw {
    #[error("{key} is {value}, but must be from {} to {}", range.start(), range.end())]
    OutOfRange { key: &'static str, value: u32, range: RangeInclusive<u32> },
    #[error("{items} items and {mutants} mutants do not fit on the map's {room} free cells")]
    Crowded { items: u32, mutants: u32, room: u32 },
    #[error("time_limit is {limit}, but the exit is at least {distance} steps away")]
    TooFar { limit: u32, distance: u32 },
}

impl TryFrom<RulesDraft> for Rules {
    type Error = RulesError;

    fn try_from(draft: RulesDraft) -> Result<Self, RulesError> {
        match RulesDraft::KEYS.iter().find(|(key, range)| !range.contains(&draft.get(key))).cloned()
        {
            Some((key, range)) => {
                Err(RulesError(Flaw::OutOfRange { key, value: draft.get(key), range }))
            }
            None => Ok(Self(draft)),
        }
    }
}

impl From<Rules> for RulesDraft {
    fn from(rules: Rules) -> Self {
        rules.0
    }
}

impl Rules {
    /// The names of the built-in sets, classic first.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        NAMED.iter().map(|&(name, _)| name)
    }

    /// The built-in set of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, set)| Self(set))
    }

    /// The name of the built-in set that has exactly these numbers.
    pub fn name(&self) -> Option<&'static str> {
        NAMED.iter().find(|(_, set)| *set == self.0).map(|&(name, _)| name)
    }

    /// The columns and rows of a generated map.
    pub const fn size(&self) -> (u8, u8) {
        (self.0.width as u8, self.0.height as u8)
    }

    /// The treasures on a generated map.
    pub const fn treasures(&self) -> u32 {
        self.0.treasures
    }

    /// The medical units on a generated map.
    pub const fn medical_units(&self) -> u32 {
        self.0.medical_units
    }

    /// The traps on a generated map.
    pub const fn traps(&self) -> u32 {
        self.0.traps
    }

    /// The shields on a generated map. Each takes the next hurt in the player's stead.
    pub const fn shields(&self) -> u32 {
        self.0.shields
    }

    /// Whether traps are in play. Whatever is switched off is neither seen nor felt.
    pub const fn traps_on(&self) -> bool {
        self.0.traps_on
    }

    /// Whether medical units are in play.
    pub const fn medical_on(&self) -> bool {
        self.0.medical_on
    }

    /// Whether mutants are in play.
    pub const fn mutants_on(&self) -> bool {
        self.0.mutants_on
    }

    /// The life that the player starts with and never exceeds.
    pub const fn life(&self) -> u32 {
        self.0.life
    }

    /// The life that a medical unit gives.
    pub const fn healing(&self) -> u32 {
        self.0.healing
    }

    /// The life that a trap takes.
    pub const fn trap_damage(&self) -> u32 {
        self.0.trap_damage
    }

    /// The life that a mutant takes.
    pub const fn mutant_damage(&self) -> u32 {
        self.0.mutant_damage
    }

    /// The most steps that a game lasts.
    pub const fn time_limit(&self) -> u32 {
        self.0.time_limit
    }

    /// The points for each treasure.
    pub const fn reward(&self) -> u32 {
        self.0.reward
    }

    /// Whether a generated map is a walled maze.
    pub const fn has_walls(&self) -> bool {
        self.0.walls
    }

    /// How many cells far the player sees, or `None` if the whole map is shown.
    pub fn sight(&self) -> Option<u32> {
        Some(self.0.sight).filter(|&cells| cells > 0)
    }

    /// Whether the exit opens only with every treasure.
    pub const fn locks_exit(&self) -> bool {
        self.0.locked_exit
    }

    /// The score of a win with so many treasures and steps.
    pub fn score(&self, treasures: u32, steps: u32) -> i64 {
        i64::from(self.reward()) * i64::from(treasures) + i64::from(self.time_limit())
            - i64::from(steps)
    }

    /// Checks that every seed gives a map with room for the items, the `mutants` and a way out.
    pub(super) fn check_generates(&self, mutants: u32) -> Result<(), RulesError> {
        let RulesDraft { width, height, time_limit: limit, .. } = self.0;
        let open =
            if self.has_walls() { ruins::fewest_open(width, height) } else { width * height };
        let (room, distance) = (open - 2, width + height - 2);
        let items = self.treasures() + self.medical_units() + self.traps() + self.shields();
        if items + mutants > room {
            Err(RulesError(Flaw::Crowded { items, mutants, room }))
        } else if distance > limit {
            Err(RulesError(Flaw::TooFar { limit, distance }))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(draft: RulesDraft, mutants: u32) -> String {
        let checked = Rules::try_from(draft).and_then(|rules| rules.check_generates(mutants));
        checked.unwrap_err().to_string()
    }

    #[test]
    fn named_sets_work_and_know_their_names() {
        for name in Rules::names() {
            let rules = Rules::try_from(Rules::named(name).unwrap().0).unwrap();
            assert_eq!(rules.check_generates(10), Ok(()));
            assert_eq!(rules.name(), Some(name));
        }
        assert_eq!(Rules::default().name(), Some("classic"));
        assert_eq!(Rules(RulesDraft { life: 11, ..CLASSIC }).name(), None);
    }

    #[test]
    fn rules_that_cannot_work_say_why() {
        assert_eq!(
            refusal(RulesDraft { width: 65, ..CLASSIC }, 0),
            "width is 65, but must be from 2 to 64"
        );
        assert_eq!(
            refusal(RulesDraft { treasures: 87, ..CLASSIC }, 5),
            "94 items and 5 mutants do not fit on the map's 98 free cells"
        );
        assert_eq!(
            refusal(RulesDraft { time_limit: 17, ..CLASSIC }, 0),
            "time_limit is 17, but the exit is at least 18 steps away"
        );
    }
}
