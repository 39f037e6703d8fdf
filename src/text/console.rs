//! Standard output and standard error, written so that nothing can command the terminal.

use std::io::{self, BufWriter, Write};

use crate::store::encoding::printable;

/// What goes to standard output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Json,
    /// The result line alone.
    Quiet,
}

pub struct Console {
    out: BufWriter<Box<dyn Write>>,
    err: Box<dyn Write>,
    pub style: Style,
    is_ascii_only: bool,
    /// Whether the cursor stands after a prompt.
    is_prompting: bool,
}

/// Whether an error only means that the other end has gone: a closed pipe or a dead terminal.
pub fn is_closed(error: &io::Error) -> bool {
    const EIO: i32 = 5;
    error.kind() == io::ErrorKind::BrokenPipe || (cfg!(unix) && error.raw_os_error() == Some(EIO))
}

impl Console {
    pub fn new(out: Box<dyn Write>, err: Box<dyn Write>, style: Style) -> Self {
        let out = BufWriter::with_capacity(1 << 16, out);
        Self { out, err, style, is_ascii_only: false, is_prompting: false }
    }

    /// For a terminal that does not speak UTF-8.
    pub fn ascii_only(self, is_ascii_only: bool) -> Self {
        Self { is_ascii_only, ..self }
    }

    /// Prints a line.
    pub fn say(&mut self, line: &str) -> io::Result<()> {
        self.is_prompting = false;
        writeln!(self.out, "{}", self.safe(line))
    }

    /// Prints a value as a line of JSON.
    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        writeln!(self.out)
    }

    pub fn prompt(&mut self, question: &str) -> io::Result<()> {
        self.is_prompting = true;
        write!(self.out, "{question}")
    }

    /// Prints the last line, at the start of a line of its own.
    pub fn conclude(&mut self, line: &str) -> io::Result<()> {
        if self.is_prompting {
            self.say("")?;
        }
        if self.style != Style::Json {
            self.say(line)?;
        }
        self.flush()
    }

    /// Reports an error. If that fails too, there is nowhere left to say so.
    pub fn complain(&mut self, message: &str) {
        _ = self.flush();
        _ = self.err.write_all(format!("helo: {}\n", self.safe(message)).as_bytes());
    }

    pub fn warn(&mut self, message: &str) {
        self.complain(&format!("warning: {message}"));
    }

    fn safe(&self, text: &str) -> String {
        printable(text).replace(|it: char| self.is_ascii_only && !it.is_ascii(), "?")
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
