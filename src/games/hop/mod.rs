//! Tower Hop: bounce as high as you can.
//!
//! The [scroller kit](crate::kits::scroller) runs the game. This file describes it to the kit, and
//! its rule files and maps are in `assets/`.

use std::sync::LazyLock;

use crate::gfx::{Sheet, sheet};
use crate::kits::realtime;
use crate::kits::realtime::def::{RealTimeDef, RuleSet, ScoreUnit};
use crate::kits::realtime::input::{Control, Controls};
use crate::kits::scroller::controls::{FIRE, pointer_direction, steering_keys, up_keys};
use crate::kits::scroller::engine::Rules;
use crate::kits::scroller::tui::{Scenery, ScrollerArt};
use crate::kits::scroller::{Scroller, ScrollerDef, ScrollerKind, text};
use crate::launch::GameDef;
use crate::model::realtime::{Button, Stick};
use crate::play::sound::{Sound, sound};
use crate::tui::commands::Binding;

/// A game of Tower Hop.
pub type Hop = Scroller<HopKind>;

/// The marker type that identifies Tower Hop among the scrollers.
#[derive(Clone, Debug, PartialEq)]
pub struct HopKind;

impl ScrollerKind for HopKind {
    const NAME: &'static str = "hop";

    fn def() -> &'static ScrollerDef {
        &DEF
    }
}

/// Returns the game's entry for the list of games.
pub fn game() -> GameDef {
    realtime::game::<Hop>()
}

/// The default rules. The other rule sets override parts of this file.
const CLASSIC_FILE: &str = include_str!("assets/classic.toml");

static CLASSIC_RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::built_in(&[CLASSIC_FILE], include_str!("assets/tower.txt")));
static ROCKET_RULES: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/rocket.toml")],
        include_str!("assets/tower.txt"),
    )
});

static TITLE_ART: Sheet = sheet!("assets/art/cover.txt", "assets/art/logo.txt");
const MUSIC: Sound = sound!("assets/music/theme.txt");

const GOAL: &str = "Bounce as high as you can, and do not fall. Leave by one side and you \
                    come in by the other. Shots go straight up.";

const CONTROLS: Controls = Controls {
    keys: key_bindings,
    steer_to_pointer: |offset| Stick::new(pointer_direction(offset), 0),
    has_diagonals: false,
    click_button: Some(Button::Fire),
    help: "Up or Space fires. If your terminal cannot report key releases, you drift until you \
           turn or stop. Hold the mouse button to move towards the pointer, and click to fire. F9 \
           mutes.",
};

fn key_bindings() -> Vec<Binding<Control>> {
    let mut bindings = Vec::from(steering_keys("steer"));
    bindings.extend(up_keys(FIRE, "Fire", "fire"));
    bindings
}

const ART: ScrollerArt = ScrollerArt {
    legend: &[
        ("lift", "moves"),
        ("rubble", "one bounce"),
        ("spring", "high bounce"),
        ("coin", "10 points"),
        ("bat", "circles"),
        ("urchin", "no stomping"),
        ("shield", "blocks a hit"),
        ("rocket", "a ride up"),
    ],
    sceneries: &[
        Scenery {
            sky: [0x00005f, 0x000087, 0x005f87],
            ruins: 0x00005f,
            surface: 0x87d75f,
            ground: 0x008700,
        },
        Scenery {
            sky: [0x00005f, 0x5f005f, 0x5f0087],
            ruins: 0x5f0087,
            surface: 0xd7d7af,
            ground: 0x87875f,
        },
        Scenery {
            sky: [0x080808, 0x080808, 0x00005f],
            ruins: 0x00005f,
            surface: 0xffffff,
            ground: 0x8787af,
        },
    ],
    pieces_per_scenery: 7,
};

static DEF: ScrollerDef = ScrollerDef {
    game: RealTimeDef {
        title: "Tower Hop",
        description: "Play Tower Hop: bounce as high as you can",
        tagline: "Bounce ever higher",
        goal: GOAL,
        rule_sets: &[
            RuleSet {
                name: "classic",
                table: "hop",
                description: "ever higher",
                is_premium: false,
                setup: |_| CLASSIC_RULES.clone(),
            },
            RuleSet {
                name: "rocket",
                table: "hop-rocket",
                description: "with rockets",
                is_premium: true,
                setup: |_| ROCKET_RULES.clone(),
            },
        ],
        score_unit: ScoreUnit::Points,
        comparable_versions: &[],
        uses_seed: true,
        is_minigame: true,
        controls: CONTROLS,
        text_hint: "Type l, r or fire",
        text_help: text::MOVEMENT_HELP,
        title_art: &TITLE_ART,
        menu_music: Some(MUSIC),
        game_music: Some(MUSIC),
    },
    art: ART,
};
