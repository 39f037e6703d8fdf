//! The server's log: one line for each event, on standard error.
//!
//! A separate thread does the writing, so no player is held up if nothing reads the log.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use crate::store::encoding::printable;

/// While this many lines are waiting to be written, new ones are dropped.
const MAX_QUEUED_LINES: usize = 4_096;
/// An event's text is truncated to this length.
const MAX_EVENT_CHARS: usize = 400;
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// An item in the writing thread's queue.
enum Entry {
    Line(String),
    /// The thread drops this sender when it gets here, which wakes [`flush`].
    Flush(Sender<()>),
}

/// The writing thread's queue. The thread is started when the queue is first used.
static QUEUE: LazyLock<SyncSender<Entry>> = LazyLock::new(|| {
    let (sender, entries) = mpsc::sync_channel(MAX_QUEUED_LINES);
    _ = thread::Builder::new().spawn(move || write_entries(entries));
    sender
});

fn write_entries(entries: Receiver<Entry>) {
    for entry in entries {
        match entry {
            Entry::Line(line) => _ = io::stderr().write_all(line.as_bytes()),
            Entry::Flush(sender) => drop(sender),
        }
    }
}

/// Logs an event with a UTC timestamp. Control characters are replaced, since the text may have
/// come from a client.
pub fn log(event: &str) {
    let time = chrono::Utc::now().format("%FT%TZ");
    let event = printable(event);
    _ = QUEUE.try_send(Entry::Line(format!("{time} {event:.MAX_EVENT_CHARS$}\n")));
}

/// Waits, for up to [`FLUSH_TIMEOUT`], until the lines so far have been written. If the queue is
/// full, nothing is reading the log, and this returns at once.
pub fn flush() {
    let (sender, receiver) = mpsc::channel();
    _ = QUEUE.try_send(Entry::Flush(sender));
    _ = receiver.recv_timeout(FLUSH_TIMEOUT);
}
