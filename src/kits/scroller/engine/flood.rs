//! The flood that rises through a tower, so that the player cannot stay where they are.

use super::rules::changed_by;
use super::{Power, TILE, World};

impl World {
    /// Returns the `y` of the flood's surface, if there is a flood.
    pub fn flood_surface(&self) -> Option<i32> {
        let lag = i32::from(self.rules.flood()?.max_lag) * TILE;
        Some(self.layout().view_size().y() + lag - self.state.flood_height)
    }

    pub(super) fn raise_flood(&mut self) {
        let Some(flood) = self.rules.flood() else { return };
        let mut height = self.state.flood_height;
        if !self.state.player.has_power(Power::Frost) {
            let speed = self.grown_speed(flood.start_speed, flood.speed_growth, flood.top_speed);
            height += changed_by(speed.into(), self.rules.gear().flood) as i32;
        }
        self.state.flood_height = height.max(self.state.scrolled);
    }
}
