//! The part of the help that shows everything in the arena.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::arena::draw_pickup;
use super::colours;
use super::neon::Neon;
use super::pen::Pen;
use super::threats::{draw_bullet, draw_enemy};
use crate::games::magic::gauntlet::engine::{Bullet, Enemy, Item, Kind, Pickup};
use crate::model::realtime::Point;
use crate::tui::canvas::{Canvas, take_left, take_top};

const ENTRY_WIDTH: u16 = 19;
const ENTRY_HEIGHT: u16 = 3;
const PICTURE_WIDTH: u16 = 7;
const MIDDLE: Point = Point::new(0, 0);

enum Picture {
    Item(Item),
    Bullet(Kind),
    Enemy(Enemy),
    Warning,
}

/// Draws the legend at the top of `area`, and returns how many rows it took.
pub fn draw(canvas: &mut Canvas, area: Rect) -> u16 {
    let enemy = |kind| Enemy::new(kind, MIDDLE, 100);
    let mut entries = vec![
        (Picture::Item(Item::Gem(1)), "Gem", "gives levels"),
        (Picture::Item(Item::Heart), "Heart", "heals"),
        (Picture::Item(Item::Prize), "Prize", "is a free upgrade"),
        (Picture::Enemy(enemy(Kind::Mote).into_elite()), "Elite", "drops a prize"),
        (Picture::Bullet(Kind::Gunner), "Shot", "hurts"),
        (Picture::Warning, "Warning", "of an attack"),
    ];
    for kind in Kind::ALL.into_iter().filter(|kind| !kind.stats().is_boss) {
        let picture =
            if kind == Kind::Mine { Picture::Bullet(kind) } else { Picture::Enemy(enemy(kind)) };
        entries.push((picture, &kind.stats().name, &kind.stats().text));
    }

    let mut rest = area;
    for row_entries in entries.chunks((area.width / (ENTRY_WIDTH - 1)).max(1).into()) {
        let mut row = take_top(&mut rest, ENTRY_HEIGHT);
        for (picture, name, text) in row_entries {
            let mut entry = take_left(&mut row, ENTRY_WIDTH);
            Pen::draw_picture(canvas, take_left(&mut entry, PICTURE_WIDTH), |pen| {
                picture.draw(pen)
            });
            take_left(&mut entry, 1);
            canvas.text(take_top(&mut entry, 1), Span::styled(*name, canvas.theme.title));
            canvas.paragraph(entry, text, canvas.theme.dim);
        }
        take_top(&mut rest, 1);
    }
    rest.y - area.y
}

impl Picture {
    fn draw(&self, pen: &mut Pen) {
        match *self {
            Self::Item(item) => {
                draw_pickup(pen, &Pickup { item, position: MIDDLE, is_pulled: false })
            }
            Self::Bullet(source) => {
                draw_bullet(
                    pen,
                    Bullet { source, position: MIDDLE, velocity: MIDDLE, age: u32::MAX },
                );
            }
            Self::Warning => {
                pen.draw(Neon::new("target", 2 * Point::PIXEL, colours::WARNING), MIDDLE)
            }
            Self::Enemy(ref enemy) => draw_enemy(pen, enemy, MIDDLE),
        }
    }
}
