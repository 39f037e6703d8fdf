//! Starts Destiny Roll from the command line.

use clap::Args;

use super::engine::Battle;
use super::play::start_daily;
use super::{text, tui};
use crate::launch::{GameArgs, LaunchContext, PreparedGame};
use crate::model::Seed;
use crate::play::{SeedSource, Session};
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

// The flags of `helo destiny`. Clap uses the doc comments here as the text of `--help`.
#[derive(Args, Default)]
pub struct DestinyArgs {
    /// In text mode, fix the enemy's choices, and a guest's rolls [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Play today's challenge, the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "load"])]
    daily: bool,
    /// Continue a saved battle
    #[arg(long, value_name = "NAME")]
    load: Option<String>,
}

/// The parsed flags, with any saved battle already loaded.
struct StartRequest {
    seed: Option<Seed>,
    /// A saved battle to continue, or the daily challenge.
    session: Option<Session<Battle>>,
}

impl GameArgs for DestinyArgs {
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>> {
        let session = match &self.load {
            Some(name) => Some(Session::load(launch.store.load_named(name)?, &mut launch.seeds)),
            None if self.daily => {
                Some(start_daily(launch.store.now().to_utc().date_naive(), &mut launch.seeds))
            }
            None => None,
        };
        Ok(Box::new(StartRequest { seed: self.seed, session }))
    }
}

impl PreparedGame for StartRequest {
    fn open_screen(self: Box<Self>, cx: &mut Context) {
        tui::open(cx, self.session);
    }

    fn run_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        text::play(repl, seeds, self.seed, self.session)
    }
}
