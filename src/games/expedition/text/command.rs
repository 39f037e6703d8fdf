//! The commands of text mode, and their parser.

use anyhow::{Context as _, anyhow, ensure};

use crate::games::expedition::engine::content::{Character, Ref};
use crate::games::expedition::engine::{Action, Danger, Position};
use crate::games::expedition::play::parse_character;
use crate::kits::grid::Assist;
use crate::kits::grid::commands::{parse_moves, parse_position, split_arguments};
use crate::model::Seed;
use crate::text::script::{Arity, DEFAULT_SAVE_NAME, ParseCommand, quoted};

pub const HELP: &str = "\
u d l r                  move or shove up, down, left, right; uurr is four moves
wait                     let the enemies act
use SLOT [DIRECTION]     use gadget 1 or 2, as in: use 1 r
pick N                   take one of the choices on offer
look X Y                 say what is in a cell; 0 0 is the top left
build                    list your relics and gadgets
hint, auto, undo         suggest an action, let the autopilot finish the run, or
                         take an action back; each makes the run unranked
save [NAME], load [NAME] save or load a run (the default name is quicksave)
new [DANGER [SEED]]      start another run
character NAME           start another run as the wanderer, scout or robot
daily                    start today's run
continue                 continue your last unfinished run
scores, stats            show the Top 5, or your statistics and achievements
help, quit               show this help, or quit";

pub enum Command {
    /// One action, or several moves. Each gets a reply of its own.
    Play(Vec<Action>),
    Look(Position),
    Build,
    Assist(Assist),
    Save(String),
    Load(String),
    New(Option<Danger>, Option<Seed>),
    Character(Ref<Character>),
    Daily,
    Continue,
    Scores,
    Stats,
    Help,
    Quit,
}

impl ParseCommand for Command {
    fn arity(word: &str) -> Arity {
        match word {
            "use" | "look" | "save" | "load" | "new" => Arity::Line,
            "pick" | "character" => Arity::Word,
            _ => Arity::Nothing,
        }
    }

    fn is_move(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Quit)
    }

    fn parse(word: &str, rest: &str) -> Result<Self, String> {
        let save_name = if rest.is_empty() { DEFAULT_SAVE_NAME } else { rest };
        let word = word.to_ascii_lowercase();
        let explain =
            |error: anyhow::Error| format!("{}: {error}", quoted(format!("{word} {rest}").trim()));
        Ok(match word.as_str() {
            "wait" => Self::Play(vec![Action::Wait]),
            "use" => Self::Play(vec![parse_use(rest).map_err(explain)?]),
            "pick" => {
                let number = rest
                    .parse()
                    .map_err(|_| explain(anyhow!("it needs the number of a choice")))?;
                Self::Play(vec![Action::Pick(number)])
            }
            "look" => Self::Look(parse_position(rest)?),
            "build" => Self::Build,
            "hint" => Self::Assist(Assist::Hint),
            "auto" => Self::Assist(Assist::Auto),
            "undo" => Self::Assist(Assist::Undo),
            "save" => Self::Save(save_name.into()),
            "load" => Self::Load(save_name.into()),
            "new" => parse_new(rest).map_err(explain)?,
            "character" => Self::Character(parse_character(rest)?),
            "daily" => Self::Daily,
            "continue" => Self::Continue,
            "scores" => Self::Scores,
            "stats" => Self::Stats,
            "help" | "h" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            other => {
                let unknown = || format!("unknown command {}; type help for a list", quoted(other));
                Self::Play(
                    parse_moves(other).ok_or_else(unknown)?.into_iter().map(Action::Move).collect(),
                )
            }
        })
    }
}

fn parse_use(arguments: &str) -> anyhow::Result<Action> {
    let mut words = split_arguments(arguments);
    let slot =
        words.next().and_then(|word| word.parse().ok()).context("it needs a slot, 1 or 2")?;
    let direction = words.next().map(str::parse).transpose()?;
    ensure!(words.next().is_none(), "it takes a slot and at most one direction; end it with ;");
    Ok(Action::Use(slot, direction))
}

fn parse_new(arguments: &str) -> anyhow::Result<Command> {
    let mut words = split_arguments(arguments);
    let danger = words.next().map(str::parse).transpose()?;
    let seed = words.next().map(str::parse).transpose()?;
    ensure!(words.next().is_none(), "it takes at most a danger and a seed");
    Ok(Command::New(danger, seed))
}
