//! Expedition in text mode, for people and for scripts.

pub(super) mod command;
mod driver;
pub(super) mod json;
pub(super) mod plain;

use driver::Driver;

use super::engine::Expedition;
use super::play::StartRequest;
use crate::play::{Playback, SeedSource, Session};
use crate::store::Saved;
use crate::text::{Repl, RunResult};

pub fn play(repl: Repl, mut seeds: SeedSource, request: StartRequest) -> RunResult {
    let session = match request {
        StartRequest::New { setup, seed } => Session::start(setup, seed, &mut seeds),
        StartRequest::Run(session) => *session,
    };
    let mut driver = Driver::new(&repl, seeds, session);
    repl.run(&mut driver)
}

/// Shows a replay, by running its recorded actions as a script.
pub fn replay(
    repl: Repl,
    mut seeds: SeedSource,
    saved: Saved<Expedition>,
    _: Playback<Expedition>,
) -> RunResult {
    let script = saved.record.actions().iter().map(|action| action.command() + "\n").collect();
    let session = Box::new(Session::restart_from(&saved.record, &mut seeds));
    play(repl.with_script(script), seeds, StartRequest::Run(session))
}
