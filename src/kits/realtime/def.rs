//! What a real-time game supplies. In return it gets its screens, text mode, flags and storage.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde_json::{Value, json};

use super::input::Controls;
use super::world_canvas::WorldCanvas;
use crate::gfx::Picture;
use crate::model::realtime::{Live, Point, TICKS};
use crate::play::{Sound, sentence};
use crate::tui::art;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

/// How a real-time game looks, sounds and reads. Only the first three methods must be written.
pub trait RealTimeGame: Live {
    fn def() -> &'static RealTimeDef<Self::Setup>;

    /// The size of the part of its world that is in view.
    fn view_size(&self) -> Point;

    /// Draws its world. `ghost` is where the player of an earlier game was at this tick.
    fn draw(&self, world: &mut WorldCanvas, ghost: Option<Point>);

    /// Where the player is in the part that is in view.
    fn focus(&self) -> Point {
        self.position()
    }

    /// The named numbers that say how it stands, apart from the time. The first is the one that
    /// runs out, such as health, which the Game Over screen leaves out.
    fn counters(&self) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// The text for the top and the bottom border, each at most `_columns` wide.
    fn gauges(&self, theme: &Theme, _columns: u16) -> [Line<'static>; 2] {
        let mut top = Line::default();
        for (name, value) in self.counters() {
            top.extend(gauge(&sentence(name), value, theme));
        }
        top.extend(gauge("Time", clock(self.ticks()), theme));
        [top, Line::default()]
    }

    /// Fills the window with the scene behind its logo.
    fn draw_backdrop(canvas: &mut Canvas) {
        art::backdrop(canvas);
    }

    /// Draws a key to its pictures in the help, and returns how many rows that took.
    fn draw_legend(_canvas: &mut Canvas, _area: Rect) -> u16 {
        0
    }

    fn sounds(_event: &Self::Event) -> &'static [Sound] {
        &[]
    }

    /// An event as JSON and as a sentence, if text mode should report it.
    fn describe(_event: &Self::Event) -> Option<(Value, String)> {
        None
    }

    /// An object with its own fields for each line of `--json`.
    fn json_fields(&self) -> Value {
        json!({})
    }

    /// Its world as lines of characters, for text mode.
    fn chart(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The fixed facts about a real-time game.
pub struct RealTimeDef<Setup: 'static> {
    pub title: &'static str,
    /// One line for `--help`.
    pub description: &'static str,
    /// The first paragraph of its help.
    pub goal: &'static str,
    /// The first is the default.
    pub rule_sets: &'static [RuleSet<Setup>],
    pub score_unit: ScoreUnit,
    /// See [`Scoring::comparable_versions`](crate::play::Scoring::comparable_versions).
    pub comparable_versions: &'static [u32],
    /// False if every seed gives the same game, so that one ghost serves for all.
    pub uses_seed: bool,
    /// True if one game takes only a few minutes.
    pub is_short: bool,
    pub controls: Controls,
    /// How to move in text mode, in a few words.
    pub text_hint: &'static str,
    /// The lines of text mode's help for the commands that move the player.
    pub text_help: &'static str,
    /// 24 x 12 pixels.
    pub cover: &'static Picture,
    /// A large logo, and a small one for narrow windows.
    pub logos: &'static [Picture; 2],
    pub menu_music: Option<Sound>,
    pub game_music: Option<Sound>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScoreUnit {
    Points,
    /// The score is the time survived.
    Seconds,
}

/// A named set of rules, with a score table of its own.
pub struct RuleSet<Setup> {
    pub name: &'static str,
    /// The name of its table. No two games share one.
    pub table: &'static str,
    /// A few words for the menu.
    pub description: &'static str,
    pub is_premium: bool,
    /// Its numbers in a version of the game's rules. A change must leave earlier versions as they are.
    pub setup: fn(u32) -> Setup,
}

impl<Setup: PartialEq> RealTimeDef<Setup> {
    /// The rule set that had exactly these numbers in this version of the rules.
    pub fn rule_set_of(
        &self,
        setup: &Setup,
        rules_version: u32,
    ) -> Option<&'static RuleSet<Setup>> {
        self.rule_sets.iter().find(|rule_set| (rule_set.setup)(rules_version) == *setup)
    }
}

/// A label and its value, for [`RealTimeGame::gauges`].
pub fn gauge(label: &str, value: impl ToString, theme: &Theme) -> [Span<'static>; 2] {
    [
        Span::styled(format!(" {label} "), theme.dim),
        Span::styled(value.to_string() + " ", theme.number),
    ]
}

/// Ticks as minutes and seconds, such as `1:05`.
pub fn clock(ticks: u32) -> String {
    format!("{}:{:02}", ticks / TICKS / 60, ticks / TICKS % 60)
}
