//! Profiles, coins and visits, through the clerk.

use std::cell::Cell;
use std::sync::Arc;

use chrono::TimeDelta;
use tempfile::TempDir;

use crate::games::maze::engine::{Direction, Maze, Setup};
use crate::model::{Game, Seed};
use crate::play::*;
use crate::store::{Files, Id, Identity, Mark, Portrait, Shelf, Stamp, Store};

thread_local! {
    static SECONDS: Cell<i64> = const { Cell::new(0) };
}

fn clock() -> Stamp {
    "2024-04-20T12:00:00Z".parse::<Stamp>().unwrap() + TimeDelta::seconds(SECONDS.get())
}

struct Arcade {
    store: Store,
    venue: Arc<Venue>,
    fresh: Fresh,
    _folder: TempDir,
}

impl Arcade {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let venue = Venue::new(Allowance { saves: 2, login_tries: 2, new_profiles: 1 }, |_| ());
        Self {
            store: Store::new(Some(folder.path().into()), None),
            venue: Arc::new(venue),
            fresh: Fresh::new(7),
            _folder: folder,
        }
    }

    fn window(&self) -> Clerk {
        Clerk::new(self.store.clone(), "guest".parse().unwrap(), clock).with_files(Files::default())
    }

    fn visit(&self, address: &str, key: Option<&str>) -> Clerk {
        let visitor =
            Visitor { label: String::new(), address: address.into(), key: key.map(Into::into) };
        let clerk = Clerk::for_visitor(&self.store, self.venue.clone(), visitor, clock);
        clerk.recall();
        clerk
    }

    fn game(&mut self, seed: Option<u64>) -> Session<Maze> {
        let setup = Setup::generated(Default::default(), "0".parse().unwrap()).unwrap();
        Session::start(setup, seed.map(Seed::new), &mut self.fresh)
    }

    fn daily(&mut self) -> Session<Maze> {
        Session::of_the_day(clock().date_naive(), &mut self.fresh)
    }
}

fn identity(name: &str) -> Identity {
    Identity { name: name.parse().unwrap(), age: None, picture: Portrait::Gallery("cat".into()) }
}

fn sign_up(clerk: &Clerk, name: &str) -> Result<Account, String> {
    clerk.create_profile(Id::of(name.as_bytes()), identity(name), clerk.secret("pw")?, true)
}

fn win(clerk: &Clerk, mut session: Session<Maze>) -> Receipt {
    while let Some(direction) = crate::games::maze::engine::autopilot(session.game().view()) {
        session.act(direction).unwrap();
    }
    assert!(session.game().outcome().unwrap().is_win());
    clerk.finish(&session)
}

fn is_ranked(receipt: Receipt) -> bool {
    matches!(receipt.standing, Standing::Competed(_))
}

#[test]
fn a_game_pays_once_however_often_its_save_is_finished_and_an_assisted_one_never() {
    let mut arcade = Arcade::new();
    let (clerk, place) = (arcade.window(), Place::Named("a".parse().unwrap()));
    sign_up(&clerk, "Ann").unwrap();
    clerk.save(&place, &arcade.game(Some(1))).unwrap();
    let coins = [0; 3]
        .map(|_| win(&clerk, Session::load(clerk.load(&place).unwrap(), &mut arcade.fresh)).coins);
    assert_eq!(coins, [23, 0, 0]);
    assert_eq!(win(&clerk, arcade.game(None).marked(Mark::Assisted)).coins, 0);
    let totals = clerk.account().unwrap().holdings.totals["maze"];
    assert_eq!((totals.played, totals.won, totals.best / 10), (1, 1, 23));
}

#[test]
fn ten_good_wins_buy_premium_once() {
    let mut arcade = Arcade::new();
    let (one, other) = (arcade.window(), arcade.window());
    sign_up(&one, "Ann").unwrap();
    other.recall();
    (0..9).for_each(|_| _ = win(&one, arcade.game(None)));
    assert!(other.buy_premium().unwrap_err().contains("more coins"));
    win(&other, arcade.game(None));
    let before = one.account().unwrap().holdings.coins;
    for clerk in [one, other] {
        let holdings = clerk.buy_premium().unwrap().holdings;
        assert_eq!((holdings.premium, holdings.coins), (true, before - PREMIUM_PRICE));
    }
}

