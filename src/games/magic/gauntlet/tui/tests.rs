//! Checks that everything has its art.

use ratatui::style::Color;

use super::neon::{Neon, Resolution};
use super::offer::icon_name;
use super::pen::FIGURES;
use crate::games::magic::gauntlet::engine::{Character, Kind, Passive, Power, Upgrade};
use crate::model::realtime::Point;

fn is_drawn(name: &str) -> bool {
    let resolution = Resolution { percent: 500, has_glow: true };
    let Some(sprite) = Neon::new(name, 2 * Point::PIXEL, Color::Blue).sprite(resolution) else {
        return false;
    };
    let (width, height) = sprite.size();
    (0..width).any(|x| sprite.pixel(x, height / 2).is_some())
}

#[test]
fn every_figure_has_an_outline_a_sprite_and_letters_of_its_own() {
    let enemies = Kind::ALL.map(|kind| kind.stats().name.to_lowercase());
    let characters = Character::ALL.map(|character| character.stats().name.to_lowercase());
    let others = ["bullet", "unarmed-mine", "gem", "large-gem", "heart", "prize"].map(String::from);

    let mut all_letters = std::collections::BTreeSet::new();
    for name in enemies.iter().chain(&characters).chain(&others) {
        assert!(is_drawn(name) && FIGURES.get(name).is_some(), "{name}");
        let letters = FIGURES.letters(name);
        assert!(!letters.is_empty() && all_letters.insert(letters), "{name}");
    }
}

#[test]
fn every_upgrade_has_an_icon() {
    let powers = Power::ELEMENTS.into_iter().chain(Power::FUSIONS).map(Upgrade::Power);
    let bonuses = [Upgrade::Overcharge, Upgrade::Repair, Upgrade::Bounty];
    for upgrade in powers.chain(Passive::ALL.map(Upgrade::Passive)).chain(bonuses) {
        let name = icon_name(upgrade);
        assert!(is_drawn(&name) && FIGURES.get(&format!("{name} icon")).is_some(), "{name}");
    }
}
