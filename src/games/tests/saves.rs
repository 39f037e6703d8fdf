//! A damaged save of a real-time game is either refused or safe to play.
//!
//! Each test changes a few bytes of a real save, in many different ways.

use crate::games::hop::Hop;
use crate::games::magic::engine::Magic;
use crate::games::runner::Runner;
use crate::model::realtime::{Live, Order};
use crate::store::Saved;
use crate::testing::mutations::check_mutations;

/// Returns true if `text` parses as a save. If so, also checks that the game can be played further
/// without a panic, and that saving it again gives a valid file.
fn parse_and_play<G: Live>(text: &str) -> bool {
    let Ok(mut saved) = Saved::<G>::parse(text) else { return false };
    _ = saved.game.act(Order::Wait(40));
    Saved::<G>::parse(&saved.to_toml().unwrap()).unwrap();
    true
}

#[test]
fn a_damaged_save_of_magic_is_refused_or_playable() {
    let save = include_str!("../../../tests/formats/v1-magic/save.toml");
    check_mutations(&[save], parse_and_play::<Magic>);
}

#[test]
fn a_damaged_save_of_runner_is_refused_or_playable() {
    let save = include_str!("../../../tests/formats/v1-scrollers/runner.toml");
    check_mutations(&[save], parse_and_play::<Runner>);
}

#[test]
fn a_damaged_save_of_hop_is_refused_or_playable() {
    let save = include_str!("../../../tests/formats/v1-scrollers/hop.toml");
    check_mutations(&[save], parse_and_play::<Hop>);
}
