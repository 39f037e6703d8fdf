//! Sprite sheets. All art is kept in these text files, with one letter of `assets/palette.txt` for
//! each pixel, and `.` where it is transparent.
//!
//! ```text
//! ; A comment.
//!
//! [flame]
//! .r.
//! ryr
//!
//! [flame @2]
//! r.
//! yr
//!
//! [flame in letters]
//! /\
//!
//! [ember] flame rR yw
//! ```
//!
//! A sprite has a heading, then its rows, and then an empty line. There are three special headings:
//!
//! - `[NAME @N]` is a smaller version, about N pixels across, for half blocks.
//! - `[NAME in letters]` is the ASCII form. A backtick in it is not drawn, and only protects the
//!   spaces at the ends of a row.
//! - `[NAME] OTHER rR yw` is a copy of OTHER, with `R` for `r` and `w` for `y`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::{Sprite, Texture, palette_colour};

/// Makes a [`Sheet`] by embedding one or more files. Paths are relative to the calling source file.
macro_rules! sheet {
    ($($file:expr),+) => {
        $crate::gfx::Sheet::new(&[$(include_str!($file)),+])
    };
}
pub(crate) use sheet;

/// A set of named sprites. Each is parsed when it is first needed, and then shared by all players.
pub struct Sheet {
    files: &'static [&'static str],
    entries: OnceLock<BTreeMap<&'static str, Entry>>,
}

/// One heading of a sheet, with what belongs to it.
struct Entry {
    /// The rest of the heading's line, which is empty unless this is a recoloured copy.
    recolouring: &'static str,
    rows: Vec<&'static str>,
    sprite: OnceLock<Sprite>,
}

impl Sheet {
    /// Use [`sheet!`] instead of calling this.
    pub const fn new(files: &'static [&'static str]) -> Self {
        Self { files, entries: OnceLock::new() }
    }

    /// Returns the sprite whose heading is `[name]`.
    pub fn get(&self, name: &str) -> Option<&Sprite> {
        let entry = self.entries().get(name)?;
        Some(entry.sprite.get_or_init(|| self.parse_sprite(entry)))
    }

    /// Returns the rows of a sprite's ASCII form. There are none if it has no such form.
    pub fn letters(&self, name: &str) -> Vec<&'static str> {
        let Some(entry) = self.entries().get(format!("{name} in letters").as_str()) else {
            return Vec::new();
        };
        entry.rows.iter().map(|row| row.trim_matches('`')).collect()
    }

    /// Returns the most detailed version of a picture that fits in `room`, enlarged by the greatest
    /// whole factor that still fits. If none fits, it returns the smallest.
    pub fn fitting(&self, name: &str, (room_width, room_height): (i32, i32)) -> Option<Texture> {
        let sprite = self
            .best_version(name, |(width, height)| width <= room_width && height <= room_height)?;
        let (width, height) = sprite.size();
        Some(Texture::new(sprite).scaled((room_width / width).min(room_height / height).max(1)))
    }

    /// Returns a version of a picture, enlarged by the least whole factor with which it covers
    /// `room`. It is the most detailed version of which at least two thirds of the width would
    /// show.
    pub fn covering(&self, name: &str, (room_width, room_height): (i32, i32)) -> Option<Texture> {
        let sprite = self.best_version(name, |(width, _)| 2 * width <= 3 * room_width)?;
        let (width, height) = sprite.size();
        let across = (room_width + width - 1) / width;
        let down = (room_height + height - 1) / height;
        Some(Texture::new(sprite).scaled(across.max(down).max(1)))
    }

    /// Returns the widest version of a picture whose size `is_allowed`, or else the narrowest.
    fn best_version(&self, name: &str, is_allowed: impl Fn((i32, i32)) -> bool) -> Option<&Sprite> {
        let mut versions = Vec::new();
        for (&heading, entry) in self.entries() {
            if heading.split(" @").next() == Some(name) {
                versions.push((size_of(self.source_rows(entry)), heading));
            }
        }
        versions.sort_unstable();

        let allowed = versions.iter().rfind(|(size, _)| is_allowed(*size));
        let (_, heading) = allowed.or(versions.first())?;
        self.get(heading)
    }

    fn entries(&self) -> &BTreeMap<&'static str, Entry> {
        self.entries.get_or_init(|| {
            let mut entries = BTreeMap::new();
            for file in self.files {
                let mut lines = file.lines();
                while let Some(line) = lines.next() {
                    if let Some(heading) = line.strip_prefix('[')
                        && let Some((name, recolouring)) = heading.split_once(']')
                    {
                        let rows = if recolouring.is_empty() {
                            lines.by_ref().take_while(|row| !row.is_empty()).collect()
                        } else {
                            Vec::new()
                        };
                        entries.insert(name, Entry { recolouring, rows, sprite: OnceLock::new() });
                    }
                }
            }
            entries
        })
    }

    /// Returns an entry's own rows, or those of the sprite that it is a copy of.
    fn source_rows<'a>(&'a self, entry: &'a Entry) -> &'a [&'static str] {
        let source_name = entry.recolouring.split_whitespace().next();
        &source_name.and_then(|name| self.entries().get(name)).unwrap_or(entry).rows
    }

    fn parse_sprite(&self, entry: &Entry) -> Sprite {
        let mut colours: Vec<_> = (0..=u8::MAX).map(palette_colour).collect();
        for swap in entry.recolouring.split_whitespace().skip(1) {
            if let [old, new] = *swap.as_bytes() {
                colours[usize::from(old)] = palette_colour(new);
            }
        }

        let rows = self.source_rows(entry);
        let (width, height) = size_of(rows);
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for row in rows {
            pixels.extend(row.bytes().map(|letter| colours[usize::from(letter)]));
        }
        Sprite::new((width, height), pixels)
    }
}

