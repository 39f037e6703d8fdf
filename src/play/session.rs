//! A game being played, with its record and how it has been played so far.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::{GameInfo, PlayError, PlayResult};
use crate::model::{Dice, Record, Seed};
use crate::store::{FileKind, Id, Name, RankFlag, RankFlags, Saved, Timestamp};

/// How many rules may be changed in one sitting.
const RULE_CHANGES: u16 = 1_000;

/// A source of new seeds and ids. The host seeds it, so nothing below asks the system for any.
#[derive(Clone)]
pub struct SeedSource(Dice);

impl SeedSource {
    pub fn new(entropy: u64) -> Self {
        Self(Dice::new(Seed::new(entropy), &[]))
    }

    /// A seed of at most nine digits, which is short enough to read out to a friend.
    pub fn seed(&mut self) -> Seed {
        Seed::new(self.0.roll(1_000_000_000) as u64)
    }

    /// A seed that nobody could find by trying them all.
    pub fn secret(&mut self) -> Seed {
        Seed::new(self.0.bits())
    }

    /// Another source, for a job to take with it.
    pub fn split(&mut self) -> Self {
        Self::new(self.0.bits())
    }

    pub fn id(&mut self) -> Id {
        Id(self.0.bits())
    }
}

/// The games that have been assisted in this run. Going back to an earlier save does not undo that.
#[derive(Default)]
pub struct Assists(BTreeSet<Id>);

impl Assists {
    pub fn note<G: GameInfo>(&mut self, session: &Session<G>) {
        self.0.extend(session.is(RankFlag::Assisted).then_some(session.id));
    }

    pub fn apply<G: GameInfo>(&self, session: &mut Session<G>) {
        session.marks.extend(self.0.contains(&session.id).then_some(RankFlag::Assisted));
    }
}

#[derive(Clone, Debug)]
pub struct Session<G: GameInfo> {
    id: Id,
    /// The name it is kept under. Each sitting has its own, so two windows never share a file.
    autosave_id: Id,
    /// The kept game that this sitting goes on from, and replaces.
    pub earlier_autosave: Option<String>,
    /// Whether it came from a file whose record has not been held against its state.
    pub is_unchecked: bool,
    changes_left: u16,
    marks: RankFlags,
    daily: Option<NaiveDate>,
    record: Record<G>,
    game: G,
}

impl<G: GameInfo> Session<G> {
    /// Starts a game on the chosen seed, or else on a new one.
    pub fn start(setup: G::Setup, seed: Option<Seed>, seeds: &mut SeedSource) -> Self {
        Self::on_seed(setup, seed.unwrap_or_else(|| seeds.seed()), seed.is_some(), seeds)
    }

    pub fn on_seed(setup: G::Setup, seed: Seed, is_chosen: bool, seeds: &mut SeedSource) -> Self {
        Self::begin(Record::new(setup, seed), is_chosen, seeds)
    }

    /// Starts the game of `record` again from its beginning, under the same rules version.
    pub fn like(record: &Record<G>, seeds: &mut SeedSource) -> Self {
        Self::begin(record.restarted(), true, seeds)
    }

    /// `record` has no actions yet.
    fn begin(record: Record<G>, is_chosen: bool, seeds: &mut SeedSource) -> Self {
        Self {
            id: seeds.id(),
            autosave_id: seeds.id(),
            earlier_autosave: None,
            changes_left: RULE_CHANGES,
            is_unchecked: false,
            marks: is_chosen.then_some(RankFlag::ChosenSeed).into_iter().collect(),
            daily: None,
            game: record.start(),
            record,
        }
    }

    /// Goes on from a save, which could be loaded again and so counts as a reload.
    pub fn load(saved: Saved<G>, seeds: &mut SeedSource) -> Self {
        Self::open(saved, seeds).marked(RankFlag::Reloaded)
    }

    /// Goes on from the game kept as `name`. That is no reload, since it takes the kept one's place.
    pub fn resume(name: String, saved: Saved<G>, seeds: &mut SeedSource) -> Self {
        Self { earlier_autosave: Some(name), ..Self::open(saved, seeds) }
    }

