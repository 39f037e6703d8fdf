//! The outlines in `assets/art/outlines.toml`, and their geometry.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use serde::Deserialize;

/// The coordinate at the edge of an outline.
const OUTLINE_SIZE: f32 = 100.0;

static OUTLINES: LazyLock<BTreeMap<String, Outline>> = LazyLock::new(|| {
    toml::from_str(include_str!("../assets/art/outlines.toml")).expect("a test draws every outline")
});

/// A table of `outlines.toml`, which explains the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outline {
    lines: Vec<Vec<f32>>,
    polygons: Vec<Vec<f32>>,
    circles: Vec<f32>,
    dots: u8,
    pub fill: Fill,
    pub letter: Option<char>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fill {
    #[default]
    None,
    Dark,
    /// A thin scatter of dots, through which the floor shows.
    Dotted,
    Solid,
    /// Nearly white, with a line in the shape's own colour.
    Hot,
    /// Solid, with no line around it, so that several can be joined end to end.
    Beam,
}

impl Outline {
    pub fn named(name: &str) -> Option<&'static Self> {
        OUTLINES.get(name)
    }
}

/// An `x` and a `y` in pixels of the sprite, from its middle.
type Vector = [f32; 2];

/// An outline after it has been stretched and turned.
pub struct Geometry {
    /// The straight pieces of the open lines.
    segments: Vec<[Vector; 2]>,
    /// The edges of each polygon.
    polygons: Vec<Vec<[Vector; 2]>>,
    radii: Vec<f32>,
}

impl Geometry {
    /// Stretches an outline to `half_size` from its middle, and turns it clockwise.
    pub fn new(outline: &Outline, half_size: Vector, radians: f32) -> Self {
        let [scale_x, scale_y] = half_size.map(|length| length / OUTLINE_SIZE);
        let (sine, cosine) = radians.sin_cos();
        let place = |&[x, y]: &Vector| {
            let x = x * scale_x;
            let y = y * scale_y;
            [x * cosine - y * sine, x * sine + y * cosine]
        };
        let segments_of = |coordinates: &[f32], is_closed: bool| {
            let mut points: Vec<Vector> = coordinates.as_chunks().0.iter().map(place).collect();
            if is_closed {
                points.extend_from_within(..1);
            }
            points.windows(2).map(|pair| [pair[0], pair[1]]).collect::<Vec<_>>()
        };

        let mut segments: Vec<_> =
            outline.lines.iter().flat_map(|line| segments_of(line, false)).collect();
        for index in 0..outline.dots {
            let (y, x) = (f32::from(index) * TAU / f32::from(outline.dots)).sin_cos();
            // A dot is put in the middle of a pixel, so that it cannot fall between two.
            let dot = place(&[x * OUTLINE_SIZE, y * OUTLINE_SIZE]).map(f32::round);
            segments.push([dot, dot]);
        }

        Self {
            segments,
            polygons: outline.polygons.iter().map(|polygon| segments_of(polygon, true)).collect(),
            radii: outline.circles.iter().map(|radius| radius * scale_x).collect(),
        }
    }

    fn all_segments(&self) -> impl Iterator<Item = &[Vector; 2]> {
        self.segments.iter().chain(self.polygons.iter().flatten())
    }

    /// Returns how far the shape reaches from its middle, across and down.
    pub fn extent(&self) -> Vector {
        let mut extent = [self.radii.iter().copied().fold(0.0, f32::max); 2];
        for [x, y] in self.all_segments().flatten() {
            extent = [extent[0].max(x.abs()), extent[1].max(y.abs())];
        }
        extent
    }

    pub fn distance_to_line(&self, point: Vector) -> f32 {
        let to_circles = self.radii.iter().map(|radius| (length(point) - radius).abs());
        let to_segments = self.all_segments().map(|&segment| distance_to_segment(point, segment));
        to_circles.chain(to_segments).fold(f32::MAX, f32::min)
    }

    pub fn contains(&self, [x, y]: Vector) -> bool {
        // A ray from a point inside a polygon crosses its edges an odd number of times.
        let is_crossed = |&&[[x0, y0], [x1, y1]]: &&[Vector; 2]| {
            (y0 > y) != (y1 > y) && x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        };
        self.radii.iter().any(|&radius| length([x, y]) <= radius)
            || self.polygons.iter().any(|edges| edges.iter().filter(is_crossed).count() % 2 == 1)
    }
}

pub fn length([x, y]: Vector) -> f32 {
    (x * x + y * y).sqrt()
}

fn distance_to_segment([x, y]: Vector, [[x0, y0], [x1, y1]]: [Vector; 2]) -> f32 {
    let [dx, dy] = [x1 - x0, y1 - y0];
    let along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy).max(f32::EPSILON);
    let along = along.clamp(0.0, 1.0);
    length([x - x0 - along * dx, y - y0 - along * dy])
}
