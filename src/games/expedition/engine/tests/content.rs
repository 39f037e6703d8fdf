//! Checks on the content files.

use std::collections::BTreeSet;

use super::super::content::{
    Character, EnemyKind, Entry, FIRST_FLOOR, Gadget, RULES, Region, Relic,
};
use super::*;

#[test]
fn ids_and_symbols_are_not_shared() {
    let relics = Relic::all().iter().map(Entry::id);
    let choices: Vec<_> = relics.chain(Gadget::all().iter().map(Entry::id)).collect();
    assert_eq!(BTreeSet::from_iter(&choices).len(), choices.len());

    let symbols: BTreeSet<_> = EnemyKind::all().iter().map(|kind| kind.symbol).collect();
    assert_eq!(symbols.len(), EnemyKind::all().len());
    assert!(
        symbols.iter().all(|&symbol| Cell::from_symbol(symbol).is_none() && !"@X".contains(symbol))
    );
}

#[test]
fn everything_that_is_named_exists() {
    for phase in EnemyKind::all().iter().flat_map(|kind| &kind.phases) {
        assert!(!phase.pattern.is_empty());
        for id in phase.hatches.iter().chain(&phase.raises) {
            assert!(Ref::<EnemyKind>::named(id).is_some(), "{id}");
        }
    }
    for relic in Relic::all() {
        assert!(!relic.perks.is_empty() || relic.trigger.is_some(), "{}", relic.id);
    }
    assert!(Character::all().iter().all(|character| character.gadgets.len() < GADGET_SLOTS));
    assert_eq!(RULES.danger.len(), usize::from(Danger::MAX.get()));
    assert_eq!(Region::all().len() * Region::FLOORS, usize::from(FLOOR_COUNT));
}

#[test]
fn every_layout_is_whole() {
    let layouts =
        Region::all().iter().flat_map(|region| region.layouts.iter().chain([&region.boss_layout]));
    for text in layouts.map(String::as_str).chain([FIRST_FLOOR]) {
        assert!(text.lines().count() == 10 && text.lines().all(|row| row.len() == 10), "{text}");
        assert_eq!((text.matches('@').count(), Layout::parse(text).exits.len()), (1, 2), "{text}");
    }
}
