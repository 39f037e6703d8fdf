//! Scrap Jet: fly as far as you can, with one key.
//!
//! The [scroller kit](crate::kits::scroller) runs the game. This file describes it to the kit, and
//! its rule files and maps are in `assets/`.

use std::sync::LazyLock;

use crate::gfx::{Sheet, sheet};
use crate::kits::realtime;
use crate::kits::realtime::def::{RealTimeDef, RuleSet, ScoreUnit};
use crate::kits::realtime::input::Controls;
use crate::kits::scroller::controls::{JUMP, up_keys};
use crate::kits::scroller::engine::Rules;
use crate::kits::scroller::tui::{Scenery, ScrollerArt};
use crate::kits::scroller::{Scroller, ScrollerDef, ScrollerKind, text};
use crate::launch::GameDef;
use crate::model::realtime::{Button, Stick};
use crate::play::sound::{Sound, sound};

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
    realtime::game::<Jet>()
}

/// The default rules. The other rule sets override parts of this file.
const CLASSIC_FILE: &str = include_str!("assets/classic.toml");

static CLASSIC_RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::built_in(&[CLASSIC_FILE], include_str!("assets/track.txt")));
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

const GOAL: &str = "Fly as far as you can. The floor and the roof are safe, but anything \
                    red hurts. A warning at the right edge is a missile taking aim.";

const CONTROLS: Controls = Controls {
    keys: || up_keys(JUMP, "Thrust", "thrust").into(),
    // Holding the mouse button anywhere counts as holding up.
    steer_to_pointer: |_| Stick::new(0, -1),
    has_diagonals: false,
    click_button: Some(Button::Jump),
    help: "Space and the mouse button do the same. Each press is a short burst, so tap to hover \
             and hold to climb. Under the flap rules each press is one flap. F9 mutes.",
};

const ART: ScrollerArt = ScrollerArt {
    legend: &[
        ("warning", "move away"),
        ("missile", "flies level"),
        ("saw", "up and down"),
        ("coin", "3 points"),
        ("shield", "blocks a hit"),
        ("magnet", "pulls coins"),
    ],
    sceneries: &[
        Scenery {
            sky: [0x080808, 0x00005f, 0x005f5f],
            ruins: 0x00005f,
            surface: 0xd7af5f,
            ground: 0x4e4e4e,
        },
        Scenery {
            sky: [0x080808, 0x121212, 0x00005f],
            ruins: 0x121212,
            surface: 0x87afd7,
            ground: 0x4e4e4e,
        },
        Scenery {
            sky: [0x00005f, 0x000087, 0x5f0087],
            ruins: 0x00005f,
            surface: 0xd7afff,
            ground: 0x4e4e4e,
        },
    ],
    pieces_per_scenery: 12,
};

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
    art: ART,
};
