//! Games that are not over: those saved by name, and those kept without being asked.

use std::cmp::Reverse;
use std::fmt;
use std::path::PathBuf;

use super::{Clerk, Fresh, Playable, Session};
use crate::store::{Purpose, SaveName, Saved, Shelf};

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
        let file = Some(Place::Path(argument.into())).filter(|place| self.is_taken(place));
        file.map_or_else(|| self.place(argument), Ok)
    }

    pub fn is_taken(&self, place: &Place) -> bool {
        match place {
            Place::Named(name) => self.store().has(Shelf::Saves, name.as_str()),
            Place::Path(path) => path.exists(),
        }
    }

    pub fn save<G: Playable>(&self, place: &Place, session: &Session<G>) -> Result<(), String> {
        let saved = self.saved(session, Purpose::Save);
        let written = match place {
            Place::Named(name) => self.put(Shelf::Saves, name.as_str(), &saved),
            Place::Path(path) => self.files()?.write_save(path, &saved),
        };
        written.map_err(|why| format!("cannot save: {why}"))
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
        let mut all: Vec<_> = self.list(Shelf::Saves).chain(self.list(Shelf::Kept)).collect();
        all.sort_by_key(|listed| Reverse(listed.saved.as_ref().ok().map(|saved| saved.when)));
        all
    }

    /// The game in progress that was played last.
    pub fn latest_kept<G: Playable>(&self) -> Option<Listed<G>> {
        self.list(Shelf::Kept).find(|listed| listed.saved.is_ok())
    }

    pub fn delete<G: Playable>(&self, listed: &Listed<G>) -> Result<(), String> {
        self.store().remove::<G>(listed.shelf, &listed.name).map_err(|why| why.to_string())
    }

    /// Keeps a game in progress, so that it can be continued. Returns whether it was kept.
    pub fn keep<G: Playable>(&self, session: &Session<G>) -> bool {
        if !self.is_recording {
            return false;
        }
        let name = session.sitting().to_string();
        let is_new = !self.store().has(Shelf::Kept, &name);
        let written = self.put(Shelf::Kept, &name, &self.saved(session, Purpose::Save));
        let is_kept = self.carry_on(written).is_some();
        if is_kept && is_new {
            self.discard::<G>(Shelf::Kept, &session.earlier_sitting);
            // This game stays even if a clock that was set back makes it look the oldest.
            let others = self.list::<G>(Shelf::Kept).filter(|other| other.name != name);
            let (passed, others): (Vec<_>, Vec<_>) = others
                .partition(|other| other.saved.as_ref().is_ok_and(|it| session.has_passed(it)));
            let unwanted = passed.into_iter().chain(others.into_iter().skip(KEPT - 1));
            self.discard::<G>(Shelf::Kept, unwanted.map(|other| other.name));
        }
        is_kept
    }

    /// Tidies away files that are no longer needed. One that will not go does no harm.
    pub(super) fn discard<G: Playable>(
        &self,
        shelf: Shelf,
        names: impl IntoIterator<Item: AsRef<str>>,
    ) {
        for name in names {
            _ = self.store().remove::<G>(shelf, name.as_ref());
        }
    }

    /// The games on a shelf, the latest first. Each is read only when it is reached.
    fn list<G: Playable>(&self, shelf: Shelf) -> impl Iterator<Item = Listed<G>> {
        self.store().names_by_age(shelf).into_iter().map(move |name| {
            let saved = self.store().get(shelf, &name).map_err(|why| format!("cannot load {why}"));
            Listed { shelf, name, saved }
        })
    }
}
