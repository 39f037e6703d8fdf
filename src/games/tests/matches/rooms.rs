//! Finding a room, ranking a race, and what happens to players who are silent, drop or leave.

use super::*;

#[test]
fn a_maze_race_is_ranked_by_score_then_by_time_and_ends_at_two_wins() {
    let mut service = TestService::new();
    let [ann, bob, cy] = service.start("maze", ["ann", "bob", "cy"]);
    assert_eq!(maze_of(&ann), maze_of(&cy));

    for round in 1..=2 {
        assert_eq!(state_of(&ann).round_number, round);
        // Cy finishes first, but leaves treasure behind. Bob is slower than Ann, with the same score.
        for word in "uuuuuuuuurrrrrrrrr".split("") {
            _ = cy.play(word);
        }
        for room in [&ann, &bob] {
            play_maze_round(room);
            service.pass(10);
        }
        assert!(maze_of(&cy).outcome().unwrap().score() < maze_of(&bob).outcome().unwrap().score());
        service.pass(BETWEEN_ROUNDS_MILLIS);
    }
    assert_eq!(service.records.iter().map(places).collect::<Vec<_>>(), [[1, 2, 3]]);
}

#[test]
fn players_who_finish_at_the_same_moment_share_first_place() {
    let mut service = TestService::new();
    let rooms = service.start("maze", ["ann", "bob"]);
    for _ in 0..3 {
        while let Some(direction) = autopilot(maze_of(&rooms[0]).view()) {
            for room in &rooms {
                room.play(&direction.to_string()).unwrap();
            }
        }
        service.pass(BETWEEN_ROUNDS_MILLIS);
    }
    assert_eq!(service.records.iter().map(places).collect::<Vec<_>>(), [[1, 1]]);
    assert!(!service.records[0].is_winner(0), "a draw is no win");
}

#[test]
fn a_silent_player_holds_up_neither_the_start_nor_the_end_for_more_than_15_seconds() {
    let mut service = TestService::new();
    let [ann, _bob] = ["ann", "bob"].map(|name| service.join(name, "maze", "ROOM").unwrap());
    ann.set_ready(true);
    service.pass(15_000 + COUNTDOWN_MILLIS);

    play_maze_round(&ann);
    assert!(state_of(&ann).time_left > 15_000, "the clock shows the round's own limit");
    service.pass(5_000);
    assert_eq!(state_of(&ann).time_left, 10_000);
    service.pass(9_999);
    assert_eq!(state_of(&ann).phase, Phase::Playing);
    service.pass(1);
    assert_eq!(state_of(&ann).phase, Phase::Break);
}

#[test]
fn a_player_who_drops_has_60_seconds_to_rejoin_and_then_forfeits() {
    let mut service = TestService::new();
    let [_ann, bob] = service.start("maze", ["ann", "bob"]);
    bob.play("u").unwrap();

    drop(bob);
    service.pass(59_000);
    assert!(service.connect().can_rejoin(&service.account("bob")));
    assert!(!service.connect().can_rejoin(&service.account("ann")));
    let bob = service.connect().rejoin(&service.account("bob")).unwrap();
    assert_eq!(maze_of(&bob).view().steps(), 1);

    drop(bob);
    service.pass(59_900);
    assert!(service.records.is_empty());
    service.pass(200);
    assert_eq!(service.records.iter().map(places).collect::<Vec<_>>(), [[1, 2]]);
    assert!(service.connect().rejoin(&service.account("bob")).is_none());
}

#[test]
fn a_match_has_no_result_if_the_server_stops_or_everyone_drops() {
    let mut service = TestService::new();
    // Nobody steers in the second of these, so it ends within the time for rejoining.
    for game in ["maze", "jet"] {
        drop(service.start(game, ["ann", "bob"]));
        service.pass(400_000);
    }

    let [ann, bob] = service.start("maze", ["ann", "bob"]);
    play_maze_round(&ann);
    service.service.stop();
    bob.leave();
    service.pass(400_000);

    assert!(service.records.is_empty());
    assert!(matches!(ann.view().stage, Stage::Closed(_)));
    assert_eq!(service.join("cy", "maze", "OTHER").err(), Some(RoomError::Stopping));
}

#[test]
fn rooms_seats_and_spectators_are_limited() {
    let mut service = TestService::with(1, 1);
    let players = ["ann", "bob"].map(|name| service.join(name, "destiny", "ROOM").unwrap());
    assert_eq!(service.join("cy", "destiny", "room").err(), Some(RoomError::Full(2)));
    assert_eq!(service.join("cy", "maze", "OTHER").err(), Some(RoomError::TooManyRooms(1)));

    players[0].set_ready(true);
    players[1].set_ready(true);
    service.pass(COUNTDOWN_MILLIS);
    let watch = |number| service.join(&format!("fan{number}"), "destiny", "ROOM");
    let spectators: Vec<_> = (0..50).map(|number| watch(number).unwrap()).collect();
    assert_eq!(watch(50).err(), Some(RoomError::TooManySpectators(50)));
    assert_eq!(spectators[0].play("pick1"), Err(RoomError::NotPlaying));
}

#[test]
fn a_quick_match_fills_a_room_of_eight_and_the_lobby_lists_no_private_room() {
    let mut service = TestService::new();
    let _private = service.join("zed", "maze", "SECRET").unwrap();
    let quick_match = |number| {
        let account = service.account(&format!("p{number}"));
        service.connect().join(JoinRequest::Quick(rules_of("maze")), &account).unwrap()
    };
    let _rooms: Vec<_> = (0..9).map(quick_match).collect();
    service.pass(1_000);

    let lobby = service.connect().lobby();
    let listed: Vec<_> =
        lobby.rooms.iter().map(|room| (room.players.len(), room.has_begun)).collect();
    assert_eq!(listed, [(1, false), (8, true)]);
}

#[test]
fn one_profile_cannot_have_two_seats() {
    let service = TestService::new();
    let first_window = service.join("ann", "maze", "ROOM").unwrap();
    let second_window = service.join("ann", "maze", "OTHER").unwrap();
    assert_eq!(first_window.view().own_seat, None);
    assert_eq!(second_window.view().seats.len(), 1);
}

#[test]
fn a_racer_can_neither_skip_time_nor_change_the_rules() {
    let mut service = TestService::new();
    let [ann, _bob] = service.start("magic", ["ann", "bob"]);
    let refusal = Err(RoomError::refused("that is not allowed in a race"));
    assert_eq!(ann.play("+30"), refusal);
    assert_eq!(ann.play("speed=25"), refusal);
    assert_eq!(ann.play("l"), Ok(()));
}

#[test]
fn a_rematch_has_the_same_players_and_a_new_seed() {
    let mut service = TestService::new();
    let [ann, bob] = service.start("maze", ["ann", "bob"]);
    let first_maze = maze_of(&ann);
    bob.play("forfeit").unwrap();
    service.pass_until_result();

    let ann = ann.rematch(&service.account("ann")).unwrap();
    assert!(bob.view().seats[0].is_ready, "Bob is told that Ann wants a rematch");
    let _bob = bob.rematch(&service.account("bob")).unwrap();
    assert_eq!(state_of(&ann).rows.len(), 2);
    assert_ne!(maze_of(&ann), first_maze);
}
