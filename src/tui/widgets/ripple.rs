//! The ring that spreads out from a click.

use std::time::Duration;

use ratatui::layout::Position;

use super::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::screen::Context;

const STEP_MILLIS: u64 = 70;
/// The radius of the last ring, in rows. The ring grows by one row in each step.
const MAX_RADIUS: u32 = 3;

/// A growing ring of eight marks.
pub struct Ripple {
    centre: Position,
    animation: Animation,
}

impl Ripple {
    /// Starts a ripple, unless the player has turned animation off.
    pub fn new(centre: Position, cx: &Context) -> Option<Self> {
        let animation = Animation::new(cx, STEP_MILLIS, MAX_RADIUS);
        (!animation.is_over()).then_some(Self { centre, animation })
    }

    /// Grows the ring to the size that is due at `now`.
    pub fn update(&mut self, now: Duration) {
        self.animation.update(now);
    }

    pub fn is_over(&self) -> bool {
        self.animation.is_over()
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.animation.next_wake()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let radius = self.animation.step() + 1;
        let symbol = if radius < MAX_RADIUS { '○' } else { '·' };
        let fg = canvas.theme.gold.fg.unwrap_or_default();

        // A cell is about twice as high as it is wide, so distances across are doubled.
        let radius = radius as i16;
        let diagonal_x = radius * 3 / 2;
        let diagonal_y = (radius + 1) / 2;
        let lower_half =
            [(2 * radius, 0), (diagonal_x, diagonal_y), (0, radius), (-diagonal_x, diagonal_y)];

        for (x, y) in lower_half {
            for position in [self.offset(x, y), self.offset(-x, -y)].into_iter().flatten() {
                // The ring does not cover text.
                if canvas.is_free_of_text(position) {
                    canvas.put_char(position, symbol, fg);
                }
            }
        }
    }

    /// Returns a position relative to the centre, unless that is left of the window or above it.
    fn offset(&self, x: i16, y: i16) -> Option<Position> {
        Some(Position::new(
            self.centre.x.checked_add_signed(x)?,
            self.centre.y.checked_add_signed(y)?,
        ))
    }
}
