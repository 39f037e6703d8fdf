//! All that a player can do between battles. Paying and receiving are one step, or do not happen.

use super::{Gear, Progress, Recruit, Reward, SKILLS, WORN, roll_price};
use crate::games::destiny::engine::{Character, Content, Passive, QuestStat, TEAM};
use crate::model::Seed;

pub const SKIN_PRICE: u32 = 1_500;
/// The energy that can be bought, and its price.
pub const ENERGY_PACK: (u32, u32) = (15, 20);
/// Enough for a first roll and a few levels.
const WELCOME: u32 = 30;
/// How many unfinished battles are remembered as paid for.
const TICKETS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum ProgressAction {
    /// Chooses the starters, and fixes the player's luck.
    Begin(Vec<String>, Seed),
    Team(Vec<String>),
    /// Pays the energy for a level, to be fought by the team on this seed.
    Fight(String, Seed),
    RollOne,
    RollTen,
    Train(String),
    Learn(String, Passive),
    /// Buys a second skin, or puts it on or takes it off.
    Skin(String),
    Buy(String),
    Enhance(String),
    /// Puts an item on somebody, or on nobody.
    Wear(String, Option<String>),
    Recharge,
    Gift,
    Claim(String),
}

/// What an errand depends on, apart from the progress and the wallet.
#[derive(Clone, Copy)]
pub struct ActionContext<'a> {
    pub codex: &'a Content,
    pub now: i64,
    pub is_premium: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    #[error("you need {0} more {1}")]
    Short(u32, &'static str),
    #[error("there is no {0} '{1}'")]
    Unknown(&'static str, String),
    #[error("you do not have {0}")]
    Unowned(String),
    #[error("win level {0} first")]
    Locked(String),
    #[error("that chapter needs premium")]
    Premium,
    #[error("{0}")]
    Cannot(&'static str),
}

impl Progress {
    /// Does an errand, and tells what it brought. A denial changes nothing.
    pub fn run(
        &mut self,
        errand: &ProgressAction,
        wallet: &mut u64,
        occasion: ActionContext,
    ) -> Result<Vec<Reward>, ActionError> {
        let mut counter = Transaction {
            progress: self.at(occasion.now),
            wallet: *wallet,
            gains: Vec::new(),
            occasion,
        };
        counter.serve(errand)?;
        (*self, *wallet) = (counter.progress, counter.wallet);
        Ok(counter.gains)
    }
}

/// A copy of what the player has, on which an errand is tried.
struct Transaction<'a> {
    progress: Progress,
    wallet: u64,
    gains: Vec<Reward>,
    occasion: ActionContext<'a>,
}

fn need(holds: bool, otherwise: &'static str) -> Result<(), ActionError> {
    holds.then_some(()).ok_or(ActionError::Cannot(otherwise))
}

fn spend(stock: &mut u32, price: u32, what: &'static str) -> Result<(), ActionError> {
    *stock = stock.checked_sub(price).ok_or_else(|| ActionError::Short(price - *stock, what))?;
    Ok(())
}

fn unknown(kind: &'static str, id: &str) -> ActionError {
    ActionError::Unknown(kind, id.chars().take(40).collect())
}

fn are_different(ids: &[String]) -> bool {
    (1..ids.len()).all(|index| !ids[..index].contains(&ids[index]))
}

impl<'a> Transaction<'a> {
    fn serve(&mut self, errand: &ProgressAction) -> Result<(), ActionError> {
        let codex = self.occasion.codex;
        match errand {
            ProgressAction::Begin(ids, luck) => self.begin(ids, *luck)?,
            _ if !self.progress.has_begun() => need(false, "choose your three starters first")?,
            ProgressAction::Team(ids) => {
                need(
                    (1..=TEAM).contains(&ids.len()) && are_different(ids),
                    "a team is one to three different revolutionaries",
                )?;
                ids.iter().try_for_each(|id| self.recruit(id).map(drop))?;
                self.progress.team.clone_from(ids);
            }
            ProgressAction::Fight(level, seed) => self.fight(level, *seed)?,
            ProgressAction::RollOne => self.roll(1)?,
            ProgressAction::RollTen => self.roll(10)?,
            ProgressAction::Train(id) => {
                let recruit = self.recruit(id)?.1;
                let price =
                    recruit.training_price().ok_or(ActionError::Cannot("that is the top level"))?;
                recruit.level += 1;
                self.pay(price)?;
                self.progress.count(QuestStat::Trainings, 1);
            }
            ProgressAction::Learn(id, skill) => self.learn(id, *skill)?,
            ProgressAction::Skin(id) => {
                let (hero, recruit) = self.recruit(id)?;
                need(hero.skin.is_some(), "they have no second skin")?;
                if recruit.skin.replace(recruit.skin != Some(true)).is_none() {
                    self.pay(SKIN_PRICE)?;
                }
            }
            ProgressAction::Buy(id) => {
                need(!self.progress.items.contains_key(id), "you have that already")?;
                self.pay(codex.item(id).ok_or_else(|| unknown("item", id))?.price)?;
                self.receive(Some(Reward::Item { id: id.clone() }));
            }
            ProgressAction::Enhance(id) => {
                let gear = self.gear(id)?;
                let price =
                    gear.enhancing_price().ok_or(ActionError::Cannot("that is the top rank"))?;
                gear.rank += 1;
                self.pay(price)?;
                self.progress.count(QuestStat::Enhancements, 1);
            }
            ProgressAction::Wear(id, wearer) => {
                self.gear(id)?.wearer.clone_from(wearer);
                if let Some(hero) = wearer {
                    self.recruit(hero)?;
                    need(
                        self.progress.worn_by(hero).count() <= WORN,
                        "nobody wears more than three items",
                    )?;
                }
            }
            ProgressAction::Recharge => {
                need(self.progress.next_energy().is_some(), "your energy is full")?;
                self.pay(ENERGY_PACK.1)?;
                self.receive(Some(Reward::Energy { amount: ENERGY_PACK.0 }));
            }
            ProgressAction::Gift => {
                need(
                    !std::mem::replace(&mut self.progress.today.has_gift, true),
                    "you have had today's gift",
                )?;
                let gift = self.progress.gift(codex);
                self.receive(gift);
            }
            ProgressAction::Claim(id) => self.claim(id)?,
        }
        Ok(())
    }

    fn begin(&mut self, ids: &[String], luck: Seed) -> Result<(), ActionError> {
        need(!self.progress.has_begun(), "you have chosen your starters already")?;
        need(ids.len() == TEAM && are_different(ids), "choose three different starters")?;
        for id in ids {
            self.occasion
                .codex
                .character(id)
                .filter(|it| it.starter)
                .ok_or_else(|| unknown("starter", id))?;
            self.receive(Some(Reward::Hero { id: id.clone() }));
        }
        self.receive(Some(Reward::Coins { amount: WELCOME }));
        (self.progress.team, self.progress.luck) = (ids.into(), Some(luck));
        Ok(())
    }

    fn fight(&mut self, id: &str, seed: Seed) -> Result<(), ActionError> {
        let ActionContext { codex, is_premium, .. } = self.occasion;
        let level = codex.level(id).ok_or_else(|| unknown("level", id))?;
        self.progress.lock(level, is_premium).map_or(Ok(()), Err)?;
        spend(&mut self.progress.energy, level.energy.into(), "energy")?;
        let setup = self.progress.setup(codex, level);
        need(setup.check().is_ok(), "choose a team first")?;
        self.progress.tickets.insert(0, setup.ticket(seed));
        self.progress.tickets.truncate(TICKETS);
        Ok(())
    }

    fn roll(&mut self, count: u32) -> Result<(), ActionError> {
        self.pay(roll_price(count))?;
        self.progress.count(QuestStat::Rolls, count);
        let heroes = self.occasion.codex.heroes();
        for _ in 0..count {
            let gain = self.progress.roll(&heroes);
            self.receive(gain);
        }
        Ok(())
    }

    fn learn(&mut self, id: &str, skill: Passive) -> Result<(), ActionError> {
        let (hero, recruit) = self.recruit(id)?;
        let place = hero
            .skills
            .iter()
            .position(|&it| it == skill)
            .ok_or(ActionError::Cannot("that skill is not in their tree"))?;
        need(recruit.can_reach(&hero.skills, place), "learn the skills that lead to it first")?;
        need(recruit.skills.insert(skill), "they have that skill already")?;
        spend(&mut recruit.experience, SKILLS[place].experience, "experience")?;
        self.progress.count(QuestStat::Skills, 1);
        spend(&mut self.progress.shards, SKILLS[place].shards, "shards")
    }

    fn claim(&mut self, id: &str) -> Result<(), ActionError> {
        let board = self.progress.board(self.occasion.codex);
        let posting =
            board.iter().find(|it| it.quest.id == id).ok_or_else(|| unknown("quest", id))?;
        need(!posting.is_claimed, "that quest has been paid")?;
        need(posting.is_ready(), "that quest is not done yet")?;
        let claimed = if posting.is_daily {
            &mut self.progress.today.claimed
        } else {
            &mut self.progress.claimed
        };
        claimed.insert(id.into());
        self.receive(Some(Reward::Coins { amount: posting.quest.coins }));
        Ok(())
    }

    fn recruit(&mut self, id: &str) -> Result<(&'a Character, &mut Recruit), ActionError> {
        let hero = self.occasion.codex.character(id).ok_or_else(|| unknown("revolutionary", id))?;
        Ok((
            hero,
            self.progress
                .heroes
                .get_mut(id)
                .ok_or_else(|| ActionError::Unowned(hero.name.clone()))?,
        ))
    }

    fn gear(&mut self, id: &str) -> Result<&mut Gear, ActionError> {
        let item = self.occasion.codex.item(id).ok_or_else(|| unknown("item", id))?;
        self.progress
            .items
            .get_mut(id)
            .ok_or_else(|| ActionError::Unowned(format!("the {}", item.name)))
    }

    fn pay(&mut self, price: u32) -> Result<(), ActionError> {
        let left = self.wallet.checked_sub(price.into());
        self.wallet =
            left.ok_or_else(|| ActionError::Short(price - self.wallet as u32, "coins"))?;
        Ok(())
    }

    fn receive(&mut self, gain: Option<Reward>) {
        gain.iter().for_each(|gain| self.progress.grant(gain, &mut self.wallet));
        self.gains.extend(gain);
    }
}
