//! Lets the players on one server watch each other's games.
//!
//! A player only publishes the latest state of their game. A spectator reads that state when ready,
//! and draws it on their own screen. So a spectator sees nothing of a player but the game, and
//! cannot slow anybody down.

use std::any::Any;
use std::sync::{Arc, Mutex};

use crate::matches::{Listeners, Notify};
use crate::play::{GameInfo, Session};
use crate::store::{Name, lock};

/// A watched value. Each reader is woken once, on the next change.
#[derive(Default)]
struct Watch<T>(Mutex<WatchState<T>>);

/// The contents of a [`Watch`].
#[derive(Default)]
struct WatchState<T> {
    value: T,
    listeners: Listeners,
}

impl<T: Clone> Watch<T> {
    /// Returns the value, and arranges for `notify` to be called when it next changes.
    fn read(&self, notify: &Notify) -> T {
        let mut state = lock(&self.0);
        state.listeners.add(notify);
        state.value.clone()
    }

    /// Changes the value, and wakes its readers once the lock has been released.
    fn update(&self, change: impl FnOnce(&mut T)) {
        let mut listeners = {
            let mut state = lock(&self.0);
            change(&mut state.value);
            std::mem::take(&mut state.listeners)
        };
        listeners.wake();
    }
}

/// The list of games that can be watched on one server. Clones share the same list.
#[derive(Clone, Default)]
pub struct SpectatorHub {
    broadcasts: Arc<Watch<Arc<Vec<Broadcast>>>>,
}

/// One player's game, which others can watch until the player leaves it.
#[derive(Clone)]
pub struct Broadcast {
    pub player: Name,
    /// The game's [`Game::NAME`](crate::model::Game::NAME).
    pub game: &'static str,
    /// The latest [`Session`], or `None` once the broadcast has ended.
    feed: Arc<Watch<Option<Arc<dyn Any + Send + Sync>>>>,
}

impl PartialEq for Broadcast {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.feed, &other.feed)
    }
}

/// One app's connection to the [`SpectatorHub`]. Dropping it ends the player's broadcast.
pub struct HubHandle {
    hub: SpectatorHub,
    notify: Notify,
    own_broadcast: Option<Broadcast>,
}

impl HubHandle {
    /// Connects to `hub`. `notify` is called when something that was read through it changes.
    #[cfg(any(test, feature = "serve"))]
    pub fn new(hub: SpectatorHub, notify: Notify) -> Self {
        Self { hub, notify, own_broadcast: None }
    }

    /// Returns the games that can be watched, oldest first. The app is woken when the list changes.
    pub fn broadcasts(&self) -> Arc<Vec<Broadcast>> {
        self.hub.broadcasts.read(&self.notify)
    }

    /// Returns the latest state of a game, unless its broadcast has ended. The app is woken when
    /// the state changes.
    pub fn latest_session<G: GameInfo>(&self, broadcast: &Broadcast) -> Option<Arc<Session<G>>> {
        broadcast.feed.read(&self.notify)?.downcast().ok()
    }

    /// Publishes the latest state of this player's game, starting a broadcast if necessary.
    pub fn publish<G: GameInfo>(&mut self, player: &Name, session: &Session<G>) {
        self.publish_any(player, G::NAME, Arc::new(session.clone()));
    }

    fn publish_any(
        &mut self,
        player: &Name,
        game: &'static str,
        session: Arc<dyn Any + Send + Sync>,
    ) {
        if self.own_broadcast.as_ref().is_some_and(|own| own.player != *player || own.game != game)
        {
            self.end_broadcast();
        }

        let is_new = self.own_broadcast.is_none();
        let own = self.own_broadcast.get_or_insert_with(|| Broadcast {
            player: player.clone(),
            game,
            feed: Arc::default(),
        });
        own.feed.update(|feed| *feed = Some(session));
        if is_new {
            self.hub.broadcasts.update(|list| Arc::make_mut(list).push(own.clone()));
        }
    }

    /// Ends this player's broadcast, if there is one.
    pub fn end_broadcast(&mut self) {
        if let Some(own) = self.own_broadcast.take() {
            own.feed.update(|feed| *feed = None);
            self.hub.broadcasts.update(|list| Arc::make_mut(list).retain(|other| *other != own));
        }
    }
}

impl Drop for HubHandle {
    fn drop(&mut self) {
        self.end_broadcast();
    }
}
