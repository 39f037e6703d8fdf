//! Runs one remote player's jobs: each kind in a queue of its own.
//!
//! Each queue runs one job at a time, so a player uses at most three threads, and none when idle.

use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::Panicked;
use super::channel_io::ChannelPermit;
use crate::host::is_awaited;
use crate::play::{Notice, PlayerStore};
use crate::tui::{Job, JobQueue};

/// The longest that a game in progress goes without being autosaved. A server does not write the
/// autosave of every move, as the local game does.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(5);
/// While this many of a player's jobs are unfinished, the player's keys have to wait.
const MAX_PENDING_JOBS: usize = 16;

/// One player's queues of jobs.
pub struct JobQueues {
    /// The jobs that use the store, and must run in order.
    quick: UnboundedSender<Job>,
    /// The jobs that must not wait for the others.
    immediate: UnboundedSender<Job>,
    /// The background jobs, which run on low-priority threads.
    slow: UnboundedSender<Job>,
    reports: UnboundedReceiver<JobReport>,
    /// The latest autosave of each game. These have not been queued yet.
    deferred_autosaves: Vec<Job>,
    last_autosave_at: Instant,
    /// When to call [`start_autosaves`](Self::start_autosaves), if any autosaves are deferred.
    next_autosave_at: Option<Instant>,
    /// The number of unfinished jobs that the screen is waiting for.
    pending_jobs: usize,
}

/// Says that a job has ended.
struct JobReport {
    queue: JobQueue,
    /// The notices that the job left for the player.
    notices: Result<Vec<Notice>, Panicked>,
}

impl JobQueues {
    /// Starts a task for each queue. The tasks hold `permit` until they have run their last job.
    pub fn new(store: PlayerStore, permit: &Arc<ChannelPermit>) -> Self {
        let store = Arc::new(store);
        let (report_sender, reports) = mpsc::unbounded_channel();
        let spawn_queue = |pool: Handle| {
            let (sender, jobs) = mpsc::unbounded_channel();
            let reports = report_sender.clone();
            tokio::spawn(run_in_order(jobs, pool, store.clone(), reports, permit.clone()));
            sender
        };
        Self {
            quick: spawn_queue(Handle::current()),
            immediate: spawn_queue(Handle::current()),
            slow: spawn_queue(permit.connection.server.low_priority_pool.clone()),
            reports,
            deferred_autosaves: Vec::new(),
            last_autosave_at: Instant::now(),
            next_autosave_at: None,
            pending_jobs: 0,
        }
    }

    /// Queues a job. An autosave is deferred instead, and replaces any earlier one of its game.
    pub fn submit(&mut self, job: Job) {
        match job.queue {
            JobQueue::Coalesced(_) => {
                self.next_autosave_at = Some(self.last_autosave_at + AUTOSAVE_INTERVAL);
                self.deferred_autosaves.retain(|earlier| earlier.queue != job.queue);
                self.deferred_autosaves.push(job);
            }
            JobQueue::Immediate => {
                self.pending_jobs += 1;
                _ = self.immediate.send(job);
            }
            JobQueue::Background => {
                self.pending_jobs += 1;
                _ = self.slow.send(job);
            }
            JobQueue::Ordered => {
                self.pending_jobs += 1;
                // The autosaves were asked for earlier, so they must run first.
                self.start_autosaves();
                _ = self.quick.send(job);
            }
        }
    }

    /// Returns the time at which the deferred autosaves are due, if there are any.
    pub fn next_autosave_at(&self) -> Option<Instant> {
        self.next_autosave_at
    }

    /// Queues all the deferred autosaves.
    pub fn start_autosaves(&mut self) {
        if self.next_autosave_at.take().is_some() {
            self.last_autosave_at = Instant::now();
        }
        for job in self.deferred_autosaves.drain(..) {
            _ = self.quick.send(job);
        }
    }

    /// Returns true if the screen is waiting for any job.
    pub fn has_pending_jobs(&self) -> bool {
        self.pending_jobs > 0
    }

    /// Returns true if so many jobs are unfinished that the player should not start more.
    pub fn is_full(&self) -> bool {
        self.pending_jobs >= MAX_PENDING_JOBS
    }

    /// Waits for the next job that affects the screen to finish, and returns its notices. An
    /// autosave affects the screen only if it has notices.
    pub async fn next_finished(&mut self) -> Result<Vec<Notice>, Panicked> {
        loop {
            let report = self.reports.recv().await.ok_or(Panicked)?;
            let notices = report.notices?;
            if is_awaited(report.queue) {
                self.pending_jobs -= 1;
                return Ok(notices);
            }
            if !notices.is_empty() {
                return Ok(notices);
            }
        }
    }

    /// Waits until all the autosaves and quick jobs so far have finished.
    pub async fn flush(&mut self) {
        // The receiver wakes up when this last job drops the sender.
        let (sender, receiver) = oneshot::channel::<()>();
        self.submit(Job { queue: JobQueue::Ordered, work: Box::new(|_| drop(sender)) });
        _ = receiver.await;
    }
}

impl Drop for JobQueues {
    /// Makes sure that games are autosaved even after a panic.
    fn drop(&mut self) {
        self.start_autosaves();
    }
}

/// Runs `jobs` one at a time on the blocking threads of `pool`, and sends a report for each.
async fn run_in_order(
    mut jobs: UnboundedReceiver<Job>,
    pool: Handle,
    store: Arc<PlayerStore>,
    reports: UnboundedSender<JobReport>,
    permit: Arc<ChannelPermit>,
) {
    while let Some(Job { queue, work }) = jobs.recv().await {
        let job_store = store.clone();
        let result = pool.spawn_blocking(move || work(&job_store)).await;
        permit.connection.server.outbox_retry.schedule_if_needed(&store);

        let notices = match result {
            Ok(()) => Ok(store.take_notices()),
            Err(_) => Err(Panicked),
        };
        _ = reports.send(JobReport { queue, notices });
    }
}
