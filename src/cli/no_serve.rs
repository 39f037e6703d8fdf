//! `helo serve` in a build that cannot: it says how to get one that can.

use clap::Args;

use super::output::Status;
use super::paths::PathArgs;

#[derive(Args)]
#[command(disable_help_flag = true)]
pub struct Serve {
    #[arg(hide = true, allow_hyphen_values = true, trailing_var_arg = true)]
    flags: Vec<String>,
}

pub fn run(_: &Serve, _: &PathArgs) -> anyhow::Result<Status> {
    anyhow::bail!(
        "this Helo was built without the server; in its source folder, run: cargo install --locked --features serve --path ."
    )
}
