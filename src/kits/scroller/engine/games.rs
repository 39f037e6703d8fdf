//! The three games, each of which is a name and some files under `assets/scrollers/`.

use std::fmt::Debug;
use std::sync::OnceLock;

use super::{Rules, Scroller};
use crate::model::overlay;

pub trait Kind: Clone + Debug + PartialEq + Send + Sync + 'static {
    const NAME: &'static str;

    /// Its named sets of rules. Each after the first is a change to the first.
    fn sets() -> &'static [Set];

    fn rules(name: &str) -> Option<Rules> {
        let set = Self::sets().iter().find(|it| it.name == name)?;
        Some(set.rules.get_or_init(|| set.read(&Self::sets()[0])).clone())
    }
}

pub struct Set {
    pub name: &'static str,
    numbers: &'static str,
    map: &'static str,
    rules: OnceLock<Rules>,
}

impl Set {
    fn read(&self, first: &Self) -> Rules {
        const TESTED: &str = "a test reads every named set";
        let [base, changes] = [first, self].map(|it| it.numbers.parse().expect(TESTED));
        let map = self.map;
        overlay(overlay(base, changes), toml::toml! { course.map = map }).try_into().expect(TESTED)
    }
}

/// Declares a game, with each set of rules and the map that it is played on.
macro_rules! game {
    ($game:ident = $kind:ident, $name:literal: $($set:literal on $map:literal),+) => {
        pub type $game = Scroller<$kind>;

        #[derive(Clone, Debug, PartialEq)]
        pub struct $kind;

        impl Kind for $kind {
            const NAME: &'static str = $name;

            fn sets() -> &'static [Set] {
                static SETS: [Set; [$($set),+].len()] = [$(Set {
                    name: $set,
                    numbers: include_str!(concat!("../../../games/", $name, "/assets/", $set, ".toml")),
                    map: include_str!(concat!("../../../games/", $name, "/assets/", $map, ".txt")),
                    rules: OnceLock::new(),
                }),+];
                &SETS
            }
        }
    };
}

game!(Runner = RuinRunner, "runner": "classic" on "levels", "vault" on "vault");
game!(Jet = ScrapJet, "jet": "classic" on "track", "flap" on "gaps", "magnet" on "track");
game!(Hop = TowerHop, "hop": "classic" on "tower", "rocket" on "tower");
