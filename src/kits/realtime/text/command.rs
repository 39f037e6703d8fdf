//! The commands of a real-time game in text mode, and their parser.

use crate::model::realtime::{Knob, Order};
use crate::model::{GameAction, Seed};
use crate::text::script::{Arity, DEFAULT_SAVE_NAME, ParseCommand, quoted};

/// The help for the commands that all real-time games have. A list of the game's rules follows it.
pub const HELP: &str = "\
wait [TICKS]           let time pass (the default is 30 ticks, or one second)
save [NAME]            save to a name or a path (the default is quicksave)
load [NAME]            load a saved game
new [SEED]             start another game
continue               continue your last unfinished game
scores                 show the Top 5
help, quit             show this help, or quit
RULE=VALUE             change a rule, which makes the game unranked. The rules are:";

/// One second, in ticks.
const DEFAULT_WAIT: &str = "30";

/// A command in text mode. `K` is the game's set of changeable rules.
pub enum Command<K> {
    /// An action in the game: steering, pressing a button, waiting, picking or changing a rule.
    Order(Order<K>),
    Save(String),
    Load(String),
    New(Option<Seed>),
    /// Continues the latest autosaved game.
    Continue,
    Scores,
    /// Shows the statistics, in a game that keeps any.
    Stats,
    Help,
    Quit,
}

impl<K: Knob> ParseCommand for Command<K> {
    fn arity(word: &str) -> Arity {
        match word {
            "wait" | "pick" => Arity::Word,
            "save" | "load" | "new" => Arity::Line,
            _ => Arity::Nothing,
        }
    }

    fn is_move(&self) -> bool {
        match self {
            Self::Order(order) => !order.is_rule_change(),
            other => matches!(other, Self::Quit),
        }
    }

    fn parse(word: &str, rest: &str) -> Result<Self, String> {
        let word = word.to_ascii_lowercase();
        let argument = if rest.is_empty() { None } else { Some(rest) };

        // `text` is the action as a saved game writes it, such as `+30`. An error quotes what the
        // player typed.
        let parse_order = |text: &str| match text.parse() {
            Ok(order) => Ok(Self::Order(order)),
            Err(error) => {
                let typed = format!("{word} {rest}");
                Err(format!("{}: {error}", quoted(typed.trim())))
            }
        };

        match word.as_str() {
            "wait" => parse_order(&format!("+{}", argument.unwrap_or(DEFAULT_WAIT))),
            "pick" => parse_order(&format!("pick{rest}")),
            // A record spells a direction with its first letter.
            "up" | "down" | "left" | "right" => parse_order(&word[..1]),
            "save" => Ok(Self::Save(argument.unwrap_or(DEFAULT_SAVE_NAME).to_owned())),
            "load" => Ok(Self::Load(argument.unwrap_or(DEFAULT_SAVE_NAME).to_owned())),
            "new" => argument.map(parse_seed).transpose().map(Self::New),
            "continue" => Ok(Self::Continue),
            "scores" => Ok(Self::Scores),
            "stats" => Ok(Self::Stats),
            "help" | "h" | "?" => Ok(Self::Help),
            "quit" | "q" | "exit" => Ok(Self::Quit),
            rule_change if rule_change.contains('=') => parse_order(rule_change),
            other => parse_order(other)
                .map_err(|_| format!("unknown command {}; type help for a list", quoted(other))),
        }
    }
}

/// Parses the argument of `new`.
fn parse_seed(text: &str) -> Result<Seed, String> {
    text.parse().map_err(|error| format!("new {}: {error}", quoted(text)))
}
