//! Finished matches: their files, their replays, and counting each exactly once.

use super::*;
use crate::games::tests::fixtures::sign_up;
use crate::play::PlayerStore;
use crate::store::Millis;
use crate::testing::mutations::check_mutations;
use crate::testing::stores::{StorePair, test_on_every_backend};

/// Plays a stored match to its end. Returns `None` unless its moves give its result.
fn verify(text: &str) -> Option<()> {
    let record = MatchRecord::parse(text).ok()?;
    let rules = all_rules().into_iter().find(|rules| rules.game == record.game)?;
    Replay::new(&rules, record).ok()?.verify().ok()
}

#[test]
fn in_every_game_a_bot_beats_an_idle_player_and_the_replay_is_the_same_match() {
    assert_eq!(all_rules().len(), games::cards().len());
    for rules in all_rules() {
        let mut service = TestService::new();
        let ann = service.join("ann", rules.game, "ROOM").unwrap();
        ann.add_bot().unwrap();
        ann.set_ready(true);
        let record = service.pass_until_result();
        assert_eq!(places(&record), [2, 1], "{}", rules.game);

        let stored = MatchRecord::parse(&record.to_toml().unwrap()).unwrap();
        assert_eq!(stored, record);
        let mut replay = Replay::new(&rules, stored).unwrap();
        for time in [12_000, 4_000, Millis::MAX] {
            replay.seek(time).unwrap();
        }
        assert_eq!(format!("{:?}", replay.state().rows), format!("{:?}", state_of(&ann).rows));
    }
}

#[test]
fn a_damaged_match_is_refused_or_played_without_a_panic() {
    let mut samples = Vec::new();
    for (game, words) in
        [("maze", ["u", "r", "u", "r"]), ("destiny", ["pick1", "pick2", "pick3", "a/a/c"])]
    {
        let mut service = TestService::new();
        let [ann, bob] = service.start(game, ["ann", "bob"]);
        for word in words {
            ann.play(word).unwrap();
            bob.play(word).unwrap();
        }
        bob.leave();
        samples.push(&*service.pass_until_result().to_toml().unwrap().leak());
    }
    check_mutations(&samples, |text| verify(text).is_some());
}

/// Creates profiles for Ann and Bob, and returns a match that Ann has won.
fn ann_beats_bob(store: &PlayerStore) -> MatchRecord {
    for name in ["ann", "bob"] {
        sign_up(store, name).unwrap();
        store.log_out().unwrap();
    }
    let mut service = TestService::new();
    let [_ann, bob] = service.start("maze", ["ann", "bob"]);
    bob.leave();
    service.pass_until_result()
}

/// Returns each row of the table of ratings as a name, a rating and a number of matches.
fn table(store: &PlayerStore) -> Vec<String> {
    let rows = store.rating_table().unwrap();
    rows.iter()
        .map(|row| format!("{} {} {}", row.name.as_str(), row.points, row.totals.played))
        .collect()
}

fn a_match_counts_once_even_if_two_servers_deliver_it_at_the_same_time(stores: &StorePair) {
    let [one, other] =
        [&stores.one, &stores.other].map(|store| Arcade::on(store, 1).local_player());
    let record = ann_beats_bob(&one);

    one.queue_match(&record);
    std::thread::scope(|scope| {
        for store in [&one, &other, &one, &other] {
            scope.spawn(|| store.deliver_match(record.clone()).unwrap());
        }
    });
    // A crash may leave the match in the outbox after it has been counted.
    other.queue_match(&record);
    assert!(other.flush_outbox());

    assert_eq!(table(&one), ["ann 1551 1", "bob 1449 1"]);
    assert_eq!(one.recent_matches().unwrap().len(), 1);
}

fn a_match_that_was_only_queued_is_counted_by_the_next_run(stores: &StorePair) {
    let [one, other] =
        [&stores.one, &stores.other].map(|store| Arcade::on(store, 1).local_player());
    one.queue_match(&ann_beats_bob(&one));
    assert!(table(&other).is_empty());

    assert!(other.flush_outbox());
    assert_eq!(table(&other), ["ann 1551 1", "bob 1449 1"]);
    assert!(other.outbox_names().is_empty());
}

fn a_queued_match_is_listed_once_before_during_and_after_its_delivery(stores: &StorePair) {
    let [one, other] =
        [&stores.one, &stores.other].map(|store| Arcade::on(store, 1).local_player());
    let record = ann_beats_bob(&one);
    let listed_ids =
        || -> Vec<_> { other.recent_matches().unwrap().iter().map(|listed| listed.id).collect() };

    one.queue_match(&record);
    assert_eq!(listed_ids(), [record.id]);
    stores.one.add_match(&record).unwrap();
    assert_eq!(listed_ids(), [record.id]);
    assert!(one.flush_outbox());
    assert_eq!(listed_ids(), [record.id]);
}

fn a_run_counts_the_match_that_it_has_queued_before_it_ends(stores: &StorePair) {
    let store = Arcade::on(&stores.one, 1).local_player();
    store.queue_match(&ann_beats_bob(&store));

    store.flush_before_exit();
    assert_eq!(table(&store), ["ann 1551 1", "bob 1449 1"]);
    assert!(store.outbox_names().is_empty());
}

test_on_every_backend!(
    a_queued_match_is_listed_once_before_during_and_after_its_delivery,
    a_run_counts_the_match_that_it_has_queued_before_it_ends,
    a_match_counts_once_even_if_two_servers_deliver_it_at_the_same_time,
    a_match_that_was_only_queued_is_counted_by_the_next_run,
);

#[test]
fn beating_a_guest_changes_no_rating_and_a_private_match_is_listed_only_for_its_players() {
    let arcade = Arcade::new();
    let host = arcade.local_player();
    let mut record = ann_beats_bob(&host);
    record.players[1].profile = None;
    let visitor = arcade.remote_player("127.0.0.1", None);
    host.queue_match(&record);
    assert!(visitor.recent_matches().unwrap().is_empty());

    host.deliver_match(record).unwrap();
    assert!(table(&host).is_empty());

    assert!(visitor.recent_matches().unwrap().is_empty());
    visitor.log_in(visitor.check_password("ann", "pw").unwrap(), false).unwrap();
    assert_eq!(visitor.recent_matches().unwrap().len(), 1);
}
