//! A subcommand that belongs to one game but does not play it, such as `helo solve`.

use clap::{ArgMatches, Args, Command};

use crate::play::{PlayerStore, SeedSource};
use crate::store::Files;
use crate::text::Console;

/// The parsed flags of a [`Tool`].
pub trait ToolArgs: Args {
    /// Does the tool's work.
    fn run(&self, context: &mut ToolContext) -> anyhow::Result<()>;
}

/// What a tool may use. It always has access to files, because remote players cannot run tools.
pub struct ToolContext<'a> {
    pub console: Console,
    pub files: Files,
    pub seeds: SeedSource,
    /// Opens the store of the remembered profile, or else of the guest.
    pub open_store: &'a dyn Fn() -> anyhow::Result<PlayerStore>,
}

/// A game's subcommand as a plain value, so that tools with different flags fit in one list.
pub struct Tool {
    pub name: &'static str,
    /// One line for `--help`.
    pub description: &'static str,
    /// Declares the tool's flags on its subcommand.
    pub add_flags: fn(Command) -> Command,
    /// Parses the flags and runs the tool.
    pub run: fn(&ArgMatches, &mut ToolContext) -> anyhow::Result<()>,
}

impl Tool {
    /// Creates the tool whose flags are `A`.
    pub fn new<A: ToolArgs>(name: &'static str, description: &'static str) -> Self {
        Self {
            name,
            description,
            add_flags: A::augment_args,
            run: |matches, context| A::from_arg_matches(matches)?.run(context),
        }
    }
}
