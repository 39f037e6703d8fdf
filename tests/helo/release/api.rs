//! Every public item of the first release, with its signature and its traits.
//!
//! A program that was written against that release uses these paths. If one is moved, renamed or
//! changed, this file no longer compiles. Never edit it to make it compile: restore the item.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, AddAssign, RangeInclusive, Sub};
use std::str::FromStr;

use helo::engine::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Stands for a value of any type, in code that is compiled and never run.
fn any<T>() -> T {
    unreachable!("the checks in this file are only compiled")
}

/// Compiles only if the function takes these arguments and returns this type.
macro_rules! returns {
    ([$($function:tt)+]($($argument:ty),*) -> $result:ty) => {
        let _ = || {
            let _: $result = $($function)+($(any::<$argument>()),*);
        };
    };
}

/// Like `returns!`, for a function that returns an iterator over items of this type.
macro_rules! yields {
    ([$($function:tt)+]($($argument:ty),*) -> $item:ty) => {
        let _ = || {
            let _: Option<$item> = $($function)+($(any::<$argument>()),*).next();
        };
    };
}

/// Compiles only if the type has all these traits.
macro_rules! implements {
    ($type:ty: $($bound:path),+) => {{
        fn check<T: $($bound +)+>() {}
        check::<$type>();
    }};
}

const _: fn() -> std::process::ExitCode = helo::run;

