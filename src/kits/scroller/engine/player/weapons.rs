//! Firing, and changing weapons. A *weapon* is the symbol of the thing that it fires.

use crate::kits::scroller::engine::rules::changed_by;
use crate::kits::scroller::engine::{Event, Power, World};
use crate::model::realtime::Refusal;

/// The vertical speed at which the outer shots of a fan of three move away from the middle one.
const SPREAD_DRIFT: i16 = 200;

impl World {
    /// Returns the weapon that the player would fire, if they can fire.
    pub fn weapon(&self) -> Option<char> {
        self.state.player.weapon.or(self.rules.player().shot)
    }

    /// Changes to the next weapon that the player has won, and after the last to their usual one.
    pub(super) fn swap_weapon(&mut self) -> Result<(), Refusal> {
        let player = &mut self.state.player;
        if player.weapons.is_empty() {
            return Err(Refusal::NoButton);
        }
        // Swapping takes no time, so without this a record could grow for ever.
        if player.has_swapped {
            return Err(Refusal::Pressed);
        }
        player.has_swapped = true;
        player.weapon = player.weapons.iter().copied().find(|&next| Some(next) > player.weapon);
        Ok(())
    }

    /// Fires if the button was pressed recently and the player has reloaded.
    pub(super) fn fire_if_ready(&mut self, events: &mut Vec<Event>) {
        let Some(shot) = self.weapon().and_then(|symbol| self.rules.thing(symbol)) else { return };
        let player = &mut self.state.player;
        if player.fire_timer == 0 || player.reload_timer > 0 {
            return;
        }
        let reload_ticks = shot.reload_ticks.unwrap_or(self.rules.player().reload_ticks);
        let reload_ticks = changed_by(reload_ticks.into(), self.rules.gear().reload);
        player.reload_timer = reload_ticks.try_into().unwrap_or(u8::MAX);
        player.fire_timer = 0;

        let shooter = player.body;
        let symbol = shot.symbol;
        let is_fan = shot.is_fan || player.has_power(Power::Spread);
        let drifts: &[i16] = if is_fan { &[0, SPREAD_DRIFT, -SPREAD_DRIFT] } else { &[0] };
        for &drift in drifts {
            self.spawn_projectile(shooter, symbol, drift);
        }
        events.push(Event::Fired);
    }
}
