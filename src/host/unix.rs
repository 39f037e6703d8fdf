//! Terminal input, signals and job control on Unix. `windows.rs` has the same public functions.
//!
//! This module reads the terminal itself, because crossterm's reader spins for ever once the
//! terminal has hung up.

use std::io::{self, IsTerminal, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{SyncSender, TrySendError};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fs, thread};

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{self, Signal};
use rustix::termios::{self, QueueSelector};
use signal_hook::consts::signal::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
};
use signal_hook::iterator::Signals;

use super::input_parser::InputParser;
use super::throttle::{CpuMeter, DEFAULT_SCRIPT_SHARE, Throttle};
use super::{InputBatch, Message, WindowSize};
use crate::tui::Input;

/// The signals that tell the process to end.
const QUIT_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// The process ends this long after a quit signal, even if it is busy or its terminal has stalled.
const QUIT_GRACE_PERIOD: Duration = Duration::from_millis(900);
/// How often a process in the background looks whether the terminal's input is its own again.
const BACKGROUND_POLL_INTERVAL: Duration = Duration::from_millis(50);
const READ_BUFFER_BYTES: usize = 4_096;

/// Starts a thread that reads the terminal, and sends its input to `messages`. `round_trip` is set
/// once it is known how long the terminal takes to reply.
pub fn spawn_input_thread(
    messages: SyncSender<Message>,
    round_trip: Arc<OnceLock<Duration>>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut parser = InputParser::default();
        while let Some(inputs) = read_inputs(&mut parser, &round_trip) {
            let batch = InputBatch {
                inputs,
                is_button_down: parser.is_button_down(),
                replies: parser.take_replies(),
            };
            _ = messages.send(Message::Input(batch));
        }
        // A terminal can hang up without the process getting SIGHUP.
        _ = messages.send(Message::Quit);
    })?;
    Ok(())
}

/// Waits for input from the terminal. Returns `None` if the terminal has closed.
fn read_inputs(parser: &mut InputParser, round_trip: &OnceLock<Duration>) -> Option<Vec<Input>> {
    if stdin_stays_silent_for(parser.timeout(round_trip.get().copied().unwrap_or_default())) {
        return Some(parser.flush());
    }
    // In the background, the input is the shell's, and reading it would stop the process.
    if !is_in_foreground() {
        thread::sleep(BACKGROUND_POLL_INTERVAL);
        return Some(Vec::new());
    }

    let stdin = io::stdin();
    let mut buffer = [0; READ_BUFFER_BYTES];
    match rustix::io::read(&stdin, &mut buffer) {
        Ok(count @ 1..) => Some(parser.feed(&buffer[..count])),
        Err(Errno::INTR) => Some(Vec::new()),
        // Another program has left the terminal non-blocking, so make it block again.
        Err(Errno::AGAIN) => {
            rustix::io::ioctl_fionbio(&stdin, false).ok()?;
            Some(Vec::new())
        }
        Ok(0) | Err(_) => None,
    }
}

/// Waits until standard input can be read. Returns true if `timeout` passed first.
fn stdin_stays_silent_for(timeout: Option<Duration>) -> bool {
    let timeout = timeout.and_then(|timeout| timeout.try_into().ok());
    let stdin = io::stdin();
    loop {
        match poll(&mut [PollFd::new(&stdin, PollFlags::IN)], timeout.as_ref()) {
            // The process has been stopped and continued.
            Err(Errno::INTR) => {}
            result => return result == Ok(0),
        }
    }
}

/// Starts a thread that turns signals into `messages`, and ends the process after a quit signal.
pub fn spawn_signal_thread(messages: SyncSender<Message>) -> io::Result<()> {
    let mut signals = Signals::new(QUIT_SIGNALS.into_iter().chain([SIGWINCH, SIGTSTP, SIGCONT]))?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let message = match signal {
                SIGWINCH => Message::Resized,
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                _ => break,
            };
            send_without_blocking(&messages, message);
        }
        send_without_blocking(&messages, Message::Quit);
        exit_after_grace_period();
    })?;
    Ok(())
}

/// Sends a message, using a new thread if the queue is full.
///
/// The queue fills up when the drawing thread is stuck. The signal thread must not block then,
/// because it has to be able to end the process.
fn send_without_blocking(messages: &SyncSender<Message>, message: Message) {
    if let Err(TrySendError::Full(message)) = messages.try_send(message) {
        let messages = messages.clone();
        _ = thread::Builder::new().spawn(move || messages.send(message));
    }
}