/// `helo::engine::live`.
const _: fn() = || {
    implements!(live::BadOrder: Clone, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(live::Button: Clone, Copy, Eq, PartialEq, Send, Sync, Debug);
    let _ = live::Button::Jump;
    let _ = live::Button::Fire;

    implements!(live::Order<magic::Dial>: Clone, Copy, Eq, PartialEq, Send, Sync, Debug, Display, FromStr);
    let _: Option<<live::Order<magic::Dial> as FromStr>::Err> = None::<live::BadOrder>;
    returns!([live::Order::<magic::Dial>::Steer](live::Stick) -> live::Order<magic::Dial>);
    returns!([live::Order::<magic::Dial>::Press](live::Button) -> live::Order<magic::Dial>);
    returns!([live::Order::<magic::Dial>::Wait](u32) -> live::Order<magic::Dial>);
    returns!([live::Order::<magic::Dial>::Set](magic::Dial, u16) -> live::Order<magic::Dial>);

    implements!(live::Stick: Clone, Copy, Default, Eq, PartialEq, Send, Sync, TryFrom<String>, Serialize, DeserializeOwned, Debug);
    returns!([live::Stick::new](i32, i32) -> live::Stick);
    yields!([live::Stick::all]() -> live::Stick);
    returns!([live::Stick::toward](live::Point) -> live::Stick);
    returns!([live::Stick::step](live::Stick, i32) -> live::Point);
    implements!(String: From<live::Stick>);

    implements!(live::Point: Clone, Copy, Default, Eq, PartialEq, Send, Sync, Serialize, DeserializeOwned, Debug, Add, AddAssign, Sub);
    let _: i32 = live::Point::PIXEL;
    returns!([live::Point::new](i32, i32) -> live::Point);
    returns!([live::Point::x](live::Point) -> i32);
    returns!([live::Point::y](live::Point) -> i32);
    returns!([live::Point::square](live::Point) -> i64);

    let _: u32 = live::TICKS;

    implements!(magic::Magic: live::Live);
    let _: Option<<magic::Magic as live::Live>::Knob> = None;
    returns!([<magic::Magic as live::Live>::ticks](&magic::Magic) -> u32);
    returns!([<magic::Magic as live::Live>::stick](&magic::Magic) -> live::Stick);
    returns!([<magic::Magic as live::Live>::position](&magic::Magic) -> live::Point);
    returns!([<magic::Magic as live::Live>::setting](&magic::Magic, <magic::Magic as live::Live>::Knob) -> u16);

    implements!(magic::Dial: live::Knob);
    let _: &[magic::Dial] = <magic::Dial as live::Knob>::ALL;
    let _: magic::Dial = <magic::Dial as live::Knob>::SPEED;
    returns!([<magic::Dial as live::Knob>::name](magic::Dial) -> &'static str);
    returns!([<magic::Dial as live::Knob>::range](magic::Dial) -> RangeInclusive<u16>);

    implements!(live::Refusal: Clone, Copy, Eq, PartialEq, Send, Sync, Error, Debug, Display);
    let _ = live::Refusal::Over;
    let _ = live::Refusal::OutOfRange;
    let _ = live::Refusal::NoButton;
    let _ = live::Refusal::Pressed;

    implements!(live::OutOfRange: Clone, Copy, Eq, PartialEq, Send, Sync, Error, Debug, Display);
};

/// `helo::engine::magic`.
const _: fn() = || {
    returns!([magic::autopilot](magic::View) -> live::Stick);

    implements!(magic::Breed: Clone, Copy, Eq, PartialEq, Send, Sync, Serialize, DeserializeOwned, Debug);
    let _ = magic::Breed::Easy;
    let _ = magic::Breed::Medium;
    let _ = magic::Breed::Hard;

    implements!(magic::Power: Clone, Copy, Eq, PartialEq, Send, Sync, Serialize, DeserializeOwned, Debug);
    let _: &[magic::Power] = magic::Power::ALL;
    returns!([magic::Power::name](magic::Power) -> &'static str);
    let _ = magic::Power::Fire;
    let _ = magic::Power::Earth;
    let _ = magic::Power::Water;
    let _ = magic::Power::Wind;
    let _ = magic::Power::Lightning;

    implements!(magic::Dial: Clone, Copy, Eq, PartialEq, Send, Sync, live::Knob, Debug);
    returns!([magic::Dial::Power](magic::Power) -> magic::Dial);
    let _ = magic::Dial::Speed;

    implements!(magic::Rules: Clone, Copy, Default, Eq, PartialEq, Send, Sync, Serialize, DeserializeOwned, Debug);
    returns!([magic::Rules::named](&str) -> Option<magic::Rules>);

    implements!(magic::Snapshot: Clone, PartialEq, Send, Sync, Serialize, DeserializeOwned, Debug);

    implements!(magic::View: Clone, Copy, Send, Sync);
    returns!([magic::View::health](magic::View) -> u16);
    returns!([magic::View::kills](magic::View) -> u32);
    returns!([magic::View::stacks](magic::View, magic::Power) -> u8);
    yields!([magic::View::enemies](magic::View) -> (magic::Breed, live::Point));
    yields!([magic::View::pickups](magic::View) -> (magic::Power, live::Point));

    implements!(magic::Magic: Clone, Game, PartialEq, Send, Sync, live::Live, Debug);
    let _: Option<<magic::Magic as Game>::Setup> = None::<magic::Rules>;
    let _: Option<<magic::Magic as Game>::Action> = None::<live::Order<magic::Dial>>;
    let _: Option<<magic::Magic as Game>::Event> = None::<magic::Event>;
    let _: Option<<magic::Magic as Game>::Refusal> = None::<live::Refusal>;
    let _: Option<<magic::Magic as Game>::View<'static>> = None::<magic::View>;
    let _: Option<<magic::Magic as Game>::Snapshot> = None::<magic::Snapshot>;
    let _: Option<<magic::Magic as Game>::Impossible> = None::<live::OutOfRange>;
    let _: Option<<magic::Magic as live::Live>::Knob> = None::<magic::Dial>;

    implements!(magic::Event: Clone, Copy, Eq, PartialEq, Send, Sync, Debug);
    returns!([magic::Event::Gained](magic::Power) -> magic::Event);
    let _ = magic::Event::Hit;
    returns!([magic::Event::Killed](magic::Breed) -> magic::Event);
    returns!([magic::Event::Hurt](u16) -> magic::Event);
    let _ = magic::Event::Died;
};

/// `helo::engine::maze`.
const _: fn() = || {
    implements!(maze::Action: Clone, Copy, Eq, From<maze::Change>, From<maze::Direction>, PartialEq, Send, Sync, Debug, Display, FromStr);
    let _: Option<<maze::Action as FromStr>::Err> = None::<maze::BadAction>;
    returns!([maze::Action::Move](maze::Direction) -> maze::Action);
    returns!([maze::Action::Change](maze::Change) -> maze::Action);

    implements!(maze::BadAction: Clone, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(maze::Change: Clone, Copy, Eq, PartialEq, Send, Sync, Debug, Display, FromStr);
    let _: Option<<maze::Change as FromStr>::Err> = None::<maze::BadAction>;
    implements!(maze::Action: From<maze::Change>);

    returns!([maze::autopilot](maze::View) -> Option<maze::Direction>);

    implements!(maze::Cell: Clone, Copy, Eq, PartialEq, Send, Sync, maze::Kind, Debug, Hash);
    let _: &[maze::Cell] = maze::Cell::ALL;
    returns!([maze::Cell::from_symbol](char) -> Option<maze::Cell>);
    let _ = maze::Cell::Empty;
    let _ = maze::Cell::Entrance;
    let _ = maze::Cell::Exit;
    let _ = maze::Cell::Wall;
    let _ = maze::Cell::Treasure;
    let _ = maze::Cell::Medical;
    let _ = maze::Cell::Trap;
    let _ = maze::Cell::Shield;

    implements!(maze::Effect: Clone, Copy, Eq, PartialEq, Send, Sync, Debug);
    returns!([maze::Effect::uses_up_cell](maze::Effect) -> bool);
    let _ = maze::Effect::Nothing;
    let _ = maze::Effect::Collect;
    returns!([maze::Effect::Heal](u32) -> maze::Effect);
    returns!([maze::Effect::Hurt](u32) -> maze::Effect);
    let _ = maze::Effect::Protect;
    let _ = maze::Effect::Escape;

    implements!(maze::kinds::Trap: maze::Kind);
    returns!([<maze::kinds::Trap as maze::Kind>::symbol](&maze::kinds::Trap) -> char);
    returns!([<maze::kinds::Trap as maze::Kind>::admits](&maze::kinds::Trap, maze::Walker) -> bool);
    returns!([<maze::kinds::Trap as maze::Kind>::visit](&maze::kinds::Trap, &maze::Rules) -> maze::Effect);

    implements!(maze::Walker: Clone, Copy, Eq, PartialEq, Send, Sync, Debug);
    let _ = maze::Walker::Player;
    let _ = maze::Walker::Mutant;

    implements!(maze::kinds::Empty: Clone, Copy, Send, Sync, maze::Kind, Debug);
    let _ = maze::kinds::Empty;

    implements!(maze::kinds::Entrance: Clone, Copy, Send, Sync, maze::Kind, Debug);
    let _ = maze::kinds::Entrance;

    implements!(maze::kinds::Exit: Clone, Copy, Send, Sync, maze::Kind, Debug);
    let _ = maze::kinds::Exit;

    implements!(maze::kinds::Wall: Clone, Copy, Send, Sync, maze::Kind, Debug);
    let _ = maze::kinds::Wall;

    implements!(maze::kinds::Treasure: Clone, Copy, Send, Sync, maze::Kind, Debug);
    let _ = maze::kinds::Treasure;

    implements!(maze::kinds::Medical: Clone, Copy, Send, Sync, maze::Kind, Debug);
    let _ = maze::kinds::Medical;

    implements!(maze::kinds::Trap: Clone, Copy, Send, Sync, maze::Kind, Debug);
    let _ = maze::kinds::Trap;

    implements!(maze::kinds::Shield: Clone, Copy, Send, Sync, maze::Kind, Debug);
    let _ = maze::kinds::Shield;

    implements!(maze::Ending: Clone, Copy, Eq, PartialEq, Send, Sync, Debug);
    let _ = maze::Ending::Escaped;
    let _ = maze::Ending::Died;
    let _ = maze::Ending::OutOfTime;

    implements!(maze::Event: Clone, Copy, Eq, PartialEq, Send, Sync, Debug);
    let _ = maze::Event::Treasure;
    let _ = |event: maze::Event| matches!(event, maze::Event::Medical { healed: 0_u32, .. });
    let _ = |event: maze::Event| matches!(event, maze::Event::Trap { damage: 0_u32, .. });
    let _ = |event: maze::Event| matches!(event, maze::Event::Mutant { damage: 0_u32, .. });
    let _ = maze::Event::Shield;
    let _ = maze::Event::Blocked;
    returns!([maze::Event::Ended](maze::Ending) -> maze::Event);

    implements!(maze::Refusal: Clone, Copy, Eq, PartialEq, Send, Sync, Error, Debug, Display);
    let _ = maze::Refusal::Edge;
    let _ = maze::Refusal::Wall;
    let _ = maze::Refusal::Locked;
    let _ = maze::Refusal::Over;

    implements!(maze::BadDirection: Clone, Copy, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(maze::Direction: Clone, Copy, Eq, PartialEq, Send, Sync, Debug, Display, Hash, FromStr);
    let _: [maze::Direction; 4] = maze::Direction::ALL;
    returns!([maze::Direction::name](maze::Direction) -> &'static str);
    implements!(maze::Action: From<maze::Direction>);
    let _: Option<<maze::Direction as FromStr>::Err> = None::<maze::BadDirection>;
    let _ = maze::Direction::Up;
    let _ = maze::Direction::Down;
    let _ = maze::Direction::Left;
    let _ = maze::Direction::Right;

    implements!(maze::Position: Clone, Copy, Eq, From<[u8; 2]>, Ord, PartialEq, PartialOrd, Send, Sync, Serialize, DeserializeOwned, Debug, Display, Hash);
    returns!([maze::Position::new](u8, u8) -> maze::Position);
    returns!([maze::Position::x](maze::Position) -> u8);
    returns!([maze::Position::y](maze::Position) -> u8);
    implements!([u8; 2]: From<maze::Position>);

    implements!(maze::Map: Clone, Eq, PartialEq, Send, Sync, TryFrom<String>, Serialize, DeserializeOwned, Debug, Display, FromStr);
    returns!([maze::Map::cell](&maze::Map, maze::Position) -> Option<maze::Cell>);
    returns!([maze::Map::has](&maze::Map, maze::Cell) -> bool);
    returns!([maze::Map::shortest_way_out](&maze::Map) -> Option<u32>);
    let _: Option<<maze::Map as FromStr>::Err> = None::<maze::MapError>;
    implements!(String: From<maze::Map>);

    implements!(maze::MapError: Clone, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(maze::Rules: Clone, Copy, Default, Eq, PartialEq, Send, Sync, Serialize, DeserializeOwned, Debug);
    yields!([maze::Rules::names]() -> &'static str);
    returns!([maze::Rules::named](&str) -> Option<maze::Rules>);
    returns!([maze::Rules::name](&maze::Rules) -> Option<&'static str>);
    returns!([maze::Rules::size](&maze::Rules) -> (u8, u8));
    returns!([maze::Rules::treasures](&maze::Rules) -> u32);
    returns!([maze::Rules::medical_units](&maze::Rules) -> u32);
    returns!([maze::Rules::traps](&maze::Rules) -> u32);
    returns!([maze::Rules::shields](&maze::Rules) -> u32);
    returns!([maze::Rules::traps_on](&maze::Rules) -> bool);
    returns!([maze::Rules::medical_on](&maze::Rules) -> bool);
    returns!([maze::Rules::mutants_on](&maze::Rules) -> bool);
    returns!([maze::Rules::life](&maze::Rules) -> u32);
    returns!([maze::Rules::healing](&maze::Rules) -> u32);
    returns!([maze::Rules::trap_damage](&maze::Rules) -> u32);
    returns!([maze::Rules::mutant_damage](&maze::Rules) -> u32);
    returns!([maze::Rules::time_limit](&maze::Rules) -> u32);
    returns!([maze::Rules::reward](&maze::Rules) -> u32);
    returns!([maze::Rules::has_walls](&maze::Rules) -> bool);
    returns!([maze::Rules::sight](&maze::Rules) -> Option<u32>);
    returns!([maze::Rules::locks_exit](&maze::Rules) -> bool);
    returns!([maze::Rules::score](&maze::Rules, u32, u32) -> i64);

    implements!(maze::RulesError: Clone, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(maze::BadDifficulty: Clone, Copy, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(maze::Difficulty: Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd, Send, Sync, TryFrom<i64>, Serialize, DeserializeOwned, Debug, Display, Hash, FromStr);
    let _: maze::Difficulty = maze::Difficulty::MIN;
    let _: maze::Difficulty = maze::Difficulty::MAX;
    returns!([maze::Difficulty::get](maze::Difficulty) -> u32);
    implements!(u32: From<maze::Difficulty>);
    let _: Option<<maze::Difficulty as FromStr>::Err> = None::<maze::BadDifficulty>;

    implements!(maze::Setup: Clone, Default, Eq, PartialEq, Send, Sync, Serialize, DeserializeOwned, Debug);
    returns!([maze::Setup::generated](maze::Rules, maze::Difficulty) -> Result<maze::Setup, maze::RulesError>);
    returns!([maze::Setup::with_map](maze::Rules, maze::Map) -> maze::Setup);
    returns!([maze::Setup::rules](&maze::Setup) -> &maze::Rules);
    returns!([maze::Setup::difficulty](&maze::Setup) -> Option<maze::Difficulty>);
    returns!([maze::Setup::given_map](&maze::Setup) -> Option<&maze::Map>);
    returns!([maze::Setup::mutants](&maze::Setup) -> u32);
    returns!([maze::Setup::map](&maze::Setup, Seed) -> maze::Map);

    implements!(maze::Impossible: Clone, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(maze::Snapshot: Clone, Eq, PartialEq, Send, Sync, Serialize, DeserializeOwned, Debug);

    implements!(maze::Par: Clone, Eq, PartialEq, Send, Sync, Debug);
    returns!([maze::Par::score](&maze::Par) -> Option<i64>);
    returns!([maze::Par::is_exact](&maze::Par) -> bool);
    returns!([maze::Par::moves](&maze::Par) -> &[maze::Direction]);

    returns!([maze::solve](&maze::Rules, &maze::Map) -> maze::Par);

    implements!(maze::Maze: Clone, Eq, Game, PartialEq, Send, Sync, Debug);
    let _: Option<<maze::Maze as Game>::Setup> = None::<maze::Setup>;
    let _: Option<<maze::Maze as Game>::Action> = None::<maze::Action>;
    let _: Option<<maze::Maze as Game>::Event> = None::<maze::Event>;
    let _: Option<<maze::Maze as Game>::Refusal> = None::<maze::Refusal>;
    let _: Option<<maze::Maze as Game>::View<'static>> = None::<maze::View>;
    let _: Option<<maze::Maze as Game>::Snapshot> = None::<maze::Snapshot>;
    let _: Option<<maze::Maze as Game>::Impossible> = None::<maze::Impossible>;

    implements!(maze::View: Clone, Copy, Send, Sync);
    let _: char = maze::View::UNSEEN;
    returns!([maze::View::rules](maze::View) -> &maze::Rules);
    returns!([maze::View::size](maze::View) -> (u8, u8));
    returns!([maze::View::player](maze::View) -> maze::Position);
    returns!([maze::View::life](maze::View) -> u32);
    returns!([maze::View::shields](maze::View) -> u32);
    returns!([maze::View::has_changed_rules](maze::View) -> bool);
    returns!([maze::View::steps](maze::View) -> u32);
    returns!([maze::View::time_left](maze::View) -> u32);
    returns!([maze::View::treasures](maze::View) -> u32);
    returns!([maze::View::all_treasures](maze::View) -> u32);
    returns!([maze::View::exit_is_open](maze::View) -> bool);
    returns!([maze::View::ending](maze::View) -> Option<maze::Ending>);
    returns!([maze::View::cell](maze::View, maze::Position) -> Option<maze::Cell>);
    returns!([maze::View::is_in_sight](maze::View, maze::Position) -> bool);
    yields!([maze::View::mutants](maze::View) -> maze::Position);
    yields!([maze::View::moves](maze::View) -> maze::Direction);
    returns!([maze::View::danger](maze::View) -> Vec<maze::Position>);
    returns!([maze::View::rows](maze::View) -> Vec<String>);
};

/// The items at the top of `helo::engine`.
const _: fn() = || {
    implements!(BadSeed: Clone, Copy, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(Seed: Clone, Copy, Eq, Ord, PartialEq, PartialOrd, Send, Sync, TryFrom<String>, Serialize, DeserializeOwned, Debug, Display, Hash, FromStr);
    returns!([Seed::new](u64) -> Seed);
    returns!([Seed::get](Seed) -> u64);
    let _: Option<<Seed as FromStr>::Err> = None::<BadSeed>;
    implements!(String: From<Seed>);

    implements!(maze::Maze: Game);
    let _: &'static str = <maze::Maze as Game>::NAME;
    let _: u32 = <maze::Maze as Game>::RULES_VERSION;
    let _: Option<<maze::Maze as Game>::Setup> = None;
    let _: Option<<maze::Maze as Game>::Action> = None;
    let _: Option<<maze::Maze as Game>::Event> = None;
    let _: Option<<maze::Maze as Game>::Refusal> = None;
    let _: Option<<maze::Maze as Game>::View<'static>> = None;
    let _: Option<<maze::Maze as Game>::Snapshot> = None;
    let _: Option<<maze::Maze as Game>::Impossible> = None;
    returns!([<maze::Maze as Game>::start](&<maze::Maze as Game>::Setup, Seed) -> maze::Maze);
    returns!([<maze::Maze as Game>::act](&mut maze::Maze, <maze::Maze as Game>::Action) -> Result<Vec<<maze::Maze as Game>::Event>, <maze::Maze as Game>::Refusal>);
    returns!([<maze::Maze as Game>::joined](<maze::Maze as Game>::Action, <maze::Maze as Game>::Action) -> Option<<maze::Maze as Game>::Action>);
    returns!([<maze::Maze as Game>::outcome](&maze::Maze) -> Option<Outcome>);
    returns!([<maze::Maze as Game>::view](&maze::Maze) -> <maze::Maze as Game>::View<'static>);
    returns!([<maze::Maze as Game>::snapshot](&maze::Maze) -> <maze::Maze as Game>::Snapshot);
    returns!([<maze::Maze as Game>::restore](&<maze::Maze as Game>::Setup, Seed, <maze::Maze as Game>::Snapshot) -> Result<maze::Maze, <maze::Maze as Game>::Impossible>);

    implements!(Outcome: Clone, Copy, Eq, PartialEq, Send, Sync, Debug);
    returns!([Outcome::is_win](Outcome) -> bool);
    returns!([Outcome::score](Outcome) -> i64);

    implements!(Diverged: Clone, Eq, PartialEq, Send, Sync, Error, Debug, Display);

    implements!(Record<maze::Maze>: Clone, PartialEq, Send, Sync, Debug);
    returns!([Record::<maze::Maze>::new](<maze::Maze as Game>::Setup, Seed) -> Record<maze::Maze>);
    returns!([Record::<maze::Maze>::setup](&Record<maze::Maze>) -> &<maze::Maze as Game>::Setup);
    returns!([Record::<maze::Maze>::seed](&Record<maze::Maze>) -> Seed);
    returns!([Record::<maze::Maze>::actions](&Record<maze::Maze>) -> &[<maze::Maze as Game>::Action]);
    returns!([Record::<maze::Maze>::push](&mut Record<maze::Maze>, <maze::Maze as Game>::Action) -> ());
    returns!([Record::<maze::Maze>::truncate](&mut Record<maze::Maze>, usize) -> ());
    returns!([Record::<maze::Maze>::start](&Record<maze::Maze>) -> maze::Maze);
    returns!([Record::<maze::Maze>::replay](&Record<maze::Maze>) -> Result<maze::Maze, Diverged>);
    returns!([Record::<maze::Maze>::replay_with](&Record<maze::Maze>, fn(&maze::Maze)) -> Result<maze::Maze, Diverged>);
};
