//! Destiny Roll: a turn-based role-playing game, in which a team of three fights through a story.
//!
//! [`engine`] has the rules, and [`play`] connects them to profiles and scores. [`tui`] and `text`
//! are the two front ends. [`duel`] has the clock and the secrets of a match between two players.

mod arena;
mod cli;
pub mod duel;
pub mod engine;
pub mod play;
pub mod sounds;
#[cfg(test)]
mod tests;
mod text;
pub mod tui;

use engine::Battle;
use tui::BattleView;

use crate::launch::arena::contest;
use crate::launch::{GameDef, GameFlags, PreparedReplay, StoredGameFns};
use crate::play::{GameType, ScoreTable};

/// Returns the definition through which the arcade and the command line find this game.
pub fn game() -> GameDef {
    GameDef {
        card: tui::card(),
        description: "Play Destiny Roll: gather revolutionaries, and fight through a story \
                      in turns",
        examples: "",
        flags: GameFlags::of::<cli::DestinyArgs>(),
        game_type: GameType::of::<Battle>(),
        tables: ScoreTable::all::<Battle>,
        stored_games: StoredGameFns::of::<Battle>(),
        replay: |file, launch| {
            Ok(Box::new(PreparedReplay::<BattleView>::load(file, launch, text::replay)?))
        },
        contest: contest::<Battle>,
        gym: None,
        tools: Vec::new(),
        import: Some(play::imports::import),
        mode: None,
    }
}
