//! Destiny Roll, as the shared pieces know it, and its errands, each of which is one write.

pub mod words;

use std::sync::Arc;

use super::engine::progress::ActionContext;
use super::engine::{Battle, BattleReport, Content, ENDLESS, ProgressAction, Reward};
use crate::model::{Game, Record, Seed};
use crate::play::{Account, Category, GameInfo, PlayerStore, SeedSource, Session, Unranked};
use crate::store::{Filter, Table};

pub const TITLE: &str = "Destiny Roll";
pub const TABLE: Table = Table { rules: "destiny", filter: Filter::AllTime };
pub const GUEST_WARNING: &str = "A guest's progress ends with the program. Make a profile at any time, and it takes everything along.";

impl GameInfo for Battle {
    const RANKS_LOSSES: bool = true;
    const HAS_GHOSTS: bool = false;

    fn tables() -> Vec<&'static str> {
        vec![TABLE.rules]
    }

    fn category(record: &Record<Self>) -> Result<Category, Unranked> {
        match record.setup() {
            setup if !setup.is_intact() => Err(Unranked::Edited),
            setup if setup.level != ENDLESS => Err(Unranked::Level),
            _ => Ok(Category { rules: TABLE.rules, difficulty: 0 }),
        }
    }

    fn ghost_key(record: &Record<Self>) -> String {
        record.setup().ticket(record.seed()).to_string()
    }

    fn title(record: &Record<Self>) -> String {
        record.setup().name.clone()
    }

    fn progress(&self) -> String {
        let state = self.outcome().map_or("", |it| if it.is_win() { "won, " } else { "lost, " });
        format!(
            "{state}wave {}, {} turns, {} points",
            self.wave(),
            self.turns(),
            self.damage_dealt()
        )
    }

    fn report(&self, seed: Seed) -> Option<BattleReport> {
        Some(BattleReport::of(self, seed))
    }
}

impl Session<Battle> {
    /// What the battle is known by in its player's progress.
    pub fn ticket(&self) -> Seed {
        self.record().setup().ticket(self.record().seed())
    }
}

impl PlayerStore {
    /// The characters and the levels. A host's file that is wrong is left out, with a notice.
    pub fn codex(&self) -> Arc<Content> {
        let (codex, failures) = self.base.codex();
        failures.iter().for_each(|why| self.note(Some(why.to_string())));
        codex
    }

    /// Does an errand, and returns the account as that left it with what it brought.
    pub fn errand(
        &self,
        codex: &Content,
        errand: &ProgressAction,
    ) -> Result<(Account, Vec<Reward>), String> {
        if !self.is_recording && self.has_profile() {
            return Err("nothing is being recorded, so only a guest can play".into());
        }
        let now = self.now().timestamp();
        let done = self.update_data(|it| {
            let occasion = ActionContext { codex, now, is_premium: it.premium };
            Some(it.destiny.run(errand, &mut it.coins, occasion).map(|gains| (it.clone(), gains)))
        })?;
        let (data, gains) =
            done.ok_or("the profile could not be changed")?.map_err(crate::play::plainly)?;
        // If the store has just gone away, the errand has still been done.
        Ok((Account { data, ..self.account().unwrap_or_else(|_| self.last_account()) }, gains))
    }

    /// Pays for a battle on a level, and keeps it at once so that the energy is not lost.
    pub fn embark(
        &self,
        codex: &Content,
        level: &str,
        seed: Option<Seed>,
        seeds: &mut SeedSource,
    ) -> Result<(Account, Session<Battle>), String> {
        let dice = seed.unwrap_or_else(|| seeds.seed());
        let (account, _) = self.errand(codex, &ProgressAction::Fight(level.into(), dice))?;
        let setup =
            account.data.destiny.setup(codex, codex.level(level).ok_or("there is no such level")?);
        let session = Session::on_seed(setup, dice, seed.is_some(), seeds);
        self.autosave(&session);
        Ok((account, session))
    }
}
