//! The maze's commands in text mode, and their help.

use chrono::NaiveDate;

use crate::games::maze::engine::{Change, Difficulty, Direction, Position};
use crate::kits::grid::commands::{parse_moves, parse_position, split_arguments};
use crate::model::Seed;
use crate::play::parse_date;
use crate::text::script::{Arity, DEFAULT_SAVE_NAME, ParseCommand, quoted};

pub const BAD_LEVEL: &str = "a level must be a number from 1 to 30";

/// A command in text mode. [`HELP`] describes the commands for the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A word of moves, such as `uurr`. Each move is then executed as a [`Command::Move`].
    Moves(Vec<Direction>),
    Move(Direction),
    /// Changes a rule.
    Change(Change),
    /// Saves the game under this name or path.
    Save(String),
    /// Loads the save with this name or path.
    Load(String),
    /// Starts another game. By default it has the same setup and a random seed.
    New(Option<Difficulty>, Option<Seed>),
    /// Starts today's map.
    Daily,
    /// Starts the daily map of this date.
    Practice(NaiveDate),
    /// Shows the results of the latest daily maps.
    Calendar,
    /// Shows the result of a daily map in a form that can be shared.
    Share,
    /// Starts the level with this number, or else the one after the current level.
    Level(Option<usize>),
    /// Lists the levels.
    Levels,
    /// Shows the way to a cell, or else what leaving now would score.
    Path(Option<Position>),
    /// Walks to a cell.
    Go(Position),
    /// Lists the hits and the costliest moves of a game that is over.
    Review,
    Stats,
    /// Continues the most recent kept game.
    Continue,
    Hint,
    /// Lets the autopilot play the rest of the game.
    Auto,
    Undo,
    /// Shows where the mutants can strike next.
    Danger,
    Scores,
    /// Opens the replay of the game with this rank in the Top 5, or else of the current game.
    Replay(Option<usize>),
    /// Goes one step forward in a replay.
    Next,
    /// Goes one step back in a replay.
    Back,
    /// Plays a replay to its end.
    Play,
    /// Starts playing from the current step of a replay.
    TakeOver,
    /// Closes a replay.
    Stop,
    Help,
    Quit,
}

/// The list of commands that `help` prints.
pub const HELP: &str = "\
u d l r                  move up, down, left, right; uurr is four moves
                         d is down and l is left here; in the full-screen game
                         both are right
save [NAME]              save to a name or a path (the default is quicksave)
load [NAME]              load a saved game
new [DIFFICULTY [SEED]]  start another game
daily                    start today's map
calendar, practice DATE  show your daily results, or practise a past day's map
share                    show a daily result for friends, and copy it
levels, level [N]        list the campaign, or start a level (default: the next)
continue                 continue your last unfinished game
path [X Y], go X Y       show the way to a cell, or walk there until a mutant is
                         near; 0 0 is the top left; path alone shows the score
                         for leaving now
danger                   show where mutants can strike next
hint, auto, undo         suggest a move, let the autopilot play, or take a move
                         back; each makes the game unranked
RULE=VALUE               change a rule, as in traps_on=false or trap_damage=3;
                         this makes the game unranked
scores, stats            show the Top 5, or your statistics and achievements
review                   list the hits and costliest moves of a finished game
replay [RANK]            watch this game, or a row of the Top 5
help, quit               show this help, or quit";

impl ParseCommand for Command {
    fn arity(word: &str) -> Arity {
        match word {
            "save" | "load" | "new" | "replay" | "practice" | "level" | "path" | "go" => {
                Arity::Line
            }
            _ => Arity::Nothing,
        }
    }

    fn is_move(&self) -> bool {
        matches!(self, Self::Moves(_) | Self::Move(_) | Self::Quit)
    }

