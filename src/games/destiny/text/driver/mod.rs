//! Carries out the commands of text mode, and builds the reply to each.

mod battles;

use std::io;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::command::{Command, HELP, Listing};
use super::{battle, details, lists};
use crate::games::destiny::engine::{Battle, Content, Progress, ProgressAction, Reward};
use crate::games::destiny::play::{
    ProgressError, TITLE, endless_table, progress_of, start_daily, words,
};
use crate::launch::arena::ArenaGame;
use crate::model::{Game, Outcome, Seed};
use crate::play::{Account, PlayerStore, SeedSource, Session, UNRANKED_COINS};
use crate::text::reply::{into_fields, status_word};
use crate::text::{Fairness, Flow, Repl, Reply, TextGame};

const PROFILE_CHANGED_WARNING: &str = "Your profile was changed outside Helo. \
    This is its last good copy; type restore to use it.";

/// The state of the game in text mode.
pub struct Driver<'a> {
    store: &'a PlayerStore,
    seeds: SeedSource,
    content: Arc<Content>,
    /// True if a person is typing the commands, and false if they come from a script.
    input_is_terminal: bool,
    /// The value of `--seed`. It is the seed of every battle, and of a guest's rolls.
    seed: Option<Seed>,
    /// The player's account, as it was last read.
    account: Account,
    /// The most recent battle, which may be over.
    session: Option<Session<Battle>>,
    has_used_auto: bool,
}

impl<'a> Driver<'a> {
    pub fn new(
        repl: &Repl<'a>,
        seeds: SeedSource,
        seed: Option<Seed>,
        session: Option<Session<Battle>>,
    ) -> Self {
        let store = repl.store;
        Self {
            store,
            seeds,
            content: store.destiny_content(),
            input_is_terminal: repl.input_is_terminal,
            seed,
            account: store.latest_account(),
            session,
            has_used_auto: false,
        }
    }

    /// Returns what is printed before the first command.
    fn greeting(&mut self) -> Reply {
        if let Some(session) = self.session.take() {
            return self.begin_session(session);
        }

        let advice = if self.progress().has_starters() {
            "Type fight LEVEL to start a battle, or help for all commands."
        } else {
            "Type heroes to list the starters, then begin A B C to choose three. Type help for all \
             commands."
        };
        let mut lines = vec![format!("{TITLE}: Final Wish. {advice}")];
        if !self.store.has_profile() {
            lines.push(words::GUEST_WARNING.into());
        }
        if self.account.was_edited_by_hand {
            lines.push(PROFILE_CHANGED_WARNING.into());
        }
        Reply::default().lines(lines)
    }

    /// Runs a command, and returns its reply, or `None` if the player has asked to quit.
    fn run(&mut self, command: Command) -> Result<Option<Reply>, String> {
        self.refresh_account();
        let store = self.store;
        let reply = match command {
            Command::Begin(starters) => self.choose_starters(starters)?,
            Command::Progress(action) => self.apply(&action)?,
            Command::List(listing) => self.list(listing),
            Command::ShowHero(id) => self.show_hero(&id)?,
            Command::Fight(level_id) => self.start_battle(&level_id)?,
            Command::ShowFoes(level_id) => self.show_foes(&level_id)?,
            Command::Sweep(level_id) => self.sweep(level_id)?,
            Command::Daily => {
                let session = start_daily(store.now().to_utc().date_naive(), &mut self.seeds);
                self.begin_session(session)
            }
            Command::Order(order) => self.play_turns(1, |_| order)?,
            Command::Auto(max_turns) => self.play_automatically(max_turns)?,
            Command::BuyPremium => {
                self.account = store.buy_premium()?;
                Reply::default().lines(["Premium is yours.".into()])
            }
            Command::RestoreProfile => {
                self.account = store.restore_profile()?;
                self.list(Listing::Status)
            }
            Command::Save(name) => Reply::save_game(store, &name, self.active_session()?)?,
            Command::Load(name) => {
                let session = Session::load(store.load_named(&name)?, &mut self.seeds);
                self.begin_session(session)
            }
            Command::Continue => {
                let continued = store.continue_latest(&mut self.seeds);
                self.begin_session(continued.ok_or("there is no battle to continue")??)
            }
            Command::Scores => {
                let table = self.session.as_ref().map_or_else(endless_table, Session::score_table);
                Reply::scores(store, table)?
            }
            Command::Help => Reply::help(HELP),
            Command::Quit => return Ok(None),
        };
        Ok(Some(reply))
    }

    fn choose_starters(&mut self, starters: Vec<String>) -> Result<Reply, String> {
        // A player with a profile must not be able to predict their rolls.
        let seed = match self.seed {
            Some(seed) if !self.store.has_profile() => seed,
            _ => self.seeds.secret_seed(),
        };
        self.apply(&ProgressAction::ChooseStarters { starters, seed })
    }

    fn apply(&mut self, action: &ProgressAction) -> Result<Reply, String> {
        let (account, rewards) = self.store.apply_progress_action(&self.content, action)?;
        self.account = account;
        let status_line = lists::status_line(&self.progress(), self.account.data.coins);
        Ok(self.with_rewards(Reply::default(), &rewards).lines([status_line]))
    }

