//! Checks that apply to every entry in the list of games.

use std::collections::BTreeSet;

use crate::games;
use crate::games::hop::HopKind;
use crate::games::jet::JetKind;
use crate::games::magic::engine::Magic;
use crate::games::runner::RunnerKind;
use crate::kits::realtime::def::{RealTimeGame, find_rule_set};
use crate::kits::scroller::tui::{LARGE, SMALL};
use crate::kits::scroller::{Scroller, ScrollerKind};
use crate::store::PlayerData;

#[test]
fn no_two_games_share_a_name_a_folder_or_a_table() {
    let mut folders = BTreeSet::new();
    let mut tables = BTreeSet::new();
    // A game's own data is stored under its name, beside the keys that every profile has.
    let profile_keys = toml::Table::try_from(PlayerData::default()).unwrap();

    for game in games::all_modes() {
        assert_eq!(game.name(), game.game_type.name);
        assert!(!profile_keys.contains_key(game.name()), "{}", game.name());
        assert!(folders.insert(game.game_type.folder), "{}", game.name());
        for table in (game.tables)() {
            assert!(tables.insert(table.rules.clone()), "{}", table.rules);
        }
    }
}

#[test]
fn every_card_has_three_sizes_of_cover_and_a_tagline_that_fits() {
    for card in games::cards() {
        for name in ["cover", "cover @52", "cover @26"] {
            assert!(card.cover.get(name).is_some(), "{name} of {}", card.name);
        }
        assert!((1..=23).contains(&card.tagline.len()), "{}", card.name);
    }
}

#[test]
fn every_rule_set_loads_and_differs_from_the_others() {
    /// Looking a rule set up by its values finds the same one, so no two have the same values.
    fn check<G: RealTimeGame>() {
        for rule_set in G::def().rule_sets {
            let setup = (rule_set.setup)(G::RULES_VERSION);
            let found = find_rule_set::<G>(&setup, G::RULES_VERSION).unwrap();
            assert_eq!(found.name, rule_set.name);
        }
    }
    check::<Magic>();
    check::<Scroller<RunnerKind>>();
    check::<Scroller<JetKind>>();
    check::<Scroller<HopKind>>();
}

/// Returns the names of the sprites that a scroller needs for its levels and for its legend.
fn sprite_names<K: ScrollerKind>() -> Vec<String> {
    // The main rules have all the things of the classic ones too.
    let rules = (K::def().main_rules)();
    // Levels are drawn in printable ASCII. A symbol that stands for nothing has an empty name.
    let in_levels =
        ('!'..='~').map(|symbol| rules.sprite_name(symbol)).filter(|name| !name.is_empty());
    let in_legend = K::def().art.legend.iter().map(|&(name, _)| name);
    in_levels.chain(in_legend).map(String::from).collect()
}

#[test]
fn everything_in_a_scroller_has_a_sprite_in_pixels_and_in_ascii() {
    // The drawing code asks for these by name.
    let mut names: Vec<_> =
        ["warning", "passed", "unknown", "puff", "best", "above"].map(String::from).into();
    names.extend(sprite_names::<RunnerKind>());
    names.extend(sprite_names::<JetKind>());
    names.extend(sprite_names::<HopKind>());

    for name in names {
        assert!(SMALL.get(&name).is_some(), "{name}");
        assert!(!SMALL.letters(&name).is_empty(), "{name}");
        // Pictures have effects instead of puffs.
        assert!(name == "puff" || LARGE.get(&name).is_some(), "{name}");
    }
}

#[test]
fn every_scenery_and_every_hero_has_all_its_pictures_at_both_sizes() {
    let backdrop = ["sky", "sun", "far", "middle", "near"];
    let ground = ["fill", "top", "side", "bottom", "thin", "thin-end"];
    for def in [RunnerKind::def(), JetKind::def(), HopKind::def()] {
        let rules = (def.main_rules)();
        assert_eq!(rules.zones().len(), 4);
        for zone in rules.zones() {
            let sheet = &def.art.scenery_named(&zone.scenery).unwrap().sheet;
            let mut names = Vec::new();
            for size in ["", "-small"] {
                names.extend(backdrop.map(|name| format!("{name}{size}-light")));
                names.extend(backdrop.iter().chain(&ground).map(|name| format!("{name}{size}")));
            }
            for name in names {
                assert!(sheet.get(&name).is_some(), "{name} of {}", zone.scenery);
            }
        }
    }

    let poses = ["stand", "run 1", "run 2", "run 3", "run 4", "jump", "peak", "fall", "hurt"];
    for character in &crate::gfx::tile::CHARACTERS {
        for name in poses.map(|pose| format!("{} {pose}", character.tile.name)) {
            assert!(SMALL.get(&name).is_some() && LARGE.get(&name).is_some(), "{name}");
        }
    }
}
