//! Draws images with the kitty graphics protocol.
//!
//! The terminal keeps *images*, each with an id, and shows *placements* of them. So each texture is
//! uploaded once, and a frame only moves, adds and deletes placements, at about 50 bytes each.
//!
//! A command is `ESC _ G key=value,... ; data ESC \`. These are the keys that Helo uses:
//!
//! | Key | Meaning |
//! |---|---|
//! | `a` | the action: `t` to upload, `p` to place, `d` to delete |
//! | `i`, `p` | the ids of the image and of the placement |
//! | `x`, `y`, `w`, `h` | the part of the image to show |
//! | `X`, `Y` | how far into the cursor's cell it starts |
//! | `z` | the depth: a placement is in front of those with a lower one |
//! | `d` | what to delete: `i` for a placement, `I` for an image with its placements |
//! | `f=100`, `m=1` | the data is a PNG file; more of it follows |
//! | `C=1`, `q=2` | do not move the cursor; do not reply |

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use ratatui::layout::Position;

use super::cache::{self, Encoded};
use super::indexed::IndexedImage;
use super::{ImageLayer, move_cursor};
use crate::gfx::pixmap::Pixmap;
use crate::gfx::scene::Shape;
use crate::gfx::sprite::hash_of;
use crate::gfx::{Bounds, Pixel, Texture};

/// The most data that the protocol allows in one command.
const CHUNK_BYTES: usize = 4_096;
/// A texture that repeats is uploaded as a block of copies, so that it needs few placements. Each
/// side of the block is at least one of these lengths.
const SMALL_BLOCK: i32 = 64;
const LARGE_BLOCK: i32 = 512;
/// Once the terminal has more images or more pixels than this, the unused images are deleted. It
/// would otherwise drop some by itself, without saying so.
const MAX_IMAGES: usize = 600;
const MAX_PIXELS: i64 = 24_000_000;

/// One part of an image, at one place in the window.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Placement {
    image_id: u32,
    top_left: Pixel,
    size: (i32, i32),
    /// The pixel of the image that is shown at `top_left`.
    source: Pixel,
    /// False if only a part of the image is shown.
    is_whole: bool,
    depth: u32,
}

/// An image that the terminal has.
struct Image {
    id: u32,
    pixel_count: i64,
}

#[derive(Default)]
pub struct KittyPainter {
    /// By the hash of their content.
    images: BTreeMap<u64, Image>,
    last_image_id: u32,
    /// What the terminal is showing, with the id of each placement.
    placements: BTreeMap<Placement, u32>,
}

impl KittyPainter {
    /// Returns the commands that make the terminal show `layer`.
    pub fn paint(&mut self, layer: &ImageLayer) -> String {
        let mut output = String::new();
        for texture in &layer.preloads {
            self.upload(texture, texture.size(), &mut output);
        }
        let wanted = self.upload_images(layer, &mut output);

        // The ids of the placements that are no longer wanted, by image.
        let mut spare_ids: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for (placement, id) in self.placements.extract_if(.., |old, _| !wanted.contains(old)) {
            spare_ids.entry(placement.image_id).or_default().push(id);
        }

        for placement in wanted {
            if self.placements.contains_key(&placement) {
                continue;
            }
            // Using an id again moves its placement, which saves deleting it.
            let spare_id = spare_ids.get_mut(&placement.image_id).and_then(Vec::pop);
            let id = spare_id.unwrap_or_else(|| self.free_placement_id(placement.image_id));
            write_placement(&mut output, placement, id, layer.cell_size());
            self.placements.insert(placement, id);
        }

        for (image_id, ids) in spare_ids {
            for id in ids {
                // Writing to a `String` cannot fail.
                _ = write!(output, "\x1b_Ga=d,d=i,i={image_id},p={id},q=2\x1b\\");
            }
        }
        self.delete_unused_images_if_full(&mut output);
        output
    }

    /// Returns the lowest id that no placement of an image has. Short ids save bytes in every
    /// frame.
    fn free_placement_id(&self, image_id: u32) -> u32 {
        // Placements are sorted by their image first.
        let first = Placement { image_id, ..Placement::default() };
        let of_image =
            self.placements.range(first..).take_while(|(other, _)| other.image_id == image_id);
        let used: BTreeSet<u32> = of_image.map(|(_, &id)| id).collect();
        (1..u32::MAX).find(|id| !used.contains(id)).unwrap_or(1)
    }

    /// Returns the commands that delete every image, and free its memory.
    pub fn remove_images(self) -> String {
        self.images.values().map(delete_command).collect()
    }

    /// Uploads any images that `layer` needs, and returns the placements that make it up.
    fn upload_images(&mut self, layer: &ImageLayer, output: &mut String) -> BTreeSet<Placement> {
        let mut placements = BTreeSet::new();
        // Each shape goes just in front of those that it overlaps. Numbering the shapes in order
        // would be simpler, but then adding one would change the placements of all that follow it.
        let mut earlier: Vec<(Bounds, u32)> = Vec::with_capacity(layer.shapes.len());

        for (index, shape) in layer.shapes.iter().enumerate() {
            let parts = layer.visible_parts(index);
            if parts.is_empty() {
                continue;
            }
            let overlapped = earlier.iter().filter(|(bounds, _)| bounds.overlaps(shape.bounds));
            let depth = overlapped.map(|&(_, depth)| depth).max().unwrap_or(0) + 1;
            earlier.push((shape.bounds, depth));

            let first_block = first_block(shape);
            let image_id = self.upload(&shape.texture, first_block.size(), output);
            for part in parts {
                for block in blocks_under(part, first_block) {
                    let shown = block.intersection(part);
                    placements.insert(Placement {
                        image_id,
                        top_left: shown.top_left(),
                        size: shown.size(),
                        source: (shown.x - block.x, shown.y - block.y),
                        is_whole: shown == block,
                        depth,
                    });
                }
            }
        }
        placements
    }

