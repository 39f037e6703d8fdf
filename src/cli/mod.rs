//! The command line: its arguments, and one file for each thing that it can be asked to do.
//!
//! This is the only layer that has the list of games. It hands that list to the layers below.

mod arcade;
mod args;
mod command;
mod common;
mod display;
mod launch;
mod manual;
mod output;
mod paths;
mod profile;
mod remote;
mod replay;
mod scores;
#[cfg_attr(not(feature = "serve"), path = "no_serve.rs")]
mod serve;
mod store;
mod verify;

use std::process::ExitCode;

use output::Status;

use crate::host;
use crate::text::{self, Style};

pub fn run() -> ExitCode {
    host::survive_file_size_limit();
    ExitCode::from(match command::run() {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(text::is_closed) => Status::Done as u8,
        Err(error) => {
            output::console(Style::Plain).complain(&format!("{error:#}"));
            Status::Failed as u8
        }
    })
}
