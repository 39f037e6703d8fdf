//! A bot that plays the whole story. It never rolls, never buys energy, and keeps its starters to
//! the end.

use super::{play_auto_battle, play_battle};
use crate::games::destiny::engine::progress::{ActionContext, SECONDS_PER_DAY, SECONDS_PER_ENERGY};
use crate::games::destiny::engine::{
    Battle, BattleReport, Character, Content, Level, Plan, Progress, ProgressAction, Side,
};
use crate::model::{Dice, Seed};

/// The bot gives up on the story after this many battles.
const MAX_BATTLES: u32 = 400;
/// The number of early levels that are meant to be easy, and are not tried with random choices.
const EASY_LEVELS: usize = 5;

/// The results of one attempt at the story.
#[derive(Default)]
pub struct Campaign {
    pub is_finished: bool,
    pub battles: u32,
    /// The number of turns that were played before the bot first had to wait for energy.
    pub turns_before_waiting: u32,
    /// The total time spent waiting for energy.
    pub seconds_waited: i64,
    /// How many of the `random_tries` were won.
    pub random_wins: u32,
    /// After the easy levels, each battle that the bot wins is fought again by the same team with
    /// random choices. This counts those battles.
    pub random_tries: u32,
}

/// Plays every level that does not need premium. After a defeat, the bot plays the previous level
/// once more for its coins, and then tries again.
pub fn play_campaign(content: &Content, team: &[Character], seed: Seed) -> Campaign {
    let mut bot = Bot {
        content,
        progress: Progress::default(),
        coins: 0,
        dice: Dice::new(seed, &[]),
        campaign: Campaign::default(),
    };
    let starters = team.iter().map(|hero| hero.id.clone()).collect();
    bot.try_action(ProgressAction::ChooseStarters { starters, seed });

    let mut levels = content.story_levels();
    levels.retain(|level| !level.needs_premium);
    for (index, level) in levels.iter().enumerate() {
        let mut battle = bot.play_level(level);
        while !battle.is_won() {
            if bot.campaign.battles > MAX_BATTLES {
                return bot.campaign;
            }
            bot.play_level(levels[index.saturating_sub(1)]);
            battle = bot.play_level(level);
        }

        if index >= EASY_LEVELS {
            let random_battle =
                play_battle(battle.setup(), seed, |battle| random_plan(battle, &mut bot.dice));
            bot.campaign.random_wins += u32::from(random_battle.is_won());
            bot.campaign.random_tries += 1;
        }
    }
    Campaign { is_finished: true, ..bot.campaign }
}

/// Returns a plan in which each member of the team makes any legal choice.
fn random_plan(battle: &Battle, dice: &mut Dice) -> Plan {
    let mut plan = Plan::default();
    for actor in battle.positions(Side::Team) {
        plan[actor.index] = dice.draw(&mut battle.legal_choices(actor)).unwrap_or_default();
    }
    plan
}

/// A simulated player.
struct Bot<'a> {
    content: &'a Content,
    progress: Progress,
    coins: u64,
    dice: Dice,
    campaign: Campaign,
}

impl Bot<'_> {
    /// Returns the simulated time, which passes only while the bot waits for energy. It starts one
    /// day after zero, so that the bot begins with full energy.
    fn now(&self) -> i64 {
        SECONDS_PER_DAY + self.campaign.seconds_waited
    }

    /// Returns true if the action was allowed.
    fn try_action(&mut self, action: ProgressAction) -> bool {
        let context = ActionContext { content: self.content, now: self.now(), is_premium: false };
        self.progress.apply(&action, &mut self.coins, context).is_ok()
    }

    /// Upgrades the team, waits for enough energy, fights a level and collects its rewards.
    fn play_level(&mut self, level: &Level) -> Battle {
        self.claim_quests();
        self.upgrade_team();

        let seed = Seed::new(self.dice.bits());
        while self.progress.at_time(self.now()).energy < level.energy.into() {
            self.campaign.seconds_waited += SECONDS_PER_ENERGY;
        }
        self.try_action(ProgressAction::PayForBattle { level: level.id.clone(), seed });

        let battle = play_auto_battle(&self.progress.battle_setup(self.content, level), seed);
        self.progress.reward_battle(&BattleReport::new(&battle, seed), self.now(), &mut self.coins);

        self.campaign.battles += 1;
        if self.campaign.seconds_waited == 0 {
            self.campaign.turns_before_waiting += u32::from(battle.turns());
        }
        battle
    }

    fn claim_quests(&mut self) {
        for status in self.progress.quest_statuses(self.content) {
            if status.is_claimable() {
                self.try_action(ProgressAction::ClaimQuest(status.quest.id.clone()));
            }
        }
    }

    /// Puts on spare items, learns every affordable skill, and spends the coins on levels.
    fn upgrade_team(&mut self) {
        let team = self.progress.team.clone();

        for (item, owned) in self.progress.items.clone() {
            if owned.wearer.is_some() {
                continue;
            }
            for hero in &team {
                let wearer = Some(hero.clone());
                if self.try_action(ProgressAction::Wear { item: item.clone(), wearer }) {
                    break;
                }
            }
        }

        for hero in team.iter().filter_map(|id| self.content.character(id)) {
            for &skill in &hero.skills {
                self.try_action(ProgressAction::Learn { hero: hero.id.clone(), skill });
            }
        }

        while let Some(weakest) = team.iter().min_by_key(|&id| self.progress.heroes[id].level) {
            if !self.try_action(ProgressAction::Train(weakest.clone())) {
                break;
            }
        }
    }
}
