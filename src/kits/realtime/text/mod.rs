//! Text mode for any real-time game. Time stands still but for `wait`.

use std::io;

use serde_json::{Map, Value, json};

use super::def::{RealTimeGame, clock};
use super::ghost::GhostPath;
use super::info::table_of;
use super::start::StartRequest;
use crate::model::realtime::{Knob, Order, Point, Refusal};
use crate::model::{Outcome, Seed};
use crate::play::{GameInfo, Playback, PlayerStore, SeedSource, Session, sentence};
use crate::store::{Filter, Saved};
use crate::text::reply::{object, status};
use crate::text::script::{Arity, ParseCommand, quoted};
use crate::text::{Flow, Repl, Reply, RunResult, TextGame};

const HELP: &str = "\
wait [TICKS]           let time pass; 30 ticks, which is the default, are a second
save [NAME]            save the game as NAME, or a path, or quicksave
load [NAME]            go on with a save
new [SEED]             start another game
continue               go on with the game that you last left
scores                 show the Top 5
help, quit             this text; leave
RULE=VALUE             change a rule, which makes the game unranked. The rules are:";

enum Command<K> {
    Order(Order<K>),
    Save(String),
    Load(String),
    New(Option<Seed>),
    Continue,
    Scores,
    Help,
    Quit,
}

impl<K: Knob> ParseCommand for Command<K> {
    fn arity(word: &str) -> Arity {
        match word {
            "wait" => Arity::Word,
            "save" | "load" | "new" => Arity::Line,
            _ => Arity::Nothing,
        }
    }

    fn parse(word: &str, rest: &str) -> Result<Self, String> {
        let (word, given) = (word.to_ascii_lowercase(), Some(rest).filter(|it| !it.is_empty()));
        let name = given.unwrap_or("quicksave").to_owned();
        let order = |text: &str| {
            text.parse()
                .map(Self::Order)
                .map_err(|why| format!("{}: {why}", quoted(format!("{word} {rest}").trim())))
        };
        Ok(match word.as_str() {
            "wait" => order(&format!("+{}", given.unwrap_or("30")))?,
            "up" | "down" | "left" | "right" => order(&word[..1])?,
            "save" => Self::Save(name),
            "load" => Self::Load(name),
            "new" => Self::New(
                given
                    .map(str::parse)
                    .transpose()
                    .map_err(|why| format!("new {}: {why}", quoted(rest)))?,
            ),
            "continue" => Self::Continue,
            "scores" => Self::Scores,
            "help" | "h" | "?" => Self::Help,
            "quit" | "q" | "exit" => Self::Quit,
            rule if rule.contains('=') => order(rule)?,
            other => order(other)
                .map_err(|_| format!("unknown command {}; help lists them", quoted(other)))?,
        })
    }
}

struct Driver<'a, G: RealTimeGame> {
    store: &'a PlayerStore,
    seeds: SeedSource,
    /// Whether a person is typing. A script's games are marked, and are not kept.
    is_typed: bool,
    session: Session<G>,
    ghost: Option<GhostPath>,
}

/// A place in pixels, to a hundredth.
pub fn pixels(at: Point) -> [f64; 2] {
    [at.x(), at.y()].map(|it| (i64::from(it) * 100 / i64::from(Point::PIXEL)) as f64 / 100.0)
}

pub fn play<G: RealTimeGame>(
    repl: Repl,
    mut seeds: SeedSource,
    request: StartRequest<G>,
) -> RunResult {
    let (session, ghost) = match request {
        StartRequest::New { setup, seed } => (Session::start(setup, seed, &mut seeds), None),
        StartRequest::Game { session, rival } => (*session, rival),
    };
    let mut driver = Driver { store: repl.store, seeds, is_typed: repl.is_typed, session, ghost };
    repl.run(&mut driver)
}

/// Shows a game at its start and after each order, as a script of its orders would.
pub fn replay<G: RealTimeGame>(
    repl: Repl,
    mut seeds: SeedSource,
    saved: Saved<G>,
    _: Playback<G>,
) -> RunResult {
    let script = saved.record.actions().iter().map(|order| format!("{order}\n")).collect();
    let session = Box::new(Session::like(&saved.record, &mut seeds));
    play(repl.reading(script), seeds, StartRequest::Game { session, rival: None })
}

