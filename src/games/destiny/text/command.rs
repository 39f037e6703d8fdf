//! The commands of text mode, and their parser.

use std::fmt::Display;

use crate::games::destiny::engine::{Order, ProgressAction};
use crate::text::script::{Arity, DEFAULT_SAVE_NAME, ParseCommand, quoted};

pub const HELP: &str = "\
begin A B C            choose your three starters (type heroes to list them)
heroes [HERO]          list your heroes, or show one hero's stats
levels, items, quests  list these, with your progress
status, odds, scores   show your coins and energy, the odds of a roll, or the Top 5
team A [B [C]]         choose who fights, from front to back
foes LEVEL             describe a level's foes, with their elements and habits
fight LEVEL            start a level (fight endless starts Endless)
sweep LEVEL            take the reward of a level that has three stars, without a battle
daily                  start today's challenge, with a team that is lent
turn X [Y [Z]]         play a turn, one letter per hero: a (basic), s (special), u (ultimate),
                       b (block), c (charge) or n (nothing); add a number to aim, as in s2
auto [TURNS]           let the team choose its own moves (not in Endless or the daily)
retreat                give up the battle
roll [10]              roll for one revolutionary, or ten
train HERO             pay coins to raise a hero's level
learn HERO SKILL       pay experience and shards to learn a skill (the top one is signature)
skin HERO              buy a second skin, or put it on or take it off
buy, enhance ITEM      buy an item, or raise its rank
wear ITEM [HERO]       put an item on somebody, or take it off
gift, claim QUEST      take the daily gift, or the reward of a quest
recharge, premium      buy energy, or premium
save, load [NAME]      save the battle, or load a saved one
continue               continue your last unfinished battle
restore                go back to the last good copy of a profile that was changed
help, quit             show this help, or quit";

/// A command that the player has typed. [`HELP`] says how each one is written.
pub enum Command {
    /// Chooses the starters with these ids.
    Begin(Vec<String>),
    /// Does anything else that changes the player's progress, apart from a battle or a sweep.
    Progress(ProgressAction),
    List(Listing),
    /// Shows the stats of the hero with this id.
    ShowHero(String),
    /// Starts a battle on the level with this id.
    Fight(String),
    /// Describes the enemies of the level with this id.
    ShowFoes(String),
    /// Takes the reward of the level with this id, without a battle.
    Sweep(String),
    /// Starts today's challenge.
    Daily,
    /// Plays one turn, or retreats.
    Order(Order),
    /// Lets the computer choose for the team, for up to this many turns.
    Auto(u32),
    BuyPremium,
    /// Replaces a profile that was changed outside Helo with its last good copy.
    RestoreProfile,
    Save(String),
    Load(String),
    /// Continues the most recent kept battle.
    Continue,
    Scores,
    Help,
    Quit,
}

/// Something that the player can ask to see.
#[derive(Clone, Copy)]
pub enum Listing {
    Status,
    Heroes,
    Levels,
    Items,
    Quests,
    Odds,
}

impl From<ProgressAction> for Command {
    fn from(action: ProgressAction) -> Self {
        Self::Progress(action)
    }
}

impl ParseCommand for Command {
    fn arity(word: &str) -> Arity {
        match word {
            "levels" | "items" | "quests" | "status" | "odds" | "scores" | "retreat" | "gift"
            | "daily" | "recharge" | "premium" | "continue" | "restore" | "help" | "quit" => {
                Arity::Nothing
            }
            _ => Arity::Line,
        }
    }

    fn is_move(&self) -> bool {
        // A battle cannot be fought without a team and a level.
        matches!(self, Self::Begin(_) | Self::Fight(_) | Self::Daily | Self::Order(_) | Self::Quit)
    }

    fn parse(word: &str, rest: &str) -> Result<Self, String> {
        let word = word.to_ascii_lowercase();
        let lowercase_rest = rest.to_lowercase();
        let args: Vec<_> =
            lowercase_rest.split([' ', '\t', ',']).filter(|arg| !arg.is_empty()).collect();

        let owned_args = || args.iter().map(|&arg| arg.to_owned()).collect();
        // A save's name may be a path, so it keeps its case and its spaces.
        let save_name = if rest.is_empty() { DEFAULT_SAVE_NAME } else { rest };
        let error = |reason: &dyn Display| {
            let typed = format!("{word} {rest}");
            format!("{}: {reason}", quoted(typed.trim()))
        };

        let command = match (word.as_str(), &args[..]) {
            ("status", _) => Self::List(Listing::Status),
            ("heroes", []) => Self::List(Listing::Heroes),
            ("heroes", &[hero]) => Self::ShowHero(hero.into()),
            ("levels", _) => Self::List(Listing::Levels),
            ("items", _) => Self::List(Listing::Items),
            ("quests", _) => Self::List(Listing::Quests),
            ("odds", _) => Self::List(Listing::Odds),

            ("fight", &[level]) => Self::Fight(level.into()),
            ("foes", &[level]) => Self::ShowFoes(level.into()),
            ("sweep", &[level]) => Self::Sweep(level.into()),
            ("daily", _) => Self::Daily,
            ("turn", _) => Self::Order(args.join("/").parse().map_err(|reason| error(&reason))?),
            ("retreat", _) => Self::Order(Order::Retreat),
            ("auto", []) => Self::Auto(u32::MAX),
            ("auto", [turns]) => Self::Auto(
                turns.parse().map_err(|_| error(&"the number of turns must be a whole number"))?,
            ),

            ("begin", _) => Self::Begin(owned_args()),
            ("team", _) => ProgressAction::SetTeam(owned_args()).into(),
            ("roll", [] | ["1"]) => ProgressAction::RollOne.into(),
            ("roll", ["10"]) => ProgressAction::RollTen.into(),
            ("train", &[hero]) => ProgressAction::Train(hero.into()).into(),
            ("learn", &[hero, "signature"]) => ProgressAction::LearnSignature(hero.into()).into(),
            ("learn", &[hero, skill]) => {
                // A skill is typed as it is written in files.
                let skill = serde_json::from_value(skill.into())
                    .map_err(|_| error(&"there is no such skill"))?;
                ProgressAction::Learn { hero: hero.into(), skill }.into()
            }
            ("skin", &[hero]) => ProgressAction::ToggleSkin(hero.into()).into(),
            ("buy", &[item]) => ProgressAction::BuyItem(item.into()).into(),
            ("enhance", &[item]) => ProgressAction::EnhanceItem(item.into()).into(),
            ("wear", &[item]) => ProgressAction::Wear { item: item.into(), wearer: None }.into(),
            ("wear", &[item, hero]) => {
                ProgressAction::Wear { item: item.into(), wearer: Some(hero.into()) }.into()
            }
            ("gift", _) => ProgressAction::ClaimGift.into(),
            ("claim", &[quest]) => ProgressAction::ClaimQuest(quest.into()).into(),
            ("recharge", _) => ProgressAction::BuyEnergy.into(),

            ("premium", _) => Self::BuyPremium,
            ("restore", _) => Self::RestoreProfile,
            ("save", _) => Self::Save(save_name.into()),
            ("load", _) => Self::Load(save_name.into()),
            ("continue", _) => Self::Continue,
            ("scores", _) => Self::Scores,
            ("help" | "h" | "?", _) => Self::Help,
            ("quit" | "q" | "exit", _) => Self::Quit,
            _ => return Err(error(&"unknown command or wrong arguments; type help for a list")),
        };
        Ok(command)
    }
}
