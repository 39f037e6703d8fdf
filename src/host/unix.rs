//! Input, signals and job control on Unix.
//!
//! The terminal is read here rather than through crossterm, whose reader spins for ever once the
//! other end has hung up.

use std::io::{self, IsTerminal, Read};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{self, Signal};
use rustix::termios::{self, QueueSelector};
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;

use super::keyboard::InputParser;
use super::{Message, Typed};

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long after such a signal the process ends, even if its terminal has stalled or it is busy.
const LAST_CALL: Duration = Duration::from_millis(900);

pub fn watch_input(messages: SyncSender<Message>) -> io::Result<()> {
    let watch = move || {
        let mut keyboard = InputParser::default();
        while let Some(inputs) = read_keys(&mut keyboard) {
            let (is_button_down, has_answer) =
                (keyboard.is_button_down, std::mem::take(&mut keyboard.has_answer));
            _ = messages.send(Message::Typed(Typed { inputs, is_button_down, has_answer }));
        }
        // This is how a hang-up shows when no SIGHUP comes.
        _ = messages.send(Message::Leave);
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// Waits for input. `None` means that the terminal has gone.
fn read_keys(keyboard: &mut InputParser) -> Option<Vec<crate::tui::Input>> {
    let (stdin, mut bytes) = (io::stdin(), [0; 4096]);
    if let Some(patience) = keyboard.patience().and_then(|it| it.try_into().ok())
        && poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&patience)) == Ok(0)
    {
        return Some(keyboard.give_up());
    }
    match rustix::io::read(&stdin, &mut bytes) {
        Ok(count @ 1..) => Some(keyboard.feed(&bytes[..count])),
        Err(Errno::INTR) => Some(Vec::new()),
        // Another program has left the terminal non-blocking.
        Err(Errno::AGAIN) => rustix::io::ioctl_fionbio(&stdin, false).ok().map(|()| Vec::new()),
        Ok(0) | Err(_) => None,
    }
}

pub fn watch_signals(messages: SyncSender<Message>) -> io::Result<()> {
    let mut signals = Signals::new(ENDINGS.into_iter().chain([SIGWINCH, SIGTSTP, SIGCONT]))?;
    let watch = move || {
        for signal in &mut signals {
            post(
                &messages,
                match signal {
                    SIGWINCH => Message::Resized,
                    SIGTSTP => Message::Suspend,
                    SIGCONT => Message::Continued,
                    _ => break,
                },
            );
        }
        post(&messages, Message::Leave);
        last_call();
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// Sends without waiting. The queue is full when the drawing thread is stuck, and the thread that
/// watches for signals must not get stuck behind it.
fn post(messages: &SyncSender<Message>, message: Message) {
    if let Err(TrySendError::Full(message)) = messages.try_send(message) {
        let messages = messages.clone();
        _ = thread::Builder::new().spawn(move || messages.send(message));
    }
}

/// Gives the program a moment to end by itself, and then ends it.
fn last_call() -> ! {
    thread::sleep(LAST_CALL);
    _ = crossterm::terminal::disable_raw_mode();
    std::process::exit(0)
}

/// Makes a write past `ulimit -f` fail as on a full disk, instead of killing the process.
pub fn survive_file_size_limit() {
    _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

pub fn size() -> Size {
    termios::tcgetwinsize(io::stdout()).map_or(Size::ZERO, |it| Size::new(it.ws_col, it.ws_row))
}

/// Escape sequences do it all here.
pub fn prepare_console(_wants_mouse: bool) -> io::Result<()> {
    Ok(())
}

/// Drops keys and mouse codes that were meant for the game, before the shell gets them.
pub fn discard_input() {
    _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
}

/// Whether a shell is there to say `fg`. Under `ssh -t HOST helo` none is.
pub fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// Stops the job, and returns when it is continued.
pub fn suspend() {
    _ = process::kill_current_process_group(Signal::STOP);
}

/// The user's name in the password file, for containers that set no variable.
pub fn account_name() -> Option<String> {
    let (accounts, user) =
        (std::fs::read_to_string("/etc/passwd").ok()?, process::getuid().as_raw().to_string());
    let account = accounts.lines().find(|line| line.split(':').nth(2) == Some(&user))?;
    account.split(':').next().map(Into::into)
}

/// The input of text mode. At a terminal, a signal ends it as Ctrl-D would, so that the result
/// line is still printed.
pub fn commands() -> Box<dyn Read> {
    let interruptible = || {
        let ((signalled, next_wake), mut signals) = (UnixStream::pair()?, Signals::new(ENDINGS)?);
        thread::Builder::new().spawn(move || {
            signals.forever().next();
            drop(next_wake);
            last_call()
        })?;
        io::Result::Ok(Interruptible { signalled })
    };
    match io::stdin().is_terminal().then(interruptible) {
        Some(Ok(input)) => Box::new(input),
        _ => Box::new(io::stdin()),
    }
}

struct Interruptible {
    signalled: UnixStream,
}

impl Read for Interruptible {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let stdin = io::stdin();
        let mut sources =
            [PollFd::new(&self.signalled, PollFlags::IN), PollFd::new(&stdin, PollFlags::IN)];
        poll(&mut sources, None)?;
        if sources[0].revents().is_empty() { Ok(rustix::io::read(&stdin, bytes)?) } else { Ok(0) }
    }
}
