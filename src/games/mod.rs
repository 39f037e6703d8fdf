//! The games, each in a folder of its own.

pub mod destiny;
pub mod magic;
pub mod maze;
#[cfg(test)]
mod tests;

/// An array of `$body` for each game, with `$game` standing for its type.
macro_rules! each_game {
    ($game:ident => $body:expr) => {
        $crate::games::each_game!($game => $body;
            crate::games::maze::engine::Maze, crate::games::magic::engine::Magic,
            crate::games::destiny::engine::Battle, crate::kits::scroller::engine::Runner,
            crate::kits::scroller::engine::Jet, crate::kits::scroller::engine::Hop)
    };
    ($game:ident => $body:expr; $($name:ty),+) => {
        [$({
            type $game = $name;
            $body
        }),+]
    };
}
pub(crate) use each_game;
