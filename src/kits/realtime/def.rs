//! What a real-time game has to supply, so that the kit can draw it, describe it and rank it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde_json::{Value, json};

use super::extras::{Career, NextGame, Offer, OtherMode, ProgressFns, SetupOption};
use super::input::{Control, Controls, Tap};
use super::world_canvas::WorldCanvas;
use crate::gfx::Sheet;
use crate::model::realtime::{Live, Point, Stick, TICKS};
use crate::play::{Sound, capitalise};
use crate::tui::art;
use crate::tui::canvas::Canvas;
use crate::tui::commands::Binding;
use crate::tui::theme::Theme;

/// How a real-time game is presented: on screen, in sound and in text mode.
///
/// Only the first three methods are required.
pub trait RealTimeGame: Live {
    /// Returns the game's title, rule sets, controls and other constant data.
    fn def() -> &'static RealTimeDef<Self::Setup>;

    /// Returns the size of the part of the world that the game draws, in world units.
    fn view_size(&self) -> Point;

    /// Draws the world. `ghosts` are the positions of the player's best game, or of their rivals.
    fn draw(&self, world: &mut WorldCanvas, ghosts: &[Point]);

    /// Refuses rules from a player's file that can be played, but must be a mistake. Saves are not
    /// checked, so that one which an earlier release wrote still opens.
    fn check_new_rules(_rules: &Self::Setup) -> Result<(), String> {
        Ok(())
    }

    /// Returns the player's position within the part of the world that is drawn. A game that
    /// scrolls must override this. A small window stays centred on this point.
    fn focus(&self) -> Point {
        self.position()
    }

    /// Returns the names and values of the counters that the player sees, apart from the time.
    ///
    /// The first must be the one that runs out, such as health. The Game Over screen leaves it out.
    fn counters(&self) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// Returns the text for the top border and the bottom border, each at most `_columns` wide.
    /// By default the top shows the counters and the time.
    fn gauges(&self, theme: &Theme, _columns: u16) -> [Line<'static>; 2] {
        let mut top = Line::default();
        for (name, value) in self.counters() {
            top.extend(gauge(&capitalise(name), value, theme));
        }
        top.extend(gauge("Time", format_clock(self.ticks()), theme));
        [top, Line::default()]
    }

    /// Fills the window with the scene behind the logo.
    fn draw_backdrop(canvas: &mut Canvas) {
        art::backdrop(canvas);
    }

    /// Draws a legend of the game's pictures for the help, and returns how many rows it used.
    fn draw_legend(_canvas: &mut Canvas, _area: Rect) -> u16 {
        0
    }

    /// Returns the sound effects to play for an event.
    fn sounds(_event: &Self::Event) -> &'static [Sound] {
        &[]
    }

    /// Describes an event as JSON and as a sentence. Returns `None` if text mode should not report
    /// it.
    fn describe(_event: &Self::Event) -> Option<(Value, String)> {
        None
    }

    /// Returns a JSON object with the game's own fields, which are added to each line of `--json`.
    fn json_fields(&self) -> Value {
        json!({})
    }

    /// The game's own bot, if it has one. It returns the way to steer for the next few ticks.
    const AUTOPILOT: Option<fn(&Self) -> Stick> = None;

    /// Draws the world as lines of characters, for text mode.
    fn draw_as_text(&self) -> Vec<String> {
        Vec::new()
    }

    /// True if the game keeps the player in the middle, and can draw its images at any size. They
    /// then fill as much of the window as they can.
    const SCALES_IMAGES_FREELY: bool = false;

    /// Returns the music for this moment of the game.
    fn music(&self) -> Option<Sound> {
        Self::def().game_music
    }

    /// Returns lines that sum up a finished game. They are at most `_columns` wide.
    fn summary(&self, _theme: &Theme, _columns: u16) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// Returns the game that Enter starts once this one is over, if that is not the same again.
    fn next_game(&self) -> Option<NextGame<Self::Setup>> {
        None
    }

    // Terminals that report no key releases.

    /// The keys and hints that replace [`Controls::keys`] there. The header then says which of the
    /// two sets is in use.
    const TAP_KEYS: Option<fn() -> Vec<Binding<Control>>> = None;

    /// Returns what a press of a key means there, at this moment of the game.
    fn tap(&self, _control: Control) -> Tap {
        Tap::Usual
    }

    /// Returns true if the player should stand still after this event, until they press a key.
    fn ends_taps(_event: &Self::Event) -> bool {
        false
    }

    /// Returns a word for the jump key, while it has to be pressed anew each time where the usual
    /// hints say to hold it.
    fn press_hint(&self) -> Option<&'static str> {
        None
    }

    // Offers.

    /// Returns how many choices the game is waiting for the player to pick from, which is usually
    /// 0.
    fn choice_count(&self) -> u8 {
        0
    }

    /// Describes those choices, if there are any.
    fn offer(&self) -> Option<Offer> {
        None
    }

    /// Draws a picture of one of the choices.
    fn draw_choice(&self, _canvas: &mut Canvas, _area: Rect, _index: usize) {}

    /// Returns the choice that the game's own bot would pick, counting from 1.
    fn auto_pick(&self) -> u8 {
        1
    }

    // The title screen.

    /// What the player can choose besides the rule set. There is room for two.
    const OPTIONS: &[SetupOption<Self::Setup>] = &[];

    /// Returns the numbers of a rule set, with the options as they are in `_chosen`.
    fn with_options(rules: Self::Setup, _chosen: &Self::Setup) -> Self::Setup {
        rules
    }

    /// Returns a setup without the options that make no difference to which ghost is raced.
    fn ghost_setup(setup: Self::Setup) -> Self::Setup {
        setup
    }

    /// Draws what has been chosen, in the rows above the menu.
    fn draw_preview(_canvas: &mut Canvas, _area: Rect, _setup: &Self::Setup) {}

    /// The highest danger, or 0 if the game has no such option. Each danger has a score table.
    const MAX_DANGER: u32 = 0;

    fn danger(_setup: &Self::Setup) -> u32 {
        0
    }

    const PROGRESS: Option<ProgressFns<Self>> = None;

    const CAREER: Option<Career<Self::Setup>> = None;

    const OTHER_MODE: Option<OtherMode> = None;
}