fn size_of(rows: &[&str]) -> (i32, i32) {
    (rows.first().map_or(0, |row| row.len()) as i32, rows.len() as i32)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use walkdir::WalkDir;

    use super::*;

    static EXAMPLE: Sheet = Sheet::new(&[
        "[box]\nrrrr\nr..r\nr..r\nrrrr\n\n[blue] box rb\n[box in letters]\n[] `\n",
        "[box @2]\r\nrr\r\nrr\r\n",
    ]);

    #[test]
    fn a_sheet_has_sprites_copies_and_letters() {
        let blue = EXAMPLE.get("blue").unwrap();
        assert_eq!(blue.size(), (4, 4));
        assert_eq!((blue.pixel(0, 0), blue.pixel(1, 1)), (palette_colour(b'b'), None));
        assert_eq!(EXAMPLE.letters("box"), ["[] "]);
        assert!(EXAMPLE.get("circle").is_none());
    }

    #[test]
    fn the_version_and_the_scale_suit_the_room() {
        let fitting = |room| EXAMPLE.fitting("box", room).unwrap().size();
        assert_eq!([fitting((9, 20)), fitting((3, 20)), fitting((1, 1))], [(8, 8), (2, 2), (2, 2)]);
        let covering = |room| EXAMPLE.covering("box", room).unwrap().size();
        assert_eq!([covering((9, 3)), covering((2, 5))], [(12, 12), (6, 6)]);
    }

    /// The parser lets mistakes pass, since the sheets are part of the program. This finds them.
    #[test]
    fn every_sprite_in_the_project_is_a_rectangle_of_palette_letters() {
        let mut sprite_count = 0;
        for folder in ["assets", "src"] {
            for file in WalkDir::new(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))) {
                let path = file.unwrap().into_path();
                let is_art = path.extension().is_some_and(|extension| extension == "txt")
                    && ["art", "backdrops"]
                        .iter()
                        .any(|name| path.parent().unwrap().ends_with(name));
                if !is_art {
                    continue;
                }
                let text: &str = fs::read_to_string(&path).unwrap().leak();
                let sheet = Sheet::new(vec![text].leak());
                for (name, entry) in sheet.entries() {
                    let rows = sheet.source_rows(entry);
                    let is_pixel = |letter| letter == b'.' || palette_colour(letter).is_some();
                    let is_valid =
                        |row: &&str| row.len() == rows[0].len() && row.bytes().all(is_pixel);
                    assert!(!rows.is_empty(), "{name} in {path:?}");
                    assert!(
                        name.ends_with("in letters") || rows.iter().all(is_valid),
                        "{name} in {path:?}"
                    );
                    sprite_count += 1;
                }
            }
        }
        assert!(sprite_count > 400, "{sprite_count}");
    }
}
