//! The first screen, on which a few heroes line up under the logo. If the player does nothing for a
//! while, it plays the tutorial.

use std::sync::Arc;
use std::time::Duration;

use ratatui::text::Line;

use super::art::{Figure, Pose};
use super::{pages, title, view};
use crate::games::destiny::engine::Content;
use crate::games::destiny::sounds;
use crate::play::{PlayerStore, Sound};
use crate::tui::Key;
use crate::tui::canvas::{centred, take_bottom};
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::Animation;

/// The ids of the heroes who appear, from left to right.
const HEROES: [&str; 6] = ["moss", "pip", "wick", "keel", "cinder", "vesper"];
const TUTORIAL_DELAY: Duration = Duration::from_secs(10);

const STEP_MILLIS: u64 = 250;
const LAST_STEP: u32 = 38;
/// After appearing, each hero bobs once in this many steps.
const STEPS_PER_BOB: usize = 8;

/// The intro screen.
pub struct Intro {
    content: Pending<Arc<Content>>,
    animation: Animation,
    /// The time at which the tutorial starts, or `None` once it has been shown.
    tutorial_time: Option<Duration>,
}

/// The intro's only command, which leads to the home page.
#[derive(Clone, Copy, PartialEq)]
pub struct Continue;

impl Intro {
    pub fn open(cx: &mut Context) {
        let intro = Self {
            content: cx.run_job(PlayerStore::destiny_content),
            animation: Animation::new(cx, STEP_MILLIS, LAST_STEP),
            tutorial_time: Some(cx.now.elapsed + TUTORIAL_DELAY),
        };
        cx.open(intro);
    }

    /// Returns the figure for one of the [`HEROES`], or `None` if they have not appeared yet.
    ///
    /// One hero appears on each step, at first as a silhouette. They then bob in the same order, so
    /// that a wave runs along the line.
    fn figure(&self, index: usize) -> Option<Figure<'_>> {
        let steps_since_appearing = (self.animation.step() as usize).checked_sub(index)?;
        let pose = if steps_since_appearing == 0 {
            Pose::Silhouette
        } else if steps_since_appearing % STEPS_PER_BOB == 1 && !self.animation.is_over() {
            Pose::Breathe
        } else {
            Pose::Stand
        };

        let character = self.content.get()?.character(HEROES[index])?;
        Some(Figure { character, pose, faces_left: index >= HEROES.len() / 2 })
    }
}

impl Screen for Intro {
    type Command = Continue;
    const IS_POPUP: bool = false;
    const HAS_RIPPLES: bool = true;

    fn commands(&self) -> Vec<Binding<Continue>> {
        Vec::new()
    }

    fn draw(&mut self, frame: &mut Frame<Continue>) {
        let theme = frame.theme;
        let mut window = frame.area();
        frame.fill(window, theme.text);
        frame.click_area(window, Continue);

        let footer = take_bottom(&mut window, 3);
        let prompt = Line::styled("Press any key, or click", theme.title).centered();
        frame.text(centred(footer, footer.width, 1), prompt);

        let figures: Vec<_> = (0..HEROES.len()).map(|index| self.figure(index)).collect();
        title::draw(frame, window, &figures);
    }

    fn run(&mut self, _: Continue, cx: &mut Context) {
        if let Some(content) = self.content.get() {
            pages::go_home(cx, content);
        }
    }

    fn intercept_key(&mut self, _: Key, cx: &mut Context) -> bool {
        self.run(Continue, cx);
        true
    }

    fn update(&mut self, cx: &mut Context) {
        self.animation.update(cx.now.elapsed);
        if self.tutorial_time.is_some_and(|time| cx.now.elapsed >= time) {
            self.tutorial_time = None;
            view::open_tutorial(cx);
        }
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::THEME_MUSIC)
    }

    fn next_wake(&self) -> Option<Duration> {
        [self.animation.next_wake(), self.tutorial_time].into_iter().flatten().min()
    }

    fn is_waiting(&self) -> bool {
        self.content.get().is_none()
    }
}