/// Gives the program a moment to end by itself, and then ends it.
fn exit_after_grace_period() -> ! {
    thread::sleep(QUIT_GRACE_PERIOD);
    if is_in_foreground() {
        _ = crossterm::terminal::disable_raw_mode();
    }
    std::process::exit(0)
}

/// Makes a write past `ulimit -f` fail as it would on a full disk, instead of killing the process.
pub fn survive_file_size_limit() {
    // Any handler will do. This one sets a flag that nothing reads.
    _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// Returns the size of the terminal's window.
pub(super) fn terminal_size() -> WindowSize {
    match termios::tcgetwinsize(io::stdout()) {
        Ok(window) => WindowSize::new(
            Size::new(window.ws_col, window.ws_row),
            (window.ws_xpixel.into(), window.ws_ypixel.into()),
        ),
        Err(_) => WindowSize::new(Size::ZERO, (0, 0)),
    }
}

/// Does nothing, because escape sequences are enough to set up a Unix terminal.
pub fn prepare_console(_wants_mouse: bool) -> io::Result<()> {
    Ok(())
}

/// Drops unread keys and mouse reports, so that the shell does not get input meant for the game.
pub fn discard_input() {
    _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
}

/// Returns true if there is a shell in which the player could type `fg`.
///
/// A shell runs each job in a process group of its own. Under `ssh -t HOST helo` there is no such
/// shell, and Helo's group is the one that leads the session.
pub fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|session_leader| session_leader != process::getpgrp())
}

/// Returns false if a shell has given the terminal to another job, or has taken it back itself.
pub fn is_in_foreground() -> bool {
    termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == process::getpgrp())
}

/// Stops the process group, as Ctrl-Z would, and returns when it is continued.
pub fn suspend() {
    _ = process::kill_current_process_group(Signal::STOP);
}

/// Returns the user's name from the password file. Containers often set no variable that has it.
pub fn account_name() -> Option<String> {
    let accounts = fs::read_to_string("/etc/passwd").ok()?;
    let user_id = process::getuid().as_raw().to_string();
    // Each line starts with `name:password:user id:`.
    let account = accounts.lines().find(|line| line.split(':').nth(2) == Some(&user_id))?;
    account.split(':').next().map(String::from)
}

/// Returns standard input, for text mode.
///
/// At a terminal, a quit signal ends the input as Ctrl-D would, so the result line is still
/// printed.
pub fn text_mode_input() -> Box<dyn Read> {
    if io::stdin().is_terminal()
        && let Ok(input) = InterruptibleStdin::new()
    {
        return Box::new(input);
    }
    Box::new(io::stdin())
}

/// Returns a function to call before each command of a kiosk's script. It holds the script to a
/// share of the processor, and fails once nothing is reading standard output.
pub fn limit_kiosk_script() -> Box<dyn FnMut() -> io::Result<()>> {
    let mut meter = CpuMeter::start(DEFAULT_SCRIPT_SHARE);
    let mut throttle = Throttle::new();
    Box::new(move || {
        let wait = throttle.charge(meter.take_cost(), Instant::now()).unwrap_or_default();
        // With no events asked for, this ends early only if the other end has closed.
        let stdout = io::stdout();
        let mut output = [PollFd::new(&stdout, PollFlags::empty())];
        _ = poll(&mut output, Some(&wait.try_into().unwrap_or_default()));
        if output[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        Ok(())
    })
}

/// Standard input that reaches its end when the process gets a quit signal.
struct InterruptibleStdin {
    /// One end of a socket pair. A signal closes the other end, which makes this end readable.
    interrupt: UnixStream,
}

impl InterruptibleStdin {
    fn new() -> io::Result<Self> {
        let (interrupt, other_end) = UnixStream::pair()?;
        let mut signals = Signals::new(QUIT_SIGNALS)?;
        thread::Builder::new().spawn(move || {
            signals.forever().next();
            drop(other_end);
            exit_after_grace_period()
        })?;
        Ok(Self { interrupt })
    }
}

impl Read for InterruptibleStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let stdin = io::stdin();
        let mut sources =
            [PollFd::new(&self.interrupt, PollFlags::IN), PollFd::new(&stdin, PollFlags::IN)];
        poll(&mut sources, None)?;

        let is_interrupted = !sources[0].revents().is_empty();
        if is_interrupted {
            return Ok(0);
        }
        Ok(rustix::io::read(&stdin, buffer)?)
    }
}
