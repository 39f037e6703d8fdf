//! Expedition: a tactical roguelite. Enemies show what they will do, and the player beats them by
//! shoving them into the terrain and into each other.
//!
//! - [`engine`] has the rules and the bots. Start reading there.
//! - [`play`] has what both front ends share: ranking, progress, and the words for everything.
//! - [`tui`] is the full-screen front end, and [`text`] is the line-by-line one.

mod arena;
pub mod bench;
mod cli;
pub mod engine;
mod gym;
mod play;
mod race;
mod sounds;
#[cfg(test)]
mod tests;
mod text;
mod tui;

use engine::Expedition;

use crate::launch::arena::contest;
use crate::launch::gym::serve;
use crate::launch::{GameDef, GameFlags, PreparedReplay, StoredGameFns};
use crate::play::{GameType, ScoreTable};

pub fn game() -> GameDef {
    GameDef {
        card: tui::card(),
        description: "Shove mutants into pits and each other, and build up relics over twelve floors",
        examples: "",
        flags: GameFlags::of::<cli::ExpeditionArgs>(),
        game_type: GameType::of::<Expedition>(),
        tables: ScoreTable::all::<Expedition>,
        stored_games: StoredGameFns::of::<Expedition>(),
        replay: |file, launch| {
            Ok(Box::new(PreparedReplay::<tui::RunView>::load(file, launch, text::replay)?))
        },
        contest: contest::<Expedition>,
        gym: Some(serve::<Expedition>),
        tools: Vec::new(),
        import: None,
        mode: None,
    }
}
