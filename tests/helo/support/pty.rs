//! Runs the program on a pseudo-terminal, with a terminal emulator to read its screen.
//!
//! Tests never sleep for a fixed time. They send keys, and then wait until the screen shows the
//! expected text, so a wait is also an assertion: it panics if the text never comes.

use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

pub const UP: &str = "\x1b[A";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
/// Makes the program clear the screen and paint it again.
pub const CTRL_L: &str = "\x0c";
pub const CTRL_Z: &str = "\x1a";
/// F17, which makes a debug build panic.
#[cfg(any(debug_assertions, feature = "serve"))]
pub const PANIC_KEY: &str = "\x1b[34~";
/// The exit status of a Rust program that panicked.
#[cfg(any(debug_assertions, feature = "serve"))]
pub const PANIC_STATUS: u32 = 101;

/// What a program sends to ask whether the terminal is there, and the terminal's reply.
const STATUS_REQUEST: &str = "\x1b[5n";
const STATUS_REPLY: &str = "\x1b[0n";

/// The keys that reach the exit of a classic map after [`Terminal::take_three_steps`].
pub const REST_OF_EDGE_WALK: &str = "wwwwwwddddddddd";

/// How long any wait may take. Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);
const COLUMNS: u16 = 80;
const ROWS: u16 = 24;

/// Polls until `condition` is true. Use it for things that happen without anything being drawn.
#[track_caller]
pub fn eventually(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < TIMEOUT, "the condition never became true");
        thread::sleep(Duration::from_millis(2));
    }
}

fn pty_size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// The test's end of a pseudo-terminal.
///
/// A thread does the reading, so that a read can time out. The thread reads only on request. It is
/// therefore never left blocked in a read, and the connection can be closed at any time.
struct Connection {
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    /// Each message asks the thread for one read.
    read_requests: Sender<()>,
    /// The result of each read. An empty chunk means that there is no more output.
    chunks: Receiver<Vec<u8>>,
    reader_thread: JoinHandle<()>,
}

impl Connection {
    fn new(master: Box<dyn MasterPty + Send>) -> Self {
        let mut reader = master.try_clone_reader().unwrap();
        let writer = master.take_writer().unwrap();
        let (read_requests, request_receiver) = mpsc::channel();
        let (chunk_sender, chunks) = mpsc::channel();
        let reader_thread = thread::spawn(move || {
            for () in request_receiver {
                let mut chunk = vec![0; 64 * 1024];
                let length = reader.read(&mut chunk).unwrap_or(0);
                chunk.truncate(length);
                _ = chunk_sender.send(chunk);
            }
        });
        Self { master, writer, read_requests, chunks, reader_thread }
    }
}

/// Returns a terminal's settings, such as raw mode and echo, as text that can be compared.
fn termios_of(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios())
}

/// A program running on an emulated terminal. Dropping it kills the program.
pub struct Terminal {
    /// `None` after [`hang_up`](Self::hang_up).
    connection: Option<Connection>,
    child: Box<dyn portable_pty::Child + Send + Sync>,
    emulator: vt100::Parser,
    /// Every byte that has been read from the program so far.
    pub output: Vec<u8>,
    /// True if status requests are answered as they are read. Otherwise the terminal is like one
    /// that does not know them, so a busy machine cannot make it seem to have stalled.
    pub is_answering: bool,
    answered_count: usize,
    /// The terminal's settings before the program started.
    initial_termios: String,
}

