//! The limits on how much of the server one client may use, and the counting of connections.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::Args;
use ratatui::layout::Size;
use tokio::sync::watch;

use crate::host::WindowSize;
use crate::host::throttle::{DEFAULT_SCRIPT_SHARE, Throttle};
use crate::store::lock;

/// The smallest value of `--max-window`.
const MIN_WINDOW: Size = Size::new(40, 16);

// The server's limits, which are flags of `helo serve`. This is not a doc comment, because clap
// would show that as the subcommand's description.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The most connections at one time
    #[arg(long, value_name = "N", default_value = "1000")]
    pub max_connections: NonZeroUsize,
    /// The most connections from one address
    #[arg(long, value_name = "N", default_value = "20")]
    pub max_per_address: NonZeroUsize,
    /// The most ssh channels that one connection may have open
    #[arg(long, value_name = "N", default_value = "4")]
    pub max_channels: NonZeroUsize,
    /// The most rooms that may be waiting for a match or playing one
    #[arg(long, value_name = "N", default_value = "250")]
    pub max_rooms: NonZeroUsize,
    /// Disconnect a client that has not started a game after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    pub handshake_time: Duration,
    /// Disconnect a player who has sent no input for this long
    #[arg(long, value_name = "SECONDS", default_value = "1800", value_parser = parse_seconds)]
    pub idle_time: Duration,
    /// The largest area to draw in; the rest of a window is left blank
    #[arg(long, value_name = "COLUMNSxROWS", default_value = "500x200")]
    #[arg(value_parser = parse_window)]
    pub max_window: Size,
    /// The most input to read from one client in a second
    #[arg(long, value_name = "BYTES", default_value = "65536")]
    pub input_rate: NonZeroU32,
    /// The most output to hold for a client that has stopped reading
    #[arg(long, value_name = "BYTES", default_value = "65536")]
    pub output_queue: NonZeroUsize,
    /// The share of one core that the scripts from one address may use together
    #[arg(long, value_name = "PERCENT", default_value_t = DEFAULT_SCRIPT_SHARE)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub script_share: u32,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds: NonZeroU32 = text.parse().map_err(|_| "it must be a whole number, 1 or more")?;
    Ok(Duration::from_secs(seconds.get().into()))
}

fn parse_window(text: &str) -> Result<Size, String> {
    match parse_size(text) {
        Some(size) if size.width >= MIN_WINDOW.width && size.height >= MIN_WINDOW.height => {
            Ok(size)
        }
        _ => Err(format!("it must be {}x{} or larger", MIN_WINDOW.width, MIN_WINDOW.height)),
    }
}

/// Parses a size such as `80x24`.
fn parse_size(text: &str) -> Option<Size> {
    let (columns, rows) = text.split_once('x')?;
    Some(Size::new(columns.parse().ok()?, rows.parse().ok()?))
}

impl Limits {
    /// Returns the size to draw at, for the terminal size that a client has reported.
    pub(super) fn clamp_window(
        &self,
        columns: u32,
        rows: u32,
        (width, height): (u32, u32),
    ) -> WindowSize {
        let cells = Size::new(
            columns.min(self.max_window.width.into()) as u16,
            rows.min(self.max_window.height.into()) as u16,
        );
        // The pixels are those of the part that is used, so that each cell keeps its size.
        let used_width = (width / columns.max(1)) * u32::from(cells.width);
        let used_height = (height / rows.max(1)) * u32::from(cells.height);
        WindowSize::new(cells, (used_width, used_height))
    }
}

/// The processor time that the scripts of each address have used lately. It outlasts a connection,
/// so reconnecting gains nothing.
#[derive(Default)]
pub struct ScriptThrottles(Mutex<BTreeMap<IpAddr, Throttle>>);

impl ScriptThrottles {
    /// Records work for `address`. Returns how long its scripts must wait, if at all.
    pub fn charge(&self, address: IpAddr, cost: Duration) -> Option<Duration> {
        let now = Instant::now();
        let mut throttles = lock(&self.0);
        if !throttles.contains_key(&address) {
            throttles.retain(|_, throttle| !throttle.has_caught_up(now));
        }
        throttles.entry(address).or_insert_with(Throttle::new).charge(cost, now)
    }
}