impl<G: RealTimeGame> Driver<'_, G> {
    /// Runs a command. The reply is `None` for the command to quit.
    fn run(&mut self, command: Command<G::Knob>) -> Result<Option<Reply>, String> {
        let (store, setup) = (self.store, G::latest_setup(self.session.record()));
        Ok(Some(match command {
            Command::Order(change @ Order::Set(..)) => {
                self.session.change_rule(change).map(|()| Reply::default())?
            }
            Command::Order(order) => self.give(order)?,
            Command::Save(name) => Reply::saving(store, &name, &self.session)?,
            Command::Load(name) => {
                self.switch_to(|seeds| Ok(Session::load(store.load_named(&name)?, seeds)))?
            }
            Command::New(seed) => self.switch_to(|seeds| Ok(Session::start(setup, seed, seeds)))?,
            Command::Continue => self.switch_to(|seeds| {
                Ok(store.latest_kept().ok_or("there is no game to continue")?.open(seeds)?)
            })?,
            Command::Scores => Reply::scores(store, table_of(self.session.record()))?,
            Command::Help => {
                let rules = G::Knob::ALL
                    .iter()
                    .map(|&it| Order::Set(it, self.session.game().setting(it)).to_string());
                Reply::help(&format!(
                    "{}\n{HELP}\n  {}",
                    G::def().text_help,
                    rules.collect::<Vec<_>>().join(" ")
                ))
            }
            Command::Quit => return Ok(None),
        }))
    }

    fn print(&self, reply: Reply, repl: &mut Repl) -> io::Result<()> {
        repl.print(reply, || self.state(), || self.picture())
    }

    /// The fields that every JSON object has.
    fn state(&self) -> Map<String, Value> {
        let game = self.session.game();
        let shared = json!({
            "seed": self.session.record().seed(),
            "status": status(self.outcome(), "playing"),
            "tick": game.ticks(),
            "score": self.outcome().map(Outcome::score),
            "player": pixels(game.position()),
            "steering": game.stick(),
            "events": [],
        });
        let ghost = self.ghost.as_ref().map(|it| {
            (
                "ghost".into(),
                json!({ "position": it.at(game.ticks()).map(pixels), "ticks": it.ticks() }),
            )
        });
        let objects = [shared, game.json_fields()].into_iter().flat_map(object);
        objects
            .chain(game.counters().into_iter().map(|(name, value)| (name.into(), value.into())))
            .chain(ghost)
            .collect()
    }

    fn picture(&self) -> Vec<String> {
        let game = self.session.game();
        let counters: String = game
            .counters()
            .iter()
            .map(|(name, value)| format!("{} {value}  ", sentence(name)))
            .collect();
        let ghost = self
            .ghost
            .as_ref()
            .map(|it| format!("  Ghost {}", clock(it.ticks())))
            .unwrap_or_default();
        game.chart()
            .into_iter()
            .chain([format!("{counters}Time {}{ghost}", clock(game.ticks()))])
            .collect()
    }

    fn introduce(&mut self) -> Reply {
        if !self.is_typed {
            self.session.hand_to_script();
        }
        self.ghost = self
            .ghost
            .take()
            .or_else(|| Some(GhostPath::of(&self.store.best_on(self.session.record())?.record)));
        let heading = format!(
            "{}: {}. {}, then wait; or type help.",
            G::def().title,
            G::title(self.session.record()),
            G::def().text_hint
        );
        Reply { shows_picture: true, ..Reply::default() }.lines([heading])
    }

    fn switch_to(
        &mut self,
        session: impl FnOnce(&mut SeedSource) -> Result<Session<G>, String>,
    ) -> Result<Reply, String> {
        (self.session, self.ghost) = (session(&mut self.seeds)?, None);
        Ok(self.introduce())
    }

    fn give(&mut self, order: G::Action) -> Result<Reply, String> {
        let taken = match order {
            // A tick at a time, so that the record holds only the ticks that passed.
            Order::Wait(ticks) if !self.session.is_over() => Ok((0..ticks)
                .map_while(|_| self.session.act(Order::Wait(1)).ok())
                .flatten()
                .collect()),
            order => self.session.act(order),
        };
        let events = match taken {
            Ok(events) => events,
            Err(Refusal::Pressed) => Vec::new(),
            // No failure: a script cannot know at which tick its game will end.
            Err(why @ Refusal::Over) => {
                let why = why.to_string();
                return Ok(Reply::default().field("error", &why).lines([sentence(&why)]));
            }
            Err(why) => return Err(format!("'{order}': {why}")),
        };
        let (events, lines): (Vec<_>, Vec<_>) = events.iter().filter_map(G::describe).unzip();
        let reply = Reply { shows_picture: matches!(order, Order::Wait(_)), ..Reply::default() }
            .field("events", events)
            .lines(lines);
        if !self.session.is_over() {
            self.is_typed.then(|| self.store.autosave(&self.session));
            return Ok(reply);
        }
        let receipt = self.store.finish(&self.session);
        let coins = (receipt.coins > 0 && self.store.has_profile())
            .then(|| format!("Coins: +{}", receipt.coins));
        Ok(reply
            .field("rank", receipt.rank(Filter::AllTime))
            .field("coins", receipt.coins)
            .lines(receipt.standing_line().filter(|_| self.store.is_recording()))
            .lines(coins))
    }
}

impl<G: RealTimeGame> TextGame for Driver<'_, G> {
    type Command = Command<G::Knob>;

    fn begin(&mut self, repl: &mut Repl) -> io::Result<Flow> {
        let opening = self.introduce();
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
        let (game, score) = (
            self.session.game(),
            self.outcome().map_or("none".into(), |it| it.score().to_string()),
        );
        let counters: String =
            game.counters().iter().map(|(name, value)| format!(" {name}={value}")).collect();
        format!(
            "result={} score={score} tick={}{counters} seed={}",
            status(self.outcome(), "unfinished"),
            game.ticks(),
            self.session.record().seed()
        )
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.game().outcome()
    }
}
