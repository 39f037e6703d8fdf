//! The player's state, and how their keys change it.

mod movement;
mod platforms;
mod weapons;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::physics::Body;
use super::rules::{Lift, PlayerStats};
use super::{Power, World, is_default};
use crate::model::realtime::{Button, Point, Refusal};

/// The player's state. Each timer counts down by one on every tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub body: Body,
    /// While this is above 0, a recent press of jump still counts.
    #[serde(rename = "jump")]
    jump_timer: u8,
    /// While this is above 0, a recent press of fire still counts.
    #[serde(rename = "fire")]
    fire_timer: u8,
    /// While this is above 0, the player is on the ground, or left it recently enough to jump.
    #[serde(rename = "footing")]
    ground_timer: u8,
    /// The ticks until the player can fire again.
    #[serde(rename = "reload")]
    reload_timer: u8,
    /// The ticks until the player can be hurt again.
    #[serde(rename = "grace")]
    pub invulnerable_ticks: u8,
    /// The ticks that are left of each active power.
    pub powers: BTreeMap<Power, u16>,
    /// The hearts that have been lost from this life.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wounds: u8,
    /// The symbol of the vehicle that the player is riding.
    #[serde(default, skip_serializing_if = "is_default")]
    pub vehicle: Option<char>,
    /// True while gravity pulls the player upward.
    #[serde(rename = "flipped", default, skip_serializing_if = "is_default")]
    pub is_flipped: bool,
    /// The weapons that have been won.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapons: BTreeSet<char>,
    /// The one that is in use, or `None` for the usual shot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) weapon: Option<char>,
    /// True if the weapon was changed since the last tick.
    #[serde(rename = "swapped", default, skip_serializing_if = "is_default")]
    has_swapped: bool,
    /// True while releasing the key would shorten the jump.
    #[serde(rename = "jumping", default, skip_serializing_if = "is_default")]
    can_cut_jump: bool,
    /// True if the stick was up in the last tick. It is only kept if jumps can be shortened.
    #[serde(rename = "holding", default, skip_serializing_if = "is_default")]
    was_holding_up: bool,
    /// True while the player is close enough to something harmful for a near miss.
    #[serde(rename = "grazing", default, skip_serializing_if = "is_default")]
    pub(super) is_grazing: bool,
}

impl Player {
    pub fn has_power(&self, power: Power) -> bool {
        self.powers.contains_key(&power)
    }

    /// Puts the player at `position`, standing still and facing right, with no buttons pressed.
    pub(super) fn reset_to(&mut self, position: Point) {
        self.body = Body { position, ..Body::default() };
        self.jump_timer = 0;
        self.fire_timer = 0;
        self.wounds = 0;
    }

    pub(super) fn leave_vehicle(&mut self) {
        self.vehicle = None;
        self.is_flipped = false;
    }

    /// Sends the player upward at `speed`, and uses up any press of jump.
    pub(super) fn launch(&mut self, speed: u16) {
        self.body.set_velocity_y(-i32::from(speed));
        self.jump_timer = 0;
        self.ground_timer = 0;
        self.can_cut_jump = false;
    }

    fn touch_ground(&mut self, stats: &PlayerStats) {
        self.ground_timer = stats.coyote_ticks + 1;
    }

    /// Counts down every timer, and removes the powers that have run out.
    fn advance_timers(&mut self) {
        self.has_swapped = false;
        self.jump_timer = self.jump_timer.saturating_sub(1);
        self.fire_timer = self.fire_timer.saturating_sub(1);
        self.ground_timer = self.ground_timer.saturating_sub(1);
        self.reload_timer = self.reload_timer.saturating_sub(1);
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);

        self.powers.retain(|_, ticks_left| {
            let is_active = *ticks_left > 0;
            *ticks_left = ticks_left.saturating_sub(1);
            is_active
        });
    }
}

impl World {
    /// Remembers a button press, so that the next few ticks can act on it.
    pub(super) fn press(&mut self, button: Button) -> Result<(), Refusal> {
        let stats = self.player_stats();
        let can_fire = self.weapon().is_some();
        let player = &mut self.state.player;
        let timer = match button {
            Button::Jump if stats.lift != Lift::Bounce => &mut player.jump_timer,
            Button::Fire if can_fire => &mut player.fire_timer,
            Button::Swap => return self.swap_weapon(),
            _ => return Err(Refusal::NoButton),
        };

        // A timer that is still full shows that no tick has passed since the last press.
        let full = stats.input_buffer_ticks + 1;
        if *timer == full {
            return Err(Refusal::Pressed);
        }
        *timer = full;
        Ok(())
    }

    /// Counts a push of the stick upward as a press of jump, where merely holding it does not jump.
    fn press_jump_if_pushed_up(&mut self) {
        let stats = self.player_stats();
        let is_holding_up = stats.has_variable_jump() && self.is_holding_up();
        let player = &mut self.state.player;
        if is_holding_up && !player.was_holding_up {
            player.jump_timer = stats.input_buffer_ticks + 1;
        }
        player.was_holding_up = is_holding_up;
    }
}
