//! Times what is shown after an action.
//!
//! A turn has two parts, the player's and the enemies'. In each part, first everyone slides to
//! where they end up, and then the effects play. The player's effects overlap the enemies' slide.

use std::time::Duration;

use crate::games::expedition::engine::{CellSet, Event, Floor, Position, Unit};
use crate::tui::screen::Context;
use crate::tui::widgets::Animation;

const FRAME_MILLIS: u64 = 40;
const SLIDE_FRAMES: u32 = 3;
/// Each sprite of an effect is shown for two frames.
pub const EFFECT_FRAMES: u32 = 8;

pub struct TurnAnimation {
    /// The floor as it was before the action.
    pub before: Floor,
    /// The cells that were marked then.
    pub attacked: CellSet,
    /// The events of the player's part, and those of the enemies'.
    parts: [Vec<Event>; 2],
    clock: Animation,
}

/// Someone's way from one cell to another, and how much of it is behind them.
#[derive(Clone, Copy)]
pub struct Slide {
    pub from: Position,
    pub to: Position,
    pub percent: i32,
}

impl Slide {
    pub fn at_rest(position: Position) -> Self {
        Self { from: position, to: position, percent: 100 }
    }
}

impl TurnAnimation {
    /// Returns `None` if moves are not being animated.
    pub fn new(before: Floor, events: &[Event], cx: &Context) -> Option<Self> {
        let split = events.iter().position(|event| *event == Event::EnemiesAct);
        let (own, enemies) = events.split_at(split.unwrap_or(events.len()));
        let clock = Animation::for_move(cx, FRAME_MILLIS, SLIDE_FRAMES + EFFECT_FRAMES + 1);
        (!clock.is_over()).then(|| Self {
            attacked: before.threats().marked,
            before,
            parts: [own.to_vec(), enemies.to_vec()],
            clock,
        })
    }

    /// Returns false once the animation is over.
    pub fn update(&mut self, now: Duration) -> bool {
        self.clock.update(now);
        !self.clock.is_over()
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.clock.next_wake()
    }

    /// Returns true until everyone has arrived. Until then the board shows the enemies of the turn
    /// that is being played, and not yet their new intents.
    pub fn is_sliding(&self) -> bool {
        self.clock.step() + 1 < 2 * SLIDE_FRAMES
    }

    pub fn is_players_part(&self) -> bool {
        self.clock.step() < SLIDE_FRAMES
    }

    /// Returns where someone who began the turn at `start` is now.
    pub fn slide_of(&self, unit: Unit, start: Position) -> Slide {
        let end_of = |events: &[Event], from: Position| {
            let last_move = events.iter().rev().find_map(|event| match *event {
                Event::Moved { unit: mover, to } if mover == unit => Some(to),
                _ => None,
            });
            last_move.unwrap_or(from)
        };
        let middle = end_of(&self.parts[0], start);
        let (from, to) = if self.is_players_part() {
            (start, middle)
        } else {
            (middle, end_of(&self.parts[1], middle))
        };
        Slide { from, to, percent: self.slide_percent() }
    }

    /// The first frame already shows movement, so that a key seems to act at once.
    pub fn slide_percent(&self) -> i32 {
        if self.is_sliding() {
            (100 * (self.clock.step() % SLIDE_FRAMES + 1) / SLIDE_FRAMES) as i32
        } else {
            100
        }
    }

    /// Returns the events of the player's part.
    pub fn own_events(&self) -> &[Event] {
        &self.parts[0]
    }

    /// Returns each event whose effect is playing, with the frame that it has reached.
    pub fn effects(&self) -> impl Iterator<Item = (Event, u32)> {
        let starts = [1, SLIDE_FRAMES + 1];
        self.parts.iter().zip(starts).flat_map(|(events, start)| {
            let frame = self.clock.step().checked_sub(start).filter(|&frame| frame < EFFECT_FRAMES);
            events.iter().filter_map(move |&event| Some((event, frame?)))
        })
    }
}
