//! The ring that spreads from a click.

use std::time::Duration;

use ratatui::layout::Position;

use super::Animation;
use crate::tui::canvas::Canvas;
use crate::tui::screen::Context;

pub struct Ripple {
    at: Position,
    steps: Animation,
}

impl Ripple {
    pub fn new(at: Position, cx: &Context) -> Option<Self> {
        Some(Self { at, steps: Animation::new(cx, 70, 3) }).filter(|it| !it.steps.is_over())
    }

    /// Returns whether it is still there.
    pub fn spread(&mut self, now: Duration) -> bool {
        self.steps.wake(now);
        !self.steps.is_over()
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.steps.next_wake()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (radius, fg) = (self.steps.step() as i16 + 1, canvas.theme.gold.fg.unwrap_or_default());
        let (across, down) = (radius * 3 / 2, (radius + 1) / 2);
        for (x, y) in [(2 * radius, 0), (across, down), (0, radius), (-across, down)]
            .into_iter()
            .flat_map(|(x, y)| [(x, y), (-x, -y)])
        {
            let Some((x, y)) = self.at.x.checked_add_signed(x).zip(self.at.y.checked_add_signed(y))
            else {
                continue;
            };
            // It passes behind writing.
            if canvas.is_bare(Position::new(x, y)) {
                canvas.put(Position::new(x, y), if radius < 3 { '○' } else { '·' }, fg);
            }
        }
    }
}