/// The number of open connections from each address that has any. It is held in a watch channel so
/// that the server can wait for it to become empty.
#[derive(Clone, Default)]
pub struct ConnectionCounts(watch::Sender<BTreeMap<IpAddr, usize>>);

/// Counts one connection in the [`ConnectionCounts`], until it is dropped.
pub struct ConnectionPermit {
    counts: ConnectionCounts,
    /// The [address that the connection is counted under](counted_address).
    pub address: IpAddr,
}

/// The reason that a new connection was refused. The client is shown the message.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum AdmitError {
    #[error("the arcade is full")]
    ServerFull,
    #[error("too many connections from your address")]
    TooManyFromAddress,
}

impl ConnectionCounts {
    /// Counts a new connection from `peer`, unless that would exceed a limit.
    pub fn admit(&self, peer: IpAddr, limits: &Limits) -> Result<ConnectionPermit, AdmitError> {
        let total: usize = self.0.borrow().values().sum();
        if total >= limits.max_connections.get() {
            return Err(AdmitError::ServerFull);
        }

        let address = counted_address(peer);
        let from_address = self.0.borrow().get(&address).copied().unwrap_or(0);
        if from_address >= limits.max_per_address.get() {
            return Err(AdmitError::TooManyFromAddress);
        }

        self.0.send_modify(|counts| *counts.entry(address).or_default() += 1);
        Ok(ConnectionPermit { counts: self.clone(), address })
    }

    /// Waits until every connection has ended.
    pub async fn wait_until_empty(&self) {
        _ = self.0.subscribe().wait_for(BTreeMap::is_empty).await;
    }
}

/// Returns the address to count `peer` under. For IPv6 this is only the first 64 bits, because
/// whoever has one IPv6 address usually has all the others that start with those bits.
fn counted_address(peer: IpAddr) -> IpAddr {
    const NETWORK_MASK: u128 = u128::MAX << 64;
    match peer.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & NETWORK_MASK).into(),
        IpAddr::V4(address) => address.into(),
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        self.counts.0.send_modify(|counts| match counts.get_mut(&self.address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = counts.remove(&self.address),
        });
    }
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;

    fn parse_limits(flags: &str) -> Limits {
        let command = Limits::augment_args(Command::new("").no_binary_name(true));
        let matches = command.get_matches_from(flags.split_whitespace());
        Limits::from_arg_matches(&matches).unwrap()
    }

    #[test]
    fn connections_are_counted_by_network_until_they_end() {
        let counts = ConnectionCounts::default();
        let limits = parse_limits("--max-connections 3 --max-per-address 1");
        let admit = |address: &str| counts.admit(address.parse().unwrap(), &limits);

        let first = admit("2001:db8::1").unwrap();
        let _second = admit("192.0.2.1").unwrap();
        assert!(admit("2001:db8::2").is_err());
        assert!(admit("::ffff:192.0.2.1").is_err());

        let _third = admit("192.0.2.2").unwrap();
        assert_eq!(admit("192.0.2.3").err().unwrap().to_string(), "the arcade is full");

        drop(first);
        assert!(admit("2001:db8::2").is_ok());
    }

    #[test]
    fn the_scripts_of_one_address_share_their_time_and_do_not_delay_others() {
        let throttles = ScriptThrottles::default();
        let charge = |address: &str, seconds| {
            throttles.charge(address.parse().unwrap(), Duration::from_secs(seconds)).is_some()
        };
        assert!(charge("192.0.2.1", 1_000));
        assert!(!charge("192.0.2.2", 1));
        assert!(charge("192.0.2.1", 0));
    }

    #[test]
    fn a_huge_window_is_clamped_and_an_unknown_one_gets_the_default_size() {
        let limits = parse_limits("");
        assert_eq!(limits.clamp_window(u32::MAX, 65_540, (u32::MAX, 0)).cells, Size::new(500, 200));
        assert_eq!(limits.clamp_window(0, 0, (0, 0)).cells, Size::new(80, 24));
        assert_eq!(limits.clamp_window(1_000, 24, (10_000, 480)).cell_size(), Some((10, 20)));
    }
}
