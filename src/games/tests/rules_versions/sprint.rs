//! Sprint, a test game whose rules have three versions.
//!
//! The player only waits, and scores points for every tick. `Sprint<N>` is the game as it would be
//! in a release whose latest rules version is `N`.
//!
//! | Version | Change | Scores comparable with the version before |
//! |---|---|---|
//! | 1 | each tick scores 1 point, for 10 ticks | |
//! | 2 | each tick scores 2 points, and a game lasts 20 ticks | no |
//! | 3 | a number that does not affect the score differs | yes |

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::catch::engine::{Catch, Speed};
use crate::kits::realtime::def::{RealTimeDef, RealTimeGame, RuleSet};
use crate::kits::realtime::world_canvas::WorldCanvas;
use crate::model::realtime::{Live, Order, OutOfRange, Point, Refusal, Stick};
use crate::model::sealed::Sealed;
use crate::model::{Game, Outcome, Seed};

/// The numbers that a game is played with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// How long a game lasts, in ticks.
    pub length: u32,
    /// The width of the view, which does not affect the score.
    width: i32,
}

/// Everything that changes during a game. It serves as both the view and the snapshot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    tick: u32,
    points: i64,
}

/// A game of Sprint, in a release that knows the rules versions up to `LATEST`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprint<const LATEST: u32> {
    /// The rules version that this game is played by.
    version: u32,
    rules: Rules,
    state: State,
}

/// Returns the only rule set, as it is in the given rules version.
fn classic(version: u32) -> Rules {
    match version {
        1 => Rules { length: 10, width: 40 },
        2 => Rules { length: 20, width: 40 },
        _ => Rules { length: 20, width: 50 },
    }
}

impl<const LATEST: u32> Sealed for Sprint<LATEST> {}

impl<const LATEST: u32> Game for Sprint<LATEST> {
    const NAME: &'static str = "sprint";
    const RULES_VERSION: u32 = LATEST;
    type Setup = Rules;
    type Action = Order<Speed>;
    type Event = ();
    type Refusal = Refusal;
    type View<'a> = State;
    type Snapshot = State;
    type Impossible = OutOfRange;

    fn start_version(version: u32, rules: &Rules, _: Seed) -> Self {
        Self { version, rules: rules.clone(), state: State::default() }
    }

    fn act(&mut self, order: impl Into<Order<Speed>>) -> Result<Vec<()>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let Order::Wait(ticks) = order.into() else { return Err(Refusal::NoButton) };

        let ticks = ticks.min(self.rules.length - self.state.tick);
        let points_per_tick = if self.version == 1 { 1 } else { 2 };
        self.state.tick += ticks;
        self.state.points += i64::from(ticks) * points_per_tick;
        Ok(Vec::new())
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.state.tick == self.rules.length).then(|| Outcome::new(true, self.state.points))
    }

    fn view(&self) -> State {
        self.state
    }

    fn snapshot(&self) -> State {
        self.state
    }

    fn restore_version(
        version: u32,
        rules: &Rules,
        _: Seed,
        state: State,
    ) -> Result<Self, OutOfRange> {
        Ok(Self { version, rules: rules.clone(), state })
    }
}

impl<const LATEST: u32> Live for Sprint<LATEST> {
    type Knob = Speed;

    fn ticks(&self) -> u32 {
        self.state.tick
    }

    fn stick(&self) -> Stick {
        Stick::default()
    }

    fn position(&self) -> Point {
        Point::default()
    }

    fn setting(&self, _: Speed) -> u16 {
        100
    }
}

static DEF: LazyLock<RealTimeDef<Rules>> = LazyLock::new(|| {
    // Sprint is never drawn, so its art and controls are borrowed from the tutorial's game.
    let catch = Catch::def();
    RealTimeDef {
        title: "Sprint",
        description: "",
        goal: "",
        rule_sets: &[RuleSet {
            name: "classic",
            table: "sprint",
            description: "",
            is_premium: false,
            setup: classic,
        }],
        score_unit: catch.score_unit,
        comparable_versions: &[3],
        uses_seed: true,
        is_minigame: true,
        controls: catch.controls,
        text_hint: "",
        text_help: "",
        tagline: catch.tagline,
        title_art: catch.title_art,
        menu_music: None,
        game_music: None,
    }
});

impl<const LATEST: u32> RealTimeGame for Sprint<LATEST> {
    fn def() -> &'static RealTimeDef<Rules> {
        &DEF
    }

    fn view_size(&self) -> Point {
        Point::new(self.rules.width, 1)
    }

    fn draw(&self, _: &mut WorldCanvas, _: &[Point]) {}
}
