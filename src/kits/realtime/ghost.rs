//! The ghost of an earlier game, which the player races against.

use std::sync::Arc;

use crate::model::Record;
use crate::model::realtime::{Live, Point};
use crate::play::{Cursor, GameInfo, PlayerStore};

/// The position of an earlier game's player at every tick, from tick 0. It is cheap to clone.
#[derive(Clone)]
pub struct GhostPath(Arc<[Point]>);

impl GhostPath {
    /// Replays a whole record to collect its positions. This is too slow for the drawing thread.
    pub fn from_record<G: Live>(record: &Record<G>) -> Self {
        let mut cursor = Cursor::at_start(record);
        let mut positions = vec![cursor.game().position()];
        while cursor.step_forward(record).is_some() {
            // A wait in the record may have gone on during an offer, when no time passes.
            if cursor.game().ticks() as usize == positions.len() {
                positions.push(cursor.game().position());
            }
        }
        Self(positions.into())
    }

    /// Loads the player's best game on the same map and rules as `record`, if they have one.
    pub fn personal_best<G: Live + GameInfo>(
        store: &PlayerStore,
        record: &Record<G>,
    ) -> Option<Self> {
        let best = store.personal_best(record)?;
        Some(Self::from_record(&best.record))
    }

    /// Returns the ghost's position at a tick, or `None` if its game had ended by then.
    pub fn position_at(&self, tick: u32) -> Option<Point> {
        self.0.get(tick as usize).copied()
    }

    /// Returns how many ticks the ghost's game lasted.
    pub fn ticks(&self) -> u32 {
        self.0.len() as u32 - 1
    }
}
