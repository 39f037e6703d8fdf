//! A battle on show. The engine plays a turn at once, and the stage acts it out a beat at a time.

mod draw;

use std::collections::VecDeque;
use std::time::Duration;

pub use draw::{Marks, stars};

use super::figure::Pose;
use crate::games::destiny::engine::{Battle, Disable, Event, MoveKind, Place};
use crate::games::destiny::play::words;
use crate::tui::screen::Context;
use crate::tui::widgets::Animation;

const LOG: usize = 12;
/// Those who wait breathe so many times, and then the screen is still.
const BREATHS: u32 = 40;

pub struct Stage {
    /// As it stood at the start of the turn that is being acted out.
    battle: Battle,
    actors: Vec<Actor>,
    /// The battle once that turn is over.
    sequel: Option<Battle>,
    beats: VecDeque<Vec<Event>>,
    beat: Vec<Event>,
    /// A beat winds up at step 0, and lands at step 1.
    steps: Animation,
    has_landed: bool,
    breath: Animation,
    log: VecDeque<String>,
    pub is_quick: bool,
}

struct Actor {
    place: Place,
    health: u32,
    mana: u32,
    held: Option<Disable>,
    is_blocking: bool,
    has_fallen: bool,
}

impl Stage {
    pub fn new(battle: Battle, cx: &Context) -> Self {
        let (actors, sequel, beats, beat, steps, breath, log) = Default::default();
        let mut stage = Self {
            battle,
            actors,
            sequel,
            beats,
            beat,
            steps,
            has_landed: true,
            breath,
            log,
            is_quick: false,
        };
        stage.settle(cx);
        stage
    }

    pub fn is_busy(&self) -> bool {
        self.sequel.is_some()
    }

    /// Acts out the turn that led to `sequel`.
    pub fn perform(&mut self, events: &[Event], sequel: Battle, cx: &mut Context) {
        self.skip(cx);
        (self.beats, self.sequel) = (words::beats(events).map(Vec::from).collect(), Some(sequel));
        self.wake(cx);
    }

    pub fn skip(&mut self, cx: &Context) {
        self.land();
        while self.next_beat() {
            self.land();
        }
        self.settle(cx);
    }

    pub fn wake(&mut self, cx: &mut Context) {
        self.breath.wake(cx.now.elapsed);
        self.steps.wake(cx.now.elapsed);
        while self.is_busy() {
            if self.steps.step() > 0 && self.land() {
                self.beat.iter().filter_map(words::cue).for_each(|cue| cx.sound(cue));
            }
            if !self.steps.is_over() {
                break;
            } else if self.next_beat() {
                let is_blow =
                    self.beat.iter().any(|it| matches!(it, Event::Hurt(..) | Event::Healed(..)));
                self.steps = Animation::new(
                    cx,
                    if self.is_quick { 100 } else { 200 },
                    if is_blow { 3 } else { 2 } - u32::from(self.is_quick && !is_blow),
                );
            } else {
                self.settle(cx);
            }
        }
    }

    pub fn next_wake(&self) -> Option<Duration> {
        if self.is_busy() { self.steps.next_wake() } else { self.breath.next_wake() }
    }

    fn next_beat(&mut self) -> bool {
        self.beat = self.beats.pop_front().unwrap_or_default();
        self.has_landed = self.beat.is_empty();
        !self.has_landed
    }

    /// Gives the beat its effect, and returns whether it had not had it.
    fn land(&mut self) -> bool {
        if std::mem::replace(&mut self.has_landed, true) {
            return false;
        }
        for actor in &mut self.actors {
            for &event in &self.beat {
                match event {
                    Event::Did(who, MoveKind::Block) if who == actor.place => {
                        actor.is_blocking = true
                    }
                    Event::Hurt(who, damage) if who == actor.place => actor.health -= damage,
                    Event::Healed(who, health) if who == actor.place => actor.health += health,
                    Event::Mana(who, mana) if who == actor.place => actor.mana = mana,
                    Event::Held(who, hold) if who == actor.place => actor.held = Some(hold),
                    Event::Fell(who) if who == actor.place => actor.has_fallen = true,
                    _ => {}
                }
            }
        }
        self.log.extend(Some(words::beat(&self.beat, &self.battle)).filter(|it| !it.is_empty()));
        self.log.drain(..self.log.len().saturating_sub(LOG));
        true
    }

    /// Lines everyone up for the next turn.
    fn settle(&mut self, cx: &Context) {
        self.sequel.take().into_iter().for_each(|sequel| self.battle = sequel);
        let actor = |place| {
            let unit = self.battle.unit(place);
            Actor {
                place,
                health: unit.health,
                mana: unit.mana,
                held: unit.held,
                is_blocking: false,
                has_fallen: false,
            }
        };
        self.actors = self.battle.everyone().map(actor).collect();
        (self.steps, self.breath) = (Animation::default(), Animation::new(cx, 600, BREATHS));
    }

    fn pose(&self, actor: &Actor) -> Pose {
        let is_in_beat = |wanted: fn(&Event) -> Option<Place>| {
            self.beat.iter().filter_map(wanted).any(|it| it == actor.place)
        };
        let attacks = is_in_beat(|it| {
            if let Event::Did(who, MoveKind::Basic | MoveKind::Special | MoveKind::Ultimate) = *it {
                Some(who)
            } else {
                None
            }
        });
        let is_hurt = is_in_beat(|it| if let Event::Hurt(who, _) = *it { Some(who) } else { None });
        match (self.steps.step(), actor.held) {
            _ if actor.has_fallen => Pose::Fallen,
            (0 | 1, _) if attacks => Pose::Attack,
            (1, _) if is_hurt => Pose::Flinch,
            (_, Some(hold)) => Pose::Held(hold),
            _ if self.is_busy() || self.breath.is_over() => Pose::Stand,
            _ if (self.breath.step() as usize + actor.place.index) % 2 == 1 => Pose::Breathe,
            _ => Pose::Stand,
        }
    }
}
