//! A record being watched: it steps both ways, and the watcher can take over.

use super::{GameInfo, SeedSource, Session};
use crate::model::{Diverged, Record};

pub struct Playback<G: GameInfo> {
    record: Record<G>,
    /// How many of the record's actions have been played.
    position: usize,
    game: G,
}

impl<G: GameInfo> Playback<G> {
    /// Stands at the start of `record`, having checked that it plays to its end.
    pub fn new(record: Record<G>) -> Result<Self, Diverged> {
        record.replay()?;
        Ok(Self { game: record.start(), position: 0, record })
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn length(&self) -> usize {
        self.record.actions().len()
    }

    /// Plays the next action, if there is one.
    pub fn forward(&mut self) -> Option<Vec<G::Event>> {
        let events = self.game.act(*self.record.actions().get(self.position)?).ok()?;
        self.position += 1;
        Some(events)
    }

    /// Goes to just after action number `position`, or to the end if there are fewer.
    pub fn seek(&mut self, position: usize) {
        if position < self.position {
            (self.game, self.position) = (self.record.start(), 0);
        }
        while self.position < position && self.forward().is_some() {}
    }

    pub fn take_over(&self, seeds: &mut SeedSource) -> Result<Session<G>, &'static str> {
        let mut so_far = self.record.clone();
        so_far.truncate(self.position);
        Session::taken_over(so_far, self.game.clone(), seeds)
    }
}
