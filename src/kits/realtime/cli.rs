//! The command-line flags that every real-time game has.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use clap::{Args, FromArgMatches};

use super::def::{RealTimeGame, rule_names};
use super::ghost::GhostPath;
use super::info::rule_set_for_setup;
use super::start::StartRequest;
use super::{text, tui};
use crate::launch::{
    GameArgs, GameFlags, LaunchContext, PreparedGame, is_rule_set_named, load_rules,
};
use crate::model::Seed;
use crate::play::{SeedSource, Session};
use crate::store::Files;
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

// The flags as clap parses them. This is not a doc comment, because clap would show that in the
// help.
#[derive(Args, Default)]
pub struct Flags {
    /// The number that decides everything random [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// A named set of rules, or a file of changes to the usual ones
    #[arg(long, value_name = "NAME|FILE")]
    pub rules: Option<PathBuf>,
    /// Continue a saved game
    #[arg(long, value_name = "NAME", conflicts_with_all = ["seed", "rules", "ghost"])]
    pub load: Option<String>,
    /// Race a replay on its seed
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "rules"])]
    pub ghost: Option<String>,
}

/// The parsed flags, together with the type of the game that they are for.
struct RealTimeArgs<G> {
    flags: Flags,
    game: PhantomData<G>,
}

/// Returns the functions that declare and parse the flags of the game `G`.
pub fn flags<G: RealTimeGame>() -> GameFlags {
    GameFlags {
        add_flags: Flags::augment_args,
        parse: |matches| Ok(Box::new(RealTimeArgs::<G>::new(Flags::from_arg_matches(matches)?))),
        default: || Box::new(RealTimeArgs::<G>::new(Flags::default())),
    }
}

impl<G: RealTimeGame> RealTimeArgs<G> {
    fn new(flags: Flags) -> Self {
        Self { flags, game: PhantomData }
    }
}

/// Returns the rules that `--rules` names: a built-in set, or a file of changes to the default.
pub fn choose_rules<G: RealTimeGame>(
    files: Option<&Files>,
    name_or_path: Option<&Path>,
) -> anyhow::Result<G::Setup> {
    let rule_sets = G::def().rule_sets;
    let Some(name_or_path) = name_or_path else {
        return Ok((rule_sets[0].setup)(G::RULES_VERSION));
    };

    let built_in =
        rule_sets.iter().find(|rule_set| is_rule_set_named(files, name_or_path, rule_set.name));
    if let Some(rule_set) = built_in {
        return Ok((rule_set.setup)(G::RULES_VERSION));
    }

    let mut names = rule_names::<G>();
    if let Some(mode) = G::OTHER_MODE {
        names.extend((mode.rule_names)());
    }
    load_rules(files, name_or_path, &names, |files, path| {
        files.read_rule_overrides(path, find_base::<G>, G::check_new_rules)
    })
}

/// Returns the rule set that a rules file names as its `base`, or the default if it names none.
fn find_base<G: RealTimeGame>(name: Option<&str>) -> Result<G::Setup, String> {
    let free = || G::def().rule_sets.iter().filter(|rule_set| !rule_set.is_premium);
    match free().find(|rule_set| name.is_none_or(|name| name == rule_set.name)) {
        Some(rule_set) => Ok((rule_set.setup)(G::RULES_VERSION)),
        None => {
            let names: Vec<_> = free().map(|rule_set| rule_set.name).collect();
            Err(format!("base must be one of {}", names.join(", ")))
        }
    }
}

impl<G: RealTimeGame> GameArgs for RealTimeArgs<G> {
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>> {
        Ok(Box::new(self.flags.start_request::<G>(launch)?))
    }
}

impl Flags {
    /// Loads whatever the flags name, for the game `G`.
    pub fn start_request<G: RealTimeGame>(
        &self,
        launch: &mut LaunchContext,
    ) -> anyhow::Result<StartRequest<G>> {
        let request = if let Some(name) = &self.load {
            let saved = launch.store.load_named::<G>(name)?;
            let session = Box::new(Session::load(saved, &mut launch.seeds));
            StartRequest::Session { session, ghost: None }
        } else if let Some(file) = &self.ghost {
            let record = launch.load::<G>(file)?.record;
            let session = Box::new(Session::restart_from(&record, &mut launch.seeds));
            StartRequest::Session { session, ghost: Some(GhostPath::from_record(&record)) }
        } else {
            let setup = choose_rules::<G>(launch.store.files().ok(), self.rules.as_deref())?;
            if rule_set_for_setup::<G>(&setup).is_some_and(|rule_set| rule_set.is_premium) {
                launch.require_premium("those rules need")?;
            }
            StartRequest::New { setup, seed: self.seed }
        };
        Ok(request)
    }
}

impl<G: RealTimeGame> PreparedGame for StartRequest<G> {
    fn open_screen(self: Box<Self>, cx: &mut Context) {
        tui::open(cx, *self);
    }

    fn run_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        text::play(repl, seeds, *self)
    }
}
