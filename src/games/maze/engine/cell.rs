//! The kinds of cell that a map is made of, and what each one does.
//!
//! Each kind of cell is a small type in [`kinds`] that implements the [`Kind`] trait. The trait
//! answers two questions: who may enter the cell, and what happens to a player who does?
//!
//! A cell never changes the game itself. It returns an [`Effect`], which is plain data. The turn,
//! the solver and the autopilot all read that data, so each kind of cell is defined only once.
//!
//! A map holds values of the [`Cell`] enum, which has one variant for each kind. A `Cell` takes a
//! single byte, and implements `Kind` by forwarding each call to the type with the variant's name.
//!
//! To add a kind of cell, write its type in [`kinds`] and add its name to the `cells!` list below.
//! The compiler then points to each `match` that needs a new arm.

use super::{Grid, Position, Rules};
use crate::model::sealed::Sealed;

/// Who is trying to enter a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Walker {
    /// The player.
    Player,
    /// A mutant.
    Mutant,
}

/// What a cell does to the player who enters it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Nothing happens.
    Nothing,
    /// The player gains a treasure.
    Collect,
    /// The player gains this much life, up to the maximum that the rules allow.
    Heal(u32),
    /// The player loses this much life, unless a shield blocks the hit.
    Hurt(u32),
    /// The player gains a shield.
    Protect,
    /// The player leaves the maze and wins, unless a mutant on the same cell kills them first.
    Escape,
}

impl Effect {
    /// Returns true if this effect uses up an item, so that its cell is empty afterwards.
    pub const fn uses_up_cell(self) -> bool {
        matches!(self, Self::Collect | Self::Heal(_) | Self::Hurt(_) | Self::Protect)
    }
}

/// How a kind of cell behaves. The default methods describe open ground.
///
/// This trait is sealed: it cannot be implemented outside this crate.
pub trait Kind: Sealed {
    /// Returns the character for this kind of cell in map files and in text mode.
    fn symbol(&self) -> char;

    /// Returns true if `walker` may enter the cell. Mutants may not enter a cell that holds an
    /// item.
    #[inline]
    fn admits(&self, _walker: Walker) -> bool {
        true
    }

    /// Returns what happens to a player who enters the cell.
    #[inline]
    fn visit(&self, _rules: &Rules) -> Effect {
        Effect::Nothing
    }
}

pub mod kinds {
    //! One type for each kind of cell.

    use super::{Effect, Kind, Rules, Walker};

    /// Open ground, which anyone may enter.
    #[derive(Clone, Copy, Debug)]
    pub struct Empty;

    impl Kind for Empty {
        #[inline]
        fn symbol(&self) -> char {
            '.'
        }
    }

    /// The cell where the player starts. It behaves like open ground.
    #[derive(Clone, Copy, Debug)]
    pub struct Entrance;

    impl Kind for Entrance {
        #[inline]
        fn symbol(&self) -> char {
            '<'
        }
    }

    /// The cell that the player must reach to win.
    #[derive(Clone, Copy, Debug)]
    pub struct Exit;

    impl Kind for Exit {
        #[inline]
        fn symbol(&self) -> char {
            '>'
        }

        #[inline]
        fn visit(&self, _rules: &Rules) -> Effect {
            Effect::Escape
        }
    }

    /// A wall, which neither the player nor a mutant can enter.
    #[derive(Clone, Copy, Debug)]
    pub struct Wall;

    impl Kind for Wall {
        #[inline]
        fn symbol(&self) -> char {
            '#'
        }

        #[inline]
        fn admits(&self, _walker: Walker) -> bool {
            false
        }
    }

    /// A treasure, which adds to the score if the player wins.
    #[derive(Clone, Copy, Debug)]
    pub struct Treasure;

    impl Kind for Treasure {
        #[inline]
        fn symbol(&self) -> char {
            '$'
        }

        #[inline]
        fn admits(&self, walker: Walker) -> bool {
            walker == Walker::Player
        }

        #[inline]
        fn visit(&self, _rules: &Rules) -> Effect {
            Effect::Collect
        }
    }

