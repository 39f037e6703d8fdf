//! Games that are not over: those saved by name, and those kept without being asked.

use std::cmp::Reverse;
use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use super::{Clerk, Fresh, Playable, Session};
use crate::store::{Id, Purpose, SaveName, Saved, Shelf};

/// How many games in progress are kept.
const KEPT: usize = 10;

/// Where a save is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Named(SaveName),
    Path(PathBuf),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => name.as_str().fmt(f),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}

/// One line of the list of games to go on with.
#[derive(Clone, Debug)]
pub struct Listed<G: Playable> {
    shelf: Shelf,
    pub name: String,
    /// The game, or why it cannot be read.
    pub saved: Result<Saved<G>, String>,
}

impl<G: Playable> Listed<G> {
    pub fn is_kept(&self) -> bool {
        self.shelf == Shelf::Kept
    }

    pub fn open(self, fresh: &mut Fresh) -> Result<Session<G>, String> {
        Ok(match self.shelf {
            Shelf::Kept => Session::resume(self.name, self.saved?, fresh),
            _ => Session::load(self.saved?, fresh),
        })
    }
}

impl Clerk {
    /// The place that a player means by `typed`: a path if it looks like one, or else a name.
    pub fn place(&self, typed: &str) -> Result<Place, String> {
        let typed = typed.trim();
        if typed.contains(std::path::is_separator) || typed.ends_with(".toml") {
            Ok(Place::Path(self.files()?.expand(typed)))
        } else {
            typed.parse().map(Place::Named)
        }
    }

    /// The place that a command-line argument means: a file if there is one, or else as [`place`](Self::place).
    pub fn find(&self, argument: &str) -> Result<Place, String> {
        let is_file = self.files().is_ok() && std::path::Path::new(argument).exists();
        if is_file { Ok(Place::Path(argument.into())) } else { self.place(argument) }
    }

    /// Whether what is at `place` says that it is a game of this kind.
    pub fn holds<G: Playable>(&self, place: &Place) -> bool {
        match place {
            Place::Named(name) => {
                self.is_taken::<G>(place) || self.base.has::<G>(Shelf::Saves, name.as_str())
            }
            Place::Path(path) => self.files().is_ok_and(|files| files.holds::<G>(path)),
        }
    }

    pub fn is_taken<G: Playable>(&self, place: &Place) -> bool {
        match place {
            Place::Named(name) => self.store().has::<G>(Shelf::Saves, name.as_str()),
            Place::Path(path) => self.files().is_ok() && path.exists(),
        }
    }

    pub fn save<G: Playable>(&self, place: &Place, session: &Session<G>) -> Result<(), String> {
        let is_full = |&most: &usize| {
            !self.is_taken::<G>(place) && self.store().names::<G>(Shelf::Saves).len() >= most
        };
        if let Some(most) = self.most_saves().filter(is_full) {
            return Err(format!("cannot save: the limit is {most} saves; replace or delete one"));
        }
        let saved = self.saved(session, Purpose::Save);
        let written = match place {
            Place::Named(name) => self.put(Shelf::Saves, name.as_str(), &saved),
            Place::Path(path) => self.files()?.write_save(path, &saved),
        };
        written.map_err(|why| format!("cannot save: {why}"))
    }

    /// Loads the save of a name or a path, as the player typed it.
    pub fn load_named<G: Playable>(&self, name: &str) -> Result<Saved<G>, String> {
        self.load(&self.place(name)?)
    }

    pub fn load<G: Playable>(&self, place: &Place) -> Result<Saved<G>, String> {
        let read = match place {
            Place::Named(name) => match self.store().get(Shelf::Saves, name.as_str()) {
                // What was saved before there was a profile must not vanish behind it.
                Err(error) if error.is_absence() => self.base.get(Shelf::Saves, name.as_str()),
                own => own,
            },
            Place::Path(path) => self.files()?.read_game(path),
        };
        read.map_err(|why| format!("cannot load {why}"))
    }

