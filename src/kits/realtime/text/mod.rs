//! Text mode for any real-time game.
//!
//! There is no clock here. Time passes only when the player gives the `wait` command, so a person
//! or a program can think for as long as they like.

pub(super) mod command;
mod driver;

use driver::Driver;

use super::def::RealTimeGame;
use super::start::StartRequest;
use crate::model::realtime::Point;
use crate::play::{Playback, SeedSource, Session};
use crate::store::Saved;
use crate::text::{Repl, RunResult};

/// Plays a game in text mode.
pub fn play<G: RealTimeGame>(
    repl: Repl,
    mut seeds: SeedSource,
    request: StartRequest<G>,
) -> RunResult {
    let (session, ghost) = match request {
        StartRequest::New { setup, seed } => (Session::start(setup, seed, &mut seeds), None),
        StartRequest::Session { session, ghost } => (*session, ghost),
    };
    let mut driver = Driver::new(&repl, seeds, session, ghost);
    repl.run(&mut driver)
}

/// Shows a replay in text mode, by running its recorded orders as a script.
pub fn replay<G: RealTimeGame>(
    repl: Repl,
    mut seeds: SeedSource,
    saved: Saved<G>,
    _: Playback<G>,
) -> RunResult {
    let script = saved.record.actions().iter().map(|order| format!("{order}\n")).collect();
    let session = Box::new(Session::restart_from(&saved.record, &mut seeds));
    play(repl.with_script(script), seeds, StartRequest::Session { session, ghost: None })
}

/// Converts a point to `[x, y]` in pixels, for JSON. Each is cut off after two decimal places.
pub fn to_pixels(point: Point) -> [f64; 2] {
    [point.x(), point.y()].map(|units| {
        let hundredths = i64::from(units) * 100 / i64::from(Point::PIXEL);
        hundredths as f64 / 100.0
    })
}
