//! The exit status, and printing on the process's own streams.

use std::io::{self, Write};

use crate::host::Client;
use crate::text::{Console, Style};

/// How the program ends. Wrong usage ends earlier, with status 2.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Failed = 1,
    /// The result was not the one that `--expect` named.
    Unexpected = 3,
}

/// The process's own output streams.
pub fn console(style: Style) -> Console {
    console_on(Box::new(io::stdout()), Box::new(io::stderr()), &Client::local(), style)
}

pub fn console_on(
    out: Box<dyn Write>,
    err: Box<dyn Write>,
    client: &Client,
    style: Style,
) -> Console {
    Console::new(out, err, style).ascii_only(client.is_shown && !client.speaks_utf8())
}

/// Prints what a subcommand has to say, and makes sure that it was written.
pub fn report(print: impl FnOnce(&mut Console) -> io::Result<()>) -> anyhow::Result<Status> {
    let mut console = console(Style::Plain);
    print(&mut console)?;
    console.flush()?;
    Ok(Status::Done)
}

pub fn warn(notices: impl IntoIterator<Item = String>) {
    notices.into_iter().for_each(|notice| console(Style::Plain).warn(&notice));
}
