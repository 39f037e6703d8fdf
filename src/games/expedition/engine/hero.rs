//! What the player carries from floor to floor: life, treasure, relics and gadgets.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::content::{Character, Gadget, Perk, RULES, Ref, Relic};
use super::{Cause, Danger};

pub const GADGET_SLOTS: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub life: u8,
    pub max_life: u8,
    /// Each blocks one hit. They are lost when the floor is left.
    pub shields: u8,
    /// The treasure that has not been spent.
    pub treasures: u16,
    pub treasures_found: u16,
    /// The enemies killed so far, apart from hatched ones.
    pub kills: u16,
    pub bosses_killed: u8,
    /// How many turns must pass before the next parry.
    pub parry_wait: u8,
    pub has_revived: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub killed_by: Option<Cause>,
    pub gadgets: Vec<CarriedGadget>,
    /// A search copies the hero for every move that it tries, so the copies share this.
    build: Arc<Build>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CarriedGadget {
    pub kind: Ref<Gadget>,
    pub charges: u8,
}

/// A character and their relics, with the total of each perk worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BuildParts", into = "BuildParts")]
struct Build {
    parts: BuildParts,
    perks: [u8; Perk::COUNT],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BuildParts {
    character: Ref<Character>,
    /// In the order in which they were taken.
    relics: Vec<Ref<Relic>>,
}

impl From<BuildParts> for Build {
    fn from(parts: BuildParts) -> Self {
        let mut perks = [0_u8; Perk::COUNT];
        let relic_perks = parts.relics.iter().flat_map(|relic| &relic.perks);
        for (&perk, &amount) in parts.character.perks.iter().chain(relic_perks) {
            perks[perk as usize] = perks[perk as usize].saturating_add(amount);
        }
        Self { parts, perks }
    }
}

impl From<Build> for BuildParts {
    fn from(build: Build) -> Self {
        build.parts
    }
}

impl Hero {
    pub fn new(character: Ref<Character>, danger: Danger) -> Self {
        let life = character.life - danger.total(|level| level.life_lost);
        let carry = |&kind: &Ref<Gadget>| CarriedGadget { kind, charges: kind.charges };
        Self {
            life,
            max_life: life,
            shields: 0,
            treasures: 0,
            treasures_found: 0,
            kills: 0,
            bosses_killed: 0,
            parry_wait: 0,
            has_revived: false,
            killed_by: None,
            gadgets: character.gadgets.iter().map(carry).collect(),
            build: Arc::new(BuildParts { character, relics: Vec::new() }.into()),
        }
    }

    pub fn character(&self) -> Ref<Character> {
        self.build.parts.character
    }

    #[inline]
    pub fn relics(&self) -> &[Ref<Relic>] {
        &self.build.parts.relics
    }

    /// Returns the total amount of a perk, which is 0 if the hero does not have it.
    #[inline]
    pub fn perk(&self, perk: Perk) -> u8 {
        self.build.perks[perk as usize]
    }

    #[inline]
    pub fn has(&self, perk: Perk) -> bool {
        self.perk(perk) > 0
    }

    /// Returns true if waiting now would parry.
    pub fn can_parry(&self) -> bool {
        self.has(Perk::Parry) && self.parry_wait == 0
    }

    /// Returns true if damage from `cause` can never hurt the hero.
    pub fn is_immune_to(&self, cause: Cause) -> bool {
        match cause {
            Cause::Acid => self.has(Perk::AcidProof),
            Cause::Trap => self.has(Perk::OwnTraps),
            _ => cause.is_blast() && self.has(Perk::BlastProof),
        }
    }

    pub fn full_charges(&self, gadget: Ref<Gadget>) -> u8 {
        gadget.charges + self.perk(Perk::Charges)
    }

    /// Returns how many turns a daze lasts, counting the one that it begins on.
    pub(super) fn daze_length(&self) -> u8 {
        1 + RULES.daze_turns + self.perk(Perk::DazeTurns)
    }

    pub(super) fn add_relic(&mut self, relic: Ref<Relic>) {
        let mut parts = self.build.parts.clone();
        parts.relics.push(relic);
        self.build = Arc::new(parts.into());
        self.add_max_life(relic.perks.get(&Perk::MaxLife).copied().unwrap_or(0));
    }

    pub(super) fn add_max_life(&mut self, amount: u8) {
        self.max_life = self.max_life.saturating_add(amount);
        self.heal(amount);
    }

    /// Returns how much life was gained.
    pub(super) fn heal(&mut self, amount: u8) -> u8 {
        let gained = amount.min(self.max_life - self.life);
        self.life += gained;
        gained
    }

    /// Gives each gadget up to `amount` of its charges back.
    pub(super) fn recharge(&mut self, amount: u8) {
        for slot in 0..self.gadgets.len() {
            let full = self.full_charges(self.gadgets[slot].kind);
            let charges = &mut self.gadgets[slot].charges;
            *charges = charges.saturating_add(amount).min(full);
        }
    }
}
