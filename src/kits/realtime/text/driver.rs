//! Runs the commands of text mode on a real-time game, and prints the replies.

use std::io;

use serde_json::{Map, Value, json};

use super::command::{Command, HELP};
use super::to_pixels;
use crate::kits::realtime::def::{RealTimeGame, format_clock};
use crate::kits::realtime::ghost::GhostPath;
use crate::kits::realtime::info::table_for_record;
use crate::launch::arena::ArenaGame;
use crate::model::Outcome;
use crate::model::realtime::{Knob, Order, Refusal};
use crate::play::stats::StatsLine;
use crate::play::{GameInfo, PlayerStore, SeedSource, Session, capitalise};
use crate::text::reply::{session_fields, status_word};
use crate::text::{Fairness, Flow, Repl, Reply, TextGame};

/// The state of one run of text mode.
pub struct Driver<'a, G: RealTimeGame> {
    store: &'a PlayerStore,
    seeds: SeedSource,
    /// True if a person is typing. A script's games are flagged as scripted, and are not autosaved.
    input_is_terminal: bool,
    session: Session<G>,
    ghost: Option<GhostPath>,
}

impl<'a, G: RealTimeGame> Driver<'a, G> {
    pub fn new(
        repl: &Repl<'a>,
        seeds: SeedSource,
        session: Session<G>,
        ghost: Option<GhostPath>,
    ) -> Self {
        Self { store: repl.store, seeds, input_is_terminal: repl.input_is_terminal, session, ghost }
    }

    /// Runs a command. Returns its reply, or `None` if the command was to quit.
    fn run(&mut self, command: Command<G::Knob>) -> Result<Option<Reply>, String> {
        let reply = match command {
            Command::Order(change @ Order::Set(..)) => {
                self.session.change_rule(change)?;
                Reply::default()
            }
            Command::Order(order) => self.play_order(order)?,
            Command::Save(name) => Reply::save_game(self.store, &name, &self.session)?,
            Command::Load(name) => {
                let session = Session::load(self.store.load_named(&name)?, &mut self.seeds);
                self.switch_to(session)
            }
            Command::New(seed) => {
                let setup = G::latest_setup(self.session.record());
                let session = Session::start(setup, seed, &mut self.seeds);
                self.switch_to(session)
            }
            Command::Continue => {
                let continued = self.store.continue_latest(&mut self.seeds);
                let session = continued.ok_or("there is no game to continue")??;
                self.switch_to(session)
            }
            Command::Scores => Reply::scores(self.store, table_for_record(self.session.record()))?,
            Command::Stats => self.stats()?,
            Command::Help => self.help(),
            Command::Quit => return Ok(None),
        };
        Ok(Some(reply))
    }

    fn stats(&self) -> Result<Reply, String> {
        let progress = G::PROGRESS.ok_or("these rules keep no statistics")?;
        let lines = (progress.stats)(self.store).map_err(|error| error.to_string())?;
        let lines: Vec<String> = lines.into_iter().map(StatsLine::into_text).collect();
        Ok(Reply::default().field("stats", &lines).lines(lines))
    }

    /// Returns the help, which ends with the current value of each rule that can be changed.
    fn help(&self) -> Reply {
        let game = self.session.game();
        let rules: Vec<String> = G::Knob::ALL
            .iter()
            .map(|&knob| Order::Set(knob, game.setting(knob)).to_string())
            .collect();
        Reply::help(&format!("{}\n{HELP}\n  {}", G::def().text_help, rules.join(" ")))
    }

    /// Replaces the current game, and returns the opening text of the new one.
    fn switch_to(&mut self, session: Session<G>) -> Reply {
        self.session = session;
        self.ghost = None;
        self.begin_session()
    }

    /// Gets the current session ready to be played, and returns its opening text.
    fn begin_session(&mut self) -> Reply {
        if !self.input_is_terminal {
            self.session.flag_as_scripted();
        }
        if self.ghost.is_none() {
            self.ghost = GhostPath::personal_best(self.store, self.session.record());
        }

        let heading = format!(
            "{}: {}. {}, then wait. Type help for all commands.",
            G::def().title,
            G::title(self.session.record()),
            G::def().text_hint
        );
        Reply { shows_picture: true, ..Reply::default() }.lines([heading])
    }

