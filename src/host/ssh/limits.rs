//! How much of the server a client may take.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use clap::Args;
use ratatui::layout::Size;
use tokio::sync::watch;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Connections in all
    #[arg(long = "max-connections", value_name = "N", default_value = "1000")]
    pub connections: NonZeroUsize,
    /// Connections from one address
    #[arg(long = "max-per-address", value_name = "N", default_value = "20")]
    pub per_address: NonZeroUsize,
    /// Channels in one connection
    #[arg(long = "max-channels", value_name = "N", default_value = "4")]
    pub channels: NonZeroUsize,
    /// Time from connecting to starting the game
    #[arg(long = "handshake-time", value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub handshake: Duration,
    /// Time without input
    #[arg(long = "idle-time", value_name = "SECONDS", default_value = "1800", value_parser = seconds)]
    pub idle: Duration,
    /// The part of a larger window that is used
    #[arg(long = "max-window", value_name = "COLUMNSxROWS", default_value = "500x200", value_parser = window)]
    pub window: Size,
    /// Input in a second; more has to wait
    #[arg(long, value_name = "BYTES", default_value = "65536")]
    pub input_rate: NonZeroU32,
    /// Output held for a client that has stopped reading
    #[arg(long, value_name = "BYTES", default_value = "65536")]
    pub output_queue: NonZeroUsize,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .map(|it: NonZeroU32| Duration::from_secs(it.get().into()))
        .map_err(|_| "it must be a whole number, 1 or more")
}

fn window(text: &str) -> Result<Size, &'static str> {
    let size = text
        .split_once('x')
        .and_then(|(columns, rows)| Some(Size::new(columns.parse().ok()?, rows.parse().ok()?)));
    size.filter(|it| it.width >= 40 && it.height >= 16).ok_or("it must be 40x16 or larger")
}

impl Limits {
    /// A client that does not know its size says 0.
    pub(super) fn fit(&self, columns: u32, rows: u32) -> Size {
        let (columns, rows) = if columns == 0 || rows == 0 { (80, 24) } else { (columns, rows) };
        Size::new(
            columns.min(self.window.width.into()) as u16,
            rows.min(self.window.height.into()) as u16,
        )
    }
}

/// How many connections there are from each address.
#[derive(Clone, Default)]
pub struct ConnectionCounts(watch::Sender<BTreeMap<IpAddr, usize>>);

/// A connection's place in the [`ConnectionCounts`], given up when it is dropped.
pub struct ConnectionPermit {
    connection_counts: ConnectionCounts,
    pub address: IpAddr,
}

impl ConnectionCounts {
    pub fn admit(&self, peer: IpAddr, limits: &Limits) -> Result<ConnectionPermit, &'static str> {
        // Whoever has one IPv6 address has all that start with the same 64 bits.
        let address = match peer.to_canonical() {
            IpAddr::V6(it) => Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into(),
            other => other,
        };
        if self.0.borrow().values().sum::<usize>() >= limits.connections.get() {
            return Err("the arcade is full");
        } else if self.0.borrow().get(&address) >= Some(&limits.per_address.get()) {
            return Err("too many connections from your address");
        }
        self.0.send_modify(|counts| *counts.entry(address).or_default() += 1);
        Ok(ConnectionPermit { connection_counts: self.clone(), address })
    }

    pub async fn emptied(&self) {
        _ = self.0.subscribe().wait_for(BTreeMap::is_empty).await;
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        self.connection_counts.0.send_modify(|counts| {
            let others = counts.remove(&self.address).filter(|&count| count > 1);
            counts.extend(others.map(|count| (self.address, count - 1)));
        });
    }
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;

    fn limits(flags: &str) -> Limits {
        let matches = Limits::augment_args(Command::new("").no_binary_name(true))
            .get_matches_from(flags.split_whitespace());
        Limits::from_arg_matches(&matches).unwrap()
    }

    #[test]
    fn an_address_is_its_network_and_a_place_is_freed_on_leaving() {
        let (connection_counts, limits) =
            (ConnectionCounts::default(), limits("--max-connections 3 --max-per-address 1"));
        let admit = |address: &str| connection_counts.admit(address.parse().unwrap(), &limits);
        let (first, _second) = (admit("2001:db8::1").unwrap(), admit("192.0.2.1").unwrap());
        assert!(admit("2001:db8::2").is_err() && admit("::ffff:192.0.2.1").is_err());
        let _third = admit("192.0.2.2").unwrap();
        assert_eq!(admit("192.0.2.3").err(), Some("the arcade is full"));
        drop(first);
        assert!(admit("2001:db8::2").is_ok());
    }

    #[test]
    fn any_window_is_cut_to_size() {
        assert_eq!(
            [(u32::MAX, 65_540), (0, 0)].map(|(x, y)| limits("").fit(x, y)),
            [Size::new(500, 200), Size::new(80, 24)]
        );
    }
}
