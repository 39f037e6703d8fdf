//! Destiny Roll in text mode, where all of it can be played.

mod battle;
mod command;
mod lists;

use std::io;
use std::sync::Arc;

use command::{Command, HELP, Listing};
use serde_json::{Map, Value, json};

use super::engine::{
    Battle, Content, ENDLESS, Order, Progress, ProgressAction, Reward, Side, tactics,
};
use super::play::{GUEST_WARNING, TITLE, words};
use crate::games::destiny::play::{endless_table, progress_of};
use crate::model::{Game, Outcome, Seed};
use crate::play::{Account, Playback, PlayerStore, SeedSource, Session};
use crate::store::{Filter, Saved};
use crate::text::reply::{object, status};
use crate::text::{Flow, Repl, Reply, RunResult, TextGame};

const CHANGED: &str = "Your profile was changed outside Helo. This is its last good copy; type restore to go on from it.";

struct Driver<'a> {
    store: &'a PlayerStore,
    seeds: SeedSource,
    codex: Arc<Content>,
    is_typed: bool,
    /// It fixes the dice of every battle, and the luck of a guest.
    seed: Option<Seed>,
    account: Account,
    session: Option<Session<Battle>>,
}

pub fn play(
    repl: Repl,
    seeds: SeedSource,
    seed: Option<Seed>,
    session: Option<Session<Battle>>,
) -> RunResult {
    let store = repl.store;
    let mut driver = Driver {
        store,
        seeds,
        codex: store.codex(),
        is_typed: repl.is_typed,
        seed,
        account: store.latest_account(),
        session,
    };
    repl.run(&mut driver)
}

/// Shows a battle at its start and after each turn, as a script of its turns would.
pub fn replay(
    repl: Repl,
    mut seeds: SeedSource,
    saved: Saved<Battle>,
    _: Playback<Battle>,
) -> RunResult {
    let script = saved.record.actions().iter().map(|order| format!("turn {order}\n")).collect();
    let session = Session::like(&saved.record, &mut seeds);
    play(repl.reading(script), seeds, None, Some(session))
}

