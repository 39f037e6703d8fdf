//! What happens when a game ends: its replay, its ghost, and its way to the score table.
//!
//! A result is first [filed](PlayerStore::file) in this machine's outbox, which needs no lock and no
//! database, and only leaves it once it has been [delivered](PlayerStore::deliver). Delivering twice is
//! harmless, so it survives a crash, a stuck lock or an outage at any point and still counts once.

use std::sync::atomic::Ordering;

use super::ranking::{check, coins_for, fair_win, payment_for, score_of};
use super::{GameInfo, PlayError, PlayResult, PlayerStore, Session, Unranked};
use crate::model::Record;
use crate::store::{
    Collection, FileKind, Id, Payment, PlayerData, RankFlag, Saved, Score, Scores, StoreError,
    Timestamp,
};

/// How many replays that entered no table are kept, and how many ghosts of a long game.
const REPLAYS: usize = 100;

/// How the name of a replay that is kept for good ends.
const RANKED: &str = "-ranked";

/// How a finished game stands with the score table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RankResult {
    Unranked(Unranked),
    /// It competed. [`Scores::rank`] tells how well.
    Competed(Score),
    /// The same name has won the same game with the same moves before.
    Repeat,
    /// The table could not be written, and the score waits in the outbox.
    Pending,
    /// Neither the table nor the outbox could be written.
    Unrecorded,
}

/// The end of a game's paperwork.
#[derive(Clone, Debug)]
pub struct FinishResult {
    pub standing: RankResult,
    /// The scores afterwards, if they were looked at.
    pub scores: Option<Scores>,
    pub coins: u64,
}

/// A finished game that is safe on the disk, as far as the disk allows.
#[derive(Clone)]
pub struct QueuedResult<G: GameInfo> {
    replay: Saved<G>,
    score: Result<Score, Unranked>,
    payment: Option<Payment>,
    is_in_outbox: bool,
    /// Whether its replay and its ghost have been seen to.
    is_shelved: bool,
}

/// Names sort by time, so the oldest replays are found without opening any.
fn replay_name(when: Timestamp, id: Id) -> String {
    format!("{}-{id}", when.to_utc().format("%Y%m%d-%H%M%S-%6f"))
}

/// Games under rules whose scores cannot be compared do not race each other.
fn ghost_key<G: GameInfo>(record: &Record<G>) -> String {
    G::scoring().versioned(&G::ghost_key(record), record.rules_version())
}

fn ghost_name<G: GameInfo>(record: &Record<G>) -> String {
    Id::of(ghost_key(record).as_bytes()).to_string()
}

impl PlayerStore {
    /// Files and delivers a game that has just ended.
    pub fn finish<G: GameInfo>(&self, session: &Session<G>) -> FinishResult {
        self.deliver(self.file(session))
    }

    /// The quick half of finishing, which waits for nobody.
    pub fn file<G: GameInfo>(&self, session: &Session<G>) -> QueuedResult<G> {
        let mut replay = self.saved(session, FileKind::Replay);
        if session.is_unchecked {
            check(&mut replay);
        }
        if !self.is_recording {
            let score = score_of(&replay).and(Err(Unranked::NotRecording));
            let is_rewarded = G::scoring().rewards_unrecorded_guests && replay.profile.is_none();
            let payment = payment_for(&replay, None).filter(|_| is_rewarded);
            return QueuedResult { replay, score, payment, is_in_outbox: false, is_shelved: true };
        }
        replay.marks.extend(self.is_practice(session).then_some(RankFlag::Practice));
        self.log(&format!("finished a {} game: {}", G::NAME, replay.game.progress()));
        let (score, name) = (score_of(&replay), replay_name(replay.when, replay.id));
        let is_owed = score.is_ok() || replay.profile.is_some();
        let is_in_outbox =
            is_owed && self.warn_on_error(self.put(Collection::Outbox, &name, &replay)).is_some();
        // A game that could not be filed stays kept, one move from its end, to be finished again.
        if is_in_outbox || !is_owed {
            let autosave_ids = || {
                session.earlier_autosave.iter().cloned().chain([session.autosave_id().to_string()])
            };
            [Collection::Outbox, Collection::Kept].into_iter().for_each(|collection| {
                self.discard::<G>(replay.profile, collection, autosave_ids())
            });
        }
        if let (Ok(score), None) = (&score, replay.profile) {
            let guest = &mut self.player().guest;
            guest.wins.push(score.id);
            guest.days.extend(score.daily);
        }
        let (payment, is_shelved) =
            (payment_for(&replay, score.as_ref().ok()), self.shelve(&replay));
        QueuedResult { replay, score, payment, is_in_outbox, is_shelved }
    }

