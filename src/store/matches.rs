//! The [`Store`]'s methods for finished matches, and for the list of the highest ratings.

use serde::{Deserialize, Serialize};

use super::collection::CollectionKey;
use super::error::none_if_not_found;
use super::{Cause, Collection, Id, MatchRecord, Store, StoreResult, WithPath, document};

/// The latest matches are kept, and at least this many of them.
const MATCHES_KEPT: usize = 500;
/// Old matches are removed only when this many have built up, because finding the oldest is slow.
const PRUNE_BATCH: usize = 100;

/// The latest version of the format of the list of leaders.
const LEADERS_VERSION: i64 = 1;
/// The name of that list in its collection.
const LEADERS_NAME: &str = "leaders";
/// The list is much longer than any table, so that a table stays full when its players fall.
const LEADERS_KEPT: usize = 200;

/// A list of the profiles with the highest ratings, best first.
///
/// The ratings themselves are in the profiles. The list only says which profiles to read for the
/// table, so that a server does not have to read them all.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LeadersFile {
    version: i64,
    leaders: Vec<Leader>,
}

/// One entry in the list of leaders.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leader {
    pub profile: Id,
    pub points: i64,
}

fn matches_key() -> CollectionKey {
    CollectionKey::shared(Collection::Matches)
}

fn leaders_key() -> CollectionKey {
    CollectionKey::shared(Collection::Ratings)
}

impl Store {
    /// Stores a match, unless it has been stored before. Returns the version that is then stored.
    pub fn add_match(&self, record: &MatchRecord) -> StoreResult<MatchRecord> {
        let name = record.id.to_string();
        let text = record.to_toml().with_path(name.as_ref())?;
        self.redact_paths(self.backend.write_if_missing(matches_key(), &name, &text))?;
        let stored = self.read_match(&name)?;
        // An old match that stays behind does no harm.
        _ = self.remove_old_matches();
        Ok(stored)
    }

    /// Returns the names of the stored matches, latest first.
    pub fn match_names(&self) -> StoreResult<Vec<String>> {
        self.redact_paths(self.backend.names_by_age(matches_key()))
    }

    pub fn read_match(&self, name: &str) -> StoreResult<MatchRecord> {
        let text = self.redact_paths(self.backend.read(matches_key(), name))?;
        let location = self.backend.location(matches_key(), name);
        self.redact_paths(MatchRecord::parse(&text).with_path(location.as_ref()))
    }

    fn remove_old_matches(&self) -> StoreResult<()> {
        if self.backend.names(matches_key())?.len() >= MATCHES_KEPT + PRUNE_BATCH {
            for name in self.match_names()?.iter().skip(MATCHES_KEPT) {
                self.backend.remove(matches_key(), name)?;
            }
        }
        Ok(())
    }

    /// Returns the profiles with the highest ratings, best first.
    pub fn leaders(&self) -> StoreResult<Vec<Leader>> {
        match self.leaders_text()? {
            Some(text) => self.parse_leaders(&text),
            None => Ok(Vec::new()),
        }
    }

    /// Puts these players' latest ratings in the list of leaders, as one atomic step.
    pub fn update_leaders(&self, players: &[Leader]) -> StoreResult<()> {
        let to_text = |leaders| {
            let file = LeadersFile { version: LEADERS_VERSION, leaders };
            document::to_toml(&file).with_path(LEADERS_NAME.as_ref())
        };
        self.backend.write_if_missing(leaders_key(), LEADERS_NAME, &to_text(Vec::new())?)?;

        loop {
            let old_text = self.backend.read(leaders_key(), LEADERS_NAME)?;
            let mut leaders = self.parse_leaders(&old_text)?;
            leaders.retain(|leader| players.iter().all(|player| player.profile != leader.profile));
            leaders.extend(players);
            leaders.sort_by_key(|leader| std::cmp::Reverse(leader.points));
            leaders.truncate(LEADERS_KEPT);
            if self.backend.replace(leaders_key(), LEADERS_NAME, &old_text, &to_text(leaders)?)? {
                return Ok(());
            }
        }
    }

    fn leaders_text(&self) -> StoreResult<Option<String>> {
        none_if_not_found(self.redact_paths(self.backend.read(leaders_key(), LEADERS_NAME)))
    }

    /// Parses the list of leaders. If it is damaged, it is made again from all the profiles.
    fn parse_leaders(&self, text: &str) -> StoreResult<Vec<Leader>> {
        match document::parse::<LeadersFile>(text, LEADERS_VERSION) {
            Ok(file) => Ok(file.leaders),
            Err(Cause::Damaged(_)) => self.leaders_from_profiles(),
            Err(cause) => Err(cause).with_path(LEADERS_NAME.as_ref()),
        }
    }

    fn leaders_from_profiles(&self) -> StoreResult<Vec<Leader>> {
        let mut leaders = Vec::new();
        for profile in self.profiles()?.into_iter().flatten() {
            if profile.data.match_totals().played > 0
                && let Ok(rating) = profile.data.rating()
            {
                leaders.push(Leader { profile: profile.id, points: rating.rounded() });
            }
        }
        leaders.sort_by_key(|leader| std::cmp::Reverse(leader.points));
        Ok(leaders)
    }
}
