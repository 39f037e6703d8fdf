//! Everything that decides what is sent to one terminal for a frame. Both event loops use it.
//!
//! It paints the text and the images, asks the terminal what it can show, and holds frames back
//! while the terminal is behind.

use std::mem;
use std::time::Instant;

use super::backpressure::Backpressure;
use super::detection::Detection;
use super::image_lag::ImageLag;
use super::painter::Painter;
use super::{Reply, WindowSize, escape};
use crate::gfx::render::{ImagePainter, ImageUpdate};
use crate::store::encoding::clipboard_sequence;
use crate::tui::{App, GraphicsChoice, ImageMode};

/// Output of more bytes than this may reach the terminal in pieces. It is sent as a synchronised
/// update, so that the player never sees half a frame.
const MAX_UNSYNCHRONISED_BYTES: usize = 1_024;

const TOO_SLOW: &str = "Images are too slow on this connection, so Helo has switched to blocks.";

pub struct Display {
    pub backpressure: Backpressure,
    painter: Painter,
    /// How images are being sent, and which of them the terminal has. `None` with half blocks.
    images: Option<(ImageMode, ImagePainter)>,
    /// True if the screen must be cleared before the next frame.
    is_invalid: bool,
    /// The sequence that sets the clipboard, if that is to go with the next frame.
    clipboard: String,
    detection: Detection,
    image_lag: ImageLag,
    /// The player's choice for which `image_lag` was measured. Another choice gets a new chance.
    measured_choice: GraphicsChoice,
}

impl Display {
    pub fn new(app: &App) -> Self {
        let appearance = app.appearance();
        Self {
            backpressure: Backpressure::default(),
            painter: Painter::new(appearance.terminal.colours),
            images: None,
            is_invalid: true,
            clipboard: String::new(),
            detection: Detection::new(appearance.terminal.may_have_images),
            image_lag: ImageLag::default(),
            measured_choice: appearance.graphics_choice(),
        }
    }

    /// Forgets what the terminal is showing, so that the next frame is painted in full.
    pub fn invalidate(&mut self) {
        self.is_invalid = true;
    }

    /// Puts `text` on the terminal's clipboard, with the next frame.
    pub fn copy(&mut self, text: &str) {
        self.clipboard = clipboard_sequence(text);
    }

    /// Records the size of the window. The app has to be told too.
    pub fn resize(&mut self, window: WindowSize, app: &mut App) {
        self.detection.resize(window);
        self.update_image_support(app);
    }

    /// Takes in the terminal's replies. Returns true if the app has a new frame because of them.
    pub fn receive(&mut self, replies: Vec<Reply>, app: &mut App, now: Instant) -> bool {
        let was_too_slow = self.image_lag.is_too_slow();
        for reply in replies {
            if reply == Reply::Status {
                self.image_lag.record_reply(self.backpressure.lateness(now).unwrap_or_default());
                self.backpressure.record_reply(now);
            } else {
                self.detection.receive(reply);
            }
        }
        if self.image_lag.is_too_slow() && !was_too_slow {
            app.show_status(TOO_SLOW.into());
        }

        let old_mode = app.appearance().image_mode();
        self.update_image_support(app);
        app.appearance().image_mode() != old_mode
    }

    fn update_image_support(&mut self, app: &mut App) {
        let choice = app.appearance().graphics_choice();
        if choice != self.measured_choice {
            self.measured_choice = choice;
            self.image_lag = ImageLag::default();
        }
        let mut support = self.detection.support();
        support.is_ruled_out |= self.image_lag.is_too_slow();
        app.set_image_support(support);
    }

    /// Returns the time until which frames should be dropped, if the terminal is behind. A reply
    /// may end that sooner. The small frames of a turn-based game in text are never dropped.
    pub fn held_back_until(&self, app: &App, now: Instant) -> Option<Instant> {
        let is_paced = app.input_modes().is_real_time || self.images.is_some();
        self.backpressure.lagging_until(now).filter(|_| is_paced)
    }

    /// Returns the questions to send before the first frame.
    pub fn first_requests(&mut self, app: &App, now: Instant) -> String {
        self.detection.requests(app.appearance().graphics_choice())
            + self.backpressure.next_request(now)
    }

