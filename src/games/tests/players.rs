//! Profiles, coins and visits, through the clerk.

use std::cell::Cell;
use std::sync::Arc;

use chrono::TimeDelta;
use tempfile::TempDir;

use crate::games::maze::engine::{Direction, Maze, Setup};
use crate::model::{Game, Seed};
use crate::play::*;
use crate::store::{Collection, Files, Id, Identity, Portrait, RankFlag, Store, Timestamp};

thread_local! {
    static SECONDS: Cell<i64> = const { Cell::new(0) };
}

fn clock() -> Timestamp {
    "2024-04-20T12:00:00Z".parse::<Timestamp>().unwrap() + TimeDelta::seconds(SECONDS.get())
}

struct Arcade {
    store: Store,
    shared_limits: Arc<SharedLimits>,
    seeds: SeedSource,
    _folder: TempDir,
}

impl Arcade {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let shared_limits =
            SharedLimits::new(Quotas { saves: 2, login_tries: 2, new_profiles: 1 }, |_| ());
        Self {
            store: Store::new(Some(folder.path().into()), None),
            shared_limits: Arc::new(shared_limits),
            seeds: SeedSource::new(7),
            _folder: folder,
        }
    }

    fn window(&self) -> PlayerStore {
        PlayerStore::new(self.store.clone(), crate::games::types(), "guest".parse().unwrap(), clock)
            .with_files(Files::default())
    }

    fn visit(&self, address: &str, key: Option<&str>) -> PlayerStore {
        let remote = RemotePlayer {
            label: String::new(),
            address: address.into(),
            key: key.map(Into::into),
        };
        let store = PlayerStore::for_remote_player(
            &self.store,
            crate::games::types(),
            self.shared_limits.clone(),
            remote,
            clock,
        );
        store.recall();
        store
    }

    fn game(&mut self, seed: Option<u64>) -> Session<Maze> {
        let setup = Setup::generated(Default::default(), "0".parse().unwrap()).unwrap();
        Session::start(setup, seed.map(Seed::new), &mut self.seeds)
    }

    fn daily(&mut self) -> Session<Maze> {
        Session::of_the_day(clock().date_naive(), &mut self.seeds)
    }
}

fn identity(name: &str) -> Identity {
    Identity { name: name.parse().unwrap(), age: None, picture: Portrait::Gallery("cat".into()) }
}

fn sign_up(store: &PlayerStore, name: &str) -> PlayResult<Account> {
    store.create_profile(Id::of(name.as_bytes()), identity(name), store.hash_password("pw")?, true)
}

fn win(store: &PlayerStore, mut session: Session<Maze>) -> FinishResult {
    while let Some(direction) = crate::games::maze::engine::autopilot(session.game().view()) {
        session.act(direction).unwrap();
    }
    assert!(session.game().outcome().unwrap().is_win());
    store.finish(&session)
}

fn is_ranked(receipt: FinishResult) -> bool {
    matches!(receipt.standing, RankResult::Competed(_))
}

#[test]
fn a_game_pays_once_however_often_its_save_is_finished_and_an_assisted_one_never() {
    let mut arcade = Arcade::new();
    let (store, place) = (arcade.window(), SaveLocation::Named("a".parse().unwrap()));
    sign_up(&store, "Ann").unwrap();
    store.save(&place, &arcade.game(Some(1))).unwrap();
    let coins = [0; 3]
        .map(|_| win(&store, Session::load(store.load(&place).unwrap(), &mut arcade.seeds)).coins);
    assert_eq!(coins, [23, 0, 0]);
    assert_eq!(win(&store, arcade.game(None).marked(RankFlag::Assisted)).coins, 0);
    let totals = store.account().unwrap().data.totals["maze"];
    assert_eq!((totals.played, totals.won, totals.best / 10), (1, 1, 23));
}

