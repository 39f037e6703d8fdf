//! One line for each event, on standard error. A log that nobody reads stalls no player.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use crate::store::encoding::printable;

/// Beyond so many lines waiting to be written, new ones are dropped.
const QUEUE: usize = 4_096;
const LONGEST_LINE: usize = 400;

/// Each line, or a sender to drop once all before it have been written.
static LINES: LazyLock<SyncSender<Result<String, Sender<()>>>> = LazyLock::new(|| {
    let (lines, queue) = mpsc::sync_channel::<Result<String, _>>(QUEUE);
    let write =
        move || queue.iter().flatten().for_each(|line| _ = io::stderr().write_all(line.as_bytes()));
    _ = thread::Builder::new().spawn(write);
    lines
});

pub fn log(event: &str) {
    let (now, event) = (chrono::Utc::now().format("%FT%TZ"), printable(event));
    _ = LINES.try_send(Ok(format!("{now} {event:.LONGEST_LINE$}\n")));
}

pub fn flush() {
    let (marker, passed) = mpsc::channel();
    _ = LINES.try_send(Err(marker));
    _ = passed.recv_timeout(Duration::from_secs(1));
}
