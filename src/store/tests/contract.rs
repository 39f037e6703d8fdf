//! The tests that every backend must pass. Each test gets two stores on the same data, as two
//! servers would have.

use std::thread;

use chrono::TimeDelta;

use super::fixtures::{ANN, BOB, create_ann_and_bob, day, game, profile, score};
use crate::store::*;
use crate::testing::counter::Counter;
use crate::testing::stores::{StorePair, in_a_folder, test_on_every_backend};

test_on_every_backend!(
    a_game_is_read_back_unchanged_and_only_by_its_owner,
    a_remote_guest_sees_no_other_guests_games_and_no_paths,
    names_are_unique_ignoring_case_and_can_be_changed,
    only_one_of_many_simultaneous_sign_ups_gets_a_name,
    an_ssh_key_is_linked_to_one_profile_at_a_time,
    no_simultaneous_change_is_lost,
    no_simultaneous_progress_is_lost_and_a_copy_keeps_it,
    a_game_is_rewarded_only_once_even_after_its_receipt_is_archived,
    simultaneous_scores_leave_the_best_five,
    only_the_first_try_at_a_daily_map_is_recorded,
    only_one_of_many_simultaneous_claims_succeeds,
    sizes_are_listed_newest_first,
    a_deleted_profile_cannot_be_written_to,
    a_copy_holds_everything_and_can_be_run_again,
);

/// Pays `player` three coins for the game with this id. Returns the coins that were earned.
fn reward(store: &Store, player: Id, game_id: u64) -> StoreResult<u64> {
    let payment = Payment { id: Id(game_id), game: "counter", is_win: true, score: Some(30) };
    store.pay(player, &payment, &|data| {
        data.add_coins(3);
        Ok(())
    })
}

fn coins(store: &Store, player: Id) -> u64 {
    store.profile(player).unwrap().data.coins
}

fn id_of_name(store: &Store, name: &str) -> Option<Id> {
    store.profile_named(&name.parse().unwrap()).unwrap().map(|profile| profile.id)
}

fn id_of_key(store: &Store, fingerprint: &str) -> Option<Id> {
    store.profile_with_key(fingerprint).unwrap().map(|profile| profile.id)
}

fn save_names(store: &Store) -> Vec<String> {
    store.names::<Counter>(Collection::Saves)
}

fn read_save(store: &Store, name: &str) -> StoreResult<Saved<Counter>> {
    store.get(Collection::Saves, name)
}

/// Returns the points of every stored score, best first.
fn points(store: &Store) -> Vec<i64> {
    store.scores().unwrap().scores.all().iter().map(|row| row.score).collect()
}

