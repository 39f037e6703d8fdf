//! Destiny Roll: gather a team of three, and fight through a story in turns.

mod cli;
pub mod engine;
pub mod play;
pub mod sounds;
#[cfg(test)]
mod tests;
mod text;
pub mod tui;

use engine::Battle;
use tui::BattleView;

use crate::launch::{GameDef, GameFlags, PreparedReplay, StoredGameFns};
use crate::play::{GameType, ScoreTable};

pub fn game() -> GameDef {
    GameDef {
        card: tui::card(),
        description: "Play Destiny Roll: gather revolutionaries, and fight through a story in turns",
        examples: "",
        flags: GameFlags::of::<cli::DestinyArgs>(),
        game_type: GameType::of::<Battle>(),
        tables: ScoreTable::all::<Battle>,
        files: StoredGameFns::of::<Battle>(),
        replay: |file, launch| {
            Ok(Box::new(PreparedReplay::<BattleView>::load(file, launch, text::replay)?))
        },
        tools: Vec::new(),
        import: Some(play::imports::import),
    }
}
