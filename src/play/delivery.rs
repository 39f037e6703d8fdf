//! The last stage of [finishing](super::finish) a game: paying the player and entering the score.

use super::finish::{Ownership, QueuedResult};
use super::ranking::{coins_for, payment_for};
use super::{CoinReward, GameInfo, PlayerStore, Unranked};
use crate::store::{AddRewards, Id, Payment, PlayerData, Saved, Score, Scores};

/// What happened to the score of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RankResult {
    /// The game does not count for any table.
    Unranked(Unranked),
    /// The score was compared with the table. [`Scores::rank`] gives its rank, if it earned one.
    Competed(Score),
    /// The table already has a row for this game, or for the same moves by the same player.
    Repeat,
    /// The table could not be written, so the score is waiting in the outbox.
    Pending,
    /// Neither the table nor the outbox could be written, so the score is waiting in memory.
    Unrecorded,
}

/// The result of recording a finished game.
#[derive(Clone, Debug)]
pub struct FinishResult {
    pub ranking: RankResult,
    /// All ranked scores afterwards. `None` if the game is unranked or the table was unavailable.
    pub scores: Option<Scores>,
    /// The coins that the player was paid.
    pub coins: u64,
    /// The names of the achievements that the game earned.
    pub achievements: Vec<&'static str>,
    /// True if the game was on a daily map, but does not count for that day.
    pub is_daily_practice: bool,
}

/// What came of entering a score.
struct ScoreDelivery {
    result: RankResult,
    scores: Scores,
    /// False if something could not be written, and has to be retried.
    is_complete: bool,
}

impl PlayerStore {
    /// The third stage of finishing, which pays the player and enters the score. It may have to
    /// wait for a lock or for the database.
    pub fn deliver_result<G: GameInfo>(&self, queued: QueuedResult<G>) -> FinishResult {
        let score = queued.score();
        if !self.is_recording {
            return self.unrecorded_result(&queued, score);
        }
        if let Ok(score) = &score
            && queued.replay.profile.is_none()
            && !queued.is_retry
        {
            self.player().guest.add_score::<G>(score);
        }

        let coins_paid = self.pay_for_result(&queued, score.as_ref().ok());
        let is_ownership_known = queued.ownership != Ownership::Unknown;
        let mut is_complete =
            is_ownership_known && coins_paid.is_some() && !queued.is_replay_pending;
        let mut scores = None;

        let ranking = match score {
            Err(reason) => RankResult::Unranked(reason),
            Ok(score) => {
                let delivery = if is_ownership_known {
                    self.deliver_score(score, &queued.replay)
                } else {
                    None
                };
                is_complete &= delivery.as_ref().is_some_and(|delivery| delivery.is_complete);
                match delivery {
                    Some(delivery) => {
                        scores = Some(delivery.scores);
                        delivery.result
                    }
                    None if self.is_only_in_memory(&queued) => RankResult::Unrecorded,
                    None => RankResult::Pending,
                }
            }
        };

        let achievements = self.record_progress(&queued);
        is_complete &= achievements.is_some();

        // The game leaves the outbox last, and only if nothing is left to retry.
        if is_complete {
            self.remove_from_outbox(&queued);
        } else if queued.outbox_name.is_some() {
            self.request_flush();
        }
        FinishResult {
            ranking,
            scores,
            coins: coins_paid.unwrap_or(0),
            achievements: achievements.unwrap_or_default(),
            is_daily_practice: queued.is_daily_practice,
        }
    }

    /// Returns the result of a game in a run that records nothing, as under `--no-record`.
    fn unrecorded_result<G: GameInfo>(
        &self,
        queued: &QueuedResult<G>,
        score: Result<Score, Unranked>,
    ) -> FinishResult {
        let replay = &queued.replay;
        // A guest's rewards are only in memory, so paying them writes nothing.
        let mut coins = 0;
        if G::scoring().rewards_unrecorded_guests
            && replay.profile.is_none()
            && let Some(payment) = payment_for(replay, None)
        {
            let earned = CoinReward { earned: coins_for::<G>(None), limit: None };
            coins = self.pay(replay, &payment, earned).unwrap_or(0);
        }
        let reason = score.err().unwrap_or(Unranked::NotRecording);
        FinishResult {
            ranking: RankResult::Unranked(reason),
            scores: None,
            coins,
            achievements: Vec::new(),
            is_daily_practice: queued.is_daily_practice,
        }
    }

