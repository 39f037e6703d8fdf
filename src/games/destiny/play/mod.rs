//! Connects Destiny Roll to profiles, saves and score tables. Both front ends use this module.

pub mod battle_log;
pub mod imports;
pub mod words;

use std::sync::Arc;

use chrono::NaiveDate;

use super::engine::progress::{ActionContext, ActionError};
use super::engine::{
    Battle, BattleReport, Content, ENDLESS, Progress, ProgressAction, Reward, daily,
};
use crate::model::{Game, Outcome, Record, Seed};
use crate::play::{
    Account, Category, CoinReward, GameInfo, PlayError, PlayerStore, ScoreTable, Scoring,
    SeedSource, Session, Unranked,
};
use crate::store::{Cause, Filter, PlayerData, Saved, StoredGame, Timestamp};

pub const TITLE: &str = "Destiny Roll";

/// The names of the score tables.
const ENDLESS_TABLE: &str = "destiny";
const DAILY_TABLE: &str = "destiny-daily";

/// The reason that something a player asked for between battles could not be done.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ProgressError {
    /// The game's rules do not allow it.
    #[error(transparent)]
    Refused(#[from] ActionError),
    /// The profile could not be updated.
    #[error(transparent)]
    NotStored(#[from] PlayError),
    /// The progress in the profile could not be read.
    #[error(transparent)]
    Unreadable(#[from] Cause),
    /// With `--no-record`, a profile must not change.
    #[error("nothing is being recorded, so only a guest can play")]
    NotRecording,
    #[error("there is no such level")]
    NoSuchLevel,
}

/// Text mode's errors are plain messages, and this lets it use `?`.
impl From<ProgressError> for String {
    fn from(error: ProgressError) -> Self {
        error.to_string()
    }
}

/// Returns the table that holds the Top 5 of Endless.
pub fn endless_table() -> ScoreTable {
    ScoreTable::new::<Battle>(ENDLESS_TABLE, Battle::RULES_VERSION)
}

/// Returns the table that holds the Top 5 of one day's challenge.
pub fn daily_table(date: NaiveDate) -> ScoreTable {
    ScoreTable::new::<Battle>(DAILY_TABLE, Battle::RULES_VERSION).with_filter(Filter::Daily(date))
}

/// Starts the challenge of a day.
pub fn start_daily(date: NaiveDate, seeds: &mut SeedSource) -> Session<Battle> {
    Session::for_day(date, seeds, daily::setup)
}

/// Returns a player's progress, for display. Progress that cannot be read is shown as empty, and
/// every attempt to change it reports the reason.
pub fn progress_of(data: &PlayerData) -> Progress {
    let mut progress: Progress = data.game_data(Battle::NAME).unwrap_or_default();
    progress.catch_up();
    progress
}

/// Reads a player's progress, calls `change` with it and with their coins, and writes it back.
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
            // Endless always ends in a defeat.
            ranks_losses: true,
            has_ghosts: false,
            // A guest could not advance in the story unless their battles were rewarded.
            rewards_unrecorded_guests: true,
            // Overtime changes only battles that were stuck.
            comparable_versions: &[2],
            ..Scoring::DEFAULT
        }
    }

    fn tables() -> Vec<&'static str> {
        vec![ENDLESS_TABLE, DAILY_TABLE]
    }

    fn category(record: &Record<Self>) -> Result<Category, Unranked> {
        let setup = record.setup();
        if !setup.is_intact() {
            return Err(Unranked::Edited);
        }
        if daily::is_challenge(setup, record.seed()) {
            return Ok(Category { table: DAILY_TABLE, difficulty: 0 });
        }
        if setup.level_id != ENDLESS {
            return Err(Unranked::Level);
        }
        Ok(Category { table: ENDLESS_TABLE, difficulty: 0 })
    }

    fn ghost_key(record: &Record<Self>) -> String {
        record.setup().battle_id(record.seed()).to_string()
    }

    fn title(record: &Record<Self>) -> String {
        record.setup().level_name.clone()
    }

    fn progress(&self) -> String {
        let result = match self.outcome() {
            None => "",
            Some(outcome) if outcome.is_win() => "won, ",
            Some(_) => "lost, ",
        };
        let wave = self.wave_number();
        let points = self.outcome().map_or(self.damage_dealt().into(), Outcome::score);
        format!("{result}wave {wave}, {} turns, {points} points", self.turns())
    }

    /// Grants the battle's own rewards, instead of the usual coins for its score.
    fn reward(replay: &Saved<Self>, coins: CoinReward, data: &mut PlayerData) -> Result<(), Cause> {
        let mut report = BattleReport::new(&replay.game, replay.record.seed());
        report.coin_limit = coins.limit;
        change_progress(data, |progress, coins| {
            progress.reward_battle(&report, replay.when.timestamp(), coins);
        })
    }

    /// Playing any other game well earns energy for battles.
    fn on_other_game_finished(
        coins: u64,
        when: Timestamp,
        data: &mut PlayerData,
    ) -> Result<(), Cause> {
        change_progress(data, |progress, _| progress.grant_arcade_energy(coins, when.timestamp()))
    }
}

