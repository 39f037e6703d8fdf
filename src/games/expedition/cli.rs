//! The flags of `helo expedition`. Clap turns their doc comments into the text of `--help`.

use clap::Args;

use super::engine::content::{Character, Ref};
use super::engine::{Danger, Setup};
use super::play::{StartRequest, parse_character, start_daily};
use super::{text, tui};
use crate::launch::{GameArgs, LaunchContext, PreparedGame};
use crate::model::Seed;
use crate::play::{SeedSource, Session};
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

const NEW_RUN_FLAGS: [&str; 3] = ["danger", "character", "seed"];

// The flags that choose which run to play.
#[derive(Args, Default)]
pub struct ExpeditionArgs {
    /// How hard the run is, 0 to 5 [default: 0]
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    danger: Option<Danger>,
    /// wanderer, scout or robot [default: wanderer]
    #[arg(long, value_name = "NAME", value_parser = parse_character)]
    character: Option<Ref<Character>>,
    /// The number that decides the floors and the offers [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Play today's run, the same for everyone
    #[arg(long, conflicts_with_all = NEW_RUN_FLAGS, conflicts_with = "load")]
    daily: bool,
    /// Continue a saved run
    #[arg(long, value_name = "NAME", conflicts_with_all = NEW_RUN_FLAGS)]
    load: Option<String>,
}

impl GameArgs for ExpeditionArgs {
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>> {
        let session = if let Some(name) = &self.load {
            Session::load(launch.store.load_named(name)?, &mut launch.seeds)
        } else if self.daily {
            start_daily(launch.store.now().to_utc().date_naive(), &mut launch.seeds)
        } else {
            let usual = Setup::default();
            let setup = Setup {
                character: self.character.unwrap_or(usual.character),
                danger: self.danger.unwrap_or(usual.danger),
                ..usual
            };
            return Ok(Box::new(StartRequest::New { setup, seed: self.seed }));
        };
        Ok(Box::new(StartRequest::Run(Box::new(session))))
    }
}

impl PreparedGame for StartRequest {
    fn open_screen(self: Box<Self>, cx: &mut Context) {
        tui::open(cx, *self);
    }

    fn run_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        text::play(repl, seeds, *self)
    }
}
