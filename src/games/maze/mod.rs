//! Helo, the maze: cross the wasteland, collect treasure and reach the exit in time.
//!
//! - [`engine`] has the rules of the game, the solver and the autopilot. Start reading there.
//! - [`play`] has what both front ends share, such as ghosts, levels and messages.
//! - [`tui`] is the full-screen front end, and [`text`] is the line-by-line one.
//! - [`cli`] has the maze's flags and subcommands.
//! - [`race`] says how it is raced against other players.
//!
//! This file joins those parts into the [`GameDef`] that the arcade lists.

mod arena;
mod cli;
pub mod engine;
mod gym;
pub mod play;
mod race;
mod sounds;
#[cfg(test)]
mod tests;
mod text;
pub mod tui;

use engine::Maze;
use tui::MazeView;

use crate::launch::arena::contest;
use crate::launch::gym::serve;
use crate::launch::{GameDef, GameFlags, PreparedReplay, StoredGameFns, Tool};
use crate::play::{GameType, ScoreTable};

/// The example commands in `--help`.
const EXAMPLES: &str = "  helo                          play
  helo --daily                  play today's map, the same for everyone
  helo --rules fog -d 3         a walled maze, seen by line of sight
  echo uuuuuuuuurrrrrrrrr | helo --text --seed 1
                                play a scripted game
  helo -q --seed 1 --expect won < moves.txt
                                check a script in CI";

/// Returns everything that the rest of the program needs to know about the maze.
pub fn game() -> GameDef {
    GameDef {
        card: tui::card(),
        description: "Cross the wasteland, take the treasure, dodge the mutants and reach the exit in 100 steps",
        examples: EXAMPLES,
        flags: GameFlags::of::<cli::MazeArgs>(),
        game_type: GameType::of::<Maze>(),
        tables: ScoreTable::all::<Maze>,
        stored_games: StoredGameFns::of::<Maze>(),
        replay: |file, launch| {
            let replay = PreparedReplay::<MazeView>::load(file, launch, text::replay)?;
            Ok(Box::new(replay.recorded_in_text()))
        },
        contest: contest::<Maze>,
        gym: Some(serve::<Maze>),
        tools: vec![
            Tool::new::<cli::SolveArgs>(
                "solve",
                "Find the best score of a game, without its mutants and with them",
            ),
            Tool::new::<cli::StatsArgs>(
                "stats",
                "Show your statistics and achievements in the maze",
            ),
            Tool::new::<cli::SimulateArgs>("simulate", "Have a bot play many games"),
        ],
        import: None,
        mode: None,
    }
}
