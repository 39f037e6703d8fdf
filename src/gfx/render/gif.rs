//! Records the pictures of a series of frames as an animated GIF. Text is left out.

use std::time::Duration;

use gif::{Encoder, EncodingError, Frame, Repeat};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::ImageLayer;
use super::indexed::{IndexedImage, TRANSPARENT};
use crate::gfx::pixmap::Pixmap;
use crate::gfx::scene::Shape;
use crate::gfx::{Bounds, Texture};

/// A GIF that is being written to memory.
pub struct GifRecorder {
    encoder: Encoder<Vec<u8>>,
    /// The cells that are recorded.
    area: Rect,
    /// The picture as of the latest frame. The next frame holds only what differs from this.
    shown: Pixmap,
    /// The latest frame and when it appeared. It is written once its length is known.
    latest: Option<(Frame<'static>, Duration)>,
}

impl GifRecorder {
    /// Starts a recording of the part of the window in which `first` has pictures.
    pub fn new(first: &ImageLayer) -> Result<Self, EncodingError> {
        let cells = first.shapes.iter().map(|shape| first.cells_of(shape));
        let area = cells.reduce(Rect::union).unwrap_or(first.window);
        let bounds = Bounds::of_cells(area, first.cell_size());

        let mut encoder = Encoder::new(Vec::new(), bounds.width as u16, bounds.height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, area, shown: Pixmap::new(bounds), latest: None })
    }

    /// Adds the frame that appears at `time`. A cell of `text` that has no picture gets its
    /// background colour.
    pub fn add_frame(
        &mut self,
        layer: &ImageLayer,
        text: &Buffer,
        time: Duration,
    ) -> Result<(), EncodingError> {
        let mut picture = Pixmap::new(self.shown.bounds);
        for row in self.area.rows() {
            let cells: Vec<_> = row.columns().collect();
            for run in cells
                .chunk_by(|left, right| text[left.as_position()].bg == text[right.as_position()].bg)
            {
                let bounds =
                    Bounds::of_cells(Rect { width: run.len() as u16, ..run[0] }, layer.cell_size());
                let texture = Texture::plain(text[run[0].as_position()].bg);
                picture.paint(&Shape { bounds, texture, origin: (0, 0) }, bounds);
            }
        }
        layer.paint(&mut picture, self.area);

        let Some(changes) = picture.changes_since(&self.shown) else { return Ok(()) };
        let image = IndexedImage::new(&changes);
        let frame = Frame {
            left: (changes.bounds.x - picture.bounds.x) as u16,
            top: (changes.bounds.y - picture.bounds.y) as u16,
            width: image.width as u16,
            height: image.height as u16,
            transparent: Some(TRANSPARENT),
            palette: Some(image.palette.as_flattened().into()),
            buffer: image.indices.into(),
            ..Frame::default()
        };
        self.write_latest(time)?;
        self.latest = Some((frame, time));
        self.shown = picture;
        Ok(())
    }

    /// Ends the recording at `time`, and returns the file.
    pub fn finish(mut self, time: Duration) -> Result<Vec<u8>, EncodingError> {
        self.write_latest(time)?;
        self.encoder.into_inner()
    }

    fn write_latest(&mut self, end: Duration) -> Result<(), EncodingError> {
        let Some((mut frame, start)) = self.latest.take() else { return Ok(()) };
        // A GIF counts in hundredths of a second. Rounding both ends keeps errors from adding up.
        frame.delay =
            (end.as_millis() / 10 - start.as_millis() / 10).try_into().unwrap_or(u16::MAX);
        self.encoder.write_frame(&frame)
    }
}
