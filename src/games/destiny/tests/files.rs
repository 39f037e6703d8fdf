//! Changes a few bytes of a saved battle or an imported file, and checks that whatever is still
//! accepted can be played.

use crate::games::destiny::engine::{Battle, Content, Setup, auto};
use crate::games::destiny::play::imports;
use crate::model::{Game, Seed};
use crate::store::Saved;
use crate::testing::mutations::check_mutations;

const BATTLE: &str = include_str!("../../../../tests/formats/v1-destiny/battle.toml");
const SECOND_ACT_BATTLE: &str = include_str!(
    "../../../../tests/formats/v2-destiny/profiles/8b5880a8e8e09a47/saves/destiny/daily.toml"
);
const PACK: &str = include_str!("../../../../tests/formats/v1-destiny/content/extra.toml");

#[test]
fn a_battle_that_parses_can_be_fought() {
    check_mutations(&[BATTLE, SECOND_ACT_BATTLE], |text| {
        let Ok(Saved { mut game, .. }) = Saved::<Battle>::parse(text) else { return false };
        let plan = auto::plan(&game);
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
            battle.act(auto::plan(&battle)).unwrap();
        }
        true
    });
}

#[test]
fn an_import_that_uses_the_second_acts_ids_works_beside_that_act() {
    let pack = PACK.replace("usher", "lockjaw").replace("mini-boss", "rare");
    let content = imports::add(&Content::built_in(), &pack).unwrap();

    assert_eq!(content.level("21").unwrap().name, "The Back Room");
    assert_eq!(content.character("lockjaw").unwrap().name, "Usher");

    let act = content.second_act_levels();
    assert_eq!((act.len(), act[0].id.as_str()), (20, "21-story"));
    assert_eq!(act[1].required_level.as_deref(), Some("21-story"));
    assert_eq!(content.enemies_of(act[0])[0].name, "Lockjaw");
}

#[test]
fn the_examples_in_the_manual_can_be_imported() {
    let page = include_str!("../../../../docs/destiny-levels.md");
    let mut content = Content::built_in().as_ref().clone();
    for block in page.split("```toml\n").skip(1) {
        let (example, _) = block.split_once("```").unwrap();
        content = imports::add(&content, example).unwrap();
    }
    assert_eq!(content.level("encore").unwrap().name, "After the Wish");
    assert_eq!(content.character("kiln").unwrap().phases.len(), 1);
}