    fn parse(word: &str, rest: &str) -> Result<Self, String> {
        let save_name = if rest.is_empty() { DEFAULT_SAVE_NAME } else { rest };
        Ok(match word.to_ascii_lowercase().as_str() {
            "save" => Self::Save(save_name.into()),
            "load" => Self::Load(save_name.into()),
            "new" => {
                Self::parse_new(rest).map_err(|error| format!("new {}: {error}", quoted(rest)))?
            }
            "daily" => Self::Daily,
            "practice" => Self::Practice(parse_date(rest)?),
            "calendar" => Self::Calendar,
            "share" => Self::Share,
            "levels" => Self::Levels,
            "level" if rest.is_empty() => Self::Level(None),
            "level" => Self::Level(Some(rest.parse().map_err(|_| BAD_LEVEL)?)),
            "path" if rest.is_empty() => Self::Path(None),
            "path" => Self::Path(Some(parse_position(rest)?)),
            "go" => Self::Go(parse_position(rest)?),
            "review" => Self::Review,
            "stats" => Self::Stats,
            "continue" => Self::Continue,
            "hint" => Self::Hint,
            "auto" => Self::Auto,
            "undo" => Self::Undo,
            "danger" => Self::Danger,
            "scores" => Self::Scores,
            "replay" if rest.is_empty() => Self::Replay(None),
            "replay" => Self::Replay(Some(rest.parse().map_err(|_| "a rank must be 1 to 5")?)),
            "next" => Self::Next,
            "back" => Self::Back,
            "play" => Self::Play,
            "take" => Self::TakeOver,
            "stop" => Self::Stop,
            "help" | "h" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            rule if rule.contains('=') => {
                Self::Change(rule.parse().map_err(|error| format!("{}: {error}", quoted(word)))?)
            }
            other => {
                let unknown = || format!("unknown command {}; type help for a list", quoted(word));
                Self::Moves(parse_moves(other).ok_or_else(unknown)?)
            }
        })
    }
}

impl Command {
    /// Parses the arguments of `new`: an optional difficulty, and then an optional seed.
    fn parse_new(arguments: &str) -> anyhow::Result<Self> {
        let mut words = split_arguments(arguments);

        let difficulty = words.next().map(str::parse).transpose()?;
        let seed = words.next().map(str::parse).transpose()?;
        anyhow::ensure!(words.next().is_none(), "it takes at most a difficulty and a seed");
        Ok(Self::New(difficulty, seed))
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use proptest::prelude::*;

    use super::*;
    use crate::games::maze::engine::Direction::{Down, Left, Right, Up};
    use crate::testing::seeded;
    use crate::text::script::{CommandReader, Token};

    /// Parses a whole script, and returns each command or error with its line number.
    fn commands(input: &[u8]) -> Vec<(usize, Result<Command, String>)> {
        let mut script = CommandReader::new(Box::new(input));
        let mut commands = Vec::new();
        while let Some(token) = script.next_token(&mut io::sink()).unwrap() {
            if let Token::Command(line, command) = token {
                commands.push((line, command));
            }
        }
        commands
    }

    #[test]
    fn every_kind_of_separator_comment_and_line_end_is_understood() {
        let moves = |line, moves: &[_]| (line, Ok(Command::Moves(moves.to_vec())));
        let expected = [
            moves(1, &[Up, Up, Right]),
            moves(1, &[Down]),
            moves(2, &[Left]),
            moves(4, &[Right]),
            (4, Ok(Command::Help)),
        ];
        assert_eq!(commands(b"uUr,\tDOWN# u u\r\nl\r\r;right ?"), expected);
    }

    #[test]
    fn a_name_is_the_rest_of_its_line_up_to_a_semicolon_or_a_comment() {
        let expected = [
            (1, Ok(Command::Save("My Run, 2".into()))),
            (1, Ok(Command::Load("quicksave".into()))),
            (2, Ok(Command::Quit)),
        ];
        assert_eq!(commands(b"SAVE  My Run, 2 ; load # it\nq"), expected);
    }

    #[test]
    fn an_endless_line_is_refused() {
        for symbol in *b"u #" {
            let error = CommandReader::new(Box::new(io::repeat(symbol)))
                .next_token::<Command>(&mut io::sink())
                .unwrap_err();
            assert!(error.to_string().starts_with("line 1: too long"));
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_bytes_give_commands_or_short_errors(
            pieces in prop::collection::vec(prop_oneof![
                prop::collection::vec(any::<u8>(), 0..90),
                "new |save |replay |[udlr]{1,5}|[0-9]{1,22}|[ ,;#\r\n]".prop_map(String::into_bytes),
            ], 0..20),
        ) {
            for (line, command) in commands(&pieces.concat()) {
                prop_assert!(line >= 1 && command.err().is_none_or(|error| error.len() < 400));
            }
        }
    }
}
