//! Runs the app's jobs off the drawing thread.
//!
//! One thread does the quick work with the store, in order. Each job that may take long gets a
//! thread of its own, so that neither a stuck lock nor the solver can hold up a save.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::time::Duration;
use std::{io, thread};

use super::Message;
use super::courier::Courier;
use crate::play::Clerk;
use crate::tui::{Job, Pace};

/// A game is kept just after it is painted. On a core that they share, the paint should reach the
/// terminal first.
const HEAD_START: Duration = Duration::from_millis(1);

pub struct Workers {
    queue: Sender<Job>,
    desk: Desk,
    /// How many jobs have yet to send [`Message::Answered`].
    pub unanswered: usize,
}

/// What a thread needs to do a job.
#[derive(Clone)]
struct Desk {
    clerk: Arc<Clerk>,
    courier: Courier,
    answers: SyncSender<Message>,
}

impl Workers {
    pub fn start(clerk: Clerk, answers: SyncSender<Message>) -> io::Result<Self> {
        let clerk = Arc::new(clerk);
        let desk = Desk { courier: Courier::new(clerk.clone()), clerk, answers };
        let (queue, jobs) = mpsc::channel();
        let own_desk = desk.clone();
        thread::Builder::new().spawn(move || own_desk.work_through(&jobs))?;
        Ok(Self { queue, desk, unanswered: 0 })
    }

    pub fn run(&mut self, job: Job) -> io::Result<()> {
        self.unanswered += usize::from(!matches!(job.pace, Pace::Latest(_)));
        if job.pace == Pace::Aside {
            let desk = self.desk.clone();
            thread::Builder::new().spawn(move || desk.work(job)).map(drop)
        } else {
            self.queue.send(job).map_err(|_| io::Error::other("the thread for saving has ended"))
        }
    }
}

impl Desk {
    fn work_through(&self, jobs: &Receiver<Job>) {
        while let Ok(first) = jobs.recv() {
            if matches!(first.pace, Pace::Latest(_)) {
                thread::sleep(HEAD_START);
            }
            let mut waiting = [first].into_iter().chain(jobs.try_iter()).peekable();
            while let Some(job) = waiting.next() {
                // On a slow disk only the latest of a run of moves is written.
                let is_outdated = matches!(job.pace, Pace::Latest(_))
                    && waiting.peek().is_some_and(|next| next.pace == job.pace);
                if !is_outdated {
                    self.work(job);
                }
            }
        }
    }

    /// Sending fails only when the program is ending, and then nobody is listening.
    fn work(&self, job: Job) {
        (job.work)(&self.clerk);
        self.courier.look_after(&self.clerk);
        let notices = self.clerk.take_notices();
        if !notices.is_empty() {
            _ = self.answers.send(Message::Notices(notices));
        }
        if !matches!(job.pace, Pace::Latest(_)) {
            _ = self.answers.send(Message::Answered);
        }
    }
}
