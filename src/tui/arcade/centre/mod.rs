//! The game centre, where the player chooses a game.

mod draw;

use std::time::Duration;

use super::broadcasts::{BroadcastList, BroadcastPicker};
use super::help;
use super::home::HomeScreen;
use super::preferences::PreferencesPopup;
use super::premium::PremiumPopup;
use super::profile::ProfileForm;
use super::restore::RestoreOffer;
use crate::play::{Account, PlayResult, PlayerStore};
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::alert;
use crate::tui::screen::{Context, GameCard, Screen};

/// The keys that start each of the first nine games.
const PLAY_KEYS: [&[Key]; 9] = [
    &[Char('1'), Key::Enter],
    &[Char('2')],
    &[Char('3')],
    &[Char('4')],
    &[Char('5')],
    &[Char('6')],
    &[Char('7')],
    &[Char('8')],
    &[Char('9')],
];

/// The arcade's main screen. It has a card for each game, and a panel about the player.
pub struct GameCentre {
    games: Vec<GameCard>,
    /// The job that is reading the account, which another window may have changed.
    latest_account: Pending<PlayResult<Account>>,
    /// For each game, true if the player has an autosave to continue.
    in_progress: Pending<Vec<bool>>,
    /// Other players' games. Only a server has them.
    broadcasts: Option<BroadcastList>,
    is_guest: bool,
    has_open_games: bool,
    /// True if the player has dropped out of a match that is still keeping their seat.
    can_rejoin: bool,
    /// True if the job in `latest_account` logs a player in or out, or deletes their profile.
    is_changing_player: bool,
    restore_offer: RestoreOffer,
}

/// The commands of the game centre.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// Opens the game with this index.
    Play(usize),
    /// Opens the lobby for races and duels.
    Lobby,
    /// Opens the list of other players' games.
    ListBroadcasts,
    /// Watches the other player's game that has this index.
    Watch(usize),
    /// Edits the player's profile, or creates one for a guest.
    Profile,
    Preferences,
    Premium,
    LogInOrOut,
    Help,
    Quit,
}

impl GameCentre {
    /// Opens the game centre in place of the tab's other screens.
    pub fn open(cx: &mut Context) {
        let centre = Self::new(cx, PlayerStore::account);
        cx.switch_to(centre);
    }

    /// Runs `change`, which logs a player in or out, and opens the game centre. If nobody is logged
    /// in afterwards, it goes to the home screen instead.
    ///
    /// Every game is closed first, so that it is autosaved for the player who was playing it.
    pub fn change_player(
        cx: &mut Context,
        change: impl FnOnce(&PlayerStore) -> PlayResult<Account> + Send + 'static,
    ) {
        cx.close_games_then(|cx| {
            let centre = Self { is_changing_player: true, ..Self::new(cx, change) };
            cx.switch_to(centre);
        });
    }

    /// Creates the screen, and starts the jobs that fetch the account and find the games in
    /// progress.
    fn new(
        cx: &mut Context,
        fetch_account: impl FnOnce(&PlayerStore) -> PlayResult<Account> + Send + 'static,
    ) -> Self {
        // The account comes first, because that job may change whose games are looked for.
        let latest_account = cx.run_job(fetch_account);
        let in_progress = find_games_in_progress(cx);
        Self {
            games: cx.games.clone(),
            latest_account,
            in_progress,
            broadcasts: cx.hub_handle.is_some().then(|| BroadcastList::new(cx)),
            is_guest: cx.account.identity.is_none(),
            has_open_games: cx.open_game_count > 0,
            can_rejoin: false,
            is_changing_player: false,
            restore_offer: RestoreOffer::default(),
        }
    }

    fn receive_account(&mut self, account: Account, cx: &mut Context) {
        self.is_guest = account.identity.is_none();
        cx.set_account(account);
        if self.is_changing_player && self.is_guest {
            cx.switch_to(HomeScreen);
        }
        self.is_changing_player = false;
    }
}

/// Starts a job that finds out, for each game, whether the player has an autosave to continue.
fn find_games_in_progress(cx: &mut Context) -> Pending<Vec<bool>> {
    let games = cx.games.clone();
    cx.run_job(move |store| {
        let is_in_progress = |mode: GameCard| (mode.has_game_in_progress)(store);
        games.iter().map(|game| game.with_mode().any(is_in_progress)).collect()
    })
}

impl Screen for GameCentre {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Vec::new();
        for index in 0..self.games.len() {
            let keys = PLAY_KEYS.get(index).copied().unwrap_or_default();
            commands.push(bind(Command::Play(index), "Play", keys).with_hint("play"));
        }
        commands.push(bind(Command::Lobby, "Play", &[Char('r')]).with_hint("race"));
        if self.broadcasts.is_some() {
            commands.push(bind(Command::ListBroadcasts, "Watch", &[Char('w')]).with_hint("watch"));
        }
        if self.is_guest {
            commands.push(bind(Command::Profile, "Create a profile", &[Char('c')]));
        } else {
            commands.push(bind(Command::Profile, "Edit profile", &[Char('e')]));
        }
        commands.extend([
            bind(Command::Preferences, "Preferences", &[Char('p')]).with_hint("preferences"),
            bind(Command::Premium, "Premium", &[]),
            bind(Command::LogInOrOut, if self.is_guest { "Log in" } else { "Log out" }, &[]),
            help::binding(Command::Help),
            bind(Command::Quit, "Quit", &[Char('q')]).with_hint("quit"),
        ]);
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        self.draw_screen(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Play(index) => super::open_game(cx, self.games[index]),
            Command::Lobby => super::open_lobby(cx, None),
            Command::ListBroadcasts => BroadcastPicker::open(cx),
            Command::Watch(index) => {
                if let Some(broadcasts) = &self.broadcasts {
                    broadcasts.spectate(index, cx);
                }
            }
            Command::Profile => ProfileForm::open(cx, Self::open),
            Command::Preferences => PreferencesPopup::open(cx),
            Command::Premium => PremiumPopup::open(cx),
            Command::LogInOrOut if self.is_guest => cx.switch_to(HomeScreen),
            Command::LogInOrOut => Self::change_player(cx, PlayerStore::log_out),
            Command::Help => help::open(cx),
            Command::Quit => cx.quit(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.has_open_games = cx.open_game_count > 0;
        if let Some(broadcasts) = &mut self.broadcasts {
            broadcasts.update(cx);
        }

        match self.latest_account.take() {
            Some(Ok(account)) => self.receive_account(account, cx),
            Some(Err(error)) if self.is_changing_player => alert(cx, "Profile", error),
            // The account as it was last read is good enough, and the store has posted a warning.
            Some(Err(_)) => {}
            None => {}
        }
        if !self.latest_account.is_requested() {
            self.restore_offer.update(cx);
            self.can_rejoin =
                cx.matches.as_ref().is_some_and(|client| client.can_rejoin(&cx.account));
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        *self = Self::new(cx, PlayerStore::account);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.broadcasts.as_ref()?.next_wake()
    }

    fn is_waiting(&self) -> bool {
        self.latest_account.is_requested()
    }
}
