//! Everything that a real-time game needs besides its rules and its art.
//!
//! A game implements [`RealTimeGame`], and [`game`] turns that into its entry in the list of games.
//! This kit then provides the menu, pausing, steering, saves, replays, spectators, command-line
//! flags and text mode.

mod arena;
pub mod cli;
pub mod def;
pub mod extras;
mod ghost;
mod info;
pub mod input;
pub mod start;
pub mod text;
pub mod tui;
pub mod world_canvas;

use def::RealTimeGame;
use tui::RealTimeView;

use crate::launch::arena::contest;
use crate::launch::{GameDef, PreparedReplay, StoredGameFns};
use crate::play::{GameType, ScoreTable};

/// Returns a real-time game's entry for the list of games.
pub fn game<G: RealTimeGame>() -> GameDef {
    GameDef {
        card: tui::card::<G>(),
        description: G::def().description,
        examples: "",
        flags: cli::flags::<G>(),
        game_type: GameType::of::<G>(),
        tables: ScoreTable::all::<G>,
        stored_games: StoredGameFns::of::<G>(),
        replay: |file, launch| {
            let replay = PreparedReplay::<RealTimeView<G>>::load(file, launch, text::replay)?;
            Ok(Box::new(replay))
        },
        contest: contest::<G>,
        gym: None,
        tools: Vec::new(),
        import: None,
        mode: None,
    }
}
