//! The opening, in which the revolutionaries gather. Left alone, it shows the tutorial.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;

use super::figure::{Figure, Pose, SIDE, on_dark};
use super::{LOGOS, pages, scene, view};
use crate::games::destiny::engine::{Content, Scenery};
use crate::games::destiny::sounds;
use crate::play::{PlayerStore, Sound};
use crate::tui::canvas::{Canvas, centred, take_bottom};
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::Animation;
use crate::tui::{Key, art};

const CAST: [&str; 6] = ["moss", "pip", "wick", "keel", "cinder", "vesper"];
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Intro {
    codex: Pending<Arc<Content>>,
    steps: Animation,
    /// When the tutorial starts, unless it has been shown.
    deadline: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct GoOn;

/// Draws the logo over the city, and returns the rows that a line of sprites takes on the ground.
pub fn poster(canvas: &mut Canvas, area: Rect) -> Rect {
    let mut sky = area;
    let ground = take_bottom(&mut sky, 1);
    scene::draw(canvas, area, Scenery::Spire, ground.y);
    let line = take_bottom(&mut sky, if area.height >= 13 { SIDE / 2 } else { 0 });
    let name = centred(sky, area.width * 4 / 5, (sky.height * 2 / 3).max(6));
    let (mut logo, style) = (name, on_dark(canvas, Color::from_u32(0xffffaf), 0x080808).bold());
    let subtitle = centred(take_bottom(&mut logo, 1), 21, 1);
    art::logo(canvas, logo, LOGOS.each_ref());
    canvas.fill(subtitle, style);
    canvas.text(subtitle, " F I N A L   W I S H");
    line
}

/// Stands figures side by side, as many as fit.
pub fn line_up(canvas: &mut Canvas, line: Rect, figures: &[Option<Figure>]) {
    let count = (figures.len() as u16).min(line.width / (SIDE + 1));
    let line = centred(line, count * (SIDE + 1), line.height);
    for (index, figure) in (0..count).zip(figures).filter(|_| !line.is_empty()) {
        figure.iter().for_each(|it| {
            it.draw(canvas, Rect { x: line.x + index * (SIDE + 1), width: SIDE, ..line })
        });
    }
}

impl Intro {
    pub fn open(cx: &mut Context) {
        let opening = Self {
            codex: cx.run_job(PlayerStore::codex),
            steps: Animation::new(cx, 250, 38),
            deadline: Some(cx.now.elapsed + PATIENCE),
        };
        cx.open(opening);
    }
}

impl Screen for Intro {
    type Command = GoOn;
    const IS_POPUP: bool = false;
    const RIPPLES: bool = true;

    fn commands(&self) -> Vec<Binding<GoOn>> {
        Vec::new()
    }

    fn draw(&mut self, frame: &mut Frame<GoOn>) {
        let (mut window, theme, step) = (frame.area(), frame.theme, self.steps.step() as usize);
        frame.fill(window, theme.text);
        frame.click_area(window, GoOn);
        frame.text(
            centred(take_bottom(&mut window, 3), window.width, 1),
            Line::styled("Press any key, or click", theme.title).centered(),
        );

        let line = poster(frame, window);
        // They come one by one, and then a cheer runs along the line.
        let figure = |(index, id): (usize, &&str)| {
            let pose = match step.checked_sub(index)? {
                0 => Pose::Silhouette,
                since if since % 8 == 1 && !self.steps.is_over() => Pose::Breathe,
                _ => Pose::Stand,
            };
            Some(Figure {
                of: self.codex.get()?.character(id)?,
                pose,
                faces_left: index >= CAST.len() / 2,
            })
        };
        line_up(frame, line, &Vec::from_iter(CAST.iter().enumerate().map(figure)));
    }

    fn run(&mut self, GoOn: GoOn, cx: &mut Context) {
        self.codex.get().into_iter().for_each(|codex| pages::go_home(cx, codex));
    }

    fn intercept_key(&mut self, _: Key, cx: &mut Context) -> bool {
        self.run(GoOn, cx);
        true
    }

    fn wake(&mut self, cx: &mut Context) {
        self.steps.wake(cx.now.elapsed);
        if self.deadline.take_if(|&mut deadline| cx.now.elapsed >= deadline).is_some() {
            view::open_tutorial(cx);
        }
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::THEME_MUSIC)
    }

    fn next_wake(&self) -> Option<Duration> {
        self.steps.next_wake().into_iter().chain(self.deadline).min()
    }

    fn is_waiting(&self) -> bool {
        self.codex.get().is_none()
    }
}
