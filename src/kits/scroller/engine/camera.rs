//! The camera, which follows the player forward along the course.
//!
//! The camera is part of the rules, not just of the drawing: scrolling earns points and spawns
//! actors, and the player cannot go back out of view.

use std::ops::Range;

use super::physics::Size;
use super::{Event, Layout, TILE, World};
use crate::model::realtime::Point;

/// How far the camera keeps the player from the left edge of the view, in a level and on a track.
const LEVEL_LEFT_MARGIN: i32 = 7 * TILE;
const TRACK_LEFT_MARGIN: i32 = 3 * TILE;
/// How far the camera keeps the player's feet below the top of the view, in a tower.
const TOWER_TOP_MARGIN: i32 = 4 * TILE + Point::PIXEL;
/// Actors spawn up to this many lines ahead of the last that is fully visible, so that they do not
/// appear out of nowhere.
const SPAWN_AHEAD_LINES: i32 = 2;

impl World {
    /// Returns the position of the view's top left corner.
    pub fn camera(&self) -> Point {
        let scrolled = self.state.scrolled;
        match self.layout() {
            Layout::Tower => Point::new(0, -scrolled),
            Layout::Levels | Layout::Track => Point::new(scrolled, 0),
        }
    }

    /// Returns the [slot](super::course) that the camera is in. In a course with levels, this is
    /// the number of the current level, counting from 0.
    pub fn current_slot(&self) -> i32 {
        self.state.scrolled / TILE / self.rules.course().stride()
    }

    /// Moves the camera forward to follow the player. Each line that comes into range earns points
    /// and spawns its actors.
    pub(super) fn scroll(&mut self, events: &mut Vec<Event>) {
        let old_end = self.lines_in_range().end;
        let old_camera = self.camera();
        let old_zone = self.zone_index();
        self.state.scrolled = self.state.scrolled.max(self.target_scroll());

        self.move_pinned_actors(self.camera() - old_camera);
        if let Some(zone) = self.zone_index()
            && Some(zone) != old_zone
        {
            events.push(Event::NextZone(zone + 1));
        }

        let new_lines = old_end..self.lines_in_range().end;
        self.add_points(new_lines.len() as u32, self.rules.scoring().per_tile);
        self.spawn_actors(new_lines);
    }

    fn move_pinned_actors(&mut self, offset: Point) {
        for actor in &mut self.state.actors {
            let step = self.rules.thing(actor.symbol).and_then(|thing| actor.current_step(thing));
            if step.is_some_and(|(step, _)| step.is_pinned) {
                actor.body.position += offset;
            }
        }
    }

    /// Returns the index of the zone that the camera is in, if it is in one.
    pub fn zone_index(&self) -> Option<usize> {
        self.rules.zone_index(self.current_slot())
    }

    /// Returns how many tiles the player is from where the game started.
    pub fn distance(&self) -> u32 {
        let units = match self.layout() {
            Layout::Levels => self.state.player.body.position.x() - self.start_line() * TILE,
            Layout::Track | Layout::Tower => self.state.scrolled,
        };
        (units / TILE).max(0) as u32
    }

    /// Returns the column that the player is in at a [distance](Self::distance), or in a tower the
    /// row that their feet are in.
    pub fn place_at_distance(&self, distance: u32) -> i64 {
        let distance = i64::from(distance);
        match self.layout() {
            Layout::Levels => i64::from(self.start_line()) + distance,
            Layout::Track => i64::from(TRACK_LEFT_MARGIN / TILE) + distance,
            Layout::Tower => i64::from(TOWER_TOP_MARGIN / TILE) - distance,
        }
    }

    fn start_line(&self) -> i32 {
        self.rules.first_slot() * self.rules.course().stride()
    }

    /// Returns the scroll distance that would put the player at their usual position in the view.
    pub(super) fn target_scroll(&self) -> i32 {
        let player = self.state.player.body.position;
        let ideal = match self.layout() {
            Layout::Levels => player.x() - LEVEL_LEFT_MARGIN,
            Layout::Track => player.x() - TRACK_LEFT_MARGIN,
            Layout::Tower => TOWER_TOP_MARGIN - player.y(),
        };
        let limits = self.terrain().scroll_limits(player);
        ideal.clamp(*limits.start(), *limits.end())
    }

    /// Returns the [lines](super::layout) that are in view or just ahead of it.
    pub(super) fn lines_in_range(&self) -> Range<i32> {
        let view_size = self.layout().view_size();
        let view_length = match self.layout() {
            Layout::Tower => view_size.y(),
            Layout::Levels | Layout::Track => view_size.x(),
        };
        let start = self.state.scrolled / TILE;
        let end = (self.state.scrolled + view_length) / TILE + SPAWN_AHEAD_LINES;
        start..end
    }

    /// Shortens a horizontal move so that it does not take a box past the left edge of the view.
    /// A tower's sides wrap around, so there the move is unchanged.
    pub(super) fn limit_leftward_move(&self, distance: i32, position: Point, size: Size) -> i32 {
        if self.layout() == Layout::Tower {
            return distance;
        }
        let left_edge = position.x() - size.half_width();
        let space_on_left = (left_edge - self.camera().x()).max(0);
        distance.max(-space_on_left)
    }
}
