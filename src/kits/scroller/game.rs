//! Makes a real-time game out of the engine and one scroller's data.

use std::fmt::Debug;
use std::marker::PhantomData;

use ratatui::layout::Rect;
use ratatui::text::Line;
use serde_json::Value;

use super::engine::{Dial, Event, Rules, State, World};
use super::tui::ScrollerArt;
use super::{sounds, text, tui};
use crate::kits::realtime::def::{RealTimeDef, RealTimeGame};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::{Live, Order, OutOfRange, Point, Refusal, Stick};
use crate::model::sealed::Sealed;
use crate::model::{Game, Outcome, Seed};
use crate::play::{Sound, sound};
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

/// One scroller. The type itself is empty, and only tells the games apart.
pub trait ScrollerKind: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in subcommands and in stored files.
    const NAME: &'static str;

    fn def() -> &'static ScrollerDef;
}

/// Everything that makes one scroller differ from another.
pub struct ScrollerDef {
    pub game: RealTimeDef<Rules>,
    pub art: ScrollerArt,
}

/// A [`World`] under the name of one of the games, which keeps their saves and scores apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Scroller<K>(World, PhantomData<K>);

impl<K> Sealed for Scroller<K> {}

impl<K: ScrollerKind> Game for Scroller<K> {
    const NAME: &'static str = K::NAME;

    type Setup = Rules;
    type Action = Order<Dial>;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a World;
    type Snapshot = State;
    type Impossible = OutOfRange;

    fn start_version(_version: u32, rules: &Rules, seed: Seed) -> Self {
        Self(World::new(rules, seed), PhantomData)
    }

    fn act(&mut self, order: impl Into<Order<Dial>>) -> Result<Vec<Event>, Refusal> {
        self.0.obey(order.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn view(&self) -> &World {
        &self.0
    }

    fn snapshot(&self) -> State {
        self.0.state.clone()
    }

    fn restore_version(
        _version: u32,
        rules: &Rules,
        seed: Seed,
        state: State,
    ) -> Result<Self, OutOfRange> {
        World::restore(rules, seed, state).map(|world| Self(world, PhantomData))
    }
}

impl<K: ScrollerKind> Live for Scroller<K> {
    type Knob = Dial;

    fn ticks(&self) -> u32 {
        self.0.state.tick
    }

    fn stick(&self) -> Stick {
        self.0.state.stick
    }

    fn position(&self) -> Point {
        self.0.state.player.body.at
    }

    fn setting(&self, dial: Dial) -> u16 {
        match dial {
            Dial::PowerUps => self.0.state.has_power_ups.into(),
            Dial::Speed => self.0.state.speed,
        }
    }
}

impl<K: ScrollerKind> RealTimeGame for Scroller<K> {
    fn def() -> &'static RealTimeDef<Rules> {
        &K::def().game
    }

    fn view_size(&self) -> Point {
        self.0.layout().view()
    }

    fn draw(&self, world: &mut WorldCanvas, ghost: Option<Point>) {
        tui::draw(&self.0, world, ghost, &K::def().art);
    }

    fn focus(&self) -> Point {
        self.position() - self.0.camera()
    }

    fn counters(&self) -> Vec<(&'static str, i64)> {
        tui::counters(&self.0)
    }

    fn gauges(&self, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
        tui::gauges(&self.0, theme, columns)
    }

    fn draw_backdrop(canvas: &mut Canvas) {
        K::def().art.scenes[0].fill(canvas);
    }

    fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16 {
        tui::draw_legend(canvas, area, &K::def().art)
    }

    fn sounds(event: &Event) -> &'static [Sound] {
        match event {
            Event::Jumped => &[sounds::JUMP],
            Event::Shot => &[sounds::SHOT],
            Event::Collected => &[sound::TREASURE],
            Event::Gained(_) => &[sound::POWER],
            Event::GainedLife | Event::Checkpoint => &[sound::HEAL],
            Event::Hit => &[sound::HIT],
            Event::Killed => &[sound::KILL],
            Event::LostShield => &[sound::HURT],
            Event::LostLife => &[sound::DEATH],
            Event::Level(_) | Event::Won => &[sound::WON],
            Event::Lost => &[sound::GAME_OVER],
        }
    }

    fn describe(event: &Event) -> Option<(Value, String)> {
        text::describe(event)
    }

    fn json_fields(&self) -> Value {
        text::json_fields(&self.0)
    }

    fn chart(&self) -> Vec<String> {
        text::chart(&self.0)
    }
}
