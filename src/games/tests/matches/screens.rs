//! The screens of the lobby, the room, the match and the podium.

use super::*;
use crate::games::tests::rig::TestRig;
use crate::games::tests::visits::TestServer;
use crate::games::tests::{monochrome, preferences_on, terminal_with};
use crate::tui::{ColourDepth, Input, Key, PreferenceSources, arcade};

impl TestService {
    /// Connects a guest who has asked for the room `ROOM`.
    fn open_app(&self, server: &TestServer, preferences: PreferenceSources, game: &str) -> TestRig {
        let request = JoinRequest::Code("ROOM".parse().unwrap(), Some(rules_of(game)));
        server.connect(preferences, |app| {
            app.connect_to_matches(self.connect());
            app.open_first_screens(|cx| arcade::open_lobby(cx, Some(request)));
        })
    }

    /// Lets time pass for the service and for these apps.
    fn pass_for(&mut self, rigs: &mut [TestRig], millis: u64) {
        self.pass(millis);
        for rig in rigs {
            rig.elapsed += Duration::from_millis(millis);
            rig.send(Input::Wake);
        }
    }

    /// Connects two guests, and starts their match.
    fn start_apps(&mut self, server: &TestServer, game: &str) -> [TestRig; 2] {
        let mut rigs = [(); 2].map(|()| self.open_app(server, monochrome(), game));
        for rig in &mut rigs {
            rig.send(Input::Wake).press(Key::Enter);
        }
        self.pass_for(&mut rigs, COUNTDOWN_MILLIS);
        rigs
    }
}

#[test]
fn a_maze_race_shows_rivals_and_emotes_and_leads_to_a_podium_and_a_replay() {
    let mut service = TestService::new();
    let mut rigs = service.start_apps(&TestServer::new(), "maze");
    rigs[1].type_keys("ww/3");
    rigs[0].send(Input::Wake).type_keys("d");
    insta::assert_snapshot!("maze_race", rigs[0].screen());

    rigs[1].press(Key::Esc).assert_shows("you come last").press(Key::Enter);
    rigs[1].assert_shows("Races and duels");
    service.pass_for(&mut rigs, 100);
    service.pass_for(&mut rigs, 3_000);
    insta::assert_snapshot!("podium", rigs[0].screen());

    // A player may still be pressing arrows when the podium opens.
    let podium = rigs[0].screen();
    assert_eq!(rigs[0].press(Key::Right).press(Key::Down).screen(), podium);

    rigs[0].type_keys("p?").assert_shows("Faster").assert_hides("Danger").press(Key::Esc);
    rigs[0].run_for_millis(3_500).assert_shows("The match is over");
}

#[test]
fn keys_that_are_pressed_during_the_countdown_do_nothing() {
    let service = TestService::new();
    let mut rig = service.open_app(&TestServer::new(), monochrome(), "maze");
    rig.press(Key::Enter).assert_shows("Round 1 of 3");
    rig.press(Key::Up).press(Key::Enter).assert_hides("Forfeit").assert_shows("Steps 0");
}

#[test]
fn the_rival_and_a_spectator_see_the_same_screen_whatever_a_player_has_chosen() {
    // The first of each pair is a pick, and the second a turn.
    let screens_after = |pick: &[Key], turn: &str| {
        let server = TestServer::new();
        let mut service = TestService::new();
        let [mut ann, mut bob] = service.start_apps(&server, "destiny");
        let mut spectator = service.open_app(&server, monochrome(), "destiny");
        for &key in pick {
            ann.press(key);
        }
        if !turn.is_empty() {
            for _ in 0..3 {
                ann.press(Key::Enter).press(Key::Right);
                bob.press(Key::Enter).press(Key::Right);
                ann.send(Input::Wake);
            }
            ann.type_keys(turn).assert_shows("Your choice is secret");
        }
        [&mut bob, &mut spectator].map(|rig| rig.send(Input::Wake).assert_shows("ready").screen())
    };
    assert_eq!(screens_after(&[Key::Enter], ""), screens_after(&[Key::Right, Key::Enter], ""));
    assert_eq!(screens_after(&[], "444\n"), screens_after(&[], "555\n"));
}

#[test]
fn every_match_can_be_drawn_at_every_size_from_its_room_to_its_end() {
    for rules in all_rules() {
        for (tiles, colours) in [("ascii", ColourDepth::None), ("pixel", ColourDepth::True)] {
            let mut service = TestService::new();
            let preferences = preferences_on(terminal_with(colours, true), tiles);
            let mut rigs = [service.open_app(&TestServer::new(), preferences, rules.game)];
            rigs[0].type_keys("+++++++");
            for (key, millis) in
                [(Key::Enter, 0), (Key::Up, 3_000), (Key::Enter, 2_000), (Key::Char('/'), 0)]
            {
                for (width, height) in [(40, 16), (80, 23), (160, 48)] {
                    rigs[0].resize(width, height).assert_shows("Leave");
                }
                rigs[0].press(key);
                service.pass_for(&mut rigs, millis);
            }
        }
    }
}

#[test]
fn the_help_of_a_race_lists_only_its_own_keys() {
    let [mut rig, _] = TestService::new().start_apps(&TestServer::new(), "maze");
    rig.type_keys("?")
        .assert_shows("Best of three")
        .assert_shows("Leave   Esc")
        .assert_hides("Undo");
}

#[test]
fn an_expedition_race_counts_only_its_own_floors() {
    let [mut rig, _rival] = TestService::new().start_apps(&TestServer::new(), "expedition");
    rig.assert_shows(" 1/3 ").assert_hides("1/12");
}

#[test]
fn a_narrow_row_of_standings_has_the_player_even_while_they_watch_a_leader() {
    let mut service = TestService::new();
    let mut rigs = [service.open_app(&TestServer::new(), monochrome(), "maze")];
    let rivals = ["annabel", "barnaby", "cordelia", "dominic", "eleanor"]
        .map(|name| service.join(name, "maze", "ROOM").unwrap());
    for rival in &rivals {
        rival.set_ready(true);
    }
    rigs[0].send(Input::Wake).press(Key::Enter);
    service.pass_for(&mut rigs, COUNTDOWN_MILLIS);

    // The player leaves the treasure behind, and four rivals pass them. The fifth is still playing.
    rigs[0].type_keys("wwwwwwwwwddddddddd");
    for rival in &rivals[..4] {
        play_maze_round(rival);
    }
    service.pass_for(&mut rigs, 1_000);
    rigs[0].resize(40, 16).press(Key::Tab).assert_shows("►1 annabel").assert_shows("guest");
}
