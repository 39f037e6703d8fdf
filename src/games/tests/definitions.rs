//! Checks that apply to every entry in the list of games.

use std::collections::BTreeSet;

use crate::games;
use crate::games::hop::HopKind;
use crate::games::jet::JetKind;
use crate::games::magic::engine::Magic;
use crate::games::runner::RunnerKind;
use crate::kits::realtime::def::{RealTimeGame, find_rule_set};
use crate::kits::scroller::tui::SPRITES;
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
    let rules = super::rules_named::<Scroller<K>>("classic");
    // Levels are drawn in printable ASCII. A symbol that stands for nothing has an empty name.
    let in_levels =
        ('!'..='~').map(|symbol| rules.thing_name(symbol)).filter(|name| !name.is_empty());
    let in_legend = K::def().art.legend.iter().map(|&(name, _)| name);
    in_levels.chain(in_legend).map(String::from).collect()
}

#[test]
fn everything_in_a_scroller_has_a_sprite_in_pixels_and_in_ascii() {
    // The drawing code asks for these four by name.
    let mut names: Vec<_> = ["warning", "passed", "unknown", "puff"].map(String::from).into();
    names.extend(sprite_names::<RunnerKind>());
    names.extend(sprite_names::<JetKind>());
    names.extend(sprite_names::<HopKind>());

    for name in names {
        assert!(SPRITES.get(&name).is_some_and(|sprite| sprite.size().1 > 0), "{name}");
        assert!(!SPRITES.letters(&name).is_empty(), "{name}");
    }
}