    /// Returns what to send to bring the terminal up to date. It is empty if nothing has changed.
    pub fn paint(&mut self, app: &mut App, now: Instant) -> String {
        self.update_image_support(app);
        let is_real_time = app.input_modes().is_real_time;
        let mut output = self.detection.requests(app.appearance().graphics_choice());
        output += &mem::take(&mut self.clipboard);

        let mode = app.appearance().image_mode();
        if self.is_invalid || mode != self.images.as_ref().map(|&(mode, _)| mode) {
            output += &self.remove_images();
            self.is_invalid = false;
            self.painter.invalidate();
            self.images = mode.map(|mode| (mode, ImagePainter::new(mode.protocol)));
        }

        let frame = app.frame();
        let update = match &mut self.images {
            Some((_, images)) => images.paint(frame.images, frame.text, is_real_time),
            None => ImageUpdate::default(),
        };
        self.image_lag.record_frame(update.output.len());
        self.painter.tries_colour_order = is_real_time;
        self.painter.paint(&mut output, frame.text, &update, frame.cursor);

        if output.len() > MAX_UNSYNCHRONISED_BYTES {
            output.insert_str(0, escape::BEGIN_SYNCHRONISED_UPDATE);
            output += escape::END_SYNCHRONISED_UPDATE;
        }
        if is_real_time {
            output += self.backpressure.request_after_frame(&output, now);
        } else if !update.output.is_empty() {
            output += self.backpressure.next_request(now);
        }
        output
    }

    /// Returns what must be sent, before the screen is cleared, to leave no image in the terminal.
    pub fn remove_images(&mut self) -> String {
        self.is_invalid = true;
        self.images.take().map(|(_, images)| images.remove_images()).unwrap_or_default()
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::time::Duration;

    use ratatui::layout::Size;

    use super::*;
    use crate::play::{Account, SeedSource};
    use crate::store::Timestamp;
    use crate::tui::{AppInit, Input, Now, PreferenceSources};

    /// Returns the arcade's title page, on a terminal that has said at once that it has sixel.
    fn on_sixel_terminal(start: Instant) -> (App, Display) {
        let init = AppInit {
            games: Vec::new(),
            seeds: SeedSource::new(0),
            preference_sources: PreferenceSources::new(Default::default(), Default::default()),
            account: Account {
                profile: None,
                name: "ann".parse().unwrap(),
                identity: None,
                data: Default::default(),
                has_file_access: false,
                auto_login: None,
                is_remembered: false,
                was_edited_by_hand: false,
            },
            storage_locations: Vec::new(),
            hub_handle: None,
        };
        let mut app = App::new(init, Timestamp::default());
        app.open_first_screens(|cx| cx.go_to_arcade());
        let now = Now { elapsed: Duration::ZERO, wall_clock: Timestamp::default() };
        app.handle(Input::Resize(Size::new(80, 24)), now);

        let mut display = Display::new(&app);
        display.first_requests(&app, start);
        let replies =
            vec![Reply::CellSize((10, 20)), Reply::Attributes { has_sixel: true }, Reply::Status];
        assert!(display.receive(replies, &mut app, start));
        (app, display)
    }

    #[test]
    fn frames_are_dropped_while_the_terminal_is_behind() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let (mut app, mut display) = on_sixel_terminal(start);
        assert!(display.paint(&mut app, start).ends_with(escape::REQUEST_STATUS));

        assert_eq!(display.held_back_until(&app, at(30)), None);
        assert_eq!(display.held_back_until(&app, at(200)), Some(at(3_000)));
        assert!(!display.receive(vec![Reply::Status], &mut app, at(250)));
        assert_eq!(display.held_back_until(&app, at(250)), None);
        assert_eq!(display.paint(&mut app, at(250)), "");
    }

    #[test]
    fn a_link_that_takes_seconds_over_a_picture_gets_blocks_and_the_reason() {
        let start = Instant::now();
        let (mut app, mut display) = on_sixel_terminal(start);
        assert!(display.paint(&mut app, start).contains("\x1bP"));

        let later = start + Duration::from_secs(4);
        assert!(display.receive(vec![Reply::Status], &mut app, later));
        let output = display.paint(&mut app, later);
        assert!(output.contains(escape::CLEAR_SCREEN) && output.contains(TOO_SLOW));
        assert!(output.contains('▀') && !output.contains("\x1bP"));
    }
}
