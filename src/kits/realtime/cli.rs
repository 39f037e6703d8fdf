//! The flags of any real-time game.

use std::marker::PhantomData;
use std::path::PathBuf;

use anyhow::{Context, Error, bail};
use clap::Args;

use super::play::{Lively, Opening, Trail, variant_of};
use super::text::Scripted;
use super::tui::Staged;
use crate::cli::args;
use crate::cli::launch::{Launch, Manner, Ready, need_premium};
use crate::cli::replay::Watchable;
use crate::model::Seed;
use crate::play::{Clerk, Fresh, Session};
use crate::store::Saved;
use crate::text::{Report, Talk};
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
    manner: Manner,
}

struct Of<G>(Flags, PhantomData<G>);

impl Flags {
    pub fn of<G: Staged + Scripted>(self) -> Box<dyn Launch> {
        Box::new(Of::<G>(self, PhantomData))
    }

    fn setup<G: Lively>(&self, clerk: &Clerk) -> anyhow::Result<G::Setup> {
        let usual = G::setup(G::VARIANTS[0].name).context("the game has no rules")?;
        let Some(wanted) = &self.rules else { return Ok(usual) };
        if let Some(named) = wanted.to_str().and_then(G::setup) {
            return Ok(named);
        }
        let names = G::VARIANTS.iter().map(|it| it.name).collect::<Vec<_>>().join(", ");
        match clerk
            .files()
            .ok()
            .with_context(|| format!("the rules must be one of {names}"))?
            .read_changes(wanted, &usual)
        {
            Err(error) if error.is_absence() => {
                bail!("cannot load rules {error}, and it is none of {names}")
            }
            read => read.context("cannot load rules"),
        }
    }
}

impl<G: Staged + Scripted> Launch for Of<G> {
    fn manner(&self) -> &Manner {
        &self.0.manner
    }

    fn prepare(
        &self,
        clerk: &Clerk,
        fresh: &mut Fresh,
        _: &mut Vec<String>,
    ) -> anyhow::Result<Box<dyn Ready>> {
        Ok(Box::new(if let Some(name) = &self.0.load {
            let saved = clerk.load_named::<G>(name).map_err(Error::msg)?;
            Opening::Game(Box::new(Session::load(saved, fresh)), None)
        } else if let Some(file) = &self.0.ghost {
            let record = args::game::<G>(clerk, file)?.record;
            Opening::Game(
                Box::new(Session::start(record.setup().clone(), Some(record.seed()), fresh)),
                Some(Trail::of(&record)),
            )
        } else {
            let setup = self.0.setup::<G>(clerk)?;
            if variant_of::<G>(&setup).is_some_and(|it| it.is_premium) {
                need_premium(clerk, "those rules need")?;
            }
            Opening::Offer(setup, self.0.seed)
        }))
    }
}

impl<G: Staged + Scripted> Ready for Opening<G> {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::open(app, *self);
    }

    fn in_text(self: Box<Self>, talk: Talk, fresh: Fresh) -> Report {
        super::text::play(talk, fresh, *self)
    }
}

struct Rerun<G: Lively>(Saved<G>);

impl<G: Staged + Scripted> Watchable for G {
    const RECORDS_IN_TEXT: bool = false;

    fn rerun(saved: Saved<G>, _: &mut Fresh) -> anyhow::Result<Box<dyn Ready>> {
        Ok(Box::new(Rerun(saved)))
    }
}

impl<G: Staged + Scripted> Ready for Rerun<G> {
    fn on_screen(self: Box<Self>, app: &mut App) {
        super::tui::watch(app, self.0.record);
    }

    fn in_text(self: Box<Self>, talk: Talk, fresh: Fresh) -> Report {
        super::text::replay(talk, fresh, &self.0)
    }
}
