//! The timing of the animation that follows a move. The engine has already played the whole turn,
//! so this only says how far the picture has caught up.
//!
//! First everyone *slides* to their new cell. Then come the *effects* of the turn's events, and
//! last, if the game is over, its *ending*. A new move simply replaces the animation.

use std::time::Duration;

use crate::games::maze::engine::{Direction, Event, Position, View};
use crate::tui::screen::Context;
use crate::tui::widgets::Animation;

/// How long one step of the animation lasts, at the normal speed.
const STEP_MILLIS: u64 = 33;
/// The steps that the slide takes. The first is already part of the way, so that a key gets an
/// answer at once, and the last is the arrival.
const SLIDE_STEPS: u32 = 4;
/// The frames of an effect and of an ending.
pub const EFFECT_FRAMES: u32 = 4;
pub const ENDING_FRAMES: u32 = 8;
/// How many steps each of those frames lasts.
const STEPS_PER_FRAME: u32 = 3;

/// Where everyone is at one moment of a game.
#[derive(Clone)]
pub struct Places {
    steps: u32,
    player: Position,
    mutants: Vec<Position>,
}

impl Places {
    pub fn of(view: View) -> Self {
        Self { steps: view.steps(), player: view.player(), mutants: view.mutants().collect() }
    }
}

/// One figure's move in a turn. The two cells are the same if it stood still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    pub from: Position,
    pub to: Position,
}

impl Stride {
    pub fn direction(self) -> Option<Direction> {
        self.from.direction_to(self.to)
    }
}

/// The part of the animation that is showing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The figures are this many percent of the way to their new cells.
    Slide(i32),
    /// This frame of the effects, counted from 0.
    Effect(u32),
    /// This frame of the ending, counted from 0.
    Ending(u32),
}

/// The animation of one turn.
pub struct TurnAnimation {
    clock: Animation,
    /// The game's count of steps after the turn.
    pub steps: u32,
    pub player: Stride,
    /// The mutants that are in sight after the turn.
    pub mutants: Vec<Stride>,
    /// The mutants that attacked, and so are gone.
    pub attackers: Vec<Stride>,
    pub events: Vec<Event>,
}

impl TurnAnimation {
    /// Starts animating the turn that led from `before` to `view`. Returns `None` if that was not
    /// exactly one turn.
    pub fn new(before: &Places, view: View, events: &[Event], cx: &Context) -> Option<Self> {
        if before.steps + 1 != view.steps() {
            return None;
        }
        let player = Stride { from: before.player, to: view.player() };
        let attack_count =
            events.iter().filter(|event| matches!(event, Event::Mutant { .. })).count();
        let after: Vec<_> = view.mutants().collect();
        let (mutants, attackers) = match_mutants(&before.mutants, &after, player.to, attack_count);

        let frames = match events.last() {
            None => 0,
            Some(Event::Ended(_)) => effect_frames(events) + ENDING_FRAMES,
            Some(_) => effect_frames(events),
        };
        let clock =
            Animation::for_move(cx, STEP_MILLIS, SLIDE_STEPS - 1 + frames * STEPS_PER_FRAME);
        Some(Self { clock, steps: view.steps(), player, mutants, attackers, events: events.into() })
    }

    /// Returns what is showing, or `None` if the animation is over.
    pub fn phase(&self) -> Option<Phase> {
        if self.clock.is_over() {
            return None;
        }
        let Some(since_arrival) = self.clock.step().checked_sub(SLIDE_STEPS - 1) else {
            return Some(Phase::Slide((100 * (self.clock.step() + 1) / SLIDE_STEPS) as i32));
        };
        let frame = since_arrival / STEPS_PER_FRAME;
        Some(match frame.checked_sub(effect_frames(&self.events)) {
            Some(ending_frame) => Phase::Ending(ending_frame),
            None => Phase::Effect(frame),
        })
    }

    pub fn update(&mut self, now: Duration) {
        self.clock.update(now);
    }

    pub fn next_wake(&self) -> Option<Duration> {
        self.clock.next_wake()
    }
}

/// Returns how many frames of effects `events` have. The end of the game has none of its own.
fn effect_frames(events: &[Event]) -> u32 {
    if matches!(events, [] | [Event::Ended(_)]) { 0 } else { EFFECT_FRAMES }
}

/// Works out where each mutant came from. Returns the moves of those in `after`, and of the
/// `attack_count` mutants that reached `player`.
///
/// The view does not say which mutant is which, but it keeps them in order, and each moves at most
/// one cell. Mutants look alike, so a wrong guess does no harm.
fn match_mutants(
    before: &[Position],
    after: &[Position],
    player: Position,
    attack_count: usize,
) -> (Vec<Stride>, Vec<Stride>) {
    let mut unmatched = before.to_vec();
    let mut stride_to = |to: Position| {
        let index =
            unmatched.iter().position(|&from| from == to || from.direction_to(to).is_some());
        // A mutant that has just come into sight appears where it is.
        Stride { from: index.map_or(to, |index| unmatched.remove(index)), to }
    };
    let attackers = (0..attack_count).map(|_| stride_to(player)).collect();
    (after.iter().map(|&to| stride_to(to)).collect(), attackers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mutants_are_followed_when_one_attacks_and_another_comes_into_sight() {
        let at = Position::new;
        let before = [at(0, 0), at(4, 5), at(9, 9)];
        let after = [at(1, 0), at(7, 2), at(9, 8)];
        let (mutants, attackers) = match_mutants(&before, &after, at(5, 5), 1);

        let sources: Vec<_> = mutants.iter().map(|stride| stride.from).collect();
        assert_eq!(sources, [at(0, 0), at(7, 2), at(9, 9)]);
        assert_eq!(attackers, [Stride { from: at(4, 5), to: at(5, 5) }]);
    }
}