    /// Stores the replay, and the ghost if it is a new best. Returns false if that has to wait.
    fn shelve<G: GameInfo>(&self, replay: &Saved<G>) -> bool {
        let (own, owner) = (self.base.for_profile(replay.profile), replay.profile);
        let put = |collection, name: &str| {
            let written = self.put(collection, name, replay);
            let must_wait = written.as_ref().is_err_and(StoreError::is_outage);
            self.warn_on_error(written);
            !must_wait
        };
        if !put(Collection::Replays, &replay_name(replay.when, replay.id)) {
            return false;
        }
        let ordinary = own.names::<G>(Collection::Replays).into_iter().filter(|it| is_ordinary(it));
        self.discard::<G>(owner, Collection::Replays, ordinary.rev().skip(REPLAYS));

        let best = || Some(self.best_of(owner, &replay.record)?.verdict?.score);
        let is_raceable = G::scoring().has_ghosts
            && G::category(&replay.record).err() != Some(Unranked::ChangedRules);
        if !is_raceable || !fair_win(replay).is_ok_and(|score| Some(score) > best()) {
            return true;
        }
        if let Some(most) = self.most_saves().or(G::IS_LONG.then_some(REPLAYS)) {
            let ghosts = own.names_by_age::<G>(Collection::Ghosts).unwrap_or_default();
            self.discard::<G>(
                owner,
                Collection::Ghosts,
                ghosts.iter().skip(most.saturating_sub(1)),
            );
        }
        put(Collection::Ghosts, &ghost_name(&replay.record))
    }

    /// The half that may wait for a lock: paying, and entering the score table.
    pub fn deliver<G: GameInfo>(&self, filed: QueuedResult<G>) -> FinishResult {
        let QueuedResult { replay, score, payment, is_in_outbox, is_shelved } = filed;
        let coins = payment.map_or(Some(0), |payment| self.pay(&replay, &payment));
        // Another window may have changed the name since.
        let present_name = |row: &Score| Some(self.base.profile(row.profile?).ok()?.identity.name);
        let score =
            score.map(|row| Score { name: present_name(&row).unwrap_or(row.name.clone()), ..row });
        let (standing, scores, is_ranked) = match score {
            Err(reason) => (RankResult::Unranked(reason), None, true),
            Ok(score) => match self.rank(&score, &replay) {
                Some((scores, is_done)) if scores.has_twin_of(&score) => {
                    (RankResult::Repeat, Some(scores), is_done)
                }
                Some((scores, is_done)) => (RankResult::Competed(score), Some(scores), is_done),
                None if is_in_outbox => (RankResult::Pending, None, false),
                None => (RankResult::Unrecorded, None, false),
            },
        };
        if is_in_outbox && is_shelved && is_ranked && coins.is_some() {
            self.discard::<G>(None, Collection::Outbox, [replay_name(replay.when, replay.id)]);
        } else if is_in_outbox {
            self.is_behind.store(true, Ordering::Relaxed);
        }
        FinishResult { standing, scores, coins: coins.unwrap_or(0) }
    }

    /// Returns the coins that were paid, or `None` if the payment has to wait.
    fn pay<G: GameInfo>(&self, replay: &Saved<G>, payment: &Payment) -> Option<u64> {
        let add_rewards = |data: &mut PlayerData| {
            G::reward(replay, coins_for::<G>(payment), data)?;
            for other in self.games.iter().filter(|game| game.name != G::NAME) {
                (other.on_other_game_finished)(replay.when, data)?;
            }
            Ok(())
        };
        match replay.profile.map(|id| self.base.pay(id, payment, &add_rewards)) {
            None => self.player().guest.data.pay(payment, &add_rewards).ok(),
            // The profile has been deleted, so there is nobody left to pay.
            Some(Err(error)) if error.is_not_found() => Some(0),
            Some(paid) => self.warn_on_error(paid),
        }
    }