    /// A medical unit, which restores life. It is used up even if the player has full life.
    #[derive(Clone, Copy, Debug)]
    pub struct Medical;

    impl Kind for Medical {
        #[inline]
        fn symbol(&self) -> char {
            '+'
        }

        #[inline]
        fn admits(&self, walker: Walker) -> bool {
            walker == Walker::Player
        }

        #[inline]
        fn visit(&self, rules: &Rules) -> Effect {
            if rules.medical_on() { Effect::Heal(rules.healing()) } else { Effect::Nothing }
        }
    }

    /// A trap, which hurts the player once and is then gone.
    #[derive(Clone, Copy, Debug)]
    pub struct Trap;

    impl Kind for Trap {
        #[inline]
        fn symbol(&self) -> char {
            '^'
        }

        #[inline]
        fn admits(&self, walker: Walker) -> bool {
            walker == Walker::Player
        }

        #[inline]
        fn visit(&self, rules: &Rules) -> Effect {
            if rules.traps_on() { Effect::Hurt(rules.trap_damage()) } else { Effect::Nothing }
        }
    }

    /// A shield, which the player picks up. It blocks the next hit from a trap or a mutant.
    #[derive(Clone, Copy, Debug)]
    pub struct Shield;

    impl Kind for Shield {
        #[inline]
        fn symbol(&self) -> char {
            '['
        }

        #[inline]
        fn admits(&self, walker: Walker) -> bool {
            walker == Walker::Player
        }

        #[inline]
        fn visit(&self, _rules: &Rules) -> Effect {
            Effect::Protect
        }
    }
}

/// Defines the [`Cell`] enum from a list of the types in [`kinds`].
///
/// Each name becomes a variant, and an arm in each forwarding method. For example, `Wall` becomes
/// `Cell::Wall`, and `Cell::symbol` gets the arm `Self::Wall => kinds::Wall.symbol()`.
macro_rules! cells {
    ($($kind:ident),+) => {
        /// One cell of a map. Each variant behaves like the type of the same name in [`kinds`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Cell {
            $(#[doc = concat!("See [`kinds::", stringify!($kind), "`].")] $kind,)+
        }

        impl Cell {
            /// One cell of each kind.
            pub const ALL: &[Self] = &[$(Self::$kind),+];
        }

        impl Kind for Cell {
            #[inline]
            fn symbol(&self) -> char {
                match self { $(Self::$kind => kinds::$kind.symbol(),)+ }
            }

            #[inline]
            fn admits(&self, walker: Walker) -> bool {
                match self { $(Self::$kind => kinds::$kind.admits(walker),)+ }
            }

            #[inline(always)]
            fn visit(&self, rules: &Rules) -> Effect {
                match self { $(Self::$kind => kinds::$kind.visit(rules),)+ }
            }
        }

        impl Sealed for Cell {}
        $(impl Sealed for kinds::$kind {})+
    };
}

cells!(Empty, Entrance, Exit, Wall, Treasure, Medical, Trap, Shield);

impl Cell {
    /// Returns the cell that has this [symbol](Kind::symbol), or `None` if no cell has it.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|cell| cell.symbol() == symbol)
    }
}

impl Grid<Cell> {
    /// Returns true if `position` is on the map and `walker` may enter the cell there.
    #[inline]
    pub(super) fn admits(&self, position: Position, walker: Walker) -> bool {
        self.get(position).is_some_and(|cell| cell.admits(walker))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn symbols_that_admit(walker: Walker) -> String {
        Cell::ALL.iter().filter(|cell| cell.admits(walker)).map(Kind::symbol).collect()
    }

    #[test]
    fn only_walls_stop_the_player_and_items_stop_mutants_too() {
        assert_eq!(symbols_that_admit(Walker::Player), ".<>$+^[");
        assert_eq!(symbols_that_admit(Walker::Mutant), ".<>");
    }

    #[test]
    fn every_kind_has_its_own_symbol() {
        for &cell in Cell::ALL {
            assert_eq!(Cell::from_symbol(cell.symbol()), Some(cell));
        }
    }
}
