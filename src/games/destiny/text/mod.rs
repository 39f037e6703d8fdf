//! Destiny Roll in text mode. The whole game can be played by typing commands.

pub(super) mod battle;
pub(super) mod command;
mod details;
mod driver;
mod lists;

use driver::Driver;

use super::engine::Battle;
use crate::model::Seed;
use crate::play::{Playback, SeedSource, Session};
use crate::store::Saved;
use crate::text::{Repl, RunResult};

/// Runs commands until the input ends or the player quits.
///
/// `seed` is the value of `--seed`, and `session` is a saved battle to continue.
pub fn play(
    repl: Repl,
    seeds: SeedSource,
    seed: Option<Seed>,
    session: Option<Session<Battle>>,
) -> RunResult {
    let mut driver = Driver::new(&repl, seeds, seed, session);
    repl.run(&mut driver)
}

/// Prints a recorded battle at its start and after each turn, by running its turns as a script.
pub fn replay(
    repl: Repl,
    mut seeds: SeedSource,
    saved: Saved<Battle>,
    _playback: Playback<Battle>,
) -> RunResult {
    let script = saved.record.actions().iter().map(|order| format!("turn {order}\n")).collect();
    let session = Session::restart_from(&saved.record, &mut seeds);
    play(repl.with_script(script), seeds, None, Some(session))
}
