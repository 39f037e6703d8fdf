//! What the views of all races share: keeping up with one player's game.

use std::sync::Arc;

use crate::matches::race::{RaceView, Step};
use crate::model::Game;

/// The games of a race, one of which is being followed.
pub struct FollowedRace<G: Game> {
    racers: RaceView<G>,
    seat: usize,
}

impl<G: Game> FollowedRace<G> {
    pub fn new(racers: RaceView<G>, seat: usize) -> Self {
        Self { racers, seat }
    }

    /// Returns the game that is being followed.
    pub fn game(&self) -> &G {
        &self.latest().game
    }

    pub fn latest(&self) -> &Arc<Step<G>> {
        &self.racers[self.seat].latest
    }

    /// Returns the seat and the game of each other player who is still in the race.
    pub fn rivals(&self) -> impl Iterator<Item = (usize, &G)> {
        let rivals = self.racers.iter().enumerate();
        rivals
            .filter(|&(seat, racer)| seat != self.seat && !racer.is_done)
            .map(|(seat, racer)| (seat, &racer.latest.game))
    }

    /// Takes the latest state of the race. Returns the followed game's new steps, oldest first. If
    /// there have been many, the oldest are missing.
    pub fn update(&mut self, racers: RaceView<G>) -> Vec<Arc<Step<G>>> {
        let shown = self.latest().number;
        self.racers = racers;
        let racer = &self.racers[self.seat];
        let steps = racer.earlier.iter().chain([&racer.latest]);
        steps.filter(|step| step.number > shown).cloned().collect()
    }
}
