//! Scrap Jet: fly as far as you can, with one key.
//!
//! The [scroller kit](crate::kits::scroller) runs the game. This file describes it to the kit, and
//! its rule files and maps are in `assets/`.

mod goals;

use std::sync::LazyLock;

use crate::gfx::{Sheet, sheet};
use crate::kits::realtime::def::{RealTimeDef, RuleSet, ScoreUnit};
use crate::kits::realtime::input::{Control, Controls};
use crate::kits::scroller::controls::{CLIMB, JUMP, stop_key, up_keys};
use crate::kits::scroller::engine::Rules;
use crate::kits::scroller::tui::{Scenery, ScrollerArt};
use crate::kits::scroller::{self, RaceDef, Scroller, ScrollerDef, ScrollerKind, text};
use crate::launch::GameDef;
use crate::model::realtime::{Button, Stick};
use crate::play::sound::{Sound, sound};
use crate::tui::Key::Char;
use crate::tui::commands::{Binding, bind};

/// A game of Scrap Jet.
pub type Jet = Scroller<JetKind>;

/// The marker type that identifies Scrap Jet among the scrollers.
#[derive(Clone, Debug, PartialEq)]
pub struct JetKind;

impl ScrollerKind for JetKind {
    const NAME: &'static str = "jet";

    fn def() -> &'static ScrollerDef {
        &DEF
    }
}

/// Returns the game's entry for the list of games.
pub fn game() -> GameDef {
    scroller::game::<JetKind>()
}

/// The default rules. The other rule sets override parts of this file.
const CLASSIC_FILE: &str = include_str!("assets/classic.toml");

static CLASSIC_RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::built_in(&[CLASSIC_FILE], include_str!("assets/track.txt")));
static VOYAGE_RULES: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/voyage.toml")],
        include_str!("assets/voyage.txt"),
    )
});
static FLAP_RULES: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/flap.toml")],
        include_str!("assets/gaps.txt"),
    )
});
static MAGNET_RULES: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/magnet.toml")],
        include_str!("assets/track.txt"),
    )
});

static TITLE_ART: Sheet = sheet!("assets/art/cover.txt", "assets/art/logo.txt");
const MUSIC: Sound = sound!("assets/music/theme.txt");

const GOAL: &str = "Fly as far as you can. The floor and the roof are safe, but anything red, or \
                    drawn as X, hurts. A warning at the right edge is a missile taking aim, and a \
                    dotted line is a laser. Near misses score. A vehicle takes one hit for you.";

const CONTROLS: Controls = Controls {
    keys: || up_keys(JUMP, "Climb", "hold to climb").into(),
    // Holding the mouse button anywhere counts as holding up.
    steer_to_pointer: |_| Stick::new(0, -1),
    has_diagonals: false,
    click_button: Some(Button::Jump),
    help: "With Hold keys, you climb while Up, Space or the mouse button is held. With Tap keys, \
           Up starts a climb, Down ends it, and Space does whichever comes next. In the flapper, \
           and under the flap rules, each press is one flap.",
};

fn tap_keys() -> Vec<Binding<Control>> {
    let [climb, _] = up_keys(CLIMB, "Climb", "climb");
    let switch = bind(JUMP, "Either", &[Char(' ')]).with_hint("switch");
    vec![climb, stop_key("Fall").with_hint("fall"), switch]
}

static SCENERIES: [Scenery; 4] = [
    Scenery { name: "scrapyard", sheet: sheet!("assets/backdrops/scrapyard.txt") },
    Scenery { name: "laboratory", sheet: sheet!("assets/backdrops/laboratory.txt") },
    Scenery { name: "caverns", sheet: sheet!("assets/backdrops/caverns.txt") },
    Scenery { name: "orbit", sheet: sheet!("assets/backdrops/orbit.txt") },
];

const LEGEND: &[(&str, &str)] = &[
    ("warning", "a missile"),
    ("saw", "up and down"),
    ("mine", "follows you"),
    ("coin", "1 gold"),
    ("shield", "takes a hit"),
    ("magnet", "pulls gold"),
    ("flapper", "tap to flap"),
    ("flipper", "tap to flip"),
];

static DEF: ScrollerDef = ScrollerDef {
    game: RealTimeDef {
        title: "Scrap Jet",
        description: "Play Scrap Jet: fly as far as you can, with one key",
        tagline: "Fly far with one key",
        goal: GOAL,
        rule_sets: &[
            RuleSet {
                name: "classic",
                table: "jet",
                description: "ever faster",
                is_premium: false,
                setup: |_| CLASSIC_RULES.clone(),
            },
            RuleSet {
                name: "voyage",
                table: "jet-voyage",
                description: "four zones",
                is_premium: false,
                setup: |_| VOYAGE_RULES.clone(),
            },
            RuleSet {
                name: "flap",
                table: "jet-flap",
                description: "gaps to thread",
                is_premium: false,
                setup: |_| FLAP_RULES.clone(),
            },
            RuleSet {
                name: "magnet",
                table: "jet-magnet",
                description: "with coin magnets",
                is_premium: true,
                setup: |_| MAGNET_RULES.clone(),
            },
        ],
        score_unit: ScoreUnit::Points,
        comparable_versions: &[],
        uses_seed: true,
        is_minigame: true,
        controls: CONTROLS,
        text_hint: "Type jump to rise",
        text_help: text::MOVEMENT_HELP,
        title_art: &TITLE_ART,
        menu_music: Some(MUSIC),
        game_music: Some(MUSIC),
    },
    main_rules: || VOYAGE_RULES.clone(),
    tap_keys,
    goals: goals::GOALS,
    race: RaceDef {
        title: "Jet race",
        goal: "Fly further than the others. After three minutes, the furthest wins, and then the most points.",
        levels: &[],
    },
    art: ScrollerArt { legend: LEGEND, sceneries: &SCENERIES, pieces_per_scenery: 12 },
};
