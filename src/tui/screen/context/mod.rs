//! What a screen can find out about the rest of the app, and what it can ask the app to do.

mod session;

use std::collections::VecDeque;
use std::time::Duration;

use chrono::NaiveDate;

use super::adapter::ScreenAdapter;
use super::{Effect, GameCard, Navigation, Screen};
use crate::matches::MatchClient;
use crate::model::Outcome;
use crate::play::{Account, AssistedGames, PlayResult, PlayerStore, SeedSource, Sound, sound};
use crate::store::Timestamp;
use crate::tui::appearance::Appearance;
use crate::tui::broadcast::HubHandle;
use crate::tui::jobs::{Job, JobQueue, Pending};
use crate::tui::preferences::{PreferenceSources, Values};
use crate::tui::wrap_index;
use crate::tui::{ImageSupport, Key};

/// The current time. The host supplies it with each input, so the app never reads a clock.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The time since the app started. It never runs backwards, so animations use it.
    pub elapsed: Duration,
    /// The date and the time of day.
    pub wall_clock: Timestamp,
}

impl Now {
    /// Returns today's date in UTC, which decides the daily map.
    pub fn utc_date(self) -> NaiveDate {
        self.wall_clock.to_utc().date_naive()
    }
}

/// What the app is given when it starts. Each field becomes the [`Context`] field of the same name.
pub struct AppInit {
    pub games: Vec<GameCard>,
    pub seeds: SeedSource,
    pub preference_sources: PreferenceSources,
    pub account: Account,
    pub storage_locations: Vec<String>,
    pub hub_handle: Option<HubHandle>,
}

/// The state that all screens share, and their way of asking for things. It is called `cx`.
///
/// Requests to open or close screens, run jobs or play sounds are queued. They are carried out in
/// order, after the screen's method has returned.
pub struct Context {
    /// Every game, in the order of the game centre.
    pub games: Vec<GameCard>,
    /// The connection to other players' games. Only a server has one.
    pub hub_handle: Option<HubHandle>,
    /// The connection to the match service. The host sets it before the first input.
    pub matches: Option<MatchClient>,
    pub appearance: Appearance,
    pub preference_sources: PreferenceSources,
    /// The player, as last read from the store.
    pub account: Account,
    /// True once a guest has been offered a profile in this run.
    pub has_offered_profile: bool,
    /// True once the terminal has reported the release of a key.
    pub has_key_releases: bool,
    /// True while the host is too busy to draw the animation of each move.
    pub(in crate::tui) is_host_busy: bool,
    /// The number of games that have a tab.
    pub open_game_count: usize,
    /// The time of the latest input.
    pub now: Now,
    /// The source of seeds and ids for new games.
    pub seeds: SeedSource,
    /// Lines for the help, which say where the player's files are.
    pub storage_locations: Vec<String>,
    /// The outcome of the latest game, if that game has ended.
    pub(in crate::tui) outcome: Option<Outcome>,
    /// The result of the latest autosave: the game's name if it was saved.
    pub(in crate::tui) autosaved_game: Pending<Option<&'static str>>,
    /// The games that were assisted in this run. Loading an earlier save does not undo an assist.
    assists: AssistedGames,
    pub(in crate::tui) has_quit: bool,
    /// See [`repeat_key`](Self::repeat_key).
    pub(in crate::tui) repeated_key: Option<Key>,
    /// Requests for the host, oldest first.
    pub(in crate::tui) effects: Vec<Effect>,
    /// Requests to change the screens, oldest first.
    pub(in crate::tui) navigations: VecDeque<Navigation>,
}

impl Context {
    pub fn new(now: Now, init: AppInit) -> Self {
        Self {
            appearance: Appearance::new(
                &init.preference_sources,
                &init.account.data,
                ImageSupport::default(),
            ),
            games: init.games,
            hub_handle: init.hub_handle,
            matches: None,
            preference_sources: init.preference_sources,
            account: init.account,
            has_offered_profile: false,
            has_key_releases: false,
            is_host_busy: false,
            open_game_count: 0,
            now,
            seeds: init.seeds,
            storage_locations: init.storage_locations,
            outcome: None,
            autosaved_game: Pending::default(),
            assists: AssistedGames::default(),
            has_quit: false,
            repeated_key: None,
            effects: Vec::new(),
            navigations: VecDeque::new(),
        }
    }

    // Screens and tabs.

    /// Opens `screen` on top of the current one.
    pub fn open(&mut self, screen: impl Screen) {
        self.navigate(Navigation::Open(Box::new(ScreenAdapter(screen))));
    }

    /// Opens `screen` in place of all the screens in this tab.
    pub fn switch_to(&mut self, screen: impl Screen) {
        self.close_all();
        self.open(screen);
    }

    /// Closes the top screen. Closing a game's last screen closes its tab.
    pub fn close(&mut self) {
        self.navigate(Navigation::Close);
    }

