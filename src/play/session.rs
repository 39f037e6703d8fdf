//! A game in progress, together with its record and the flags that affect its ranking.

use chrono::NaiveDate;

use super::{GameInfo, PlayError, PlayResult, SeedSource, daily_seed};
use crate::model::{GameAction, Record, Seed};
use crate::store::{FileKind, Id, Name, RankFlag, RankFlags, Saved, Timestamp};

/// How many times the rules may be changed in one session.
const MAX_RULE_CHANGES: usize = 1_000;
/// How many times they may be changed in one game, over all its sessions. This keeps every record
/// small enough to store.
const MAX_RULE_CHANGES_IN_GAME: usize = 50_000;

/// A game in progress. It lasts from when the game is started or loaded until the player leaves it.
///
/// Every action goes through [`act`](Self::act), which updates the game and its record together.
/// A session does no I/O: a [`PlayerStore`](super::PlayerStore) saves it and records its result.
#[derive(Clone, Debug)]
pub struct Session<G: GameInfo> {
    /// Identifies the game. It stays the same when the game is saved and loaded, which is how a
    /// game that is finished twice is paid for only once.
    id: Id,
    /// The name of this session's autosave. Each session has its own, so two windows that play the
    /// same game never write to the same file.
    autosave_id: Id,
    /// True if this session continues a kept game.
    is_continued: bool,
    /// True if the game was loaded without checking that its record leads to its state. The check
    /// is then made when the game ends.
    pub(super) is_unverified: bool,
    rule_changes_left: usize,
    /// True if the record has a rule change. It is kept here, so that no one has to search for one.
    has_changed_rules: bool,
    flags: RankFlags,
    /// The date, if this is a daily map.
    daily: Option<NaiveDate>,
    record: Record<G>,
    game: G,
}

impl<G: GameInfo> Session<G> {
    /// Starts a new game on the seed that the player chose, or on a random one if they chose none.
    pub fn start(setup: G::Setup, chosen_seed: Option<Seed>, seeds: &mut SeedSource) -> Self {
        let seed = chosen_seed.unwrap_or_else(|| seeds.seed());
        Self::start_with_seed(setup, seed, chosen_seed.is_some(), seeds)
    }

    /// Starts a new game on `seed`. `is_chosen` is true if the player picked that seed.
    pub fn start_with_seed(
        setup: G::Setup,
        seed: Seed,
        is_chosen: bool,
        seeds: &mut SeedSource,
    ) -> Self {
        let mut session = Self::from_empty_record(Record::new(setup, seed), seeds);
        if is_chosen {
            session.add_flag(RankFlag::ChosenSeed);
        }
        session
    }

    /// Starts a new game with the same setup, seed and rules version as `record`. The player may
    /// already know the map, so this counts as a chosen seed.
    pub fn restart_from(record: &Record<G>, seeds: &mut SeedSource) -> Self {
        Self::from_empty_record(record.restarted(), seeds).with_flag(RankFlag::ChosenSeed)
    }

    /// Starts a new game from a record that has no actions yet.
    fn from_empty_record(record: Record<G>, seeds: &mut SeedSource) -> Self {
        Self {
            id: seeds.id(),
            autosave_id: seeds.id(),
            is_continued: false,
            is_unverified: false,
            rule_changes_left: MAX_RULE_CHANGES,
            has_changed_rules: false,
            flags: RankFlags::new(),
            daily: None,
            game: record.start(),
            record,
        }
    }

    /// Continues a save. The player can load a save again and again, so this flags the game as
    /// reloaded.
    pub fn load(saved: Saved<G>, seeds: &mut SeedSource) -> Self {
        Self::from_saved(saved, seeds).with_flag(RankFlag::Reloaded)
    }

    /// Continues a kept game. This does not flag the game as reloaded, because the session
    /// [takes over](super::ownership) the autosave and the player cannot go back to it.
    pub(super) fn resume(saved: Saved<G>, seeds: &mut SeedSource) -> Self {
        Self { is_continued: true, ..Self::from_saved(saved, seeds) }
    }

    fn from_saved(saved: Saved<G>, seeds: &mut SeedSource) -> Self {
        // Verifying replays the whole record. For a long game that waits until the game ends, so
        // that loading is quick.
        let is_unverified = G::IS_SLOW_TO_REPLAY;
        let is_edited = !is_unverified && saved.verify().is_err();

        let mut session = Self {
            id: saved.id,
            autosave_id: seeds.id(),
            is_continued: false,
            is_unverified,
            rule_changes_left: rule_changes_left_in(&saved.record),
            has_changed_rules: rule_changes_in(&saved.record) > 0,
            flags: saved.marks,
            daily: saved.daily,
            record: saved.record,
            game: saved.game,
        };
        if is_edited {
            session.add_flag(RankFlag::Edited);
        }
        session
    }

    /// Starts a new game from the middle of a replay. `game` must be the state that `record` leads
    /// to. The player may have seen what happens next, so the game is flagged as assisted.
    pub(super) fn taken_over(
        record: Record<G>,
        game: G,
        seeds: &mut SeedSource,
    ) -> PlayResult<Self> {
        if game.outcome().is_some() {
            return Err(PlayError::TakeOverAtEnd);
        }
        let restarted = Self::restart_from(&record, seeds);
        let rule_changes_left = rule_changes_left_in(&record);
        let has_changed_rules = rule_changes_in(&record) > 0;
        Ok(Self { record, game, rule_changes_left, has_changed_rules, ..restarted }
            .with_flag(RankFlag::Assisted))
    }

