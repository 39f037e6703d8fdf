//! Watching a game without playing it: the replay viewer, and the spectator screen.
//!
//! Both screens serve every game. They keep the time, follow the record and handle the commands.
//! A game supplies a [`GameView`], which lays the screen out and draws the game.

mod replay;
mod spectator;
mod view;

pub use replay::ReplayViewer;
pub use spectator::Spectator;
pub use view::{
    BroadcastState, GameView, Pacing, ReplaySettings, ReplayState, WatchCommand, close_binding,
};
