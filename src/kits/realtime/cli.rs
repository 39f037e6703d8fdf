//! The flags of any real-time game.

use std::marker::PhantomData;
use std::path::PathBuf;

use clap::{Args, FromArgMatches};

use super::def::RealTimeGame;
use super::ghost::GhostPath;
use super::info::rule_set_for;
use super::start::StartRequest;
use super::{text, tui};
use crate::launch::{GameArgs, GameFlags, LaunchContext, PreparedGame, load_rules};
use crate::model::Seed;
use crate::play::{PlayerStore, SeedSource, Session};
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

#[derive(Args, Default)]
struct Flags {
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
}

/// The flags, and the game that they are for.
struct RealTimeArgs<G>(Flags, PhantomData<G>);

pub fn flags<G: RealTimeGame>() -> GameFlags {
    GameFlags {
        add_to: Flags::augment_args,
        parse: |matches| {
            Ok(Box::new(RealTimeArgs::<G>(Flags::from_arg_matches(matches)?, PhantomData)))
        },
        default: || Box::new(RealTimeArgs::<G>(Flags::default(), PhantomData)),
    }
}

impl Flags {
    /// The rules that `--rules` names: a built-in set, or a file of changes to the default one.
    fn setup<G: RealTimeGame>(&self, store: &PlayerStore) -> anyhow::Result<G::Setup> {
        let rule_sets = G::def().rule_sets;
        let default = (rule_sets[0].setup)(G::RULES_VERSION);
        let Some(wanted) = &self.rules else { return Ok(default) };
        if let Some(rule_set) =
            rule_sets.iter().find(|rule_set| wanted.as_os_str() == rule_set.name)
        {
            return Ok((rule_set.setup)(G::RULES_VERSION));
        }
        let names: Vec<_> = rule_sets.iter().map(|rule_set| rule_set.name).collect();
        load_rules(store.files().ok(), wanted, &names, |files, path| {
            files.read_changes(path, &default)
        })
    }
}

impl<G: RealTimeGame> GameArgs for RealTimeArgs<G> {
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>> {
        let Self(flags, _) = self;
        let request = if let Some(name) = &flags.load {
            let session = Session::<G>::load(launch.store.load_named(name)?, &mut launch.seeds);
            StartRequest::Game { session: Box::new(session), rival: None }
        } else if let Some(file) = &flags.ghost {
            let record = launch.load::<G>(file)?.record;
            let session = Session::like(&record, &mut launch.seeds);
            StartRequest::Game { session: Box::new(session), rival: Some(GhostPath::of(&record)) }
        } else {
            let setup = flags.setup::<G>(launch.store)?;
            if rule_set_for::<G>(&setup).is_some_and(|rule_set| rule_set.is_premium) {
                launch.require_premium("those rules need")?;
            }
            StartRequest::New { setup, seed: flags.seed }
        };
        Ok(Box::new(request))
    }
}

impl<G: RealTimeGame> PreparedGame for StartRequest<G> {
    fn on_screen(self: Box<Self>, cx: &mut Context) {
        tui::open(cx, *self);
    }

    fn in_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        text::play(repl, seeds, *self)
    }
}
