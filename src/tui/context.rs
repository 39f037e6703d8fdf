//! What a screen may know about the world, and what it may ask of it.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;

use super::jobs::{Job, Pace, Pending};
use super::layer::Layered;
use super::look::Look;
use super::preferences::{Values, Wardrobe};
use super::screen::Screen;
use super::stands::{Seat, Show};
use super::tabs::Step;
use crate::model::Outcome;
use crate::play::{Account, Assists, Clerk, Cue, Fresh, Listed, Playable, Receipt, Session};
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
    Sound(Cue),
    /// Paint the whole screen afresh.
    Repaint,
    Suspend,
    Quit,
}

/// All that the app is handed at its start.
pub struct Arrival {
    pub fresh: Fresh,
    pub wardrobe: Wardrobe,
    pub account: Account,
    /// Where the player's files are, for the help.
    pub whereabouts: Vec<String>,
    /// The way to other players' games, in an arcade that has them.
    pub seat: Option<Seat>,
}

pub struct Context {
    pub seat: Option<Seat>,
    pub look: Look,
    pub wardrobe: Wardrobe,
    /// The player, as last read from the store.
    pub account: Account,
    pub open_games: usize,
    pub now: Now,
    pub fresh: Fresh,
    pub whereabouts: Vec<String>,
    /// How the latest game ended.
    pub outcome: Option<Outcome>,
    /// The name of the latest game in progress, if it was kept.
    pub kept: Pending<Option<&'static str>>,
    assists: Assists,
    pub has_quit: bool,
    pub effects: Vec<Effect>,
    pub steps: Vec<Step>,
}

impl Context {
    pub fn new(now: Now, arrival: Arrival) -> Self {
        let Arrival { fresh, wardrobe, account, whereabouts, seat } = arrival;
        let (outcome, kept, assists, effects, steps) = Default::default();
        Self {
            look: Look::new(&wardrobe, &account.holdings),
            now,
            fresh,
            wardrobe,
            account,
            whereabouts,
            seat,
            open_games: 0,
            outcome,
            kept,
            assists,
            has_quit: false,
            effects,
            steps,
        }
    }

    /// Takes `account` as the player's, and dresses the screens as they prefer.
    pub fn adopt(&mut self, account: Account) {
        self.look = Look::new(&self.wardrobe, &account.holdings);
        self.account = account;
        if self.look.preference("spectators") == "off" {
            self.end_show();
        }
    }

    /// Lets spectators see the game as it now stands, unless the player would rather not.
    pub fn show<G: Playable>(&mut self, session: &Session<G>) {
        if let (Some(seat), "on") = (&mut self.seat, self.look.preference("spectators")) {
            seat.show(&self.account.name, session);
        }
    }

    /// The game of `show` as it now stands. If the show has ended, the player is told.
    pub fn tune_in<G: Playable>(&mut self, show: &Show) -> Option<Arc<Session<G>>> {
        let session = self.seat.as_ref().and_then(|seat| seat.watch(show));
        if session.is_none() {
            super::popups::alert(self, "Too late", "that player has just left the game");
        }
        session
    }

    pub fn end_show(&mut self) {
        self.seat.iter_mut().for_each(Seat::end_show);
    }

    /// Shows these preferences at once, in place of any flag, and has them stored.
    pub fn prefer(&mut self, values: Values) -> Pending<Result<Account, String>> {
        self.wardrobe.flags.retain(|key, _| !values.contains_key(key));
        let mut account = self.account.clone();
        account.holdings.prefer(&values);
        self.adopt(account);
        self.ask(move |clerk| clerk.prefer(&values))
    }

    /// Has a preference take the next of its values that the player may have, or the one before.
    pub fn turn_preference(&mut self, key: &str, by: isize) -> Pending<Result<Account, String>> {
        let options = self.wardrobe.options(key).into_iter();
        let open: Vec<_> =
            options.filter(|it| !it.1 || self.account.holdings.premium).map(|it| it.0).collect();
        let now = open.iter().position(|&name| name == self.look.preference(key)).unwrap_or(0);
        let value = open[(now as isize + by).rem_euclid(open.len() as isize) as usize].to_owned();
        // The volume stops at its ends, since one step from silence must not be the loudest.
        if matches!((key, value.as_str(), by), ("volume", "100", -1) | ("volume", "0", 1)) {
            return Pending::default();
        }
        let stored = self.prefer([(key.into(), value)].into());
        self.sound(Cue::Click);
        stored
    }

