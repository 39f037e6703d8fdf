//! Runs the app's jobs off the drawing thread.
//!
//! One thread does the quick work with the store, in order. Each job that may take long gets a
//! thread of its own, so that neither a stuck lock nor the solver can hold up a save.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Duration;
use std::{io, thread};

use super::Message;
use super::outbox_retry::OutboxRetry;
use crate::play::PlayerStore;
use crate::tui::{Job, JobQueue};

/// A game is kept just after it is painted. On a core that they share, the paint should reach the
/// terminal first.
const HEAD_START: Duration = Duration::from_millis(1);

pub struct Workers {
    queue: Sender<Job>,
    context: WorkerContext,
    /// How many jobs have yet to send [`Message::Answered`].
    pub unanswered: usize,
}

/// What a thread needs to do a job.
#[derive(Clone)]
struct WorkerContext {
    store: Arc<PlayerStore>,
    outbox_retry: OutboxRetry,
    answers: SyncSender<Message>,
}

impl Workers {
    pub fn start(store: PlayerStore, answers: SyncSender<Message>) -> io::Result<Self> {
        let store = Arc::new(store);
        let context =
            WorkerContext { outbox_retry: OutboxRetry::new(store.clone()), store, answers };
        let (queue, jobs) = mpsc::channel();
        let own_context = context.clone();
        thread::Builder::new().spawn(move || own_context.work_through(&jobs))?;
        Ok(Self { queue, context, unanswered: 0 })
    }

    pub fn run(&mut self, job: Job) -> io::Result<()> {
        self.unanswered += usize::from(!matches!(job.queue, JobQueue::Coalesced(_)));
        if job.queue == JobQueue::Background {
            let context = self.context.clone();
            thread::Builder::new().spawn(move || context.work(job)).map(drop)
        } else {
            self.queue.send(job).map_err(|_| io::Error::other("the thread for saving has ended"))
        }
    }
}

impl WorkerContext {
    fn work_through(&self, jobs: &Receiver<Job>) {
        while let Ok(first) = jobs.recv() {
            if matches!(first.queue, JobQueue::Coalesced(_)) {
                thread::sleep(HEAD_START);
            }
            let mut waiting = [first].into_iter().chain(jobs.try_iter()).peekable();
            while let Some(job) = waiting.next() {
                // On a slow disk only the latest of a run of moves is written.
                let is_outdated = matches!(job.queue, JobQueue::Coalesced(_))
                    && waiting.peek().is_some_and(|next| next.queue == job.queue);
                if !is_outdated {
                    self.work(job);
                }
            }
        }
    }

    /// Sending fails only when the program is ending, and then nobody is listening.
    fn work(&self, job: Job) {
        (job.work)(&self.store);
        self.outbox_retry.look_after(&self.store);
        let notices = self.store.take_notices();
        if !notices.is_empty() {
            _ = self.answers.send(Message::Notices(notices));
        }
        if !matches!(job.queue, JobQueue::Coalesced(_)) {
            _ = self.answers.send(Message::Answered);
        }
    }
}
