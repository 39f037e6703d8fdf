//! Ruin Runner: run, jump and shoot through five levels.

use std::sync::LazyLock;

use crate::gfx::{Picture, picture};
use crate::kits::realtime;
use crate::kits::realtime::def::{RealTimeDef, RuleSet, ScoreUnit};
use crate::kits::realtime::input::Controls;
use crate::kits::scroller::controls::{FIRE, JUMP, sideways, steering, upward};
use crate::kits::scroller::engine::Rules;
use crate::kits::scroller::tui::{Scene, ScrollerArt};
use crate::kits::scroller::{Scroller, ScrollerDef, ScrollerKind, text};
use crate::launch::GameDef;
use crate::model::realtime::{Button, Point, Stick};
use crate::play::sound::{Sound, sound};
use crate::tui::Key::Char;
use crate::tui::commands::bind;

pub type Runner = Scroller<RuinRunner>;

#[derive(Clone, Debug, PartialEq)]
pub struct RuinRunner;

impl ScrollerKind for RuinRunner {
    const NAME: &'static str = "runner";

    fn def() -> &'static ScrollerDef {
        &DEF
    }
}

pub fn game() -> GameDef {
    realtime::game::<Runner>()
}

const CLASSIC_FILE: &str = include_str!("assets/classic.toml");
static CLASSIC: LazyLock<Rules> =
    LazyLock::new(|| Rules::built_in(&[CLASSIC_FILE], include_str!("assets/levels.txt")));
static VAULT: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/vault.toml")],
        include_str!("assets/vault.txt"),
    )
});

static COVER: Picture = picture!("assets/cover.png");
static LOGOS: [Picture; 2] = [picture!("assets/logo.png"), picture!("assets/logo-small.png")];
const MUSIC: Sound = sound!("assets/music/theme.txt");

const GOAL: &str = "Reach the end of each level, and bring down the warden. Stomp or shoot \
                                enemies. A lost life takes you back to the last flag.";

const CONTROLS: Controls = Controls {
    keys: || {
        let fire = bind(FIRE, "Fire", &[Char('f'), Char('x')]).hinted("fire");
        steering("run").into_iter().chain(upward(JUMP, "Jump", "jump")).chain([fire]).collect()
    },
    lead: |way| Stick::new(sideways(way), -i32::from(way.y() < -10 * Point::PIXEL)),
    click: Some(Button::Fire),
    advice: "Space jumps too. If your terminal cannot tell when a key comes up, you run until you \
                 turn or stop. Hold the mouse to run there, high up to jump; a click fires. F9 mutes.",
};

const ART: ScrollerArt = ScrollerArt {
    legend: &[
        ("crawler", "walks"),
        ("bat", "swoops"),
        ("turret", "fires"),
        ("urchin", "no stomping"),
        ("coin", "5 points"),
        ("shield", "takes a hit"),
        ("spread", "three shots"),
        ("life", "one more"),
    ],
    scenes: &[
        Scene {
            sky: [0x00005f, 0x000087, 0x5f0087],
            ruins: 0x00005f,
            ground: [0x87d75f, 0x875f00],
        },
        Scene {
            sky: [0x080808, 0x00005f, 0x005f5f],
            ruins: 0x00005f,
            ground: [0xd7d7af, 0x87875f],
        },
        Scene {
            sky: [0x080808, 0x1c1c1c, 0x5f0000],
            ruins: 0x121212,
            ground: [0xd7875f, 0x585858],
        },
        Scene {
            sky: [0x00005f, 0x5f005f, 0x87005f],
            ruins: 0x5f005f,
            ground: [0xd7afff, 0x5f5f87],
        },
        Scene {
            sky: [0x080808, 0x121212, 0x262626],
            ruins: 0x121212,
            ground: [0xbcbcbc, 0x6c6c6c],
        },
    ],
    pieces_per_scene: 1,
};

static DEF: ScrollerDef = ScrollerDef {
    game: RealTimeDef {
        title: "Ruin Runner",
        description: "Play Ruin Runner: run, jump and shoot through five levels",
        goal: GOAL,
        rule_sets: &[
            RuleSet {
                name: "classic",
                table: "runner",
                description: "five levels",
                is_premium: false,
                setup: |_| CLASSIC.clone(),
            },
            RuleSet {
                name: "vault",
                table: "runner-vault",
                description: "a level of riches",
                is_premium: true,
                setup: |_| VAULT.clone(),
            },
        ],
        score_unit: ScoreUnit::Points,
        comparable_versions: &[],
        uses_seed: false,
        is_short: true,
        controls: CONTROLS,
        text_hint: "Give l, r, jump or fire",
        text_help: text::MOVES,
        cover: &COVER,
        logos: &LOGOS,
        menu_music: Some(MUSIC),
        game_music: Some(MUSIC),
    },
    art: ART,
};
