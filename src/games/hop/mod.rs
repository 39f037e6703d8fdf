//! Tower Hop: bounce as high as you can.
//!
//! The [scroller kit](crate::kits::scroller) runs the game. This file describes it to the kit, and
//! its rule files and maps are in `assets/`.

mod goals;

use std::sync::LazyLock;

use crate::gfx::{Sheet, sheet};
use crate::kits::realtime::def::{RealTimeDef, RuleSet, ScoreUnit};
use crate::kits::realtime::input::{Control, Controls};
use crate::kits::scroller::controls::{FIRE, pointer_direction, steering_keys, stop_key, up_keys};
use crate::kits::scroller::engine::Rules;
use crate::kits::scroller::tui::{Scenery, ScrollerArt};
use crate::kits::scroller::{self, RaceDef, Scroller, ScrollerDef, ScrollerKind, text};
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
    scroller::game::<HopKind>()
}

/// The default rules. The other rule sets override parts of this file.
const CLASSIC_FILE: &str = include_str!("assets/classic.toml");

static CLASSIC_RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::built_in(&[CLASSIC_FILE], include_str!("assets/tower.txt")));
static ASCENT_RULES: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/ascent.toml")],
        include_str!("assets/ascent.txt"),
    )
});
static ROCKET_RULES: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/rocket.toml")],
        include_str!("assets/tower.txt"),
    )
});

static TITLE_ART: Sheet = sheet!("assets/art/cover.txt", "assets/art/logo.txt");
const MUSIC: Sound = sound!("assets/music/theme.txt");

const GOAL: &str = "Bounce as high as you can, and do not fall. Leave by one side and you \
                    come in by the other. Shots go straight up. In the ascent, a flood rises \
                    after you.";

const CONTROLS: Controls = Controls {
    keys: key_bindings,
    steer_to_pointer: |offset| Stick::new(pointer_direction(offset), 0),
    has_diagonals: false,
    click_button: Some(Button::Fire),
    help: "Space fires too. With Hold keys, you move while a key is held. With Tap keys, each tap \
           takes you over the next platform on that side. Hold the mouse button to move towards \
           the pointer, and click to fire.",
};

fn key_bindings() -> Vec<Binding<Control>> {
    keys_with_hint("steer")
}

fn tap_keys() -> Vec<Binding<Control>> {
    keys_with_hint("next platform")
}

fn keys_with_hint(steering_hint: &'static str) -> Vec<Binding<Control>> {
    let mut bindings = Vec::from(steering_keys(steering_hint));
    bindings.extend(up_keys(FIRE, "Fire", "fire"));
    bindings.push(stop_key("Stop"));
    bindings
}

static SCENERIES: [Scenery; 4] = [
    Scenery { name: "tenement", sheet: sheet!("assets/backdrops/tenement.txt") },
    Scenery { name: "clockwork", sheet: sheet!("assets/backdrops/clockwork.txt") },
    Scenery { name: "glacier", sheet: sheet!("assets/backdrops/glacier.txt") },
    Scenery { name: "heavens", sheet: sheet!("assets/backdrops/heavens.txt") },
];

const LEGEND: &[(&str, &str)] = &[
    ("rubble", "one bounce"),
    ("spring", "high bounce"),
    ("phantom", "vanishes"),
    ("urchin", "no stomping"),
    ("shield", "takes a hit"),
    ("rocket", "a ride up"),
    ("elevator", "up and down"),
    ("swing", "circles"),
    ("wisp", "follows you"),
    ("rotor", "keep away"),
    ("boots", "go higher"),
    ("frost", "stops flood"),
];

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
                name: "ascent",
                table: "hop-ascent",
                description: "race the flood",
                is_premium: false,
                setup: |_| ASCENT_RULES.clone(),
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
    main_rules: || ASCENT_RULES.clone(),
    tap_keys,
    goals: goals::GOALS,
    race: RaceDef {
        title: "Hop race",
        goal: "Climb higher than the others. After three minutes, the highest wins, and then the most points.",
        levels: &[],
    },
    art: ScrollerArt { legend: LEGEND, sceneries: &SCENERIES, pieces_per_scenery: 7 },
};
