//! A subcommand that belongs to one game but does not play it, such as `helo solve`.

use clap::{ArgMatches, Args, Command};

use crate::play::SeedSource;
use crate::store::Files;
use crate::text::Console;

/// A tool's flags, and what it does with them.
pub trait ToolArgs: Args {
    fn run(&self, tool: &mut ToolContext) -> anyhow::Result<()>;
}

/// What a tool may use. Tools are never offered to remote players.
pub struct ToolContext {
    pub console: Console,
    pub files: Files,
    pub seeds: SeedSource,
}

pub struct Tool {
    pub name: &'static str,
    /// One line for `--help`.
    pub description: &'static str,
    pub add_flags: fn(Command) -> Command,
    pub run: fn(&ArgMatches, &mut ToolContext) -> anyhow::Result<()>,
}

impl Tool {
    pub fn new<A: ToolArgs>(name: &'static str, description: &'static str) -> Self {
        Self {
            name,
            description,
            add_flags: A::augment_args,
            run: |matches, tool| A::from_arg_matches(matches)?.run(tool),
        }
    }
}
