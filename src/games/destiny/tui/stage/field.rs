//! Draws the picture of a battle: the two lines facing each other, with the front of each in the
//! middle.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::fighters::{MIN_INFO_ROWS, TALL_INFO_ROWS};
use super::{Fighter, PlanOverlay, Stage};
use crate::games::destiny::engine::{Event, Position, Side, TEAM_SIZE, Tier};
use crate::games::destiny::play::battle_log;
use crate::games::destiny::tui::art::{Figure, Picture, Pose, draw_label};
use crate::tui::canvas::{Canvas, take_bottom};

/// A field with at least this many rows has the taller text under its fighters.
const MIN_TALL_ROWS: u16 = 17;
/// The rows above an ordinary fighter's head that are kept for labels.
const LABEL_ROWS: u16 = 2;
/// The widths of an ordinary fighter's column and of a boss's, in proportion.
const COLUMN_WEIGHT: u16 = 2;
const BOSS_COLUMN_WEIGHT: u16 = 3;

impl Stage {
    /// Draws the picture, with the text about each fighter under it. Returns the area of each.
    pub(super) fn draw_field(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        overlay: &PlanOverlay,
    ) -> Vec<(Position, Rect)> {
        let info_rows = if area.height >= MIN_TALL_ROWS { TALL_INFO_ROWS } else { MIN_INFO_ROWS };
        let info = take_bottom(&mut area, info_rows);

        let setup = self.battle.setup();
        let rows = if setup.has_boss() { area.height } else { area.height - LABEL_ROWS };
        let room = Size::new(area.width / (2 * TEAM_SIZE as u16), rows);
        let mut picture = Picture::new(canvas, area, room, setup.has_boss());
        picture.draw_backdrop(canvas, setup.scene);

        // Bosses are drawn first and an attacker last, so that the small are not hidden.
        let mut back_to_front: Vec<_> = self.fighters.iter().collect();
        back_to_front.sort_by_key(|fighter| {
            let position = fighter.position;
            (self.pose(fighter) == Pose::Strike, !self.is_boss(position), position.index % 2 == 0)
        });
        let mut bodies = Vec::new();
        for &fighter in &back_to_front {
            let column = self.column_of(fighter.position, area);
            let head_row = self.draw_fighter(&mut picture, fighter, column);
            bodies
                .push((fighter, Rect { y: head_row, height: area.bottom() - head_row, ..column }));
        }
        picture.show(canvas);

        let mut areas = Vec::new();
        for (fighter, body) in bodies {
            let above = Rect { y: area.y, height: body.y - area.y, ..body };
            self.draw_labels(canvas, above, fighter, overlay);
            let text_area = Rect { y: info.y, height: info.height, ..body };
            self.draw_info(canvas, text_area, fighter, overlay);
            areas.push((fighter.position, body.union(text_area)));
        }
        self.draw_speech(canvas, Rect { height: 1, ..area });
        areas
    }

    /// Draws a fighter and any effect over them. Returns the row that the top of their head is in.
    fn draw_fighter(&self, picture: &mut Picture, fighter: &Fighter, column: Rect) -> u16 {
        let position = fighter.position;
        let faces_left = position.side == Side::Enemy;
        let pose = self.pose(fighter);

        let forwards = match pose {
            Pose::Strike => picture.scale.length(8, 3),
            Pose::Recoil => -picture.scale.length(2, 1),
            _ => 0,
        };
        let x = picture.middle_of(column) + if faces_left { -forwards } else { forwards };
        // The middle of a line stands a little further away.
        let is_further = position.index % 2 == 1 && !self.is_boss(position);
        let y = picture.feet_y() - if is_further { picture.scale.length(3, 0) } else { 0 };

        let figure = Figure { character: self.battle.character(position), pose, faces_left };
        let bounds = picture.draw_figure(figure, (x, y));
        if let Some((effect, frame)) = self.effect_over(fighter) {
            picture.draw_move_effect(effect, frame, bounds.centre(), faces_left);
        }
        picture.row_at(bounds.y)
    }

    /// Shows what a boss says as they begin a phase.
    fn draw_speech(&self, canvas: &mut Canvas, row: Rect) {
        if let [Event::BeganPhase(..), ..] = self.current_group[..]
            && let Some(line) = battle_log::describe_group(&self.current_group, &self.battle)
        {
            draw_label(canvas, row, &line, Color::White);
        }
    }

    fn is_boss(&self, position: Position) -> bool {
        self.battle.character(position).tier == Tier::Boss
    }

    /// Returns the columns of `area` that belong to the fighter at `position`.
    fn column_of(&self, position: Position, area: Rect) -> Rect {
        let weight = |other| if self.is_boss(other) { BOSS_COLUMN_WEIGHT } else { COLUMN_WEIGHT };
        let line = || self.battle.positions(position.side).map(weight);
        let total = line().sum::<u16>().max(COLUMN_WEIGHT * TEAM_SIZE as u16);

        let half = area.width / 2;
        let width = half * weight(position) / total;
        let from_middle = half * line().take(position.index).sum::<u16>() / total;
        let x = match position.side {
            Side::Team => half - from_middle - width,
            Side::Enemy => half + from_middle,
        };
        Rect { x: area.x + x, width, ..area }
    }
}
