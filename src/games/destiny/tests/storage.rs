//! Tests that progress and imported files are stored correctly, in a folder and in a database.

use std::thread;

use crate::games::destiny::engine::progress::ActionContext;
use crate::games::destiny::engine::{Content, Passive, ProgressAction};
use crate::games::destiny::play::{change_progress, imports};
use crate::model::Seed;
use crate::store::{Id, Identity, PlayerData, Portrait, Profile, Store};
use crate::testing::stores::{StorePair, in_a_folder, test_on_every_backend};

test_on_every_backend!(
    progress_is_stored_intact_and_simultaneous_rolls_are_each_paid_for,
    imported_files_are_shared_by_all_players_and_copied_with_the_store,
);

const ANN: Id = Id(1);

/// Returns true if the action was allowed.
fn try_action(data: &mut PlayerData, action: &ProgressAction) -> bool {
    let context = ActionContext { content: &Content::built_in(), now: 86_400, is_premium: false };
    change_progress(data, |progress, coins| progress.apply(action, coins, context)).unwrap().is_ok()
}

fn progress_is_stored_intact_and_simultaneous_rolls_are_each_paid_for(
    StorePair { one, other, .. }: &StorePair,
) {
    let mut expected = PlayerData::default();
    expected.add_coins(45);
    let starters = ["wick", "pip", "moss"].map(Into::into).into();
    try_action(
        &mut expected,
        &ProgressAction::ChooseStarters { starters, seed: Seed::new(u64::MAX) },
    );
    change_progress(&mut expected, |progress, _| {
        progress.heroes.get_mut("pip").unwrap().skills.insert(Passive::SecondWind)
    })
    .unwrap();
    let identity = Identity {
        name: "Ann".parse().unwrap(),
        age: None,
        picture: Portrait::Gallery("cat".into()),
    };
    one.create_profile(&Profile::new(ANN, "hash".into(), identity, expected.clone())).unwrap();

    let roll = |store: &Store| {
        store
            .update_profile(ANN, |profile| try_action(&mut profile.data, &ProgressAction::RollOne))
            .unwrap()
    };
    let rolls_allowed = thread::scope(|scope| {
        let stores = [one, other].repeat(4);
        let threads: Vec<_> =
            stores.into_iter().map(|store| scope.spawn(move || roll(store))).collect();
        threads.into_iter().map(|thread| usize::from(thread.join().unwrap())).sum::<usize>()
    });

    while try_action(&mut expected, &ProgressAction::RollOne) {}
    assert_eq!(rolls_allowed, 5);
    assert_eq!(other.profile(ANN).unwrap().data, expected);
}

fn imported_files_are_shared_by_all_players_and_copied_with_the_store(
    StorePair { one, other, .. }: &StorePair,
) {
    let pack = include_str!("../../../../tests/formats/v1-destiny/content/extra.toml");
    let bad_pack = pack.replace("might = 90", "might = 0");
    assert!(imports::import(one, "bad", &bad_pack, "bad.toml".as_ref()).is_err());
    imports::import(one, "extra", pack, "extra.toml".as_ref()).unwrap();
    let copy = in_a_folder();
    one.copy_to(&copy.one, &[], |_, _| ()).unwrap();
    for store in [&other.for_remote_player(), &copy.other] {
        let (content, errors) = imports::load(store);
        assert_eq!(content.level("21").unwrap().might, 90);
        assert!(errors.is_empty());
    }
}

#[test]
fn progress_that_cannot_be_read_is_reported_and_not_replaced() {
    let mut data = PlayerData::default();
    data.set_game_data("destiny", &toml::toml! { energy = "full" }).unwrap();
    let before = data.clone();
    let error =
        change_progress(&mut data, |progress, _| progress.grant_arcade_energy(20, 0)).unwrap_err();
    assert!(error.to_string().contains("cannot be read"), "{error}");
    assert_eq!(data, before);
}
