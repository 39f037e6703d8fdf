//! The player's life and shields, and how effects change them.

use super::{Effect, Rules};

/// The player's life and shields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Health {
    /// The player dies when this reaches 0.
    pub life: u32,
    /// Each shield blocks one hit completely, and is then used up.
    pub shields: u32,
}

impl Health {
    /// Returns the health that the player has after `effect`.
    ///
    /// The game, the solver and the autopilot all call this, so they cannot disagree about damage.
    pub fn after(self, effect: Effect, rules: &Rules) -> Self {
        let Self { life, shields } = self;
        match effect {
            Effect::Heal(amount) => Self { life: (life + amount).min(rules.life()), shields },
            // A hit that does no damage does not use up a shield.
            Effect::Hurt(1..) if shields > 0 => Self { life, shields: shields - 1 },
            Effect::Hurt(amount) => Self { life: life.saturating_sub(amount), shields },
            Effect::Protect => Self { life, shields: shields + 1 },
            Effect::Nothing | Effect::Collect | Effect::Escape => self,
        }
    }
}
