//! The flags of any real-time game.

use std::marker::PhantomData;
use std::path::PathBuf;

use anyhow::{Context, Error, bail};
use clap::Args;

use super::play::{GhostPath, RealTimeInfo, StartRequest, rule_set_of};
use super::text::RealTimeText;
use super::tui::RealTimeUi;
use crate::cli::args;
use crate::cli::launch::{CommonArgs, GameArgs, PreparedGame, need_premium};
use crate::cli::replay::Watchable;
use crate::model::Seed;
use crate::play::{PlayerStore, SeedSource, Session};
use crate::store::Saved;
use crate::text::{Repl, RunResult};
use crate::tui::App;

#[derive(Args)]
pub struct Flags {
    /// The number that decides everything random [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// A named set of rules, or a file of changes to the usual ones
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Go on with a save
    #[arg(long, value_name = "NAME", conflicts_with_all = ["seed", "rules", "ghost"])]
    load: Option<String>,
    /// Race a replay on its seed
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "rules"])]
    ghost: Option<String>,
    #[command(flatten)]
    common_args: CommonArgs,
}

struct RealTimeArgs<G>(Flags, PhantomData<G>);

impl Flags {
    pub fn of<G: RealTimeUi + RealTimeText>(self) -> Box<dyn GameArgs> {
        Box::new(RealTimeArgs::<G>(self, PhantomData))
    }

    fn setup<G: RealTimeInfo>(&self, store: &PlayerStore) -> anyhow::Result<G::Setup> {
        let usual = G::setup(G::RULE_SETS[0].name).context("the game has no rules")?;
        let Some(wanted) = &self.rules else { return Ok(usual) };
        if let Some(named) = wanted.to_str().and_then(G::setup) {
            return Ok(named);
        }
        let names = G::RULE_SETS.iter().map(|it| it.name).collect::<Vec<_>>().join(", ");
        match store
            .files()
            .ok()
            .with_context(|| format!("the rules must be one of {names}"))?
            .read_changes(wanted, &usual)
        {
            Err(error) if error.is_not_found() => {
                bail!("cannot load rules {error}, and it is none of {names}")
            }
            read => read.context("cannot load rules"),
        }
    }
}

impl<G: RealTimeUi + RealTimeText> GameArgs for RealTimeArgs<G> {
    fn common_args(&self) -> &CommonArgs {
        &self.0.common_args
    }

    fn prepare(
        &self,
        store: &PlayerStore,
        seeds: &mut SeedSource,
        _: &mut Vec<String>,
    ) -> anyhow::Result<Box<dyn PreparedGame>> {
        Ok(Box::new(if let Some(name) = &self.0.load {
            let saved = store.load_named::<G>(name).map_err(Error::msg)?;
            StartRequest::Game(Box::new(Session::load(saved, seeds)), None)
        } else if let Some(file) = &self.0.ghost {
            let record = args::game::<G>(store, file)?.record;
            StartRequest::Game(
                Box::new(Session::start(record.setup().clone(), Some(record.seed()), seeds)),
                Some(GhostPath::of(&record)),
            )
        } else {
            let setup = self.0.setup::<G>(store)?;
            if rule_set_of::<G>(&setup).is_some_and(|it| it.is_premium) {
                need_premium(store, "those rules need")?;
            }
            StartRequest::Offer(setup, self.0.seed)
        }))
    }
}

impl<G: RealTimeUi + RealTimeText> PreparedGame for StartRequest<G> {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::open(app, *self);
    }

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        super::text::play(repl, seeds, *self)
    }
}

struct Rerun<G: RealTimeInfo>(Saved<G>);

impl<G: RealTimeUi + RealTimeText> Watchable for G {
    const RECORDS_IN_TEXT: bool = false;

    fn rerun(saved: Saved<G>, _: &mut SeedSource) -> anyhow::Result<Box<dyn PreparedGame>> {
        Ok(Box::new(Rerun(saved)))
    }
}

impl<G: RealTimeUi + RealTimeText> PreparedGame for Rerun<G> {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::watch(app, self.0.record);
    }

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        super::text::replay(repl, seeds, &self.0)
    }
}
