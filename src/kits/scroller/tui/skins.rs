//! What is each scroller's own on screen: its keys, its words, its colours and its pictures.

use super::scenery::Scene;
use crate::kits::realtime::tui::{self as live, Control, Controls};
use crate::kits::scroller::engine::{Hop, Jet, RuinRunner, Runner, ScrapJet, TowerHop};
use crate::kits::scroller::play::Billed;
use crate::model::realtime::{Button, Point, Stick};
use crate::play::MusicId;
use crate::tui::Key::{self, Char};
use crate::tui::art::{Picture, picture};
use crate::tui::commands::{Binding, bind};
use crate::tui::games::GameCard;

const JUMP: Control = Control::Press(Button::Jump);
const FIRE: Control = Control::Press(Button::Fire);

/// Its card, and its logo in two sizes.
type Art = (GameCard, [Picture; 2]);

pub trait Skinned: Billed {
    const TUNE: MusicId;
    const GOAL: &'static str;
    const CONTROLS: Controls;
    /// The name of a sprite, and a word about it.
    const LEGEND: &'static [(&'static str, &'static str)];
    /// They come round in turn.
    const SCENES: &'static [Scene];
    const PIECES_TO_A_SCENE: usize;

    fn art() -> &'static Art;
}

macro_rules! art {
    ($game:ty, $name:literal) => {
        fn art() -> &'static Art {
            static ART: Art = (
                live::entry::<$game>(
                    picture!(concat!("../../../games/", $name, "/assets/cover.png")),
                    true,
                ),
                [
                    picture!(concat!("../../../games/", $name, "/assets/logo.png")),
                    picture!(concat!("../../../games/", $name, "/assets/logo-small.png")),
                ],
            );
            &ART
        }
    };
}

fn steering(verb: &'static str) -> [Binding<Control>; 3] {
    [
        bind(Control::Steer(-1, 0), "Left", &[Key::Left, Char('a')]).named("left").hinted(verb),
        bind(Control::Steer(1, 0), "Right", &[Key::Right, Char('d')]).named("right").hinted(verb),
        bind(Control::Stop, "Stop", &[Key::Down, Char('s')]).named("down").hinted("stop"),
    ]
}

/// The keys for up, and Space, which stays whatever keys the player chooses.
fn upward(control: Control, label: &'static str, hint: &'static str) -> [Binding<Control>; 2] {
    [
        bind(control, label, &[Key::Up, Char('w')]).named("up").hinted(hint),
        bind(control, "", &[Char(' ')]).hinted(hint),
    ]
}

/// Which way to go for a pointer, which need not be exactly over the player to stop them.
fn sideways(way: Point) -> i32 {
    way.x() / (2 * Point::PIXEL)
}

impl Skinned for RuinRunner {
    const TUNE: MusicId = MusicId::Runner;
    const GOAL: &'static str = "Reach the end of each level, and bring down the warden. Stomp or shoot \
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
    const LEGEND: &'static [(&'static str, &'static str)] = &[
        ("crawler", "walks"),
        ("bat", "swoops"),
        ("turret", "fires"),
        ("urchin", "no stomping"),
        ("coin", "5 points"),
        ("shield", "takes a hit"),
        ("spread", "three shots"),
        ("life", "one more"),
    ];
    const SCENES: &'static [Scene] = &[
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
    ];
    const PIECES_TO_A_SCENE: usize = 1;

    art!(Runner, "runner");
}

impl Skinned for ScrapJet {
    const TUNE: MusicId = MusicId::Jet;
    const GOAL: &'static str = "Fly as far as you can. The floor and the roof are safe, and all that is \
                                red is not. A warning at the right edge is a missile taking aim.";
    const CONTROLS: Controls = Controls {
        keys: || upward(JUMP, "Thrust", "thrust").into(),
        lead: |_| Stick::new(0, -1),
        click: Some(Button::Jump),
        advice: "Space and the mouse button do the same. Each press is a short burst, so tap to hover \
                 and hold to climb. Under the flap rules each press is one flap. F9 mutes.",
    };
    const LEGEND: &'static [(&'static str, &'static str)] = &[
        ("warning", "move away"),
        ("missile", "flies level"),
        ("saw", "up and down"),
        ("coin", "3 points"),
        ("shield", "takes a hit"),
        ("magnet", "draws coins"),
    ];
    const SCENES: &'static [Scene] = &[
        Scene {
            sky: [0x080808, 0x00005f, 0x005f5f],
            ruins: 0x00005f,
            ground: [0xd7af5f, 0x4e4e4e],
        },
        Scene {
            sky: [0x080808, 0x121212, 0x00005f],
            ruins: 0x121212,
            ground: [0x87afd7, 0x4e4e4e],
        },
        Scene {
            sky: [0x00005f, 0x000087, 0x5f0087],
            ruins: 0x00005f,
            ground: [0xd7afff, 0x4e4e4e],
        },
    ];
    const PIECES_TO_A_SCENE: usize = 12;

    art!(Jet, "jet");
}

impl Skinned for TowerHop {
    const TUNE: MusicId = MusicId::Hop;
    const GOAL: &'static str = "Bounce as high as you can, and do not fall. Leave by one side and you \
                                come in by the other. Shots go straight up.";
    const CONTROLS: Controls = Controls {
        keys: || steering("steer").into_iter().chain(upward(FIRE, "Fire", "fire")).collect(),
        lead: |way| Stick::new(sideways(way), 0),
        click: Some(Button::Fire),
        advice: "Space fires too. If your terminal cannot tell when a key comes up, you drift until you \
                 turn or stop. Hold the mouse to go there; a click fires. F9 mutes.",
    };
    const LEGEND: &'static [(&'static str, &'static str)] = &[
        ("lift", "moves"),
        ("rubble", "one bounce"),
        ("spring", "throws high"),
        ("coin", "10 points"),
        ("bat", "circles"),
        ("urchin", "no stomping"),
        ("shield", "takes a hit"),
        ("rocket", "a ride up"),
    ];
    const SCENES: &'static [Scene] = &[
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
    ];
    const PIECES_TO_A_SCENE: usize = 7;

    art!(Hop, "hop");
}
