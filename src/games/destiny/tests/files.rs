//! Changes a few bytes of a saved battle or an imported file, and checks that whatever is still
//! accepted can be played.

use crate::games::destiny::engine::{Battle, Content, Setup, Side, tactics};
use crate::games::destiny::play::imports;
use crate::model::{Game, Seed};
use crate::store::Saved;
use crate::testing::mutations::check_mutations;

const BATTLE: &str = include_str!("../../../../tests/formats/v1-destiny/battle.toml");
const PACK: &str = include_str!("../../../../tests/formats/v1-destiny/content/extra.toml");

#[test]
fn a_battle_that_parses_can_be_fought() {
    check_mutations(&[BATTLE], |text| {
        let Ok(Saved { mut game, .. }) = Saved::<Battle>::parse(text) else { return false };
        let plan = tactics::best_plan(&game, Side::Team);
        assert_eq!(game.outcome().is_none(), game.act(plan).is_ok());
        true
    });
}

#[test]
fn every_level_of_a_pack_that_is_accepted_can_be_fought() {
    check_mutations(&[PACK], |text| {
        let Ok(content) = imports::add(&Content::built_in(), text) else { return false };
        for level in content.story_levels() {
            let team = vec![content.heroes()[0].clone()];
            let mut battle = Battle::start(&Setup::new(&content, level, team), Seed::new(1));
            battle.act(tactics::best_plan(&battle, Side::Team)).unwrap();
        }
        true
    });
}
