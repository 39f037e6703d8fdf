//! Replaces `serve.rs` in a build without the `serve` feature. It explains how to get the server.

use clap::Args;

use super::output::Status;
use super::paths::PathArgs;

/// The line about `helo serve` in `helo --help`.
pub const DESCRIPTION: &str = "Host the arcade over ssh (needs a build with --features serve)";

// Accepts any arguments, even `--help`, so that every use of `helo serve` gets the explanation.
#[derive(Args)]
#[command(disable_help_flag = true)]
pub struct ServeArgs {
    #[arg(hide = true, allow_hyphen_values = true, trailing_var_arg = true)]
    flags: Vec<String>,
}

pub fn run(_args: &ServeArgs, _paths: &PathArgs) -> anyhow::Result<Status> {
    anyhow::bail!(
        "this build of Helo does not include the ssh server; to install one that does, go to \
         Helo's source folder and run: cargo install --locked --features serve --path ."
    )
}
