//! Scores in MongoDB, and each player's first attempt at a daily map.
//!
//! The list of scores is small, so it is a single document.

use chrono::NaiveDate;
use mongodb::bson::{DateTime, doc};

use super::{Mongo, SCORES, TRIES, VERSION, none_if_duplicate};
use crate::store::backend::{LoadedScores, ScoreStorage, ScoresEdit};
use crate::store::{Cause, Id, Scores, StoreError, StoreResult};

/// The id of the document that holds the scores.
const DOCUMENT_ID: &str = "scores";

impl Mongo {
    /// Returns the scores and their revision. The revision is 0 until the first score is stored.
    fn scores_with_revision(&self) -> StoreResult<(Scores, i64)> {
        let Some(mut document) = self.find_one(SCORES, doc! { "_id": DOCUMENT_ID })? else {
            return Ok((Scores::default(), 0));
        };
        let revision = self.take_field(&mut document, "revision")?;
        let rows = self.take_field(&mut document, "rows")?;
        Ok((Scores::new(rows), revision))
    }
}

impl ScoreStorage for Mongo {
    fn scores(&self) -> StoreResult<LoadedScores> {
        let (scores, _) = self.scores_with_revision()?;
        Ok(LoadedScores::undamaged(scores))
    }

    fn update_scores(&self, edit: ScoresEdit) -> StoreResult<LoadedScores> {
        loop {
            let (current, revision) = self.scores_with_revision()?;
            let Some(edited) = edit(&current) else {
                return Ok(LoadedScores::undamaged(current));
            };

            let same_revision = doc! { "_id": DOCUMENT_ID, "revision": revision };
            let document = doc! {
                "version": VERSION,
                "revision": revision.wrapping_add(1),
                "rows": self.serialize(&edited.all())?,
            };
            // If another writer got in first, the filter matches nothing. The upsert then tries to
            // insert a second document with the same id, which fails, and the loop starts again.
            let written = self.connection.run_on(SCORES, |collection| async move {
                none_if_duplicate(
                    collection.replace_one(same_revision, document).upsert(true).await,
                )
            })?;
            if written.is_some() {
                return Ok(LoadedScores::undamaged(edited));
            }
        }
    }

    fn record_first_try(&self, day: NaiveDate, player: Id, game: Id) -> StoreResult<Id> {
        let filter = doc! { "_id": format!("{day}/{player}") };
        let update =
            doc! { "$setOnInsert": { "game": game.to_string(), "written": DateTime::now() } };
        self.upsert(TRIES, filter.clone(), update)?;

        match self.find_one(TRIES, filter)? {
            Some(mut first_try) => self.take_field(&mut first_try, "game"),
            None => Err(StoreError::new("the first try", Cause::Missing)),
        }
    }
}