    /// Returns the id of an image of `size` that is covered with `texture`. It is uploaded, unless
    /// the terminal has it already.
    fn upload(&mut self, texture: &Texture, size: (i32, i32), output: &mut String) -> u32 {
        let key = hash_of(&(texture, size));
        if let Some(image) = self.images.get(&key) {
            return image.id;
        }
        let id = next_id(&mut self.last_image_id);
        self.images.insert(key, Image { id, pixel_count: i64::from(size.0) * i64::from(size.1) });

        let png = cache::get_or_encode(key, || encode(texture, size));
        let mut keys = format!("a=t,f=100,i={id},");
        let mut rest = png.text.as_str();
        while !rest.is_empty() {
            let chunk;
            (chunk, rest) = rest.split_at(rest.len().min(CHUNK_BYTES));
            _ = write!(output, "\x1b_G{keys}q=2,m={};{chunk}\x1b\\", u8::from(!rest.is_empty()));
            keys.clear();
        }
        id
    }

    fn delete_unused_images_if_full(&mut self, output: &mut String) {
        let pixel_count: i64 = self.images.values().map(|image| image.pixel_count).sum();
        if self.images.len() <= MAX_IMAGES && pixel_count <= MAX_PIXELS {
            return;
        }
        let used: BTreeSet<_> =
            self.placements.keys().map(|placement| placement.image_id).collect();
        for (_, image) in self.images.extract_if(.., |_, image| !used.contains(&image.id)) {
            *output += &delete_command(&image);
        }
    }
}

/// Counts from 1, since an id of 0 means that there is none.
fn next_id(last_id: &mut u32) -> u32 {
    *last_id = last_id.checked_add(1).unwrap_or(1);
    *last_id
}

fn delete_command(image: &Image) -> String {
    format!("\x1b_Ga=d,d=I,i={},q=2\x1b\\", image.id)
}

fn encode(texture: &Texture, size: (i32, i32)) -> Encoded {
    let bounds = Bounds::new((0, 0), size);
    let mut pixmap = Pixmap::new(bounds);
    pixmap.paint(&Shape { bounds, texture: texture.clone(), origin: (0, 0) }, bounds);
    let text = IndexedImage::new(&pixmap).to_base64_png();
    Encoded { text, has_transparency: pixmap.has_transparency() }
}

/// Returns the block of copies of a shape's texture that has the shape's top left corner. For a
/// plain sprite, that is just one copy.
fn first_block(shape: &Shape) -> Bounds {
    let start_and_length = |origin: i32, copy_length: i32, start: i32, end: i32| {
        let first_copy = start - (start - origin).rem_euclid(copy_length);
        let min_length = match end - first_copy {
            needed if needed <= copy_length => copy_length,
            ..=SMALL_BLOCK => SMALL_BLOCK,
            _ => LARGE_BLOCK,
        };
        (first_copy, (min_length + copy_length - 1) / copy_length * copy_length)
    };
    let Shape { bounds, texture, origin } = shape;
    let (x, width) = start_and_length(origin.0, texture.size().0, bounds.x, bounds.right());
    let (y, height) = start_and_length(origin.1, texture.size().1, bounds.y, bounds.bottom());
    Bounds { x, y, width, height }
}

/// Returns the blocks that `part` overlaps, if they repeat to the right and down from `first`.
fn blocks_under(part: Bounds, first: Bounds) -> Vec<Bounds> {
    let mut blocks = Vec::new();
    for y in (first.y..part.bottom()).step_by(first.height as usize) {
        for x in (first.x..part.right()).step_by(first.width as usize) {
            let block = Bounds { x, y, ..first };
            if block.overlaps(part) {
                blocks.push(block);
            }
        }
    }
    blocks
}

fn write_placement(output: &mut String, placement: Placement, id: u32, cell_size: (i32, i32)) {
    let Placement { image_id, top_left: (x, y), size, source, is_whole, depth } = placement;
    let (cell_width, cell_height) = cell_size;
    move_cursor(output, Position::new((x / cell_width) as u16, (y / cell_height) as u16));

    _ = write!(output, "\x1b_Ga=p,i={image_id},p={id},z={depth}");
    let (width, height) = if is_whole { (0, 0) } else { size };
    let optional_keys = [
        ('X', x % cell_width),
        ('Y', y % cell_height),
        ('x', source.0),
        ('y', source.1),
        ('w', width),
        ('h', height),
    ];
    for (key, value) in optional_keys {
        if value != 0 {
            _ = write!(output, ",{key}={value}");
        }
    }
    *output += ",C=1,q=2\x1b\\";
}
