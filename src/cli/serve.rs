//! `helo serve`: host the arcade over ssh.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Args;

use super::output::{Status, report, warn};
use super::paths::PathArgs;
use super::remote::RemoteLauncher;
use crate::host::ssh::{self, AuthorizedKeys, HostKey, Limits, ServerConfig};
use crate::play::{Quotas, RemotePlayer, SharedLimits};

#[derive(Args)]
pub struct Serve {
    /// Where to listen; 0.0.0.0:2222 lets other machines in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:2222")]
    listen: SocketAddr,
    /// Let in only those who have a key in this file
    #[arg(long, value_name = "FILE")]
    authorized_keys: Option<PathBuf>,
    /// The server's key, which is made if it is missing [default: host_key in the data folder]
    #[arg(long, value_name = "FILE")]
    host_key: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    /// Wrong passwords from one address before it has to wait
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.login_tries)]
    login_attempts: u32,
    /// Saves of one player, and as many ghosts
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.saves)]
    max_saves: usize,
    /// New profiles from one address in an hour
    #[arg(long, value_name = "N", default_value_t = Quotas::USUAL.new_profiles)]
    max_new_profiles: u32,
}

pub fn run(serve: &Serve, paths: &PathArgs) -> anyhow::Result<Status> {
    let folder =
        paths.data_folder().context("a server needs a data folder; set HOME or pass --data-dir")?;
    let (store, mut warnings) = (paths.store()?, Vec::new());
    let authorized_keys = serve.authorized_keys.clone().map(AuthorizedKeys);
    if let Some(list) = &authorized_keys {
        warnings.extend(
            list.read()
                .context("cannot load the authorized keys")?
                .into_iter()
                .filter_map(Result::err),
        );
    }
    let host_key = HostKey::at(serve.host_key.as_ref().unwrap_or(&folder.join("host_key")))
        .context("cannot load the host key")?;
    let quotas = Quotas {
        saves: serve.max_saves,
        login_tries: serve.login_attempts,
        new_profiles: serve.max_new_profiles,
    };
    let launcher = RemoteLauncher {
        store,
        shared_limits: Arc::new(SharedLimits::new(quotas, ssh::log)),
        preference_sources: paths.preference_sources(&mut warnings),
    };
    warn(warnings);

    let fingerprint = host_key.fingerprint();
    let plan = ServerConfig {
        address: serve.listen,
        host_key,
        authorized_keys,
        limits: serve.limits,
        outbox_store: launcher.player_store(RemotePlayer {
            label: "the outbox".into(),
            address: String::new(),
            key: None,
        }),
        program_factory: Box::new(move |call, command| launcher.answer(call, command)),
    };
    let announce = |address: SocketAddr| {
        let host =
            if address.ip().is_unspecified() { "HOST".into() } else { address.ip().to_string() };
        // A server whose output has gone can still serve.
        _ = report(|console| {
            console.say(&format!(
                "The arcade is open on {address}, with the host key {fingerprint}"
            ))?;
            console.say(&format!("Connect with: ssh -p {} {host}", address.port()))
        });
    };
    ssh::serve(plan, announce).with_context(|| format!("cannot serve on {}", serve.listen))?;
    Ok(Status::Done)
}
