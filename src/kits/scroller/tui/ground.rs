//! Draws the tiles that are in view.
//!
//! Solid ground is one texture, with edges laid over it wherever it meets the air, so any shape
//! joins up. Neighbouring tiles are drawn as one rectangle, which saves a terminal much work.

use ratatui::layout::{Position, Rect};

use super::pen::Pen;
use super::scenery::Scenery;
use crate::gfx::{Bounds, Pixel, Texture, merge_cells};
use crate::kits::scroller::engine::{Cell, Feature, Layout, TILE, Tile, World};
use crate::model::realtime::Point;

/// How fast the streaks of a draught are shown to rise, in units per tick.
const DRAUGHT_SPEED: i32 = 300;

type Kind = (Tile, Option<Feature>);

/// A tile, and those on each side of it.
#[derive(Clone, Copy)]
struct Neighbours {
    own: Kind,
    above: Kind,
    below: Kind,
    left: Kind,
    right: Kind,
}

/// The tiles in view.
pub struct Ground {
    /// The cell at the top left.
    first: Cell,
    size: Rect,
    /// Row by row, with a border of one tile all round.
    kinds: Vec<Kind>,
    /// True while the player is inside a false wall, which then shows what is behind it.
    is_secret_open: bool,
    /// The time by which belts and draughts have moved.
    ticks: i32,
}

fn has_feature((_, feature): Kind, wanted: Feature) -> bool {
    feature == Some(wanted)
}

impl Ground {
    pub fn in_view(world: &World, is_animated: bool) -> Self {
        let first = Cell::containing(world.camera());
        let view_size = world.layout().view_size();
        let columns = view_size.x() / TILE + 2;
        let rows = view_size.y() / TILE + 1;

        let mut kinds = Vec::new();
        for row in first.row - 1..=first.row + rows {
            // Ground that reaches the top or the bottom of the view is drawn as if it went on.
            let row = if world.layout() == Layout::Tower { row } else { row.clamp(0, rows - 2) };
            for column in first.column - 1..=first.column + columns {
                kinds.push(world.terrain().tile_and_feature(Cell::new(column, row)));
            }
        }
        Self {
            first,
            size: Rect::new(0, 0, columns as u16, rows as u16),
            kinds,
            is_secret_open: world.surroundings() == Some(Feature::FalseWall),
            ticks: if is_animated { world.state.tick as i32 } else { 0 },
        }
    }

    fn neighbours(&self, place: Position) -> Neighbours {
        let stride = usize::from(self.size.width) + 2;
        let index = (usize::from(place.y) + 1) * stride + usize::from(place.x) + 1;
        Neighbours {
            own: self.kinds[index],
            above: self.kinds[index - stride],
            below: self.kinds[index + stride],
            left: self.kinds[index - 1],
            right: self.kinds[index + 1],
        }
    }

    /// Covers the tiles that pass `test` with copies of `texture`, one of which starts at `origin`.
    fn cover_from(
        &self,
        pen: &mut Pen,
        texture: Option<Texture>,
        origin: Pixel,
        test: &dyn Fn(Neighbours) -> bool,
    ) {
        let Some(texture) = texture else { return };
        let top_left = pen.to_pixel(self.first.top_left());
        for cells in merge_cells(self.size, |place| test(self.neighbours(place))) {
            let bounds = Bounds::of_cells(cells, pen.tile_size()).shifted(top_left);
            pen.scene.tile_from(texture.clone(), bounds, origin);
        }
    }

    fn cover(&self, pen: &mut Pen, texture: Option<Texture>, test: &dyn Fn(Neighbours) -> bool) {
        self.cover_from(pen, texture, (0, 0), test);
    }

    /// Returns how far a texture that repeats with every tile has moved, at `speed`.
    fn travel(&self, speed: i32) -> i32 {
        self.ticks % TILE * speed % TILE
    }

