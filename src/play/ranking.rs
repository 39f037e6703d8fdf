//! Deciding what a finished game is worth: a row in the score table, and coins.

use chrono::NaiveDate;

use super::tables::script_table_name;
use super::{GameInfo, PlayerStore, Session, daily_seed};
use crate::store::{Id, Payment, RankFlag, RankFlags, Saved, Score};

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
    /// See [`PlayerStore::is_practice`].
    #[error("this server ranks only random seeds and a first try at the daily map")]
    Practice,
    #[error("the game was continued in another window")]
    TakenOver,
    #[error("nothing is being recorded")]
    NotRecording,
}

/// Fails if the flags show that a game was edited or assisted.
fn check_fair_play(flags: &RankFlags) -> Result<(), Unranked> {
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
        return Err(Unranked::Practice);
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

/// Returns the coins that a finished game is worth.
///
/// A ranked game pays by its score, and at least one coin. An unranked game pays exactly one coin,
/// because a player's own map or rules can give any score at all.
pub(super) fn coins_for<G: GameInfo>(payment: &Payment) -> u64 {
    let points = payment.score.unwrap_or(0).unsigned_abs();
    (points / G::scoring().points_per_coin).max(1)
}

/// Says which game was a player's first try at a daily map.
#[derive(Clone, Copy)]
pub(super) struct FirstTry {
    day: NaiveDate,
    player: Id,
    game: Id,
}

impl PlayerStore {
    /// Returns true if this game is only practice, and so is not ranked.
    ///
    /// A server ranks only games on a random seed, and each player's first try at the daily map.
    /// Local games are never practice.
    ///
    /// The first call for a daily map records the game as the player's first try. Autosaving calls
    /// this too, so a player cannot get a second try by abandoning the first.
    pub fn is_practice<G: GameInfo>(&self, session: &Session<G>) -> bool {
        match (self.is_known_practice(session), session.daily()) {
            (Some(is_practice), _) => is_practice,
            (None, day) => day.is_none_or(|day| !self.claim_first_try(day, session.id())),
        }
    }

    /// Like [`is_practice`](Self::is_practice), but returns `None` if the store would have to be
    /// asked.
    pub(super) fn is_known_practice<G: GameInfo>(&self, session: &Session<G>) -> Option<bool> {
        if self.remote.is_none() || !session.has_flag(RankFlag::ChosenSeed) {
            return Some(false);
        }
        let Some(day) = session.daily() else { return Some(true) };
        if session.has_flag(RankFlag::Reloaded) {
            return Some(true);
        }

        let player = self.daily_player();
        let first_try = self.player().first_try?;
        (first_try.day == day && first_try.player == player).then(|| first_try.game != session.id())
    }

    /// Returns the id that a first try is recorded under. A guest is known only by their address.
    fn daily_player(&self) -> Id {
        self.profile_id().unwrap_or(Id::hash_of(self.address().as_bytes()))
    }

    /// Records `game` as the player's first try at the map of `day`, unless they already have one.
    /// Returns true if `game` is their first try.
    pub(super) fn claim_first_try(&self, day: NaiveDate, game: Id) -> bool {
        let player = self.daily_player();
        // A try that cannot be recorded is not ranked, but it is not used up either.
        let Some(first_game) =
            self.warn_on_error(self.base_store.record_first_try(day, player, game))
        else {
            return false;
        };
        self.player().first_try = Some(FirstTry { day, player, game: first_game });
        first_game == game
    }
}