impl Driver<'_> {
    fn opening(&mut self) -> Reply {
        if let Some(session) = self.session.take() {
            return self.take_up(session);
        }
        let next = if self.progress().has_begun() {
            "Type fight LEVEL, or help."
        } else {
            "Type heroes, and then begin with three of them; or help."
        };
        Reply::default()
            .lines([format!("{TITLE}: Final Wish. {next}")])
            .lines((!self.store.has_profile()).then(|| GUEST_WARNING.into()))
            .lines(self.account.is_changed.then(|| CHANGED.into()))
    }

    /// Runs a command. The reply is `None` for the command to quit.
    fn run(&mut self, command: Command) -> Result<Option<Reply>, String> {
        let store = self.store;
        self.refresh();
        Ok(Some(match command {
            Command::Begin(ids) => {
                let luck = self
                    .seed
                    .filter(|_| !store.has_profile())
                    .unwrap_or_else(|| self.seeds.secret());
                self.errand(&ProgressAction::Begin(ids, luck))?
            }
            Command::ProgressAction(errand) => self.errand(&errand)?,
            Command::List(listing) => self.list(listing),
            Command::Hero(id) => {
                let progress = self.progress();
                let hero = self.codex.character(&id).filter(|it| progress.may_inspect(it));
                let hero = hero.ok_or("only the stats of those who have joined you are known")?;
                lists::hero(&progress.outfitted(&self.codex, hero), &self.codex, &progress)
            }
            Command::Fight(level) => {
                let session;
                (self.account, session) =
                    store.embark(&self.codex, &level, self.seed, &mut self.seeds)?;
                let battle = battle::picture(session.game());
                self.take_up(session);
                Reply::default().lines(self.dialogue(false)).lines(battle)
            }
            Command::Order(order) => self.give(1, |_| order)?,
            Command::Auto(_) if self.session()?.record().setup().level == ENDLESS => {
                return Err("there is no auto in Endless".into());
            }
            Command::Auto(turns) => self.give(turns, |it| tactics::best(it, Side::Team).into())?,
            Command::Premium => {
                self.account = store.buy_premium()?;
                Reply::default().lines(["Premium is yours.".into()])
            }
            Command::Restore => {
                self.account = store.restore_profile()?;
                self.list(Listing::Status)
            }
            Command::Save(name) => Reply::saving(store, &name, self.session()?)?,
            Command::Load(name) => {
                let session = Session::load(store.load_named(&name)?, &mut self.seeds);
                self.take_up(session)
            }
            Command::Continue => {
                let session = store
                    .latest_kept()
                    .ok_or("there is no battle to continue")?
                    .open(&mut self.seeds)?;
                self.take_up(session)
            }
            Command::Scores => Reply::scores(store, endless_table())?,
            Command::Help => Reply::help(HELP),
            Command::Quit => return Ok(None),
        }))
    }

    fn print(&self, reply: Reply, repl: &mut Repl) -> io::Result<()> {
        repl.print(reply, || self.state(), || self.picture())
    }

    /// The fields that every JSON object has.
    fn state(&self) -> Map<String, Value> {
        let (progress, battle) = (self.progress(), self.session.as_ref().map(Session::game));
        object(json!({
            "status": status(self.outcome(), if battle.is_some() { "playing" } else { "idle" }),
            "score": self.outcome().map(Outcome::score),
            "stars": self.stars(),
            "battle": battle.map(battle::value),
            "coins": self.account.data.coins,
            "energy": progress.energy,
            "shards": progress.shards,
            "level": progress.rank(),
            "team": progress.team,
            "events": [],
            "gains": [],
        }))
    }

    fn picture(&self) -> Vec<String> {
        self.session.iter().flat_map(|it| battle::picture(it.game())).collect()
    }

    fn progress(&self) -> Progress {
        progress_of(&self.account.data).at(self.store.now().timestamp())
    }

    fn session(&mut self) -> Result<&mut Session<Battle>, String> {
        self.session
            .as_mut()
            .filter(|it| !it.is_over())
            .ok_or("there is no battle; fight starts one".into())
    }

    fn take_up(&mut self, mut session: Session<Battle>) -> Reply {
        if !self.is_typed {
            session.hand_to_script();
        }
        self.session = Some(session);
        Reply { shows_picture: true, ..Reply::default() }
    }

    fn announce(&self, reply: Reply, gains: &[Reward]) -> Reply {
        reply.field("gains", gains).lines(gains.iter().map(|it| words::gain(it, &self.codex)))
    }

    fn errand(&mut self, errand: &ProgressAction) -> Result<Reply, String> {
        let gains;
        (self.account, gains) = self.store.errand(&self.codex, errand)?;
        Ok(self.announce(Reply::default(), &gains).lines(self.list(Listing::Status).lines))
    }

    fn list(&self, listing: Listing) -> Reply {
        lists::list(listing, &self.codex, &self.progress(), &self.account.data)
    }

    fn dialogue(&self, is_after: bool) -> Vec<String> {
        let level =
            self.session.as_ref().and_then(|it| self.codex.level(&it.record().setup().level));
        let lines = level.into_iter().flat_map(|it| if is_after { &it.after } else { &it.before });
        lines
            .filter_map(|(who, words)| {
                Some(format!("{}: \"{words}\"", self.codex.character(who)?.name))
            })
            .collect()
    }

    /// Plays up to so many turns.
    fn give(&mut self, turns: u32, order: impl Fn(&Battle) -> Order) -> Result<Reply, String> {
        let (store, session, mut events, mut reply) =
            (self.store, self.session()?, Vec::new(), Reply::default());
        for _ in 0..turns {
            let before = session.game().clone();
            let turn = session.act(order(&before)).map_err(|why| why.to_string())?;
            reply.lines.extend(
                words::beats(&turn).map(|it| words::beat(it, &before)).filter(|it| !it.is_empty()),
            );
            events.extend(turn.iter().map(battle::event));
            if session.is_over() {
                break;
            }
        }
        let (reply, ticket) = (reply.field("events", events), session.ticket());
        let Some(outcome) = session.game().outcome() else {
            // Even a script's battle is kept, as energy was paid for it.
            store.autosave(session);
            return Ok(reply.lines(battle::picture(session.game())));
        };
        let (receipt, is_endless) =
            (store.finish(session), session.record().setup().level == ENDLESS);
        let was_owed = progress_of(&self.account.data).is_owed(ticket);
        self.refresh();
        let progress = progress_of(&self.account.data);
        let gains = progress.spoils(ticket).filter(|_| was_owed).unwrap_or_default();
        let reply = reply
            .lines(outcome.is_win().then(|| self.dialogue(true)).into_iter().flatten())
            .field("rank", receipt.rank(Filter::AllTime))
            .lines(receipt.standing_line().filter(|_| is_endless && store.is_recording()));
        Ok(self.announce(reply, gains))
    }

    /// Another window may have changed the account. If it cannot be read, the last one will do.
    fn refresh(&mut self) {
        self.store.account().into_iter().for_each(|account| self.account = account);
    }

    fn stars(&self) -> u8 {
        let won = self
            .session
            .as_ref()
            .map(Session::game)
            .filter(|it| it.outcome().is_some_and(Outcome::is_win));
        won.map_or(0, |it| it.stars_after(it.turns()))
    }
}

impl TextGame for Driver<'_> {
    type Command = Command;

    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        let opening = self.opening();
        self.print(opening, repl)?;
        Ok(Flow::Continue)
    }

    fn execute(&mut self, command: Self::Command, repl: &mut Repl) -> io::Result<Flow> {
        match self.run(command) {
            Ok(Some(reply)) => self.print(reply, repl).map(|()| Flow::Continue),
            Ok(None) => Ok(Flow::Stop),
            Err(message) => repl.fail(self, &message),
        }
    }

    fn print_error(&self, message: &str, repl: &mut Repl) -> io::Result<()> {
        self.print(Reply::error(message), repl)
    }

    fn result_line(&self) -> String {
        let battle = self.session.as_ref().map(Session::game);
        format!(
            "result={} score={} level={} turns={} stars={} coins={} energy={}",
            status(self.outcome(), "unfinished"),
            self.outcome().map_or("none".into(), |it| it.score().to_string()),
            battle.map_or("none", |it| &it.setup().level),
            battle.map_or(0, Battle::turns),
            self.stars(),
            self.account.data.coins,
            self.progress().energy,
        )
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.as_ref()?.game().outcome()
    }

    /// There is more to do after a battle.
    fn is_done(&self) -> bool {
        false
    }
}