    fn looks_solid(&self, kind: Kind) -> bool {
        kind == (Tile::Solid, None)
            || (has_feature(kind, Feature::FalseWall) && !self.is_secret_open)
    }

    /// Draws what goes behind the actors: water, draughts and the inside of a false wall.
    pub fn draw_behind(&self, pen: &mut Pen, scenery: &Scenery, is_second_frame: bool) {
        let is_water = |kind| has_feature(kind, Feature::Water);
        let is_surface = |at: Neighbours| at.above.0 != Tile::Solid && !is_water(at.above);
        self.cover(pen, pen.texture("water tile"), &|at| is_water(at.own) && !is_surface(at));
        let surface = pen.frame("water top", is_second_frame);
        self.cover(pen, surface, &|at| is_water(at.own) && is_surface(at));

        let risen = pen.to_pixel(Point::new(0, -self.travel(DRAUGHT_SPEED)));
        let is_draught = |at: Neighbours| matches!(at.own.1, Some(Feature::Draught(_)));
        self.cover_from(pen, pen.texture("draught tile"), risen, &is_draught);

        if self.is_secret_open {
            let inside = scenery.tile(pen, "fill").map(|fill| fill.darkened(true).darkened(true));
            self.cover(pen, inside, &|at| has_feature(at.own, Feature::FalseWall));
        }
    }

    /// Draws the rest, which goes in front of the actors so that a false wall hides them.
    pub fn draw_in_front(&self, pen: &mut Pen, scenery: &Scenery) {
        self.draw_solid(pen, scenery);

        let is_thin = |kind: Kind| kind.0 == Tile::Thin;
        let ends_at = |own: Kind, beside: Kind| is_thin(own) && beside.0 == Tile::Air;
        let end = scenery.tile(pen, "thin-end");
        self.cover(pen, scenery.tile(pen, "thin"), &|at| is_thin(at.own));
        self.cover(pen, end.clone(), &|at| ends_at(at.own, at.left));
        self.cover(pen, end.map(|end| end.mirrored(true)), &|at| ends_at(at.own, at.right));

        self.cover(pen, pen.texture("spike tile"), &|at| at.own.0 == Tile::Spikes);
        self.cover(pen, pen.texture("hazard tile"), &|at| at.own.0 == Tile::Hazard);

        let mut belt_speeds: Vec<i16> = Vec::new();
        for (_, feature) in &self.kinds {
            if let Some(Feature::Belt(speed)) = *feature
                && !belt_speeds.contains(&speed)
            {
                belt_speeds.push(speed);
            }
        }
        for speed in belt_speeds {
            // The art runs to the left.
            let belt = pen.texture("belt tile").map(|belt| belt.mirrored(speed > 0));
            let moved = pen.to_pixel(Point::new(self.travel(speed.into()), 0));
            self.cover_from(pen, belt, moved, &|at| has_feature(at.own, Feature::Belt(speed)));
        }
    }

    fn draw_solid(&self, pen: &mut Pen, scenery: &Scenery) {
        let is_edge = |own: Kind, beside: Kind| {
            self.looks_solid(own) && !self.looks_solid(beside) && beside.0 != Tile::Solid
        };
        let side = scenery.tile(pen, "side");
        self.cover(pen, scenery.tile(pen, "fill"), &|at| self.looks_solid(at.own));
        self.cover(pen, scenery.tile(pen, "bottom"), &|at| is_edge(at.own, at.below));
        self.cover(pen, side.clone(), &|at| is_edge(at.own, at.left));
        self.cover(pen, side.map(|side| side.mirrored(true)), &|at| is_edge(at.own, at.right));
        self.cover(pen, scenery.tile(pen, "top"), &|at| is_edge(at.own, at.above));

        let is_cracked = |at: Neighbours| self.looks_solid(at.own) && at.own.0 == Tile::Air;
        self.cover(pen, pen.texture("crack"), &is_cracked);
    }
}
