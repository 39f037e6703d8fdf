//! The scores in MongoDB. All tables together are small, so they are one document.

use chrono::NaiveDate;
use mongodb::bson::{DateTime, doc};

use super::{Mongo, SCORES, TRIES, VERSION, missing, unless_duplicate};
use crate::store::backend::{LoadedScores, ScoreStorage};
use crate::store::{Id, Scores, StoreResult};

impl Mongo {
    /// The scores and their revision, which is 0 before the first is entered.
    fn revised_scores(&self) -> StoreResult<(Scores, i64)> {
        let Some(found) = self.find_one(SCORES, doc! { "_id": SCORES })? else {
            return Ok(Default::default());
        };
        let revision = self.field(found.clone(), "revision")?;
        Ok((Scores::new(self.field(found, "rows")?), revision))
    }
}

impl ScoreStorage for Mongo {
    fn scores(&self) -> StoreResult<LoadedScores> {
        Ok(LoadedScores { scores: self.revised_scores()?.0, damage: None })
    }

    fn change_scores(
        &self,
        change: &dyn Fn(&Scores) -> Option<Scores>,
    ) -> StoreResult<LoadedScores> {
        loop {
            let (old, revision) = self.revised_scores()?;
            let Some(scores) = change(&old) else {
                return Ok(LoadedScores { scores: old, damage: None });
            };
            let unchanged = doc! { "_id": SCORES, "revision": revision };
            let new = doc! { "version": VERSION, "revision": revision.wrapping_add(1), "rows": self.encode(&scores.all())? };
            // If the revision has moved on, this tries to insert a second table, and is refused.
            let written = self.link.on(SCORES, |it| async move {
                unless_duplicate(it.replace_one(unchanged, new).upsert(true).await)
            })?;
            if written.is_some() {
                return Ok(LoadedScores { scores, damage: None });
            }
        }
    }

    fn first_try(&self, day: NaiveDate, player: Id, game: Id) -> StoreResult<Id> {
        let filter = doc! { "_id": format!("{day}/{player}") };
        let first =
            doc! { "$setOnInsert": { "game": game.to_string(), "written": DateTime::now() } };
        self.upsert(TRIES, filter.clone(), first)?;
        self.field(self.find_one(TRIES, filter)?.ok_or_else(|| missing("the first try"))?, "game")
    }
}
