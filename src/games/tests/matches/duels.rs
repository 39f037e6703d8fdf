//! Destiny Roll's duels: secrets, the clock, and fairness.

use super::*;
use crate::games::destiny::duel::DuelView;
use crate::games::destiny::engine::Side;
use crate::games::destiny::engine::duel::{Duel, DuelSetup};
use crate::model::{Dice, Seed};

fn duel_of(room: &RoomHandle) -> Duel {
    state_of(room).round.downcast::<DuelView>().unwrap().duel
}

fn draft(rooms: &[RoomHandle]) {
    for word in ["pick1", "pick2", "pick3"] {
        for room in rooms {
            room.play(word).unwrap();
        }
    }
}

#[test]
fn nothing_changes_for_anyone_until_both_have_chosen_and_a_choice_is_final() {
    let mut service = TestService::new();
    let [ann, bob] = service.start("destiny", ["ann", "bob"]);
    let spectator = service.join("cy", "destiny", "ROOM").unwrap();

    ann.play("pick5").unwrap();
    assert_eq!(ann.play("pick6"), Err(RoomError::refused("you have already chosen")));
    for room in [&bob, &spectator] {
        assert!(duel_of(room).picks(0).is_empty());
        assert_eq!(state_of(room).rows[0].text, "ready");
    }
    bob.play("pick5").unwrap();
    assert_eq!(duel_of(&spectator).picks(0), [4]);
}

#[test]
fn bad_decisions_are_refused() {
    let mut service = TestService::new();
    let rooms = service.start("destiny", ["ann", "bob"]);
    for word in ["pick0", "pick13", "pick", "b/b/b", "retreat", ""] {
        assert!(rooms[0].play(word).is_err(), "{word}");
    }
    draft(&rooms);
    for word in ["pick4", "a4", "b/b/b/b"] {
        assert!(rooms[0].play(word).is_err(), "{word}");
    }
    assert_eq!(rooms[0].play("b/b/b"), Ok(()));
}

#[test]
fn a_player_whose_clock_runs_out_gets_less_time_until_they_are_back() {
    let mut service = TestService::new();
    let rooms = service.start("destiny", ["ann", "bob"]);
    let [ann, bob] = &rooms;
    draft(&rooms);

    for (turn, millis) in [(1, 30_000), (2, 8_000)] {
        ann.play("b/b/b").unwrap();
        assert_eq!(state_of(ann).time_left, millis);
        service.pass(millis.into());
        assert_eq!(duel_of(ann).battle(0).unwrap().turns(), turn);
    }
    ann.play("b/b/b").unwrap();
    bob.play("here").unwrap();
    assert_eq!(state_of(ann).time_left, 30_000);
}

#[test]
fn every_duel_ends_within_20_turns_and_both_seats_see_the_same_battle() {
    for seed in (0..30).map(Seed::new) {
        let mut duel = Duel::new(DuelSetup::new(seed)).unwrap();
        let mut dice = Dice::new(seed, &[1]);
        while !duel.is_over() {
            let decisions = [0, 1].map(|seat| duel.bot_decision(seat, &mut dice));
            for (seat, decision) in decisions.into_iter().enumerate() {
                assert_eq!(duel.check(seat, decision), Ok(()));
            }
            duel.play(decisions);

            let (Some(first), Some(second)) = (duel.battle(0), duel.battle(1)) else { continue };
            assert!(first.turns() <= 20);
            for position in first.all_positions() {
                let mirrored = Side::opposite(position.side).at(position.index);
                assert_eq!(first.character(position), second.character(mirrored));
                assert_eq!(first.unit(position), second.unit(mirrored));
            }
        }
    }
}
