//! A player's games, by shelf and name, and their days.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::error::Blame;
use super::vault::{Rack, Shelves};
use super::{Cause, Purpose, Saved, Shelf, Store, Stored};
use crate::engine::Game;

impl Store {
    /// Who holds a shelf, and as which rack.
    pub(super) fn rack(&self, shelf: Shelf) -> (&dyn Shelves, Rack) {
        let owner = self.profile.filter(|_| Shelf::PERSONAL.contains(&shelf));
        let holder: &dyn Shelves = match (shelf, &self.visit, owner) {
            (Shelf::Outbox, ..) => &*self.local,
            (Shelf::Ranked, ..) | (_, None, _) | (.., Some(_)) => &*self.vault,
            (_, Some(memory), None) => &**memory,
        };
        (holder, Rack { owner, shelf })
    }

    /// The file that holds a game, if a file does.
    pub fn file(&self, shelf: Shelf, name: &str) -> Option<PathBuf> {
        let (holder, rack) = self.rack(shelf);
        Some(PathBuf::from(holder.place(rack, name))).filter(|path| path.is_absolute())
    }

    pub fn has(&self, shelf: Shelf, name: &str) -> bool {
        let (holder, rack) = self.rack(shelf);
        holder.has(rack, name)
    }

    /// The names on a shelf, sorted. A shelf that cannot be read has none.
    pub fn names(&self, shelf: Shelf) -> Vec<String> {
        let (holder, rack) = self.rack(shelf);
        holder.names(rack).unwrap_or_default()
    }

    /// The names on a shelf, the one written last first.
    pub fn names_by_age(&self, shelf: Shelf) -> Stored<Vec<String>> {
        let (holder, rack) = self.rack(shelf);
        self.veiled(holder.names_by_age(rack))
    }

    pub fn get<G: Game>(&self, shelf: Shelf, name: &str) -> Stored<Saved<G>> {
        let (holder, rack) = self.rack(shelf);
        let parse = |text: String| Saved::parse(&text).blame(holder.place(rack, name).as_ref());
        self.veiled(holder.read(rack, name).and_then(parse))
    }

    pub fn put<G: Game>(&self, shelf: Shelf, name: &str, saved: &Saved<G>) -> Stored<()> {
        let (holder, rack) = self.rack(shelf);
        let write = || {
            let place = PathBuf::from(holder.place(rack, name));
            if shelf == Shelf::Saves {
                check_replaceable(self.get::<G>(shelf, name), &place)?;
            }
            holder.write(rack, name, &saved.print().blame(&place)?)
        };
        self.veiled(write())
    }

    /// Moves a game, if it is still there, to the same shelf of another player.
    pub fn hand_over(&self, shelf: Shelf, name: &str, to: &Self) -> Stored<()> {
        let ((giver, from), (taker, to)) = (self.rack(shelf), to.rack(shelf));
        self.veiled(match giver.read(from, name) {
            Ok(text) => taker.write(to, name, &text).and_then(|()| giver.remove(from, name)),
            Err(error) if error.is_absence() => Ok(()),
            Err(error) => Err(error),
        })
    }

    /// Removes a game. Anything that cannot be read as one is left alone.
    pub fn remove<G: Game>(&self, shelf: Shelf, name: &str) -> Stored<()> {
        let (holder, rack) = self.rack(shelf);
        self.veiled(match self.get::<G>(shelf, name) {
            Ok(_) => holder.remove(rack, name),
            Err(error) if error.is_absence() => Ok(()),
            Err(error) if error.is_outage() => Err(error),
            Err(_) => Err(Cause::NotASave).blame(holder.place(rack, name).as_ref()),
        })
    }

    /// The days won in a row, up to `today`. A streak lives on until today has been missed.
    pub fn streak(&self, today: NaiveDate) -> Stored<usize> {
        let won = self.veiled(self.rack(Shelf::Saves).0.days(self.profile))?;
        let back = std::iter::successors(Some(today), NaiveDate::pred_opt);
        Ok(back
            .skip(usize::from(!won.contains(&today)))
            .take_while(|day| won.contains(day))
            .count())
    }

    /// Adds a day. If the list was damaged, the answer says what was done about it.
    pub fn add_day(&self, day: NaiveDate) -> Stored<Option<String>> {
        self.veiled(self.rack(Shelf::Saves).0.add_day(self.profile, day))
    }
}

/// A save may go where there is nothing yet or an earlier save, and nowhere else.
pub(super) fn check_replaceable<G: Game>(earlier: Stored<Saved<G>>, place: &Path) -> Stored<()> {
    match earlier {
        Ok(earlier) if earlier.purpose == Purpose::Save => Ok(()),
        Err(error) if error.is_absence() => Ok(()),
        Err(error) if error.is_outage() || matches!(error.cause, Cause::Io(_)) => Err(error),
        _ => Err(Cause::NotASave).blame(place),
    }
}
