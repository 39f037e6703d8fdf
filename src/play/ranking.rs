//! What a finished game is worth: a row in the score table, and coins.

use super::{GameInfo, PlayerStore, Session, daily_seed};
use crate::store::{Id, Payment, RankFlag, RankFlags, Saved, Score};

/// Why a game enters no table, whatever its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unranked {
    #[error("the game was lost")]
    Lost,
    #[error("the game was assisted")]
    Assisted,
    #[error("the save was edited")]
    Edited,
    #[error("the map is from a file")]
    OwnMap,
    #[error("the map is a designed level")]
    Level,
    #[error("the rules are custom")]
    OwnRules,
    #[error("a rule was changed")]
    ChangedRules,
    #[error("only random seeds and a first try at the daily count here")]
    Practice,
    #[error("nothing is being recorded")]
    NotRecording,
}

impl Unranked {
    fn by(marks: &RankFlags) -> Option<Self> {
        let reasons = [(RankFlag::Edited, Self::Edited), (RankFlag::Assisted, Self::Assisted)];
        reasons.into_iter().find(|(mark, _)| marks.contains(mark)).map(|(_, reason)| reason)
    }
}

/// The score of a game that was played out unaided, if it is one worth having.
pub(super) fn fair_win<G: GameInfo>(replay: &Saved<G>) -> Result<i64, Unranked> {
    let verdict =
        replay.verdict.filter(|it| it.won || G::scoring().ranks_losses).ok_or(Unranked::Lost)?;
    Unranked::by(&replay.marks).map_or(Ok(verdict.score), Err)
}

/// Marks a game as edited if its record does not give its state and its result.
pub(super) fn check<G: GameInfo>(replay: &mut Saved<G>) {
    replay.marks.extend(replay.verify().err().map(|_| RankFlag::Edited));
}

pub(super) fn score_of<G: GameInfo>(replay: &Saved<G>) -> Result<Score, Unranked> {
    let (score, category) = (fair_win(replay)?, G::category(&replay.record)?);
    if replay.marks.contains(&RankFlag::Practice) {
        return Err(Unranked::Practice);
    }
    Ok(Score {
        score,
        when: replay.when,
        name: replay.player.clone(),
        profile: replay.profile,
        rules: G::scoring().versioned(category.rules, replay.record.rules_version()),
        difficulty: category.difficulty,
        seed: replay.record.seed(),
        marks: replay.marks.clone(),
        daily: replay.daily.filter(|&day| daily_seed(day) == replay.record.seed()),
        moves: Id::of(replay.actions().as_bytes()),
        id: replay.id,
    })
}

/// The payment for a finished game. There is none if it was assisted or edited.
pub(super) fn payment_for<G: GameInfo>(replay: &Saved<G>, row: Option<&Score>) -> Option<Payment> {
    if Unranked::by(&replay.marks).is_some() {
        return None;
    }
    Some(Payment {
        id: replay.id,
        game: G::NAME,
        is_win: replay.verdict?.won,
        score: row.map(|row| row.score),
    })
}

/// The coins that a finished game is worth.
///
/// A game that can be ranked pays by its score. Any other pays one coin, because a player's own map
/// or rules can give any score at all.
pub(super) fn coins_for<G: GameInfo>(payment: &Payment) -> u64 {
    let points = payment.score.unwrap_or(0).unsigned_abs();
    (points / G::scoring().points_per_coin).max(1)
}

impl PlayerStore {
    /// Whether a hosted arcade leaves this game unranked. Asking counts it as a try at its daily
    /// map, so that giving a try up does not buy another.
    pub fn is_practice<G: GameInfo>(&self, session: &Session<G>) -> bool {
        let (Some(remote), true) = (&self.remote, session.is(RankFlag::ChosenSeed)) else {
            return false;
        };
        let Some(day) = session.daily().filter(|_| !session.is(RankFlag::Reloaded)) else {
            return true;
        };
        // A guest is known only by their address.
        let player = self.profile_id().unwrap_or(Id::of(remote.address.as_bytes()));
        let known = self
            .player()
            .first_try
            .filter(|&(whose, _)| whose == (day, player))
            .map(|(_, first)| first);
        let asked = || self.warn_on_error(self.base.first_try(day, player, session.id()));
        // A try that cannot be counted is not ranked, and so is not used up either.
        let Some(first) = known.or_else(asked) else { return true };
        self.player().first_try = Some(((day, player), first));
        first != session.id()
    }
}
