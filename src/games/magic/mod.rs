//! Magic Simulation: stay alive in an arena while your powers fire automatically.
//!
//! This file describes the classic game to the real-time kit, which supplies its screens, text mode
//! and storage. Its rules are in [`engine`]. The [`gauntlet`] is a second mode, with an engine of
//! its own.

mod chart;
mod cli;
pub mod engine;
pub mod gauntlet;
mod race;
pub mod sounds;
mod text;
mod tui;

use engine::{Event, Magic, Rules};
use gauntlet::engine::Gauntlet;
use ratatui::layout::Rect;
use ratatui::text::Line;
use serde_json::Value;

use crate::gfx::{Sheet, sheet};
use crate::kits::realtime;
use crate::kits::realtime::def::{RealTimeDef, RealTimeGame, RuleSet, ScoreUnit};
use crate::kits::realtime::extras::OtherMode;
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::launch::{GameDef, GameFlags};
use crate::model::Game;
use crate::model::realtime::{Point, Stick};
use crate::play::{Sound, sound};
use crate::tui::canvas::Canvas;
use crate::tui::screen::GameCard;
use crate::tui::theme::Theme;

/// Returns the game's entry for the list of games.
pub fn game() -> GameDef {
    let classic = realtime::game::<Magic>();
    let gauntlet = realtime::game::<Gauntlet>();
    GameDef {
        card: GameCard {
            open: gauntlet.card.open,
            mode: Some(realtime::tui::card::<Gauntlet>),
            versus: Some(race::card()),
            ..classic.card
        },
        flags: GameFlags::of::<cli::MagicArgs>(),
        contest: cli::contest_for,
        mode: Some(Box::new(gauntlet)),
        ..classic
    }
}

static TITLE_ART: Sheet = sheet!("assets/art/cover.txt", "assets/art/logo.txt");

static DEF: RealTimeDef<Rules> = RealTimeDef {
    title: "Magic Simulation",
    description: "Play Magic Simulation: stay alive while your powers shoot by themselves",
    tagline: "Outlast a neon swarm",
    goal: "Stay alive. Your powers shoot by themselves. Walk over a letter to gain its power, or \
           to make it stronger, and to heal a little.",
    rule_sets: &[
        RuleSet {
            name: "classic",
            table: "magic",
            description: "ever more enemies",
            is_premium: false,
            setup: |_| built_in_rules("classic"),
        },
        RuleSet {
            name: "sparse",
            table: "magic-sparse",
            description: "few tough enemies",
            is_premium: false,
            setup: |_| built_in_rules("sparse"),
        },
        RuleSet {
            name: "octagon",
            table: "magic-octagon",
            description: "with no corners",
            is_premium: true,
            setup: |_| built_in_rules("octagon"),
        },
    ],
    score_unit: ScoreUnit::Seconds,
    comparable_versions: &[],
    uses_seed: true,
    is_minigame: false,
    controls: tui::CONTROLS,
    text_hint: "Steer with u d l r",
    text_help: text::MOVEMENT_HELP,
    title_art: &TITLE_ART,
    menu_music: Some(sounds::MENU_MUSIC),
    game_music: Some(sounds::ARENA_MUSIC),
};

fn built_in_rules(name: &str) -> Rules {
    Rules::named(name).expect("a test loads every rule set")
}

impl RealTimeGame for Magic {
    const AUTOPILOT: Option<fn(&Self) -> Stick> = Some(|magic| engine::autopilot(magic.view()));
    const OTHER_MODE: Option<OtherMode> = Some(realtime::tui::other_mode::<Gauntlet>());

    fn def() -> &'static RealTimeDef<Rules> {
        &DEF
    }

    fn view_size(&self) -> Point {
        self.view().arena().size()
    }

    fn draw(&self, world_canvas: &mut WorldCanvas, ghosts: &[Point]) {
        tui::arena::draw(world_canvas, self.view(), ghosts);
    }

    fn counters(&self) -> Vec<(&'static str, i64)> {
        let view = self.view();
        vec![("health", view.health().into()), ("kills", view.kills().into())]
    }

    fn gauges(&self, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
        tui::gauges(self, theme, columns)
    }

    fn draw_backdrop(canvas: &mut Canvas) {
        tui::backdrop::draw(canvas);
    }

    fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16 {
        tui::draw_legend(canvas, area)
    }

    fn sounds(event: &Event) -> &'static [Sound] {
        match event {
            Event::Gained(_) => &[sound::POWER],
            Event::Hit => &[sound::HIT],
            Event::Killed(_) => &[sound::KILL],
            Event::Hurt(_) => &[sound::HURT],
            Event::Died => &[sound::DEATH, sound::GAME_OVER],
        }
    }

    fn describe(event: &Event) -> Option<(Value, String)> {
        text::describe(event)
    }

    fn json_fields(&self) -> Value {
        text::json_fields(self)
    }

    fn draw_as_text(&self) -> Vec<String> {
        text::chart(self)
    }
}
