//! A player's games, by shelf and name, and their days.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::error::Blame;
use super::vault::{Rack, Shelves};
use super::{Cause, Purpose, Saved, Shelf, Store, Stored};
use crate::model::Game;

impl Store {
    /// Who holds a shelf, and as which rack.
    fn rack<G: Game>(&self, shelf: Shelf) -> (&dyn Shelves, Rack) {
        (self.holder(shelf), Rack::new(self.profile, shelf, G::NAME))
    }

    fn holder(&self, shelf: Shelf) -> &dyn Shelves {
        match (shelf, &self.visit, self.profile) {
            (Shelf::Outbox, ..) => &*self.local,
            (Shelf::Ranked, ..) | (_, None, _) | (.., Some(_)) => &*self.vault,
            (_, Some(memory), None) => &**memory,
        }
    }

    /// The file that holds a ranked replay, if a file does.
    pub fn ranked_file(&self, name: &str) -> Option<PathBuf> {
        Some(PathBuf::from(self.vault.place(Rack::new(None, Shelf::Ranked, ""), name)))
            .filter(|path| path.is_absolute())
    }

    pub fn has<G: Game>(&self, shelf: Shelf, name: &str) -> bool {
        let (holder, rack) = self.rack::<G>(shelf);
        holder.has(rack, name)
    }

    /// The names on a shelf, sorted. A shelf that cannot be read has none.
    pub fn names<G: Game>(&self, shelf: Shelf) -> Vec<String> {
        let (holder, rack) = self.rack::<G>(shelf);
        holder.names(rack).unwrap_or_default()
    }

    /// The names on a shelf, the one written last first.
    pub fn names_by_age<G: Game>(&self, shelf: Shelf) -> Stored<Vec<String>> {
        let (holder, rack) = self.rack::<G>(shelf);
        self.veiled(holder.names_by_age(rack))
    }

    pub fn get<G: Game>(&self, shelf: Shelf, name: &str) -> Stored<Saved<G>> {
        let (holder, rack) = self.rack::<G>(shelf);
        let parse = |text: String| Saved::parse(&text).blame(holder.place(rack, name).as_ref());
        self.veiled(holder.read(rack, name).and_then(parse))
    }

    pub fn put<G: Game>(&self, shelf: Shelf, name: &str, saved: &Saved<G>) -> Stored<()> {
        let (holder, rack) = self.rack::<G>(shelf);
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
    pub fn hand_over<G: Game>(&self, shelf: Shelf, name: &str, to: &Self) -> Stored<()> {
        let ((giver, from), (taker, to)) = (self.rack::<G>(shelf), to.rack::<G>(shelf));
        self.veiled(match giver.read(from, name) {
            Ok(text) => taker.write(to, name, &text).and_then(|()| giver.remove(from, name)),
            Err(error) if error.is_absence() => Ok(()),
            Err(error) => Err(error),
        })
    }

    /// Removes a game. Anything that cannot be read as one is left alone.
    pub fn remove<G: Game>(&self, shelf: Shelf, name: &str) -> Stored<()> {
        let (holder, rack) = self.rack::<G>(shelf);
        self.veiled(match self.get::<G>(shelf, name) {
            Ok(_) => holder.remove(rack, name),
            Err(error) if error.is_absence() => Ok(()),
            Err(error) if error.is_outage() => Err(error),
            Err(_) => Err(Cause::NotASave).blame(holder.place(rack, name).as_ref()),
        })
    }

    /// The days won in a row, up to `today`. A streak lives on until today has been missed.
    pub fn streak(&self, today: NaiveDate) -> Stored<usize> {
        let won = self.veiled(self.holder(Shelf::Saves).days(self.profile))?;
        let back = std::iter::successors(Some(today), NaiveDate::pred_opt);
        Ok(back
            .skip(usize::from(!won.contains(&today)))
            .take_while(|day| won.contains(day))
            .count())
    }

    /// Adds a day. If the list was damaged, the answer says what was done about it.
    pub fn add_day(&self, day: NaiveDate) -> Stored<Option<String>> {
        self.veiled(self.holder(Shelf::Saves).add_day(self.profile, day))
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
