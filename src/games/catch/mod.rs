//! Coin Catch, the game of the tutorial in `docs/adding-a-game.md`. Only the tests compile it.

pub mod engine;

use engine::{Catch, Event, HEIGHT, Rules, WIDTH};

use crate::gfx::{Sheet, sheet};
use crate::kits::realtime;
use crate::kits::realtime::def::{RealTimeDef, RealTimeGame, RuleSet, ScoreUnit};
use crate::kits::realtime::input::{Control, Controls};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::launch::GameDef;
use crate::model::Game;
use crate::model::realtime::{Live, Point, Stick};
use crate::play::{Sound, sound};
use crate::tui::Key;
use crate::tui::commands::bind;

pub fn game() -> GameDef {
    realtime::game::<Catch>()
}

static SPRITES: Sheet = sheet!("assets/art/sprites.txt");

const CONTROLS: Controls = Controls {
    keys: || {
        vec![
            bind(Control::Steer(-1, 0), "Left", &[Key::Left]).with_hint("run"),
            bind(Control::Steer(1, 0), "Right", &[Key::Right]).with_hint("run"),
            bind(Control::Stop, "Stop", &[Key::Down]).with_hint("stop"),
        ]
    },
    steer_to_pointer: |to_pointer| Stick::new(to_pointer.x(), 0),
    has_diagonals: false,
    click_button: None,
    help: "You can also hold the mouse button to run towards the pointer.",
};

static DEF: RealTimeDef<Rules> = RealTimeDef {
    title: "Coin Catch",
    description: "Play Coin Catch: catch twenty falling coins",
    tagline: "Catch twenty coins",
    goal: "Catch twenty coins. Each one that you miss costs a life.",
    rule_sets: &[RuleSet {
        name: "classic",
        table: "catch",
        description: "three lives",
        is_premium: false,
        setup: |_version| Rules { lives: 3 },
    }],
    score_unit: ScoreUnit::Points,
    comparable_versions: &[],
    uses_seed: true,
    is_minigame: true,
    controls: CONTROLS,
    text_hint: "Steer with l and r",
    text_help: "l, r, stop             run that way from now on, or stand still",
    title_art: &SPRITES,
    menu_music: None,
    game_music: None,
};

impl RealTimeGame for Catch {
    fn def() -> &'static RealTimeDef<Rules> {
        &DEF
    }

    fn view_size(&self) -> Point {
        Point::new(WIDTH * Point::PIXEL, HEIGHT * Point::PIXEL)
    }

    fn draw(&self, world: &mut WorldCanvas, _ghosts: &[Point]) {
        let (x, y) = self.coin();
        let coin = Point::new(x * Point::PIXEL, y * Point::PIXEL);
        world.sprite(&SPRITES, "coin", coin, None);
        world.sprite(&SPRITES, "basket", self.position(), None);
    }

    fn counters(&self) -> Vec<(&'static str, i64)> {
        vec![("lives", self.view().lives.into()), ("caught", self.view().caught.into())]
    }

    fn sounds(event: &Event) -> &'static [Sound] {
        match event {
            Event::Caught => &[sound::TREASURE],
            Event::Missed => &[sound::HURT],
        }
    }
}
