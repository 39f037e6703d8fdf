//! What a screen does with the game that is being played: saving, finishing and broadcasting it.

use super::Context;
use crate::play::{FinishResult, GameInfo, Session};
use crate::store::Id;
use crate::tui::jobs::{JobQueue, Pending};

impl Context {
    /// Makes `session` the game that is being played, and shows it to spectators. If the same game
    /// was assisted earlier in this run, the session is marked as assisted.
    pub fn begin_session<G: GameInfo>(&mut self, session: &mut Session<G>) {
        self.assists.apply(session);
        self.broadcast(session);
        self.outcome = session.game().outcome();
        self.autosaved_game = Pending::default();
    }

    /// Saves a game in progress so that it can be continued, and shows it to spectators.
    pub fn autosave<G: GameInfo>(&mut self, session: &Session<G>) {
        self.assists.remember(session);
        self.broadcast(session);
        self.outcome = None;

        let session = session.clone();
        let queue = JobQueue::Coalesced(session.autosave_id());
        self.autosaved_game =
            self.queue_job(queue, move |store| store.autosave(&session).then_some(G::NAME));
    }

    /// Finds out whether another window has taken over the game with this autosave id. If it has,
    /// the app closes the game.
    pub fn check_ownership(&mut self, autosave_id: Id) {
        self.run_job(move |store| store.warn_if_stale(autosave_id));
    }

    /// Records a game that has just ended: its replay, its coins and its score.
    pub fn finish_session<G: GameInfo>(
        &mut self,
        session: &Session<G>,
    ) -> Pending<Option<FinishResult>> {
        self.broadcast(session);
        self.outcome = session.game().outcome();
        self.autosaved_game = Pending::default();

        // The first job makes the result safe, even if an autosave is still waiting for a database.
        let session = session.clone();
        let queued = self.queue_job(JobQueue::Immediate, move |store| store.queue_result(&session));
        let closed = self.run_job(move |store| Some(store.close_game(queued.wait()?.clone())));
        self.run_background(move |store| Some(store.deliver_result(closed.wait()?.clone()?)))
    }

    /// Shows the latest state of the game to spectators, unless the player has turned that off.
    pub fn broadcast<G: GameInfo>(&mut self, session: &Session<G>) {
        if let Some(hub_handle) = &mut self.hub_handle
            && self.appearance.is_on("spectators")
        {
            hub_handle.publish(&self.account.name, session);
        }
    }

    /// Stops showing the player's game to spectators.
    pub fn end_broadcast(&mut self) {
        if let Some(hub_handle) = &mut self.hub_handle {
            hub_handle.end_broadcast();
        }
    }
}