    /// Starts a new game with the same settings as this one, but a new seed and the latest rules.
    pub fn play_again(&self, seeds: &mut SeedSource) -> Self {
        Self::start(G::latest_setup(&self.record), None, seeds)
    }

    /// Starts a new game on the same map as this one.
    pub fn retry(&self, seeds: &mut SeedSource) -> Self {
        let retry = Self { daily: self.daily, ..Self::restart_from(&self.record, seeds) };
        // A past day's map must not come to count as a first try.
        if self.daily.is_some() && self.has_flag(RankFlag::Practice) {
            retry.with_flag(RankFlag::Practice)
        } else {
            retry
        }
    }

    /// Flags the game as played by a script.
    ///
    /// A script does not autosave, so a kept game that it continues stays there to be continued
    /// again. Such a game is therefore flagged as reloaded too.
    pub fn flag_as_scripted(&mut self) {
        self.add_flag(RankFlag::Scripted);
        if self.is_continued {
            self.add_flag(RankFlag::Reloaded);
        }
    }

    /// Returns this session with `flag` added.
    pub fn with_flag(mut self, flag: RankFlag) -> Self {
        self.add_flag(flag);
        self
    }

    /// Adds a flag. Flags are never removed.
    pub fn add_flag(&mut self, flag: RankFlag) {
        self.flags.insert(flag);
    }

    pub fn has_flag(&self, flag: RankFlag) -> bool {
        self.flags.contains(&flag)
    }

    pub fn has_changed_rules(&self) -> bool {
        self.has_changed_rules
    }

    /// Returns true if a server must not show the seed yet. With it, `helo solve` would give the
    /// perfect route of a game that can still be ranked.
    pub fn is_seed_secret(&self) -> bool {
        !self.is_over() && !self.has_flag(RankFlag::ChosenSeed)
    }

    /// Starts the game that is the same for everyone on a UTC date. `setup` is given the day's seed.
    pub fn for_day(
        date: NaiveDate,
        seeds: &mut SeedSource,
        setup: impl FnOnce(Seed) -> G::Setup,
    ) -> Self {
        let seed = daily_seed(date);
        Self { daily: Some(date), ..Self::start(setup(seed), Some(seed), seeds) }
    }

    /// Returns the game's id, which stays the same when it is saved and loaded.
    pub fn id(&self) -> Id {
        self.id
    }

    /// Returns the name of this session's autosave.
    pub fn autosave_id(&self) -> Id {
        self.autosave_id
    }

    /// Returns the date, if this is a daily map.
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

    /// Plays an action and adds it to the record. A refused action changes nothing.
    pub fn act(&mut self, action: impl Into<G::Action>) -> Result<Vec<G::Event>, G::Refusal> {
        let action = action.into();
        let events = self.game.act(action)?;
        self.record.push(action);
        self.has_changed_rules |= action.is_rule_change();
        Ok(events)
    }

    /// Plays an action that changes a rule.
    ///
    /// Such an action takes no game time, so without a limit here the record could grow for ever.
    pub fn change_rule(&mut self, action: impl Into<G::Action>) -> PlayResult<()> {
        if self.rule_changes_left == 0 {
            return Err(PlayError::TooManyRuleChanges);
        }
        self.rule_changes_left -= 1;

        match self.act(action) {
            Ok(_) => Ok(()),
            Err(refusal) => Err(PlayError::Refused(refusal.to_string())),
        }
    }

    /// Returns `Ok` if the last action can be undone, and otherwise the reason why not.
    pub fn check_undo(&self) -> PlayResult<()> {
        if self.has_flag(RankFlag::Edited) {
            Err(PlayError::UndoInEditedSave)
        } else if self.record.actions().is_empty() {
            Err(PlayError::NothingToUndo)
        } else {
            Ok(())
        }
    }

    /// Undoes the last action, by replaying the record without it. The game is flagged as assisted.
    pub fn undo(&mut self) -> PlayResult<()> {
        self.check_undo()?;

        let mut shorter = self.record.clone();
        shorter.truncate(shorter.actions().len() - 1);
        let game = shorter.replay().map_err(|_| PlayError::UnplayableRecord)?;
        if self.is_over() {
            // Finishing ended the autosave for good, so the game needs another.
            self.autosave_id = Id::hash_of(&self.autosave_id.0.to_le_bytes());
        }
        self.game = game;
        self.has_changed_rules = rule_changes_in(&shorter) > 0;
        self.record = shorter;
        self.add_flag(RankFlag::Assisted);
        Ok(())
    }

    /// Copies the game into the form that is stored. `profile` is `None` for a guest.
    pub(super) fn to_saved(
        &self,
        kind: FileKind,
        profile: Option<Id>,
        player: Name,
        when: Timestamp,
    ) -> Saved<G> {
        Saved {
            kind,
            id: self.id,
            player,
            profile,
            when,
            marks: self.flags.clone(),
            daily: self.daily,
            outcome: self.game.outcome().map(Into::into),
            record: self.record.clone(),
            game: self.game.clone(),
        }
    }
}

/// Returns how many rule changes a session that continues `record` may make.
fn rule_changes_left_in<G: GameInfo>(record: &Record<G>) -> usize {
    MAX_RULE_CHANGES_IN_GAME.saturating_sub(rule_changes_in(record)).min(MAX_RULE_CHANGES)
}

fn rule_changes_in<G: GameInfo>(record: &Record<G>) -> usize {
    record.actions().iter().filter(|action| action.is_rule_change()).count()
}
