//! Bots that play the game through, for the tests and the benchmark of its balance.

use super::progress::{ActionContext, RECHARGE};
use super::{
    Battle, BattleReport, Character, Content, Level, Plan, Progress, ProgressAction, Setup, Side,
    tactics,
};
use crate::model::{Dice, Game, Seed};

/// A campaign that needs more battles than this has failed.
const PATIENCE: u32 = 400;
/// The levels on which teams are compared, each at its usual might and with heroes scaled to it.
const TRIALS: [&str; 4] = ["4", "10", "13", "20"];

/// How a player fared who never rolls, never buys energy, and keeps their starters to the end.
#[derive(Default)]
pub(super) struct Campaign {
    pub is_finished: bool,
    pub battles: u32,
    /// The turns played before energy first ran out.
    pub turns_on_first_energy: u32,
    pub seconds_waited: i64,
    /// Past level 5, how often choosing at random won with the very team that the bot won with.
    pub random_wins: u32,
    pub random_tries: u32,
}

/// All the figures, a line each.
pub fn report() -> Vec<String> {
    let codex = Content::built_in();
    let all: Vec<_> = (0..)
        .zip(teams(&codex))
        .map(|(seed, team)| campaign(&codex, &team, Seed::new(seed)))
        .collect();
    let spread = |figure: fn(&Campaign) -> i64| {
        let mut values: Vec<_> = all.iter().map(figure).collect();
        values.sort_unstable();
        format!(
            "least {}, median {}, most {}",
            values[0],
            values[values.len() / 2],
            values[values.len() - 1]
        )
    };
    let total = |figure: fn(&Campaign) -> u32| all.iter().map(figure).sum::<u32>();
    let shares: Vec<_> =
        shares(&codex, 5).iter().map(|(share, name)| format!("{name} {share}%")).collect();
    vec![
        format!(
            "of {} teams, {} win level 1 and {} finish the story",
            all.len(),
            first_level_wins(&codex),
            total(|it| it.is_finished.into())
        ),
        format!("battles to finish: {}", spread(|it| it.battles.into())),
        format!("minutes spent waiting for energy: {}", spread(|it| it.seconds_waited / 60)),
        format!(
            "turns before energy first runs out: {}",
            spread(|it| it.turns_on_first_energy.into())
        ),
        format!(
            "past level 5, choosing at random wins {} of {}",
            total(|it| it.random_wins),
            total(|it| it.random_tries)
        ),
        format!("share of the best twentieth of teams: {}", shares.join(", ")),
    ]
}

pub(super) fn fight(setup: &Setup, seed: Seed, mut plan: impl FnMut(&Battle) -> Plan) -> Battle {
    let mut battle = Battle::start(setup, seed);
    while battle.outcome().is_none() && battle.act(plan(&battle)).is_ok() {}
    battle
}

pub(super) fn wisely(battle: &Battle) -> Plan {
    tactics::best(battle, Side::Team)
}

fn at_random(battle: &Battle, dice: &mut Dice) -> Plan {
    let mut plan = Plan::default();
    for who in battle.places(Side::Team) {
        plan[who.index] = dice.draw(&mut battle.choices(who)).unwrap_or_default();
    }
    plan
}

fn is_won(battle: &Battle) -> bool {
    battle.outcome().is_some_and(|it| it.is_win())
}

/// Every three of the starters, each with its toughest in front.
pub(super) fn teams(codex: &Content) -> Vec<Vec<Character>> {
    let (all, mut teams) = (codex.starters(), Vec::new());
    for (first, second) in (0..all.len()).flat_map(|a| (a + 1..all.len()).map(move |b| (a, b))) {
        for third in &all[second + 1..] {
            let mut team = vec![all[first].clone(), all[second].clone(), (*third).clone()];
            team.sort_by_key(|it| {
                std::cmp::Reverse(it.health * (200 + it.basic_defence + it.special_defence))
            });
            teams.push(team);
        }
    }
    teams
}

/// How many of all the teams win the first level, untrained and at the first try.
pub(super) fn first_level_wins(codex: &Content) -> usize {
    let wins = |(seed, team)| {
        is_won(&fight(&Setup::new(codex, codex.story()[0], team), Seed::new(seed), wisely))
    };
    (0..).zip(teams(codex)).map(wins).filter(|&it| it).count()
}

