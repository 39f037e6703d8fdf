//! The state of a maze game, and its implementation of the [`Game`] trait.

use super::health::Health;
use super::{
    Action, Cell, Change, Ending, Event, Grid, Impossible, Position, Refusal, Rules, Setup,
    Snapshot, View, dice_stream, sight,
};
use crate::model::sealed::Sealed;
use crate::model::{DiceStream, Game, Outcome, Seed};

/// The score of every lost game. A win always scores 0 or more.
pub(crate) const LOSS_SCORE: i64 = -1;

/// A game of Helo. Use the methods of [`Game`] to start it, play it and view it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The current rules, including any changes made during the game.
    pub(super) rules: Rules,
    pub(super) has_changed_rules: bool,
    /// The stream from which the mutants' moves are rolled.
    pub(super) mutant_dice: DiceStream,
    /// The map as it is now. An item that has been used up is replaced by an empty cell.
    pub(super) cells: Grid<Cell>,
    pub(super) player: Position,
    /// The mutants that have not attacked yet, in order of their numbers.
    pub(super) mutants: Vec<Mutant>,
    pub(super) health: Health,
    /// How many steps the player has taken.
    pub(super) steps: u32,
    /// How many treasures the player has collected.
    pub(super) treasures: u32,
    /// How many treasures the map started with.
    pub(super) all_treasures: u32,
    /// Which cells the player has seen so far, or `None` if the rules do not limit sight.
    pub(super) seen: Option<Grid<bool>>,
}

/// A mutant that is roaming the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mutant {
    /// The mutant's index on the starting map, in reading order. It selects the mutant's dice, so
    /// it stays the same when other mutants disappear.
    pub number: u16,
    pub position: Position,
}

impl Maze {
    /// Returns why the game is over, or `None` if it is still in progress.
    ///
    /// The order of the checks is part of the rules: dying on the exit is a loss, and reaching the
    /// exit with the very last step is a win.
    #[inline]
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

    pub(super) fn change_rule(&mut self, change: Change) {
        // This cannot fail. The value was checked when the `Change` was made, and the range of one
        // rule never depends on the value of another.
        self.rules = change.apply_to(&self.rules).unwrap_or(self.rules);
        self.has_changed_rules = true;
    }

    /// Marks every cell that the player can see right now as seen.
    #[inline]
    pub(super) fn update_seen_cells(&mut self) {
        if let (Some(range), Some(seen)) = (self.rules.sight(), &mut self.seen) {
            sight::mark_seen(&self.cells, self.player, range, seen);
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
        let rules = *setup.rules();
        let map = setup.map(seed);
        let mutants = (0..).zip(map.mutants).map(|(number, position)| Mutant { number, position });

        let mut maze = Self {
            rules,
            mutant_dice: DiceStream::new(seed, &[dice_stream::MUTANTS]),
            player: map.entrance,
            mutants: mutants.collect(),
            health: Health { life: rules.life(), shields: 0 },
            has_changed_rules: false,
            steps: 0,
            treasures: 0,
            all_treasures: map.cells.count(Cell::Treasure) as u32,
            seen: rules.sight().map(|_| map.cells.same_size(false)),
            cells: map.cells,
        };
        maze.update_seen_cells();
        maze
    }

    fn act(&mut self, action: impl Into<Action>) -> Result<Vec<Event>, Refusal> {
        match action.into() {
            Action::Move(direction) => self.take_turn(direction),
            Action::Change(_) if self.ending().is_some() => Err(Refusal::Over),
            Action::Change(change) => {
                self.change_rule(change);
                Ok(Vec::new())
            }
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending()? {
            Ending::Escaped => Outcome::new(true, self.rules.score(self.treasures, self.steps)),
            Ending::Died | Ending::OutOfTime => Outcome::new(false, LOSS_SCORE),
        })
    }

    fn view(&self) -> View<'_> {
        View::new(self)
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
