//! Games that are not over: those saved by name, and those kept without being asked.

use std::cmp::Reverse;
use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use super::{GameInfo, PlayError, PlayResult, PlayerStore, SeedSource, Session};
use crate::store::{Collection, FileKind, Id, SaveName, Saved};

/// How many games in progress are kept.
const KEPT: usize = 10;

/// Where a save is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveLocation {
    Named(SaveName),
    Path(PathBuf),
}

impl fmt::Display for SaveLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => name.as_str().fmt(f),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}

/// One line of the list of games to go on with.
#[derive(Clone, Debug)]
pub struct SaveEntry<G: GameInfo> {
    collection: Collection,
    pub name: String,
    /// The game, or why it cannot be read.
    pub saved: PlayResult<Saved<G>>,
}

impl<G: GameInfo> SaveEntry<G> {
    pub fn is_kept(&self) -> bool {
        self.collection == Collection::Kept
    }

    pub fn open(self, seeds: &mut SeedSource) -> PlayResult<Session<G>> {
        Ok(match self.collection {
            Collection::Kept => Session::resume(self.name, self.saved?, seeds),
            _ => Session::load(self.saved?, seeds),
        })
    }
}

impl PlayerStore {
    /// The place that a player means by `typed`: a path if it looks like one, or else a name.
    pub fn save_location(&self, typed: &str) -> PlayResult<SaveLocation> {
        let typed = typed.trim();
        if typed.contains(std::path::is_separator) || typed.ends_with(".toml") {
            Ok(SaveLocation::Path(self.files()?.expand(typed)))
        } else {
            Ok(SaveLocation::Named(typed.parse()?))
        }
    }

    /// The place that a command-line argument means: a file if there is one, or else as [`place`](Self::place).
    pub fn find(&self, argument: &str) -> PlayResult<SaveLocation> {
        let is_file = self.files().is_ok() && std::path::Path::new(argument).exists();
        if is_file { Ok(SaveLocation::Path(argument.into())) } else { self.save_location(argument) }
    }

    /// Whether what is at `place` says that it is a game of this kind.
    pub fn holds<G: GameInfo>(&self, place: &SaveLocation) -> bool {
        match place {
            SaveLocation::Named(name) => {
                self.is_taken::<G>(place) || self.base.has::<G>(Collection::Saves, name.as_str())
            }
            SaveLocation::Path(path) => {
                self.files().is_ok_and(|files| files.game_name(path).as_deref() == Some(G::NAME))
            }
        }
    }

    pub fn is_taken<G: GameInfo>(&self, place: &SaveLocation) -> bool {
        match place {
            SaveLocation::Named(name) => self.store().has::<G>(Collection::Saves, name.as_str()),
            SaveLocation::Path(path) => self.files().is_ok() && path.exists(),
        }
    }

    pub fn save<G: GameInfo>(&self, place: &SaveLocation, session: &Session<G>) -> PlayResult<()> {
        let is_full = |&most: &usize| {
            !self.is_taken::<G>(place) && self.store().names::<G>(Collection::Saves).len() >= most
        };
        if let Some(most) = self.most_saves().filter(is_full) {
            return Err(PlayError::TooManySaves(most));
        }
        let saved = self.saved(session, FileKind::Save);
        let written = match place {
            SaveLocation::Named(name) => self.put(Collection::Saves, name.as_str(), &saved),
            SaveLocation::Path(path) => self.files()?.write_save(path, &saved),
        };
        written.map_err(PlayError::Save)
    }

    /// Loads the save of a name or a path, as the player typed it.
    pub fn load_named<G: GameInfo>(&self, name: &str) -> PlayResult<Saved<G>> {
        self.load(&self.save_location(name)?)
    }

    pub fn load<G: GameInfo>(&self, place: &SaveLocation) -> PlayResult<Saved<G>> {
        let read = match place {
            SaveLocation::Named(name) => match self.store().get(Collection::Saves, name.as_str()) {
                // What was saved before there was a profile must not vanish behind it.
                Err(error) if error.is_not_found() => {
                    self.base.get(Collection::Saves, name.as_str())
                }
                own => own,
            },
            SaveLocation::Path(path) => self.files()?.read_game(path),
        };
        read.map_err(PlayError::Load)
    }

