//! What a screen may know about the world, and what it may ask of it.

use std::time::Duration;

use chrono::NaiveDate;

use super::jobs::{Job, Pace, Pending};
use super::layer::{Layer, Layered};
use super::screen::Screen;
use crate::engine::Outcome;
use crate::play::{Assists, Clerk, Fresh, Playable, Receipt, Session};
use crate::store::Stamp;

/// The time, as the host tells it.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Since the app began. It never runs backwards, so animation goes by it.
    pub elapsed: Duration,
    pub wall: Stamp,
}

impl Now {
    /// The date of today's daily map.
    pub fn utc_date(self) -> NaiveDate {
        self.wall.to_utc().date_naive()
    }
}

/// Something that only the host can do.
pub enum Effect {
    Run(Job),
    /// Paint the whole screen afresh.
    Repaint,
    Suspend,
    Quit,
}

/// A change to the stack of screens.
pub(super) enum Step {
    Open(Box<dyn Layer>),
    Close,
    CloseAll,
}

pub struct Context {
    pub now: Now,
    pub fresh: Fresh,
    /// Where the player's files are, for the help.
    pub whereabouts: Vec<String>,
    /// How the latest game ended.
    pub(super) outcome: Option<Outcome>,
    /// Whether the latest game in progress was kept.
    pub(super) kept: Pending<bool>,
    assists: Assists,
    pub(super) has_quit: bool,
    pub(super) effects: Vec<Effect>,
    pub(super) steps: Vec<Step>,
}

impl Context {
    pub(super) fn new(now: Now, fresh: Fresh, whereabouts: Vec<String>) -> Self {
        let (outcome, kept, assists, effects, steps) = Default::default();
        Self { now, fresh, whereabouts, outcome, kept, assists, has_quit: false, effects, steps }
    }

    /// Shows `screen` on top of the present one.
    pub fn open(&mut self, screen: impl Screen) {
        self.steps.push(Step::Open(Box::new(Layered::new(screen))));
    }

    /// Shows `screen` in place of all others.
    pub fn switch_to(&mut self, screen: impl Screen) {
        self.steps.push(Step::CloseAll);
        self.open(screen);
    }

    /// Closes the top screen. Closing the last one quits.
    pub fn close(&mut self) {
        self.steps.push(Step::Close);
    }

    pub fn quit(&mut self) {
        self.has_quit = true;
        self.effects.push(Effect::Quit);
    }

    /// Has the clerk do something quick.
    pub fn ask<T>(&mut self, work: impl FnOnce(&Clerk) -> T + Send + 'static) -> Pending<T>
    where
        T: Send + Sync + 'static,
    {
        self.run(Pace::InOrder, work)
    }

    /// Has something done that may take a while.
    pub fn ponder<T>(&mut self, work: impl FnOnce(&Clerk) -> T + Send + 'static) -> Pending<T>
    where
        T: Send + Sync + 'static,
    {
        self.run(Pace::Aside, work)
    }

    /// Makes `session` the game that is being played.
    pub fn take_up<G: Playable>(&mut self, session: &mut Session<G>) {
        self.assists.apply(session);
        (self.outcome, self.kept) = (session.game().outcome(), Pending::default());
    }

    /// Keeps a game in progress, as it now stands.
    pub fn keep<G: Playable>(&mut self, session: &Session<G>) {
        self.assists.note(session);
        let session = session.clone();
        self.outcome = None;
        self.kept = self.run(Pace::Latest(session.sitting()), move |clerk| clerk.keep(&session));
    }

    /// Records a game that has just ended. It is safe on the disk before any lock is waited for.
    pub fn finish<G: Playable>(&mut self, session: &Session<G>) -> Pending<Option<Receipt>> {
        let session = session.clone();
        (self.outcome, self.kept) = (session.game().outcome(), Pending::default());
        let filed = self.ask(move |clerk| clerk.file(&session));
        self.ponder(move |clerk| Some(clerk.deliver(filed.wait()?.clone())))
    }

    fn run<T>(&mut self, pace: Pace, work: impl FnOnce(&Clerk) -> T + Send + 'static) -> Pending<T>
    where
        T: Send + Sync + 'static,
    {
        let pending = Pending::asked();
        let asker = pending.clone();
        let work = Box::new(move |clerk: &Clerk| asker.answer(work(clerk)));
        self.effects.push(Effect::Run(Job { pace, work }));
        pending
    }
}
