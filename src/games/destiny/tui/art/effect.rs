//! The effects that are drawn over a fighter, one for each kind of move.

use serde::Serialize;

use super::Picture;
use crate::games::destiny::engine::{Character, Effect, Element, MoveKind, Status};
use crate::games::destiny::play::words;
use crate::gfx::Pixel;

/// An animation in `effects.txt`, whose sprites have the same name in small letters.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveEffect {
    Strike,
    Burst,
    Flame,
    Tide,
    Storm,
    Earth,
    Spirit,
    Pierce,
    Drain,
    Sap,
    Stun,
    Petrify,
    Freeze,
    Poison,
    Weaken,
    Boost,
    Ward,
    Heal,
    Rally,
    Charge,
    Block,
    WindUp,
}

impl MoveEffect {
    #[cfg(test)]
    pub(super) const ALL: [Self; 22] = {
        use MoveEffect::*;
        [
            Strike, Burst, Flame, Tide, Storm, Earth, Spirit, Pierce, Drain, Sap, Stun, Petrify,
            Freeze, Poison, Weaken, Boost, Ward, Heal, Rally, Charge, Block, WindUp,
        ]
    };

    /// The number of frames in each animation.
    pub const FRAMES: u32 = 4;

    /// Returns the effect on each target of one of a character's three moves.
    pub fn of_move(user: &Character, kind: MoveKind) -> Option<Self> {
        let used = user.get_move(kind)?;
        Some(match used.effect {
            Effect::Pierce => Self::Pierce,
            Effect::Drain => Self::Drain,
            Effect::Sap => Self::Sap,
            Effect::Stun => Self::Stun,
            Effect::Petrify => Self::Petrify,
            Effect::Freeze => Self::Freeze,
            Effect::Heal => Self::Heal,
            Effect::Rally => Self::Rally,
            Effect::Damage | Effect::Guard => match (used.status, user.element) {
                (Some(status), _) => Self::of_status(status),
                _ if kind == MoveKind::Ultimate => Self::Burst,
                (_, Some(element)) if kind == MoveKind::Special => Self::of_element(element),
                _ => Self::Strike,
            },
        })
    }

    pub fn of_status(status: Status) -> Self {
        match status {
            Status::Poisoned => Self::Poison,
            Status::Weakened | Status::Exposed => Self::Weaken,
            Status::Boosted => Self::Boost,
            Status::Warded => Self::Ward,
        }
    }

    fn of_element(element: Element) -> Self {
        match element {
            Element::Flame => Self::Flame,
            Element::Tide => Self::Tide,
            Element::Storm => Self::Storm,
            Element::Earth => Self::Earth,
            Element::Spirit => Self::Spirit,
        }
    }
}

impl Picture {
    /// Draws a frame of an effect, counted from 0, over a fighter.
    pub fn draw_move_effect(
        &mut self,
        effect: MoveEffect,
        frame: u32,
        centre: Pixel,
        faces_left: bool,
    ) {
        // The shield is drawn for a fighter who faces right, and the rest for one who faces left.
        let is_mirrored = (effect == MoveEffect::Block) == faces_left;
        self.draw_effect(
            &words::variant_key(effect),
            &(frame + 1).to_string(),
            centre,
            is_mirrored,
        );
    }
}
