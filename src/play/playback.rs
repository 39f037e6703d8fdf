//! Plays a record back a step at a time, forwards and backwards.
//!
//! A step is one turn, or one tick of a real-time game.

use super::{GameInfo, PlayResult, SeedSource, Session};
use crate::model::realtime::MAX_TICKS;
use crate::model::{Diverged, Game, GameAction, Record};

/// The number of steps between checkpoints.
const CHECKPOINT_INTERVAL: u32 = 300;

/// A record that is being watched, and the step that it has reached.
///
/// A game can only be played forwards. So copies of it are kept as checkpoints along the way, and
/// seeking backwards replays from the nearest one.
pub struct Playback<G: GameInfo> {
    record: Record<G>,
    cursor: Cursor<G>,
    /// The checkpoint at index `n` is at step `n * CHECKPOINT_INTERVAL`. There is always one at 0.
    checkpoints: Vec<Cursor<G>>,
    /// The number of steps in the record.
    length: u32,
}

/// A position in a record, and the state of the game at that position. It can only move forwards.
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
    /// Creates a playback at the start of `record`. This first checks that the whole record can be
    /// played, unless the game is slow to replay.
    pub fn new(record: Record<G>) -> Result<Self, Diverged> {
        if !G::IS_SLOW_TO_REPLAY {
            record.replay()?;
        }

        let steps = record.actions().iter().map(|action| action.steps());
        let length = steps.fold(0, u32::saturating_add).min(MAX_TICKS);
        let cursor = Cursor::at_start(&record);
        Ok(Self { checkpoints: vec![cursor.clone()], cursor, record, length })
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn game(&self) -> &G {
        &self.cursor.game
    }

    /// Returns how many steps have been played.
    pub fn position(&self) -> u32 {
        self.cursor.position
    }

    /// Returns the number of steps in the record.
    ///
    /// The last wait in a record may run past the end of its game. In that case the length shrinks
    /// when playback reaches that end.
    pub fn length(&self) -> u32 {
        self.length
    }

    pub fn is_at_end(&self) -> bool {
        self.position() >= self.length
    }

    /// Plays the next step, if there is one, and returns its events.
    pub fn step_forward(&mut self) -> Option<Vec<G::Event>> {
        let events = self.cursor.step_forward(&self.record);
        let next_checkpoint = self.checkpoints.len() as u32 * CHECKPOINT_INTERVAL;
        if events.is_none() || self.game().outcome().is_some() {
            self.length = self.position();
        } else if self.position() == next_checkpoint {
            self.checkpoints.push(self.cursor.clone());
        }
        events
    }

    /// Goes to just after step number `position`, or to the end if there are fewer steps.
    pub fn seek(&mut self, position: u32) {
        if position < self.position() {
            let last_index = self.checkpoints.len() - 1;
            let index = ((position / CHECKPOINT_INTERVAL) as usize).min(last_index);
            self.cursor = self.checkpoints[index].clone();
        }
        while self.position() < position {
            if self.step_forward().is_none() {
                break;
            }
        }
    }

    /// Starts a new game that continues from the current step, with the watcher as its player.
    pub fn take_over(&self, seeds: &mut SeedSource) -> PlayResult<Session<G>> {
        let Cursor { actions_played, steps_into_action, .. } = self.cursor;
        let mut record_so_far = self.record.clone();
        record_so_far.truncate(actions_played);
        if steps_into_action > 0 {
            let unfinished_action = self.record.actions()[actions_played];
            record_so_far.push(unfinished_action.first_steps(steps_into_action));
        }
        Session::taken_over(record_so_far, self.game().clone(), seeds)
    }
}

impl<G: Game> Cursor<G> {
    pub fn at_start(record: &Record<G>) -> Self {
        Self { game: record.start(), position: 0, actions_played: 0, steps_into_action: 0 }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Plays the next step of `record` and returns its events. Any actions that take no time, such
    /// as steering, are played first. Returns `None` at the end, or if the game refuses an action.
    pub fn step_forward(&mut self, record: &Record<G>) -> Option<Vec<G::Event>> {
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
