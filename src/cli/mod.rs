//! The command line: its flags, and one file for each subcommand. Start reading at [`command`].
//!
//! This is the only layer that has the list of games. It hands that list to the layers below.
//!
//! Clap turns doc comments into help text. The comment on a flag is what `--help` prints for it. A
//! doc comment on a struct of flags would replace its command's description, so those structs have
//! ordinary comments instead.

mod arcade;
mod arena;
mod args;
mod command;
mod common;
mod display;
mod gym;
mod launch;
mod manual;
mod output;
mod paths;
mod profile;
mod race;
mod remote;
mod replay;
mod scores;
#[cfg_attr(not(feature = "serve"), path = "no_serve.rs")]
mod serve;
mod store;
mod verify;

use std::io;
use std::process::ExitCode;

use output::Status;

use crate::host;
use crate::launch::arena::BadFlag;
use crate::text;

/// Runs the command line that the process was given, prints any error, and returns the exit status.
pub fn run() -> ExitCode {
    host::survive_file_size_limit();
    let status = match command::run() {
        Ok(status) => status,
        // Output that is closed early, as in `helo man | head`, is not a failure.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(text::is_closed) => {
            Status::Success as u8
        }
        Err(error) => {
            output::local_console().print_error(&format!("{error:#}"));
            if error.is::<BadFlag>() { Status::WrongUsage as u8 } else { Status::Failure as u8 }
        }
    };
    ExitCode::from(status)
}