    /// Every save and kept game, the latest first and the unreadable last.
    pub fn saves<G: GameInfo>(&self) -> Vec<SaveEntry<G>> {
        let mut all: Vec<_> = [Collection::Saves, Collection::Kept]
            .into_iter()
            .flat_map(|collection| self.list(self.profile_id(), collection))
            .collect();
        all.sort_by_key(|listed| Reverse(listed.saved.as_ref().ok().map(|saved| saved.when)));
        all
    }

    /// The game in progress that was played last.
    pub fn latest_kept<G: GameInfo>(&self) -> Option<SaveEntry<G>> {
        self.list(self.profile_id(), Collection::Kept).find(|listed| listed.saved.is_ok())
    }

    pub fn delete<G: GameInfo>(&self, listed: &SaveEntry<G>) -> PlayResult<()> {
        self.store().remove::<G>(listed.collection, &listed.name).map_err(PlayError::from)
    }

    /// Keeps a game in progress, so that it can be continued. Returns whether it was kept.
    pub fn autosave<G: GameInfo>(&self, session: &Session<G>) -> bool {
        if !self.is_recording {
            return false;
        }
        self.is_practice(session);
        let (name, saved) =
            (session.autosave_id().to_string(), self.saved(session, FileKind::Save));
        let is_new = !self.store().has::<G>(Collection::Kept, &name);
        let written = self.put(Collection::Kept, &name, &saved);
        if written.as_ref().is_err_and(|why| why.is_outage()) {
            self.warn_on_error(written);
            let is_filed =
                self.warn_on_error(self.put(Collection::Outbox, &name, &saved)).is_some();
            self.is_behind.fetch_or(is_filed, Ordering::Relaxed);
            return is_filed;
        }
        let is_kept = self.warn_on_error(written).is_some();
        if is_kept && is_new {
            self.discard::<G>(saved.profile, Collection::Kept, &session.earlier_autosave);
            self.discard_passed(&saved, &name);
        }
        is_kept
    }

    /// Moves a game that was kept during an outage to its shelf, unless it has been kept since.
    pub(super) fn forward_kept<G: GameInfo>(&self, name: &str, saved: &Saved<G>) {
        let forwarded = match self.base.for_profile(saved.profile).get::<G>(Collection::Kept, name)
        {
            Ok(kept) if kept.when >= saved.when => Ok(()),
            _ => self.put(Collection::Kept, name, saved),
        };
        if forwarded.err().is_none_or(|why| why.is_not_found()) {
            self.discard_passed(saved, name);
            self.discard::<G>(None, Collection::Outbox, [name]);
        }
    }

    /// Drops the kept games that `latest` has gone past, and the oldest of too many.
    pub(super) fn discard_passed<G: GameInfo>(&self, latest: &Saved<G>, name: &str) {
        let is_passed = |it: &Saved<G>| it.id == latest.id && it.record.leads_to(&latest.record);
        // This game stays even if a clock that was set back makes it look the oldest.
        let others =
            self.list::<G>(latest.profile, Collection::Kept).filter(|other| other.name != name);
        let (passed, others): (Vec<_>, Vec<_>) =
            others.partition(|other| other.saved.as_ref().is_ok_and(is_passed));
        let room = KEPT - usize::from(latest.purpose == FileKind::Save);
        let unwanted = passed.into_iter().chain(others.into_iter().skip(room));
        self.discard::<G>(latest.profile, Collection::Kept, unwanted.map(|other| other.name));
    }

    /// How many saves the player may have, and as many ghosts.
    pub(super) fn most_saves(&self) -> Option<usize> {
        self.remote.as_ref().map(|_| self.shared_limits.quotas.saves)
    }

    /// The games on a shelf, the latest first. Each is read only when it is reached.
    fn list<G: GameInfo>(
        &self,
        owner: Option<Id>,
        collection: Collection,
    ) -> impl Iterator<Item = SaveEntry<G>> {
        let own = self.base.for_profile(owner);
        self.warn_on_error(own.names_by_age::<G>(collection)).into_iter().flatten().map(
            move |name| {
                let saved = own.get(collection, &name).map_err(PlayError::Load);
                SaveEntry { collection, name, saved }
            },
        )
    }
}
