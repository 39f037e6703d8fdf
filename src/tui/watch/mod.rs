//! Watching a game without playing it: the replay viewer, and the spectator screen.
//!
//! Both screens serve every game. They run the playback clock, apply the recorded actions and
//! handle the commands. A game supplies a [`GameView`], which lays the screen out and draws it.

mod replay;
mod spectator;
mod view;

pub use replay::ReplayViewer;
pub use spectator::Spectator;
pub use view::{
    BroadcastState, GameView, Pacing, ReplaySettings, ReplayState, WatchCommand, close_binding,
    step_bindings,
};
