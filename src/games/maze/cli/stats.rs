//! `helo stats`: prints the player's statistics and achievements.

use clap::Args;

use crate::games::maze::play::stats::Stats;
use crate::launch::{ToolArgs, ToolContext};

// The flags of `helo stats`.
#[derive(Args)]
pub struct StatsArgs {
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl ToolArgs for StatsArgs {
    fn run(&self, tool: &mut ToolContext) -> anyhow::Result<()> {
        let store = (tool.open_store)()?;
        // Games that are waiting in the outbox should be counted too.
        store.flush_outbox();
        let stats = Stats::load(&store)?;
        for notice in store.take_notices() {
            tool.console.warn(&notice.to_string());
        }

        if self.json {
            tool.console.print_json(&stats)?;
        } else {
            tool.console.print_lines(&stats.plain_lines())?;
        }
        Ok(())
    }
}