impl Session<Battle> {
    /// Returns the number by which the player's [`Progress`] knows this battle.
    pub fn battle_id(&self) -> Seed {
        self.record().setup().battle_id(self.record().seed())
    }

    /// Returns true if this battle can still reward a player who has `progress` at this moment.
    pub fn is_reward_due(&self, progress: &Progress) -> bool {
        if self.record().setup().is_daily {
            let can_be_won = !self.is_over() || self.game().is_won();
            can_be_won && !progress.has_won_challenge()
        } else {
            progress.is_reward_due(self.battle_id())
        }
    }

    /// Returns the table that is of most interest in this battle.
    pub fn score_table(&self) -> ScoreTable {
        self.daily().map_or_else(endless_table, daily_table)
    }
}

impl PlayerStore {
    /// Stores the correction of a time that was recorded while the machine's clock was far ahead.
    /// Energy recharges only from a stored time.
    fn correct_destiny_clock(&self) {
        let now = self.now().timestamp();
        if self.is_recording() && progress_of(&self.latest_account().data).is_far_ahead_of(now) {
            // If this fails, it is tried again when the game is next opened.
            _ = self.update_data(|data| {
                change_progress(data, |progress, _| progress.correct_clock(now))
            });
        }
    }

    /// Gets the game ready to be played, and returns its content. An imported file that is invalid
    /// is left out, and reported.
    pub fn destiny_content(&self) -> Arc<Content> {
        self.correct_destiny_clock();
        let (content, errors) = imports::load(&self.base_store);
        for error in errors {
            self.report_damage(Some(error.to_string()));
        }
        content
    }

    /// Carries out an action as a single write to the player's profile. Returns the updated
    /// account, and what the player received.
    pub fn apply_progress_action(
        &self,
        content: &Content,
        action: &ProgressAction,
    ) -> Result<(Account, Vec<Reward>), ProgressError> {
        if !self.is_recording() && self.has_profile() {
            return Err(ProgressError::NotRecording);
        }

        let now = self.now().timestamp();
        let (data, rewards) = self.update_data(|data| -> Result<_, ProgressError> {
            let context = ActionContext { content, now, is_premium: data.premium };
            let rewards =
                change_progress(data, |progress, coins| progress.apply(action, coins, context))??;
            Ok((data.clone(), rewards))
        })??;

        // Use the data that was just written. The action has succeeded, even if the store has
        // become unreachable since.
        Ok((Account { data, ..self.latest_account() }, rewards))
    }

    /// Spends the energy for a level, and starts a battle there. The battle is autosaved at once,
    /// so that the energy is not wasted if the program stops.
    ///
    /// `chosen_seed` is the seed that the player asked for, if any.
    pub fn start_battle(
        &self,
        content: &Content,
        level_id: &str,
        chosen_seed: Option<Seed>,
        seeds: &mut SeedSource,
    ) -> Result<(Account, Session<Battle>), ProgressError> {
        let seed = chosen_seed.unwrap_or_else(|| seeds.seed());
        let payment = ProgressAction::PayForBattle { level: level_id.into(), seed };
        let (account, _) = self.apply_progress_action(content, &payment)?;

        let level = content.level(level_id).ok_or(ProgressError::NoSuchLevel)?;
        let setup = progress_of(&account.data).battle_setup(content, level);
        let session = Session::start_with_seed(setup, seed, chosen_seed.is_some(), seeds);
        self.autosave(&session);
        Ok((account, session))
    }
}
