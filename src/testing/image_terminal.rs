//! An emulator of a terminal's images. It decodes what the renderers send back into pixels, with
//! other crates' decoders for sixel and PNG, and panics at anything that breaks a protocol.

use std::collections::BTreeMap;
use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;

use crate::gfx::Bounds;
use crate::gfx::colour::Rgb;
use crate::gfx::render::ImageUpdate;

/// A rectangle of pixels. `None` is transparent.
#[derive(Clone)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Option<Rgb>>,
}

impl Picture {
    fn from_rgba(width: usize, rgba: &[u8]) -> Self {
        let pixels: Vec<_> = rgba
            .chunks(4)
            .map(|pixel| (pixel[3] > 0).then_some([pixel[0], pixel[1], pixel[2]]))
            .collect();
        Self { width: width as i32, height: (pixels.len() / width) as i32, pixels }
    }

    fn from_base64_png(text: &str) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(BASE64_STANDARD.decode(text).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND | png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgba).unwrap().width;
        Self::from_rgba(width as usize, &rgba)
    }

    /// Draws the `part` of `source` with its top left corner at `(left, top)`.
    fn draw(&mut self, source: &Self, part: Bounds, (left, top): (i32, i32)) {
        assert!(part.right() <= source.width && part.bottom() <= source.height);
        assert!(left + part.width <= self.width && top + part.height <= self.height);
        for y in 0..part.height {
            for x in 0..part.width {
                let pixel = source.pixels[((part.y + y) * source.width + part.x + x) as usize];
                if pixel.is_some() {
                    self.pixels[((top + y) * self.width + left + x) as usize] = pixel;
                }
            }
        }
    }

    /// Returns the first pixel that differs from `other`'s by more than sixel's rounding to
    /// percent.
    pub fn first_difference(&self, other: &Self) -> Option<(i32, i32)> {
        let is_same = |pair: (&Option<Rgb>, &Option<Rgb>)| match pair {
            (Some(first), Some(second)) => {
                (0..3).all(|channel| first[channel].abs_diff(second[channel]) <= 2)
            }
            (first, second) => first == second,
        };
        let index = self.pixels.iter().zip(&other.pixels).position(|pair| !is_same(pair))? as i32;
        Some((index % self.width, index / self.width))
    }
}

/// A part of a kitty image that is on the screen.
struct Placement {
    part: Bounds,
    top_left: (i32, i32),
    depth: i32,
}

pub struct ImageTerminal {
    cell_size: (i32, i32),
    /// The pixel at the top left of the cursor's cell.
    cursor: (i32, i32),
    /// What sixel and iTerm2 images have left on the screen.
    screen: Picture,
    /// Kitty's images by id, and its placements by the ids of the image and the placement.
    pub images: BTreeMap<i32, Picture>,
    placements: BTreeMap<(i32, i32), Placement>,
    /// The id and the data so far of an image that is being uploaded.
    upload: Option<(i32, String)>,
}

impl ImageTerminal {
    pub fn new(window: Rect, cell_size: (i32, i32)) -> Self {
        let (width, height) = Bounds::of_cells(window, cell_size).size();
        Self {
            cell_size,
            cursor: (0, 0),
            screen: Picture { width, height, pixels: vec![None; (width * height) as usize] },
            images: BTreeMap::new(),
            placements: BTreeMap::new(),
            upload: None,
        }
    }

    /// Returns what the player would see, apart from text.
    pub fn picture(&self) -> Picture {
        let mut picture = self.screen.clone();
        // Kitty stacks placements of equal depth by their image's id.
        let mut placements: Vec<_> = self.placements.iter().collect();
        placements.sort_by_key(|(ids, placement)| (placement.depth, **ids));
        for ((image_id, _), placement) in placements {
            picture.draw(&self.images[image_id], placement.part, placement.top_left);
        }
        picture
    }