    fn list(&self, listing: Listing) -> Reply {
        lists::list(listing, &self.content, &self.progress(), &self.account.data)
    }

    fn show_hero(&self, id: &str) -> Result<Reply, String> {
        let progress = self.progress();
        match self.content.character(id) {
            Some(hero) if progress.can_inspect(hero) => {
                Ok(details::hero(hero, &self.content, &progress))
            }
            _ => Err("you can only see the stats of heroes that you have".into()),
        }
    }

    fn show_foes(&self, level_id: &str) -> Result<Reply, String> {
        let level = self.content.level(level_id).ok_or(ProgressError::NoSuchLevel)?;
        Ok(details::foes(level, &self.content))
    }

    fn sweep(&mut self, level: String) -> Result<Reply, String> {
        // A sweep must not pay a script on a server more than the battle would.
        let is_hosted_script = self.store.is_remote() && !self.input_is_terminal;
        let coin_limit = is_hosted_script.then_some(UNRANKED_COINS);
        self.apply(&ProgressAction::Sweep { level, coin_limit })
    }

    /// Reads the account again, because another window may have changed it. If it cannot be read,
    /// the old copy is kept.
    fn refresh_account(&mut self) {
        if let Ok(account) = self.store.account() {
            self.account = account;
        }
    }

    /// Returns the player's progress as it is at this moment.
    fn progress(&self) -> Progress {
        progress_of(&self.account.data).at_time(self.store.now().timestamp())
    }

    /// Returns the most recent battle, which may be over.
    fn battle(&self) -> Option<&Battle> {
        self.session.as_ref().map(Session::game)
    }

    /// Returns the battle that is being fought, or an error message if there is none.
    fn active_session(&mut self) -> Result<&mut Session<Battle>, String> {
        match &mut self.session {
            Some(session) if !session.is_over() => Ok(session),
            _ => Err("there is no battle in progress; type fight LEVEL to start one".into()),
        }
    }

    fn with_rewards(&self, reply: Reply, rewards: &[Reward]) -> Reply {
        let lines = rewards.iter().map(|reward| words::describe_reward(reward, &self.content));
        reply.field("gains", rewards).lines(lines)
    }

    /// A battle that `auto` has played in is still ranked, but its result says so.
    fn fairness(&self) -> Fairness {
        Fairness {
            assisted: self.has_used_auto,
            ..self.session.as_ref().map(Fairness::of).unwrap_or_default()
        }
    }

    fn battle_lines(&self) -> Vec<String> {
        self.battle().map(battle::to_lines).unwrap_or_default()
    }

    /// Returns the fields that every JSON object has. A reply may replace some of them.
    fn common_fields(&self) -> Map<String, Value> {
        let progress = self.progress();
        let unfinished_status = if self.session.is_some() { "playing" } else { "idle" };
        let mut fields = into_fields(json!({
            "status": status_word(self.outcome(), unfinished_status),
            "legal": self.battle().map(Battle::legal_commands).unwrap_or_default(),
            "rules": self.battle().map(|battle| battle.setup().rules),
            "score": self.outcome().map(Outcome::score),
            "stars": self.battle().map_or(0, Battle::stars_earned),
            "battle": self.battle().map(battle::to_json),
            "coins": self.account.data.coins,
            "energy": progress.energy,
            "shards": progress.shards,
            "level": progress.player_level(),
            "team": progress.team,
            "events": [],
            "gains": [],
        }));
        fields.extend(into_fields(json!(self.fairness())));
        fields
    }

    fn print(&self, reply: Reply, repl: &mut Repl) -> io::Result<()> {
        repl.print(reply, || self.common_fields(), || self.battle_lines())
    }
}

impl TextGame for Driver<'_> {
    type Command = Command;

    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        let greeting = self.greeting();
        self.print(greeting, repl)?;
        Ok(Flow::Continue)
    }

    fn execute(&mut self, command: Self::Command, repl: &mut Repl) -> io::Result<Flow> {
        match self.run(command) {
            Ok(Some(reply)) => {
                self.print(reply, repl)?;
                Ok(Flow::Continue)
            }
            Ok(None) => Ok(Flow::Stop),
            Err(message) => repl.fail(self, &message),
        }
    }

    fn print_error(&self, message: &str, repl: &mut Repl) -> io::Result<()> {
        self.print(Reply::error(message), repl)
    }

    fn result_line(&self) -> String {
        let battle = self.battle();
        format!(
            "result={} score={} level={} turns={} stars={} coins={} energy={}{}",
            status_word(self.outcome(), "unfinished"),
            self.outcome().map_or("none".into(), |outcome| outcome.score().to_string()),
            battle.map_or("none", |battle| &battle.setup().level_id),
            battle.map_or(0, Battle::turns),
            battle.map_or(0, Battle::stars_earned),
            self.account.data.coins,
            self.progress().energy,
            self.fairness().suffix(),
        )
    }

    fn outcome(&self) -> Option<Outcome> {
        self.battle()?.outcome()
    }

    /// The game carries on after a battle ends.
    fn is_done(&self) -> bool {
        false
    }
}
