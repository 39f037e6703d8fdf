//! One suite for every vault. Each test gets two stores on one arcade, as two servers would have.

use std::thread;

use chrono::{DateTime, NaiveDate, TimeDelta};

use crate::model::{Record, Seed};
use crate::store::*;
use crate::testing::counter::Counter;
use crate::testing::stores::{StorePair, in_a_folder, test_on_every_backend};

test_on_every_backend!(
    games_come_back_whole_and_only_to_their_owner,
    a_visit_shares_no_guests_games_and_learns_no_place,
    names_are_unique_in_any_case_and_follow_a_change,
    of_many_who_want_one_name_one_gets_it,
    a_key_opens_one_profile,
    simultaneous_changes_all_count,
    a_game_is_paid_once_however_long_ago,
    simultaneous_scores_leave_the_best_five,
    the_first_try_stands,
    a_deleted_profile_is_gone_for_good,
    a_copy_holds_everything_and_can_be_run_again,
);

const ANN: Id = Id(1);
const BOB: Id = Id(2);

fn profile(id: Id, name: &str) -> Profile {
    let identity = Identity {
        name: name.parse().unwrap(),
        age: Some(30),
        picture: Portrait::Gallery("cat".into()),
    };
    Profile::new(id, "hash".into(), identity, PlayerData::default())
}

fn with_ann_and_bob(store: &Store) {
    store.create_profile(&profile(ANN, "Ann")).unwrap();
    store.create_profile(&profile(BOB, "Bob")).unwrap();
}

fn named(store: &Store, name: &str) -> Option<Id> {
    store.profile_named(&name.parse().unwrap()).unwrap().map(|it| it.id)
}

fn game() -> Saved<Counter> {
    let record = Record::<Counter>::new(7, Seed::new(u64::MAX));
    Saved {
        purpose: FileKind::Save,
        id: Id(9),
        player: "Zoë".parse().unwrap(),
        profile: None,
        when: DateTime::UNIX_EPOCH.fixed_offset(),
        marks: RankFlags::new(),
        daily: None,
        verdict: None,
        game: record.start(),
        record,
    }
}

/// Pays three coins for the game with this id.
fn pay(store: &Store, player: Id, game: u64) -> StoreResult<u64> {
    let payment = Payment { id: Id(game), game: "counter", is_win: true, score: Some(30) };
    store.pay(player, &payment, &|data| {
        data.add_coins(3);
        Ok(())
    })
}

fn day(number: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2024, 4, number).unwrap()
}

fn score(points: u64) -> Score {
    let (id, when) = (Id(points), DateTime::UNIX_EPOCH.fixed_offset());
    Score {
        score: points as i64,
        when,
        name: "Zoë".parse().unwrap(),
        profile: None,
        rules: "classic".into(),
        difficulty: 5,
        seed: Seed::new(u64::MAX),
        marks: RankFlags::new(),
        daily: None,
        moves: id,
        id,
    }
}

fn points(store: &Store) -> Vec<i64> {
    store.scores().unwrap().scores.all().iter().map(|row| row.score).collect()
}

/// Does `work` on twelve threads at once, half through each store.
fn all_at_once<T: Send>(arcade: &StorePair, work: impl Fn(&Store, u64) -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let stores = [&arcade.one, &arcade.other].into_iter().cycle();
        let threads: Vec<_> = (0..12)
            .zip(stores)
            .map(|(number, store)| {
                let work = &work;
                scope.spawn(move || work(store, number))
            })
            .collect();
        threads.into_iter().map(|it| it.join().unwrap()).collect()
    })
}

