//! Runs someone's program as a bot: it is sent a line, and must answer with a line in time.
//!
//! The program may do anything, such as never read, or write for ever. So each of its three streams
//! has a thread of its own, and the caller only ever waits with a deadline.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

pub use platform::BotCleanup;

use crate::store::{encoding, lock};

pub const MAX_ANSWER_BYTES: u64 = 4_096;
/// How much of the end of standard error is kept.
const STDERR_TAIL_BYTES: usize = 2_000;
/// How long a bot gets to finish once its input has ended, and its last words get to arrive.
const EXIT_TIME: Duration = Duration::from_millis(200);

/// The process ids of the bots that are running.
static RUNNING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// Why a bot gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It ended, or closed its output.
    Ended,
    TooSlow,
    LineTooLong,
    /// It wrote more lines than it was sent.
    ExtraLines,
}

/// A running bot. Dropping it ends the program, and whatever that has started.
pub struct BotProcess {
    child: Child,
    /// `None` once the bot's input has been closed.
    lines_to_send: Option<Sender<String>>,
    answers: Receiver<Result<String, Failure>>,
    stderr_tail: Arc<Mutex<VecDeque<u8>>>,
    /// Nothing is sent on this. It is disconnected when standard error has been read to its end.
    stderr_end: Receiver<()>,
}

impl BotProcess {
    /// Starts `command` with the system's shell.
    pub fn start(command: &str) -> io::Result<Self> {
        let mut shell = platform::shell(command);
        // Python holds its output back in a pipe, which would look like a bot that never answers.
        shell.env("PYTHONUNBUFFERED", "1");
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());

        // The lock is held, so that a signal cannot come before the new process is on the list.
        let mut running = lock(&RUNNING);
        let mut child = shell.spawn()?;
        running.insert(child.id());
        drop(running);

        let streams = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (line_sender, lines) = mpsc::channel::<String>();
        let (answer_sender, answers) = mpsc::sync_channel(1);
        let (end_sender, stderr_end) = mpsc::channel();
        let stderr_tail = Arc::<Mutex<VecDeque<u8>>>::default();
        let tail = stderr_tail.clone();
        let process =
            Self { child, lines_to_send: Some(line_sender), answers, stderr_tail, stderr_end };

        let (Some(mut stdin), Some(stdout), Some(stderr)) = streams else {
            return Err(io::Error::other("the bot's streams are missing"));
        };
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || read_answers(stdout, &answer_sender))?;
        thread::Builder::new().spawn(move || {
            keep_tail(stderr, &tail);
            drop(end_sender);
        })?;
        Ok(process)
    }

    /// Sends `line`, and waits for the answer.
    pub fn ask(&mut self, line: String, time_limit: Duration) -> Result<String, Failure> {
        if let Some(sender) = &self.lines_to_send {
            // If the bot has closed its input, waiting for the answer finds out what became of it.
            _ = sender.send(line + "\n");
        }
        match self.answers.recv_timeout(time_limit) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => Err(Failure::TooSlow),
            Err(RecvTimeoutError::Disconnected) => Err(Failure::Ended),
        }
    }

    /// Closes the bot's input, and gives it a moment to finish by itself.
    pub fn finish(&mut self) {
        self.lines_to_send = None;
        _ = self.stderr_end.recv_timeout(EXIT_TIME);
    }

    /// Ends the bot. Returns its exit code if it had ended by itself, and the end of its standard
    /// error.
    pub fn stop(mut self) -> (Option<i32>, String) {
        let code = self.kill();
        _ = self.stderr_end.recv_timeout(EXIT_TIME);
        let text = encoding::decode(lock(&self.stderr_tail).make_contiguous());
        (code, text.trim().to_owned())
    }

    fn kill(&mut self) -> Option<i32> {
        // Once the process has been waited for, its id may come to belong to another one.
        let id = self.child.id();
        if !lock(&RUNNING).remove(&id) {
            return None;
        }
        platform::kill_tree(id);
        let status = self.child.wait();
        platform::wait_for_tree(id);
        status.ok()?.code()
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Passes on each line that is not blank, until the bot fails or nobody is listening.
fn read_answers(stdout: impl Read, answers: &SyncSender<Result<String, Failure>>) {
    let mut reader = BufReader::new(stdout);
    // Blank lines count towards the length of the next answer, so that they cannot go on for ever.
    let mut bytes = Vec::new();
    loop {
        let room = MAX_ANSWER_BYTES - bytes.len() as u64;
        let answer = match reader.by_ref().take(room).read_until(b'\n', &mut bytes) {
            _ if bytes.len() as u64 >= MAX_ANSWER_BYTES => Err(Failure::LineTooLong),
            Ok(0) | Err(_) => return,
            Ok(_) if bytes.trim_ascii().is_empty() => continue,
            Ok(_) if !reader.buffer().trim_ascii().is_empty() => Err(Failure::ExtraLines),
            Ok(_) => Ok(encoding::decode(&bytes).trim().to_owned()),
        };
        bytes.clear();
        let has_failed = answer.is_err();
        if answers.send(answer).is_err() || has_failed {
            return;
        }
    }
}

fn keep_tail(mut stderr: impl Read, tail: &Mutex<VecDeque<u8>>) {
    let mut buffer = [0; 8_192];
    while let Ok(count @ 1..) = stderr.read(&mut buffer) {
        let mut tail = lock(tail);
        tail.extend(&buffer[..count]);
        let excess = tail.len().saturating_sub(STDERR_TAIL_BYTES);
        tail.drain(..excess);
    }
}