    fn open(saved: Saved<G>, seeds: &mut SeedSource) -> Self {
        // A long game is only checked when it ends, so that it opens at once.
        let edited = (!G::IS_LONG && saved.verify().is_err()).then_some(RankFlag::Edited);
        let Saved { id, mut marks, daily, record, game, .. } = saved;
        marks.extend(edited);
        Self {
            id,
            autosave_id: seeds.id(),
            earlier_autosave: None,
            changes_left: RULE_CHANGES,
            is_unchecked: G::IS_LONG,
            marks,
            daily,
            record,
            game,
        }
    }

    /// A new game like this one, with a new seed and under the latest rules.
    pub fn another(&self, seeds: &mut SeedSource) -> Self {
        Self::start(G::latest_setup(&self.record), None, seeds)
    }

    /// A new game that has come as far as `record`, which gives `game`. It is assisted, as its
    /// player has seen what follows.
    pub fn taken_over(record: Record<G>, game: G, seeds: &mut SeedSource) -> PlayResult<Self> {
        if game.outcome().is_some() {
            return Err(PlayError::TakeOverAtEnd);
        }
        let start = Self::like(&record, seeds);
        Ok(Self { record, game, ..start }.marked(RankFlag::Assisted))
    }

    /// Marks a game that a script plays. A script leaves a kept game where it is, so going on from
    /// one is a reload.
    pub fn hand_to_script(&mut self) {
        self.marks.extend(
            [RankFlag::Scripted]
                .into_iter()
                .chain(self.earlier_autosave.as_ref().map(|_| RankFlag::Reloaded)),
        );
    }

    /// Starts again on the same map.
    pub fn retry(&self, seeds: &mut SeedSource) -> Self {
        let again = Self::like(&self.record, seeds);
        Self { daily: self.daily, ..again }
    }

    pub fn marked(mut self, mark: RankFlag) -> Self {
        self.mark(mark);
        self
    }

    pub fn mark(&mut self, mark: RankFlag) {
        self.marks.insert(mark);
    }

    pub fn dated(self, date: NaiveDate) -> Self {
        Self { daily: Some(date), ..self }
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn autosave_id(&self) -> Id {
        self.autosave_id
    }

    pub fn is(&self, mark: RankFlag) -> bool {
        self.marks.contains(&mark)
    }

    /// The date whose daily map this is.
    pub fn daily(&self) -> Option<NaiveDate> {
        self.daily
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn act(&mut self, action: impl Into<G::Action>) -> Result<Vec<G::Event>, G::Refusal> {
        let action = action.into();
        let events = self.game.act(action)?;
        self.record.push(action);
        Ok(events)
    }

    /// Takes an action that changes a rule. It takes no time, so nothing else bounds their number.
    pub fn change_rule(&mut self, action: impl Into<G::Action>) -> PlayResult<()> {
        self.changes_left =
            self.changes_left.checked_sub(1).ok_or(PlayError::TooManyRuleChanges)?;
        self.act(action).map(drop).map_err(|refusal| PlayError::Refused(refusal.to_string()))
    }

    /// Why the last action cannot be taken back, if it cannot.
    pub fn can_undo(&self) -> PlayResult<()> {
        if self.is(RankFlag::Edited) {
            Err(PlayError::UndoInEditedSave)
        } else if self.record.actions().is_empty() {
            Err(PlayError::NothingToUndo)
        } else {
            Ok(())
        }
    }

    /// Takes back the last action, which makes the game assisted.
    pub fn undo(&mut self) -> PlayResult<()> {
        self.can_undo()?;
        let mut shorter = self.record.clone();
        shorter.truncate(shorter.actions().len() - 1);
        self.game = shorter.replay().map_err(|_| PlayError::UnplayableRecord)?;
        self.record = shorter;
        self.mark(RankFlag::Assisted);
        Ok(())
    }

    pub fn saved(
        &self,
        purpose: FileKind,
        (profile, player): (Option<Id>, Name),
        when: Timestamp,
    ) -> Saved<G> {
        Saved {
            purpose,
            id: self.id,
            player,
            profile,
            when,
            marks: self.marks.clone(),
            daily: self.daily,
            verdict: self.game.outcome().map(Into::into),
            record: self.record.clone(),
            game: self.game.clone(),
        }
    }
}
