//! Profiles, coins, quotas and ranking, tested on `PlayerStore` without any screen.

use super::fixtures::*;
use crate::games::destiny::play::progress_of;
use crate::games::maze::engine::{Change, Direction, Maze};
use crate::play::*;
use crate::store::{Collection, Identity, RankFlag};

#[test]
fn a_saved_game_pays_only_once_and_an_assisted_game_pays_nothing() {
    let mut arcade = Arcade::new();
    let store = arcade.local_player();
    let location = SaveLocation::Named("a".parse().unwrap());
    sign_up(&store, "Ann").unwrap();
    store.save(&location, &arcade.new_game(Some(1))).unwrap();

    for expected_coins in [23, 0, 0] {
        let loaded = Session::load(store.load(&location).unwrap(), &mut arcade.seeds);
        assert_eq!(win(&store, loaded).coins, expected_coins);
    }
    let assisted = arcade.new_game(None).with_flag(RankFlag::Assisted);
    assert_eq!(win(&store, assisted).coins, 0);

    let totals = store.account().unwrap().data.totals["maze"];
    assert_eq!(totals.played, 1);
    assert_eq!(totals.won, 1);
    assert_eq!(totals.best / 10, 23);
}

#[test]
fn ten_good_wins_pay_for_premium_and_two_windows_are_charged_only_once() {
    let mut arcade = Arcade::new();
    let first = arcade.local_player();
    let second = arcade.local_player();
    sign_up(&first, "Ann").unwrap();
    second.try_auto_login();

    for _ in 0..9 {
        win(&first, arcade.new_game(None));
    }
    assert!(second.buy_premium().unwrap_err().to_string().contains("more coins"));

    win(&second, arcade.new_game(None));
    let coins_before = first.account().unwrap().data.coins;
    for window in [first, second] {
        let data = window.buy_premium().unwrap().data;
        assert!(data.premium);
        assert_eq!(data.coins, coins_before - PREMIUM_PRICE);
    }
}

#[test]
fn a_guest_keeps_everything_after_signing_up_and_after_a_change_of_name() {
    for is_remote in [false, true] {
        let mut arcade = Arcade::new();
        let guest = if is_remote { arcade.remote_player("a", None) } else { arcade.local_player() };
        let daily = arcade.daily_game();
        let unfinished = arcade.new_game(None);
        let coins = win(&guest, daily.clone()).coins;
        guest.autosave(&unfinished);
        guest.save(&SaveLocation::Named("mine".parse().unwrap()), &unfinished).unwrap();
        guest.set_preferences(&[("theme".into(), "light".into())].into()).unwrap();

        sign_up(&guest, "Ann").unwrap();
        guest.edit_profile(&identity("Ann"), &identity("Anna"), None, false).unwrap();

        // The saves belong to the profile, so they cannot be seen without logging in.
        let later = arcade.local_player();
        assert!(later.list_saves::<Maze>().is_empty());

        let proof = later.check_password("ANNA", "pw").unwrap();
        let data = later.log_in(proof, false).unwrap().data;
        assert_eq!(data.coins, coins);
        assert_eq!(data.preferences["theme"], "light");
        assert_eq!(later.list_saves::<Maze>().len(), 2);
        assert_eq!(later.streak(clock().date_naive()), 1);
        assert!(later.ghost_for(daily.record()).is_some());
        assert_eq!(later.scores().unwrap().all()[0].name.as_str(), "Anna");
    }
}

#[test]
fn edits_to_a_profile_from_two_windows_are_merged() {
    let arcade = Arcade::new();
    let first = arcade.local_player();
    let second = arcade.local_player();
    let original = identity("Ann");
    sign_up(&first, "Ann").unwrap();
    second.try_auto_login();

    first.edit_profile(&original, &identity("Anna"), None, true).unwrap();
    let with_age = Identity { age: Some(9), ..original.clone() };
    let account = second.edit_profile(&original, &with_age, None, true).unwrap();

    assert_eq!(account.identity, Some(Identity { age: Some(9), ..identity("Anna") }));
}

#[test]
fn failed_logins_get_one_message_and_slow_down_their_address_across_connections() {
    let arcade = Arcade::new();
    sign_up(&arcade.local_player(), "Ann").unwrap();
    // Each attempt is a new connection.
    let login_error = |address, name, password| {
        arcade.remote_player(address, None).check_password(name, password).err().map(String::from)
    };

    assert_eq!(login_error("a", "Ann", "no"), login_error("a", "Nobody", "pw"));

    // After two failures even the right password has to wait, but only at that address.
    assert!(login_error("a", "Ann", "pw").unwrap().contains("wait 3 s"));
    assert_eq!(login_error("b", "Ann", "pw"), None);

    SECONDS_PASSED.set(2);
    assert_eq!(login_error("a", "Ann", "pw"), None);

    // A third failure makes the wait longer.
    login_error("a", "Ann", "no");
    assert!(login_error("a", "Ann", "pw").unwrap().contains("wait 5 s"));
}

