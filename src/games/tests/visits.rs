//! Remote players and their spectators.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::play::RemotePlayer;
use crate::tui::broadcast::SpectatorHub;

pub struct Hall {
    folder: Rc<TempDir>,
    hub: SpectatorHub,
    rings: Arc<AtomicUsize>,
}

impl Hall {
    pub fn new() -> Self {
        Self {
            folder: Rc::new(tempfile::tempdir().unwrap()),
            hub: SpectatorHub::default(),
            rings: Arc::default(),
        }
    }

    pub fn admit(&self, preference_sources: PreferenceSources, open: impl FnOnce(&mut App)) -> Rig {
        let (store, rings) =
            (Store::new(Some(self.folder.path().into()), None), self.rings.clone());
        let remote = RemotePlayer { label: String::new(), address: String::new(), key: None };
        let hub_handle = HubHandle::new(
            self.hub.clone(),
            Arc::new(move || _ = rings.fetch_add(1, Ordering::Relaxed)),
        );
        Rig::start(
            self.folder.clone(),
            PlayerStore::for_remote_player(
                &store,
                crate::games::types(),
                Arc::default(),
                remote,
                clock,
            ),
            (preference_sources, Some(hub_handle)),
            open,
        )
    }

    fn guest(&self) -> Rig {
        let mut rig = self.admit(plain(), open_arcade);
        rig.keys("g");
        rig
    }
}

#[test]
fn a_visitor_is_offered_no_file_and_no_remembering() {
    let mut rig = Hall::new().guest();
    rig.keys("c")
        .sees_no("Import")
        .sees_no("Remember")
        .press(Key::Esc)
        .keys("p")
        .sees_no("file")
        .press(Key::Esc);
    rig.play_seed_1().keys("oo").sees("No saved games").sees_no("file").press(Key::Esc);
    rig.keys("v~/x.toml\n")
        .sees("cannot be opened by path")
        .press(Key::Esc)
        .keys("m")
        .click("Edit the rules")
        .sees_no("file");
}

#[test]
fn a_spectator_follows_the_game_and_nothing_else_and_cannot_act() {
    let hall = Hall::new();
    let (mut player, mut spectator) = (hall.guest(), hall.guest());
    spectator.sees("Nobody is playing");
    player.play_seed_1();
    let centre = spectator.give(Input::Wake).at_both_sizes();
    spectator.resize(80, 23).click("~guest").sees("watching ~guest").keys("wwuip").press(Key::Up);
    player.keys("dd").keys("vsecret").sees("Steps 2");
    spectator.give(Input::Wake).sees("Steps 2").sees("Treasure!").sees_no("secret");
    insta::assert_snapshot!(centre + "\n" + &spectator.at_both_sizes());
    player.press(Key::Esc).keys(&WIN_142[2..]).sees("Not ranked");
    spectator.give(Input::Wake).sees("Won with 142");
    player.press(Key::Ctrl('n')).keys("cAnn");
    spectator
        .give(Input::Wake)
        .sees("The player left")
        .sees_no("Ann")
        .press(Key::Esc)
        .wait()
        .sees("Playing now: 0");
}

#[test]
fn a_spectator_who_does_not_look_is_rung_once_and_misses_nothing() {
    let hall = Hall::new();
    let (mut player, mut spectator) = (hall.guest(), hall.guest());
    player.play_seed_1();
    spectator.keys("w\n").sees("Steps 0");
    hall.rings.store(0, Ordering::Relaxed);
    player.keys("dddddd");
    assert_eq!(hall.rings.load(Ordering::Relaxed), 1);
    spectator.give(Input::Wake).sees("Steps 6");
}

#[test]
fn opting_out_or_hanging_up_ends_the_show() {
    let hall = Hall::new();
    let mut player = hall.guest();
    player
        .play_seed_1()
        .keys("m")
        .click("Preferences")
        .click("Spectators")
        .keys("\n")
        .press(Key::Esc)
        .press(Key::Esc)
        .keys("w");
    hall.guest().sees("Nobody is playing");
    hall.guest().play_seed_1();
    hall.guest().sees("Nobody is playing");
}
