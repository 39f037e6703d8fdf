//! Plays a record back a step at a time, forwards and backwards.
//!
//! A step is one turn, or one tick of a real-time game.

use super::{GameInfo, PlayResult, SeedSource, Session};
use crate::model::realtime::LAST_TICK;
use crate::model::{Diverged, Game, GameAction, Record};

/// A copy of the game is kept every so many steps. Going back replays from the nearest copy.
const CHECKPOINT_STEPS: u32 = 300;

pub struct Playback<G: GameInfo> {
    record: Record<G>,
    cursor: Cursor<G>,
    checkpoints: Vec<Cursor<G>>,
    length: u32,
}

/// A place in a record, and the game as it stands there.
#[derive(Clone)]
pub struct Cursor<G> {
    game: G,
    /// How many steps have been played in all.
    position: u32,
    /// How many actions have been played in full.
    actions_played: usize,
    /// How many steps of the next action have been played.
    steps_into_action: u32,
}

impl<G: GameInfo> Playback<G> {
    /// Stands at the start of `record`. Unless the game is a long one, this first checks that the
    /// record plays to its end.
    pub fn new(record: Record<G>) -> Result<Self, Diverged> {
        if !G::IS_LONG {
            record.replay()?;
        }
        let steps = record.actions().iter().map(|action| action.steps());
        let length = steps.fold(0, u32::saturating_add).min(LAST_TICK);
        let cursor = Cursor::at_start(&record);
        Ok(Self { checkpoints: vec![cursor.clone()], cursor, record, length })
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn game(&self) -> &G {
        &self.cursor.game
    }

    /// How many steps have been played.
    pub fn position(&self) -> u32 {
        self.cursor.position
    }

    /// The number of steps. A record's last wait may run past the end of its game, in which case
    /// this shrinks when that end is reached.
    pub fn length(&self) -> u32 {
        self.length
    }

    pub fn is_at_end(&self) -> bool {
        self.position() >= self.length
    }

    /// Plays the next step, if there is one, and returns its events.
    pub fn forward(&mut self) -> Option<Vec<G::Event>> {
        let events = self.cursor.forward(&self.record);
        if events.is_none() || self.game().outcome().is_some() {
            self.length = self.position();
        } else if self.position() == self.checkpoints.len() as u32 * CHECKPOINT_STEPS {
            self.checkpoints.push(self.cursor.clone());
        }
        events
    }

    /// Goes to just after step number `position`, or to the end if there are fewer steps.
    pub fn seek(&mut self, position: u32) {
        if position < self.position() {
            let nearest = ((position / CHECKPOINT_STEPS) as usize).min(self.checkpoints.len() - 1);
            self.cursor = self.checkpoints[nearest].clone();
        }
        while self.position() < position && self.forward().is_some() {}
    }

    /// A new game that continues from the present step.
    pub fn take_over(&self, seeds: &mut SeedSource) -> PlayResult<Session<G>> {
        let Cursor { actions_played, steps_into_action, .. } = self.cursor;
        let mut so_far = self.record.clone();
        so_far.truncate(actions_played);
        if steps_into_action > 0 {
            so_far.push(self.record.actions()[actions_played].first_steps(steps_into_action));
        }
        Session::taken_over(so_far, self.game().clone(), seeds)
    }
}

impl<G: Game> Cursor<G> {
    pub fn at_start(record: &Record<G>) -> Self {
        Self { game: record.start(), position: 0, actions_played: 0, steps_into_action: 0 }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Plays the next step of `record`, and before it any actions that take no time.
    pub fn forward(&mut self, record: &Record<G>) -> Option<Vec<G::Event>> {
        let mut action = *record.actions().get(self.actions_played)?;
        while action.steps() == 0 {
            self.game.act(action).ok()?;
            self.actions_played += 1;
            action = *record.actions().get(self.actions_played)?;
        }
        let events = self.game.act(action.first_steps(1)).ok()?;
        self.position += 1;
        self.steps_into_action += 1;
        if self.steps_into_action == action.steps() {
            self.actions_played += 1;
            self.steps_into_action = 0;
        }
        Some(events)
    }
}
