//! Recording a finished match, so that it counts exactly once.
//!
//! The match is first written to the outbox. It is then delivered in three steps, each of which is
//! safe to repeat after a crash or an outage:
//!
//! 1. It is stored together with the ratings that its players had. If an earlier attempt has stored
//!    it, those ratings stand, so every attempt works out the same changes.
//! 2. Each profile's rating is changed, in the same write as a receipt for the match. A profile that
//!    has the receipt is left as it is.
//! 3. The list of leaders is brought up to date, and the match leaves the outbox.

use std::cmp::Reverse;
use std::sync::atomic::Ordering;

use super::PlayerStore;
use super::ratings::rating_after;
use crate::store::{
    Id, Leader, MATCH_TOTALS, MatchRecord, Payment, PlayerData, Rating, StoreResult,
};

/// The name of a match in the outbox is this, followed by its id.
const OUTBOX_PREFIX: &str = "match-";
/// A match is rated if at least this many of its players have profiles.
const MIN_RATED_PLAYERS: usize = 2;
/// The list of replays has up to this many matches, and is chosen from the latest `MATCHES_READ`.
const MATCHES_LISTED: usize = 30;
const MATCHES_READ: usize = 60;

fn outbox_name(record: &MatchRecord) -> String {
    format!("{OUTBOX_PREFIX}{}", record.id)
}

impl PlayerStore {
    /// Makes a finished match safe, by writing it to the outbox. This needs no lock or database.
    pub fn queue_match(&self, record: &MatchRecord) {
        self.warn_on_error(self.base_store.outbox.put_match(&outbox_name(record), record));
        self.has_used_outbox.store(true, Ordering::Relaxed);
    }

    /// Stores a queued match, and changes its players' ratings. Returns the match with the ratings
    /// that they had before it, or `None` if it has to stay in the outbox for now.
    pub fn deliver_match(&self, record: MatchRecord) -> Option<MatchRecord> {
        let name = outbox_name(&record);
        let delivered = self.warn_on_error(self.count_match(record));
        match delivered {
            Some(_) => self.base_store.outbox.remove(&name),
            None => self.request_flush(),
        }
        delivered
    }

    /// Delivers the matches that are waiting in the outbox. Returns true if all were delivered.
    pub(super) fn flush_matches(&self) -> bool {
        let mut is_all_delivered = true;
        for queued in self.queued_matches() {
            match queued {
                Ok(record) => is_all_delivered &= self.deliver_match(record).is_some(),
                // Another thread has just delivered it.
                Err(error) if error.is_not_found() => {}
                // The file stays, but trying again soon would not help.
                Err(error) => self.warn(&error),
            }
        }
        is_all_delivered
    }

    /// Returns the latest matches, without the private ones that this player had no part in. Those
    /// that are still in the outbox are included.
    pub fn recent_matches(&self) -> StoreResult<Vec<MatchRecord>> {
        // A match is stored before it leaves the outbox. Reading the outbox first therefore misses
        // none that another thread is delivering. A damaged entry is reported by `flush_matches`.
        let queued: Vec<_> =
            self.queued_matches().take(MATCHES_READ).filter_map(Result::ok).collect();
        let mut matches = self.stored_matches()?;
        for record in queued {
            let is_stored = matches.iter().any(|stored| stored.id == record.id);
            if !is_stored && self.may_list(&record) {
                matches.push(record);
            }
        }
        matches.sort_by_key(|record| Reverse(record.when));
        matches.truncate(MATCHES_LISTED);
        Ok(matches)
    }

    /// Reads the matches that are waiting in the outbox, one at a time.
    fn queued_matches(&self) -> impl Iterator<Item = StoreResult<MatchRecord>> {
        let names = self.outbox_names().into_iter().filter(|name| name.starts_with(OUTBOX_PREFIX));
        names.map(|name| self.base_store.outbox.get_match(&name))
    }

    /// Returns the latest of the stored matches that this player may see.
    fn stored_matches(&self) -> StoreResult<Vec<MatchRecord>> {
        let mut matches = Vec::new();
        for name in self.base_store.match_names()?.iter().take(MATCHES_READ) {
            match self.base_store.read_match(name) {
                Ok(record) if self.may_list(&record) => matches.push(record),
                Err(error) if error.is_outage() => return Err(error),
                Err(error) if !error.is_not_found() => self.warn(&error),
                _ => {}
            }
            if matches.len() == MATCHES_LISTED {
                break;
            }
        }
        Ok(matches)
    }

    fn may_list(&self, record: &MatchRecord) -> bool {
        let own_id = self.profile_id();
        let has_played =
            own_id.is_some() && record.players.iter().any(|player| player.profile == own_id);
        !record.is_private || has_played || !self.is_remote()
    }

    fn count_match(&self, mut record: MatchRecord) -> StoreResult<MatchRecord> {
        self.add_ratings(&mut record)?;
        let record = self.base_store.add_match(&record)?;

        let mut leaders = Vec::new();
        for (seat, player) in record.players.iter().enumerate() {
            if let Some(profile) = player.profile
                && let Some(before) = player.rating
                && let Some(after) = rating_after(&record.players, seat)
            {
                let payment = Payment {
                    id: record.id,
                    game: MATCH_TOTALS,
                    is_win: record.is_winner(seat),
                    score: None,
                };
                self.change_rating(profile, &payment, before, after)?;
                if let Some(rating) = self.current_rating(profile)? {
                    leaders.push(Leader { profile, points: rating.rounded() });
                }
            }
        }
        if !leaders.is_empty() {
            self.base_store.update_leaders(&leaders)?;
        }
        Ok(record)
    }

    /// Fills in the players' current ratings, if enough of them have one.
    fn add_ratings(&self, record: &mut MatchRecord) -> StoreResult<()> {
        let mut ratings = Vec::new();
        for player in &record.players {
            ratings.push(match player.profile {
                Some(profile) => self.current_rating(profile)?,
                None => None,
            });
        }
        if ratings.iter().flatten().count() >= MIN_RATED_PLAYERS {
            for (player, rating) in record.players.iter_mut().zip(ratings) {
                player.rating = rating;
            }
        }
        Ok(())
    }

    /// Returns a profile's rating, or `None` if the profile has been deleted.
    fn current_rating(&self, profile: Id) -> StoreResult<Option<Rating>> {
        match self.base_store.profile(profile) {
            Ok(profile) => Ok(profile.data.rating().ok()),
            Err(error) if error.is_not_found() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Adds the difference between `before` and `after` to a profile's rating, unless the match has
    /// been counted for it. Another match may have changed the rating since it was `before`.
    fn change_rating(
        &self,
        profile: Id,
        payment: &Payment,
        before: Rating,
        after: Rating,
    ) -> StoreResult<()> {
        let change = |data: &mut PlayerData| {
            let points = data.rating()?.points + after.points - before.points;
            data.set_rating(Rating { points, ..after })
        };
        match self.base_store.pay(profile, payment, &change) {
            Err(error) if !error.is_not_found() => Err(error),
            _ => Ok(()),
        }
    }
}
