//! Enemies sorted into squares, so that finding those near a place takes no longer in a larger arena.

use super::state::Enemy;
use crate::model::realtime::Point;

const SQUARE: i32 = 4 * Point::PIXEL;

pub(super) struct SpatialGrid {
    columns: i32,
    rows: i32,
    /// Where in `members` each square starts, in reading order, and where the last ends.
    starts: Vec<u32>,
    /// Copied out, so that neighbours lie side by side in memory.
    pub members: Vec<Member>,
    largest_radius: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Member {
    pub at: Point,
    pub radius: i32,
    pub index: usize,
}

impl SpatialGrid {
    /// `radii` are by breed.
    pub fn of(enemies: &[Enemy], radii: [i32; 3], arena: Point) -> Self {
        let (columns, rows) = (arena.x() / SQUARE + 1, arena.y() / SQUARE + 1);
        let square = |at: Point| (index(at.y(), rows) * columns + index(at.x(), columns)) as usize;
        let (mut starts, mut members) =
            (vec![0; (columns * rows + 1) as usize], vec![Member::default(); enemies.len()]);
        // A counting sort: each count becomes its square's end, and is counted back to its start.
        enemies.iter().for_each(|enemy| starts[square(enemy.at)] += 1);
        (1..starts.len()).for_each(|it| starts[it] += starts[it - 1]);
        for (index, enemy) in enemies.iter().enumerate() {
            let start = &mut starts[square(enemy.at)];
            *start -= 1;
            members[*start as usize] =
                Member { at: enemy.at, radius: radii[enemy.breed as usize], index };
        }
        Self { columns, rows, starts, members, largest_radius: radii.into_iter().fold(0, i32::max) }
    }

    /// Shows `meet` each who touches a circle, for as long as it returns true.
    pub fn touching(&self, at: Point, radius: i32, mut meet: impl FnMut(&Member) -> bool) {
        let reach = radius + self.largest_radius;
        let span =
            |middle: i32, count| (index(middle - reach, count), index(middle + reach, count) + 1);
        let ((left, right), (top, bottom)) = (span(at.x(), self.columns), span(at.y(), self.rows));
        for y in top..bottom {
            let start = |x: i32| self.starts[(y * self.columns + x) as usize] as usize;
            for member in &self.members[start(left)..start(right)] {
                if member.at.is_within(radius + member.radius, at) && !meet(member) {
                    return;
                }
            }
        }
    }
}

fn index(place: i32, count: i32) -> i32 {
    (place / SQUARE).clamp(0, count - 1)
}
