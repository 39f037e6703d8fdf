//! A game of Helo in progress.

use super::cell::Health;
use super::{
    Action, Cell, Change, Ending, Event, Grid, Impossible, Position, Refusal, Rules, Setup,
    Snapshot, View, sight,
};
use crate::model::sealed::Sealed;
use crate::model::{Game, Outcome, Seed};

/// A game of Helo. Drive it and look at it through [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) rules: Rules,
    /// Whether a rule has been changed since the start.
    pub(super) is_changed: bool,
    pub(super) seed: Seed,
    pub(super) cells: Grid<Cell>,
    pub(super) player: Position,
    pub(super) mutants: Vec<Mutant>,
    pub(super) health: Health,
    pub(super) steps: u32,
    pub(super) treasures: u32,
    /// The treasures that the map started with.
    pub(super) all_treasures: u32,
    /// The cells that the player has seen, under rules that limit sight.
    pub(super) seen: Option<Grid<bool>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mutant {
    /// Its place in the starting board's reading order. Its dice depend on it.
    pub number: u16,
    pub at: Position,
}

impl Maze {
    /// Why the game is over, if it is. The order of the tests is one of the rules.
    pub(super) fn ending(&self) -> Option<Ending> {
        if self.health.life == 0 {
            Some(Ending::Died)
        } else if self.cells[self.player] == Cell::Exit {
            Some(Ending::Escaped)
        } else if self.steps >= self.rules.time_limit() {
            Some(Ending::OutOfTime)
        } else {
            None
        }
    }

    pub(super) fn exit_is_open(&self) -> bool {
        !self.rules.locks_exit() || self.treasures >= self.all_treasures
    }

    pub(super) fn change(&mut self, change: Change) {
        // A change was checked when it was made, and no rule's range depends on another's value.
        self.rules = change.apply(&self.rules).unwrap_or(self.rules);
        self.is_changed = true;
    }

    pub(super) fn look_around(&mut self) {
        if let (Some(range), Some(seen)) = (self.rules.sight(), &mut self.seen) {
            sight::look(&self.cells, self.player, range, seen);
        }
    }
}

impl Sealed for Maze {}

impl Game for Maze {
    const NAME: &'static str = "maze";

    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;
    type Snapshot = Snapshot;
    type Impossible = Impossible;

    fn start_version(_version: u32, setup: &Setup, seed: Seed) -> Self {
        let (rules, map) = (*setup.rules(), setup.map(seed));
        let mut maze = Self {
            rules,
            seed,
            player: map.entrance,
            mutants: (0..).zip(map.mutants).map(|(number, at)| Mutant { number, at }).collect(),
            health: Health { life: rules.life(), shields: 0 },
            is_changed: false,
            steps: 0,
            treasures: 0,
            all_treasures: map.cells.find(Cell::Treasure).count() as u32,
            seen: rules.sight().map(|_| map.cells.same_size(false)),
            cells: map.cells,
        };
        maze.look_around();
        maze
    }

    fn act(&mut self, action: impl Into<Action>) -> Result<Vec<Event>, Refusal> {
        match action.into() {
            Action::Move(direction) => self.take_turn(direction),
            Action::Change(_) if self.ending().is_some() => Err(Refusal::Over),
            Action::Change(change) => {
                self.change(change);
                Ok(Vec::new())
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending()? {
            Ending::Escaped => Outcome::new(true, self.rules.score(self.treasures, self.steps)),
            Ending::Died | Ending::OutOfTime => Outcome::new(false, -1),
        })
    }

    fn view(&self) -> View<'_> {
        View::of(self)
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn restore_version(
        _version: u32,
        setup: &Setup,
        seed: Seed,
        snapshot: Snapshot,
    ) -> Result<Self, Impossible> {
        snapshot.apply_to(Self::start(setup, seed))
    }
}
