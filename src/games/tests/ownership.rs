//! A game in progress has one owner, on every backend. Each window is on a server of its own.

use std::thread;

use super::fixtures::{Arcade, is_ranked, sign_up, win};
use super::rules_named;
use crate::games::maze::engine::{Direction, Maze};
use crate::games::runner::Runner;
use crate::model::realtime::{Live, Order};
use crate::play::*;
use crate::store::{Collection, RankFlag};
use crate::testing::stores::{StorePair, test_on_every_backend};

test_on_every_backend!(
    a_stale_window_is_told_and_neither_ranks_nor_is_paid,
    a_stale_window_never_writes_over_the_game,
    a_game_that_has_ended_cannot_be_continued_from_an_old_list,
    an_old_list_leads_to_the_latest_state_of_a_game,
    of_many_windows_that_continue_a_game_at_once_one_owns_it,
    a_game_is_no_first_attempt_once_a_save_of_it_has_been_played,
);

/// A connection to one server, on which Ann is logged in.
struct Window {
    arcade: Arcade,
    store: PlayerStore,
}

impl Window {
    /// Starts a maze, takes one step, and keeps the game.
    fn start_maze(&mut self) -> Session<Maze> {
        let mut session = self.arcade.new_game(None);
        session.act(Direction::Up).unwrap();
        assert!(self.store.autosave(&session));
        session
    }

    fn continue_game<G: GameInfo>(&mut self) -> Session<G> {
        self.store.continue_latest(&mut self.arcade.seeds).unwrap().unwrap()
    }

    /// Walks up and down until the game is lost, and records that.
    fn lose(&self, mut session: Session<Maze>) -> FinishResult {
        for direction in [Direction::Up, Direction::Down].into_iter().cycle() {
            if session.is_over() {
                break;
            }
            session.act(direction).unwrap();
        }
        self.store.finish(&session)
    }
}

fn two_windows(stores: &StorePair) -> (Window, Window) {
    let connect = |arcade: Arcade| Window { store: arcade.remote_player("a", Some("key")), arcade };
    let first = connect(Arcade::on(&stores.one, 1));
    sign_up(&first.store, "Ann").unwrap();
    (first, connect(Arcade::on(&stores.other, 2)))
}

fn a_stale_window_is_told_and_neither_ranks_nor_is_paid(stores: &StorePair) {
    let (mut first, mut second) = two_windows(stores);
    let stale = first.start_maze();
    let owned = second.continue_game();

    first.store.warn_if_stale(stale.autosave_id());
    assert_eq!(first.store.take_notices(), [Notice::TakenOver(stale.autosave_id())]);
    let stale_result = win(&first.store, stale);
    assert_eq!(stale_result.ranking, RankResult::Unranked(Unranked::TakenOver));
    assert_eq!(stale_result.coins, 0);

    let result = win(&second.store, owned);
    assert!(result.coins > 0);
    assert!(result.score().unwrap().marks.is_empty());
    assert_eq!(second.store.take_notices(), []);
}

fn a_stale_window_never_writes_over_the_game(stores: &StorePair) {
    let (mut first, mut second) = two_windows(stores);
    let mut stale =
        Session::<Runner>::start(rules_named::<Runner>("classic"), None, &mut first.arcade.seeds);
    stale.act(Order::Wait(8)).unwrap();
    first.store.autosave(&stale);
    let mut owned: Session<Runner> = second.continue_game();
    owned.act(Order::Wait(600)).unwrap();
    second.store.autosave(&owned);

    assert!(!first.store.autosave(&stale));

    assert_eq!(first.store.own_store().names::<Runner>(Collection::Autosaves).len(), 1);
    assert_eq!(first.continue_game::<Runner>().game().ticks(), 608);
    assert!(stale.record().is_prefix_of(owned.record()));
    assert!(!owned.record().is_prefix_of(stale.record()));
}

fn a_game_that_has_ended_cannot_be_continued_from_an_old_list(stores: &StorePair) {
    let (mut first, mut second) = two_windows(stores);
    let session = first.start_maze();
    let listed = second.store.latest_autosave::<Maze>().unwrap();

    first.lose(session.clone());

    let opened = second.store.open_entry(listed, &mut second.arcade.seeds);
    assert!(matches!(opened, Err(PlayError::AlreadyEnded)));
    // An autosave that arrives late does not bring the game back either.
    first.store.autosave(&session);
    assert!(second.store.latest_autosave::<Maze>().is_none());
}

fn an_old_list_leads_to_the_latest_state_of_a_game(stores: &StorePair) {
    let (mut first, mut second) = two_windows(stores);
    first.start_maze();
    let listed = second.store.latest_autosave::<Maze>().unwrap();
    let mut stale: Session<Maze> = first.continue_game();
    stale.act(Direction::Up).unwrap();
    first.store.autosave(&stale);

    let owned = second.store.open_entry(listed, &mut second.arcade.seeds).unwrap();

    assert_eq!(owned.record().actions().len(), 2);
    // A loss in one window does not give the player another try in the other.
    second.lose(owned);
    assert!(!is_ranked(win(&first.store, stale)));
}

fn of_many_windows_that_continue_a_game_at_once_one_owns_it(stores: &StorePair) {
    let (mut first, second) = two_windows(stores);
    first.start_maze();
    let windows = [&first, &second, &first, &second];
    let lists = windows.map(|window| window.store.latest_autosave::<Maze>().unwrap());

    let sessions: Vec<_> = thread::scope(|scope| {
        let mut threads = Vec::new();
        for (seed, (window, listed)) in (10..).zip(windows.iter().zip(lists)) {
            let store = &window.store;
            threads.push(scope.spawn(move || store.open_entry(listed, &mut SeedSource::new(seed))));
        }
        threads.into_iter().map(|thread| thread.join().unwrap().unwrap()).collect()
    });

    assert_eq!(sessions.iter().filter(|session| first.store.autosave(session)).count(), 1);
    assert_eq!(first.store.list_saves::<Maze>().len(), 1);
}

fn a_game_is_no_first_attempt_once_a_save_of_it_has_been_played(stores: &StorePair) {
    let (mut first, mut second) = two_windows(stores);
    let original = first.start_maze();
    let location = SaveLocation::Named("a".parse().unwrap());
    first.store.save(&location, &original).unwrap();

    let copy = Session::load(second.store.load(&location).unwrap(), &mut second.arcade.seeds);
    second.lose(copy);

    assert!(win(&first.store, original).score().unwrap().marks.contains(&RankFlag::Reloaded));
}