#[test]
fn ten_good_wins_buy_premium_once() {
    let mut arcade = Arcade::new();
    let (one, other) = (arcade.window(), arcade.window());
    sign_up(&one, "Ann").unwrap();
    other.recall();
    (0..9).for_each(|_| _ = win(&one, arcade.game(None)));
    assert!(other.buy_premium().unwrap_err().to_string().contains("more coins"));
    win(&other, arcade.game(None));
    let before = one.account().unwrap().data.coins;
    for store in [one, other] {
        let data = store.buy_premium().unwrap().data;
        assert_eq!((data.premium, data.coins), (true, before - PREMIUM_PRICE));
    }
}

#[test]
fn a_guest_takes_everything_along_and_it_follows_a_change_of_name() {
    for is_remote in [false, true] {
        let mut arcade = Arcade::new();
        let store = if is_remote { arcade.visit("a", None) } else { arcade.window() };
        let (daily, kept) = (arcade.daily(), arcade.game(None));
        let coins = win(&store, daily.clone()).coins;
        store.autosave(&kept);
        store.save(&SaveLocation::Named("mine".parse().unwrap()), &kept).unwrap();
        store.prefer(&[("theme".into(), "light".into())].into()).unwrap();
        sign_up(&store, "Ann").unwrap();
        store.edit_profile(&identity("Ann"), &identity("Anna"), None, false).unwrap();

        let later = arcade.window();
        assert!(later.saves::<Maze>().is_empty());
        let data = later.log_in(later.check_password("ANNA", "pw").unwrap(), false).unwrap().data;
        assert_eq!((data.coins, data.preferences["theme"].as_str()), (coins, "light"));
        assert_eq!((later.saves::<Maze>().len(), later.streak(clock().date_naive())), (2, 1));
        assert!(later.ghost_for(daily.record()).is_some());
        assert_eq!(later.scores().unwrap().all()[0].name.as_str(), "Anna");
    }
}

#[test]
fn two_windows_undo_none_of_each_others_edits() {
    let arcade = Arcade::new();
    let (one, other, before) = (arcade.window(), arcade.window(), identity("Ann"));
    sign_up(&one, "Ann").unwrap();
    other.recall();
    one.edit_profile(&before, &identity("Anna"), None, true).unwrap();
    let after = other
        .edit_profile(&before, &Identity { age: Some(9), ..before.clone() }, None, true)
        .unwrap();
    assert_eq!(after.identity, Some(Identity { age: Some(9), ..identity("Anna") }));
}

#[test]
fn wrong_tries_look_alike_and_slow_their_address_down_across_visits() {
    let arcade = Arcade::new();
    sign_up(&arcade.window(), "Ann").unwrap();
    let attempt = |address, name, password| {
        arcade.visit(address, None).check_password(name, password).err().map(String::from)
    };
    assert_eq!(attempt("a", "Ann", "no"), attempt("a", "Nobody", "pw"));
    assert!(
        attempt("a", "Ann", "pw").unwrap().contains("wait 3 s")
            && attempt("b", "Ann", "pw").is_none()
    );
    SECONDS.set(2);
    assert_eq!(attempt("a", "Ann", "pw"), None);
    attempt("a", "Ann", "no");
    assert!(attempt("a", "Ann", "pw").unwrap().contains("wait 5 s"));
}

#[test]
fn a_visitor_is_known_by_a_linked_key_and_never_by_the_machine() {
    let arcade = Arcade::new();
    sign_up(&arcade.window(), "Host").unwrap();
    sign_up(&arcade.visit("a", Some("key")), "Ann").unwrap();
    sign_up(&arcade.visit("b", None), "Bob").unwrap();
    let name = |key| arcade.visit("c", key).name().as_str().to_owned();
    arcade.visit("a", Some("key")).log_out().unwrap();
    assert_eq!([Some("key"), Some("other"), None].map(name), ["Ann", "~guest", "~guest"]);
    assert_eq!(arcade.store.remembered().unwrap().unwrap().identity, identity("Host"));
    let host = arcade.window();
    host.reset_password(host.find_profile(&"ann".parse().unwrap()).unwrap(), "new").unwrap();
    assert_eq!(name(Some("key")), "~guest");
}

