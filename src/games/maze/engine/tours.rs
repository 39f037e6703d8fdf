//! The shortest walks through every subset of a few stops, by the Held-Karp method.
//!
//! Life plays no part here, which is what makes it quick: the best walk from one stop through a
//! set of others depends on nothing else, so each is worked out once from smaller sets.

use super::Position;
use super::paths::{Distances, UNREACHABLE};

/// A set of stops, one bit each.
pub(super) type Stops = u32;

/// The members of a set.
pub(super) fn members(mut set: Stops) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Walks that visit stops and then go to a finish.
pub(super) struct Tours {
    stops: Vec<(Position, Distances)>,
    finish: Distances,
    /// For each set and each stop not in it: the shortest walk from the stop through the set.
    lengths: Vec<u32>,
}

impl Tours {
    /// Works out every walk. Time and memory double with each stop.
    pub fn new(stops: Vec<(Position, Distances)>, finish: Distances) -> Self {
        let count = stops.len();
        let mut tours = Self { stops, finish, lengths: vec![UNREACHABLE; count << count] };
        for set in 0..=tours.all() {
            for start in members(tours.all() & !set) {
                tours.lengths[set as usize * count + start] = tours.length(tours.stop(start), set);
            }
        }
        tours
    }

    pub fn all(&self) -> Stops {
        (1 << self.stops.len()) - 1
    }

    pub fn stop(&self, index: usize) -> Position {
        self.stops[index].0
    }

    /// The set that holds the stop at `at`, if there is one.
    pub fn stops_at(&self, at: Position) -> Stops {
        self.stops.iter().position(|&(stop, _)| stop == at).map_or(0, |index| 1 << index)
    }

    /// The distances to one stop.
    pub fn to_stop(&self, index: usize) -> &Distances {
        &self.stops[index].1
    }

    /// The shortest walk from `start` through all of `set` to the finish.
    pub fn length(&self, start: Position, set: Stops) -> u32 {
        let shortest = members(set).map(|first| self.length_via(start, first, set)).min();
        shortest.unwrap_or_else(|| self.finish.at(start)).min(UNREACHABLE)
    }

    /// The stop that such a walk visits first.
    pub fn first_stop(&self, start: Position, set: Stops) -> Option<usize> {
        members(set).min_by_key(|&first| self.length_via(start, first, set))
    }

    /// The set that gains most, at `reward` a stop less the walk, if any walk takes at most `limit`.
    pub fn most_rewarding(&self, start: Position, reward: u32, limit: u32) -> Option<Stops> {
        let walks = (0..=self.all()).map(|set| (set, self.length(start, set)));
        let gain = |&(set, length): &(Stops, u32)| {
            i64::from(reward) * i64::from(set.count_ones()) - i64::from(length)
        };
        walks.filter(|&(_, length)| length <= limit).max_by_key(gain).map(|(set, _)| set)
    }

    fn length_via(&self, start: Position, first: usize, set: Stops) -> u32 {
        let rest = (set & !(1 << first)) as usize;
        self.to_stop(first).at(start) + self.lengths[rest * self.stops.len() + first]
    }
}