/// Runs `work` on twelve threads at once, half through each store. Each is given its number.
fn run_concurrently<T: Send>(stores: &StorePair, work: impl Fn(&Store, u64) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for number in 0..12 {
            let store = if number % 2 == 0 { &stores.one } else { &stores.other };
            threads.push(scope.spawn(move || work(store, number)));
        }
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn a_game_is_read_back_unchanged_and_only_by_its_owner(StorePair { one, other, .. }: &StorePair) {
    create_ann_and_bob(one);
    let ann = one.for_profile(Some(ANN));
    let ann_elsewhere = other.for_profile(Some(ANN));
    for name in ["z", "$é.x", "z"] {
        ann.put(Collection::Saves, name, &game()).unwrap();
    }

    assert_eq!(save_names(&ann_elsewhere), ["$é.x", "z"]);
    let read_back = read_save(&ann_elsewhere, "z").unwrap();
    assert_eq!(read_back.to_toml().unwrap(), game().to_toml().unwrap());
    for stranger in [other.for_profile(Some(BOB)), other.for_profile(None)] {
        assert!(read_save(&stranger, "z").unwrap_err().is_not_found());
    }

    let bob = one.for_profile(Some(BOB));
    let results = ann.move_games(Collection::Saves, Counter::FOLDER, &bob, |name| name == "z");
    assert!(matches!(results[..], [Ok(())]));
    ann.remove::<Counter>(Collection::Saves, "$é.x").unwrap();
    assert!(save_names(&ann_elsewhere).is_empty());
    assert!(other.for_profile(Some(BOB)).contains::<Counter>(Collection::Saves, "z"));
}

fn a_remote_guest_sees_no_other_guests_games_and_no_paths(StorePair { one, .. }: &StorePair) {
    create_ann_and_bob(one);
    let first = one.for_remote_player();
    let second = one.for_remote_player();
    one.put(Collection::Saves, "local", &game()).unwrap();
    first.put(Collection::Saves, "mine", &game()).unwrap();

    assert_eq!(save_names(one), ["local"]);
    assert_eq!(save_names(&first), ["mine"]);
    assert!(save_names(&second).is_empty());

    let error = read_save(&first.for_profile(Some(ANN)), "none").unwrap_err().to_string();
    assert!(error.starts_with("none"), "{error}");
    assert!(first.storage_locations().is_empty());
}

fn names_are_unique_ignoring_case_and_can_be_changed(StorePair { one, other, .. }: &StorePair) {
    create_ann_and_bob(one);
    let rename = |id, name: &str| {
        other.update_profile(id, |profile| profile.identity.name = name.parse().unwrap())
    };

    let error = other.create_profile(&profile(Id(3), "ANN")).unwrap_err();
    assert!(matches!(error.cause, Cause::NameTaken));
    assert!(matches!(rename(BOB, "ann").unwrap_err().cause, Cause::NameTaken));

    rename(ANN, "../山田").unwrap();
    rename(BOB, "ann").unwrap();
    assert_eq!(id_of_name(one, "../山田"), Some(ANN));
    assert_eq!(id_of_name(one, "Ann"), Some(BOB));
    assert_eq!(id_of_name(one, "Bob"), None);
    assert_eq!(one.profiles().unwrap().len(), 2);
}

fn only_one_of_many_simultaneous_sign_ups_gets_a_name(stores: &StorePair) {
    let results =
        run_concurrently(stores, |store, number| store.create_profile(&profile(Id(number), "Ann")));
    assert_eq!(results.iter().filter(|result| result.is_ok()).count(), 1);
}

fn an_ssh_key_is_linked_to_one_profile_at_a_time(StorePair { one, other, .. }: &StorePair) {
    create_ann_and_bob(one);
    for owner in [Some(ANN), Some(BOB), None] {
        one.link_key("SHA256:a/b", owner).unwrap();
        assert_eq!(id_of_key(other, "SHA256:a/b"), owner);
    }
}

fn no_simultaneous_change_is_lost(stores: &StorePair) {
    create_ann_and_bob(&stores.one);
    run_concurrently(stores, |store, number| {
        // Two threads reward each game, so only six of the twelve payments count.
        reward(store, ANN, number / 2).unwrap();
        let add_preference = |profile: &mut Profile| {
            profile.data.preferences.insert(format!("keys.{number}"), "x".into())
        };
        store.update_profile(ANN, add_preference).unwrap();
        store.for_profile(Some(ANN)).add_daily_win(day(number as u32 + 1)).unwrap();
    });

    let data = stores.other.profile(ANN).unwrap().data;
    assert_eq!(data.coins, 18);
    assert_eq!(data.totals["counter"].played, 6);
    assert_eq!(data.preferences.len(), 12);
    assert_eq!(stores.one.for_profile(Some(ANN)).daily_streak(day(12)).unwrap(), 12);
}

fn no_simultaneous_progress_is_lost_and_a_copy_keeps_it(stores: &StorePair) {
    create_ann_and_bob(&stores.one);
    let progress_of =
        |store: &Store, player| store.for_profile(player).progress::<Counter, Vec<u64>>().unwrap();
    run_concurrently(stores, |store, number| {
        let add_number = |numbers: &mut Vec<u64>| numbers.push(number);
        store
            .for_profile(Some(ANN))
            .update_progress::<Counter, _>(game().when, add_number)
            .unwrap();
    });
    assert_eq!(progress_of(&stores.other, Some(ANN)).len(), 12);
    assert!(
        progress_of(&stores.other, Some(BOB)).is_empty()
            && progress_of(&stores.other, None).is_empty()
    );

    let target = in_a_folder();
    copy(&stores.one, &target.one);
    assert_eq!(progress_of(&target.one, Some(ANN)).len(), 12);
}

fn a_game_is_rewarded_only_once_even_after_its_receipt_is_archived(
    StorePair { one, other, .. }: &StorePair,
) {
    create_ann_and_bob(one);
    for game_id in 0..70 {
        assert_eq!(reward(one, ANN, game_id).unwrap(), 3);
    }
    // At 64 receipts, the older half moves to an archive. So the first 32 are there by now, and the
    // other 38 are in the profile.
    for game_id in [0, 31, 32, 69] {
        assert_eq!(reward(other, ANN, game_id).unwrap(), 0);
    }

    let data = one.profile(ANN).unwrap().data;
    assert_eq!(data.coins, 210);
    assert_eq!(data.receipts.len(), 38);
}

fn simultaneous_scores_leave_the_best_five(stores: &StorePair) {
    run_concurrently(stores, |store, number| {
        // Each score is sent twice, and must be listed only once.
        for _ in 0..2 {
            store.update_scores(Some(&score(number))).unwrap();
        }
    });
    assert_eq!(points(&stores.one), [11, 10, 9, 8, 7]);
    assert_eq!(stores.other.scores().unwrap().scores.all()[0], score(11));
}

fn only_the_first_try_at_a_daily_map_is_recorded(stores: &StorePair) {
    let recorded = run_concurrently(stores, |store, number| {
        store.record_first_try(day(1), ANN, Id(number)).unwrap()
    });
    assert!(recorded.iter().all(|&game_id| game_id == recorded[0]));

    // Another day, or another player, has a first try of its own.
    assert_eq!(stores.one.record_first_try(day(2), ANN, Id(77)).unwrap(), Id(77));
    assert_eq!(stores.one.record_first_try(day(1), BOB, Id(78)).unwrap(), Id(78));
}

fn only_one_of_many_simultaneous_claims_succeeds(stores: &StorePair) {
    create_ann_and_bob(&stores.one);
    let claimants = run_concurrently(stores, |store, number| {
        store.for_profile(Some(ANN)).claim("game", Id(number)).unwrap()
    });

    assert_eq!(claimants, [claimants[0]; 12]);
    assert_eq!(stores.one.for_profile(Some(BOB)).claimant("game").unwrap(), None);
}

fn sizes_are_listed_newest_first(StorePair { one, other, .. }: &StorePair) {
    for name in ["b", "c", "a"] {
        one.put(Collection::Saves, name, &game()).unwrap();
    }

    let sizes = other.sizes(Collection::Saves, &[Counter::FOLDER]).unwrap();

    let bytes = game().to_toml().unwrap().len() as u64;
    let listed: Vec<_> = sizes.iter().map(|size| (size.name.as_str(), size.bytes)).collect();
    assert_eq!(listed, [("a", bytes), ("c", bytes), ("b", bytes)]);
}

fn a_deleted_profile_cannot_be_written_to(StorePair { one, other, .. }: &StorePair) {
    create_ann_and_bob(one);
    let ann = one.for_profile(Some(ANN));
    ann.put(Collection::Autosaves, "a", &game()).unwrap();
    other.delete_profile(ANN).unwrap();

    assert!(ann.put(Collection::Autosaves, "b", &game()).unwrap_err().is_not_found());
    assert!(ann.add_daily_win(day(1)).unwrap_err().is_not_found());
    assert!(reward(one, ANN, 1).unwrap_err().is_not_found());
    assert!(ann.names::<Counter>(Collection::Autosaves).is_empty());

    // The name is free again.
    one.create_profile(&profile(Id(3), "Ann")).unwrap();
}

/// Copies a store, checks that nothing failed, and returns how many profiles, games and scores were
/// copied.
fn copy(source: &Store, target: &Store) -> [usize; 3] {
    let report = source.copy_to(target, &[Counter::FOLDER], |_, _| ()).unwrap();
    assert!(report.failures.is_empty(), "{:?}", report.failures);
    [report.profiles, report.games, report.scores]
}

/// Copies from a folder to the backend that is being tested, and from there to another folder.
fn a_copy_holds_everything_and_can_be_run_again(StorePair { one: middle, .. }: &StorePair) {
    let start_folder = in_a_folder();
    let end_folder = in_a_folder();
    let start = &start_folder.one;
    let end = &end_folder.one;

    create_ann_and_bob(start);
    for game_id in 0..70 {
        reward(start, ANN, game_id).unwrap();
    }
    start.link_key("key", Some(BOB)).unwrap();
    start.for_profile(Some(ANN)).add_daily_win(day(1)).unwrap();
    start.for_profile(Some(ANN)).put(Collection::Saves, "a", &game()).unwrap();
    start.put(Collection::Autosaves, "b", &game()).unwrap();
    start.update_scores(Some(&score(5))).unwrap();
    start.for_profile(Some(ANN)).claim("c", Id(7)).unwrap();

    assert_eq!(copy(start, middle), [2, 2, 1]);
    assert_eq!(copy(middle, end), [2, 2, 1]);
    assert_eq!(copy(start, middle), [0, 0, 0]);

    assert_eq!(reward(end, ANN, 0).unwrap(), 0, "the archived receipts were copied");
    assert_eq!(coins(end, ANN), 210);
    assert_eq!(id_of_key(end, "key"), Some(BOB));
    assert_eq!(points(end), [5]);
    assert_eq!(end.for_profile(Some(ANN)).claimant("c").unwrap(), Some(Id(7)));
    assert!(end.contains::<Counter>(Collection::Autosaves, "b"));
    assert_eq!(end.for_profile(Some(ANN)).daily_streak(day(1)).unwrap(), 1);

    // Whatever is newer in the target is kept, and whatever is newer in the source is copied.
    let later = Saved { when: game().when + TimeDelta::seconds(1), ..game() };
    reward(middle, ANN, 99).unwrap();
    middle.for_profile(Some(ANN)).put(Collection::Saves, "a", &later).unwrap();
    reward(start, BOB, 1).unwrap();
    start.put(Collection::Autosaves, "b", &later).unwrap();

    assert_eq!(copy(start, middle), [1, 1, 0]);
    assert_eq!(coins(middle, ANN), 213);
    assert_eq!(coins(middle, BOB), 3);
}
