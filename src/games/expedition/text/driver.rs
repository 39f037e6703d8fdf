//! Runs the commands of text mode on a run, and prints the replies.

use std::io;

use super::command::{Command, HELP};
use super::{json, plain};
use crate::games::expedition::engine::bots::autopilot;
use crate::games::expedition::engine::{Action, Event, Expedition, Refusal, Setup};
use crate::games::expedition::play::{Stats, TITLE, score_table, start_daily, words};
use crate::kits::grid::Assist;
use crate::model::{Game, Outcome, Seed};
use crate::play::stats::StatsLine;
use crate::play::{
    ASSIST_WARNING, AssistedGames, EDITED_WARNING, GameInfo, PlayerStore, SeedSource, Session,
    capitalise,
};
use crate::store::RankFlag;
use crate::text::reply::{session_fields, status_word};
use crate::text::{Fairness, Flow, Repl, Reply, TextGame};

/// The state of one run of text mode.
pub struct Driver<'a> {
    store: &'a PlayerStore,
    seeds: SeedSource,
    /// True if a person is typing. A script's runs are flagged as scripted, and are not autosaved.
    input_is_terminal: bool,
    session: Session<Expedition>,
    /// The runs that have been assisted. Loading an earlier save does not clear that.
    assists: AssistedGames,
}

impl<'a> Driver<'a> {
    pub fn new(repl: &Repl<'a>, seeds: SeedSource, session: Session<Expedition>) -> Self {
        let input_is_terminal = repl.input_is_terminal;
        Self {
            store: repl.store,
            seeds,
            input_is_terminal,
            session,
            assists: AssistedGames::default(),
        }
    }

    /// Gets the session ready to be played, and returns its opening text.
    fn begin_session(&mut self) -> Reply {
        if !self.input_is_terminal {
            self.session.flag_as_scripted();
        }
        self.assists.apply(&mut self.session);

        let record = self.session.record();
        let title = format!("{}, seed {}", record.setup().character.name, record.seed());
        let mut lines =
            vec![format!("{TITLE}: {title}. Move with u d l r. Type help for the rules.")];
        if self.session.has_flag(RankFlag::Edited) {
            lines.push(EDITED_WARNING.into());
        }
        Reply { shows_picture: true, ..Reply::default() }.lines(lines)
    }

    fn switch_to(&mut self, session: Session<Expedition>) -> Reply {
        self.session = session;
        self.begin_session()
    }

    fn start_run(&mut self, setup: Setup, seed: Option<Seed>) -> Reply {
        let session = Session::start(setup, seed, &mut self.seeds);
        self.switch_to(session)
    }

    /// Plays an action. Only the misuse of a command fails: a script cannot always know that a move
    /// is blocked, or that its run has ended.
    fn play(&mut self, action: Action) -> Result<Reply, String> {
        match (self.session.act(action), action) {
            (Ok(events), _) => Ok(self.after_change(&events)),
            (Err(refusal @ Refusal::Over), _) => {
                Ok(Reply::error(&refusal.to_string()).lines([capitalise(refusal)]))
            }
            (Err(refusal), Action::Move(_)) if refusal != Refusal::MustPick => Ok(Reply::default()
                .field("events", [json::refusal(refusal)])
                .lines([capitalise(refusal)])),
            (Err(refusal), _) => Err(format!("'{}': {refusal}", action.command())),
        }
    }

    /// Records the run if it has just ended, or else autosaves it. Returns the reply.
    fn after_change(&mut self, events: &[Event]) -> Reply {
        self.assists.remember(&self.session);
        let reply = Reply { shows_picture: true, ..Reply::default() }
            .field("events", json::events(events))
            .lines(words::events(events));

        if self.session.is_over() {
            let result = self.store.finish(&self.session);
            return reply
                .with_finish_result(&result, self.store)
                .field("achievements", &result.achievements)
                .lines(words::earned(&result));
        }
        if self.input_is_terminal {
            self.store.autosave(&self.session);
        } else {
            // A script's run is not autosaved, but it must still use up the first try at a daily
            // run. This call records that, and its result is not needed.
            self.store.is_practice(&self.session);
        }
        reply
    }

    /// Returns the autopilot's next action. A server may hold each one up, as it does a command.
    fn ask_autopilot(&self, repl: &mut Repl) -> io::Result<Option<Action>> {
        (repl.before_command)()?;
        Ok(autopilot(self.session.game().view()))
    }