/// The constant data of a real-time game. `Setup` is the type that holds its rules.
pub struct RealTimeDef<Setup: 'static> {
    pub title: &'static str,
    /// One line for `--help`.
    pub description: &'static str,
    /// See [`GameCard::tagline`](crate::tui::screen::GameCard::tagline).
    pub tagline: &'static str,
    /// The first paragraph of its help.
    pub goal: &'static str,
    /// The built-in rule sets. There must be at least one, and the first is the default.
    pub rule_sets: &'static [RuleSet<Setup>],
    pub score_unit: ScoreUnit,
    /// See [`Scoring::comparable_versions`](crate::play::Scoring::comparable_versions).
    pub comparable_versions: &'static [u32],
    /// False if every seed gives the same game, so that all seeds share one ghost.
    pub uses_seed: bool,
    /// True if one game takes only a few minutes, so that another game can offer it as a mini-game.
    pub is_minigame: bool,
    pub controls: Controls,
    /// How to move in text mode, in a few words.
    pub text_hint: &'static str,
    /// The lines of text mode's help for the commands that move the player.
    pub text_help: &'static str,
    /// A sheet with the sprite `cover`, for the game centre, and `logo`, for the title screen.
    /// Without a logo of its own, the game gets Helo's.
    pub title_art: &'static Sheet,
    pub menu_music: Option<Sound>,
    pub game_music: Option<Sound>,
}

/// What a game's score counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScoreUnit {
    Points,
    /// The score is the time survived.
    Seconds,
}

/// A named set of rules, with a score table of its own.
pub struct RuleSet<Setup> {
    /// The name in the menu and for `--rules`.
    pub name: &'static str,
    /// The name of its score table. No two games may use the same name.
    pub table: &'static str,
    /// A few words for the menu.
    pub description: &'static str,
    /// True if only a player with premium can play it.
    pub is_premium: bool,
    /// Returns the rule set's numbers, given a rules version. The numbers of a released version
    /// must never change, because stored games are matched against them.
    pub setup: fn(u32) -> Setup,
}

/// Returns the rule set that has this setup in `rules_version`, apart from its options, or `None`
/// if the setup is custom.
pub fn find_rule_set<G: RealTimeGame>(
    setup: &G::Setup,
    rules_version: u32,
) -> Option<&'static RuleSet<G::Setup>> {
    let mut rule_sets = G::def().rule_sets.iter();
    rule_sets.find(|rule_set| G::with_options((rule_set.setup)(rules_version), setup) == *setup)
}

/// Returns the names of a game's rule sets.
pub fn rule_names<G: RealTimeGame>() -> Vec<&'static str> {
    G::def().rule_sets.iter().map(|rule_set| rule_set.name).collect()
}

/// Styles a label and its value, as in `Time 1:05`.
pub fn gauge(label: &str, value: impl ToString, theme: &Theme) -> [Span<'static>; 2] {
    [
        Span::styled(format!(" {label} "), theme.dim),
        Span::styled(value.to_string() + " ", theme.number),
    ]
}

/// Formats a number of ticks as minutes and seconds, such as `1:05`.
pub fn format_clock(ticks: u32) -> String {
    let seconds = ticks / TICKS;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
