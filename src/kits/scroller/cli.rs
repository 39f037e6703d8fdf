//! The command-line flags that the scrollers have besides those of every real-time game.

use std::marker::PhantomData;

use anyhow::{bail, ensure};
use clap::Args;

use super::engine::{Loadout, Rules};
use super::{Scroller, ScrollerKind};
use crate::kits::realtime::cli::Flags;
use crate::kits::realtime::start::{StartRequest, start_daily};
use crate::launch::{GameArgs, LaunchContext, PreparedGame};
use crate::model::Seed;
use crate::play::{SeedSource, Session};
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

// This is not a doc comment, because clap would show that in the help.
#[derive(Args)]
pub struct ScrollerArgs<K: ScrollerKind> {
    #[command(flatten)]
    common: Flags,
    /// Play this level of Ruin Runner's worlds
    #[arg(long, value_name = "N", conflicts_with_all = ["load", "ghost"])]
    level: Option<u8>,
    /// Wear this gear from the shop
    #[arg(long, value_name = "NAME", conflicts_with_all = ["load", "ghost"])]
    gear: Option<String>,
    /// Play today's course, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "rules", "load", "ghost", "level", "gear"])]
    daily: bool,
    #[arg(skip)]
    kind: PhantomData<K>,
}

impl<K: ScrollerKind> Default for ScrollerArgs<K> {
    fn default() -> Self {
        Self { common: Flags::default(), level: None, gear: None, daily: false, kind: PhantomData }
    }
}

impl<K: ScrollerKind> GameArgs for ScrollerArgs<K> {
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>> {
        if self.daily {
            let today = launch.store.now().to_utc().date_naive();
            return Ok(play_at_once::<K>(start_daily(today, &mut launch.seeds)));
        }

        let request = self.common.start_request::<Scroller<K>>(launch)?;
        let StartRequest::New { setup, seed } = request else { return Ok(Box::new(request)) };
        let names_rules = self.common.rules.is_some();

        if self.level.is_some() || self.gear.is_some() {
            let rules = if names_rules { setup } else { (K::def().main_rules)() };
            let rules = with_choices(&rules, self.level, self.gear.as_deref())?;
            Ok(play_at_once::<K>(Session::start(rules, seed, &mut launch.seeds)))
        } else if names_rules {
            Ok(Box::new(StartRequest::<Scroller<K>>::New { setup, seed }))
        } else {
            Ok(Box::new(UsualRules::<K> { classic: setup, seed, kind: PhantomData }))
        }
    }
}

fn play_at_once<K: ScrollerKind>(session: Session<Scroller<K>>) -> Box<dyn PreparedGame> {
    Box::new(StartRequest::Session { session: Box::new(session), ghost: None })
}

/// Returns `rules` with the level and the gear that the flags name, or says why they have neither.
fn with_choices(rules: &Rules, level: Option<u8>, gear: Option<&str>) -> anyhow::Result<Rules> {
    let mut loadout: Loadout = rules.loadout().clone();
    if let Some(level) = level {
        ensure!(rules.is_one_level(), "these rules have no choice of level");
        let count = rules.course().pieces.len();
        ensure!(rules.has_level_choice(level), "the level must be from 1 to {count}");
        loadout.level = Some(level);
    }
    if let Some(gear) = gear {
        let names: Vec<&str> = rules.shop().keys().map(String::as_str).collect();
        ensure!(!names.is_empty(), "these rules have no gear");
        let Some(&name) = names.iter().find(|name| name.eq_ignore_ascii_case(gear)) else {
            bail!("the gear must be one of {}", names.join(", "));
        };
        loadout.gear = Some(name.into());
    }
    Ok(rules.with_loadout(loadout))
}

/// A new game for which no rules were named. The full screen opens on the main rules, and a script
/// gets the classic ones.
struct UsualRules<K> {
    classic: Rules,
    seed: Option<Seed>,
    kind: PhantomData<K>,
}

impl<K: ScrollerKind> PreparedGame for UsualRules<K> {
    fn open_screen(self: Box<Self>, cx: &mut Context) {
        let setup = (K::def().main_rules)();
        Box::new(StartRequest::<Scroller<K>>::New { setup, seed: self.seed }).open_screen(cx);
    }

    fn run_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        let request = StartRequest::<Scroller<K>>::New { setup: self.classic, seed: self.seed };
        Box::new(request).run_text(repl, seeds)
    }
}
