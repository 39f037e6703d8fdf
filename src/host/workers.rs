//! Runs the local app's jobs on other threads, so that they never block drawing.
//!
//! One thread does all the quick jobs with the store, in order. Each background or immediate job
//! gets a thread of its own, so that neither a stuck lock nor the solver can hold up a save.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Duration;
use std::{io, iter, thread};

use super::outbox_retry::OutboxRetry;
use super::{Message, is_awaited};
use crate::play::PlayerStore;
use crate::tui::{Job, JobQueue};

/// An autosave is queued just after a move is painted. It waits this long so that, if they share a
/// core, the terminal gets to show the move first.
const AUTOSAVE_DELAY: Duration = Duration::from_millis(1);

/// The drawing thread's handle on the worker threads.
pub struct Workers {
    /// Sends to the thread that runs jobs in order.
    ordered_jobs: Sender<Job>,
    context: WorkerContext,
    /// The number of jobs whose [`Message::JobFinished`] has not been handled yet. The event loop
    /// counts it down.
    pub pending_jobs: usize,
}

/// What a thread needs to run a job and report on it.
#[derive(Clone)]
struct WorkerContext {
    store: Arc<PlayerStore>,
    outbox_retry: OutboxRetry,
    messages: SyncSender<Message>,
}

impl Workers {
    /// Starts the thread that runs jobs in order. All workers report to `messages`.
    pub fn start(store: Arc<PlayerStore>, messages: SyncSender<Message>) -> io::Result<Self> {
        let outbox_retry = OutboxRetry::new(store.clone());
        let context = WorkerContext { store, outbox_retry, messages };

        let (ordered_jobs, receiver) = mpsc::channel();
        let thread_context = context.clone();
        thread::Builder::new().spawn(move || thread_context.run_in_order(&receiver))?;
        Ok(Self { ordered_jobs, context, pending_jobs: 0 })
    }

    /// Makes jobs that are waiting for a database use the outbox instead.
    pub fn stop_waiting(&self) {
        self.context.store.base_store.stop_waiting();
    }

    /// Hands a job to a worker, without waiting for it to run.
    pub fn submit(&mut self, job: Job) -> io::Result<()> {
        if is_awaited(job.queue) {
            self.pending_jobs += 1;
        }
        if matches!(job.queue, JobQueue::Background | JobQueue::Immediate) {
            let context = self.context.clone();
            thread::Builder::new().spawn(move || context.run_job(job))?;
            Ok(())
        } else {
            let sent = self.ordered_jobs.send(job);
            sent.map_err(|_| io::Error::other("the thread for saving has ended"))
        }
    }
}

impl WorkerContext {
    /// Runs jobs one at a time, until the sender is dropped.
    fn run_in_order(&self, jobs: &Receiver<Job>) {
        while let Ok(first) = jobs.recv() {
            if !is_awaited(first.queue) {
                thread::sleep(AUTOSAVE_DELAY);
            }

            let mut queued = iter::once(first).chain(jobs.try_iter()).peekable();
            while let Some(job) = queued.next() {
                // Autosaves pile up on a slow disk. Only the last of several in a row is written.
                let is_superseded = !is_awaited(job.queue)
                    && queued.peek().is_some_and(|next| next.queue == job.queue);
                if !is_superseded {
                    self.run_job(job);
                }
            }
        }
    }

    /// Runs one job, and tells the drawing thread about it.
    fn run_job(&self, job: Job) {
        (job.work)(&self.store);
        self.outbox_retry.schedule_if_needed(&self.store);

        // Sending fails only when the program is ending, and then the messages do not matter.
        let notices = self.store.take_notices();
        if !notices.is_empty() {
            _ = self.messages.send(Message::Notices(notices));
        }
        if is_awaited(job.queue) {
            _ = self.messages.send(Message::JobFinished);
        }
    }
}
