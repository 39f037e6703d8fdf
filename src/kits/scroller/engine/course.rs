//! The ground that a game is played on: pieces of map, laid end to end.
//!
//! Each piece is `[Name]` above its rows. Levels come in their order. In an endless course the seed
//! picks the piece for each place, among those whose heading has that place: `[Name] 3-9` or `4-`.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::model::realtime::Point;
use crate::model::{Dice, Seed};

/// The side of a tile.
pub const TILE: i32 = 4 * Point::PIXEL;
/// The rows in view. Row 0 is at the top as a game starts.
const ROWS: i32 = 10;
const TOWER_COLUMNS: i32 = 15;
/// The columns from the start of one level to that of the next.
const LEVEL_STRIDE: i32 = 1_000;
const MOST_PIECES: usize = 100;
const START: char = '@';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Levels,
    /// Endless to the right. The player cannot stop.
    Track,
    /// Endless upward. Its sides are joined.
    Tower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Solid,
    /// It can be jumped through from below.
    Thin,
    Spikes,
    /// It hurts from every side.
    Live,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Course {
    pub layout: Layout,
    pub pieces: Vec<Piece>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Piece {
    pub name: String,
    pub places: RangeInclusive<i32>,
    pub rows: Vec<Vec<u8>>,
}

/// A course as one seed lays it out.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub course: &'a Course,
    pub seed: Seed,
}

impl Tile {
    pub fn of(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' | START => Self::Air,
            '#' => Self::Solid,
            '=' => Self::Thin,
            '^' => Self::Spikes,
            'X' => Self::Live,
            _ => return None,
        })
    }

    pub fn symbol(self) -> char {
        ['.', '#', '=', '^', 'X'][self as usize]
    }
}

impl Layout {
    /// The size of what is in view.
    pub fn view(self) -> Point {
        let width = if self == Self::Tower { TOWER_COLUMNS * TILE } else { 78 * Point::PIXEL };
        Point::new(width, ROWS * TILE)
    }

    /// The same place, within the sides of a tower.
    pub(super) fn wrap(self, at: Point) -> Point {
        if self == Self::Tower {
            Point::new(at.x().rem_euclid(self.view().x()), at.y())
        } else {
            at
        }
    }

    /// The shortest step from one place to another.
    pub fn between(self, from: Point, to: Point) -> Point {
        let half = Point::new(self.view().x() / 2, 0);
        self.wrap(to - from + half) - half
    }

    /// The columns and rows of some lines across the course, which are counted from its start.
    pub(super) fn cells(self, lines: Range<i32>) -> impl Iterator<Item = (i32, i32)> {
        let is_tower = self == Self::Tower;
        lines.flat_map(move |line| {
            let cell = move |at| if is_tower { (at, ROWS - 1 - line) } else { (line, at) };
            (0..if is_tower { TOWER_COLUMNS } else { ROWS }).map(cell)
        })
    }
}

impl Piece {
    fn headed(heading: &str) -> Option<Self> {
        let (name, places) = heading.split_once(']')?;
        let (first, last) = if places.is_empty() { ("0", "") } else { places.split_once('-')? };
        let last = if last.is_empty() { i32::MAX - 1 } else { last.parse::<u16>().ok()?.into() };
        let places = first.trim().parse::<u16>().ok()?.into()..=last;
        let is_plain = name.len() <= 24 && name.bytes().all(|it| matches!(it, b' '..=b'~'));
        is_plain.then(|| Self { name: name.into(), places, rows: Vec::new() })
    }

    fn size(&self) -> (i32, i32) {
        (self.rows.first().map_or(0, Vec::len) as i32, self.rows.len() as i32)
    }

    fn start(&self) -> Option<(i32, i32)> {
        let find = |row: &Vec<u8>| row.iter().position(|&it| char::from(it) == START);
        (0..).zip(&self.rows).find_map(|(y, row)| Some((find(row)? as i32, y)))
    }
}

impl Course {
    pub(super) fn read(
        layout: Layout,
        map: &str,
        is_thing: impl Fn(char) -> bool,
    ) -> Result<Self, String> {
        let mut pieces: Vec<Piece> = Vec::new();
        for (number, line) in (1..).zip(map.lines().map(str::trim)) {
            let fail = |why: &str| format!("line {number}: {why}");
            if let Some(heading) = line.strip_prefix('[') {
                let why = "a heading is [Name], of up to 24 characters, and any places, as in 3-9";
                pieces.push(Piece::headed(heading).ok_or_else(|| fail(why))?);
            } else if !line.is_empty() && !line.starts_with(';') {
                let piece = pieces.last_mut().ok_or_else(|| fail("a [Name] comes first"))?;
                if let Some(odd) = line.chars().find(|&it| Tile::of(it).is_none() && !is_thing(it))
                {
                    return Err(fail(&format!("{odd:?} is no tile and no thing")));
                } else if piece.rows.first().is_some_and(|first| first.len() != line.len()) {
                    return Err(fail("the rows of a piece are of one length"));
                }
                piece.rows.push(line.into());
            }
        }
        let course = Self { layout, pieces };
        course.check().map(|()| course)
    }

