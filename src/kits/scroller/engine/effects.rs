//! Dust, sparks and messages. They are only for show, so they are not saved or compared.

use super::Event;
use crate::model::realtime::{Point, TICKS};

/// How many ticks an effect lasts.
pub const EFFECT_TICKS: u8 = 10;
const NOTICE_TICKS: u32 = 5 * TICKS / 2;
const MAX_EFFECTS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Dust,
    Sparks,
    Glitter,
    Splash,
    Explosion,
}

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub kind: EffectKind,
    pub position: Point,
    pub age: u8,
}

/// Something that has hurt the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HurtCause {
    /// The thing that has this symbol.
    Thing(char),
    Tile,
    Fall,
    Flood,
}

/// What is being shown besides the state of the game.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub active: Vec<Effect>,
    pub last_harm: Option<HurtCause>,
    /// The latest event that is worth a message, and the ticks for which that is still shown.
    notice: Option<(Event, u32)>,
}

impl Effects {
    pub(super) fn add(&mut self, kind: EffectKind, position: Point) {
        if self.active.len() < MAX_EFFECTS {
            self.active.push(Effect { kind, position, age: 0 });
        }
    }

    pub fn notice(&self) -> Option<Event> {
        self.notice.map(|(event, _)| event)
    }

    /// Ages everything by a tick, in which `events` happened.
    pub(super) fn advance(&mut self, events: &[Event]) {
        self.active.retain_mut(|effect| {
            effect.age += 1;
            effect.age < EFFECT_TICKS
        });

        self.notice = match events.iter().rfind(|event| is_worth_a_message(event)) {
            Some(&event) => Some((event, NOTICE_TICKS)),
            None => self.notice.and_then(|(event, ticks)| Some((event, ticks.checked_sub(1)?))),
        };
    }
}

fn is_worth_a_message(event: &Event) -> bool {
    use Event::{Boarded, FoundSecret, GainedWeapon, LostLife, NearMiss, NextPhase, NextZone};
    matches!(
        event,
        Boarded | FoundSecret | LostLife | GainedWeapon(_) | NearMiss | NextPhase(_) | NextZone(_)
    )
}

/// Two games are the same whatever their effects are, since a game that is loaded has none.
impl PartialEq for Effects {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