#[test]
fn a_guest_takes_everything_along_and_it_follows_a_change_of_name() {
    for is_remote in [false, true] {
        let mut arcade = Arcade::new();
        let clerk = if is_remote { arcade.visit("a", None) } else { arcade.window() };
        let (daily, kept) = (arcade.daily(), arcade.game(None));
        let coins = win(&clerk, daily.clone()).coins;
        clerk.keep(&kept);
        clerk.save(&Place::Named("mine".parse().unwrap()), &kept).unwrap();
        clerk.prefer(&[("theme".into(), "light".into())].into()).unwrap();
        sign_up(&clerk, "Ann").unwrap();
        clerk.edit_profile(&identity("Ann"), &identity("Anna"), None, false).unwrap();

        let later = arcade.window();
        assert!(later.saves::<Maze>().is_empty());
        let holdings =
            later.log_in(later.check_password("ANNA", "pw").unwrap(), false).unwrap().holdings;
        assert_eq!((holdings.coins, holdings.preferences["theme"].as_str()), (coins, "light"));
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
    let attempt =
        |address, name, password| arcade.visit(address, None).check_password(name, password).err();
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
    arcade.window().reset_password(&"ann".parse().unwrap(), || Ok("new".into())).unwrap();
    assert_eq!(name(Some("key")), "~guest");
}

#[test]
fn a_visitor_keeps_to_the_allowance_and_passes_for_nobody() {
    let mut arcade = Arcade::new();
    let mut clerk = arcade.visit("a", None);
    let mut save = |name: &str| clerk.save(&clerk.place(name)?, &arcade.game(None));
    assert_eq!(
        ["a", "b", "a", "c", "/tmp/d", "e.toml"].map(|name| save(name).is_ok()),
        [true, true, true, false, false, false]
    );
    (0..3).for_each(|_| _ = win(&clerk, arcade.game(None)));
    assert_eq!(clerk.store().names::<Maze>(Shelf::Ghosts).len(), 2);
    assert_eq!(clerk.find("Cargo.toml").err(), clerk.find("nothing.toml").err());

    assert!(sign_up(&arcade.visit("a", None), "~guest").is_err());
    sign_up(&arcade.visit("a", None), "Ann").unwrap();
    assert!(sign_up(&clerk, "Bob").unwrap_err().contains("too many profiles"));
    assert!(clerk.name_guest("ANN".parse().unwrap()).is_err());
    clerk.name_guest("Bob".parse().unwrap()).unwrap();
    assert_eq!(clerk.name().as_str(), "~Bob");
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
    quitter.keep(&given_up);
    for again in
        [arcade.visit("elsewhere", Some("a")), arcade.visit("b", None), arcade.visit("c", None)]
    {
        assert_eq!(win(&again, arcade.daily()).standing, Standing::Unranked(Unranked::Practice));
    }
}

#[test]
fn a_window_that_is_out_of_date_undoes_nothing_and_leaves_nothing_waiting() {
    let mut arcade = Arcade::new();
    let (one, other) = (arcade.window(), arcade.window());
    sign_up(&one, "Ann").unwrap();
    other.recall();
    one.edit_profile(&identity("Ann"), &identity("Bea"), one.secret("new").ok(), true).unwrap();
    assert_eq!(win(&other, arcade.game(None)).score().unwrap().name.as_str(), "Bea");
    assert!(other.delete_profile().unwrap_err().contains("log in again"));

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
    let clerk = arcade.window();
    clerk.keep(&arcade.game(None));
    let [first, mut second] =
        [0; 2].map(|_| clerk.latest_kept::<Maze>().unwrap().open(&mut arcade.fresh).unwrap());
    [Direction::Up, Direction::Down].into_iter().for_each(|it| _ = second.act(it));
    assert!(is_ranked(win(&clerk, first)) && win(&clerk, second).standing == Standing::Repeat);
}

#[test]
fn rule_changes_cannot_grow_a_game_without_end() {
    let (mut session, change) = (
        Arcade::new().game(None),
        "healing=1".parse::<crate::games::maze::engine::Change>().unwrap(),
    );
    assert_eq!((0..2_000).filter(|_| session.change_rule(change).is_ok()).count(), 1_000);
}
