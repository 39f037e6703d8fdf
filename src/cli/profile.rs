//! `helo profile`: help for whoever has forgotten their name or their password.

use std::io::{self, IsTerminal, Read};

use clap::Subcommand;

use super::output::{Status, report, warn};
use super::paths::PathArgs;
use crate::store::encoding::decode;
use crate::store::{Identity, Name, PlayerData};

#[derive(Subcommand)]
pub enum Profile {
    /// List the profiles
    List,
    /// Set a new password, which is asked for, or read from the first line of a pipe
    ResetPassword {
        /// The profile's name
        #[arg(value_parser = str::parse::<Name>)]
        name: Name,
    },
}

pub fn run(profile: &Profile, paths: &PathArgs) -> anyhow::Result<Status> {
    let store = paths.player_store()?;
    match profile {
        Profile::List => {
            let line = |(identity, data): (Identity, PlayerData)| {
                let games: u64 =
                    data.totals.values().map(|it| it.played).fold(0, u64::saturating_add);
                format!("{}  ({games} games, {} coins)", identity.name.as_str(), data.coins)
            };
            let mut lines: Vec<_> = store.profiles()?.into_iter().map(line).collect();
            warn(store.take_notices());
            lines.sort_by_key(|line| line.to_lowercase());
            report(|console| lines.iter().try_for_each(|line| console.say(line)))
        }
        Profile::ResetPassword { name } => {
            let id = store.find_profile(name)?;
            store.reset_password(id, &new_password()?)?;
            report(|console| console.say(&format!("The password of {} is changed.", name.as_str())))
        }
    }
}

fn new_password() -> io::Result<String> {
    if !io::stdin().is_terminal() {
        let mut bytes = Vec::new();
        io::stdin().take(4_096).read_to_end(&mut bytes)?;
        return Ok(decode(&bytes).lines().next().unwrap_or_default().into());
    }
    let password = rpassword::prompt_password("New password: ")?;
    let is_same = rpassword::prompt_password("Once more: ")? == password;
    if is_same { Ok(password) } else { Err(io::Error::other("the two passwords differ")) }
}
