//! The commands of Destiny Roll in text mode.

use crate::games::destiny::engine::{Order, ProgressAction};
use crate::text::script::{Arity, ParseCommand, quoted};

pub const HELP: &str = "\
begin A B C            choose three starters; heroes lists them
heroes [HERO]          the collection, or the stats of one
levels, items, quests  what there is, and how far you have got
status, odds, scores   your coins and energy; the odds of a roll; the Top 5 of Endless
team A [B [C]]         who fights, from front to back
fight LEVEL            start a level, or endless
turn X [Y [Z]]         a turn: for each of the team a (basic), s (special), u (ultimate),
                       b (block), c (charge) or n (nothing), with any target, as in s2
auto [TURNS]           let the team choose, in the story
retreat                give the battle up
roll [10]              roll for one revolutionary, or ten
train HERO             raise a level, for coins
learn HERO SKILL       learn a skill, for experience and shards
skin HERO              buy a second skin, or put it on or take it off
buy, enhance ITEM      buy an item, or raise its rank
wear ITEM [HERO]       put an item on somebody, or take it off
gift, claim QUEST      take the daily gift, or the reward of a quest
recharge, premium      buy energy, or premium
save, load [NAME]      save the battle, or go on with a save
continue               go on with the battle that you last left
restore                go back to the last good copy of a profile that was changed
help, quit             this text; leave";

pub enum Command {
    Begin(Vec<String>),
    ProgressAction(ProgressAction),
    List(Listing),
    Hero(String),
    Fight(String),
    Order(Order),
    Auto(u32),
    Premium,
    Restore,
    Save(String),
    Load(String),
    Continue,
    Scores,
    Help,
    Quit,
}

#[derive(Clone, Copy)]
pub enum Listing {
    Status,
    Heroes,
    Levels,
    Items,
    Quests,
    Odds,
}

impl ParseCommand for Command {
    fn arity(word: &str) -> Arity {
        const PLAIN: &str = "levels items quests status odds scores retreat gift recharge premium continue restore help quit";
        if PLAIN.split(' ').any(|it| it == word) { Arity::Nothing } else { Arity::Line }
    }

    fn parse(word: &str, rest: &str) -> Result<Self, String> {
        let (word, lower) = (word.to_ascii_lowercase(), rest.to_lowercase());
        let words: Vec<_> = lower.split([' ', '\t', ',']).filter(|it| !it.is_empty()).collect();
        let (all, name) = (
            || words.iter().map(|&it| it.into()).collect(),
            || if rest.is_empty() { "quicksave" } else { rest }.into(),
        );
        let blame = |why: &dyn std::fmt::Display| {
            format!("{}: {why}", quoted(format!("{word} {rest}").trim()))
        };
        Ok(match (word.as_str(), &words[..]) {
            ("begin", _) => Self::Begin(all()),
            ("team", _) => Self::ProgressAction(ProgressAction::Team(all())),
            ("status", _) => Self::List(Listing::Status),
            ("heroes", []) => Self::List(Listing::Heroes),
            ("heroes", &[id]) => Self::Hero(id.into()),
            ("levels", _) => Self::List(Listing::Levels),
            ("items", _) => Self::List(Listing::Items),
            ("quests", _) => Self::List(Listing::Quests),
            ("odds", _) => Self::List(Listing::Odds),
            ("fight", &[level]) => Self::Fight(level.into()),
            ("turn", _) => Self::Order(words.join("/").parse().map_err(|why| blame(&why))?),
            ("retreat", _) => Self::Order(Order::Retreat),
            ("auto", []) => Self::Auto(u32::MAX),
            ("auto", [turns]) => {
                Self::Auto(turns.parse().map_err(|_| blame(&"that is no number of turns"))?)
            }
            ("roll", [] | ["1"]) => Self::ProgressAction(ProgressAction::RollOne),
            ("roll", ["10"]) => Self::ProgressAction(ProgressAction::RollTen),
            ("train", &[hero]) => Self::ProgressAction(ProgressAction::Train(hero.into())),
            ("learn", &[hero, skill]) => {
                let skill = serde_json::from_value(skill.into())
                    .map_err(|_| blame(&"there is no such skill"))?;
                Self::ProgressAction(ProgressAction::Learn(hero.into(), skill))
            }
            ("skin", &[hero]) => Self::ProgressAction(ProgressAction::Skin(hero.into())),
            ("buy", &[item]) => Self::ProgressAction(ProgressAction::Buy(item.into())),
            ("enhance", &[item]) => Self::ProgressAction(ProgressAction::Enhance(item.into())),
            ("wear", &[item]) => Self::ProgressAction(ProgressAction::Wear(item.into(), None)),
            ("wear", &[item, hero]) => {
                Self::ProgressAction(ProgressAction::Wear(item.into(), Some(hero.into())))
            }
            ("gift", _) => Self::ProgressAction(ProgressAction::Gift),
            ("claim", &[quest]) => Self::ProgressAction(ProgressAction::Claim(quest.into())),
            ("recharge", _) => Self::ProgressAction(ProgressAction::Recharge),
            ("premium", _) => Self::Premium,
            ("restore", _) => Self::Restore,
            ("save", _) => Self::Save(name()),
            ("load", _) => Self::Load(name()),
            ("continue", _) => Self::Continue,
            ("scores", _) => Self::Scores,
            ("help" | "h" | "?", _) => Self::Help,
            ("quit" | "q" | "exit", _) => Self::Quit,
            _ => return Err(blame(&"no command is written so; help lists them")),
        })
    }
}
