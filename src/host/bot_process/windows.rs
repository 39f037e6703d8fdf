//! Starts and ends a bot's processes on Windows.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::Command;

pub fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command);
    shell
}

pub fn kill_tree(id: u32) {
    _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
}

/// Windows has no zombies to wait for.
pub fn wait_for_tree(_id: u32) {}

/// There is nothing for this to do, since Ctrl-C reaches every process of the console by itself.
pub struct BotCleanup;

impl BotCleanup {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }
}