fn games_come_back_whole_and_only_to_their_owner(StorePair { one, other, .. }: &StorePair) {
    with_ann_and_bob(one);
    let (ann, ann_elsewhere) = (one.for_profile(Some(ANN)), other.for_profile(Some(ANN)));
    for name in ["z", "$é.x", "z"] {
        ann.put(Collection::Saves, name, &game()).unwrap();
    }
    assert_eq!(ann_elsewhere.names::<Counter>(Collection::Saves), ["$é.x", "z"]);
    assert_eq!(
        ann_elsewhere.get::<Counter>(Collection::Saves, "z").unwrap().print().unwrap(),
        game().print().unwrap()
    );
    for stranger in [other.for_profile(Some(BOB)), other.for_profile(None)] {
        assert!(stranger.get::<Counter>(Collection::Saves, "z").unwrap_err().is_not_found());
    }
    let moves =
        ann.move_games(Collection::Saves, Counter::FOLDER, &one.for_profile(Some(BOB)), |name| {
            name == "z"
        });
    assert!(matches!(moves[..], [Ok(())]));
    ann.remove::<Counter>(Collection::Saves, "$é.x").unwrap();
    assert!(
        ann_elsewhere.names::<Counter>(Collection::Saves).is_empty()
            && other.for_profile(Some(BOB)).has::<Counter>(Collection::Saves, "z")
    );
}

fn a_visit_shares_no_guests_games_and_learns_no_place(StorePair { one, .. }: &StorePair) {
    with_ann_and_bob(one);
    let (first, second) = (one.for_remote_player(), one.for_remote_player());
    one.put(Collection::Saves, "local", &game()).unwrap();
    first.put(Collection::Saves, "mine", &game()).unwrap();
    assert_eq!(
        [one, &first, &second].map(|it| it.names::<Counter>(Collection::Saves).concat()),
        ["local", "mine", ""]
    );
    let error = first
        .for_profile(Some(ANN))
        .get::<Counter>(Collection::Saves, "none")
        .unwrap_err()
        .to_string();
    assert!(error.starts_with("none") && first.storage_locations().is_empty(), "{error}");
}

fn names_are_unique_in_any_case_and_follow_a_change(StorePair { one, other, .. }: &StorePair) {
    with_ann_and_bob(one);
    let rename =
        |id, name: &str| other.update_profile(id, |it| it.identity.name = name.parse().unwrap());
    assert!(matches!(
        other.create_profile(&profile(Id(3), "ANN")).unwrap_err().cause,
        Cause::NameTaken
    ));
    assert!(matches!(rename(BOB, "ann").unwrap_err().cause, Cause::NameTaken));
    rename(ANN, "../山田").unwrap();
    rename(BOB, "ann").unwrap();
    assert_eq!(["../山田", "Ann", "Bob"].map(|it| named(one, it)), [Some(ANN), Some(BOB), None]);
    assert_eq!(one.profiles().unwrap().len(), 2);
}

fn of_many_who_want_one_name_one_gets_it(arcade: &StorePair) {
    let created = all_at_once(arcade, |store, number| {
        store.create_profile(&profile(Id(number), "Ann")).is_ok()
    });
    assert_eq!(created.iter().filter(|&&it| it).count(), 1);
}

fn a_key_opens_one_profile(StorePair { one, other, .. }: &StorePair) {
    with_ann_and_bob(one);
    for holder in [Some(ANN), Some(BOB), None] {
        one.link_key("SHA256:a/b", holder).unwrap();
        assert_eq!(other.profile_with_key("SHA256:a/b").unwrap().map(|it| it.id), holder);
    }
}

fn simultaneous_changes_all_count(arcade: &StorePair) {
    with_ann_and_bob(&arcade.one);
    all_at_once(arcade, |store, number| {
        pay(store, ANN, number / 2).unwrap();
        store
            .update_profile(ANN, |it| {
                it.data.preferences.insert(format!("keys.{number}"), "x".into())
            })
            .unwrap();
        store.for_profile(Some(ANN)).add_day(day(number as u32 + 1)).unwrap();
    });
    let data = arcade.other.profile(ANN).unwrap().data;
    assert_eq!((data.coins, data.totals["counter"].played, data.preferences.len()), (18, 6, 12));
    assert_eq!(arcade.one.for_profile(Some(ANN)).streak(day(12)).unwrap(), 12);
}