#[test]
fn a_visitor_keeps_to_the_allowance_and_passes_for_nobody() {
    let mut arcade = Arcade::new();
    let mut store = arcade.visit("a", None);
    let mut save = |name: &str| store.save(&store.save_location(name)?, &arcade.game(None));
    assert_eq!(
        ["a", "b", "a", "c", "/tmp/d", "e.toml"].map(|name| save(name).is_ok()),
        [true, true, true, false, false, false]
    );
    (0..3).for_each(|_| _ = win(&store, arcade.game(None)));
    assert_eq!(store.store().names::<Maze>(Collection::Ghosts).len(), 2);
    assert_eq!(
        store.find("Cargo.toml").unwrap_err().to_string(),
        store.find("nothing.toml").unwrap_err().to_string()
    );

    assert!(sign_up(&arcade.visit("a", None), "~guest").is_err());
    sign_up(&arcade.visit("a", None), "Ann").unwrap();
    assert!(sign_up(&store, "Bob").unwrap_err().to_string().contains("too many profiles"));
    assert!(store.name_guest("ANN".parse().unwrap()).is_err());
    store.name_guest("Bob".parse().unwrap()).unwrap();
    assert_eq!(store.name().as_str(), "~Bob");
}

#[test]
fn a_hosted_arcade_ranks_its_own_seeds_and_first_tries_at_the_daily() {
    let mut arcade = Arcade::new();
    let [ann, guest, quitter] = ["a", "b", "c"].map(|address| arcade.visit(address, Some(address)));
    sign_up(&ann, "Ann").unwrap();
    assert!(is_ranked(win(&ann, arcade.game(None))) && !is_ranked(win(&ann, arcade.game(Some(1)))));
    assert!(is_ranked(win(&ann, arcade.daily())) && is_ranked(win(&guest, arcade.daily())));
    let mut given_up = arcade.daily();
    given_up.act(Direction::Up).unwrap();
    quitter.autosave(&given_up);
    for again in
        [arcade.visit("elsewhere", Some("a")), arcade.visit("b", None), arcade.visit("c", None)]
    {
        assert_eq!(win(&again, arcade.daily()).standing, RankResult::Unranked(Unranked::Practice));
    }
}

#[test]
fn a_window_that_is_out_of_date_undoes_nothing_and_leaves_nothing_waiting() {
    let mut arcade = Arcade::new();
    let (one, other) = (arcade.window(), arcade.window());
    sign_up(&one, "Ann").unwrap();
    other.recall();
    one.edit_profile(&identity("Ann"), &identity("Bea"), one.hash_password("new").ok(), true)
        .unwrap();
    assert_eq!(win(&other, arcade.game(None)).score().unwrap().name.as_str(), "Bea");
    assert!(other.delete_profile().unwrap_err().to_string().contains("log in again"));

    one.delete_profile().unwrap();
    win(&other, arcade.daily());
    assert!(other.outbox().is_empty());
    assert!(
        other.account().unwrap().identity.is_none()
            && other.take_notices().concat().contains("deleted")
    );
}

#[test]
fn two_endings_of_one_kept_game_rank_once() {
    let mut arcade = Arcade::new();
    let store = arcade.window();
    store.autosave(&arcade.game(None));
    let [first, mut second] =
        [0; 2].map(|_| store.latest_kept::<Maze>().unwrap().open(&mut arcade.seeds).unwrap());
    [Direction::Up, Direction::Down].into_iter().for_each(|it| _ = second.act(it));
    assert!(is_ranked(win(&store, first)) && win(&store, second).standing == RankResult::Repeat);
}

#[test]
fn rule_changes_cannot_grow_a_game_without_end() {
    let (mut session, change) = (
        Arcade::new().game(None),
        "healing=1".parse::<crate::games::maze::engine::Change>().unwrap(),
    );
    assert_eq!((0..2_000).filter(|_| session.change_rule(change).is_ok()).count(), 1_000);
}