    fn remove_from_outbox<G: GameInfo>(&self, queued: &QueuedResult<G>) {
        let Some(name) = &queued.outbox_name else { return };
        // The second stage has left the kept game alone if the result was not safe then.
        if self.is_only_in_memory(queued)
            && let Some(session) = queued.session
        {
            self.warn_on_error(self.end_kept_game::<G>(queued.replay.profile, session));
        }
        self.base_store.outbox.remove(name);
    }

    /// Pays whatever a finished game has earned. `row` is its row for the score table, if it has
    /// one.
    ///
    /// Returns the coins that were paid, or `None` if the payment has to be retried.
    fn pay_for_result<G: GameInfo>(
        &self,
        queued: &QueuedResult<G>,
        row: Option<&Score>,
    ) -> Option<u64> {
        let is_guest = queued.replay.profile.is_none();
        match queued.ownership {
            Ownership::TakenOver => return Some(0),
            // A guest's coins last only for the run that won them, so they are paid then or never.
            _ if is_guest && queued.is_retry => return Some(0),
            Ownership::Unknown if !is_guest => return None,
            _ => {}
        }

        // A script's score on a server is not the player's best, and does not set their pay.
        let row = if queued.is_hosted_script { None } else { row };
        let Some(payment) = payment_for(&queued.replay, row) else { return Some(0) };
        let earned = coins_for::<G>(row);
        let coins = CoinReward { earned, limit: queued.is_hosted_script.then_some(earned) };
        self.pay(&queued.replay, &payment, coins)
    }

    /// Gives the player this game's reward, and whatever the other games add to it.
    ///
    /// Returns the coins that were paid, or `None` if the payment failed and has to be retried.
    fn pay<G: GameInfo>(
        &self,
        replay: &Saved<G>,
        payment: &Payment,
        coins: CoinReward,
    ) -> Option<u64> {
        let add_rewards = |data: &mut PlayerData| {
            G::reward(replay, coins, data)?;
            for game in &self.games {
                if game.name != G::NAME {
                    (game.on_other_game_finished)(coins.earned, replay.when, data)?;
                }
            }
            Ok(())
        };
        self.apply_payment(replay.profile, payment, &add_rewards)
    }

    /// The part of [`pay`](Self::pay) that is the same for every game.
    fn apply_payment(
        &self,
        profile: Option<Id>,
        payment: &Payment,
        add_rewards: AddRewards,
    ) -> Option<u64> {
        let Some(profile) = profile else {
            return self.player().guest.data.pay(payment, add_rewards).ok();
        };
        match self.base_store.pay(profile, payment, add_rewards) {
            // The profile has been deleted, so there is nobody left to pay.
            Err(error) if error.is_not_found() => Some(0),
            result => self.warn_on_error(result),
        }
    }

    /// Extends the daily streak, enters the score, and stores its replay if it earned a row.
    /// Returns `None` if the score table is unavailable.
    fn deliver_score<G: GameInfo>(
        &self,
        mut score: Score,
        replay: &Saved<G>,
    ) -> Option<ScoreDelivery> {
        self.update_player_name(&mut score);
        let mut is_complete = !G::scoring().has_daily_streak || self.update_streak(&score);
        let scores = self.enter_score(&score)?;
        if scores.all().contains(&score) {
            is_complete &= self.store_ranked_replay(replay);
        }

        let is_repeat = scores.has_duplicate_of(&score);
        let result = if is_repeat { RankResult::Repeat } else { RankResult::Competed(score) };
        Some(ScoreDelivery { result, scores, is_complete })
    }

    /// Puts the profile's current name on a score. Another window may have renamed the profile
    /// since the game ended.
    fn update_player_name(&self, score: &mut Score) {
        if let Some(id) = score.profile
            && let Ok(profile) = self.base_store.profile(id)
        {
            score.name = profile.identity.name;
        }
    }

    /// Adds a win on a daily map to the player's streak. Returns false if that has to be retried.
    fn update_streak(&self, score: &Score) -> bool {
        let Some(day) = score.daily else { return true };
        match self.base_store.for_profile(score.profile).add_daily_win(day) {
            Ok(damage) => {
                self.report_damage(damage);
                true
            }
            // The profile has been deleted, so there is no streak to extend.
            Err(error) if error.is_not_found() => true,
            Err(error) => {
                self.warn(&error);
                false
            }
        }
    }

    /// Offers a score to the score table. Returns all scores afterwards, or `None` on a failure.
    fn enter_score(&self, score: &Score) -> Option<Scores> {
        let updated = self.base_store.for_profile(score.profile).update_scores(Some(score));
        let loaded = self.warn_on_error(updated)?;
        self.report_damage(loaded.damage);
        Some(loaded.scores)
    }
}
