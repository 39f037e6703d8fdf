//! Work that is too slow to do between frames, and results that arrive later.
//!
//! A screen never reads or writes the store itself. It asks for a [`Job`], keeps the [`Pending`]
//! result, and checks that each time it is updated.

use std::sync::{Arc, OnceLock};

use crate::play::PlayerStore;
use crate::store::Id;

/// Work for the host to run outside the drawing thread.
pub struct Job {
    pub queue: JobQueue,
    pub work: Box<dyn FnOnce(&PlayerStore) + Send>,
}

/// How a job is scheduled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobQueue {
    /// For quick work with the store. These jobs run one at a time, in the order of asking.
    Ordered,
    /// Like `Ordered`, but nothing on screen waits for the job, and a later job with the same id
    /// replaces it. Autosaves use this.
    Coalesced(Id),
    /// For work that must not wait behind any other job, and uses only this machine's disk.
    Immediate,
    /// For slow work, which runs separately so that it does not hold up the ordered jobs.
    Background,
}

impl Job {
    /// Returns a job that runs `work`, and the value that `work` will return.
    pub fn new<T: Send + Sync + 'static>(
        queue: JobQueue,
        work: impl FnOnce(&PlayerStore) -> T + Send + 'static,
    ) -> (Self, Pending<T>) {
        let pending = Pending::requested();
        let promise = Promise { pending: pending.clone() };
        let job = Self { queue, work: Box::new(move |store| promise.fulfil(work(store))) };
        (job, pending)
    }
}

/// A value that a job or a popup will supply later. Clones share the same value.
///
/// The default has not been requested, and never gets a value.
#[derive(Debug)]
pub struct Pending<T> {
    /// `None` if no value has been requested. The cell is set to `None` if the job never finishes.
    slot: Option<Arc<OnceLock<Option<T>>>>,
}

impl<T> Pending<T> {
    /// Returns a value that has been requested, and has not arrived yet.
    pub fn requested() -> Self {
        Self { slot: Some(Arc::default()) }
    }

    /// Returns true if a value has been requested and not yet taken, whether or not it has arrived.
    pub fn is_requested(&self) -> bool {
        self.slot.is_some()
    }

    /// Supplies the value to every clone. Only the first call has any effect.
    pub fn set(&self, value: T) {
        self.resolve(Some(value));
    }

    /// Returns the value, if it has arrived.
    pub fn get(&self) -> Option<&T> {
        self.slot.as_ref()?.get()?.as_ref()
    }

    /// Returns the value if it has arrived, and then forgets the request. Use this to act on a
    /// result exactly once.
    pub fn take(&mut self) -> Option<T>
    where
        T: Clone,
    {
        let value = self.get()?.clone();
        self.slot = None;
        Some(value)
    }

    /// Blocks until the value arrives. Returns `None` if it was never requested, or if its job was
    /// dropped. Only a job may call this, and only for a job that was started earlier.
    pub fn wait(&self) -> Option<&T> {
        self.slot.as_ref()?.wait().as_ref()
    }

    fn resolve(&self, value: Option<T>) {
        if let Some(slot) = &self.slot {
            _ = slot.set(value);
        }
    }
}

impl<T> Clone for Pending<T> {
    fn clone(&self) -> Self {
        Self { slot: self.slot.clone() }
    }
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self { slot: None }
    }
}

/// A job's end of a [`Pending`]. If the job is dropped or panics, dropping this unblocks anything
/// that is waiting for the value.
struct Promise<T> {
    pending: Pending<T>,
}

impl<T> Promise<T> {
    fn fulfil(self, value: T) {
        self.pending.set(value);
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        self.pending.resolve(None);
    }
}
