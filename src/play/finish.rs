//! What happens when a game ends: its replay, its ghost, and its way to the score table.
//!
//! A win is first [filed](Clerk::file) in the player's own outbox, which needs no lock, and only
//! leaves it once it has been [delivered](Clerk::deliver). Delivering twice is harmless, so a
//! score survives a crash or a stuck lock at any point and still counts once.

use super::{Clerk, Playable, Session, daily_seed};
use crate::engine::Record;
use crate::store::{Id, Mark, Marks, Payment, Purpose, Saved, Score, Scores, Shelf, Stamp};

/// How many replays that entered no table are kept.
const REPLAYS: usize = 100;
const POINTS_PER_COIN: u64 = 10;
/// How the name of a replay that is kept for good ends.
const RANKED: &str = "-ranked";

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
    #[error("the rules are custom")]
    OwnRules,
    #[error("a rule was changed")]
    ChangedRules,
    #[error("nothing is being recorded")]
    NotRecording,
}

impl Unranked {
    fn by(marks: &Marks) -> Option<Self> {
        let reasons = [(Mark::Edited, Self::Edited), (Mark::Assisted, Self::Assisted)];
        reasons.into_iter().find(|(mark, _)| marks.contains(mark)).map(|(_, reason)| reason)
    }
}

/// How a finished game stands with the score table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Unranked(Unranked),
    /// It competed. [`Scores::rank`] tells how well.
    Competed(Score),
    /// The same name has won the same game with the same moves before.
    Repeat,
    /// The table could not be written, and the score waits in the outbox.
    Pending,
    /// Neither the table nor the outbox could be written.
    Unrecorded,
}

/// The end of a game's paperwork.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub standing: Standing,
    /// The scores afterwards, if they were looked at.
    pub scores: Option<Scores>,
    pub coins: u64,
}

/// A finished game that is safe on the disk, as far as the disk allows.
#[derive(Clone)]
pub struct Filed<G: Playable> {
    replay: Saved<G>,
    score: Result<Score, Unranked>,
    payment: Option<Payment>,
    is_in_outbox: bool,
}

/// Names sort by time, so the oldest replays are found without opening any.
fn replay_name(when: Stamp, id: Id) -> String {
    format!("{}-{id}", when.to_utc().format("%Y%m%d-%H%M%S-%6f"))
}

fn ghost_name<G: Playable>(record: &Record<G>) -> String {
    Id::of(G::course(record).as_bytes()).to_string()
}

/// The score of a win that was played out unaided, just as its record says.
fn fair_win<G: Playable>(replay: &Saved<G>) -> Result<i64, Unranked> {
    let won = replay.verdict.filter(|it| it.won).ok_or(Unranked::Lost)?;
    match Unranked::by(&replay.marks) {
        Some(reason) => Err(reason),
        None => replay.verify().map(|()| won.score).map_err(|_| Unranked::Edited),
    }
}

fn score_of<G: Playable>(replay: &Saved<G>) -> Result<Score, Unranked> {
    let (score, category) = (fair_win(replay)?, G::category(&replay.record)?);
    Ok(Score {
        score,
        when: replay.when,
        name: replay.player.clone(),
        profile: replay.profile,
        rules: category.rules.into(),
        difficulty: category.difficulty,
        seed: replay.record.seed(),
        marks: replay.marks.clone(),
        daily: replay.daily.filter(|&day| daily_seed(day) == replay.record.seed()),
        moves: Id::of(replay.actions().as_bytes()),
        id: replay.id,
    })
}

/// What a finished game pays, unless it was assisted or edited.
///
/// A win that can be ranked pays by its score. Anything else pays one coin, since a map or rules
/// of one's own can make any score at all.
fn payment_for<G: Playable>(replay: &Saved<G>) -> Option<Payment> {
    let is_win = replay.verdict.filter(|_| Unranked::by(&replay.marks).is_none())?.won;
    let score = score_of(replay).ok().map(|row| row.score);
    let coins = score.map_or(0, |score| score.unsigned_abs() / POINTS_PER_COIN).max(1);
    Some(Payment { id: replay.id, game: G::NAME, coins, is_win, score })
}

impl Clerk {
    /// Files and delivers a game that has just ended.
    pub fn finish<G: Playable>(&self, session: &Session<G>) -> Receipt {
        self.deliver(self.file(session))
    }

    /// The quick half of finishing, which waits for nobody.
    pub fn file<G: Playable>(&self, session: &Session<G>) -> Filed<G> {
        let replay = self.saved(session, Purpose::Replay);
        let (score, payment) = (score_of(&replay), payment_for(&replay));
        if !self.is_recording {
            let score = score.and(Err(Unranked::NotRecording));
            return Filed { replay, score, payment: None, is_in_outbox: false };
        }
        let name = replay_name(replay.when, replay.id);
        let put = |shelf, name: &str| self.carry_on(self.put(shelf, name, &replay)).is_some();

        let is_owed = score.is_ok() || (payment.is_some() && replay.profile.is_some());
        let is_in_outbox = is_owed && put(Shelf::Outbox, &name);
        // A game that could not be filed stays kept, one move from its end, to be finished again.
        if is_in_outbox || !is_owed {
            let sittings =
                session.earlier_sitting.iter().cloned().chain([session.sitting().to_string()]);
            self.discard::<G>(Shelf::Kept, sittings);
        }
        put(Shelf::Replays, &name);
        let ordinary = self.store().names(Shelf::Replays).into_iter().filter(|it| is_ordinary(it));
        self.discard::<G>(Shelf::Replays, ordinary.rev().skip(REPLAYS));

        let best = || self.best_on(&replay.record).and_then(|best| best.verdict).map(|it| it.score);
        let is_raceable = !matches!(score, Err(Unranked::ChangedRules));
        if is_raceable && fair_win(&replay).is_ok_and(|score| Some(score) > best()) {
            put(Shelf::Ghosts, &ghost_name(&replay.record));
        }
        if let (Ok(score), None) = (&score, replay.profile) {
            let guest = &mut self.player().guest;
            guest.wins.push(score.id);
            guest.days.extend(score.daily);
        }
        Filed { replay, score, payment, is_in_outbox }
    }