/// The percentage of the best twentieth of all teams that each starter is in, the highest first.
pub(super) fn shares(codex: &Content, seeds: u64) -> Vec<(usize, String)> {
    // A win is better than any loss, and a quick win or a long stand is better than another.
    let merit = |team: &[Character], level: &Level| -> i64 {
        let might = u32::from(level.might);
        let setup = Setup::new(
            codex,
            level,
            team.iter().map(|it| it.clone().scaled(might, might)).collect(),
        );
        let merit = |battle: Battle| match is_won(&battle) {
            true => 200 - 2 * i64::from(battle.turns()),
            false => i64::from(battle.damage_dealt() * 10 / might),
        };
        (0..seeds).map(|seed| merit(fight(&setup, Seed::new(seed), wisely))).sum()
    };
    let mut teams = teams(codex);
    teams.sort_by_cached_key(|team| {
        -TRIALS.iter().filter_map(|id| codex.level(id)).map(|level| merit(team, level)).sum::<i64>()
    });
    teams.truncate(teams.len() / 20);
    let share = |hero: &Character| {
        teams.iter().flatten().filter(|it| it.id == hero.id).count() * 100 / teams.len()
    };
    let mut shares: Vec<_> =
        codex.starters().iter().map(|it| (share(it), it.name.clone())).collect();
    shares.sort_by(|a, b| b.cmp(a));
    shares
}

struct Player<'a> {
    codex: &'a Content,
    progress: Progress,
    wallet: u64,
    dice: Dice,
    campaign: Campaign,
}

/// Plays the story. After a defeat the bot plays the level before once more, for its coins.
pub(super) fn campaign(codex: &Content, team: &[Character], seed: Seed) -> Campaign {
    let (progress, wallet, campaign) = Default::default();
    let mut player = Player { codex, progress, wallet, dice: Dice::new(seed, &[]), campaign };
    player.run(ProgressAction::Begin(team.iter().map(|it| it.id.clone()).collect(), seed));
    let story: Vec<_> = codex.story().into_iter().filter(|it| !it.premium).collect();
    for (index, level) in story.iter().enumerate() {
        let won = loop {
            match player.play(level) {
                battle if is_won(&battle) => break battle,
                _ if player.campaign.battles > PATIENCE => return player.campaign,
                _ => player.play(story[index.saturating_sub(1)]),
            };
        };

        if index >= 5 {
            let chance = fight(won.setup(), seed, |battle| at_random(battle, &mut player.dice));
            player.campaign.random_wins += u32::from(is_won(&chance));
            player.campaign.random_tries += 1;
        }
    }
    Campaign { is_finished: true, ..player.campaign }
}

impl Player<'_> {
    /// Time passes only while the bot waits for energy. It starts a day on, with a full store.
    fn now(&self) -> i64 {
        24 * 60 * 60 + self.campaign.seconds_waited
    }

    fn run(&mut self, errand: ProgressAction) -> bool {
        let occasion = ActionContext { codex: self.codex, now: self.now(), is_premium: false };
        self.progress.run(&errand, &mut self.wallet, occasion).is_ok()
    }

    fn play(&mut self, level: &Level) -> Battle {
        self.improve();
        let seed = Seed::new(self.dice.bits());
        while self.progress.at(self.now()).energy < level.energy.into() {
            self.campaign.seconds_waited += RECHARGE;
        }
        self.run(ProgressAction::Fight(level.id.clone(), seed));
        let battle = fight(&self.progress.setup(self.codex, level), seed, wisely);
        self.progress.settle(&BattleReport::of(&battle, seed), self.now(), &mut self.wallet);
        self.campaign.battles += 1;
        if self.campaign.seconds_waited == 0 {
            self.campaign.turns_on_first_energy += u32::from(battle.turns());
        }
        battle
    }

    /// Claims what is due, wears what has dropped, learns what it can, and trains the weakest.
    fn improve(&mut self) {
        let (codex, team) = (self.codex, self.progress.team.clone());
        for posting in self.progress.board(codex).iter().filter(|it| it.is_ready()) {
            self.run(ProgressAction::Claim(posting.quest.id.clone()));
        }
        for (item, _) in
            self.progress.items.clone().into_iter().filter(|(_, gear)| gear.wearer.is_none())
        {
            _ = team
                .iter()
                .any(|hero| self.run(ProgressAction::Wear(item.clone(), Some(hero.clone()))));
        }
        for hero in team.iter().filter_map(|id| codex.character(id)) {
            hero.skills
                .iter()
                .for_each(|&skill| _ = self.run(ProgressAction::Learn(hero.id.clone(), skill)));
        }
        while let Some(weakest) = team.iter().min_by_key(|&id| self.progress.heroes[id].level)
            && self.run(ProgressAction::Train(weakest.clone()))
        {}
    }
}
