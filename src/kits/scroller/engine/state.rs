//! Everything that changes during a game, and the checks that it must pass when it is loaded.
//!
//! The state is stored in save files, so its serialized keys and the order of its fields must not
//! change. The same goes for [`Player`], [`Actor`] and [`Body`].

use serde::{Deserialize, Serialize};

use super::actors::{Actor, MAX_ACTORS};
use super::physics::{Body, MAX_SPEED};
use super::player::Player;
use super::{Dial, TILE, Tally, World, is_default};
use crate::model::realtime::{Knob, MAX_TICKS, OutOfRange, Point, Stick, check_ranges};

/// How many ticks a puff of dust lasts.
pub(super) const PUFF_LIFETIME: u8 = 8;

/// No level extends beyond this, because there are at most 100 of them, 1,000 tiles apart.
const END_OF_LEVELS: i64 = 100_000 * TILE as i64;
/// How far anything can move in a tick. A platform may add its speed to the player's.
const MAX_DISTANCE_PER_TICK: i64 = 2 * MAX_SPEED as i64;
/// How far from the camera anything in play can be. The start of the next level is within this.
const MAX_DISTANCE_FROM_CAMERA: i64 = 2_000 * TILE as i64;

/// The state of a game as plain data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// The number of ticks played so far.
    pub tick: u32,
    /// The value of [`Dial::Speed`].
    #[serde(rename = "speed")]
    pub speed_percent: u16,
    /// The value of [`Dial::PowerUps`].
    pub has_power_ups: bool,
    /// The direction that the player is holding.
    pub stick: Stick,
    pub lives: u8,
    pub points: u32,
    pub kills: u32,
    /// The number of coins collected.
    pub gold: u32,
    pub(super) is_won: bool,
    /// How far the camera has moved along the course, in units. It only decreases when the player
    /// returns to a checkpoint.
    pub(super) scrolled: i32,
    /// Where the player restarts after losing a life or finishing a level.
    pub checkpoint: Point,
    /// The ticks until the player restarts at the checkpoint. Nothing moves while this is above 0.
    #[serde(rename = "lull")]
    pub respawn_timer: u8,
    /// The spawn points of what has been collected or killed in this level. Those things do not
    /// come back after a lost life, so their points cannot be earned twice.
    #[serde(rename = "gone")]
    pub(super) used_spawn_points: Vec<Point>,
    /// The position and age of each puff of dust, left by a dead enemy or a crumbled platform.
    pub puffs: Vec<(Point, u8)>,
    pub player: Player,
    pub(super) actors: Vec<Actor>,
    /// How far the flood has risen, in units.
    #[serde(rename = "flood", default, skip_serializing_if = "is_default")]
    pub(super) flood_height: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tally: Option<Tally>,
}

impl World {
    /// Checks that every number in the state is in a range that the engine can handle. A restored
    /// state comes from a file, which may have been edited.
    pub(super) fn validate_state(&self) -> Result<(), OutOfRange> {
        let state = &self.state;
        let max_travel = END_OF_LEVELS + i64::from(state.tick) * MAX_DISTANCE_PER_TICK;

        // These come first, because the camera's position is computed from `scrolled`.
        check_ranges(&[
            ("tick", state.tick <= MAX_TICKS),
            ("speed", Dial::Speed.range().contains(&state.speed_percent)),
            ("scrolled", (0..=max_travel).contains(&state.scrolled.into())),
            (
                "flood",
                (0..=max_travel + MAX_DISTANCE_FROM_CAMERA).contains(&state.flood_height.into()),
            ),
        ])?;

        let origin = Point::default();
        let camera = self.camera();
        let is_near_camera = |position| axis_distance(position, camera) <= MAX_DISTANCE_FROM_CAMERA;
        let is_valid_body = |body: &Body| {
            is_near_camera(body.position)
                && axis_distance(body.velocity, origin) <= MAX_DISTANCE_PER_TICK
        };
        let is_valid_actor = |actor: &Actor| {
            self.rules.thing(actor.symbol).is_some_and(|thing| actor.hits <= thing.armour)
                && actor.age <= state.tick
                && actor.attack.is_none_or(|attack| attack.began <= actor.age)
                && is_valid_body(&actor.body)
                && axis_distance(actor.spawn_point, origin) <= max_travel
        };
        let is_valid_puff =
            |&(position, age): &(Point, u8)| is_near_camera(position) && age < PUFF_LIFETIME;
        // In an endless course the checkpoint may still be the start, however far behind that is.
        let has_valid_checkpoint = is_near_camera(state.checkpoint)
            || self.terrain().start_position(0) == Some(state.checkpoint);

        check_ranges(&[
            ("the player", is_valid_body(&state.player.body)),
            ("wounds", state.player.wounds < self.rules.player().hearts.max(1)),
            ("the checkpoint", has_valid_checkpoint),
            ("a puff", state.puffs.iter().all(is_valid_puff)),
            (
                "an actor",
                state.actors.len() <= MAX_ACTORS && state.actors.iter().all(is_valid_actor),
            ),
        ])
    }
}

/// Returns the greater of the horizontal and vertical distances. It cannot overflow.
fn axis_distance(from: Point, to: Point) -> i64 {
    let horizontal = from.x().abs_diff(to.x());
    let vertical = from.y().abs_diff(to.y());
    horizontal.max(vertical).into()
}