    /// Enters a score. Returns the table, and whether all that goes with the score was done too.
    fn rank<G: GameInfo>(&self, score: &Score, replay: &Saved<G>) -> Option<(Scores, bool)> {
        let own = self.base.for_profile(score.profile);
        let add_day = |day| match own.add_day(day) {
            Err(error) if error.is_not_found() => Some(()),
            added => self.warn_on_error(added).map(|damage| self.note(damage)),
        };
        let is_day_counted = score.daily.is_none_or(|day| add_day(day).is_some());
        let reading = self.warn_on_error(own.update_scores(Some(score)))?;
        self.note(reading.damage);

        let (name, is_listed) =
            (replay_name(score.when, score.id), reading.scores.all().contains(score));
        let is_replay_kept = !is_listed || self.keep_for_good(&name, replay);
        Some((reading.scores, is_day_counted && is_replay_kept))
    }

    /// The names of the games that are waiting to be delivered.
    pub fn outbox(&self) -> Vec<String> {
        if self.is_recording { self.base.outbox_names() } else { Vec::new() }
    }

    /// Delivers the waiting results of every game. Returns true if all of them were delivered.
    pub fn flush_outbox(&self) -> bool {
        let mut is_all_done = true;
        for game in &self.games {
            is_all_done &= (game.flush_outbox)(self);
        }
        is_all_done
    }

    /// Delivers what this run or an earlier one left waiting. Returns false if any must wait on.
    pub(super) fn empty_outbox<G: GameInfo>(&self) -> bool {
        let mut is_all_done = true;
        for name in self.outbox() {
            // Another run may have delivered it by now.
            let Ok(game) = self.base.get::<G>(Collection::Outbox, &name) else { continue };
            if game.purpose == FileKind::Save {
                self.forward_kept(&name, &game);
            } else if self.deliver(self.refile(&name, game)).standing == RankResult::Pending {
                return false;
            }
            is_all_done &= !self.base.has::<G>(Collection::Outbox, &name);
        }
        is_all_done
    }

    /// Does again what filing may have had to leave undone.
    fn refile<G: GameInfo>(&self, name: &str, mut replay: Saved<G>) -> QueuedResult<G> {
        check(&mut replay);
        self.discard_passed(&replay, name);
        let score = score_of(&replay);
        // A guest's coins belonged to the run that won them.
        let payment = replay.profile.and(payment_for(&replay, score.as_ref().ok()));
        QueuedResult {
            is_shelved: self.shelve(&replay),
            score,
            payment,
            replay,
            is_in_outbox: true,
        }
    }

    /// The replay behind a row of the score table.
    pub fn replay_of<G: GameInfo>(&self, score: &Score) -> PlayResult<Saved<G>> {
        let name = replay_name(score.when, score.id) + RANKED;
        self.base.get(Collection::Ranked, &name).map_err(PlayError::Load)
    }

    /// The file that holds that replay, for a player who may open files.
    pub fn replay_file(&self, score: &Score) -> Option<String> {
        self.files().ok()?;
        let name = replay_name(score.when, score.id) + RANKED;
        Some(self.base.ranked_file(&name)?.display().to_string())
    }

    /// The player's best win on the course of `record`.
    pub fn best_on<G: GameInfo>(&self, record: &Record<G>) -> Option<Saved<G>> {
        self.best_of(self.profile_id(), record)
    }

    fn best_of<G: GameInfo>(&self, owner: Option<Id>, record: &Record<G>) -> Option<Saved<G>> {
        let best =
            self.base.for_profile(owner).get(Collection::Ghosts, &ghost_name(record)).ok()?;
        (ghost_key(&best.record) == ghost_key(record)).then_some(best)
    }

    /// Returns whether the replay is now beside the score table.
    fn keep_for_good<G: GameInfo>(&self, name: &str, replay: &Saved<G>) -> bool {
        let ranked = format!("{name}{RANKED}");
        let own = self.base.for_profile(replay.profile);
        let put = |collection| {
            own.has::<G>(collection, &ranked)
                || self.warn_on_error(own.put(collection, &ranked, replay)).is_some()
        };
        let is_beside_table = put(Collection::Ranked);
        self.discard::<G>(
            replay.profile,
            Collection::Replays,
            put(Collection::Replays).then_some(name),
        );
        is_beside_table
    }
}

/// Whether a replay is ours to tidy away: not ranked, and not one that the player has renamed.
fn is_ordinary(name: &str) -> bool {
    name.split('-').map(str::len).eq([8, 6, 6, 16])
}
