//! The gauntlet: Magic Simulation with upgrades, bosses and a victory.
//!
//! It is the game's second [mode](crate::launch::GameDef::mode). This file describes it to the
//! real-time kit, and the rules are in [`engine`].

pub mod bench;
pub mod engine;
mod play;
pub mod sounds;
#[cfg(test)]
mod tests;
mod text;
mod tui;

use engine::{Danger, Event, Gauntlet, Setup, VIEW_SIZE, bots};
use ratatui::layout::Rect;
use ratatui::text::Line;
use serde_json::Value;

use super::engine::Magic;
use crate::kits::realtime;
use crate::kits::realtime::def::{RealTimeDef, RealTimeGame, RuleSet, ScoreUnit};
use crate::kits::realtime::extras::{Offer, OtherMode, ProgressFns, SetupOption};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::Game;
use crate::model::realtime::{Point, Stick};
use crate::play::Sound;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

static DEF: RealTimeDef<Setup> = RealTimeDef {
    goal: "Survive for 12 minutes inside the blue walls. Your powers fire by themselves, so you \
           only move. Gems give levels, and each level an upgrade. Two elements at rank 3 can be \
           fused. Enemies are pink or violet. Keep off them, and off all that is red.",
    rule_sets: &[RuleSet {
        name: Gauntlet::NAME,
        table: "magic-gauntlet",
        description: "survive to 12:00",
        is_premium: false,
        setup: |_| Setup::default(),
    }],
    score_unit: ScoreUnit::Points,
    text_hint: "Pick an upgrade, steer with u d l r",
    text_help: text::HELP,
    title: super::DEF.title,
    description: super::DEF.description,
    tagline: super::DEF.tagline,
    comparable_versions: &[],
    uses_seed: true,
    is_minigame: false,
    controls: super::DEF.controls,
    title_art: super::DEF.title_art,
    menu_music: super::DEF.menu_music,
    game_music: None,
};

impl RealTimeGame for Gauntlet {
    const AUTOPILOT: Option<fn(&Self) -> Stick> = Some(|run| bots::dodge(run.view(), 0));
    const OPTIONS: &[SetupOption<Setup>] = tui::title::OPTIONS;
    const SCALES_IMAGES_FREELY: bool = true;
    const MAX_DANGER: u32 = Danger::MAX.get() as u32;
    const PROGRESS: Option<ProgressFns<Self>> = Some(play::PROGRESS);
    const OTHER_MODE: Option<OtherMode> = Some(realtime::tui::other_mode::<Magic>());

    fn def() -> &'static RealTimeDef<Setup> {
        &DEF
    }

    fn view_size(&self) -> Point {
        VIEW_SIZE
    }

    fn focus(&self) -> Point {
        VIEW_SIZE.scaled(1, 2)
    }

    fn draw(&self, world: &mut WorldCanvas, ghosts: &[Point]) {
        tui::arena::draw(world, self.view(), ghosts);
    }

    fn counters(&self) -> Vec<(&'static str, i64)> {
        let state = self.view();
        vec![
            ("health", state.player.health.into()),
            ("level", state.level.into()),
            ("kills", state.tally.kills.into()),
        ]
    }

    fn gauges(&self, theme: &Theme, columns: u16) -> [Line<'static>; 2] {
        tui::gauges::lines(self.view(), theme, columns)
    }

    fn draw_backdrop(canvas: &mut Canvas) {
        Magic::draw_backdrop(canvas);
    }

    fn draw_legend(canvas: &mut Canvas, area: Rect) -> u16 {
        tui::legend::draw(canvas, area)
    }

    fn sounds(event: &Event) -> &'static [Sound] {
        sounds::effects_for(event)
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::music_for(self.view().pressure()))
    }

    fn describe(event: &Event) -> Option<(Value, String)> {
        text::describe(event)
    }

    fn json_fields(&self) -> Value {
        text::json_fields(self)
    }

    fn draw_as_text(&self) -> Vec<String> {
        text::chart(self.view())
    }

    fn summary(&self, theme: &Theme, columns: u16) -> Vec<Line<'static>> {
        tui::summary::lines(self, theme, columns)
    }

    fn choice_count(&self) -> u8 {
        self.view().offer.len() as u8
    }

    fn offer(&self) -> Option<Offer> {
        tui::offer::describe(self.view())
    }

    fn draw_choice(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        tui::offer::draw_icon(canvas, area, self.view().offer[index]);
    }

    fn auto_pick(&self) -> u8 {
        bots::sensible_pick(self.view())
    }

    fn with_options(_: Setup, chosen: &Setup) -> Setup {
        *chosen
    }

    fn draw_preview(canvas: &mut Canvas, area: Rect, setup: &Setup) {
        tui::title::draw_preview(canvas, area, setup.character);
    }

    fn danger(setup: &Setup) -> u32 {
        setup.danger.get().into()
    }
}
