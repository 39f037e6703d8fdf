//! Runs the app with no terminal and a simulated clock, and records what it shows in a file.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use ratatui::layout::Size;
use serde_json::json;

use super::painter::Painter;
use super::{escape, system};
use crate::gfx::render::{GifRecorder, ImageUpdate};
use crate::play::PlayerStore;
use crate::tui::{App, Effect, Input, Now};

const WINDOW: Size = Size::new(80, 24);
/// How long the last frame stays.
const FINAL_PAUSE: Duration = Duration::from_secs(2);
/// The least time between two frames of a GIF. Browsers slow down any that are much faster.
const GIF_FRAME_TIME: Duration = Duration::from_millis(30);

/// A kind of file that a replay can be exported as.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// The whole screen in half blocks, as an asciicast of version 2.
    Cast,
    /// The game's picture at full resolution.
    Gif,
}

impl Format {
    /// Returns the format that the end of a file's name stands for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "cast" => Some(Self::Cast),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    /// Returns how much of a long replay is exported. More would make a file too large to share.
    pub fn max_minutes(self) -> u64 {
        match self {
            Self::Cast => 30,
            Self::Gif => 3,
        }
    }
}

/// A finished recording.
pub struct Export {
    pub file: Vec<u8>,
    /// True if the replay went on for longer than the format's limit.
    pub is_cut_short: bool,
}

/// Records `app` until it stops changing by itself. For a GIF it must be set to draw images.
pub fn export(app: &mut App, store: &PlayerStore, format: Format) -> anyhow::Result<Export> {
    let start = Now { elapsed: Duration::ZERO, wall_clock: system::now() };
    let mut run = Run { app, store, start, time: Duration::ZERO, is_cut_short: false };
    run.send(Input::Resize(WINDOW));

    let limit = Duration::from_secs(60 * format.max_minutes());
    let file = match format {
        Format::Cast => record_cast(&mut run, limit)?,
        Format::Gif => record_gif(&mut run, limit)?,
    };
    Ok(Export { file, is_cut_short: run.is_cut_short })
}

fn record_cast(run: &mut Run, limit: Duration) -> anyhow::Result<Vec<u8>> {
    let mut file = Vec::new();
    let environment = json!({ "TERM": "xterm-256color" });
    writeln!(
        file,
        "{}",
        json!({ "version": 2, "width": WINDOW.width, "height": WINDOW.height, "env": environment })
    )?;

    let mut painter = Painter::new(run.app.appearance().terminal.colours);
    let mut output = [escape::HIDE_CURSOR, escape::DISABLE_LINE_WRAP].concat();
    loop {
        painter.paint(&mut output, run.app.frame().text, &ImageUpdate::default(), None);
        if !output.is_empty() {
            writeln!(file, "{}", json!([run.time.as_secs_f64(), "o", output]))?;
            output.clear();
        }
        if !run.advance(Duration::ZERO, limit) {
            break;
        }
    }

    let restore = [escape::RESET_STYLE, escape::ENABLE_LINE_WRAP, escape::SHOW_CURSOR].concat();
    writeln!(file, "{}", json!([(run.time + FINAL_PAUSE).as_secs_f64(), "o", restore]))?;
    Ok(file)
}

fn record_gif(run: &mut Run, limit: Duration) -> anyhow::Result<Vec<u8>> {
    let mut recorder = GifRecorder::new(run.app.frame().images)?;
    loop {
        let frame = run.app.frame();
        recorder.add_frame(frame.images, frame.text, run.time)?;
        if !run.advance(GIF_FRAME_TIME, limit) {
            return Ok(recorder.finish(run.time + FINAL_PAUSE)?);
        }
    }
}

/// The app, and the simulated time since it started.
struct Run<'a> {
    app: &'a mut App,
    store: &'a PlayerStore,
    start: Now,
    time: Duration,
    is_cut_short: bool,
}

impl Run<'_> {
    /// Moves on to the app's next change, but by at least `min_step`. Returns false if there is
    /// none before `limit`.
    fn advance(&mut self, min_step: Duration, limit: Duration) -> bool {
        let Some(wake_at) = self.app.next_wake() else { return false };
        let next_time = wake_at.max(self.time + min_step.max(Duration::from_millis(1)));
        self.is_cut_short = next_time > limit;
        if !self.is_cut_short {
            self.time = next_time;
            self.send(Input::Wake);
        }
        !self.is_cut_short
    }

    /// Gives the app an input, and runs any jobs that it asks for at once.
    fn send(&mut self, input: Input) {
        self.app.handle(input, Now { elapsed: self.time, ..self.start });
        for effect in self.app.take_effects() {
            if let Effect::Run(job) = effect {
                (job.work)(self.store);
                self.send(Input::Wake);
            }
        }
    }
}
