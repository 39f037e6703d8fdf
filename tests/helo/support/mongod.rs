//! Runs MongoDB on loopback, with its files in a sandbox.

use std::fs;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use super::Sandbox;
use super::pty::{Process, eventually};

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub fn database_url(port: u16) -> String {
    format!("mongodb://127.0.0.1:{port}")
}

/// Starts MongoDB, and waits until it accepts connections.
pub fn start_mongod(sandbox: &Sandbox, port: u16) -> Process {
    start_mongod_with(sandbox, port, "")
}

/// Like [`start_mongod`], with more flags.
pub fn start_mongod_with(sandbox: &Sandbox, port: u16, flags: &str) -> Process {
    fs::create_dir_all(sandbox.path("db")).unwrap();
    let log = fs::File::create(sandbox.path("db.log")).unwrap();
    let flags = format!("--dbpath db --bind_ip 127.0.0.1 --port {port} --nounixsocket {flags}");
    let mut command = Command::new("mongod");
    command.args(flags.split_whitespace()).current_dir(sandbox.path("")).stdout(Stdio::from(log));
    let process = Process(command.spawn().unwrap());

    eventually(|| sandbox.read("db.log").contains("Waiting for connections"));
    process
}
