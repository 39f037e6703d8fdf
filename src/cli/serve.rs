//! `helo serve`: host the arcade over ssh.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Args;

use super::args::Places;
use super::visit::Reception;
use super::{Status, report, warn};
use crate::host::ssh::{self, GuestList, HostKey, Limits, Plan};
use crate::play::{Allowance, Venue, Visitor};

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
    #[arg(long, value_name = "N", default_value_t = Allowance::USUAL.login_tries)]
    login_attempts: u32,
    /// Saves of one player, and as many ghosts
    #[arg(long, value_name = "N", default_value_t = Allowance::USUAL.saves)]
    max_saves: usize,
    /// New profiles from one address in an hour
    #[arg(long, value_name = "N", default_value_t = Allowance::USUAL.new_profiles)]
    max_new_profiles: u32,
}

pub fn run(serve: &Serve, places: &Places) -> anyhow::Result<Status> {
    let folder = places
        .data_folder()
        .context("a server needs a data folder; set HOME or pass --data-dir")?;
    let (store, mut warnings) = (places.store()?, Vec::new());
    let guest_list = serve.authorized_keys.clone().map(GuestList);
    if let Some(list) = &guest_list {
        warnings.extend(
            list.read()
                .context("cannot load the authorized keys")?
                .into_iter()
                .filter_map(Result::err),
        );
    }
    let host_key = HostKey::at(serve.host_key.as_ref().unwrap_or(&folder.join("host_key")))
        .context("cannot load the host key")?;
    let allowance = Allowance {
        saves: serve.max_saves,
        login_tries: serve.login_attempts,
        new_profiles: serve.max_new_profiles,
    };
    let reception = Reception {
        store,
        venue: Arc::new(Venue::new(allowance, ssh::log)),
        wardrobe: places.wardrobe(&mut warnings),
    };
    warn(warnings);

    let fingerprint = host_key.fingerprint();
    let plan = Plan {
        address: serve.listen,
        host_key,
        guest_list,
        limits: serve.limits,
        porter: reception.clerk(Visitor {
            label: "the outbox".into(),
            address: String::new(),
            key: None,
        }),
        reception: Box::new(move |call, command| reception.answer(call, command)),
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