    fn assist(&mut self, assist: Assist, repl: &mut Repl) -> io::Result<Result<Reply, String>> {
        if assist == Assist::Undo {
            if let Err(error) = self.session.check_undo() {
                return Ok(Err(error.to_string()));
            }
        } else if self.session.is_over() {
            return Ok(Ok(
                Reply::error(&Refusal::Over.to_string()).lines([capitalise(Refusal::Over)])
            ));
        }

        if !self.session.has_flag(RankFlag::Assisted) {
            if !repl.is_interactive() {
                repl.console.warn(ASSIST_WARNING);
            } else if !repl.confirm_assist()? {
                return Ok(Ok(Reply::default()));
            }
            self.session.add_flag(RankFlag::Assisted);
        }

        Ok(match assist {
            Assist::Undo => {
                self.session.undo().map(|()| self.after_change(&[])).map_err(String::from)
            }
            Assist::Hint => {
                let hint = self.ask_autopilot(repl)?.map(Action::command).unwrap_or_default();
                Ok(self.after_change(&[]).field("hint", &hint).lines([format!("Hint: {hint}")]))
            }
            Assist::Auto => Ok(self.finish_by_autopilot(repl)?),
        })
    }

    fn finish_by_autopilot(&mut self, repl: &mut Repl) -> io::Result<Reply> {
        let mut commands = Vec::new();
        let mut events = Vec::new();
        while let Some(action) = self.ask_autopilot(repl)?
            && let Ok(new_events) = self.session.act(action)
        {
            commands.push(action.command());
            events.extend(new_events);
        }
        Ok(self.after_change(&events).field("moves", commands.join("; ")))
    }

    /// Runs a command that has one reply, and that asks nothing.
    fn run(&mut self, command: Command) -> Result<Reply, String> {
        let setup = Expedition::latest_setup(self.session.record());
        let view = self.session.game().view();
        Ok(match command {
            Command::Look(position) => {
                let lines = plain::look(view.floor, position)?;
                Reply::default().field("look", lines.join(" ")).lines(lines)
            }
            Command::Build => Reply::default().lines(plain::build(view.hero)),
            Command::Save(name) => Reply::save_game(self.store, &name, &self.session)?,
            Command::Load(name) => {
                let session = Session::load(self.store.load_named(&name)?, &mut self.seeds);
                self.switch_to(session)
            }
            Command::New(danger, seed) => {
                self.start_run(Setup { danger: danger.unwrap_or(setup.danger), ..setup }, seed)
            }
            Command::Character(character) => self.start_run(Setup { character, ..setup }, None),
            Command::Daily => {
                let session = start_daily(self.store.now().to_utc().date_naive(), &mut self.seeds);
                self.switch_to(session)
            }
            Command::Continue => {
                let continued = self.store.continue_latest(&mut self.seeds);
                self.switch_to(continued.ok_or("there is no run to continue")??)
            }
            Command::Scores => Reply::scores(self.store, score_table(self.session.daily()))?,
            Command::Stats => {
                let stats = Stats::load(self.store).map_err(|error| error.to_string())?;
                let lines = stats.lines().into_iter().map(StatsLine::into_text);
                Reply::default().lines(lines).field("stats", stats)
            }
            Command::Help => Reply::help(&format!("{}\n{HELP}", plain::rules())),
            // The caller handles these.
            Command::Play(_) | Command::Assist(_) | Command::Quit => Reply::default(),
        })
    }

    fn answer(&self, result: Result<Reply, String>, repl: &mut Repl) -> io::Result<Flow> {
        match result {
            Ok(reply) => {
                let view = self.session.game().view();
                let state = || {
                    json::state(self.session.game())
                        .into_iter()
                        .chain(session_fields(&self.session))
                        .collect()
                };
                repl.print(reply, state, || plain::picture(view))?;
                Ok(Flow::Continue)
            }
            Err(message) => repl.fail(self, &message),
        }
    }
}

impl TextGame for Driver<'_> {
    type Command = Command;

    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        let opening = self.begin_session();
        self.answer(Ok(opening), repl)
    }

    fn execute(&mut self, command: Command, repl: &mut Repl) -> io::Result<Flow> {
        let result = match command {
            Command::Quit => return Ok(Flow::Stop),
            Command::Play(actions) => {
                for action in actions {
                    (repl.before_command)()?;
                    let result = self.play(action);
                    let is_rest_ignored = self.session.is_over() && !repl.continues_after_game();
                    if self.answer(result, repl)? == Flow::Stop || is_rest_ignored {
                        return Ok(Flow::Stop);
                    }
                }
                return Ok(Flow::Continue);
            }
            Command::Assist(assist) => self.assist(assist, repl)?,
            other => self.run(other),
        };
        self.answer(result, repl)
    }

    fn print_error(&self, message: &str, repl: &mut Repl) -> io::Result<()> {
        self.answer(Ok(Reply::error(message)), repl).map(|_| ())
    }

    fn result_line(&self) -> String {
        let view = self.session.game().view();
        format!(
            "result={} score={} steps={} treasures={} life={} floor={} seed={} danger={}{}",
            status_word(self.outcome(), "unfinished"),
            self.outcome().map_or("none".into(), |outcome| outcome.score().to_string()),
            view.steps,
            view.hero.treasures,
            view.hero.life,
            view.floor.number,
            self.session.record().seed(),
            view.setup.danger,
            Fairness::of(&self.session).suffix(),
        )
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.game().outcome()
    }
}
