//! A duel between two players: a draft of three heroes each, and then one battle.
//!
//! A duel moves in steps. In each, both players make a [`Decision`] without knowing the other's.
//! This file only plays a pair of decisions. It has no clock, and keeps nothing secret.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::plan::ParseOrderError;
use super::progress::fully_trained;
use super::validate::{FieldError, Validator};
use super::{
    Battle, Character, Content, Event, MoveKind, Order, Plan, Refusal, Rules, Scenery, Setup, Side,
    TEAM_SIZE, tactics,
};
use crate::model::{Dice, Game, Seed};

/// Every hero has this level and every skill, so that a player's own progress makes no difference.
pub const HERO_LEVEL: u8 = 20;
const POOL_SIZE: usize = 12;
/// Overtime comes much sooner than in the story, because two people may both be careful.
const TURNS_BEFORE_OVERTIME: u8 = 15;

/// What a duel starts from. It has its own copy of every number, as a battle's setup does.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelSetup {
    scene: Scenery,
    rules: Rules,
    /// The heroes on offer. Both players may pick the same one.
    pool: Vec<Character>,
}

impl DuelSetup {
    pub fn new(seed: Seed) -> Self {
        let content = Content::built_in();
        let mut dice = Dice::new(seed, &[]);
        let levels = content.story_levels();
        let scene = levels[dice.roll(levels.len())].scene;

        let mut heroes = content.heroes();
        let mut pool = Vec::new();
        while pool.len() < POOL_SIZE
            && let Some(hero) = dice.draw(&mut heroes)
        {
            pool.push(fully_trained(&content, hero, HERO_LEVEL));
        }
        Self {
            scene,
            rules: Rules { turns_before_overtime: TURNS_BEFORE_OVERTIME, ..content.rules },
            pool,
        }
    }

    /// Checks that a duel can be played with this setup, which may have come from a file.
    fn validate(&self) -> Result<(), FieldError> {
        let fields = Validator::new("setup");
        fields.require("pool", self.pool.len() == POOL_SIZE, "12 heroes")?;
        for (index, hero) in self.pool.iter().enumerate() {
            hero.validate("setup.pool")?;
            let is_new = self.pool[..index].iter().all(|earlier| earlier.id != hero.id);
            let is_hero = hero.habit.is_empty() && hero.phases.is_empty();
            fields.require(
                "pool",
                is_new && is_hero,
                "different heroes, with no habits or phases",
            )?;
        }
        Ok(())
    }
}

/// What one player decides in one step. It is written as `pick3`, or as a turn such as `a1/s2/c`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    /// Drafts the hero with this index in the pool.
    Pick(usize),
    Turn(Plan),
}

/// The reason why a decision is not allowed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadDecision {
    #[error("pick a hero who is not in your team yet")]
    NeedsPick,
    #[error("the draft is over")]
    NeedsTurn,
    #[error(transparent)]
    Turn(#[from] Refusal),
}

/// A duel in progress. Each pair in it is indexed by seat.
#[derive(Clone)]
pub struct Duel {
    setup: Arc<DuelSetup>,
    /// The heroes that each player has drafted, from front to back, as indices in the pool.
    picks: [Vec<usize>; 2],
    /// Once the draft is over, the battle as each player sees it: their own side is the team.
    battles: Option<[Battle; 2]>,
    /// What happened in the last turn, as each player sees it.
    events: [Vec<Event>; 2],
}

impl Duel {
    pub fn new(setup: DuelSetup) -> Result<Self, FieldError> {
        setup.validate()?;
        Ok(Self {
            setup: Arc::new(setup),
            picks: Default::default(),
            battles: None,
            events: Default::default(),
        })
    }

    pub fn pool(&self) -> &[Character] {
        &self.setup.pool
    }

    pub fn picks(&self, seat: usize) -> &[usize] {
        &self.picks[seat]
    }

    /// Returns the battle as the player in `seat` sees it, or `None` during the draft.
    pub fn battle(&self, seat: usize) -> Option<&Battle> {
        Some(&self.battles.as_ref()?[seat])
    }

    pub fn last_events(&self, seat: usize) -> &[Event] {
        &self.events[seat]
    }

    pub fn is_over(&self) -> bool {
        self.battle(0).is_some_and(|battle| battle.outcome().is_some())
    }

