//! Ruin Runner: run, jump and shoot through five levels.
//!
//! The [scroller kit](crate::kits::scroller) runs the game. This file describes it to the kit, and
//! its rule files and maps are in `assets/`.

use std::sync::LazyLock;

use crate::gfx::{Sheet, sheet};
use crate::kits::realtime;
use crate::kits::realtime::def::{RealTimeDef, RuleSet, ScoreUnit};
use crate::kits::realtime::input::{Control, Controls};
use crate::kits::scroller::controls::{FIRE, JUMP, pointer_direction, steering_keys, up_keys};
use crate::kits::scroller::engine::Rules;
use crate::kits::scroller::tui::{Scenery, ScrollerArt};
use crate::kits::scroller::{Scroller, ScrollerDef, ScrollerKind, text};
use crate::launch::GameDef;
use crate::model::realtime::{Button, Point, Stick};
use crate::play::sound::{Sound, sound};
use crate::tui::Key::Char;
use crate::tui::commands::{Binding, bind};

/// A game of Ruin Runner.
pub type Runner = Scroller<RunnerKind>;

/// The marker type that identifies Ruin Runner among the scrollers.
#[derive(Clone, Debug, PartialEq)]
pub struct RunnerKind;

impl ScrollerKind for RunnerKind {
    const NAME: &'static str = "runner";

    fn def() -> &'static ScrollerDef {
        &DEF
    }
}

/// Returns the game's entry for the list of games.
pub fn game() -> GameDef {
    realtime::game::<Runner>()
}

/// The default rules. The other rule sets override parts of this file.
const CLASSIC_FILE: &str = include_str!("assets/classic.toml");

static CLASSIC_RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::built_in(&[CLASSIC_FILE], include_str!("assets/levels.txt")));
static VAULT_RULES: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/vault.toml")],
        include_str!("assets/vault.txt"),
    )
});

static TITLE_ART: Sheet = sheet!("assets/art/cover.txt", "assets/art/logo.txt");
const MUSIC: Sound = sound!("assets/music/theme.txt");

const GOAL: &str = "Reach the end of each level, and bring down the warden. Stomp or shoot \
                    enemies. A lost life takes you back to the last flag.";

const CONTROLS: Controls = Controls {
    keys: key_bindings,
    steer_to_pointer: steer_towards_pointer,
    has_diagonals: false,
    click_button: Some(Button::Fire),
    help: "Space jumps too. If your terminal cannot report key releases, you run until you turn or \
           stop. Hold the mouse button to run towards the pointer, hold it high up to jump, and \
           click to fire. F9 mutes.",
};

/// Holding the mouse more than this far above the player's feet makes them jump.
const POINTER_JUMP_HEIGHT: i32 = 10 * Point::PIXEL;

fn key_bindings() -> Vec<Binding<Control>> {
    let mut bindings = Vec::from(steering_keys("run"));
    bindings.extend(up_keys(JUMP, "Jump", "jump"));
    bindings.push(bind(FIRE, "Fire", &[Char('f'), Char('x')]).with_hint("fire"));
    bindings
}

/// Returns the direction to hold while the mouse button is held at `offset` from the player.
fn steer_towards_pointer(offset: Point) -> Stick {
    let vertical = if offset.y() < -POINTER_JUMP_HEIGHT { -1 } else { 0 };
    Stick::new(pointer_direction(offset), vertical)
}

const ART: ScrollerArt = ScrollerArt {
    legend: &[
        ("crawler", "walks"),
        ("bat", "swoops"),
        ("turret", "fires"),
        ("urchin", "no stomping"),
        ("coin", "5 points"),
        ("shield", "blocks a hit"),
        ("spread", "three shots"),
        ("life", "one more"),
    ],
    sceneries: &[
        Scenery {
            sky: [0x00005f, 0x000087, 0x5f0087],
            ruins: 0x00005f,
            surface: 0x87d75f,
            ground: 0x875f00,
        },
        Scenery {
            sky: [0x080808, 0x00005f, 0x005f5f],
            ruins: 0x00005f,
            surface: 0xd7d7af,
            ground: 0x87875f,
        },
        Scenery {
            sky: [0x080808, 0x1c1c1c, 0x5f0000],
            ruins: 0x121212,
            surface: 0xd7875f,
            ground: 0x585858,
        },
        Scenery {
            sky: [0x00005f, 0x5f005f, 0x87005f],
            ruins: 0x5f005f,
            surface: 0xd7afff,
            ground: 0x5f5f87,
        },
        Scenery {
            sky: [0x080808, 0x121212, 0x262626],
            ruins: 0x121212,
            surface: 0xbcbcbc,
            ground: 0x6c6c6c,
        },
    ],
    pieces_per_scenery: 1,
};

static DEF: ScrollerDef = ScrollerDef {
    game: RealTimeDef {
        title: "Ruin Runner",
        description: "Play Ruin Runner: run, jump and shoot through five levels",
        tagline: "Run, jump and shoot",
        goal: GOAL,
        rule_sets: &[
            RuleSet {
                name: "classic",
                table: "runner",
                description: "five levels",
                is_premium: false,
                setup: |_| CLASSIC_RULES.clone(),
            },
            RuleSet {
                name: "vault",
                table: "runner-vault",
                description: "a level of riches",
                is_premium: true,
                setup: |_| VAULT_RULES.clone(),
            },
        ],
        score_unit: ScoreUnit::Points,
        comparable_versions: &[],
        uses_seed: false,
        is_minigame: true,
        controls: CONTROLS,
        text_hint: "Type l, r, jump or fire",
        text_help: text::MOVEMENT_HELP,
        title_art: &TITLE_ART,
        menu_music: Some(MUSIC),
        game_music: Some(MUSIC),
    },
    art: ART,
};
