//! The shortest tour through every subset of a few stops, computed by the Held-Karp algorithm.
//!
//! A *tour* starts somewhere, visits a set of stops (the treasures) in any order, and then goes to
//! a finish (the exit). Choosing the order is the travelling salesman problem, and `n` stops have
//! `n!` orders. Held-Karp avoids trying them all, by dynamic programming:
//!
//! ```text
//! length(start, {})  = distance(start, finish)
//! length(start, set) = the minimum, over each stop `first` in the set, of
//!                      distance(start, first) + length(first, set without first)
//! ```
//!
//! The last term always starts on a stop and has a smaller set. So a table with one entry for each
//! stop and each set can be filled from the small sets up, in about `n * n * 2^n` operations.
//!
//! This only works because the rest of a tour does not depend on how the player got there. That is
//! why the player's life plays no part here.

use super::Position;
use super::paths::{Distances, UNREACHABLE};

/// A set of stops. Bit `i` is set if the stop with index `i` is a member.
pub(super) type StopSet = u32;

/// Returns the index of each stop in `set`, lowest first.
pub(super) fn members(mut set: StopSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        set &= set - 1;
        Some(lowest)
    })
}

/// Returns `set` without the stop that has this index.
pub(super) fn without(set: StopSet, index: usize) -> StopSet {
    set & !(1 << index)
}

/// A cell that a tour may visit.
pub(super) struct Stop {
    pub position: Position,
    /// The distance to this stop from every cell.
    pub distances: Distances,
}

/// The length of the shortest tour through each set of stops.
pub(super) struct Tours {
    stops: Vec<Stop>,
    to_finish: Distances,
    /// The Held-Karp table. For each set, and each stop that is not in it, this holds the length
    /// of the shortest tour from that stop through the set. See [`Self::table_index`].
    lengths: Vec<u32>,
}

impl Tours {
    /// Fills in the table. The time and the memory that this takes double with each stop.
    pub fn new(stops: Vec<Stop>, to_finish: Distances) -> Self {
        let set_count = 1 << stops.len();
        let lengths = vec![UNREACHABLE; set_count * stops.len()];
        let mut tours = Self { stops, to_finish, lengths };

        // Removing a stop from a set makes its number smaller. Counting upwards therefore fills
        // each entry before it is needed.
        for set in 0..=tours.all_stops() {
            for start in members(tours.all_stops() & !set) {
                let index = tours.table_index(start, set);
                tours.lengths[index] = tours.length(tours.stop(start).position, set);
            }
        }
        tours
    }

    /// Returns the set of all the stops.
    pub fn all_stops(&self) -> StopSet {
        (1 << self.stops.len()) - 1
    }

    pub fn stop(&self, index: usize) -> &Stop {
        &self.stops[index]
    }

    /// Returns the set that holds only the stop at `position`. It is empty if there is no such
    /// stop.
    pub fn stops_at(&self, position: Position) -> StopSet {
        let index = self.stops.iter().position(|stop| stop.position == position);
        index.map_or(0, |index| 1 << index)
    }

    /// Returns the length of the shortest tour from `start` through all of `set` to the finish, or
    /// [`UNREACHABLE`] if there is none.
    pub fn length(&self, start: Position, set: StopSet) -> u32 {
        if set == 0 {
            return self.to_finish.at(start);
        }
        let mut shortest = UNREACHABLE;
        for first in members(set) {
            shortest = shortest.min(self.length_via(start, first, set));
        }
        shortest
    }

    /// Returns the index of the stop that the shortest tour visits first, unless `set` is empty.
    pub fn first_stop(&self, start: Position, set: StopSet) -> Option<usize> {
        members(set).min_by_key(|&first| self.length_via(start, first, set))
    }

    /// Returns the set of stops whose tour scores best, if each stop earns `reward` points and each
    /// step costs one. Returns `None` if no tour at all fits in `max_length`.
    pub fn best_set(&self, start: Position, reward: u32, max_length: u32) -> Option<StopSet> {
        let gain = |set: StopSet, length: u32| {
            i64::from(reward) * i64::from(set.count_ones()) - i64::from(length)
        };
        let tours = (0..=self.all_stops()).map(|set| (set, self.length(start, set)));
        let short_enough = tours.filter(|&(_, length)| length <= max_length);
        let (best_set, _) = short_enough.max_by_key(|&(set, length)| gain(set, length))?;
        Some(best_set)
    }

    /// Returns the length of the shortest tour through `set` that visits the stop `first` first.
    #[inline]
    fn length_via(&self, start: Position, first: usize, set: StopSet) -> u32 {
        let to_first = self.stop(first).distances.at(start);
        let rest_of_tour = self.lengths[self.table_index(first, without(set, first))];
        to_first + rest_of_tour
    }

    /// Returns where `lengths` holds the tour from the stop `start` through `set`.
    fn table_index(&self, start: usize, set: StopSet) -> usize {
        set as usize * self.stops.len() + start
    }
}
