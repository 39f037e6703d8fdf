//! Detects a client that has stopped, when its terminal does not reply to status requests.

use std::time::Duration;

use tokio::task::JoinHandle;
use tokio::time::Instant;

use super::channel_io::ChannelOutput;

const PING_INTERVAL: Duration = Duration::from_millis(200);
/// A client that takes this long to answer has stopped.
const STALL_TIMEOUT: Duration = Duration::from_millis(900);

/// Pings a client's ssh program, one ping at a time.
#[derive(Default)]
pub struct Heartbeat {
    /// When the latest ping was sent, and the task that waits for its answer.
    latest_ping: Option<(Instant, JoinHandle<()>)>,
}

impl Heartbeat {
    /// Sends a ping if one is due. Returns true if the client has stopped answering.
    pub fn check(&mut self, output: &ChannelOutput) -> bool {
        if let Some((sent_at, task)) = &self.latest_ping {
            if !task.is_finished() {
                return sent_at.elapsed() >= STALL_TIMEOUT;
            }
            if sent_at.elapsed() < PING_INTERVAL {
                return false;
            }
        }
        let output = output.clone();
        self.latest_ping = Some((Instant::now(), tokio::spawn(async move { output.ping().await })));
        false
    }
}
