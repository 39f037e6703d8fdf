//! `helo profile`: help a player who has forgotten their profile's name or password.

use std::io::{self, IsTerminal, Read};

use clap::Subcommand;

use super::output::{Status, print_output, print_warnings};
use super::paths::PathArgs;
use crate::play::{PlayerStore, count_of, is_same_password};
use crate::store::encoding::decode;
use crate::store::{Identity, Name, PlayerData};

/// The most that is read from a pipe that gives a password.
const MAX_PIPED_BYTES: u64 = 4_096;

/// The subcommands of `helo profile`.
#[derive(Subcommand)]
pub enum ProfileCommand {
    /// List the profiles
    List,
    /// Set a new password; type it when asked, or pipe it in as one line
    ResetPassword {
        /// The profile's name
        #[arg(value_parser = str::parse::<Name>)]
        name: Name,
    },
}

pub fn run(command: &ProfileCommand, paths: &PathArgs) -> anyhow::Result<Status> {
    let store = paths.open_guest_store()?;
    match command {
        ProfileCommand::List => list_profiles(&store)?,
        ProfileCommand::ResetPassword { name } => reset_password(&store, name)?,
    }
    Ok(Status::Success)
}

/// Prints a line for each profile, in alphabetical order.
fn list_profiles(store: &PlayerStore) -> anyhow::Result<()> {
    let profiles = store.profiles()?;
    print_warnings(&store.take_notices());

    let mut lines: Vec<_> =
        profiles.iter().map(|(identity, data)| describe_profile(identity, data)).collect();
    lines.sort_by_key(|line| line.to_lowercase());
    print_output(|console| console.print_lines(&lines))?;
    Ok(())
}

/// Returns a line such as `Ann  (2 games, 13 coins)`.
fn describe_profile(identity: &Identity, data: &PlayerData) -> String {
    let games_played =
        data.totals.values().map(|totals| totals.played).fold(0, u64::saturating_add);
    let games = count_of(games_played, "game");
    let coins = count_of(data.coins, "coin");
    format!("{}  ({games}, {coins})", identity.name.as_str())
}

fn reset_password(store: &PlayerStore, name: &Name) -> anyhow::Result<()> {
    let id = store.find_profile(name)?;
    let password = if io::stdin().is_terminal() { ask_for_password()? } else { read_password()? };
    store.reset_password(id, &password)?;

    let message = format!("Changed the password for {}.", name.as_str());
    print_output(|console| console.print_line(&message))?;
    Ok(())
}

/// Asks for a password twice, without showing it on the terminal.
fn ask_for_password() -> io::Result<String> {
    let password = rpassword::prompt_password("New password: ")?;
    let repeated = rpassword::prompt_password("Repeat the password: ")?;
    if !is_same_password(&password, &repeated) {
        return Err(io::Error::other("the two passwords differ"));
    }
    Ok(password)
}

/// Reads a password from the first line of standard input.
fn read_password() -> io::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_PIPED_BYTES).read_to_end(&mut bytes)?;
    let text = decode(&bytes);
    Ok(text.lines().next().unwrap_or_default().to_owned())
}
