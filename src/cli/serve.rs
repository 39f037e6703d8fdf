//! `helo serve`: host the arcade over ssh. A build without the feature has `no_serve.rs` instead.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Args;

use super::output::{Status, print_output, print_warnings};
use super::paths::{PathArgs, expand_home};
use super::remote::{self, RemoteLauncher};
use crate::host::ssh::{self, AuthorizedKeys, HostKey, Limits, ServerConfig};
use crate::play::{Quotas, RemotePlayer, SharedLimits};
use crate::store::PlayerData;

/// The line about `helo serve` in `helo --help`.
pub const DESCRIPTION: &str = "Host the arcade over ssh";

// The flags of `helo serve`. Those after `limits` share its heading in the help.
#[derive(Args)]
pub struct ServeArgs {
    /// The address to listen on; use 0.0.0.0:2222 to let other machines connect
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    listen: SocketAddr,
    /// Accept only clients whose public key is in this file
    #[arg(long, value_name = "FILE")]
    authorized_keys: Option<PathBuf>,
    /// The server's private key, which is created if missing [default: host_key in the data folder]
    #[arg(long, value_name = "FILE")]
    host_key: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    /// After this many wrong passwords, an address must wait before each try
    #[arg(long, value_name = "N", default_value_t = Quotas::DEFAULT.free_login_tries)]
    login_attempts: u32,
    /// The most saves that one player may have, and also the most ghosts
    #[arg(long, value_name = "N", default_value_t = Quotas::DEFAULT.max_saves)]
    max_saves: usize,
    /// The most space for one player's saves, and also for their kept games, replays and ghosts
    #[arg(long, value_name = "MIB", default_value_t = Quotas::DEFAULT.max_mebibytes)]
    max_stored: u32,
    /// The most profiles that one address may create in an hour
    #[arg(long, value_name = "N", default_value_t = Quotas::DEFAULT.max_new_profiles)]
    max_new_profiles: u32,
}

impl ServeArgs {
    fn quotas(&self) -> Quotas {
        Quotas {
            max_saves: self.max_saves,
            max_mebibytes: self.max_stored,
            free_login_tries: self.login_attempts,
            max_new_profiles: self.max_new_profiles,
        }
    }
}

pub fn run(args: &ServeArgs, paths: &PathArgs) -> anyhow::Result<Status> {
    let config = load_config(args, paths)?;
    let fingerprint = config.host_key.fingerprint();
    ssh::serve(config, &|address| print_how_to_connect(address, &fingerprint))
        .with_context(|| format!("cannot serve on {}", args.listen))?;
    Ok(Status::Success)
}

/// Opens the store and reads the keys and preferences. It prints any warnings about them.
fn load_config(args: &ServeArgs, paths: &PathArgs) -> anyhow::Result<ServerConfig> {
    let data_folder =
        paths.data_folder().context("a server needs a data folder; set HOME or pass --data-dir")?;
    let store = paths.open_store()?;
    let mut warnings = Vec::new();

    // The authorized keys are read here only so that mistakes in the file are reported at once.
    let authorized_keys = args.authorized_keys.as_ref().map(expand_home).map(AuthorizedKeys);
    if let Some(file) = &authorized_keys {
        let list = file.read().context("cannot load the authorized keys")?;
        warnings.extend(list.warnings);
    }

    let host_key_path =
        args.host_key.as_ref().map(expand_home).unwrap_or_else(|| data_folder.join("host_key"));
    let host_key = HostKey::load_or_create(&host_key_path).context("cannot load the host key")?;

    let launcher = RemoteLauncher {
        store,
        shared_limits: Arc::new(SharedLimits::new(args.quotas(), ssh::log)),
        preference_sources: paths.load_preferences(&mut warnings),
    };
    // Values that need premium are accepted, because some player on the server may have it.
    let mut premium_player = PlayerData::default();
    premium_player.premium = true;
    warnings.extend(launcher.preference_sources.warnings_for(&premium_player));
    print_warnings(&warnings);

    // The outbox is delivered as if by a remote player, so that its warnings go to the log.
    let outbox_player =
        RemotePlayer { label: "the outbox".into(), address: String::new(), key: None };
    Ok(ServerConfig {
        address: args.listen,
        host_key,
        authorized_keys,
        limits: args.limits,
        outbox_store: launcher.player_store(outbox_player),
        program_factory: Box::new(move |request, command_line| {
            launcher.prepare(request, remote::parse_command_line(command_line))
        }),
    })
}

fn print_how_to_connect(address: SocketAddr, fingerprint: &str) {
    let host =
        if address.ip().is_unspecified() { "HOST".to_owned() } else { address.ip().to_string() };
    let lines = [
        format!("The arcade is open on {address}, with the host key {fingerprint}"),
        format!("Connect with: ssh -p {} {host}", address.port()),
    ];
    // The server can still run if its standard output is closed.
    _ = print_output(|console| console.print_lines(&lines));
}
