//! Destiny Roll, as the shared pieces know it, and its errands, each of which is one write.

pub mod imports;
pub mod words;

use std::sync::Arc;

use super::engine::progress::{ActionContext, ActionError};
use super::engine::{Battle, BattleReport, Content, ENDLESS, Progress, ProgressAction, Reward};
use crate::model::{Game, Record, Seed};
use crate::play::{
    Account, Category, GameInfo, PlayError, PlayerStore, ScoreTable, Scoring, SeedSource, Session,
    Unranked,
};
use crate::store::{Cause, PlayerData, Saved, StoredGame, Timestamp};

pub const TITLE: &str = "Destiny Roll";
const TABLE_NAME: &str = "destiny";
pub const GUEST_WARNING: &str = "A guest's progress ends with the program. Make a profile at any time, and it takes everything along.";

/// Why something that the player asked for between battles could not be done.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ProgressError {
    #[error(transparent)]
    Refused(#[from] ActionError),
    #[error(transparent)]
    NotStored(#[from] PlayError),
    #[error(transparent)]
    Unreadable(#[from] Cause),
    #[error("nothing is being recorded, so only a guest can play")]
    NotRecording,
    #[error("there is no such level")]
    NoSuchLevel,
}

impl From<ProgressError> for String {
    fn from(error: ProgressError) -> Self {
        error.to_string()
    }
}

/// The Top 5 of Endless.
pub fn endless_table() -> ScoreTable {
    ScoreTable::new::<Battle>(TABLE_NAME, Battle::RULES_VERSION)
}

/// A player's progress, for showing. If it cannot be read it looks empty, and every attempt to
/// change it reports the reason.
pub fn progress_of(data: &PlayerData) -> Progress {
    data.game_data(Battle::NAME).unwrap_or_default()
}

/// Changes a player's progress. `change` is also handed their coins.
pub fn change_progress<T>(
    data: &mut PlayerData,
    change: impl FnOnce(&mut Progress, &mut u64) -> T,
) -> Result<T, Cause> {
    let mut progress = data.game_data(Battle::NAME)?;
    let result = change(&mut progress, &mut data.coins);
    data.set_game_data(Battle::NAME, &progress)?;
    Ok(result)
}

impl StoredGame for Battle {}

impl GameInfo for Battle {
    fn scoring() -> Scoring {
        Scoring {
            ranks_losses: true,
            has_ghosts: false,
            // A guest's story cannot go on unless their battles are rewarded.
            rewards_unrecorded_guests: true,
            ..Scoring::DEFAULT
        }
    }

    fn tables() -> Vec<&'static str> {
        vec![TABLE_NAME]
    }

    fn category(record: &Record<Self>) -> Result<Category, Unranked> {
        match record.setup() {
            setup if !setup.is_intact() => Err(Unranked::Edited),
            setup if setup.level != ENDLESS => Err(Unranked::Level),
            _ => Ok(Category { rules: TABLE_NAME, difficulty: 0 }),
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

    /// A battle has its own rewards, in place of coins for its score.
    fn reward(replay: &Saved<Self>, _coins: u64, data: &mut PlayerData) -> Result<(), Cause> {
        let report = BattleReport::of(&replay.game, replay.record.seed());
        change_progress(data, |progress, coins| {
            progress.settle(&report, replay.when.timestamp(), coins)
        })
    }

    /// Every other game earns energy for battles.
    fn on_other_game_finished(when: Timestamp, data: &mut PlayerData) -> Result<(), Cause> {
        change_progress(data, |progress, _| progress.energize(when.timestamp()))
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
        let (codex, failures) = imports::load(&self.base);
        failures.iter().for_each(|why| self.note(Some(why.to_string())));
        codex
    }

    /// Does an errand, and returns the account as that left it with what it brought.
    pub fn errand(
        &self,
        codex: &Content,
        errand: &ProgressAction,
    ) -> Result<(Account, Vec<Reward>), ProgressError> {
        if !self.is_recording && self.has_profile() {
            return Err(ProgressError::NotRecording);
        }
        let now = self.now().timestamp();
        let (data, gains) = self.update_data(|data| {
            let context = ActionContext { codex, now, is_premium: data.premium };
            let gains =
                change_progress(data, |progress, coins| progress.run(errand, coins, context))??;
            Ok::<_, ProgressError>((data.clone(), gains))
        })??;
        // If the store has just gone away, the errand has still been done.
        Ok((Account { data, ..self.latest_account() }, gains))
    }

    /// Pays for a battle on a level, and keeps it at once so that the energy is not lost.
    pub fn embark(
        &self,
        codex: &Content,
        level: &str,
        seed: Option<Seed>,
        seeds: &mut SeedSource,
    ) -> Result<(Account, Session<Battle>), ProgressError> {
        let dice = seed.unwrap_or_else(|| seeds.seed());
        let (account, _) = self.errand(codex, &ProgressAction::Fight(level.into(), dice))?;
        let setup = progress_of(&account.data)
            .setup(codex, codex.level(level).ok_or(ProgressError::NoSuchLevel)?);
        let session = Session::on_seed(setup, dice, seed.is_some(), seeds);
        self.autosave(&session);
        Ok((account, session))
    }
}
