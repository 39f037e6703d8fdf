//! The record of a real-time game, played back a tick at a time.

use std::sync::Arc;

use super::RealTimeInfo;
use crate::model::Record;
use crate::model::realtime::{LAST_TICK, Order, Point, TICKS};
use crate::play::{SeedSource, Session};

/// How often a place is marked, so that going back plays no more than this again.
const MARKS: u32 = 10 * TICKS;

pub struct TickPlayback<G: RealTimeInfo> {
    record: Record<G>,
    place: Cursor<G>,
    marks: Vec<Cursor<G>>,
    length: u32,
}

#[derive(Clone)]
struct Cursor<G> {
    game: G,
    /// How many orders have been played in full, and how many ticks of the next.
    orders: usize,
    ticks: u32,
}

impl<G: RealTimeInfo> TickPlayback<G> {
    pub fn new(record: Record<G>) -> Self {
        let waits = record
            .actions()
            .iter()
            .map(|order| if let Order::Wait(ticks) = order { *ticks } else { 0 });
        let (length, place) = (
            waits.fold(0, u32::saturating_add).min(LAST_TICK),
            Cursor { game: record.start(), orders: 0, ticks: 0 },
        );
        Self { marks: vec![place.clone()], place, record, length }
    }

    pub fn game(&self) -> &G {
        &self.place.game
    }

    /// In ticks. A last wait may go past the end, which is only known once it is reached.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// Plays the next tick, if there is one.
    pub fn forward(&mut self) -> Option<Vec<G::Event>> {
        let events = self.place.forward(self.record.actions());
        if events.is_none() || self.game().outcome().is_some() {
            self.length = self.game().ticks();
        } else if self.game().ticks() == self.marks.len() as u32 * MARKS {
            self.marks.push(self.place.clone());
        }
        events
    }

    pub fn seek(&mut self, tick: u32) {
        if tick < self.game().ticks() {
            self.place = self.marks[((tick / MARKS) as usize).min(self.marks.len() - 1)].clone();
        }
        while self.game().ticks() < tick && self.forward().is_some() {}
    }

    pub fn take_over(&self, seeds: &mut SeedSource) -> Result<Session<G>, &'static str> {
        let mut so_far = self.record.clone();
        so_far.truncate(self.place.orders);
        so_far.push(Order::Wait(self.place.ticks));
        Session::taken_over(so_far, self.game().clone(), seeds)
    }
}

impl<G: RealTimeInfo> Cursor<G> {
    fn forward(&mut self, orders: &[G::Action]) -> Option<Vec<G::Event>> {
        loop {
            match *orders.get(self.orders)? {
                Order::Wait(ticks) if self.ticks < ticks => {
                    let events = self.game.act(Order::Wait(1)).ok()?;
                    self.ticks += 1;
                    return Some(events);
                }
                Order::Wait(_) => {}
                order => _ = self.game.act(order).ok()?,
            }
            (self.orders, self.ticks) = (self.orders + 1, 0);
        }
    }
}

/// A ghost: where the player of an earlier game was at each tick.
#[derive(Clone)]
pub struct GhostPath(Arc<[Point]>);

impl GhostPath {
    /// It plays the whole game, which takes a moment.
    pub fn of<G: RealTimeInfo>(record: &Record<G>) -> Self {
        let mut place = Cursor { game: record.start(), orders: 0, ticks: 0 };
        let first = place.game.position();
        let rest =
            std::iter::from_fn(|| place.forward(record.actions()).map(|_| place.game.position()));
        Self([first].into_iter().chain(rest).collect())
    }

    /// Where it is, until its game has ended.
    pub fn at(&self, tick: u32) -> Option<Point> {
        self.0.get(tick as usize).copied()
    }

    /// How long it lasted.
    pub fn ticks(&self) -> u32 {
        self.0.len() as u32 - 1
    }
}
