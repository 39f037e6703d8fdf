//! The program on a pseudo-terminal, with a terminal emulator to read its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

use super::Sandbox;

pub const UP: &str = "\x1b[A";
pub const ESC: &str = "\x1b";
/// Only a test that is failing waits this long.
const GIVE_UP: Duration = Duration::from_secs(30);

pub struct Terminal {
    line: Option<Line>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    first_modes: String,
}

/// Our end of the terminal. The reader reads only when asked, so that it can be closed at will.
struct Line {
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    ask: Sender<()>,
    chunks: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
}

impl Sandbox {
    /// Runs the program on a terminal of 80 x 24.
    pub fn open(&self, arguments: &str) -> Terminal {
        self.open_shell(&format!("exec $HELO {arguments}"))
    }

    pub fn open_shell(&self, line: &str) -> Terminal {
        Terminal::start(self.on_terminal(line))
    }

    pub fn on_terminal(&self, line: &str) -> CommandBuilder {
        let mut command = CommandBuilder::from_argv(["sh", "-c", line].map(Into::into).into());
        command.env_clear();
        self.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        command.cwd(self.path(""));
        command
    }

    /// Starts seed 1 and takes three steps up.
    pub fn three_steps_in(&self) -> Terminal {
        let mut terminal = self.open("--seed 1");
        terminal.take_three_steps();
        terminal
    }

    /// Asserts that the next start offers to go on with a game of so many steps.
    #[track_caller]
    pub fn assert_continues_at(&self, steps: u32) {
        self.open("").click("Continue").see(&format!("Steps {steps} "));
    }
}

/// Waits for something that the program does without drawing anything.
#[track_caller]
pub fn eventually(mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < GIVE_UP, "it never happened");
        thread::sleep(Duration::from_millis(2));
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    pub fn start(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut source, writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let ((ask, requests), (deliver, chunks)) = (mpsc::channel(), mpsc::channel());
        let reader = thread::spawn(move || {
            for () in requests {
                let mut chunk = vec![0; 1 << 16];
                let count = source.read(&mut chunk).unwrap_or(0);
                chunk.truncate(count);
                _ = deliver.send(chunk);
            }
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let line = Some(Line { master: pair.master, writer, ask, chunks, reader });
        Self { line, child, parser, output: Vec::new(), first_modes }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Whether the program has written `bytes`.
    pub fn wrote(&self, bytes: &str) -> bool {
        self.output.windows(bytes.len()).any(|window| window == bytes.as_bytes())
    }

    /// Whether a large frame has begun to arrive and not ended.
    fn is_mid_frame(&self) -> bool {
        let mark = self.output.windows(8).rev().find(|bytes| bytes.starts_with(b"\x1b[?2026"));
        mark.is_some_and(|mark| mark.ends_with(b"h"))
    }

    /// Takes in more output. Returns false once there can be no more.
    #[track_caller]
    pub fn read(&mut self) -> bool {
        let line = self.line.as_ref().unwrap();
        line.ask.send(()).unwrap();
        let Ok(chunk) = line.chunks.recv_timeout(GIVE_UP) else {
            panic!("stuck at:\n{}", self.text())
        };
        self.parser.process(&chunk);
        self.output.extend(&chunk);
        !chunk.is_empty()
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        while self.is_mid_frame() || !is_so(self) {
            assert!(self.read(), "the program ended at:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.text().contains(words))
    }

    #[track_caller]
    pub fn see_no(&mut self, words: &str) -> &mut Self {
        self.wait_until(|terminal| !terminal.text().contains(words))
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.line.as_mut().unwrap().writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn take_three_steps(&mut self) -> &mut Self {
        self.see("Run").send("\r").see("Steps 0").send(&UP.repeat(3)).see("Steps 3")
    }

    /// From the arcade's door to the centre, as a new profile with the password `pw`.
    #[track_caller]
    pub fn sign_up(&mut self, name: &str, switch: Option<&str>) -> &mut Self {
        self.see("Play as a guest").send(&format!("c{name}\rpw\rpw")).see("Once more  **");
        switch.map(|label| self.click(label).see(": yes"));
        self.send("\r").see("Edit profile")
    }

    pub fn click_at(&mut self, x: u16, y: u16) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    /// Clicks the lowest place on the screen that shows `label`.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.see(label);
        let column = |row: &str| Some(row[..row.find(label)?].chars().count() as u16);
        let rows = (0..).zip(self.screen().rows(0, u16::MAX));
        let (x, y) = rows.filter_map(|(y, row)| Some((column(&row)?, y))).last().unwrap();
        self.click_at(x, y)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        let at_least_2 = |it: u16| it.max(2).try_into().unwrap();
        self.parser.set_size(at_least_2(rows), at_least_2(columns));
        self.line.as_ref().unwrap().master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    /// Closes our end, as a dropped connection does.
    pub fn hang_up(&mut self) -> &mut Self {
        let Line { ask, reader, .. } = self.line.take().unwrap();
        drop(ask);
        reader.join().unwrap();
        self
    }

    /// Waits for the program to end, reading all that it writes, and returns its exit status.
    #[track_caller]
    pub fn end(&mut self) -> u32 {
        while self.line.is_some() && self.read() {}
        self.end_unread()
    }

    /// Like [`end`](Self::end), on a terminal that has stopped taking output.
    #[track_caller]
    pub fn end_unread(&mut self) -> u32 {
        eventually(|| self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(
            format!("{:?}", self.line.as_ref().unwrap().master.get_termios()),
            self.first_modes
        );
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            _ = self.child.wait();
        }
    }
}

/// A helper program that ends with the test.
pub struct Process(pub std::process::Child);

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
