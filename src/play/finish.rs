//! Recording a finished game, so that its result is never lost and never counted twice.
//!
//! A result has to reach the player's profile and the score table. Either may be locked by another
//! process, or be in a database that is down. So finishing has two stages:
//!
//! 1. [`PlayerStore::queue_result`] writes the game's replay to the *outbox*, a folder on this
//!    machine that needs no lock and no database. Only then does it remove the game's autosave.
//! 2. [`PlayerStore::deliver_result`] pays the player and enters the score. Only when everything
//!    has been written does it remove the replay from the outbox.
//!
//! Whatever stays in the outbox after a crash, a stuck lock or an outage is
//! [retried](super::outbox) later. That is safe, because every step can be repeated: a profile
//! remembers which games it was paid for, and the score table recognises a score that it already
//! has.
//!
//! The order of the steps matters throughout. A copy of a game is removed only after the next copy
//! has been written.

use super::ranking::{coins_for, flag_if_edited, payment_for, score_of};
use super::replays::replay_name;
use super::{GameInfo, PlayerStore, Session, Unranked};
use crate::store::{
    AddRewards, Collection, FileKind, Id, Payment, PlayerData, RankFlag, Saved, Score, Scores,
};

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
    /// Neither the table nor the outbox could be written.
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
}

/// A finished game between the two stages: it has been queued, but not yet delivered.
#[derive(Clone)]
pub struct QueuedResult<G: GameInfo> {
    pub(super) replay: Saved<G>,
    /// The game's row for the score table, or the reason why it has none.
    pub(super) score: Result<Score, Unranked>,
    /// `None` if the game earns nothing.
    pub(super) payment: Option<Payment>,
    /// False if the game did not need the outbox, or could not be written to it.
    pub(super) is_in_outbox: bool,
    /// True if an outage kept its replay or its ghost from being stored.
    pub(super) is_replay_pending: bool,
}

impl<G: GameInfo> QueuedResult<G> {
    /// Returns the result of a game in a run that records nothing, as under `--no-record`.
    fn not_recorded(replay: Saved<G>) -> Self {
        let reason = match score_of(&replay) {
            Ok(_) => Unranked::NotRecording,
            Err(reason) => reason,
        };
        // A guest's rewards are only in memory, so paying them writes nothing.
        let is_rewarded = G::scoring().rewards_unrecorded_guests && replay.profile.is_none();
        let payment = if is_rewarded { payment_for(&replay, None) } else { None };
        Self { replay, score: Err(reason), payment, is_in_outbox: false, is_replay_pending: false }
    }
}

/// What came of the part of a delivery that deals with the score.
struct ScoreDelivery {
    result: RankResult,
    scores: Option<Scores>,
    /// False if something could not be written, and has to be retried.
    is_complete: bool,
}

impl PlayerStore {
    /// Records a game that has just ended, by running both stages one after the other.
    pub fn finish<G: GameInfo>(&self, session: &Session<G>) -> FinishResult {
        self.deliver_result(self.queue_result(session))
    }

    /// The first stage of finishing, which makes the result safe on the disk. It waits for no lock.
    pub fn queue_result<G: GameInfo>(&self, session: &Session<G>) -> QueuedResult<G> {
        let mut replay = self.to_saved(session, FileKind::Replay);
        if session.is_unverified {
            flag_if_edited(&mut replay);
        }
        if !self.is_recording {
            return QueuedResult::not_recorded(replay);
        }
        if self.is_practice(session) {
            replay.marks.insert(RankFlag::Practice);
        }
        self.log(&format!("finished a {} game: {}", G::NAME, replay.game.progress()));

        // A guest's unranked game changes neither the score table nor a profile.
        let score = score_of(&replay);
        let needs_outbox = score.is_ok() || replay.profile.is_some();
        let mut is_in_outbox = false;
        if needs_outbox {
            let name = replay_name(replay.when, replay.id);
            let written = self.put(Collection::Outbox, &name, &replay);
            is_in_outbox = self.warn_on_error(written).is_some();
        }

        // If the outbox could not be written, the autosave is the only copy of the game. It stays,
        // so that the player can continue from just before the end and finish again.
        if is_in_outbox || !needs_outbox {
            self.discard_autosaves(session, replay.profile);
        }

        if let Ok(score) = &score
            && replay.profile.is_none()
        {
            self.player().guest.add_score(score);
        }
        let payment = payment_for(&replay, score.as_ref().ok());
        let is_replay_pending = self.store_replay_and_ghost(&replay).is_err();
        QueuedResult { replay, score, payment, is_in_outbox, is_replay_pending }
    }

    /// The second stage of finishing, which pays the player and enters the score. It may have to
    /// wait for a lock or for the database.
    pub fn deliver_result<G: GameInfo>(&self, queued: QueuedResult<G>) -> FinishResult {
        let QueuedResult { replay, score, payment, is_in_outbox, is_replay_pending } = queued;

        let coins_paid = match payment {
            Some(payment) => self.pay(&replay, &payment),
            None => Some(0),
        };
        let delivery = match score {
            Ok(score) => self.deliver_score(score, &replay, is_in_outbox),
            Err(reason) => ScoreDelivery {
                result: RankResult::Unranked(reason),
                scores: None,
                is_complete: true,
            },
        };

        // The game leaves the outbox last, and only if nothing is left to retry.
        if is_in_outbox {
            if coins_paid.is_some() && delivery.is_complete && !is_replay_pending {
                self.discard::<G>(None, Collection::Outbox, &replay_name(replay.when, replay.id));
            } else {
                self.request_flush();
            }
        }
        FinishResult {
            ranking: delivery.result,
            scores: delivery.scores,
            coins: coins_paid.unwrap_or(0),
        }
    }

    /// Gives the player this game's reward, and whatever the other games add to it.
    ///
    /// Returns the coins that were paid, or `None` if the payment failed and has to be retried.
    fn pay<G: GameInfo>(&self, replay: &Saved<G>, payment: &Payment) -> Option<u64> {
        let add_rewards = |data: &mut PlayerData| {
            G::reward(replay, coins_for::<G>(payment), data)?;
            for game in &self.games {
                if game.name != G::NAME {
                    (game.on_other_game_finished)(replay.when, data)?;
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
    fn deliver_score<G: GameInfo>(
        &self,
        mut score: Score,
        replay: &Saved<G>,
        is_in_outbox: bool,
    ) -> ScoreDelivery {
        self.update_player_name(&mut score);
        let is_streak_updated = self.update_streak(&score);
        let Some(scores) = self.enter_score(&score) else {
            let result = if is_in_outbox { RankResult::Pending } else { RankResult::Unrecorded };
            return ScoreDelivery { result, scores: None, is_complete: false };
        };

        let mut is_complete = is_streak_updated;
        if scores.all().contains(&score) {
            is_complete &= self.store_ranked_replay(replay);
        }

        let is_repeat = scores.has_duplicate_of(&score);
        let result = if is_repeat { RankResult::Repeat } else { RankResult::Competed(score) };
        ScoreDelivery { result, scores: Some(scores), is_complete }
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