#[test]
fn a_remote_player_is_remembered_by_a_linked_key_and_never_by_the_machine() {
    let arcade = Arcade::new();
    sign_up(&arcade.local_player(), "Host").unwrap();
    sign_up(&arcade.remote_player("a", Some("key")), "Ann").unwrap();
    sign_up(&arcade.remote_player("b", None), "Bob").unwrap();
    let name_with = |key| arcade.remote_player("c", key).name().as_str().to_owned();

    // Logging out neither unlinks the key nor makes the machine forget its own player.
    arcade.remote_player("a", Some("key")).log_out().unwrap();
    assert_eq!(name_with(Some("key")), "Ann");
    assert_eq!(name_with(Some("other")), "~guest");
    assert_eq!(name_with(None), "~guest");
    assert_eq!(arcade.store.remembered_profile().unwrap().unwrap().identity, identity("Host"));

    // Resetting the password does unlink the key.
    let host = arcade.local_player();
    let ann = host.find_profile(&"ann".parse().unwrap()).unwrap();
    host.reset_password(ann, "new").unwrap();
    assert_eq!(name_with(Some("key")), "~guest");
}

#[test]
fn a_remote_player_has_a_quota_of_saves_and_ghosts_and_cannot_use_paths() {
    let mut arcade = Arcade::new();
    let store = arcade.remote_player("a", None);

    let mut save = |name: &str| store.save(&store.save_location(name)?, &arcade.new_game(None));
    assert!(save("a").is_ok());
    assert!(save("b").is_ok());
    assert!(save("a").is_ok(), "replacing a save does not use up the quota");
    assert!(save("c").is_err());
    assert!(save("/tmp/d").is_err());
    assert!(save("e.toml").is_err());

    for _ in 0..3 {
        win(&store, arcade.new_game(None));
    }
    assert_eq!(store.own_store().names::<Maze>(Collection::Ghosts).len(), 2);

    // The error does not reveal whether a file exists.
    let error_for = |path| store.locate_argument(path).unwrap_err().to_string();
    assert_eq!(error_for("Cargo.toml"), error_for("nothing.toml"));
}

#[test]
fn a_remote_player_has_a_quota_of_profiles_and_cannot_pose_as_someone_else() {
    let arcade = Arcade::new();
    let mut guest = arcade.remote_player("a", None);

    // A leading `~` marks the name of a guest.
    assert!(sign_up(&arcade.remote_player("a", None), "~guest").is_err());

    sign_up(&arcade.remote_player("a", None), "Ann").unwrap();
    assert!(sign_up(&guest, "Bob").unwrap_err().to_string().contains("too many profiles"));

    assert!(guest.set_guest_name("ANN".parse().unwrap()).is_err());
    guest.set_guest_name("Bob".parse().unwrap()).unwrap();
    assert_eq!(guest.name().as_str(), "~Bob");
}

#[test]
fn a_hosted_arcade_ranks_only_seeds_that_it_drew_and_first_tries_at_the_daily_map() {
    let mut arcade = Arcade::new();
    let ann = arcade.remote_player("a", Some("a"));
    let guest = arcade.remote_player("b", Some("b"));
    let quitter = arcade.remote_player("c", Some("c"));
    sign_up(&ann, "Ann").unwrap();

    assert!(is_ranked(win(&ann, arcade.new_game(None))));
    assert!(!is_ranked(win(&ann, arcade.new_game(Some(1)))));
    assert!(is_ranked(win(&ann, arcade.daily_game())));
    assert!(is_ranked(win(&guest, arcade.daily_game())));

    // One move is enough to use up the first try.
    let mut abandoned = arcade.daily_game();
    abandoned.act(Direction::Up).unwrap();
    quitter.autosave(&abandoned);

    // Ann is recognised by her profile, and the two guests by their addresses.
    let returning_players = [
        arcade.remote_player("elsewhere", Some("a")),
        arcade.remote_player("b", None),
        arcade.remote_player("c", None),
    ];
    for player in returning_players {
        let result = win(&player, arcade.daily_game());
        assert_eq!(result.ranking, RankResult::Unranked(Unranked::DailyPractice));
    }
}

#[test]
fn a_window_notices_when_another_one_edits_or_deletes_its_profile() {
    let mut arcade = Arcade::new();
    let current = arcade.local_player();
    let stale = arcade.local_player();
    sign_up(&current, "Ann").unwrap();
    stale.try_auto_login();

    let new_password = current.hash_password("new").ok();
    current.edit_profile(&identity("Ann"), &identity("Bea"), new_password, true).unwrap();
    assert_eq!(win(&stale, arcade.new_game(None)).score().unwrap().name.as_str(), "Bea");
    assert!(stale.delete_profile().unwrap_err().to_string().contains("log in again"));

    current.delete_profile().unwrap();
    win(&stale, arcade.daily_game());
    assert!(stale.outbox_names().is_empty());
    assert!(stale.account().unwrap().identity.is_none());
    assert!(format!("{:?}", stale.take_notices()).contains("deleted"));
}

#[test]
fn a_game_accepts_at_most_a_thousand_rule_changes() {
    let mut session = Arcade::new().new_game(None);
    let change: Change = "healing=1".parse().unwrap();

    let accepted = (0..2_000).filter(|_| session.change_rule(change).is_ok()).count();

    assert_eq!(accepted, 1_000);
}

#[test]
fn a_clock_that_was_a_year_ahead_does_not_stop_destinys_energy() {
    const YEAR: i64 = 365 * 24 * 60 * 60;
    let mut arcade = Arcade::new();
    let store = arcade.local_player();
    sign_up(&store, "Ann").unwrap();
    let stored_progress = || progress_of(&store.account().unwrap().data);
    SECONDS_PASSED.set(YEAR);
    win(&store, arcade.new_game(None));

    SECONDS_PASSED.set(0);
    let now = clock().timestamp();
    let energy = stored_progress().energy;
    assert!(stored_progress().is_far_ahead_of(now));
    store.destiny_content();

    assert!(!stored_progress().is_far_ahead_of(now));
    assert_eq!(stored_progress().energy, energy);
}
