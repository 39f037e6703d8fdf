//! Joins the scroller engine to one game's data, and implements the real-time game traits for it.
//!
//! The methods here are generic, so they are compiled once for each scroller. To keep that cheap,
//! they only forward to plain functions.

use std::fmt::Debug;
use std::marker::PhantomData;

use ratatui::layout::Rect;
use ratatui::text::Line;
use serde_json::Value;

use super::engine::{Dial, Event, Lift, Loadout, Rules, State, World};
use super::play::Goals;
use super::tui::ScrollerArt;
use super::{RaceDef, controls, play, sounds, text, tui};
use crate::kits::realtime::def::{RealTimeDef, RealTimeGame};
use crate::kits::realtime::extras::{Career, NextGame, ProgressFns};
use crate::kits::realtime::input::{Control, Tap};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::{Live, Order, OutOfRange, Point, Refusal, Stick};
use crate::model::sealed::Sealed;
use crate::model::{Game, Outcome, Seed};
use crate::play::Sound;
use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::theme::Theme;

/// A marker type that identifies one scroller. It holds no data.
pub trait ScrollerKind: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in subcommands and in stored files.
    const NAME: &'static str;

    /// Returns the game's description and art.
    fn def() -> &'static ScrollerDef;
}

/// Everything that makes one scroller differ from another.
pub struct ScrollerDef {
    /// The title, rule sets, controls and music.
    pub game: RealTimeDef<Rules>,
    /// Returns the rules that the full screen opens on.
    pub main_rules: fn() -> Rules,
    /// See [`RealTimeGame::TAP_KEYS`].
    pub tap_keys: fn() -> Vec<Binding<Control>>,
    pub goals: Goals,
    pub race: RaceDef,
    pub art: ScrollerArt,
}

/// A game of the scroller `K`. Each scroller is a separate type, because saves and scores are
/// stored under [`Game::NAME`].
#[derive(Clone, Debug, PartialEq)]
pub struct Scroller<K> {
    world: World,
    kind: PhantomData<K>,
}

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
        Self { world: World::new(rules, seed), kind: PhantomData }
    }

    fn act(&mut self, order: impl Into<Order<Dial>>) -> Result<Vec<Event>, Refusal> {
        self.world.apply(order.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.world.outcome()
    }

    fn view(&self) -> &World {
        &self.world
    }

    fn snapshot(&self) -> State {
        self.world.state.clone()
    }

    fn restore_version(
        _version: u32,
        rules: &Rules,
        seed: Seed,
        state: State,
    ) -> Result<Self, OutOfRange> {
        let world = World::restore(rules, seed, state)?;
        Ok(Self { world, kind: PhantomData })
    }
}

impl<K: ScrollerKind> Live for Scroller<K> {
    type Knob = Dial;

    fn ticks(&self) -> u32 {
        self.world.state.tick
    }

    fn stick(&self) -> Stick {
        self.world.state.stick
    }

    fn position(&self) -> Point {
        self.world.state.player.body.position
    }

    fn setting(&self, dial: Dial) -> u16 {
        match dial {
            Dial::PowerUps => self.world.state.has_power_ups.into(),
            Dial::Speed => self.world.state.speed_percent,
        }
    }
}

impl<K: ScrollerKind> RealTimeGame for Scroller<K> {
    const TAP_KEYS: Option<fn() -> Vec<Binding<Control>>> = Some(|| (K::def().tap_keys)());
    const PROGRESS: Option<ProgressFns<Self>> = Some(Self::PROGRESS_FNS);
    const CAREER: Option<Career<Rules>> = Some(Self::CAREER_FNS);

    fn def() -> &'static RealTimeDef<Rules> {
        &K::def().game
    }

    fn check_new_rules(rules: &Rules) -> Result<(), String> {
        let art = &K::def().art;
        if rules.zones().iter().any(|zone| art.scenery_named(&zone.scenery).is_none()) {
            let names: Vec<_> = art.sceneries.iter().map(|scenery| scenery.name).collect();
            return Err(format!("a zone's scenery must be one of {}", names.join(", ")));
        }
        rules.check_exits().map_err(|error| error.to_string())
    }

    fn with_options(rules: Rules, chosen: &Rules) -> Rules {
        rules.with_loadout(chosen.loadout().clone())
    }

    fn ghost_setup(rules: Rules) -> Rules {
        let level = rules.loadout().level.filter(|&level| level > 1);
        rules.with_loadout(Loadout { level, ..Loadout::default() })
    }

    fn tap(&self, control: Control) -> Tap {
        controls::tap(&self.world, control)
    }

    fn ends_taps(event: &Event) -> bool {
        matches!(event, Event::LostLife | Event::NextLevel(_))
    }

    fn press_hint(&self) -> Option<&'static str> {
        match self.world.player_stats().lift {
            Lift::Flap => Some("flap"),
            Lift::Flip => Some("flip gravity"),
            Lift::Jump | Lift::Bounce | Lift::Thrust(_) => None,
        }
    }

    fn summary(&self, theme: &Theme, _: u16) -> Vec<Line<'static>> {
        tui::summary(&self.world, theme)
    }

    fn next_game(&self) -> Option<NextGame<Rules>> {
        Some(play::next_game(&self.world))
    }

    fn music(&self) -> Option<Sound> {
        let is_fighting = self.world.boss().is_some_and(|boss| boss.actor.attack.is_some());
        if is_fighting { Some(sounds::BOSS_MUSIC) } else { Self::def().game_music }
    }

    fn view_size(&self) -> Point {
        self.world.layout().view_size()
    }

    fn draw(&self, world_canvas: &mut WorldCanvas, ghosts: &[Point]) {
        tui::draw(&self.world, world_canvas, ghosts, &K::def().art);
    }

    fn focus(&self) -> Point {
        self.position() - self.world.camera()
    }

    fn counters(&self) -> Vec<(&'static str, i64)> {
        tui::counters(&self.world)
    }

    fn gauges(&self, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
        tui::gauges(&self.world, theme, columns)
    }

    fn draw_backdrop(canvas: &mut Canvas) {
        let layout = (K::def().main_rules)().course().layout;
        K::def().art.sceneries[0].draw_behind_menu(canvas, layout);
    }

    fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16 {
        tui::draw_legend(canvas, area, &K::def().art)
    }

    fn sounds(event: &Event) -> &'static [Sound] {
        sounds::effects_for(event)
    }

    fn describe(event: &Event) -> Option<(Value, String)> {
        text::describe(event)
    }

    fn json_fields(&self) -> Value {
        text::json_fields(&self.world)
    }

    fn draw_as_text(&self) -> Vec<String> {
        text::chart(&self.world)
    }
}