    /// Returns the share of its health that a team has left. It is 0 only if all have fallen.
    pub fn health_percent(&self, seat: usize) -> u32 {
        let Some(battle) = self.battle(seat) else { return 100 };
        let total: u32 = battle.positions(Side::Team).map(|hero| battle.health_percent(hero)).sum();
        total.div_ceil(TEAM_SIZE as u32)
    }

    pub fn check(&self, seat: usize, decision: Decision) -> Result<(), BadDecision> {
        match (self.battle(seat), decision) {
            (None, Decision::Pick(index)) if self.free_heroes(seat).contains(&index) => Ok(()),
            (None, _) => Err(BadDecision::NeedsPick),
            (Some(_), Decision::Pick(_)) => Err(BadDecision::NeedsTurn),
            (Some(battle), Decision::Turn(plan)) => Ok(battle.check_plan(plan)?),
        }
    }

    /// Plays one step. Both decisions must have passed [`check`](Self::check).
    pub fn play(&mut self, decisions: [Decision; 2]) {
        match decisions {
            [Decision::Pick(first), Decision::Pick(second)] => self.draft([first, second]),
            [Decision::Turn(first), Decision::Turn(second)] => self.play_turn([first, second]),
            _ => {}
        }
    }

    /// Returns the decision of a player whose time has run out: the first free hero, or blocking.
    pub fn default_decision(&self, seat: usize) -> Decision {
        let Some(battle) = self.battle(seat) else {
            return Decision::Pick(self.free_heroes(seat)[0]);
        };
        let mut plan = Plan::default();
        for hero in battle.positions(Side::Team) {
            if battle.targets(hero, MoveKind::Block.into()).is_ok() {
                plan[hero.index] = MoveKind::Block.into();
            }
        }
        Decision::Turn(plan)
    }

    /// Returns a bot's decision. It drafts at random, and fights as a foe without a habit does.
    pub fn bot_decision(&self, seat: usize, dice: &mut Dice) -> Decision {
        match self.battle(seat) {
            Some(battle) => Decision::Turn(tactics::randomised_plan(battle, Side::Team, dice)),
            None => {
                let free = self.free_heroes(seat);
                Decision::Pick(free[dice.roll(free.len())])
            }
        }
    }

    fn free_heroes(&self, seat: usize) -> Vec<usize> {
        (0..POOL_SIZE).filter(|index| !self.picks[seat].contains(index)).collect()
    }

    fn draft(&mut self, heroes: [usize; 2]) {
        for (picks, hero) in self.picks.iter_mut().zip(heroes) {
            picks.push(hero);
        }
        if self.picks[0].len() < TEAM_SIZE {
            return;
        }

        let team = |seat: usize| -> Vec<_> {
            self.picks[seat].iter().map(|&index| self.setup.pool[index].clone()).collect()
        };
        let mut battles = [0, 1].map(|seat| {
            let setup =
                Setup::for_duel(self.setup.scene, self.setup.rules, &team(seat), &team(1 - seat));
            // Only foes use the seed.
            Battle::start(&setup, Seed::new(0))
        });
        copy_to_other_seat(&mut battles, 0);
        self.battles = Some(battles);
    }

    /// The engine uses the team's abilities before the enemy's, which can matter. So the players
    /// take turns at being the team.
    fn play_turn(&mut self, plans: [Plan; 2]) {
        let Some(battles) = &mut self.battles else { return };
        let seat = usize::from(battles[0].turns() % 2);
        let mut events = battles[seat].play_turn([plans[seat], plans[1 - seat]]);
        copy_to_other_seat(battles, seat);

        // The match announces the result, which may be a draw.
        events.retain(|event| !matches!(event, Event::Won | Event::Lost));
        self.events[1 - seat] = events.iter().map(|event| event.mirrored()).collect();
        self.events[seat] = events;
    }
}

fn copy_to_other_seat(battles: &mut [Battle; 2], seat: usize) {
    let mut state = battles[seat].state.clone();
    state.lines.reverse();
    battles[1 - seat].state = state;
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pick(index) => write!(f, "pick{}", index + 1),
            Self::Turn(plan) => Order::Turn(plan).fmt(f),
        }
    }
}

impl FromStr for Decision {
    type Err = ParseOrderError;

    fn from_str(word: &str) -> Result<Self, ParseOrderError> {
        if let Some(number) = word.strip_prefix("pick") {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            return index.map(Self::Pick).ok_or(ParseOrderError);
        }
        match word.parse()? {
            Order::Turn(plan) => Ok(Self::Turn(plan)),
            Order::Retreat => Err(ParseOrderError),
        }
    }
}
