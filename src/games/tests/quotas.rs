//! The bytes that a remote player may store. The limit in these tests is 1 MiB.

use super::fixtures::{Arcade, sign_up};
use super::rules_named;
use crate::games::maze::engine::Maze;
use crate::games::runner::Runner;
use crate::model::realtime::{Button, Order};
use crate::play::*;
use crate::store::Collection;

/// Returns an unfinished game whose file takes between a half and the whole of the limit.
fn long_game(arcade: &mut Arcade) -> Session<Runner> {
    let mut session = Session::start(rules_named::<Runner>("classic"), None, &mut arcade.seeds);
    for _ in 0..45_000 {
        for order in [Order::Press(Button::Jump), Order::Press(Button::Fire), Order::Wait(1)] {
            session.act(order).unwrap();
        }
    }
    session
}

#[test]
fn a_save_beyond_the_limit_is_refused_and_an_older_kept_game_makes_room_for_a_new_one() {
    let mut arcade = Arcade::new();
    let games = [long_game(&mut arcade), long_game(&mut arcade)];
    let guest = arcade.remote_player("a", None);
    let ann = arcade.remote_player("b", None);
    sign_up(&ann, "Ann").unwrap();

    for store in [guest, ann] {
        let save = |name, game| store.save(&store.save_location(name)?, game);
        save("first", &games[0]).unwrap();
        assert!(save("second", &games[1]).unwrap_err().to_string().contains("1 MiB"));
        assert!(save("first", &games[1]).is_ok(), "a save can still be replaced");

        assert!(store.autosave(&games[0]) && store.autosave(&games[1]));
        let kept = store.own_store().names::<Runner>(Collection::Autosaves);
        assert_eq!(kept, [games[1].autosave_id().to_string()]);

        // A small game still fits beside a large one.
        assert!(store.autosave(&arcade.new_game(None)));
        assert!(store.latest_autosave::<Maze>().is_some());
        assert!(store.latest_autosave::<Runner>().is_some());
    }
}
