//! Where players show their games and spectators find them.
//!
//! A player only swaps in the latest state of their game. A spectator reads it when ready, and
//! draws it on their own screen. So one sees nothing of a player but the game, and can slow nobody.

use std::any::Any;
use std::sync::{Arc, Mutex, Weak};

use crate::play::{GameInfo, Session, lock};
use crate::store::Name;

/// Asks the host to send its app an [`Input::Wake`](super::Input::Wake).
pub type Notify = Arc<dyn Fn() + Send + Sync>;

/// A value that rings the bell of each who has read it, once, when it next changes.
#[derive(Default)]
struct Watch<T>(Mutex<(T, Vec<Listener>)>);

type Listener = Weak<dyn Fn() + Send + Sync>;

impl<T: Clone> Watch<T> {
    fn read(&self, notify: &Notify) -> T {
        let ((value, listeners), own) = (&mut *lock(&self.0), Arc::downgrade(notify));
        listeners.retain(|it| it.strong_count() > 0 && !it.ptr_eq(&own));
        listeners.push(own);
        value.clone()
    }

    fn change(&self, change: impl FnOnce(&mut T)) {
        let listeners = {
            let (value, listeners) = &mut *lock(&self.0);
            change(value);
            std::mem::take(listeners)
        };
        listeners.iter().filter_map(Weak::upgrade).for_each(|ring| ring());
    }
}

/// The games on show in one arcade.
#[derive(Clone, Default)]
pub struct SpectatorHub(Arc<Watch<Arc<Vec<Broadcast>>>>);

/// One player's game, for as long as they show it.
#[derive(Clone)]
pub struct Broadcast {
    pub player: Name,
    /// Its [`Game::NAME`](crate::model::Game::NAME).
    pub game: &'static str,
    /// The latest [`Session`], or `None` once the show has ended.
    feed: Arc<Watch<Option<Arc<dyn Any + Send + Sync>>>>,
}

impl PartialEq for Broadcast {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.feed, &other.feed)
    }
}

/// One app's way into the stands.
pub struct HubHandle {
    hub: SpectatorHub,
    notify: Notify,
    own: Option<Broadcast>,
}

impl HubHandle {
    #[cfg(any(test, feature = "serve"))]
    pub fn new(hub: SpectatorHub, notify: Notify) -> Self {
        Self { hub, notify, own: None }
    }

    /// The games on show, the one that began first first.
    pub fn shows(&self) -> Arc<Vec<Broadcast>> {
        self.hub.0.read(&self.notify)
    }

    /// The game of `show` as it now stands, unless the show has ended.
    pub fn watch<G: GameInfo>(&self, show: &Broadcast) -> Option<Arc<Session<G>>> {
        show.feed.read(&self.notify)?.downcast().ok()
    }

    pub fn show<G: GameInfo>(&mut self, player: &Name, session: &Session<G>) {
        if self.own.as_ref().is_some_and(|own| (&own.player, own.game) != (player, G::NAME)) {
            self.end_broadcast();
        }
        let (is_new, state) = (self.own.is_none(), Arc::new(session.clone()));
        let own = self.own.get_or_insert_with(|| Broadcast {
            player: player.clone(),
            game: G::NAME,
            feed: Arc::default(),
        });
        own.feed.change(|feed| *feed = Some(state));
        if is_new {
            self.hub.0.change(|shows| Arc::make_mut(shows).push(own.clone()));
        }
    }

    pub fn end_broadcast(&mut self) {
        if let Some(own) = self.own.take() {
            own.feed.change(|feed| *feed = None);
            self.hub.0.change(|shows| Arc::make_mut(shows).retain(|it| *it != own));
        }
    }
}

impl Drop for HubHandle {
    fn drop(&mut self) {
        self.end_broadcast();
    }
}
