//! Games in MongoDB. Each holds the very text of its file, so it has one format in any vault.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use mongodb::bson::{Document, doc};

use super::{DAYS, GAMES, Mongo, missing, owner_name};
use crate::store::vault::{Profiles, Rack, Shelves};
use crate::store::{Id, Stored};

fn all_on(rack: Rack) -> Document {
    doc! { "owner": owner_name(rack.owner), "shelf": rack.name() }
}

fn one_on(rack: Rack, name: &str) -> Document {
    let mut filter = all_on(rack);
    filter.insert("name", name);
    filter
}

impl Mongo {
    fn check_living(&self, owner: Option<Id>) -> Stored<()> {
        owner.map_or(Ok(()), |id| self.profile(id).map(drop))
    }
}

impl Shelves for Mongo {
    fn names_by_age(&self, rack: Rack) -> Stored<Vec<String>> {
        self.column(GAMES, all_on(rack), "name", doc! { "written": -1 })
    }

    fn read(&self, rack: Rack, name: &str) -> Stored<String> {
        let game = self.find_one(GAMES, one_on(rack, name))?;
        self.field(game.ok_or_else(|| missing(self.place(rack, name)))?, "text")
    }

    fn write(&self, rack: Rack, name: &str, text: &str) -> Stored<()> {
        self.check_living(rack.owner)?;
        // The database's own clock, which unlike those of several servers gives one order.
        let change = doc! { "$set": { "text": text }, "$currentDate": { "written": { "$type": "timestamp" } } };
        self.upsert(GAMES, one_on(rack, name), change)
    }

    fn remove(&self, rack: Rack, name: &str) -> Stored<()> {
        self.delete_all(GAMES, one_on(rack, name))
    }

    fn days(&self, owner: Option<Id>) -> Stored<BTreeSet<NaiveDate>> {
        let found = self.find_one(DAYS, doc! { "_id": owner_name(owner) })?;
        found.map_or(Ok(BTreeSet::new()), |days| self.field(days, "won"))
    }

    fn add_day(&self, owner: Option<Id>, day: NaiveDate) -> Stored<Option<String>> {
        self.check_living(owner)?;
        let change = doc! { "$addToSet": { "won": day.to_string() } };
        self.upsert(DAYS, doc! { "_id": owner_name(owner) }, change).map(|()| None)
    }
}