    /// Erases the stale cells, as painting their text would, and then processes the output.
    pub fn apply(&mut self, update: &ImageUpdate) {
        for &cells in &update.stale_cells {
            let bounds = Bounds::of_cells(cells, self.cell_size);
            for y in bounds.y..bounds.bottom() {
                let start = (y * self.screen.width + bounds.x) as usize;
                self.screen.pixels[start..][..bounds.width as usize].fill(None);
            }
        }
        self.process(&update.output);
    }

    pub fn process(&mut self, output: &str) {
        for sequence in output.split('\x1b').skip(1) {
            match sequence.split_at(1) {
                ("[", position) => {
                    let (row, column) =
                        position.strip_suffix('H').unwrap().split_once(';').unwrap();
                    let from_zero = |number: &str| number.parse::<i32>().unwrap() - 1;
                    self.cursor =
                        (from_zero(column) * self.cell_size.0, from_zero(row) * self.cell_size.1);
                }
                ("P", _) => self.process_sixel(sequence),
                ("]", command) => self.process_iterm(command),
                ("_", command) => self.process_kitty(command.strip_prefix('G').unwrap()),
                other => assert_eq!(other, ("\\", "")),
            }
        }
    }

    fn process_sixel(&mut self, sequence: &str) {
        let image =
            icy_sixel::SixelImage::decode(format!("\x1b{sequence}\x1b\\").as_bytes()).unwrap();
        let picture = Picture::from_rgba(image.width, &image.pixels);
        // The decoder pads the last band to six rows, which must all be transparent.
        let height = picture.height - picture.height % self.cell_size.1;
        assert!(picture.pixels[(height * picture.width) as usize..].iter().all(Option::is_none));
        self.draw_patch(&picture, height);
    }

    fn process_iterm(&mut self, command: &str) {
        let (options, data) = command.strip_suffix('\x07').unwrap().split_once(':').unwrap();
        let picture = Picture::from_base64_png(data);
        let size = BASE64_STANDARD.decode(data).unwrap().len();
        let columns = picture.width / self.cell_size.0;
        let rows = picture.height / self.cell_size.1;
        assert_eq!(
            options,
            format!(
                "1337;File=inline=1;size={size};preserveAspectRatio=0;width={columns};height={rows}"
            )
        );
        self.draw_patch(&picture, picture.height);
    }

    fn draw_patch(&mut self, picture: &Picture, height: i32) {
        assert!(self.cursor.1 + height < self.screen.height, "an image in the last row scrolls");
        self.screen.draw(picture, Bounds::new((0, 0), (picture.width, height)), self.cursor);
    }

    fn process_kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let keys: BTreeMap<_, _> =
            keys.split(',').map(|pair| pair.split_once('=').unwrap()).collect();
        let number = |key| keys.get(key).map_or(0, |value| value.parse().unwrap());
        assert_eq!(keys["q"], "2", "the terminal would reply");

        match (keys.get("a").copied(), keys.get("d").copied()) {
            (Some("t") | None, _) => {
                assert!(data.len() <= 4_096);
                let (id, so_far) = self.upload.take().unwrap_or((number("i"), String::new()));
                if number("m") == 1 {
                    self.upload = Some((id, so_far + data));
                } else {
                    self.images.insert(id, Picture::from_base64_png(&(so_far + data)));
                }
            }
            (Some("p"), _) => {
                let image = &self.images[&number("i")];
                assert!(number("X") < self.cell_size.0 && number("Y") < self.cell_size.1);
                let size = if number("w") == 0 {
                    (image.width, image.height)
                } else {
                    (number("w"), number("h"))
                };
                let placement = Placement {
                    part: Bounds::new((number("x"), number("y")), size),
                    top_left: (self.cursor.0 + number("X"), self.cursor.1 + number("Y")),
                    depth: number("z"),
                };
                self.placements.insert((number("i"), number("p")), placement);
            }
            (Some("d"), Some("i")) => {
                assert!(self.placements.remove(&(number("i"), number("p"))).is_some())
            }
            (Some("d"), Some("I")) => {
                self.images.remove(&number("i")).unwrap();
                self.placements.retain(|&(image_id, _), _| image_id != number("i"));
            }
            other => panic!("unknown command {other:?}"),
        }
    }
}
