//! The exit status, and helpers for printing on the process's own streams.

use std::io::{self, Write};

use crate::host::Client;
use crate::text::{Console, OutputStyle};

/// The program's exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    Failure = 1,
    /// Clap exits with this by itself, for the mistakes that it can find.
    WrongUsage = 2,
    /// The result was not the one that `--expect` or `--min-win-rate` asked for.
    UnexpectedResult = 3,
}

/// Returns a console that prints plain text on the process's standard output and error.
pub fn local_console() -> Console {
    console_for(
        Box::new(io::stdout()),
        Box::new(io::stderr()),
        &Client::local(),
        OutputStyle::Plain,
    )
}

/// Returns a console on the given streams. It prints only ASCII if `client` is a terminal that does
/// not support UTF-8.
pub fn console_for(
    out: Box<dyn Write>,
    err: Box<dyn Write>,
    client: &Client,
    style: OutputStyle,
) -> Console {
    let is_ascii_only = client.output_is_terminal && !client.supports_utf8();
    Console::new(out, err, style).with_ascii_only(is_ascii_only)
}

/// Calls `print` with the local console, and then flushes it, so that a failed write is reported.
pub fn print_output(print: impl FnOnce(&mut Console) -> io::Result<()>) -> io::Result<()> {
    let mut console = local_console();
    print(&mut console)?;
    console.flush()
}

/// Prints a warning on standard error.
pub fn print_warning(warning: &str) {
    local_console().warn(warning);
}

/// Prints each warning on its own line of standard error.
pub fn print_warnings(warnings: &[impl ToString]) {
    for warning in warnings {
        print_warning(&warning.to_string());
    }
}
