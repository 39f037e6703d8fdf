//! Measures `helo serve` under load. It needs Linux.
//!
//! Run `cargo bench --features serve --bench load`, and add `-- solo` or `-- races` for one part.
//!
//! Many simulated players connect over loopback. Each has a profile and a terminal of 80 x 24. A key
//! is timed until a terminal emulator shows its effect. It is timed from when it was due, and not
//! from when it was sent, so a slow reply also counts against the keys that it delays. The players
//! run on the same cores as the server.

mod player;
mod races;
mod server;
mod solo;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use player::Player;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use server::{PEAK_MEMORY, Server};
use tokio::task::JoinSet;

/// The time between one player's keys.
const KEY_INTERVAL: Duration = Duration::from_millis(500);
/// Up the left edge and along the top, to the exit.
const ROUTE: &str = "wwwwwwwwwddddddddd";
/// The most players who connect at the same moment.
const ARRIVALS_AT_ONCE: usize = 500;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    // Each connection is an open file.
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })?;

    let part = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if part.as_deref() != Some("races") {
        solo::run().await?;
    }
    if part.as_deref() != Some("solo") {
        races::run().await?;
    }
    Ok(())
}

/// Signs every player up, and returns the server's peak memory in KiB.
///
/// Hashing passwords takes much more memory than playing does. This uses a server of its own, so
/// that the two are measured separately.
async fn create_profiles(data: &Path, player_count: u32) -> Result<u64> {
    let server = Server::start(data)?;
    arrive((0..player_count).map(|number| sign_up(server.port, number))).await?;
    server.memory_kib(PEAK_MEMORY)
}

/// Creates the profile `p{number}`, and links that player's ssh key to it.
async fn sign_up(port: u16, number: u32) -> Result<()> {
    let mut player = Player::connect(port, number, "").await?;
    player.send(&format!("cp{number}\rpw\rpw\t\t\t\t\r\t\r")).await?;
    player.wait_for(&["Edit profile"]).await
}

/// Like [`run_all`], but only [`ARRIVALS_AT_ONCE`] at a time.
async fn arrive<T, F>(tasks: impl Iterator<Item = F>) -> Result<Vec<T>>
where
    T: Send + 'static,
    F: Future<Output = Result<T>> + Send + 'static,
{
    let mut tasks = tasks.peekable();
    let mut results = Vec::new();
    while tasks.peek().is_some() {
        results.extend(run_all(tasks.by_ref().take(ARRIVALS_AT_ONCE)).await?);
    }
    Ok(results)
}

/// Runs all of `tasks` concurrently, and returns their results in the order in which they finish.
async fn run_all<T, F>(tasks: impl Iterator<Item = F>) -> Result<Vec<T>>
where
    T: Send + 'static,
    F: Future<Output = Result<T>> + Send + 'static,
{
    let tasks: JoinSet<_> = tasks.collect();
    tasks.join_all().await.into_iter().collect()
}

/// Returns how many times there are, and then their median, their 99th percentile and the worst.
fn summarise(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let Some(last) = times.len().checked_sub(1) else { return "none".into() };
    let [median, p99, worst] = [50, 99, 100].map(|percent| times[last * percent / 100]);
    format!("{:>6} {median:>9.2?} {p99:>9.2?} {worst:>9.2?}", times.len())
}
