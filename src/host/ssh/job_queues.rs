//! Runs one remote player's jobs: the quick ones in one lane, and the slow ones in another.
//!
//! Each lane does one job at a time, so a player takes two threads at most, and none when idle.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::Instant;

use super::channel::ChannelPermit;
use crate::play::PlayerStore;
use crate::tui::{Job, JobQueue};

/// How long a game in progress may go without being kept.
const KEEPING: Duration = Duration::from_secs(5);
/// With so many jobs unanswered, a player's keys have to wait.
const BACKLOG: usize = 16;

pub struct JobQueues {
    quick: UnboundedSender<Job>,
    slow: UnboundedSender<Job>,
    reports: UnboundedReceiver<Report>,
    /// The latest state of each game, waiting to be kept.
    held: Vec<Job>,
    last_kept: Instant,
    pub keep_at: Option<Instant>,
    pub unanswered: usize,
}

struct Report {
    queue: JobQueue,
    /// `None` if the job panicked.
    notices: Option<Vec<String>>,
}

impl JobQueues {
    pub fn new(store: PlayerStore, lease: &Arc<ChannelPermit>) -> Self {
        let (store, (reporter, reports)) = (Arc::new(store), mpsc::unbounded_channel());
        let [quick, slow] =
            [Handle::current(), lease.state.server.backstage.clone()].map(|threads| {
                let (lane, jobs) = mpsc::unbounded_channel();
                tokio::spawn(work_through(
                    jobs,
                    threads,
                    store.clone(),
                    reporter.clone(),
                    lease.clone(),
                ));
                lane
            });
        Self {
            quick,
            slow,
            reports,
            held: Vec::new(),
            last_kept: Instant::now(),
            keep_at: None,
            unanswered: 0,
        }
    }

    pub fn run(&mut self, job: Job) {
        if let JobQueue::Coalesced(_) = job.queue {
            self.keep_at = Some(self.last_kept + KEEPING);
            self.held.retain(|it| it.queue != job.queue);
            self.held.push(job);
            return;
        }
        self.unanswered += 1;
        if job.queue == JobQueue::Background {
            _ = self.slow.send(job);
        } else {
            self.release();
            _ = self.quick.send(job);
        }
    }

    pub fn release(&mut self) {
        if self.keep_at.take().is_some() {
            self.last_kept = Instant::now();
        }
        self.held.drain(..).for_each(|job| _ = self.quick.send(job));
    }

    pub fn has_room(&self) -> bool {
        self.unanswered < BACKLOG
    }

    /// Waits for a job that concerns the screen, and returns its notices, or `None` if it panicked.
    pub async fn answer(&mut self) -> Option<Vec<String>> {
        loop {
            let Report { queue, notices } = self.reports.recv().await?;
            let (is_awaited, notices) = (!matches!(queue, JobQueue::Coalesced(_)), notices?);
            self.unanswered -= usize::from(is_awaited);
            if is_awaited || !notices.is_empty() {
                return Some(notices);
            }
        }
    }

    /// Waits until the store has all that has been asked for so far.
    pub async fn flush(&mut self) {
        let (done, flushed) = tokio::sync::oneshot::channel::<()>();
        self.run(Job { queue: JobQueue::Ordered, work: Box::new(|_| drop(done)) });
        _ = flushed.await;
    }
}

/// Games are kept even after a panic.
impl Drop for JobQueues {
    fn drop(&mut self) {
        self.release();
    }
}

async fn work_through(
    mut jobs: UnboundedReceiver<Job>,
    threads: Handle,
    store: Arc<PlayerStore>,
    reporter: UnboundedSender<Report>,
    lease: Arc<ChannelPermit>,
) {
    while let Some(Job { queue, work }) = jobs.recv().await {
        let own = store.clone();
        let done = threads.spawn_blocking(move || work(&own)).await;
        lease.state.server.outbox_retry.look_after(&store);
        _ = reporter.send(Report { queue, notices: done.ok().map(|()| store.take_notices()) });
    }
}
