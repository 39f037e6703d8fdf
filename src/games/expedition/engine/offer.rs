//! The choices that the player is offered between two floors.

use serde::{Deserialize, Serialize};

use super::content::{Entry, Gadget, Perk, RULES, Ref, Relic};
use super::hero::CarriedGadget;
use super::{Danger, GADGET_SLOTS, Hero};
use crate::model::Dice;

/// How many relics or gadgets are offered at a time.
const CHOICES: usize = 3;
/// The most choices in any offer, which is what a trader has.
pub const MAX_CHOICES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub kind: OfferKind,
    /// A trader's list includes what the player cannot afford.
    pub stock: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Relic,
    Gadget,
    Trader,
    Medic,
    /// The player has taken this gadget with no slot free, and must drop one.
    Replace(Ref<Gadget>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    Relic(Ref<Relic>),
    Gadget(Ref<Gadget>),
    Heal(u8),
    /// Adds this much to the most life that the player can have, and heals as much.
    Tonic(u8),
    Drop(Ref<Gadget>),
    /// Leaves a trader.
    Leave,
}

impl Offer {
    pub(super) fn relics(hero: &Hero, dice: &mut Dice) -> Self {
        let stock = draw_new(hero.relics(), CHOICES, dice).map(Choice::Relic).collect();
        Self { kind: OfferKind::Relic, stock }
    }

    pub(super) fn gadgets(hero: &Hero, dice: &mut Dice) -> Self {
        let stock = draw_new(&carried_gadgets(hero), CHOICES, dice).map(Choice::Gadget).collect();
        Self { kind: OfferKind::Gadget, stock }
    }

    pub(super) fn medic(danger: Danger) -> Self {
        let healing = RULES.medic_healing - danger.total(|level| level.healing_lost);
        Self {
            kind: OfferKind::Medic,
            stock: vec![Choice::Heal(healing), Choice::Tonic(RULES.tonic_life)],
        }
    }

    pub(super) fn trader(hero: &Hero, danger: Danger, dice: &mut Dice) -> Self {
        let mut stock: Vec<_> = draw_new(hero.relics(), 2, dice).map(Choice::Relic).collect();
        stock.extend(draw_new(&carried_gadgets(hero), 1, dice).map(Choice::Gadget));
        stock.push(Choice::Heal(RULES.trader_healing - danger.total(|level| level.healing_lost)));
        stock.push(Choice::Leave);
        Self { kind: OfferKind::Trader, stock }
    }

    fn replacement(hero: &Hero, new: Ref<Gadget>) -> Self {
        let mut stock: Vec<_> = carried_gadgets(hero).into_iter().map(Choice::Drop).collect();
        stock.push(Choice::Drop(new));
        Self { kind: OfferKind::Replace(new), stock }
    }

    /// Returns what a choice costs, in treasures. Only a trader asks for any.
    pub fn price(&self, choice: Choice, hero: &Hero) -> u16 {
        let full_price = match choice {
            _ if self.kind != OfferKind::Trader => 0,
            Choice::Relic(_) => RULES.prices.relic,
            Choice::Gadget(_) => RULES.prices.gadget,
            Choice::Heal(_) | Choice::Tonic(_) => RULES.prices.healing,
            Choice::Drop(_) | Choice::Leave => 0,
        };
        full_price - full_price * u16::from(hero.perk(Perk::DiscountPercent).min(100)) / 100
    }

    /// Returns the choices that can be picked, in the order of their numbers.
    pub fn choices(&self, hero: &Hero) -> Vec<Choice> {
        let can_afford = |choice: &Choice| self.price(*choice, hero) <= hero.treasures;
        self.stock.iter().copied().filter(can_afford).collect()
    }

    /// Gives the hero one of the [`choices`](Self::choices). Returns the offers that take this
    /// one's place, in order.
    pub(super) fn take(mut self, choice: Choice, hero: &mut Hero) -> Vec<Self> {
        hero.treasures -= self.price(choice, hero);
        let mut next = Vec::new();
        match choice {
            Choice::Relic(relic) => hero.add_relic(relic),
            Choice::Gadget(kind) if hero.gadgets.len() < GADGET_SLOTS => {
                hero.gadgets.push(CarriedGadget { kind, charges: hero.full_charges(kind) });
            }
            Choice::Gadget(kind) => next.push(Self::replacement(hero, kind)),
            Choice::Heal(amount) => {
                hero.heal(amount);
            }
            Choice::Tonic(amount) => hero.add_max_life(amount),
            Choice::Drop(old) => {
                if let OfferKind::Replace(kind) = self.kind
                    && let Some(slot) = hero.gadgets.iter().position(|gadget| gadget.kind == old)
                {
                    hero.gadgets[slot] = CarriedGadget { kind, charges: hero.full_charges(kind) };
                }
            }
            Choice::Leave => {}
        }

        if self.kind == OfferKind::Trader && choice != Choice::Leave {
            self.stock.retain(|&other| other != choice);
            next.push(self);
        }
        next
    }
}

fn carried_gadgets(hero: &Hero) -> Vec<Ref<Gadget>> {
    hero.gadgets.iter().map(|gadget| gadget.kind).collect()
}

/// Draws `count` different entries that are not `owned`.
fn draw_new<T: Entry>(
    owned: &[Ref<T>],
    count: usize,
    dice: &mut Dice,
) -> impl Iterator<Item = Ref<T>> {
    let mut bag: Vec<_> = Ref::all().filter(|entry| !owned.contains(entry)).collect();
    (0..count).filter_map(move |_| dice.draw(&mut bag))
}
