//! Destiny Roll in text mode, where all of it can be played.

mod battle;
mod command;
mod lists;

use std::sync::Arc;

use command::{Command, HELP, Listing};
use serde_json::{Map, Value, json};

use super::engine::{Battle, Codex, ENDLESS, Errand, Gain, Order, Progress, Side, tactics};
use super::play::{GUEST_WARNING, TABLE, TITLE, words};
use crate::model::{Game, Outcome, Seed};
use crate::play::{Account, Clerk, Fresh, Session};
use crate::store::{Filter, Saved};
use crate::text::talk::{Said, Speaker, object, status};
use crate::text::{Report, Talk};

const CHANGED: &str = "Your profile was changed outside Helo. This is its last good copy; type restore to go on from it.";

struct Driver<'a> {
    clerk: &'a Clerk,
    fresh: Fresh,
    codex: Arc<Codex>,
    is_typed: bool,
    /// It fixes the dice of every battle, and the luck of a guest.
    seed: Option<Seed>,
    account: Account,
    session: Option<Session<Battle>>,
}

pub fn play(
    talk: Talk,
    fresh: Fresh,
    seed: Option<Seed>,
    session: Option<Session<Battle>>,
) -> Report {
    let (clerk, is_typed) = (talk.clerk, talk.is_typed);
    let account = clerk.account().unwrap_or_else(|_| clerk.last_account());
    let mut driver =
        Driver { clerk, fresh, codex: clerk.codex(), is_typed, seed, account, session: None };
    let next = if driver.progress().has_begun() {
        "Type fight LEVEL, or help."
    } else {
        "Type heroes, and then begin with three of them; or help."
    };
    let opening = match session {
        Some(session) => driver.take_up(session),
        None => Said::default()
            .lines([format!("{TITLE}: Final Wish. {next}")])
            .lines((!clerk.has_profile()).then(|| GUEST_WARNING.into()))
            .lines(driver.account.is_changed.then(|| CHANGED.into())),
    };
    talk.hold(&mut driver, &opening)
}

/// Shows a saved battle at its start and after each turn, as a script of its turns would.
pub fn replay(talk: Talk, mut fresh: Fresh, saved: &Saved<Battle>) -> Report {
    let script: String =
        saved.record.actions().iter().map(|order| format!("turn {order}\n")).collect();
    let session =
        Session::start(saved.record.setup().clone(), Some(saved.record.seed()), &mut fresh);
    play(
        Talk { input: &mut script.as_bytes(), is_typed: false, ..talk },
        fresh,
        None,
        Some(session),
    )
}

