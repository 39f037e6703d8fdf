//! Remote players and their spectators.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::play::RemotePlayer;
use crate::tui::broadcast::SpectatorHub;

/// Stands in for `helo serve`. The players who connect share a data folder and can watch each
/// other.
pub struct Hall {
    folder: Rc<TempDir>,
    hub: SpectatorHub,
    /// How many times the hub has asked to wake any of the players' apps.
    wake_count: Arc<AtomicUsize>,
}

impl Hall {
    pub fn new() -> Self {
        Self { folder: new_data_folder(), hub: SpectatorHub::default(), wake_count: Arc::default() }
    }

    /// Connects a remote player who has no ssh key. `open` opens their first screen.
    ///
    /// The hub's wake-ups are only counted, so a test must send `Input::Wake` to a spectator
    /// itself. Dropping the rig disconnects the player.
    pub fn admit(&self, preferences: PreferenceSources, open: impl FnOnce(&mut App)) -> Rig {
        let wake_count = self.wake_count.clone();
        let count_wake = Arc::new(move || {
            wake_count.fetch_add(1, Ordering::Relaxed);
        });
        let hub_handle = HubHandle::new(self.hub.clone(), count_wake);

        let remote = RemotePlayer { label: String::new(), address: String::new(), key: None };
        let store = PlayerStore::for_remote_player(
            &store_in(&self.folder),
            games::types(),
            Arc::default(),
            remote,
            clock,
        );
        Rig::start(self.folder.clone(), store, preferences, Some(hub_handle), open)
    }

    /// Connects a remote player, and takes them to the game centre as a guest.
    fn connect_guest(&self) -> Rig {
        let mut rig = self.admit(plain(), open_arcade);
        rig.keys("g");
        rig
    }
}

#[test]
fn a_remote_player_is_never_offered_files_or_remember_me() {
    let mut rig = Hall::new().connect_guest();

    // The profile form and the preferences.
    rig.keys("c").sees_no("Import").sees_no("Remember").press(Key::Esc);
    rig.keys("p").sees_no("file").press(Key::Esc);

    // Loading, saving and the rules editor.
    rig.play_seed_1();
    rig.keys("oo").sees("No saved games").sees_no("file").press(Key::Esc);
    rig.keys("v~/x.toml\n").sees("cannot be opened by path").press(Key::Esc);
    rig.keys("m").click("Edit the rules").sees_no("file");
}

#[test]
fn a_spectator_follows_the_game_and_nothing_else_and_cannot_act() {
    let server = Hall::new();
    let mut player = server.connect_guest();
    let mut spectator = server.connect_guest();
    spectator.sees("Nobody is playing");

    player.play_seed_1();
    let centre = spectator.give(Input::Wake).at_both_sizes();
    spectator.resize(80, 23).click("~guest").sees("watching ~guest");

    // The spectator's keys do nothing, and what the player types in a popup stays private.
    spectator.keys("wwuip").press(Key::Up);
    player.keys("dd").keys("vsecret").sees("Steps 2");
    spectator.give(Input::Wake).sees("Steps 2").sees("Treasure!").sees_no("secret");
    insta::assert_snapshot!(centre + "\n" + &spectator.at_both_sizes());

    player.press(Key::Esc).keys(&WIN_142[2..]).sees("Not ranked");
    spectator.give(Input::Wake).sees("Won with 142");

    // The spectator does not follow the player to the profile form in another tab.
    player.press(Key::Ctrl('n')).keys("cAnn");
    spectator.give(Input::Wake).sees("The player left").sees_no("Ann");
    spectator.press(Key::Esc).wait().sees("Playing now: 0");
}

#[test]
fn a_slow_spectator_is_woken_once_and_then_sees_the_latest_state() {
    let server = Hall::new();
    let mut player = server.connect_guest();
    let mut spectator = server.connect_guest();
    player.play_seed_1();
    spectator.keys("w\n").sees("Steps 0");
    server.wake_count.store(0, Ordering::Relaxed);

    player.keys("dddddd");

    assert_eq!(server.wake_count.load(Ordering::Relaxed), 1);
    spectator.give(Input::Wake).sees("Steps 6");
}

#[test]
fn a_game_cannot_be_watched_after_its_player_opts_out_or_disconnects() {
    let server = Hall::new();

    let mut private_player = server.connect_guest();
    private_player.play_seed_1();
    private_player.keys("m").click("Preferences").click("Spectators").keys("\n");
    private_player.press(Key::Esc).press(Key::Esc).keys("w");
    server.connect_guest().sees("Nobody is playing");

    let mut leaving_player = server.connect_guest();
    leaving_player.play_seed_1();
    drop(leaving_player);
    server.connect_guest().sees("Nobody is playing");
}