    /// Closes every screen in this tab. The caller must then open another.
    pub fn close_all(&mut self) {
        self.navigate(Navigation::CloseAll);
    }

    /// Has `key` pressed again, on whichever screen is on top after the current input.
    pub fn repeat_key(&mut self, key: Key) {
        self.repeated_key = Some(key);
    }

    /// Opens an empty tab for `game`. The caller must then open a screen in it.
    pub fn new_tab(&mut self, game: GameCard) {
        self.navigate(Navigation::NewTab(game));
    }

    /// Autosaves the current game, closes its tab, and goes to the arcade.
    pub fn close_tab(&mut self) {
        self.navigate(Navigation::CloseTab);
        self.go_to_arcade();
    }

    /// Switches to the arcade's tab. The current game stays open in its own.
    pub fn go_to_arcade(&mut self) {
        self.navigate(Navigation::GoToArcade);
    }

    /// Autosaves and closes every game, and then calls `next`.
    pub fn close_games_then(&mut self, next: impl FnOnce(&mut Self) + Send + 'static) {
        self.navigate(Navigation::CloseGames);
        self.navigate(Navigation::Then(Box::new(next)));
    }

    /// If another tab is playing the game that is autosaved as `autosave_name`, closes this tab and
    /// switches to that one. If not, calls `otherwise`.
    pub fn go_to_tab_playing(
        &mut self,
        autosave_name: String,
        otherwise: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        self.navigate(Navigation::GoToTabPlaying { autosave_name, otherwise: Box::new(otherwise) });
    }

    /// Asks the player's terminal to put `text` on the clipboard. Not every terminal does.
    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    /// Ends the program.
    pub fn quit(&mut self) {
        self.has_quit = true;
        self.effects.push(Effect::Quit);
    }

    fn navigate(&mut self, navigation: Navigation) {
        self.navigations.push_back(navigation);
    }

    // Jobs.

    /// Runs quick work with the store, after any such work that was requested earlier. The screen
    /// is updated when the result arrives.
    pub fn run_job<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&PlayerStore) -> T + Send + 'static,
    ) -> Pending<T> {
        self.queue_job(JobQueue::Ordered, work)
    }

    /// Like [`run_job`](Self::run_job), for slow work. It does not hold up other jobs, and may
    /// finish in any order.
    pub fn run_background<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&PlayerStore) -> T + Send + 'static,
    ) -> Pending<T> {
        self.queue_job(JobQueue::Background, work)
    }

    fn queue_job<T: Send + Sync + 'static>(
        &mut self,
        queue: JobQueue,
        work: impl FnOnce(&PlayerStore) -> T + Send + 'static,
    ) -> Pending<T> {
        let (job, result) = Job::new(queue, work);
        self.effects.push(Effect::Run(job));
        result
    }

    /// Plays a sound effect, unless effects are off or the same one is already queued.
    pub fn play_sound(&mut self, sound: Sound) {
        let is_same = |effect: &Effect| matches!(effect, Effect::Sound(queued) if *queued == sound);
        let is_audible = self.appearance.volume() > 0 && self.appearance.is_on("effects");
        if is_audible && !self.effects.iter().any(is_same) {
            self.effects.push(Effect::Sound(sound));
        }
    }

    // The player's account and preferences.

    /// Replaces the player's account, and applies the preferences in it.
    pub fn set_account(&mut self, account: Account) {
        let image_support = self.appearance.image_support;
        self.appearance = Appearance::new(&self.preference_sources, &account.data, image_support);
        self.account = account;
        if !self.appearance.is_on("spectators") {
            self.end_broadcast();
        }
    }

    /// Applies these preferences at once, and starts a job to store them. They override any
    /// command-line flags for the same preferences. An empty value restores the default.
    pub fn set_preferences(&mut self, values: Values) -> Pending<PlayResult<Account>> {
        self.preference_sources.flags.retain(|key, _| !values.contains_key(key));

        let mut account = self.account.clone();
        account.data.set_preferences(&values);
        self.set_account(account);

        self.run_job(move |store| store.set_preferences(&values))
    }

    /// Changes a preference to its next value if `step` is 1, or its previous one if `step` is -1.
    /// Premium values are skipped unless the player has premium.
    pub fn cycle_preference(&mut self, key: &str, step: isize) -> Pending<PlayResult<Account>> {
        let mut choices = self.preference_sources.choices(key);
        choices.retain(|choice| choice.is_available(self.account.data.premium));

        let current = self.appearance.preference(key);
        let index = choices.iter().position(|choice| choice.value == current).unwrap_or(0);
        let next_index = wrap_index(index, step, choices.len());
        let value = choices[next_index].value.to_owned();

        // The volume does not wrap round, because one step from silence must not be the loudest.
        if key == "volume" && matches!((value.as_str(), step), ("100", -1) | ("0", 1)) {
            return Pending::default();
        }
        let stored = self.set_preferences([(key.into(), value)].into());
        self.play_sound(sound::CLICK);
        stored
    }
}