fn a_game_is_paid_once_however_long_ago(StorePair { one, other, .. }: &StorePair) {
    with_ann_and_bob(one);
    assert!((0..70).all(|game| pay(one, ANN, game).unwrap() == 3));
    assert!([0, 31, 32, 69].into_iter().all(|game| pay(other, ANN, game).unwrap() == 0));
    let data = one.profile(ANN).unwrap().data;
    assert_eq!((data.coins, data.receipts.len()), (210, 38));
}

fn simultaneous_scores_leave_the_best_five(arcade: &StorePair) {
    all_at_once(arcade, |store, number| {
        [0, 1].map(|_| store.update_scores(Some(&score(number))).unwrap())
    });
    assert_eq!(points(&arcade.one), [11, 10, 9, 8, 7]);
    assert_eq!(arcade.other.scores().unwrap().scores.all()[0], score(11));
}

fn the_first_try_stands(arcade: &StorePair) {
    let firsts =
        all_at_once(arcade, |store, number| store.first_try(day(1), ANN, Id(number)).unwrap());
    assert!(firsts.iter().all(|&first| first == firsts[0]));
    assert_eq!(arcade.one.first_try(day(2), ANN, Id(77)).unwrap(), Id(77));
    assert_eq!(arcade.one.first_try(day(1), BOB, Id(78)).unwrap(), Id(78));
}

fn a_deleted_profile_is_gone_for_good(StorePair { one, other, .. }: &StorePair) {
    with_ann_and_bob(one);
    let ann = one.for_profile(Some(ANN));
    ann.put(Collection::Kept, "a", &game()).unwrap();
    other.delete_profile(ANN).unwrap();
    let writes = [
        ann.put(Collection::Kept, "b", &game()),
        ann.add_day(day(1)).map(drop),
        pay(one, ANN, 1).map(drop),
    ];
    assert!(
        writes.into_iter().all(|it| it.unwrap_err().is_not_found())
            && ann.names::<Counter>(Collection::Kept).is_empty()
    );
    one.create_profile(&profile(Id(3), "Ann")).unwrap();
}

fn a_copy_holds_everything_and_can_be_run_again(StorePair { one: middle, .. }: &StorePair) {
    let (start, end) = (in_a_folder(), in_a_folder());
    let (start, end) = (&start.one, &end.one);
    with_ann_and_bob(start);
    (0..70).for_each(|game| _ = pay(start, ANN, game).unwrap());
    start.link_key("key", Some(BOB)).unwrap();
    start.for_profile(Some(ANN)).add_day(day(1)).unwrap();
    start.for_profile(Some(ANN)).put(Collection::Saves, "a", &game()).unwrap();
    start.put(Collection::Kept, "b", &game()).unwrap();
    start.update_scores(Some(&score(5))).unwrap();
    let copy = |from: &Store, to| {
        let copied = from.copy_to(to, &[Counter::FOLDER], |_, _| ()).unwrap();
        (copied.profiles, copied.games, copied.scores, copied.failures.len())
    };
    assert_eq!(
        [copy(start, middle), copy(middle, end), copy(start, middle)],
        [(2, 2, 1, 0), (2, 2, 1, 0), (0, 0, 0, 0)]
    );
    assert_eq!((pay(end, ANN, 0).unwrap(), end.profile(ANN).unwrap().data.coins), (0, 210));
    assert_eq!((end.profile_with_key("key").unwrap().unwrap().id, points(end)), (BOB, vec![5]));
    assert!(
        end.has::<Counter>(Collection::Kept, "b")
            && end.for_profile(Some(ANN)).streak(day(1)).unwrap() == 1
    );

    // What has moved on in the target stays, and what has moved on in the source follows.
    let later = Saved { when: game().when + TimeDelta::seconds(1), ..game() };
    pay(middle, ANN, 99).unwrap();
    middle.for_profile(Some(ANN)).put(Collection::Saves, "a", &later).unwrap();
    pay(start, BOB, 1).unwrap();
    start.put(Collection::Kept, "b", &later).unwrap();
    assert_eq!(copy(start, middle), (1, 1, 0, 0));
    assert_eq!([ANN, BOB].map(|id| middle.profile(id).unwrap().data.coins), [213, 3]);
}
