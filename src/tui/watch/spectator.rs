//! Shows another player's game while they play it.

use std::sync::Arc;
use std::time::Duration;

use super::view::{BroadcastState, GameView, Pacing, WatchCommand};
use crate::play::Session;
use crate::tui::broadcast::Broadcast;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, Screen};

/// A screen that follows a broadcast. The spectator cannot affect the game.
pub struct Spectator<V: GameView> {
    broadcast: Broadcast,
    /// The game as it was last seen.
    session: Arc<Session<V::Game>>,
    view: V,
    has_player_left: bool,
}

impl<V: GameView> Spectator<V> {
    /// Opens the screen, or shows an error if the broadcast has already ended.
    pub fn open(cx: &mut Context, broadcast: Broadcast) {
        let Some(session) = Self::latest_session(cx, &broadcast) else {
            return alert(cx, "Too late", "that player has just left the game");
        };
        let view = V::new(session.game(), cx);
        cx.open(Self { broadcast, session, view, has_player_left: false });
    }

    /// Returns the latest state of the player's game, unless they have left it.
    fn latest_session(cx: &Context, broadcast: &Broadcast) -> Option<Arc<Session<V::Game>>> {
        cx.hub_handle.as_ref()?.latest_session(broadcast)
    }
}

impl<V: GameView> Screen for Spectator<V> {
    type Command = WatchCommand<V::Command>;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Self::Command>> {
        self.view.spectator_commands()
    }

    fn draw(&mut self, frame: &mut Frame<Self::Command>) {
        let state = BroadcastState {
            session: &self.session,
            player: &self.broadcast.player,
            has_player_left: self.has_player_left,
        };
        self.view.draw_broadcast(frame, &state);
    }

    fn run(&mut self, command: Self::Command, cx: &mut Context) {
        match command {
            WatchCommand::Close => cx.close(),
            WatchCommand::Custom(command) => self.view.run(command, self.session.game(), cx),
            // The other commands move through a replay.
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.view.update(cx);
        match Self::latest_session(cx, &self.broadcast) {
            Some(latest) if Arc::ptr_eq(&latest, &self.session) => {}
            Some(latest) => {
                self.view.show_change(&self.session, &latest, cx);
                self.session = latest;
            }
            None => self.has_player_left = true,
        }
    }

    fn is_real_time(&self) -> bool {
        V::REPLAY.pacing == Pacing::RealTime && !self.has_player_left && !self.session.is_over()
    }

    fn next_wake(&self) -> Option<Duration> {
        self.view.next_wake()
    }
}
