//! Everything that a real-time game needs besides its rules and its pictures.
//!
//! A game implements [`RealTimeGame`], and [`game`] turns that into its entry in the list of games.
//! The menu, pausing, steering, saves, replays, spectators, flags and text mode come with it.

mod cli;
pub mod def;
mod ghost;
mod info;
pub mod input;
pub mod start;
pub mod text;
pub mod tui;
pub mod world_canvas;

use def::RealTimeGame;
use tui::RealTimeView;

use crate::launch::{GameDef, PreparedReplay, StoredGameFns};
use crate::play::{GameType, ScoreTable};

pub fn game<G: RealTimeGame>() -> GameDef {
    GameDef {
        card: tui::card::<G>(),
        description: G::def().description,
        examples: "",
        flags: cli::flags::<G>(),
        game_type: GameType::of::<G>(),
        tables: ScoreTable::all::<G>,
        files: StoredGameFns::of::<G>(),
        replay: |file, launch| {
            Ok(Box::new(PreparedReplay::<RealTimeView<G>>::load(file, launch, text::replay)?))
        },
        tools: Vec::new(),
        import: None,
    }
}
