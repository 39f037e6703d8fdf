//! Saves of the real-time games, with a few bytes changed.

use crate::games::hop::Hop;
use crate::games::magic::engine::Magic;
use crate::games::runner::Runner;
use crate::model::realtime::{Live, Order};
use crate::store::Saved;
use crate::testing::mutations::check_mutations;

/// Returns true if the save parses. If it does, it must play on and be saved again.
fn plays_on<G: Live>(text: &str) -> bool {
    let Ok(mut saved) = Saved::<G>::parse(text) else { return false };
    _ = saved.game.act(Order::Wait(40));
    Saved::<G>::parse(&saved.print().unwrap()).unwrap();
    true
}

#[test]
fn a_save_of_magic_that_parses_plays_on() {
    check_mutations(
        &[include_str!("../../../tests/formats/v1-magic/save.toml")],
        plays_on::<Magic>,
    );
}

#[test]
fn a_save_of_runner_that_parses_plays_on() {
    check_mutations(
        &[include_str!("../../../tests/formats/v1-scrollers/runner.toml")],
        plays_on::<Runner>,
    );
}

#[test]
fn a_save_of_hop_that_parses_plays_on() {
    check_mutations(
        &[include_str!("../../../tests/formats/v1-scrollers/hop.toml")],
        plays_on::<Hop>,
    );
}