    /// Every save and kept game, the latest first and the unreadable last.
    pub fn saves<G: Playable>(&self) -> Vec<Listed<G>> {
        let mut all: Vec<_> = [Shelf::Saves, Shelf::Kept]
            .into_iter()
            .flat_map(|shelf| self.list(self.profile_id(), shelf))
            .collect();
        all.sort_by_key(|listed| Reverse(listed.saved.as_ref().ok().map(|saved| saved.when)));
        all
    }

    /// The game in progress that was played last.
    pub fn latest_kept<G: Playable>(&self) -> Option<Listed<G>> {
        self.list(self.profile_id(), Shelf::Kept).find(|listed| listed.saved.is_ok())
    }

    pub fn delete<G: Playable>(&self, listed: &Listed<G>) -> Result<(), String> {
        self.store().remove::<G>(listed.shelf, &listed.name).map_err(|why| why.to_string())
    }

    /// Keeps a game in progress, so that it can be continued. Returns whether it was kept.
    pub fn keep<G: Playable>(&self, session: &Session<G>) -> bool {
        if !self.is_recording {
            return false;
        }
        self.is_practice(session);
        let (name, saved) = (session.sitting().to_string(), self.saved(session, Purpose::Save));
        let is_new = !self.store().has::<G>(Shelf::Kept, &name);
        let written = self.put(Shelf::Kept, &name, &saved);
        if written.as_ref().is_err_and(|why| why.is_outage()) {
            self.carry_on(written);
            let is_filed = self.carry_on(self.put(Shelf::Outbox, &name, &saved)).is_some();
            self.is_behind.fetch_or(is_filed, Ordering::Relaxed);
            return is_filed;
        }
        let is_kept = self.carry_on(written).is_some();
        if is_kept && is_new {
            self.discard::<G>(saved.profile, Shelf::Kept, &session.earlier_sitting);
            self.discard_passed(&saved, &name);
        }
        is_kept
    }

    /// Moves a game that was kept during an outage to its shelf, unless it has been kept since.
    pub(super) fn forward_kept<G: Playable>(&self, name: &str, saved: &Saved<G>) {
        let forwarded = match self.base.of(saved.profile).get::<G>(Shelf::Kept, name) {
            Ok(kept) if kept.when >= saved.when => Ok(()),
            _ => self.put(Shelf::Kept, name, saved),
        };
        if forwarded.err().is_none_or(|why| why.is_absence()) {
            self.discard_passed(saved, name);
            self.discard::<G>(None, Shelf::Outbox, [name]);
        }
    }

    /// Drops the kept games that `latest` has gone past, and the oldest of too many.
    pub(super) fn discard_passed<G: Playable>(&self, latest: &Saved<G>, name: &str) {
        let is_passed = |it: &Saved<G>| it.id == latest.id && it.record.leads_to(&latest.record);
        // This game stays even if a clock that was set back makes it look the oldest.
        let others = self.list::<G>(latest.profile, Shelf::Kept).filter(|other| other.name != name);
        let (passed, others): (Vec<_>, Vec<_>) =
            others.partition(|other| other.saved.as_ref().is_ok_and(is_passed));
        let room = KEPT - usize::from(latest.purpose == Purpose::Save);
        let unwanted = passed.into_iter().chain(others.into_iter().skip(room));
        self.discard::<G>(latest.profile, Shelf::Kept, unwanted.map(|other| other.name));
    }

    /// How many saves the player may have, and as many ghosts.
    pub(super) fn most_saves(&self) -> Option<usize> {
        self.visitor.as_ref().map(|_| self.venue.allowance.saves)
    }

    /// The games on a shelf, the latest first. Each is read only when it is reached.
    fn list<G: Playable>(
        &self,
        owner: Option<Id>,
        shelf: Shelf,
    ) -> impl Iterator<Item = Listed<G>> {
        let own = self.base.of(owner);
        self.carry_on(own.names_by_age::<G>(shelf)).into_iter().flatten().map(move |name| {
            let saved = own.get(shelf, &name).map_err(|why| format!("cannot load {why}"));
            Listed { shelf, name, saved }
        })
    }
}
