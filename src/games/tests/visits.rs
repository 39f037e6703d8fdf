//! Remote players and their spectators.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::play::RemotePlayer;
use crate::tui::broadcast::SpectatorHub;

/// Stands in for `helo serve`. The players who connect share a data folder and can watch each
/// other.
pub struct TestServer {
    pub folder: Rc<TempDir>,
    hub: SpectatorHub,
    /// How many times the hub has asked to wake any of the players' apps.
    wake_count: Arc<AtomicUsize>,
}

impl TestServer {
    pub fn new() -> Self {
        Self { folder: new_data_folder(), hub: SpectatorHub::default(), wake_count: Arc::default() }
    }

    /// Connects a remote player who has no ssh key. `open` opens their first screen.
    ///
    /// The hub's wake-ups are only counted, so a test must send `Input::Wake` to a spectator
    /// itself. Dropping the rig disconnects the player.
    pub fn connect(&self, preferences: PreferenceSources, open: impl FnOnce(&mut App)) -> TestRig {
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
        TestRig::start(self.folder.clone(), store, preferences, Some(hub_handle), open)
    }

    /// Connects a remote player, and takes them to the game centre as a guest.
    fn connect_guest(&self) -> TestRig {
        let mut rig = self.connect(monochrome(), open_arcade);
        rig.type_keys("g");
        rig
    }
}

/// Checks that a spectator of a real-time game has the same picture as its player.
pub fn assert_spectator_sees_the_same<G: RealTimeGame>() {
    let server = TestServer::new();
    let mut player = server.connect(monochrome(), open_real_time::<G>);
    let mut spectator = server.connect(monochrome(), open_arcade);
    player.type_keys("\nd").run_for_millis(500);
    spectator.type_keys("gw\n").assert_shows("Watching ~guest");

    // Only the title bars differ.
    let played = player.run_for_millis(2_000).screen();
    let watched = spectator.send(Input::Wake).screen();
    assert!(played.lines().skip(1).eq(watched.lines().skip(1)));
}

#[test]
fn a_remote_player_is_never_offered_files_or_remember_me() {
    let mut rig = TestServer::new().connect_guest();

    // The profile form and the preferences.
    rig.type_keys("c").assert_hides("Import").assert_hides("Remember").press(Key::Esc);
    rig.type_keys("p").assert_hides("file").press(Key::Esc);

    // Loading, saving and the rules editor.
    rig.play_seed_1();
    rig.type_keys("oo").assert_shows("No saved games").assert_hides("file").press(Key::Esc);
    rig.type_keys("v~/x.toml\n").assert_shows("cannot be opened by path").press(Key::Esc);
    rig.type_keys("m").click("Edit the rules").assert_hides("file");
}

#[test]
fn a_spectator_follows_the_game_and_nothing_else_and_cannot_act() {
    let server = TestServer::new();
    let mut player = server.connect_guest();
    let mut spectator = server.connect_guest();
    spectator.assert_shows("No game to watch");

    player.play_seed_1();
    let centre = spectator.send(Input::Wake).screens_at_both_sizes();
    spectator.resize(80, 23).click("~guest").assert_shows("watching ~guest");

    // The spectator's keys do nothing, and what the player types in a popup stays private.
    spectator.type_keys("wwuip").press(Key::Up);
    player.type_keys("dd").type_keys("vsecret").assert_shows("Steps 2");
    spectator
        .send(Input::Wake)
        .assert_shows("Steps 2")
        .assert_shows("Treasure!")
        .assert_hides("secret");
    insta::assert_snapshot!(centre + "\n" + &spectator.screens_at_both_sizes());

    player.press(Key::Esc).type_keys(&WIN_142[2..]).assert_shows("Not ranked");
    spectator.send(Input::Wake).assert_shows("Won with 142");

    // The spectator does not follow the player to the profile form in another tab.
    player.press(Key::Ctrl('n')).type_keys("cAnn");
    spectator.send(Input::Wake).assert_shows("The player left").assert_hides("Ann");
    spectator.press(Key::Esc).run_until_idle().assert_shows("Playing now: 0");
}

#[test]
fn a_slow_spectator_is_woken_once_and_then_sees_the_latest_state() {
    let server = TestServer::new();
    let mut player = server.connect_guest();
    let mut spectator = server.connect_guest();
    player.play_seed_1();
    spectator.type_keys("w\n").assert_shows("Steps 0");
    server.wake_count.store(0, Ordering::Relaxed);

    player.type_keys("dddddd");

    assert_eq!(server.wake_count.load(Ordering::Relaxed), 1);
    spectator.send(Input::Wake).assert_shows("Steps 6");
}

#[test]
fn a_game_cannot_be_watched_after_its_player_opts_out_or_disconnects() {
    let server = TestServer::new();

    let mut private_player = server.connect_guest();
    private_player.play_seed_1();
    private_player.type_keys("m").click("Preferences").click("Spectators").type_keys("\n");
    private_player.press(Key::Esc).press(Key::Esc).type_keys("w");
    server.connect_guest().assert_shows("No game to watch");

    let mut leaving_player = server.connect_guest();
    leaving_player.play_seed_1();
    drop(leaving_player);
    server.connect_guest().assert_shows("No game to watch");
}
