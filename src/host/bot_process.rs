//! Runs someone's program as a bot: it is sent a line, and must answer with a line in time.
//!
//! The program may do anything, such as never read, or write for ever. So each of its three streams
//! has a thread of its own, and the caller only ever waits with a deadline.

use std::collections::{BTreeSet, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::store::encoding;
use crate::store::lock;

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
        if lock(&RUNNING).remove(&self.child.id()) {
            platform::kill_tree(self.child.id());
        }
        self.child.wait().ok()?.code()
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

pub use platform::end_bots_on_signal;

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    use std::{io, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use crate::store::lock;

    /// The bot gets a process group of its own, so that one signal reaches all that it starts.
    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).process_group(0);
        shell
    }

    pub fn kill_tree(id: u32) {
        if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
            // This fails only if the whole group has ended already.
            _ = kill_process_group(group, Signal::KILL);
        }
    }

    /// Ctrl-C does not reach other process groups, so this passes such signals on to the bots
    /// before it lets them end the program.
    pub fn end_bots_on_signal() -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The lock is never released, so no other bot can start.
                let running = lock(&super::RUNNING);
                for &id in running.iter() {
                    kill_tree(id);
                }
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
        Ok(())
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::os::windows::process::CommandExt;
    use std::process::Command;

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.arg("/C").raw_arg(command);
        shell
    }

    pub fn kill_tree(id: u32) {
        _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
    }

    /// On Windows, Ctrl-C reaches every process of the console by itself.
    pub fn end_bots_on_signal() -> io::Result<()> {
        Ok(())
    }
}
