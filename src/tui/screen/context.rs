//! What a screen may know about the world, and what it may ask of it.

use std::time::Duration;

use chrono::NaiveDate;

use super::adapter::ScreenAdapter;
use super::{DynScreen, GameCard, Screen};
use crate::model::Outcome;
use crate::play::{
    Account, Assists, FinishResult, GameInfo, PlayResult, PlayerStore, SeedSource, Session, Sound,
    sound,
};
use crate::store::Timestamp;
use crate::tui::appearance::Appearance;
use crate::tui::broadcast::HubHandle;
use crate::tui::jobs::{Job, JobQueue, Pending};
use crate::tui::preferences::{PreferenceSources, Values};

/// The time, as the host tells it.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Since the app began. It never runs backwards, so animation goes by it.
    pub elapsed: Duration,
    pub wall: Timestamp,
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
    Sound(Sound),
    /// Paint the whole screen afresh.
    Repaint,
    Suspend,
    Quit,
}

/// A change to the screens.
pub enum Step {
    Open(Box<dyn DynScreen>),
    Close,
    CloseAll,

    /// Opens an empty tab for this game.
    NewTab(GameCard),
    /// Closes the game in front, keeping it.
    CloseTab,
    CloseGames,
    ToArcade,
    /// Goes to the tab whose game is kept under this name, if another tab's is. If not, goes on.
    UnlessOpen(String, Box<dyn FnOnce(&mut Context) + Send>),
    /// Goes on once the steps before have been taken.
    Then(Box<dyn FnOnce(&mut Context) + Send>),
}

/// All that the app is handed at its start.
pub struct AppInit {
    pub games: Vec<GameCard>,
    pub seeds: SeedSource,
    pub preference_sources: PreferenceSources,
    pub account: Account,
    /// Where the player's files are, for the help.
    pub storage_locations: Vec<String>,
    /// The way to other players' games, in an arcade that has them.
    pub hub_handle: Option<HubHandle>,
}

pub struct Context {
    /// Every game, in the order of the game centre.
    pub games: Vec<GameCard>,
    pub hub_handle: Option<HubHandle>,
    pub appearance: Appearance,
    pub preference_sources: PreferenceSources,
    /// The player, as last read from the store.
    pub account: Account,
    pub open_games: usize,
    pub now: Now,
    pub seeds: SeedSource,
    pub storage_locations: Vec<String>,
    /// How the latest game ended.
    pub(in crate::tui) outcome: Option<Outcome>,
    /// The name of the latest game in progress, if it was kept.
    pub(in crate::tui) kept: Pending<Option<&'static str>>,
    assists: Assists,
    pub(in crate::tui) has_quit: bool,
    pub(in crate::tui) effects: Vec<Effect>,
    pub(in crate::tui) steps: Vec<Step>,
}