    /// Opens an empty tab, for the screens that are opened next.
    pub fn new_tab(&mut self, title: &'static str) {
        self.steps.push(Step::NewTab(title));
    }

    /// Closes the game in front, keeping it, and goes to the arcade.
    pub fn close_tab(&mut self) {
        self.steps.extend([Step::CloseTab, Step::ToArcade]);
    }

    pub fn go_to_arcade(&mut self) {
        self.steps.push(Step::ToArcade);
    }

    /// Closes and keeps every game, and then goes on with `next`.
    pub fn close_games_then(&mut self, next: impl FnOnce(&mut Self) + Send + 'static) {
        self.steps.extend([Step::CloseGames, Step::Then(Box::new(next))]);
    }

    /// Shows `screen` on top of the present one.
    pub fn open(&mut self, screen: impl Screen) {
        self.steps.push(Step::Open(Box::new(Layered::new(screen))));
    }

    /// Shows `screen` in place of all others.
    pub fn switch_to(&mut self, screen: impl Screen) {
        self.close_all();
        self.open(screen);
    }

    /// Closes every screen of this tab, for those that are opened next.
    pub fn close_all(&mut self) {
        self.steps.push(Step::CloseAll);
    }

    /// Closes the top screen. Closing a game's last one closes its tab.
    pub fn close(&mut self) {
        self.steps.push(Step::Close);
    }

    pub fn sound(&mut self, cue: Cue) {
        let is_asked = |effect: &Effect| matches!(effect, Effect::Sound(it) if *it == cue);
        if self.look.volume() > 0
            && self.look.preference("effects") == "on"
            && !self.effects.iter().any(is_asked)
        {
            self.effects.push(Effect::Sound(cue));
        }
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

    /// Has `play` go on with a game from a list, unless it is still open in another tab.
    pub fn resume<G: Playable>(&mut self, listed: Listed<G>, play: fn(&mut Self, Session<G>)) {
        let name = listed.name.clone();
        let open = move |cx: &mut Self| match listed.open(&mut cx.fresh) {
            Ok(session) => play(cx, session),
            Err(why) => super::popups::alert(cx, "Not loaded", &why),
        };
        self.steps.push(Step::UnlessOpen(name, Box::new(open)));
    }

    /// Makes `session` the game that is being played.
    pub fn take_up<G: Playable>(&mut self, session: &mut Session<G>) {
        self.assists.apply(session);
        self.show(session);
        (self.outcome, self.kept) = (session.game().outcome(), Pending::default());
    }

    /// Keeps a game in progress, as it now stands.
    pub fn keep<G: Playable>(&mut self, session: &Session<G>) {
        self.assists.note(session);
        self.show(session);
        let session = session.clone();
        self.outcome = None;
        self.kept = self.run(Pace::Latest(session.sitting()), move |clerk| {
            clerk.keep(&session).then_some(G::NAME)
        });
    }

    /// Records a game that has just ended. It is safe on the disk before any lock is waited for.
    pub fn finish<G: Playable>(&mut self, session: &Session<G>) -> Pending<Option<Receipt>> {
        self.show(session);
        let session = session.clone();
        (self.outcome, self.kept) = (session.game().outcome(), Pending::default());
        let filed = self.ask(move |clerk| clerk.file(&session));
        self.ponder(move |clerk| Some(clerk.deliver(filed.wait()?.clone())))
    }

    fn run<T>(&mut self, pace: Pace, work: impl FnOnce(&Clerk) -> T + Send + 'static) -> Pending<T>
    where
        T: Send + Sync + 'static,
    {
        let (job, pending) = Job::new(pace, work);
        self.effects.push(Effect::Run(job));
        pending
    }
}
