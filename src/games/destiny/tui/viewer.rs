//! The replay viewer. The tutorial is a replay with captions.

use std::time::Duration;

use ratatui::layout::{Alignment, Margin};

use super::stage::{Marks, Stage};
use crate::games::destiny::engine::{Battle, Content, Level, Order, Setup, Side, tactics};
use crate::model::{Game, Record, Seed};
use crate::play::{MusicId, Playback};
use crate::tui::Key::{self, Char};
use crate::tui::commands::{Binding, bind};
use crate::tui::context::Context;
use crate::tui::frame::Frame;
use crate::tui::screen::Screen;

/// The first turns of the tutorial, each with what is said before it. The team chooses the rest.
const LESSONS: [(&str, &str); 5] = [
    (
        "a1/a2/a1",
        "Your team is on the left. Each turn, each of them gets one action. A basic attack costs 1 mana. Bram reaches only the front; Pip, anyone.",
    ),
    (
        "c/c/c",
        "The upper bar is health, and the lower one mana. A turn spent charging brings mana back.",
    ),
    (
        "b/s1/a1",
        "Blocks go up first, and take most of the sting out of a blow. Pip's special costs more, and hits two.",
    ),
    (
        "c/c/c",
        "Both sides choose in secret, and all damage lands at once. The fallen leave, and those behind move up.",
    ),
    (
        "u1/u1/s1",
        "Ultimates are worth saving for. Bram's stuns, which costs its target a turn. Healing comes after damage.",
    ),
];
const LAST_LESSON: &str = "Every level ends in somebody big. Win in few turns for three stars, and spend the coins on levels, items and rolls.";

pub struct Viewer {
    playback: Playback<Battle>,
    stage: Stage,
    is_tutorial: bool,
    is_playing: bool,
    /// When the next turn begins, while the stage is waiting for it.
    next: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    PlayOrPause,
    Back,
    Forward,
    Speed,
    Close,
}

fn demonstration() -> Option<Record<Battle>> {
    let codex = Content::built_in();
    let team = ["bram", "pip", "moss"].into_iter().filter_map(|id| codex.character(id).cloned());
    let level = Level { name: "Tutorial".into(), ..codex.level("1")?.clone() };
    let mut record =
        Record::<Battle>::new(Setup::new(&codex, &level, team.collect()), Seed::new(1));
    let mut battle = record.start();
    while battle.outcome().is_none() {
        let lesson = LESSONS.get(record.actions().len()).and_then(|it| it.0.parse::<Order>().ok());
        let order = lesson.unwrap_or_else(|| tactics::best(&battle, Side::Team).into());
        battle.act(order).ok()?;
        record.push(order);
    }
    Some(record)
}

impl Viewer {
    fn new(playback: Playback<Battle>, is_tutorial: bool, cx: &Context) -> Self {
        Self {
            stage: Stage::new(playback.game().clone(), cx),
            playback,
            is_tutorial,
            is_playing: true,
            next: None,
        }
    }

    pub fn open(cx: &mut Context, playback: Playback<Battle>) {
        cx.open(Self::new(playback, false, cx));
    }

    pub fn tutorial(cx: &mut Context) {
        let playback = demonstration().and_then(|it| Playback::new(it).ok());
        playback.into_iter().for_each(|it| cx.open(Self::new(it, true, cx)));
    }

    /// The number of turns that have been shown in full.
    fn shown(&self) -> usize {
        self.playback.position() - usize::from(self.stage.is_busy())
    }

    fn forward(&mut self, cx: &mut Context) {
        self.next = None;
        match self.playback.forward() {
            Some(events) => self.stage.perform(&events, self.playback.game().clone(), cx),
            None if self.is_tutorial => cx.close(),
            None => self.is_playing = false,
        }
    }
}

impl Screen for Viewer {
    type Command = Command;
    const IS_POPUP: bool = false;
    const RIPPLES: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let (label, word) = if self.is_playing { ("Pause", "pause") } else { ("Play", "play") };
        vec![
            bind(Command::Back, "◄", &[Key::Left]).hinted("turn"),
            bind(Command::Forward, "►", &[Key::Right, Key::Enter]).hinted("turn"),
            bind(Command::PlayOrPause, label, &[Char(' ')]).hinted(word),
            bind(
                Command::Speed,
                if self.stage.is_quick { "Slower" } else { "Faster" },
                &[Char('x')],
            )
            .hinted("speed"),
            bind(Command::Close, "Close", &[Key::Esc, Char('q')]).hinted("close"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let (room, style) = (self.stage.draw(frame, &Marks::default()), frame.theme.title);
        let caption = match self.is_tutorial {
            true => LESSONS.get(self.shown()).map_or(LAST_LESSON, |it| it.1).into(),
            false => format!("Replay: {} of {} turns", self.shown(), self.playback.length()),
        };
        frame.paragraph(room.panel.inner(Margin::new(1, 1)), &caption, style);
        frame.buttons(
            room.buttons,
            &[Command::Back, Command::PlayOrPause, Command::Forward, Command::Speed],
            Alignment::Center,
        );
        frame.buttons(room.header, &[Command::Close], Alignment::Right);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::PlayOrPause => (self.is_playing, self.next) = (!self.is_playing, None),
            Command::Back => {
                self.playback.seek(self.playback.position().saturating_sub(1));
                (self.stage, self.is_playing, self.next) =
                    (Stage::new(self.playback.game().clone(), cx), false, None);
            }
            Command::Forward if self.stage.is_busy() => self.stage.skip(cx),
            Command::Forward => self.forward(cx),
            Command::Speed => self.stage.is_quick ^= true,
            Command::Close => cx.close(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.stage.wake(cx);
        if self.next.is_some_and(|it| it <= cx.now.elapsed) {
            self.forward(cx);
        }
        if self.is_playing && !self.stage.is_busy() {
            let has_caption = self.is_tutorial && self.shown() <= LESSONS.len();
            self.next.get_or_insert(
                cx.now.elapsed + Duration::from_millis(if has_caption { 5_000 } else { 700 }),
            );
        }
    }

    fn music(&self) -> Option<MusicId> {
        Some(MusicId::DestinyBattle)
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.next_wake().into_iter().chain(self.next).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tutorial_plays_every_lesson_and_is_won() {
        let record = demonstration().unwrap();
        let played: Vec<_> = record.actions().iter().map(Order::to_string).collect();
        assert_eq!(played[..LESSONS.len()], LESSONS.map(|it| it.0));
        assert!(
            played.len() > LESSONS.len() && record.replay().unwrap().outcome().unwrap().is_win()
        );
    }
}
