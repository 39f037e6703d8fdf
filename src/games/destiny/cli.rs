//! `helo destiny`.

use anyhow::Error;
use clap::Args;

use super::engine::Battle;
use crate::cli::launch::{CommonArgs, GameArgs, PreparedGame};
use crate::cli::replay::Watchable;
use crate::model::Seed;
use crate::play::{Playback, PlayerStore, SeedSource, Session};
use crate::store::Saved;
use crate::text::{Repl, RunResult};
use crate::tui::App;

#[derive(Args)]
pub struct Destiny {
    /// In text mode, fix the enemy's choices, and a guest's rolls [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Go on with a saved battle
    #[arg(long, value_name = "NAME")]
    load: Option<String>,
    #[command(flatten)]
    common_args: CommonArgs,
}

struct StartRequest {
    seed: Option<Seed>,
    session: Option<Session<Battle>>,
}

impl GameArgs for Destiny {
    fn common_args(&self) -> &CommonArgs {
        &self.common_args
    }

    fn prepare(
        &self,
        store: &PlayerStore,
        seeds: &mut SeedSource,
        _: &mut Vec<String>,
    ) -> anyhow::Result<Box<dyn PreparedGame>> {
        let saved = self
            .load
            .as_ref()
            .map(|name| store.load_named(name))
            .transpose()
            .map_err(Error::msg)?;
        Ok(Box::new(StartRequest {
            seed: self.seed,
            session: saved.map(|it| Session::load(it, seeds)),
        }))
    }
}

impl PreparedGame for StartRequest {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::open(app, self.session);
    }

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        super::text::play(repl, seeds, self.seed, self.session)
    }
}

struct Rerun(Saved<Battle>, Playback<Battle>);

impl Watchable for Battle {
    const RECORDS_IN_TEXT: bool = false;

    fn rerun(saved: Saved<Self>, _: &mut SeedSource) -> anyhow::Result<Box<dyn PreparedGame>> {
        let playback = Playback::new(saved.record.clone())?;
        Ok(Box::new(Rerun(saved, playback)))
    }
}

impl PreparedGame for Rerun {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::watch(app, self.1);
    }

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        super::text::replay(repl, seeds, &self.0)
    }
}
