//! Prints on standard output and standard error.
//!
//! Lines and error messages can hold text from a file or from another player. Their control
//! characters are replaced, so that such text cannot send escape sequences to the terminal.

use std::io::{self, BufWriter, Write};

use crate::store::encoding::printable;

const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

/// What text mode prints on standard output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputStyle {
    /// Text for people to read.
    Plain,
    /// One JSON object on each line.
    Json,
    /// Only the result line.
    Quiet,
}

/// A pair of output and error streams, which may be the process's own or an ssh client's.
///
/// The output is buffered. Its [`Write`] implementation flushes it, and writes bytes unchanged.
pub struct Console {
    out: BufWriter<Box<dyn Write>>,
    err: Box<dyn Write>,
    pub style: OutputStyle,
    /// True if characters outside ASCII are printed as `?`.
    is_ascii_only: bool,
    /// True if a prompt was printed after the last line of text.
    is_after_prompt: bool,
}

/// Returns true if `error` only means that the other end has gone: a pipe was closed, or a terminal
/// hung up.
pub fn is_closed(error: &io::Error) -> bool {
    /// Unix's code for an I/O error, which is what a terminal gives once it has hung up.
    const EIO: i32 = 5;
    error.kind() == io::ErrorKind::BrokenPipe || (cfg!(unix) && error.raw_os_error() == Some(EIO))
}

impl Console {
    pub fn new(out: Box<dyn Write>, err: Box<dyn Write>, style: OutputStyle) -> Self {
        let out = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, out);
        Self { out, err, style, is_ascii_only: false, is_after_prompt: false }
    }

    /// Sets whether to print `?` for characters outside ASCII, for a terminal without UTF-8.
    pub fn with_ascii_only(self, is_ascii_only: bool) -> Self {
        Self { is_ascii_only, ..self }
    }

    /// Prints one line of text.
    pub fn print_line(&mut self, line: &str) -> io::Result<()> {
        self.is_after_prompt = false;
        writeln!(self.out, "{}", self.sanitise(line))
    }

    /// Prints several lines of text.
    pub fn print_lines(&mut self, lines: &[String]) -> io::Result<()> {
        for line in lines {
            self.print_line(line)?;
        }
        Ok(())
    }

    /// Prints a value as one line of JSON.
    pub fn print_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        writeln!(self.out)
    }

    /// Prints a prompt exactly as it is given, and leaves the cursor after it.
    pub fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        self.is_after_prompt = true;
        write!(self.out, "{prompt}")
    }

    /// Prints the result line on a line of its own, and flushes the output. JSON output has no
    /// result line.
    pub fn finish(&mut self, result_line: &str) -> io::Result<()> {
        if self.is_after_prompt {
            self.print_line("")?;
        }
        if self.style != OutputStyle::Json {
            self.print_line(result_line)?;
        }
        self.flush()
    }

    /// Prints an error message on standard error. If that fails, there is nowhere to report it.
    pub fn print_error(&mut self, message: &str) {
        // Flush first, so that the message comes after the output that led to it.
        _ = self.flush();
        let line = format!("helo: {}\n", self.sanitise(message));
        _ = self.err.write_all(line.as_bytes());
    }

    /// Prints a warning on standard error.
    pub fn warn(&mut self, message: &str) {
        self.print_error(&format!("warning: {message}"));
    }

    /// Returns `text` with a `?` in place of each character that must not be printed.
    fn sanitise(&self, text: &str) -> String {
        let text = printable(text);
        if self.is_ascii_only {
            text.replace(|character: char| !character.is_ascii(), "?")
        } else {
            text.into_owned()
        }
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
