//! One suite for every vault. Each test gets two stores on one arcade, as two servers would have.

use std::thread;

use chrono::{DateTime, NaiveDate, TimeDelta};
use tempfile::TempDir;

use crate::games::destiny::engine::progress::ActionContext;
use crate::games::destiny::engine::{Content, Passive, ProgressAction};
use crate::games::maze::engine::Maze;
use crate::model::Seed;
use crate::store::*;

struct Arcade {
    one: Store,
    other: Store,
    _folder: TempDir,
}

fn in_a_folder() -> Arcade {
    let folder = tempfile::tempdir().unwrap();
    let open = || Store::new(Some(folder.path().into()), None);
    Arcade { one: open(), other: open(), _folder: folder }
}

#[cfg(feature = "mongodb")]
fn in_a_database() -> Arcade {
    let folder = tempfile::tempdir().unwrap();
    let name = Id::of(folder.path().as_os_str().as_encoded_bytes());
    let url = format!("{}/{name}", std::env::var("HELO_TEST_MONGODB").unwrap());
    let open = || Store::connect(&url, Some(folder.path().into())).unwrap();
    Arcade { one: open(), other: open(), _folder: folder }
}

macro_rules! contract {
    ($($clause:ident),+ $(,)?) => {
        mod folder {
            $(#[test] fn $clause() { super::$clause(&super::in_a_folder()) })+
        }
        #[cfg(feature = "mongodb")]
        mod mongodb {
            $(#[test]
            #[ignore = "needs mongod on loopback, and HELO_TEST_MONGODB set to its URL"]
            fn $clause() { super::$clause(&super::in_a_database()) })+
        }
    };
}

contract!(
    games_come_back_whole_and_only_to_their_owner,
    a_visit_shares_no_guests_games_and_learns_no_place,
    names_are_unique_in_any_case_and_follow_a_change,
    of_many_who_want_one_name_one_gets_it,
    a_key_opens_one_profile,
    simultaneous_changes_all_count,
    a_game_is_paid_once_however_long_ago,
    simultaneous_scores_leave_the_best_five,
    the_first_try_stands,
    progress_comes_back_whole_and_simultaneous_rolls_each_pay,
    what_is_imported_is_everyones_and_is_copied,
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

fn game() -> Saved<Maze> {
    Saved::parse(include_str!("../../../tests/formats/v1/saves/fog.toml")).unwrap()
}

fn payment(game: u64) -> Payment {
    Payment {
        id: Id(game),
        game: "maze",
        coins: 3,
        is_win: true,
        score: Some(30),
        when: 0,
        battle: None,
    }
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
fn all_at_once<T: Send>(arcade: &Arcade, work: impl Fn(&Store, u64) -> T + Sync) -> Vec<T> {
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

fn games_come_back_whole_and_only_to_their_owner(Arcade { one, other, .. }: &Arcade) {
    with_ann_and_bob(one);
    let (ann, ann_elsewhere) = (one.for_profile(Some(ANN)), other.for_profile(Some(ANN)));
    for name in ["z", "$é.x", "z"] {
        ann.put(Collection::Saves, name, &game()).unwrap();
    }
    assert_eq!(ann_elsewhere.names::<Maze>(Collection::Saves), ["$é.x", "z"]);
    assert_eq!(
        ann_elsewhere.get::<Maze>(Collection::Saves, "z").unwrap().print().unwrap(),
        game().print().unwrap()
    );
    for stranger in [other.for_profile(Some(BOB)), other.for_profile(None)] {
        assert!(stranger.get::<Maze>(Collection::Saves, "z").unwrap_err().is_not_found());
    }
    ann.hand_over::<Maze>(Collection::Saves, "z", &one.for_profile(Some(BOB))).unwrap();
    ann.remove::<Maze>(Collection::Saves, "$é.x").unwrap();
    assert!(
        ann_elsewhere.names::<Maze>(Collection::Saves).is_empty()
            && other.for_profile(Some(BOB)).has::<Maze>(Collection::Saves, "z")
    );
}

fn a_visit_shares_no_guests_games_and_learns_no_place(Arcade { one, .. }: &Arcade) {
    with_ann_and_bob(one);
    let (first, second) = (one.for_remote_player(), one.for_remote_player());
    one.put(Collection::Saves, "local", &game()).unwrap();
    first.put(Collection::Saves, "mine", &game()).unwrap();
    assert_eq!(
        [one, &first, &second].map(|it| it.names::<Maze>(Collection::Saves).concat()),
        ["local", "mine", ""]
    );
    let error = first
        .for_profile(Some(ANN))
        .get::<Maze>(Collection::Saves, "none")
        .unwrap_err()
        .to_string();
    assert!(error.starts_with("none") && first.storage_locations().is_empty(), "{error}");
}

fn names_are_unique_in_any_case_and_follow_a_change(Arcade { one, other, .. }: &Arcade) {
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

fn of_many_who_want_one_name_one_gets_it(arcade: &Arcade) {
    let created = all_at_once(arcade, |store, number| {
        store.create_profile(&profile(Id(number), "Ann")).is_ok()
    });
    assert_eq!(created.iter().filter(|&&it| it).count(), 1);
}

fn a_key_opens_one_profile(Arcade { one, other, .. }: &Arcade) {
    with_ann_and_bob(one);
    for holder in [Some(ANN), Some(BOB), None] {
        one.link_key("SHA256:a/b", holder).unwrap();
        assert_eq!(other.profile_with_key("SHA256:a/b").unwrap().map(|it| it.id), holder);
    }
}

fn simultaneous_changes_all_count(arcade: &Arcade) {
    with_ann_and_bob(&arcade.one);
    all_at_once(arcade, |store, number| {
        store.pay(ANN, &payment(number / 2)).unwrap();
        store
            .update_profile(ANN, |it| {
                it.data.preferences.insert(format!("keys.{number}"), "x".into())
            })
            .unwrap();
        store.for_profile(Some(ANN)).add_day(day(number as u32 + 1)).unwrap();
    });
    let data = arcade.other.profile(ANN).unwrap().data;
    assert_eq!((data.coins, data.totals["maze"].played, data.preferences.len()), (18, 6, 12));
    assert_eq!(arcade.one.for_profile(Some(ANN)).streak(day(12)).unwrap(), 12);
}

fn a_game_is_paid_once_however_long_ago(Arcade { one, other, .. }: &Arcade) {
    with_ann_and_bob(one);
    assert!((0..70).all(|game| one.pay(ANN, &payment(game)).unwrap() == 3));
    assert!([0, 31, 32, 69].into_iter().all(|game| other.pay(ANN, &payment(game)).unwrap() == 0));
    let data = one.profile(ANN).unwrap().data;
    assert_eq!((data.coins, data.receipts.len()), (210, 38));
}

fn simultaneous_scores_leave_the_best_five(arcade: &Arcade) {
    all_at_once(arcade, |store, number| {
        [0, 1].map(|_| store.update_scores(Some(&score(number))).unwrap())
    });
    assert_eq!(points(&arcade.one), [11, 10, 9, 8, 7]);
    assert_eq!(arcade.other.scores().unwrap().scores.all()[0], score(11));
}

fn the_first_try_stands(arcade: &Arcade) {
    let firsts =
        all_at_once(arcade, |store, number| store.first_try(day(1), ANN, Id(number)).unwrap());
    assert!(firsts.iter().all(|&first| first == firsts[0]));
    assert_eq!(arcade.one.first_try(day(2), ANN, Id(77)).unwrap(), Id(77));
    assert_eq!(arcade.one.first_try(day(1), BOB, Id(78)).unwrap(), Id(78));
}

fn a_deleted_profile_is_gone_for_good(Arcade { one, other, .. }: &Arcade) {
    with_ann_and_bob(one);
    let ann = one.for_profile(Some(ANN));
    ann.put(Collection::Kept, "a", &game()).unwrap();
    other.delete_profile(ANN).unwrap();
    let writes = [
        ann.put(Collection::Kept, "b", &game()),
        ann.add_day(day(1)).map(drop),
        one.pay(ANN, &payment(1)).map(drop),
    ];
    assert!(
        writes.into_iter().all(|it| it.unwrap_err().is_not_found())
            && ann.names::<Maze>(Collection::Kept).is_empty()
    );
    one.create_profile(&profile(Id(3), "Ann")).unwrap();
}

fn a_copy_holds_everything_and_can_be_run_again(Arcade { one: middle, .. }: &Arcade) {
    let (start, end) = (in_a_folder(), in_a_folder());
    let (start, end) = (&start.one, &end.one);
    with_ann_and_bob(start);
    (0..70).for_each(|game| _ = start.pay(ANN, &payment(game)).unwrap());
    start.link_key("key", Some(BOB)).unwrap();
    start.for_profile(Some(ANN)).add_day(day(1)).unwrap();
    start.for_profile(Some(ANN)).put(Collection::Saves, "a", &game()).unwrap();
    start.put(Collection::Kept, "b", &game()).unwrap();
    start.update_scores(Some(&score(5))).unwrap();
    let copy = |from: &Store, to| {
        let copied = from.copy_to(to, |_, _| ()).unwrap();
        (copied.profiles, copied.games, copied.scores, copied.failures.len())
    };
    assert_eq!(
        [copy(start, middle), copy(middle, end), copy(start, middle)],
        [(2, 2, 1, 0), (2, 2, 1, 0), (0, 0, 0, 0)]
    );
    assert_eq!(
        (end.pay(ANN, &payment(0)).unwrap(), end.profile(ANN).unwrap().data.coins),
        (0, 210)
    );
    assert_eq!((end.profile_with_key("key").unwrap().unwrap().id, points(end)), (BOB, vec![5]));
    assert!(
        end.has::<Maze>(Collection::Kept, "b")
            && end.for_profile(Some(ANN)).streak(day(1)).unwrap() == 1
    );

    // What has moved on in the target stays, and what has moved on in the source follows.
    let later = Saved { when: game().when + TimeDelta::seconds(1), ..game() };
    middle.pay(ANN, &payment(99)).unwrap();
    middle.for_profile(Some(ANN)).put(Collection::Saves, "a", &later).unwrap();
    start.pay(BOB, &payment(1)).unwrap();
    start.put(Collection::Kept, "b", &later).unwrap();
    assert_eq!(copy(start, middle), (1, 1, 0, 0));
    assert_eq!([ANN, BOB].map(|id| middle.profile(id).unwrap().data.coins), [213, 3]);
}

fn progress_comes_back_whole_and_simultaneous_rolls_each_pay(Arcade { one, other, .. }: &Arcade) {
    with_ann_and_bob(one);
    let codex = Content::built_in();
    let run = |it: &mut PlayerData, errand: &ProgressAction| {
        it.destiny
            .run(
                errand,
                &mut it.coins,
                ActionContext { codex: &codex, now: 86_400, is_premium: false },
            )
            .is_ok()
    };
    let mut expected = PlayerData { coins: 45, ..PlayerData::default() };
    run(
        &mut expected,
        &ProgressAction::Begin(["wick", "pip", "moss"].map(Into::into).into(), Seed::new(u64::MAX)),
    );
    expected.destiny.heroes.get_mut("pip").unwrap().skills.insert(Passive::SecondWind);
    one.update_profile(ANN, |it| it.data = expected.clone()).unwrap();

    let rolled = thread::scope(|scope| {
        let roll = |store: &Store| {
            store.update_profile(ANN, |it| run(&mut it.data, &ProgressAction::RollOne)).unwrap()
        };
        let threads =
            [one, other].repeat(4).into_iter().map(|store| scope.spawn(move || roll(store)));
        threads
            .collect::<Vec<_>>()
            .into_iter()
            .filter_map(|it| it.join().unwrap().then_some(()))
            .count()
    });
    while run(&mut expected, &ProgressAction::RollOne) {}
    assert_eq!((rolled, other.profile(ANN).unwrap().data), (5, expected));
}

fn what_is_imported_is_everyones_and_is_copied(Arcade { one, other, .. }: &Arcade) {
    let pack = include_str!("../../../tests/formats/v1-destiny/content/extra.toml");
    assert!(
        one.import("bad", &pack.replace("might = 90", "might = 0"), "bad.toml".as_ref()).is_err()
    );
    one.import("extra", pack, "extra.toml".as_ref()).unwrap();
    let copy = in_a_folder();
    one.copy_to(&copy.one, |_, _| ()).unwrap();
    for (codex, failures) in [other.for_remote_player().codex(), copy.other.codex()] {
        assert_eq!((codex.level("21").unwrap().might, failures.len()), (90, 0));
    }
}
