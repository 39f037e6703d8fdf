//! Deciding what a finished game is worth: a row in the score table, and coins.

use super::tables::script_table_name;
use super::{GameInfo, daily_seed};
use crate::store::{Id, Payment, RankFlag, RankFlags, Saved, Score};

/// The warning that is shown before the first hint, auto or undo of a game.
pub const ASSIST_WARNING: &str =
    "Hint, auto and undo make this game assisted: it will not enter the Top 5.";
/// The warning that is shown when an edited save is loaded.
pub const EDITED_WARNING: &str = "This save was edited: it plays, but will not be ranked.";

/// The reason why a game enters no score table, however high its score is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unranked {
    #[error("the game was lost")]
    Lost,
    #[error("the game was assisted")]
    Assisted,
    #[error("the save was edited")]
    Edited,
    #[error("the map is from a file")]
    CustomMap,
    #[error("the map is a designed level")]
    Level,
    #[error("the rules are custom")]
    CustomRules,
    #[error("a rule was changed")]
    ChangedRules,
    /// See [`PlayerStore::is_practice`](super::PlayerStore::is_practice).
    #[error("this server ranks only random seeds and a first try at the daily map")]
    Practice,
    #[error("it was practice, since only a first try on the day counts for a daily map")]
    DailyPractice,
    #[error("the game was continued in another window")]
    TakenOver,
    #[error("nothing is being recorded")]
    NotRecording,
}

/// Fails if the flags show that a game was edited or assisted.
pub(super) fn check_fair_play(flags: &RankFlags) -> Result<(), Unranked> {
    if flags.contains(&RankFlag::Edited) {
        Err(Unranked::Edited)
    } else if flags.contains(&RankFlag::Assisted) {
        Err(Unranked::Assisted)
    } else {
        Ok(())
    }
}

/// Returns the score of a game that was won without edits or assistance. A loss counts too, in a
/// game that ranks losses.
pub(super) fn fair_score<G: GameInfo>(replay: &Saved<G>) -> Result<i64, Unranked> {
    let Some(outcome) = replay.outcome else { return Err(Unranked::Lost) };
    if !outcome.won && !G::scoring().ranks_losses {
        return Err(Unranked::Lost);
    }
    check_fair_play(&replay.marks)?;
    Ok(outcome.score)
}

/// Replays a game's record, and flags the game as edited if that gives another state or result.
pub(super) fn flag_if_edited<G: GameInfo>(replay: &mut Saved<G>) {
    if replay.verify().is_err() {
        replay.marks.insert(RankFlag::Edited);
    }
}

/// Returns a finished game's row for the score table, or the reason why it has none.
pub(super) fn score_of<G: GameInfo>(
    replay: &Saved<G>,
    is_hosted_script: bool,
) -> Result<Score, Unranked> {
    let score = fair_score(replay)?;
    let category = G::category(&replay.record)?;
    if replay.marks.contains(&RankFlag::Practice) {
        return Err(if replay.daily.is_some() {
            Unranked::DailyPractice
        } else {
            Unranked::Practice
        });
    }

    let seed = replay.record.seed();
    let rules = G::scoring().versioned(category.table, replay.record.rules_version());
    Ok(Score {
        score,
        when: replay.when,
        name: replay.player.clone(),
        profile: replay.profile,
        rules: if is_hosted_script { script_table_name(&rules) } else { rules },
        difficulty: category.difficulty,
        seed,
        marks: replay.marks.clone(),
        // A file can claim any date, so the date counts only if the seed is that day's.
        daily: replay.daily.filter(|&day| daily_seed(day) == seed),
        moves_hash: Id::hash_of(replay.actions_text().as_bytes()),
        id: replay.id,
    })
}

/// Returns the payment for a finished game, or `None` if it was edited or assisted. `row` is the
/// game's row for the score table, if it has one.
pub(super) fn payment_for<G: GameInfo>(replay: &Saved<G>, row: Option<&Score>) -> Option<Payment> {
    if check_fair_play(&replay.marks).is_err() {
        return None;
    }
    let outcome = replay.outcome?;
    Some(Payment {
        id: replay.id,
        game: G::NAME,
        is_win: outcome.won,
        score: row.map(|row| row.score),
    })
}

/// The coins for a game that is not ranked, or that a script played on a server.
pub const UNRANKED_COINS: u64 = 1;

/// Returns the coins that a finished game is worth.
///
/// A ranked game pays by the score and the difficulty in its `row`, and at least one coin. An
/// unranked game pays exactly one coin, because a player's own map or rules can give any score.
pub(super) fn coins_for<G: GameInfo>(row: Option<&Score>) -> u64 {
    let Some(row) = row else { return UNRANKED_COINS };
    let scoring = G::scoring();
    let percent = (scoring.coin_percent)(row.difficulty);
    (row.score.unsigned_abs().saturating_mul(percent) / 100 / scoring.points_per_coin).max(1)
}