impl Terminal {
    pub fn start(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(pty_size(COLUMNS, ROWS)).unwrap();
        let initial_termios = termios_of(pair.master.as_ref());
        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            connection: Some(Connection::new(pair.master)),
            child,
            emulator: vt100::Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0),
            output: Vec::new(),
            is_answering: false,
            answered_count: 0,
            initial_termios,
        }
    }

    fn connection(&self) -> &Connection {
        self.connection.as_ref().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// Returns the text on the screen.
    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Returns true if `text` is anywhere in the output so far, escape sequences included.
    pub fn has_written(&self, text: &str) -> bool {
        self.output.windows(text.len()).any(|window| window == text.as_bytes())
    }

    /// Returns true if only part of a large frame has arrived. The program marks the start and the
    /// end of such a frame with the escape sequences for a synchronized update.
    fn is_mid_frame(&self) -> bool {
        const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
        const END_UPDATE: &[u8] = b"\x1b[?2026l";
        let mut windows = self.output.windows(BEGIN_UPDATE.len());
        let last_mark = windows.rfind(|&window| window == BEGIN_UPDATE || window == END_UPDATE);
        last_mark == Some(BEGIN_UPDATE)
    }

    /// Waits for more output, and updates the screen. Returns false if the output has ended.
    #[track_caller]
    pub fn read_more(&mut self) -> bool {
        let connection = self.connection();
        connection.read_requests.send(()).unwrap();
        let Ok(chunk) = connection.chunks.recv_timeout(TIMEOUT) else {
            panic!("stuck at:\n{}", self.text())
        };
        self.emulator.process(&chunk);
        self.output.extend(&chunk);
        if self.is_answering && !chunk.is_empty() {
            self.answer_status_requests();
        }
        !chunk.is_empty()
    }

    /// Replies to every status request that has been read and has had no reply yet.
    pub fn answer_status_requests(&mut self) -> &mut Self {
        let request_count = String::from_utf8_lossy(&self.output).matches(STATUS_REQUEST).count();
        let new_count = request_count - std::mem::replace(&mut self.answered_count, request_count);
        self.send(&STATUS_REPLY.repeat(new_count))
    }

    /// Reads output until `condition` is true and the current frame is complete.
    #[track_caller]
    pub fn wait_until(&mut self, condition: impl Fn(&Self) -> bool) -> &mut Self {
        while self.is_mid_frame() || !condition(self) {
            assert!(self.read_more(), "the program ended at:\n{}", self.text());
        }
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.text().contains(text))
    }

    /// Waits until `text` is somewhere in the output.
    #[track_caller]
    pub fn wait_for_output(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.has_written(text))
    }

    /// Waits until `text` is not on the screen.
    #[track_caller]
    pub fn wait_until_gone(&mut self, text: &str) -> &mut Self {
        self.wait_until(|terminal| !terminal.text().contains(text))
    }

    /// Types `keys`. `\r` is Enter.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.connection.as_mut().unwrap().writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses and releases the left mouse button. The top left cell is (0, 0).
    pub fn click_at(&mut self, x: u16, y: u16) -> &mut Self {
        // In SGR mouse reports, cells count from 1. `M` ends a press and `m` a release.
        let report = format!("\x1b[<0;{};{}", x + 1, y + 1);
        self.send(&format!("{report}M{report}m"))
    }

    /// Waits for `label`, and clicks it in the lowest row that shows it.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.wait_for(label);
        let mut lowest = None;
        for (y, row) in (0..).zip(self.screen().rows(0, u16::MAX)) {
            if let Some(offset) = row.find(label) {
                let x = row[..offset].chars().count() as u16;
                lowest = Some((x, y));
            }
        }
        let (x, y) = lowest.unwrap();
        self.click_at(x, y)
    }

    /// Resizes the window. The program is told the exact size, but the emulator stays at least 2 x
    /// 2.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let at_least_2 = |length: u16| length.max(2).try_into().unwrap();
        self.emulator.set_size(at_least_2(rows), at_least_2(columns));
        self.connection().master.resize(pty_size(columns, rows)).unwrap();
        self
    }

    /// Gives the window's size in pixels too, as a terminal does whose cells have this size.
    pub fn set_cell_size(&mut self, width: u16, height: u16) -> &mut Self {
        let size = PtySize {
            pixel_width: COLUMNS * width,
            pixel_height: ROWS * height,
            ..pty_size(COLUMNS, ROWS)
        };
        self.connection().master.resize(size).unwrap();
        self
    }

    /// Sends a signal to the program.
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
        self
    }

    /// Closes the test's end of the terminal, as a dropped connection does.
    pub fn hang_up(&mut self) -> &mut Self {
        let Connection { read_requests, reader_thread, .. } = self.connection.take().unwrap();
        drop(read_requests);
        reader_thread.join().unwrap();
        self
    }

    /// Reads all remaining output, waits for the program to end, and returns its exit status.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        if self.connection.is_some() {
            while self.read_more() {}
        }
        self.wait_for_exit_without_reading()
    }

    /// Like [`wait_for_exit`](Self::wait_for_exit), on a terminal that has stopped taking output.
    #[track_caller]
    pub fn wait_for_exit_without_reading(&mut self) -> u32 {
        eventually(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    /// Asserts that the program has undone every change that it made to the terminal's modes.
    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(termios_of(self.connection().master.as_ref()), self.initial_termios);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let is_running = matches!(self.child.try_wait(), Ok(None));
        if is_running {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}

/// A background process, such as a server. Dropping it kills the process.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
