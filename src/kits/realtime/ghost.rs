//! An earlier game to race against.

use std::sync::Arc;

use crate::model::Record;
use crate::model::realtime::{Live, Point};
use crate::play::Cursor;

/// Where the player of an earlier game was at each tick.
#[derive(Clone)]
pub struct GhostPath(Arc<[Point]>);

impl GhostPath {
    /// This plays the whole game, which takes a moment.
    pub fn of<G: Live>(record: &Record<G>) -> Self {
        let mut cursor = Cursor::at_start(record);
        let mut positions = vec![cursor.game().position()];
        while cursor.forward(record).is_some() {
            positions.push(cursor.game().position());
        }
        Self(positions.into())
    }

    /// Where it is at a tick, unless its game has ended by then.
    pub fn at(&self, tick: u32) -> Option<Point> {
        self.0.get(tick as usize).copied()
    }

    /// How many ticks its game lasted.
    pub fn ticks(&self) -> u32 {
        self.0.len() as u32 - 1
    }
}
