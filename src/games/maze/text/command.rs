//! The maze's commands in text mode, and their help.

use crate::games::maze::engine::{Change, Difficulty, Direction};
use crate::model::Seed;
use crate::text::script::{Arity, ParseCommand, quoted};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A word of moves, each of which is then a [`Command::Move`].
    Moves(Vec<Direction>),
    Move(Direction),
    Change(Change),
    Save(String),
    Load(String),
    New(Option<Difficulty>, Option<Seed>),
    Daily,
    Continue,
    Hint,
    Auto,
    Undo,
    Danger,
    Scores,
    /// Watch a row of the Top 5, or else the present game.
    Replay(Option<usize>),
    Next,
    Back,
    Play,
    Take,
    Stop,
    Help,
    Quit,
}

pub const HELP: &str = "\
u d l r                  move up, down, left, right; uurr is four moves
                         d is down and l is left here; in the full-screen game
                         both are right
save [NAME]              save the game as NAME, or a path, or quicksave
load [NAME]              go on with a save
new [DIFFICULTY [SEED]]  start another game
daily                    start today's map
continue                 go on with the game that you last left
danger                   show where mutants can strike next
hint, auto, undo         get a move, let the autopilot play on, or take a move
                         back; each makes the game unranked
RULE=VALUE               change a rule, as in traps_on=false or trap_damage=3;
                         this makes the game unranked
scores                   show the Top 5
replay [RANK]            watch this game, or a row of the Top 5
help, quit               this text; leave";

impl ParseCommand for Command {
    fn arity(word: &str) -> Arity {
        if ["save", "load", "new", "replay"].contains(&word) { Arity::Line } else { Arity::Nothing }
    }

    fn parse(word: &str, rest: &str) -> Result<Self, String> {
        let name = || if rest.is_empty() { "quicksave".into() } else { rest.to_owned() };
        Ok(match word.to_ascii_lowercase().as_str() {
            "save" => Self::Save(name()),
            "load" => Self::Load(name()),
            "new" => Self::parse_new(rest).map_err(|why| format!("new {}: {why}", quoted(rest)))?,
            "daily" => Self::Daily,
            "continue" => Self::Continue,
            "hint" => Self::Hint,
            "auto" => Self::Auto,
            "undo" => Self::Undo,
            "danger" => Self::Danger,
            "scores" => Self::Scores,
            "replay" if rest.is_empty() => Self::Replay(None),
            "replay" => Self::Replay(Some(rest.parse().map_err(|_| "a rank is 1 to 5")?)),
            "next" => Self::Next,
            "back" => Self::Back,
            "play" => Self::Play,
            "take" => Self::Take,
            "stop" => Self::Stop,
            "help" | "h" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            rule if rule.contains('=') => {
                Self::Change(rule.parse().map_err(|why| format!("{}: {why}", quoted(word)))?)
            }
            other => {
                let unknown = || format!("unknown command {}; help lists them", quoted(word));
                Self::Moves(moves(other).ok_or_else(unknown)?)
            }
        })
    }
}

impl Command {
    fn parse_new(rest: &str) -> anyhow::Result<Self> {
        let mut words =
            rest.split(|it: char| it == ',' || it.is_whitespace()).filter(|it| !it.is_empty());
        let difficulty = words.next().map(str::parse).transpose()?;
        let seed = words.next().map(str::parse).transpose()?;
        anyhow::ensure!(words.next().is_none(), "it takes a difficulty and a seed, and no more");
        Ok(Self::New(difficulty, seed))
    }
}

fn moves(word: &str) -> Option<Vec<Direction>> {
    let letters = || word.chars().map(|it| it.encode_utf8(&mut [0; 4]).parse().ok()).collect();
    word.parse().ok().map(|named| vec![named]).or_else(letters)
}

#[cfg(test)]
mod tests {
    use std::io;

    use proptest::prelude::*;

    use super::*;
    use crate::games::maze::engine::Direction::{Down, Left, Right, Up};
    use crate::testing::seeded;
    use crate::text::script::{Script, Token};

    fn commands(input: &[u8]) -> Vec<(usize, Result<Command, String>)> {
        let mut script = Script::new(Box::new(input));
        let tokens = std::iter::from_fn(|| script.next(&mut io::sink()).unwrap());
        let command = |token| match token {
            Token::Command(line, command) => Some((line, command)),
            Token::LineEnd => None,
        };
        tokens.filter_map(command).collect()
    }

    #[test]
    fn separators_comments_and_line_ends_of_every_kind() {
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
            let error = Script::new(Box::new(io::repeat(symbol)))
                .next::<Command>(&mut io::sink())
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
                prop_assert!(line >= 1 && command.err().is_none_or(|why| why.len() < 400));
            }
        }
    }
}