impl Driver<'_> {
    fn progress(&self) -> Progress {
        self.account.holdings.destiny.at(self.clerk.now().timestamp())
    }

    fn session(&mut self) -> Result<&mut Session<Battle>, String> {
        self.session
            .as_mut()
            .filter(|it| !it.is_over())
            .ok_or("there is no battle; fight starts one".into())
    }

    fn take_up(&mut self, mut session: Session<Battle>) -> Said {
        if !self.is_typed {
            session.hand_to_script();
        }
        self.session = Some(session);
        Said { shows_picture: true, ..Said::default() }
    }

    fn announce(&self, said: Said, gains: &[Gain]) -> Said {
        said.field("gains", gains).lines(gains.iter().map(|it| words::gain(it, &self.codex)))
    }

    fn errand(&mut self, errand: &Errand) -> Result<Said, String> {
        let gains;
        (self.account, gains) = self.clerk.errand(&self.codex, errand)?;
        Ok(self.announce(Said::default(), &gains).lines(self.list(Listing::Status).lines))
    }

    fn list(&self, listing: Listing) -> Said {
        lists::list(listing, &self.codex, &self.progress(), &self.account.holdings)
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
    fn give(&mut self, turns: u32, order: impl Fn(&Battle) -> Order) -> Result<Said, String> {
        let (clerk, session, mut events, mut said) =
            (self.clerk, self.session()?, Vec::new(), Said::default());
        for _ in 0..turns {
            let before = session.game().clone();
            let turn = session.act(order(&before)).map_err(|why| why.to_string())?;
            said.lines.extend(
                words::beats(&turn).map(|it| words::beat(it, &before)).filter(|it| !it.is_empty()),
            );
            events.extend(turn.iter().map(battle::event));
            if session.is_over() {
                break;
            }
        }
        let (said, ticket) = (said.field("events", events), session.ticket());
        let Some(outcome) = session.game().outcome() else {
            // Even a script's battle is kept, as energy was paid for it.
            clerk.keep(session);
            return Ok(said.lines(battle::picture(session.game())));
        };
        let (receipt, is_endless) =
            (clerk.finish(session), session.record().setup().level == ENDLESS);
        let was_owed = self.account.holdings.destiny.is_owed(ticket);
        self.refresh();
        let gains =
            self.account.holdings.destiny.spoils(ticket).filter(|_| was_owed).unwrap_or_default();
        let said = said
            .lines(outcome.is_win().then(|| self.dialogue(true)).into_iter().flatten())
            .field("rank", receipt.rank(Filter::AllTime))
            .lines(receipt.standing_line().filter(|_| is_endless && clerk.is_recording()));
        Ok(self.announce(said, gains))
    }

    /// Another window may have changed the account. If it cannot be read, the last one will do.
    fn refresh(&mut self) {
        self.clerk.account().into_iter().for_each(|account| self.account = account);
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

impl Speaker for Driver<'_> {
    type Command = Command;

    fn obey(&mut self, command: Command) -> Result<Option<Said>, String> {
        let clerk = self.clerk;
        self.refresh();
        Ok(Some(match command {
            Command::Begin(ids) => {
                let luck = self
                    .seed
                    .filter(|_| !clerk.has_profile())
                    .unwrap_or_else(|| self.fresh.secret());
                self.errand(&Errand::Begin(ids, luck))?
            }
            Command::Errand(errand) => self.errand(&errand)?,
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
                    clerk.embark(&self.codex, &level, self.seed, &mut self.fresh)?;
                let battle = battle::picture(session.game());
                self.take_up(session);
                Said::default().lines(self.dialogue(false)).lines(battle)
            }
            Command::Order(order) => self.give(1, |_| order)?,
            Command::Auto(_) if self.session()?.record().setup().level == ENDLESS => {
                return Err("there is no auto in Endless".into());
            }
            Command::Auto(turns) => self.give(turns, |it| tactics::best(it, Side::Team).into())?,
            Command::Premium => {
                self.account = clerk.buy_premium()?;
                Said::default().lines(["Premium is yours.".into()])
            }
            Command::Restore => {
                self.account = clerk.restore_profile()?;
                self.list(Listing::Status)
            }
            Command::Save(name) => Said::saving(clerk, &name, self.session()?)?,
            Command::Load(name) => {
                let session = Session::load(clerk.load_named(&name)?, &mut self.fresh);
                self.take_up(session)
            }
            Command::Continue => {
                let session = clerk
                    .latest_kept()
                    .ok_or("there is no battle to continue")?
                    .open(&mut self.fresh)?;
                self.take_up(session)
            }
            Command::Scores => Said::scores(clerk, TABLE)?,
            Command::Help => Said::help(HELP),
            Command::Quit => return Ok(None),
        }))
    }

    fn state(&self) -> Map<String, Value> {
        let (progress, battle) = (self.progress(), self.session.as_ref().map(Session::game));
        object(json!({
            "status": status(self.outcome(), if battle.is_some() { "playing" } else { "idle" }),
            "score": self.outcome().map(Outcome::score),
            "stars": self.stars(),
            "battle": battle.map(battle::value),
            "coins": self.account.holdings.coins,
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

    fn result_line(&self) -> String {
        let battle = self.session.as_ref().map(Session::game);
        format!(
            "result={} score={} level={} turns={} stars={} coins={} energy={}",
            status(self.outcome(), "unfinished"),
            self.outcome().map_or("none".into(), |it| it.score().to_string()),
            battle.map_or("none", |it| &it.setup().level),
            battle.map_or(0, Battle::turns),
            self.stars(),
            self.account.holdings.coins,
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
