//! Work that must not hold up a frame, and answers that arrive later.

use std::sync::{Arc, OnceLock};

use crate::play::PlayerStore;
use crate::store::Id;

/// Work for the host to run off the drawing thread.
pub struct Job {
    pub queue: JobQueue,
    pub work: Box<dyn FnOnce(&PlayerStore) + Send>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobQueue {
    /// Quick work with the store, after all such work asked for earlier.
    Ordered,
    /// In order too, but nothing on screen waits for it, and a later job with this id replaces it.
    Coalesced(Id),
    /// Work that may take a while, and so must not stand in the queue.
    Background,
}

/// A value that a job or a popup will supply. The default is one that nobody has asked for.
#[derive(Debug)]
pub struct Pending<T>(Option<Arc<OnceLock<Option<T>>>>);

/// A job's side of a [`Pending`]. If the job is dropped or panics, whoever waits is let go.
struct Promise<T>(Pending<T>);

impl Job {
    /// A job, and what it will answer.
    pub fn new<T: Send + Sync + 'static>(
        queue: JobQueue,
        work: impl FnOnce(&PlayerStore) -> T + Send + 'static,
    ) -> (Self, Pending<T>) {
        let pending = Pending::asked();
        let promise = Promise(pending.clone());
        (Self { queue, work: Box::new(move |store| promise.keep(work(store))) }, pending)
    }
}

impl<T> Promise<T> {
    fn keep(self, value: T) {
        self.0.answer(value);
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        self.0.0.as_ref().map(|slot| slot.set(None));
    }
}

impl<T> Pending<T> {
    pub fn asked() -> Self {
        Self(Some(Arc::default()))
    }

    /// Supplies the value to every clone.
    pub fn answer(&self, value: T) {
        self.0.as_ref().map(|slot| slot.set(Some(value)));
    }

    pub fn get(&self) -> Option<&T> {
        self.0.as_ref()?.get()?.as_ref()
    }

    pub fn is_asked(&self) -> bool {
        self.0.is_some()
    }

    /// Blocks until the value is there. Only a job that runs aside may do this, for an earlier job.
    pub fn wait(&self) -> Option<&T> {
        self.0.as_ref()?.wait().as_ref()
    }

    /// The value, once: it is handed over and forgotten.
    pub fn take(&mut self) -> Option<T>
    where
        T: Clone,
    {
        let value = self.get()?.clone();
        self.0 = None;
        Some(value)
    }
}

impl<T> Clone for Pending<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(None)
    }
}