    fn check(&self) -> Result<(), String> {
        let first = self.pieces.first().filter(|_| self.pieces.len() <= MOST_PIECES);
        let usual = first.ok_or("there are 1 to 100 pieces")?.size();
        for piece in &self.pieces {
            let (columns, rows) = piece.size();
            let (fits, shape) = match self.layout {
                Layout::Levels => {
                    (rows == ROWS && (20..900).contains(&columns), "10 rows of 20 to 899")
                }
                Layout::Track => {
                    ((columns, rows) == (usual.0, ROWS), "10 rows, as long as the first's")
                }
                Layout::Tower => (
                    (columns, rows) == (TOWER_COLUMNS, usual.1),
                    "rows of 15, as many as the first",
                ),
            };
            let is_first = self.layout == Layout::Levels || piece.places.contains(&0);
            if !fits {
                return Err(format!("[{}] must have {shape}", piece.name));
            } else if is_first && piece.start().is_none() {
                return Err(format!("[{}] needs a start, {START}", piece.name));
            }
        }
        let mut after_each = self.pieces.iter().map(|it| it.places.end() + 1).chain([0]);
        let bare = after_each.find(|&place| place < i32::MAX && self.offers(place).count() == 0);
        bare.map_or(Ok(()), |place| Err(format!("no piece is for place {place}")))
    }

    fn offers(&self, place: i32) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |it| it.places.contains(&place))
    }

    /// The lines from the start of one piece to that of the next.
    pub(super) fn stride(&self) -> i32 {
        match self.layout {
            Layout::Levels => LEVEL_STRIDE,
            Layout::Track => self.pieces[0].size().0,
            Layout::Tower => self.pieces[0].size().1,
        }
    }

    /// How many levels there are, unless it is endless.
    pub fn levels(&self) -> Option<usize> {
        (self.layout == Layout::Levels).then_some(self.pieces.len())
    }
}

impl<'a> Terrain<'a> {
    /// The piece at a place, and by how many columns it is turned round a tower.
    fn piece(self, place: i32) -> Option<(&'a Piece, i32)> {
        let index = usize::try_from(place).ok()?;
        if self.course.layout == Layout::Levels {
            return Some((self.course.pieces.get(index)?, 0));
        }
        let mut dice = Dice::new(self.seed, &[index as u64]);
        let piece = self.course.offers(place).nth(dice.roll(self.course.offers(place).count()))?;
        Some((piece, if place > 0 { dice.roll(TOWER_COLUMNS as usize) as i32 } else { 0 }))
    }

    pub fn name(self, place: i32) -> &'a str {
        self.piece(place).map_or("", |(piece, _)| &piece.name)
    }

    /// What the map has at a column and a row.
    pub fn symbol(self, (column, row): (i32, i32)) -> char {
        let (layout, stride) = (self.course.layout, self.course.stride());
        let line = if layout == Layout::Tower { ROWS - 1 - row } else { column };
        let (place, within) = (line.div_euclid(stride), line.rem_euclid(stride));
        let Some((piece, turn)) = self.piece(place) else { return '#' };
        let (x, y) = match layout {
            Layout::Tower => ((column + turn).rem_euclid(TOWER_COLUMNS), stride - 1 - within),
            // A level has walls at its ends, and a ceiling high enough for any jump.
            Layout::Levels if within >= piece.size().0 || row < -ROWS => return '#',
            Layout::Track if row < 0 => return '#',
            Layout::Levels | Layout::Track => (within, row),
        };
        let row = usize::try_from(y).ok().and_then(|y| piece.rows.get(y));
        row.map_or('.', |row| row[x as usize].into())
    }

    pub fn tile(self, cell: (i32, i32)) -> Tile {
        Tile::of(self.symbol(cell)).unwrap_or(Tile::Air)
    }

    /// Where the player begins the piece at a place, if there is one.
    pub(super) fn start(self, place: i32) -> Option<Point> {
        let ((x, y), stride) = (self.piece(place)?.0.start()?, self.course.stride());
        let is_tower = self.course.layout == Layout::Tower;
        Some(foot_of(if is_tower { (x, ROWS - stride + y) } else { (place * stride + x, y) }))
    }

    /// How far the camera may have moved while it shows `at`.
    pub(super) fn limits(self, at: Point) -> RangeInclusive<i32> {
        let place = at.x() / TILE / LEVEL_STRIDE;
        match self.course.levels().and(self.piece(place)) {
            Some((level, _)) => {
                let first = place * LEVEL_STRIDE * TILE;
                first..=first + level.size().0 * TILE - self.course.layout.view().x()
            }
            None => 0..=i32::MAX,
        }
    }
}

/// The middle of the bottom of a cell.
pub(super) fn foot_of((column, row): (i32, i32)) -> Point {
    Point::new(column * TILE + TILE / 2, (row + 1) * TILE)
}
