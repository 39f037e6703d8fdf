//! The most that the rest of a game can still add to the score.
//!
//! The search drops a state whose bound cannot beat the best route so far, so a bound may be too
//! high but never too low.

use crate::games::maze::engine::paths::Distances;
use crate::games::maze::engine::tours::{Stops, Tours, members};
use crate::games::maze::engine::{Position, Rules};

pub(super) struct Bound<'a> {
    rules: &'a Rules,
    to_exit: &'a Distances,
    tours: Option<&'a Tours>,
    /// For each set of treasures and each stop: the most to be gained from there with any of them.
    gains: Vec<Vec<i32>>,
}

impl<'a> Bound<'a> {
    pub fn new(rules: &'a Rules, tours: Option<&'a Tours>, to_exit: &'a Distances) -> Self {
        let mut bound = Self { rules, to_exit, tours, gains: Vec::new() };
        if let Some(tours) = tours {
            for set in 0..=tours.all() {
                let from_each =
                    members(tours.all()).map(|it| bound.touring(tours, tours.stop(it), set));
                bound.gains.push(from_each.collect());
            }
        }
        bound
    }

    /// The most to be gained from `at`, or `None` if the game cannot be won in `time_left`.
    ///
    /// `left` treasures remain. If there are tours, `set` says which.
    pub fn gain(&self, at: Position, time_left: u32, left: u32, set: Stops) -> Option<i64> {
        let way_out = self.to_exit.from(at).filter(|&steps| steps <= time_left)?;
        // Each treasure takes a step, and so does the exit.
        let in_time = left.min(time_left.saturating_sub(1));
        if self.rules.locks_exit() && in_time < left {
            return None;
        }
        let reward = i64::from(self.rules.reward());
        let gain_with = |count: u32| reward * i64::from(count) - i64::from(way_out.max(count + 1));
        let counting = gain_with(in_time).max(gain_with(0));

        let Some(tours) = self.tours else { return Some(counting) };
        let set = set & tours.all();
        if self.rules.locks_exit() {
            let length = Some(tours.length(at, set)).filter(|&steps| steps <= time_left)?;
            return Some(reward * i64::from(left) - i64::from(length));
        }
        Some(counting.min(self.touring(tours, at, set).into()))
    }

    /// The most to be gained from `at` with any treasures of `set`, given time and life enough.
    fn touring(&self, tours: &Tours, at: Position, set: Stops) -> i32 {
        let via = |first: usize| {
            let onward = self.gains[(set & !(1 << first)) as usize][first];
            self.rules.reward() as i32 - tours.to_stop(first).at(at) as i32 + onward
        };
        members(set).map(via).fold(-(self.to_exit.at(at) as i32), i32::max)
    }
}
