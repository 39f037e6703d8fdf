//! The threads that run the match service. They start when somebody first opens the lobby.
//!
//! Each kind of work has its own thread, so that none can hold up the one before it in this list:
//!
//! 1. advancing the rooms, which plays the ticks of every real-time race;
//! 2. the bots' thinking;
//! 3. writing finished matches to the outbox, which waits only for this machine's disk;
//! 4. counting those matches, which may wait for a lock or for the database.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::outbox_retry::OutboxRetry;
use super::system;
use crate::matches::{FinishedMatch, MatchService, ServiceConfig};
use crate::play::PlayerStore;
use crate::store::lock;

/// A match service, with the threads that run it.
pub struct MatchThreads {
    pub service: MatchService,
    /// The thread that advances the rooms, once it has been started.
    clock_thread: Arc<Mutex<Option<JoinHandle<io::Result<()>>>>>,
}

impl MatchThreads {
    /// Creates a service whose matches are recorded through `store`.
    pub fn new(store: Arc<PlayerStore>, max_rooms: usize) -> Self {
        let clock_thread = Arc::new(Mutex::new(None::<JoinHandle<_>>));
        let started_at = Instant::now();
        let shared_thread = clock_thread.clone();
        let wake = move |service: &MatchService| {
            let mut clock_thread = lock(&shared_thread);
            match &*clock_thread {
                Some(running) if !running.is_finished() => running.thread().unpark(),
                _ => {
                    let service = service.clone();
                    let store = store.clone();
                    *clock_thread = thread::Builder::new().spawn(move || run(&service, store)).ok();
                }
            }
        };

        let service = MatchService::new(ServiceConfig {
            max_rooms,
            entropy: system::seed_source().id().0,
            clock: Box::new(move || started_at.elapsed()),
            wall_clock: system::now,
            wake: Box::new(wake),
        });
        Self { service, clock_thread }
    }

    /// Stops the service. When this returns, every match that has ended is at least in the outbox.
    pub fn stop(&self) {
        self.service.stop();
        let clock_thread = lock(&self.clock_thread).take();
        if let Some(clock_thread) = clock_thread {
            clock_thread.thread().unpark();
            _ = clock_thread.join();
        }
    }
}

/// Advances the service until it is stopped, and hands its other work to the other threads.
fn run(service: &MatchService, store: Arc<PlayerStore>) -> io::Result<()> {
    let (bots, _) = spawn_worker(|job: Box<dyn FnOnce() + Send>| job())?;

    let counting_store = store.clone();
    let outbox_retry = OutboxRetry::new(store.clone());
    let (to_count, _) = spawn_worker(move |finished: FinishedMatch| {
        finished.count_with(|record| counting_store.deliver_match(record));
        outbox_retry.schedule_if_needed(&counting_store);
    })?;
    let (to_queue, queueing_thread) = spawn_worker(move |finished: FinishedMatch| {
        store.queue_match(&finished.record);
        _ = to_count.send(finished);
    })?;

    loop {
        // This is read first, so that the last pass comes after the stop and misses no match.
        let is_stopped = service.is_stopped();
        let work = service.advance();
        for job in work.bot_jobs {
            _ = bots.send(job);
        }
        for finished in work.finished {
            _ = to_queue.send(finished);
        }
        match work.sleep {
            _ if is_stopped => break,
            Some(time) => thread::park_timeout(time),
            None => thread::park(),
        }
    }
    drop(to_queue);
    _ = queueing_thread.join();
    Ok(())
}

/// Starts a thread that calls `handle` with each value that it is sent.
fn spawn_worker<T: Send + 'static>(
    mut handle: impl FnMut(T) + Send + 'static,
) -> io::Result<(Sender<T>, JoinHandle<()>)> {
    let (sender, receiver) = mpsc::channel();
    let thread = thread::Builder::new().spawn(move || {
        for value in receiver {
            handle(value);
        }
    })?;
    Ok((sender, thread))
}
