//! The stored copies of finished games. There are three kinds:
//!
//! - Every game leaves an *ordinary replay*. Only a player's latest ones are kept.
//! - A game that earns a row in the score table has a *ranked replay* instead, which is never
//!   pruned.
//! - A player's best game on each map is their *ghost*, which they can race against.

use super::ranking::fair_score;
use super::{GameInfo, PlayError, PlayResult, PlayerStore, Unranked};
use crate::model::Record;
use crate::store::{Collection, Id, Saved, Score, Timestamp};

/// How many ordinary replays a player keeps of each game.
const MAX_REPLAYS: usize = 100;

/// How many ghosts a local player keeps of a game with long records. Other games have no limit.
const MAX_LONG_GHOSTS: usize = 100;

/// The lengths of the parts of an ordinary replay's name: the date, the time, the microseconds and
/// the id.
pub(super) const REPLAY_NAME_PARTS: [usize; 4] = [8, 6, 6, 16];

/// Returns the name of an ordinary replay, such as `20240420-153000-123456-0123456789abcdef`.
///
/// These names sort by time, so the oldest replays can be found without opening any.
pub(super) fn replay_name(when: Timestamp, id: Id) -> String {
    format!("{}-{id}", when.to_utc().format("%Y%m%d-%H%M%S-%6f"))
}

fn ranked_replay_name(when: Timestamp, id: Id) -> String {
    replay_name(when, id) + "-ranked"
}

/// Returns true if `name` has the form that [`replay_name`] gives. Any other replay is either
/// ranked or was renamed by the player, and must not be pruned.
fn is_ordinary_replay_name(name: &str) -> bool {
    name.split('-').map(str::len).eq(REPLAY_NAME_PARTS)
}

/// Picks the ordinary replays that are over the limit from `names`, which are sorted oldest first.
fn surplus_replays(names: Vec<String>) -> Vec<String> {
    let newest_first = names.into_iter().rev();
    newest_first.filter(|name| is_ordinary_replay_name(name)).skip(MAX_REPLAYS).collect()
}

/// Returns [`GameInfo::ghost_key`] with the rules version added, so that games whose scores cannot
/// be compared do not race each other.
fn versioned_ghost_key<G: GameInfo>(record: &Record<G>) -> String {
    G::scoring().versioned(&G::ghost_key(record), record.rules_version())
}

/// Returns the name that a ghost is stored under, which is a hash of its key.
fn ghost_name<G: GameInfo>(record: &Record<G>) -> String {
    Id::hash_of(versioned_ghost_key(record).as_bytes()).to_string()
}

impl PlayerStore {
    /// Loads the replay of a row of the score table.
    pub fn ranked_replay<G: GameInfo>(&self, score: &Score) -> PlayResult<Saved<G>> {
        let name = ranked_replay_name(score.when, score.id);
        self.base_store.get(Collection::Ranked, &name).map_err(PlayError::Load)
    }

    /// Returns the path of a row's replay, if it is stored in a file and the player may open files.
    pub fn ranked_replay_path(&self, score: &Score) -> Option<String> {
        if self.files().is_err() {
            return None;
        }
        let path = self.base_store.ranked_replay_path(&ranked_replay_name(score.when, score.id))?;
        Some(path.display().to_string())
    }

    /// Loads the player's best game on the same map and rules as `record`, if they have one.
    pub fn personal_best<G: GameInfo>(&self, record: &Record<G>) -> Option<Saved<G>> {
        self.load_ghost(self.profile_id(), record)
    }

    fn load_ghost<G: GameInfo>(&self, owner: Option<Id>, record: &Record<G>) -> Option<Saved<G>> {
        let store = self.base_store.for_profile(owner);
        let ghost = store.get(Collection::Ghosts, &ghost_name(record)).ok()?;
        // The name is only a hash, so the key itself has to be compared too.
        let is_same_map = versioned_ghost_key(&ghost.record) == versioned_ghost_key(record);
        is_same_map.then_some(ghost)
    }

    /// Stores a finished game as an ordinary replay, and also as a ghost if it may be one and is a
    /// new best. Returns false if that has to be retried.
    pub(super) fn store_replay_and_ghost<G: GameInfo>(
        &self,
        replay: &Saved<G>,
        may_be_ghost: bool,
    ) -> bool {
        let store_in = |collection, name: &str| match self.put(collection, name, replay) {
            Ok(()) => true,
            Err(error) => {
                self.warn(&error);
                // A retry cannot help if there is no data folder, or the profile has been deleted.
                error.is_not_found()
            }
        };

        if !store_in(Collection::Replays, &replay_name(replay.when, replay.id)) {
            return false;
        }
        self.prune_replays::<G>(replay.profile);

        if may_be_ghost && self.is_new_best(replay) {
            if !store_in(Collection::Ghosts, &ghost_name(&replay.record)) {
                return false;
            }
            self.prune_ghosts::<G>(replay.profile);
        }
        true
    }

    /// Removes the oldest ordinary replays, if there are too many.
    fn prune_replays<G: GameInfo>(&self, owner: Option<Id>) {
        let names = self.base_store.for_profile(owner).names::<G>(Collection::Replays);
        for name in surplus_replays(names) {
            self.discard::<G>(owner, Collection::Replays, &name);
        }
    }

    /// Returns true if a finished game may be a ghost, and beats its player's present ghost.
    fn is_new_best<G: GameInfo>(&self, replay: &Saved<G>) -> bool {
        if !G::scoring().has_ghosts {
            return false;
        }
        if let Err(Unranked::ChangedRules) = G::category(&replay.record) {
            return false;
        }
        let Ok(score) = fair_score(replay) else { return false };

        let ghost = self.load_ghost(replay.profile, &replay.record);
        let best_outcome = ghost.and_then(|ghost| ghost.outcome);
        best_outcome.is_none_or(|best| score > best.score)
    }

    /// Removes the oldest ghosts, if their number is limited and there are too many.
    fn prune_ghosts<G: GameInfo>(&self, owner: Option<Id>) {
        let max_ghosts = match self.quotas() {
            Some(quotas) => quotas.max_saves,
            None if G::IS_SLOW_TO_REPLAY => MAX_LONG_GHOSTS,
            None => return,
        };
        let store = self.base_store.for_profile(owner);
        let newest_first = store.names_by_age::<G>(Collection::Ghosts).unwrap_or_default();
        for name in newest_first.iter().skip(max_ghosts.max(1)) {
            self.discard::<G>(owner, Collection::Ghosts, name);
        }
    }

    /// Stores the replay of a game that has earned a row in the score table.
    ///
    /// One copy goes beside the table, for everyone to watch. Another takes the place of the
    /// player's ordinary replay. Returns true if the copy beside the table exists afterwards.
    pub(super) fn store_ranked_replay<G: GameInfo>(&self, replay: &Saved<G>) -> bool {
        let name = ranked_replay_name(replay.when, replay.id);
        let store = self.base_store.for_profile(replay.profile);
        let ensure_copy_in = |collection| {
            store.contains::<G>(collection, &name)
                || self.warn_on_error(store.put(collection, &name, replay)).is_some()
        };

        let is_beside_table = ensure_copy_in(Collection::Ranked);
        if ensure_copy_in(Collection::Replays) {
            let ordinary_name = replay_name(replay.when, replay.id);
            self.discard::<G>(replay.profile, Collection::Replays, &ordinary_name);
        }
        is_beside_table
    }
}