impl Context {
    pub fn new(now: Now, init: AppInit) -> Self {
        let AppInit { games, seeds, preference_sources, account, storage_locations, hub_handle } =
            init;
        let (outcome, kept, assists, effects, steps) = Default::default();
        Self {
            appearance: Appearance::new(&preference_sources, &account.data),
            now,
            games,
            seeds,
            preference_sources,
            account,
            storage_locations,
            hub_handle,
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
        self.appearance = Appearance::new(&self.preference_sources, &account.data);
        self.account = account;
        if self.appearance.preference("spectators") == "off" {
            self.end_broadcast();
        }
    }

    /// Lets spectators see the game as it now stands, unless the player would rather not.
    pub fn broadcast<G: GameInfo>(&mut self, session: &Session<G>) {
        if let (Some(hub_handle), "on") =
            (&mut self.hub_handle, self.appearance.preference("spectators"))
        {
            hub_handle.show(&self.account.name, session);
        }
    }

    pub fn end_broadcast(&mut self) {
        self.hub_handle.iter_mut().for_each(HubHandle::end_broadcast);
    }

    /// Shows these preferences at once, in place of any flag, and has them stored.
    pub fn prefer(&mut self, values: Values) -> Pending<PlayResult<Account>> {
        self.preference_sources.flags.retain(|key, _| !values.contains_key(key));
        let mut account = self.account.clone();
        account.data.prefer(&values);
        self.adopt(account);
        self.run_job(move |store| store.prefer(&values))
    }

    /// Has a preference take the next of its values that the player may have, or the one before.
    pub fn turn_preference(&mut self, key: &str, by: isize) -> Pending<PlayResult<Account>> {
        let options = self.preference_sources.options(key).into_iter();
        let open: Vec<_> =
            options.filter(|it| !it.1 || self.account.data.premium).map(|it| it.0).collect();
        let now =
            open.iter().position(|&name| name == self.appearance.preference(key)).unwrap_or(0);
        let value = open[(now as isize + by).rem_euclid(open.len() as isize) as usize].to_owned();
        // The volume stops at its ends, since one step from silence must not be the loudest.
        if matches!((key, value.as_str(), by), ("volume", "100", -1) | ("volume", "0", 1)) {
            return Pending::default();
        }
        let stored = self.prefer([(key.into(), value)].into());
        self.sound(sound::CLICK);
        stored
    }

    /// Opens an empty tab, for the screens that are opened next.
    pub fn new_tab(&mut self, game: GameCard) {
        self.steps.push(Step::NewTab(game));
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
        self.steps.push(Step::Open(Box::new(ScreenAdapter(screen))));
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

    pub fn sound(&mut self, cue: Sound) {
        let is_asked = |effect: &Effect| matches!(effect, Effect::Sound(it) if *it == cue);
        if self.appearance.volume() > 0
            && self.appearance.preference("effects") == "on"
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
    pub fn run_job<T>(
        &mut self,
        work: impl FnOnce(&PlayerStore) -> T + Send + 'static,
    ) -> Pending<T>
    where
        T: Send + Sync + 'static,
    {
        self.run(JobQueue::Ordered, work)
    }

    /// Has something done that may take a while.
    pub fn run_background<T>(
        &mut self,
        work: impl FnOnce(&PlayerStore) -> T + Send + 'static,
    ) -> Pending<T>
    where
        T: Send + Sync + 'static,
    {
        self.run(JobQueue::Background, work)
    }

    /// Goes to the other tab that is playing the game autosaved as `name`. If there is none, it
    /// calls `otherwise`.
    pub fn go_to_tab_playing(
        &mut self,
        name: String,
        otherwise: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        self.steps.push(Step::UnlessOpen(name, Box::new(otherwise)));
    }

    /// Makes `session` the game that is being played.
    pub fn begin_session<G: GameInfo>(&mut self, session: &mut Session<G>) {
        self.assists.apply(session);
        self.broadcast(session);
        (self.outcome, self.kept) = (session.game().outcome(), Pending::default());
    }

    /// Keeps a game in progress, as it now stands.
    pub fn autosave<G: GameInfo>(&mut self, session: &Session<G>) {
        self.assists.note(session);
        self.broadcast(session);
        let session = session.clone();
        self.outcome = None;
        self.kept = self.run(JobQueue::Coalesced(session.autosave_id()), move |store| {
            store.autosave(&session).then_some(G::NAME)
        });
    }

    /// Records a game that has just ended. It is safe on the disk before any lock is waited for.
    pub fn finish<G: GameInfo>(&mut self, session: &Session<G>) -> Pending<Option<FinishResult>> {
        self.broadcast(session);
        let session = session.clone();
        (self.outcome, self.kept) = (session.game().outcome(), Pending::default());
        let filed = self.run_job(move |store| store.file(&session));
        self.run_background(move |store| Some(store.deliver(filed.wait()?.clone())))
    }

    fn run<T>(
        &mut self,
        queue: JobQueue,
        work: impl FnOnce(&PlayerStore) -> T + Send + 'static,
    ) -> Pending<T>
    where
        T: Send + Sync + 'static,
    {
        let (job, pending) = Job::new(queue, work);
        self.effects.push(Effect::Run(job));
        pending
    }
}