    /// The half that may wait for a lock: paying, and entering the score table.
    pub fn deliver<G: Playable>(&self, filed: Filed<G>) -> Receipt {
        let Filed { replay, score, payment, is_in_outbox } = filed;
        let coins = payment.map_or(Some(0), |payment| self.pay(replay.profile, &payment));
        let (standing, scores, is_ranked) = match score {
            Err(reason) => (Standing::Unranked(reason), None, true),
            Ok(score) => match self.rank(&score, &replay) {
                Some((scores, is_done)) if scores.has_twin_of(&score) => {
                    (Standing::Repeat, Some(scores), is_done)
                }
                Some((scores, is_done)) => (Standing::Competed(score), Some(scores), is_done),
                None if is_in_outbox => (Standing::Pending, None, false),
                None => (Standing::Unrecorded, None, false),
            },
        };
        let is_done = is_in_outbox && is_ranked && coins.is_some();
        self.discard::<G>(Shelf::Outbox, is_done.then(|| replay_name(replay.when, replay.id)));
        Receipt { standing, scores, coins: coins.unwrap_or(0) }
    }

    /// Returns the coins that were paid, or `None` if the payment has to wait.
    fn pay(&self, profile: Option<Id>, payment: &Payment) -> Option<u64> {
        match profile.map(|id| self.base.pay(id, payment)) {
            None => Some(self.player().guest.holdings.take(payment)),
            // The profile has been deleted, so there is nobody left to pay.
            Some(Err(error)) if error.is_absence() => Some(0),
            Some(paid) => self.carry_on(paid),
        }
    }

    /// Enters a score. Returns the table, and whether all that goes with the score was done too.
    fn rank<G: Playable>(&self, score: &Score, replay: &Saved<G>) -> Option<(Scores, bool)> {
        let own = self.base.of(score.profile);
        let add_day = |day| self.carry_on(own.add_day(day)).map(|damage| self.note(damage));
        let is_day_counted = score.daily.is_none_or(|day| add_day(day).is_some());
        let reading = self.carry_on(own.update_scores(Some(score)))?;
        self.note(reading.damage);

        let (name, is_listed) =
            (replay_name(score.when, score.id), reading.scores.all().contains(score));
        let is_replay_kept = !is_listed || self.keep_for_good(&name, replay);
        Some((reading.scores, is_day_counted && is_replay_kept))
    }

    /// The names of the games that are waiting to be delivered.
    pub fn outbox(&self) -> Vec<String> {
        if self.is_recording { self.base.names(Shelf::Outbox) } else { Vec::new() }
    }

    /// Delivers the scores that earlier runs had to leave waiting.
    pub fn empty_outbox<G: Playable>(&self) {
        for name in self.outbox() {
            // Another run may have delivered it by now.
            let Ok(replay) = self.base.get::<G>(Shelf::Outbox, &name) else { continue };
            // A guest's coins belonged to the run that won them.
            let payment = replay.profile.and(payment_for(&replay));
            let filed = Filed { score: score_of(&replay), payment, replay, is_in_outbox: true };
            if self.deliver(filed).standing == Standing::Pending {
                break;
            }
        }
    }

    /// The replay behind a row of the score table.
    pub fn replay_of<G: Playable>(&self, score: &Score) -> Result<Saved<G>, String> {
        let name = replay_name(score.when, score.id) + RANKED;
        self.base.get(Shelf::Ranked, &name).map_err(|why| format!("cannot load {why}"))
    }

    /// The file that holds that replay, for a player who may open files.
    pub fn replay_file(&self, score: &Score) -> Option<String> {
        self.files().ok()?;
        let name = replay_name(score.when, score.id) + RANKED;
        Some(self.base.place(Shelf::Ranked, &name).ok()?.display().to_string())
    }

    /// The player's best win on the course of `record`.
    pub fn best_on<G: Playable>(&self, record: &Record<G>) -> Option<Saved<G>> {
        let best = self.store().get(Shelf::Ghosts, &ghost_name(record)).ok()?;
        (G::course(&best.record) == G::course(record)).then_some(best)
    }

    /// Returns whether the replay is now beside the score table.
    fn keep_for_good<G: Playable>(&self, name: &str, replay: &Saved<G>) -> bool {
        let ranked = format!("{name}{RANKED}");
        let own = self.base.of(replay.profile);
        let put = |shelf| {
            own.has(shelf, &ranked) || self.carry_on(own.put(shelf, &ranked, replay)).is_some()
        };
        let is_beside_table = put(Shelf::Ranked);
        self.discard::<G>(Shelf::Replays, put(Shelf::Replays).then_some(name));
        is_beside_table
    }
}

/// Whether a replay is ours to tidy away: not ranked, and not one that the player has renamed.
fn is_ordinary(name: &str) -> bool {
    name.split('-').map(str::len).eq([8, 6, 6, 16])
}
