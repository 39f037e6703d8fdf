//! Tower Hop: bounce as high as you can.

use std::sync::LazyLock;

use crate::gfx::{Picture, picture};
use crate::kits::realtime;
use crate::kits::realtime::def::{RealTimeDef, RuleSet, ScoreUnit};
use crate::kits::realtime::input::Controls;
use crate::kits::scroller::controls::{FIRE, sideways, steering, upward};
use crate::kits::scroller::engine::Rules;
use crate::kits::scroller::tui::{Scene, ScrollerArt};
use crate::kits::scroller::{Scroller, ScrollerDef, ScrollerKind, text};
use crate::launch::GameDef;
use crate::model::realtime::{Button, Stick};
use crate::play::sound::{Sound, sound};

pub type Hop = Scroller<TowerHop>;

#[derive(Clone, Debug, PartialEq)]
pub struct TowerHop;

impl ScrollerKind for TowerHop {
    const NAME: &'static str = "hop";

    fn def() -> &'static ScrollerDef {
        &DEF
    }
}

pub fn game() -> GameDef {
    realtime::game::<Hop>()
}

const CLASSIC_FILE: &str = include_str!("assets/classic.toml");
static CLASSIC: LazyLock<Rules> =
    LazyLock::new(|| Rules::built_in(&[CLASSIC_FILE], include_str!("assets/tower.txt")));
static ROCKET: LazyLock<Rules> = LazyLock::new(|| {
    Rules::built_in(
        &[CLASSIC_FILE, include_str!("assets/rocket.toml")],
        include_str!("assets/tower.txt"),
    )
});

static COVER: Picture = picture!("assets/cover.png");
static LOGOS: [Picture; 2] = [picture!("assets/logo.png"), picture!("assets/logo-small.png")];
const MUSIC: Sound = sound!("assets/music/theme.txt");

const GOAL: &str = "Bounce as high as you can, and do not fall. Leave by one side and you \
                                come in by the other. Shots go straight up.";

const CONTROLS: Controls = Controls {
    keys: || steering("steer").into_iter().chain(upward(FIRE, "Fire", "fire")).collect(),
    lead: |way| Stick::new(sideways(way), 0),
    click: Some(Button::Fire),
    advice: "Space fires too. If your terminal cannot tell when a key comes up, you drift until you \
                 turn or stop. Hold the mouse to go there; a click fires. F9 mutes.",
};

const ART: ScrollerArt = ScrollerArt {
    legend: &[
        ("lift", "moves"),
        ("rubble", "one bounce"),
        ("spring", "throws high"),
        ("coin", "10 points"),
        ("bat", "circles"),
        ("urchin", "no stomping"),
        ("shield", "takes a hit"),
        ("rocket", "a ride up"),
    ],
    scenes: &[
        Scene {
            sky: [0x00005f, 0x000087, 0x005f87],
            ruins: 0x00005f,
            ground: [0x87d75f, 0x008700],
        },
        Scene {
            sky: [0x00005f, 0x5f005f, 0x5f0087],
            ruins: 0x5f0087,
            ground: [0xd7d7af, 0x87875f],
        },
        Scene {
            sky: [0x080808, 0x080808, 0x00005f],
            ruins: 0x00005f,
            ground: [0xffffff, 0x8787af],
        },
    ],
    pieces_per_scene: 7,
};

static DEF: ScrollerDef = ScrollerDef {
    game: RealTimeDef {
        title: "Tower Hop",
        description: "Play Tower Hop: bounce as high as you can",
        goal: GOAL,
        rule_sets: &[
            RuleSet {
                name: "classic",
                table: "hop",
                description: "ever higher",
                is_premium: false,
                setup: |_| CLASSIC.clone(),
            },
            RuleSet {
                name: "rocket",
                table: "hop-rocket",
                description: "with rockets",
                is_premium: true,
                setup: |_| ROCKET.clone(),
            },
        ],
        score_unit: ScoreUnit::Points,
        comparable_versions: &[],
        uses_seed: true,
        is_short: true,
        controls: CONTROLS,
        text_hint: "Give l, r or fire",
        text_help: text::MOVES,
        cover: &COVER,
        logos: &LOGOS,
        menu_music: Some(MUSIC),
        game_music: Some(MUSIC),
    },
    art: ART,
};
