//! The flags of `helo magic`, which choose between the classic game and the gauntlet.

use std::path::Path;

use anyhow::ensure;
use clap::Args;

use super::engine::Magic;
use super::gauntlet::engine::{Character, Danger, Gauntlet, Setup};
use crate::kits::realtime::cli::Flags;
use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::start::StartRequest;
use crate::launch::arena::{BadFlag, Contest, SetupFlags, contest, contest_with};
use crate::launch::{GameArgs, LaunchContext, PreparedGame, is_rule_set_named};
use crate::model::{Game, Seed};
use crate::play::{PlayerStore, SeedSource};
use crate::store::Files;
use crate::text::{Repl, RunResult};
use crate::tui::screen::Context;

// This is not a doc comment, because clap would show that in the help.
#[derive(Args, Default)]
pub struct MagicArgs {
    #[command(flatten)]
    common: Flags,
    /// Play the gauntlet at this danger, 0 to 2 [default: 0]
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["load", "ghost"])]
    danger: Option<Danger>,
    /// Play the gauntlet as adept, comet, bastion or alchemist [default: adept]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["load", "ghost"])]
    character: Option<Character>,
}

impl GameArgs for MagicArgs {
    fn prepare(&self, launch: &mut LaunchContext) -> anyhow::Result<Box<dyn PreparedGame>> {
        let Flags { seed, rules, load, ghost } = &self.common;
        let has_options = self.danger.is_some() || self.character.is_some();
        let is_gauntlet = names_gauntlet(launch.store.files().ok(), rules.as_deref());

        if is_gauntlet || has_options {
            ensure!(
                is_gauntlet || rules.is_none(),
                "only the gauntlet has --danger and --character"
            );
            let setup = Setup {
                character: self.character.unwrap_or_default(),
                danger: self.danger.unwrap_or_default(),
            };
            return Ok(Box::new(StartRequest::<Gauntlet>::New { setup, seed: *seed }));
        }
        match load.as_ref().or(ghost.as_ref()) {
            Some(name) if is_gauntlet_run(launch.store, name) => {
                Ok(Box::new(self.common.start_request::<Gauntlet>(launch)?))
            }
            None if rules.is_none() => Ok(Box::new(UsualRules { seed: *seed })),
            _ => Ok(Box::new(self.common.start_request::<Magic>(launch)?)),
        }
    }
}

fn names_gauntlet(files: Option<&Files>, rules: Option<&Path>) -> bool {
    rules.is_some_and(|rules| is_rule_set_named(files, rules, Gauntlet::NAME))
}

/// Returns true if a save or a replay is the gauntlet's. If both modes have a save of that name,
/// the classic one is meant, as it was before there was a gauntlet.
fn is_gauntlet_run(store: &PlayerStore, name: &str) -> bool {
    store.locate_argument(name).is_ok_and(|location| {
        !store.has_game_at::<Magic>(&location) && store.has_game_at::<Gauntlet>(&location)
    })
}

/// A new game for which no rules were named. The full screen opens on the gauntlet, and a script
/// gets the classic rules.
struct UsualRules {
    seed: Option<Seed>,
}

impl UsualRules {
    fn request<G: RealTimeGame<Setup: Default>>(&self) -> Box<StartRequest<G>> {
        Box::new(StartRequest::New { setup: Default::default(), seed: self.seed })
    }
}

impl PreparedGame for UsualRules {
    fn open_screen(self: Box<Self>, cx: &mut Context) {
        self.request::<Gauntlet>().open_screen(cx);
    }

    fn run_text(self: Box<Self>, repl: Repl, seeds: SeedSource) -> RunResult {
        self.request::<Magic>().run_text(repl, seeds)
    }
}

/// Sets up the games of `helo arena magic`.
pub fn contest_for(flags: &SetupFlags, files: &Files) -> anyhow::Result<Box<dyn Contest>> {
    if !names_gauntlet(Some(files), flags.rules.as_deref()) {
        return contest::<Magic>(flags, files);
    }
    flags.allow_only(Gauntlet::NAME, &["rules", "difficulty", "character"])?;
    let character = match &flags.character {
        Some(name) => name.parse::<Character>().map_err(|error| BadFlag(error.to_string()))?,
        None => Character::default(),
    };
    Ok(contest_with::<Gauntlet>(Setup { character, danger: flags.parse_difficulty()? }))
}
