//! Ruin Runner: run, jump and shoot through four worlds.
//!
//! The [scroller kit](crate::kits::scroller) runs the game. This file describes it to the kit, and
//! its rule files and maps are in `assets/`.

mod goals;

use std::sync::LazyLock;

use crate::gfx::{Sheet, sheet};
use crate::kits::realtime::def::{RealTimeDef, RuleSet, ScoreUnit};
use crate::kits::realtime::input::{Control, Controls};
use crate::kits::scroller::controls::{
    JUMP, fire_key, pointer_direction, steering_keys, stop_key, up_keys,
};
use crate::kits::scroller::engine::Rules;
use crate::kits::scroller::tui::{Scenery, ScrollerArt};
use crate::kits::scroller::{self, RaceDef, Scroller, ScrollerDef, ScrollerKind, text};
use crate::launch::GameDef;
use crate::model::realtime::{Button, Point, Stick};
use crate::play::sound::{Sound, sound};
use crate::tui::Key::Char;
use crate::tui::commands::{Binding, bind, rebindable_actions};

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
    let mut game = scroller::game::<RunnerKind>();
    // Every real-time game pauses, but only one game may list an action.
    game.card.actions = || {
        let mut actions = rebindable_actions(&[fire_key(), swap_key()]);
        actions.push(("pause", "p".into()));
        actions
    };
    game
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

const WORLDS_FILE: &str = include_str!("assets/worlds.toml");
const BOSSES_FILE: &str = include_str!("assets/bosses.toml");
const WORLDS_MAP: &str = concat!(
    include_str!("assets/worlds/overgrowth.txt"),
    include_str!("assets/worlds/aqueduct.txt"),
    include_str!("assets/worlds/foundry.txt"),
    include_str!("assets/worlds/spire.txt"),
);

static WORLDS_RULES: LazyLock<Rules> =
    LazyLock::new(|| Rules::built_in(&[CLASSIC_FILE, WORLDS_FILE, BOSSES_FILE], WORLDS_MAP));
static MARATHON_RULES: LazyLock<Rules> = LazyLock::new(|| {
    let marathon_file = include_str!("assets/marathon.toml");
    Rules::built_in(&[CLASSIC_FILE, WORLDS_FILE, BOSSES_FILE, marathon_file], WORLDS_MAP)
});

static TITLE_ART: Sheet = sheet!("assets/art/cover.txt", "assets/art/logo.txt");
const MUSIC: Sound = sound!("assets/music/theme.txt");

const GOAL: &str = "Reach the end of each level. Stomp or shoot enemies, and look for a secret. \
                    Dodge a boss's attack, and it drops its guard for a moment. A lost life \
                    takes you back to the last flag.";

const CONTROLS: Controls = Controls {
    keys: key_bindings,
    steer_to_pointer: steer_towards_pointer,
    has_diagonals: false,
    click_button: Some(Button::Fire),
    help: "Space jumps too, and jumping swims. With Hold keys, a longer press jumps higher. With \
           Tap keys, you run until you turn or stop, and every jump is a full one. Hold the mouse \
           button to run towards the pointer, hold it high up to jump, and click to fire.",
};

/// Holding the mouse more than this far above the player's feet makes them jump.
const POINTER_JUMP_HEIGHT: i32 = 10 * Point::PIXEL;

fn key_bindings() -> Vec<Binding<Control>> {
    with_action_keys(steering_keys("run"), stop_key("Stop"))
}

fn tap_keys() -> Vec<Binding<Control>> {
    with_action_keys(steering_keys("run on"), stop_key("Stop").with_hint("stop"))
}

fn with_action_keys(run: [Binding<Control>; 2], stop: Binding<Control>) -> Vec<Binding<Control>> {
    let mut bindings = Vec::from(run);
    bindings.push(stop);
    bindings.extend(up_keys(JUMP, "Jump", "jump"));
    bindings.extend([fire_key().with_hint("fire"), swap_key().with_hint("weapon")]);
    bindings
}

fn swap_key() -> Binding<Control> {
    bind(Control::Press(Button::Swap), "Weapon", &[Char('e')]).rebindable_as("weapon")
}

/// Returns the direction to hold while the mouse button is held at `offset` from the player.
fn steer_towards_pointer(offset: Point) -> Stick {
    let vertical = if offset.y() < -POINTER_JUMP_HEIGHT { -1 } else { 0 };
    Stick::new(pointer_direction(offset), vertical)
}

static SCENERIES: [Scenery; 4] = [
    Scenery { name: "overgrowth", sheet: sheet!("assets/backdrops/overgrowth.txt") },
    Scenery { name: "aqueduct", sheet: sheet!("assets/backdrops/aqueduct.txt") },
    Scenery { name: "foundry", sheet: sheet!("assets/backdrops/foundry.txt") },
    Scenery { name: "spire", sheet: sheet!("assets/backdrops/spire.txt") },
];

const LEGEND: &[(&str, &str)] = &[
    ("beetle", "stomp it"),
    ("jelly", "no stomping"),
    ("crab", "hit if open"),
    ("mushroom", "high bounce"),
    ("coin", "1 gold"),
    ("heart", "heals a hit"),
    ("shield", "takes a hit"),
    ("relic", "the secret"),
];

static DEF: ScrollerDef = ScrollerDef {
    game: RealTimeDef {
        title: "Ruin Runner",
        description: "Play Ruin Runner: run, jump and shoot through four worlds",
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
                name: "worlds",
                table: "runner-worlds",
                description: "twelve levels",
                is_premium: false,
                setup: |_| WORLDS_RULES.clone(),
            },
            RuleSet {
                name: "marathon",
                table: "runner-marathon",
                description: "all 12 in one go",
                is_premium: false,
                setup: |_| MARATHON_RULES.clone(),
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
    main_rules: || WORLDS_RULES.clone(),
    tap_keys,
    goals: goals::GOALS,
    race: RaceDef {
        title: "Runner race",
        goal: "Be the first to finish the level. If nobody does, whoever got furthest wins.",
        // These are the levels of the first two worlds that have no boss.
        levels: &[1, 2, 4, 5],
    },
    art: ScrollerArt { legend: LEGEND, sceneries: &SCENERIES, pieces_per_scenery: 1 },
};
