//! What a cell can be: an enum plus a trait.
//!
//! Each kind of cell is a small type that implements [`Kind`], which says who may enter and what
//! a visit does. The answer is data, an [`Effect`], so the turn, the solver and the autopilot all
//! work from one definition. [`Cell`] holds the kinds in one byte and dispatches to them.

use super::Rules;
use crate::model::sealed::Sealed;

/// Someone who wants to enter a cell.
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
    /// Nothing at all.
    Nothing,
    /// The player gains a treasure.
    Collect,
    /// The player gains this much life, up to the most that the rules allow.
    Heal(u32),
    /// The player loses this much life.
    Hurt(u32),
    /// The player gains a shield.
    Protect,
    /// The player leaves the wasteland, if still alive.
    Escape,
}

impl Effect {
    /// Whether the cell is empty afterwards.
    pub const fn uses_up_cell(self) -> bool {
        matches!(self, Self::Collect | Self::Heal(_) | Self::Hurt(_) | Self::Protect)
    }

    /// What it leaves of a player's health.
    pub(super) fn on(self, health: Health, rules: &Rules) -> Health {
        let Health { life, shields } = health;
        match self {
            Self::Heal(amount) => Health { life: (life + amount).min(rules.life()), shields },
            Self::Hurt(1..) if shields > 0 => Health { life, shields: shields - 1 },
            Self::Hurt(amount) => Health { life: life.saturating_sub(amount), shields },
            Self::Protect => Health { life, shields: shields + 1 },
            Self::Nothing | Self::Collect | Self::Escape => health,
        }
    }
}

/// What stands between the player and death.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Health {
    pub life: u32,
    pub shields: u32,
}

/// How a kind of cell behaves. The defaults are those of open ground.
pub trait Kind: Sealed {
    /// Its symbol in map files and in text mode.
    fn symbol(&self) -> char;

    /// Whether `walker` may enter. Mutants keep off anything that a visit would use up.
    fn admits(&self, _walker: Walker) -> bool {
        true
    }

    /// What it does to the player who enters.
    fn visit(&self, _rules: &Rules) -> Effect {
        Effect::Nothing
    }
}

pub mod kinds {
    //! The kinds of cell, one type each.

    use super::{Effect, Kind, Rules, Walker};

    /// Open ground.
    #[derive(Clone, Copy, Debug)]
    pub struct Empty;

    impl Kind for Empty {
        fn symbol(&self) -> char {
            '.'
        }
    }

    /// Where the player starts.
    #[derive(Clone, Copy, Debug)]
    pub struct Entrance;

    impl Kind for Entrance {
        fn symbol(&self) -> char {
            '<'
        }
    }

    /// Where the player wins.
    #[derive(Clone, Copy, Debug)]
    pub struct Exit;

    impl Kind for Exit {
        fn symbol(&self) -> char {
            '>'
        }

        fn visit(&self, _rules: &Rules) -> Effect {
            Effect::Escape
        }
    }

    /// Stops everyone.
    #[derive(Clone, Copy, Debug)]
    pub struct Wall;

    impl Kind for Wall {
        fn symbol(&self) -> char {
            '#'
        }

        fn admits(&self, _walker: Walker) -> bool {
            false
        }
    }

    /// Adds to the score of a win.
    #[derive(Clone, Copy, Debug)]
    pub struct Treasure;

    impl Kind for Treasure {
        fn symbol(&self) -> char {
            '$'
        }

        fn admits(&self, walker: Walker) -> bool {
            walker == Walker::Player
        }

        fn visit(&self, _rules: &Rules) -> Effect {
            Effect::Collect
        }
    }

    /// Gives life back, and is used up even by a player who needs none.
    #[derive(Clone, Copy, Debug)]
    pub struct Medical;

    impl Kind for Medical {
        fn symbol(&self) -> char {
            '+'
        }

        fn admits(&self, walker: Walker) -> bool {
            walker == Walker::Player
        }

        fn visit(&self, rules: &Rules) -> Effect {
            if rules.medical_on() { Effect::Heal(rules.healing()) } else { Effect::Nothing }
        }
    }

    /// Takes life, once.
    #[derive(Clone, Copy, Debug)]
    pub struct Trap;

    impl Kind for Trap {
        fn symbol(&self) -> char {
            '^'
        }

        fn admits(&self, walker: Walker) -> bool {
            walker == Walker::Player
        }

        fn visit(&self, rules: &Rules) -> Effect {
            if rules.traps_on() { Effect::Hurt(rules.trap_damage()) } else { Effect::Nothing }
        }
    }

    /// Takes the next hurt in the player's stead.
    #[derive(Clone, Copy, Debug)]
    pub struct Shield;

    impl Kind for Shield {
        fn symbol(&self) -> char {
            '['
        }

        fn admits(&self, walker: Walker) -> bool {
            walker == Walker::Player
        }

        fn visit(&self, _rules: &Rules) -> Effect {
            Effect::Protect
        }
    }
}

/// Makes [`Cell`], with one variant for each named type of [`kinds`].
macro_rules! cells {
    ($($kind:ident),+) => {
        /// One cell of a map. Its behaviour is that of the type of the same name in [`kinds`].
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
            fn symbol(&self) -> char {
                match self { $(Self::$kind => kinds::$kind.symbol(),)+ }
            }

            fn admits(&self, walker: Walker) -> bool {
                match self { $(Self::$kind => kinds::$kind.admits(walker),)+ }
            }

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
    /// The cell that `symbol` stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|cell| cell.symbol() == symbol)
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