    /// Plays an order and reports its events. Then it autosaves the game, or records it if it
    /// ended.
    fn play_order(&mut self, order: G::Action) -> Result<Reply, String> {
        let result = match order {
            Order::Wait(ticks) if !self.session.is_over() => Ok(self.wait(ticks)),
            order => self.session.act(order),
        };
        let events = match result {
            Ok(events) => events,
            // Pressing a button twice in one tick is harmless.
            Err(Refusal::Pressed) => Vec::new(),
            // This does not count as a failure, because a script cannot know when its game will
            // end.
            Err(refusal @ Refusal::Over) => {
                let message = refusal.to_string();
                return Ok(Reply::default().field("error", &message).lines([capitalise(&message)]));
            }
            Err(refusal) => return Err(format!("'{order}': {refusal}")),
        };

        let (json_events, lines): (Vec<_>, Vec<_>) = events.iter().filter_map(G::describe).unzip();
        let is_next_offer =
            matches!(order, Order::Pick(_)) && self.session.game().choice_count() > 0;
        let shows_picture = matches!(order, Order::Wait(_)) || is_next_offer;
        let mut reply =
            Reply { shows_picture, ..Reply::default() }.field("events", json_events).lines(lines);

        if self.session.is_over() {
            let result = self.store.finish(&self.session);
            if G::PROGRESS.is_some() {
                let earned = result.achievements.iter().map(|name| format!("Achievement: {name}"));
                reply = reply.field("achievements", &result.achievements).lines(earned);
            }
            return Ok(reply.with_finish_result(&result, self.store));
        }
        if self.input_is_terminal {
            self.store.autosave(&self.session);
        }
        Ok(reply)
    }

    /// Lets time pass, and returns the events. It plays one tick at a time, so that the record
    /// holds no ticks from after the end of the game, or from during an offer.
    fn wait(&mut self, ticks: u32) -> Vec<G::Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            if self.session.game().choice_count() > 0 {
                break;
            }
            match self.session.act(Order::Wait(1)) {
                Ok(tick_events) => events.extend(tick_events),
                Err(_) => break,
            }
        }
        events
    }

    fn print(&self, reply: Reply, repl: &mut Repl) -> io::Result<()> {
        repl.print(reply, || self.json_state(), || self.picture())
    }

    /// Returns the fields that every line of `--json` has.
    fn json_state(&self) -> Map<String, Value> {
        let game = self.session.game();
        let mut fields = game.bot_state(self.session.record().setup(), &[]);
        fields.extend(session_fields(&self.session));
        if let Some(ghost) = &self.ghost {
            let position = ghost.position_at(game.ticks()).map(to_pixels);
            fields.insert("ghost".into(), json!({ "position": position, "ticks": ghost.ticks() }));
        }
        fields
    }

    /// Returns the world as lines of text, with a line of counters under it.
    fn picture(&self) -> Vec<String> {
        let game = self.session.game();
        let mut status_line = String::new();
        for (name, value) in game.counters() {
            status_line += &format!("{} {value}  ", capitalise(name));
        }
        status_line += &format!("Time {}", format_clock(game.ticks()));
        if let Some(ghost) = &self.ghost {
            status_line += &format!("  Ghost {}", format_clock(ghost.ticks()));
        }

        let mut lines = game.draw_as_text();
        lines.push(status_line);
        if let Some(offer) = game.offer() {
            lines.push(format!("{}. Type pick and a number:", offer.title));
            for (number, choice) in (1..).zip(offer.choices) {
                lines.push(format!("{number} {} ({}): {}", choice.name, choice.tag, choice.text));
            }
        }
        lines
    }
}

impl<G: RealTimeGame> TextGame for Driver<'_, G> {
    type Command = Command<G::Knob>;

    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        let opening = self.begin_session();
        self.print(opening, repl)?;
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
        let game = self.session.game();
        let result = status_word(self.outcome(), "unfinished");
        let score = match self.outcome() {
            Some(outcome) => outcome.score().to_string(),
            None => "none".into(),
        };
        let tick = game.ticks();
        let counters: String =
            game.counters().iter().map(|(name, value)| format!(" {name}={value}")).collect();
        let seed = self.session.record().seed();
        let notes = Fairness::of(&self.session).suffix();
        format!("result={result} score={score} tick={tick}{counters} seed={seed}{notes}")
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.game().outcome()
    }
}
