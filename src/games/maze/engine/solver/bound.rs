//! An upper bound on what the rest of a game can add to the score.
//!
//! The *gain* from a point in a game is the reward for the treasures collected after that point,
//! minus the steps taken after it. The [search](super::search) drops a state if even the highest
//! possible gain cannot beat the best route so far. The bound may therefore be too high, which only
//! makes the search slower. It must never be too low, or the search could drop the best route.
//!
//! There are two bounds, and the lower one is used. Both ignore life, which can only limit a gain.
//!
//! - The *counting* bound assumes that every remaining treasure is just one step from the last. It
//!   is loose, but it works for any number of treasures.
//! - The *tour* bound uses the real distances, but ignores the time limit. It is tight, but it
//!   needs the [`Tours`], which are only computed for a few treasures.

use crate::games::maze::engine::paths::Distances;
use crate::games::maze::engine::tours::{StopSet, Tours, members, without};
use crate::games::maze::engine::{Position, Rules};

/// The treasures that the player has not collected yet.
#[derive(Clone, Copy)]
pub(super) struct TreasuresLeft {
    pub count: u32,
    /// Which stops of the tours they are. Bits that belong to no stop are ignored.
    pub stops: StopSet,
}

/// Computes upper bounds on the gain for one map.
pub(super) struct UpperBound<'a> {
    rules: &'a Rules,
    to_exit: &'a Distances,
    tours: Option<&'a Tours>,
    /// `tour_gains[set][stop]` is the tour bound for a player on `stop` when the treasures in `set`
    /// are left. The table is empty if there are no tours.
    tour_gains: Vec<Vec<i32>>,
}

impl<'a> UpperBound<'a> {
    pub fn new(rules: &'a Rules, tours: Option<&'a Tours>, to_exit: &'a Distances) -> Self {
        let mut bound = Self { rules, to_exit, tours, tour_gains: Vec::new() };
        let Some(tours) = tours else { return bound };

        // As in Held-Karp, each row of the table only needs the rows of smaller sets.
        for set in 0..=tours.all_stops() {
            let row = members(tours.all_stops())
                .map(|stop| bound.tour_gain(tours, tours.stop(stop).position, set))
                .collect();
            bound.tour_gains.push(row);
        }
        bound
    }

    /// Returns an upper bound on the gain from `position`, or `None` if it is certain that the game
    /// cannot be won in `time_left` more steps.
    pub fn max_gain(&self, position: Position, time_left: u32, left: TreasuresLeft) -> Option<i64> {
        let steps_to_exit = self.to_exit.get(position)?;
        if steps_to_exit > time_left {
            return None;
        }

        // Each treasure takes at least one step, and so does the exit.
        let max_treasures = left.count.min(time_left.saturating_sub(1));
        if self.rules.locks_exit() && max_treasures < left.count {
            return None;
        }

        let reward = i64::from(self.rules.reward());
        let gain_with = |treasures: u32| {
            let min_steps = steps_to_exit.max(treasures + 1);
            reward * i64::from(treasures) - i64::from(min_steps)
        };
        let counting_bound = gain_with(max_treasures).max(gain_with(0));
        let Some(tours) = self.tours else { return Some(counting_bound) };

        let stops = left.stops & tours.all_stops();
        if self.rules.locks_exit() {
            // The player must collect every treasure, so nothing beats the shortest full tour.
            let length = tours.length(position, stops);
            let gain = reward * i64::from(left.count) - i64::from(length);
            return (length <= time_left).then_some(gain);
        }
        let tour_bound = i64::from(self.tour_gain(tours, position, stops));
        Some(counting_bound.min(tour_bound))
    }

    /// Returns the highest gain from `position` for a player with unlimited time and life, who may
    /// collect any of the treasures in `set`.
    fn tour_gain(&self, tours: &Tours, position: Position, set: StopSet) -> i32 {
        // The player either goes straight to the exit, or goes to one of the treasures first.
        let mut best = -(self.to_exit.at(position) as i32);
        for first in members(set) {
            let steps = tours.stop(first).distances.at(position) as i32;
            let gain_afterwards = self.tour_gains[without(set, first) as usize][first];
            best = best.max(self.rules.reward() as i32 - steps + gain_afterwards);
        }
        best
    }
}
