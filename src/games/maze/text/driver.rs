//! Carries out the commands of text mode. It prints nothing: each command makes a [`MazeReply`].

use super::command::Command;
use super::reply::{Answer, MazeReply, Scene};
use crate::games::maze::engine::{Direction, Event, Maze, Refusal, Setup, autopilot};
use crate::games::maze::play::{Ghost, StartRequest, Summary};
use crate::model::Game;
use crate::play::{Assists, Playback, PlayerStore, SeedSource, Session};
use crate::store::RankFlag;
use crate::text::reply::save_as;
use crate::text::scores::Listing;

pub struct Driver<'a> {
    pub store: &'a PlayerStore,
    seeds: SeedSource,
    /// Whether a person is typing. A script's games are marked, and are not kept.
    is_typed: bool,
    /// Whether par is worth working out, which on a huge map takes seconds.
    pub wants_par: bool,
    session: Session<Maze>,
    ghost: Option<Ghost>,
    assists: Assists,
    /// The replay on show in place of the game.
    watching: Option<Playback<Maze>>,
}

impl<'a> Driver<'a> {
    pub fn new(
        store: &'a PlayerStore,
        mut seeds: SeedSource,
        opening: StartRequest,
        is_typed: bool,
    ) -> Self {
        let (session, rival) = match opening {
            StartRequest::Offer { setup, seed, .. } => {
                (Session::start(setup, seed, &mut seeds), None)
            }
            StartRequest::Game { session, rival } => (*session, rival),
        };
        Self {
            store,
            seeds,
            is_typed,
            wants_par: true,
            session,
            ghost: rival,
            assists: Assists::default(),
            watching: None,
        }
    }

    pub fn scene(&self) -> Scene<'_> {
        let has_profile = self.store.has_profile();
        match &self.watching {
            Some(it) => Scene {
                maze: it.game(),
                record: it.record(),
                session: None,
                ghost: None,
                has_profile,
            },
            None => Scene {
                maze: self.session.game(),
                record: self.session.record(),
                session: Some(&self.session),
                ghost: self.ghost.as_ref(),
                has_profile,
            },
        }
    }

    pub fn is_over(&self) -> bool {
        self.session.is_over() && !self.is_watching()
    }

    pub fn is_watching(&self) -> bool {
        self.watching.is_some()
    }

    /// Gives the game, which has not begun, another setup but the same seed.
    pub fn change_setup(&mut self, setup: Setup) {
        let seed = self.session.is(RankFlag::ChosenSeed).then(|| self.session.record().seed());
        self.session = Session::start(setup, seed, &mut self.seeds);
    }

    /// Readies the game that has just been started or loaded.
    pub fn introduce(&mut self) -> MazeReply {
        if !self.is_typed {
            self.session.hand_to_script();
        }
        self.assists.apply(&mut self.session);
        self.ghost = self.ghost.take().or_else(|| self.store.ghost_for(self.session.record()));
        Answer::Began.into()
    }

    pub fn watch(&mut self, playback: Playback<Maze>) -> MazeReply {
        self.watching = Some(playback);
        Answer::Began.into()
    }

    /// Whether `command` is about to cost the game its place in the ranking.
    pub fn would_first_assist(&self, command: &Command) -> bool {
        let would_work = match command {
            Command::Hint | Command::Auto => !self.session.is_over(),
            Command::Undo => self.session.can_undo().is_ok(),
            _ => false,
        };
        would_work && !self.is_watching() && !self.session.is(RankFlag::Assisted)
    }

    pub fn execute(&mut self, command: Command) -> Result<MazeReply, String> {
        let is_first_assist = self.would_first_assist(&command);
        let reply = match command {
            Command::New(difficulty, seed) => {
                let setup = self.session.record().setup();
                let setup = match difficulty {
                    Some(it) => {
                        Setup::generated(*setup.rules(), it).map_err(|why| why.to_string())?
                    }
                    None => setup.clone(),
                };
                self.begin(|seeds| Ok(Session::start(setup, seed, seeds)))?
            }
            Command::Daily => {
                let today = self.store.now().to_utc().date_naive();
                self.begin(|seeds| Ok(Session::of_the_day(today, seeds)))?
            }
            Command::Load(name) => {
                let saved = self.store.load_named(&name)?;
                self.begin(|seeds| Ok(Session::load(saved, seeds)))?
            }
            Command::Continue => {
                let kept = self.store.latest_kept().ok_or("there is no game to continue")?;
                self.begin(|seeds| Ok(kept.open(seeds)?))?
            }
            Command::Replay(rank) => self.replay(rank)?,
            Command::Scores => {
                let listing = Listing::of(self.store, self.session.table());
                Answer::Scores(listing.map_err(|why| why.to_string())?).into()
            }
            Command::Danger => Answer::Danger.into(),
            Command::Help => Answer::Help.into(),
            _ if self.is_watching() => self.steer_replay(&command)?,
            _ => self.steer_game(command)?,
        };
        Ok(MazeReply { is_first_assist, ..reply })
    }

    fn begin(
        &mut self,
        session: impl FnOnce(&mut SeedSource) -> Result<Session<Maze>, String>,
    ) -> Result<MazeReply, String> {
        (self.session, self.ghost, self.watching) = (session(&mut self.seeds)?, None, None);
        Ok(self.introduce())
    }

    fn steer_game(&mut self, command: Command) -> Result<MazeReply, String> {
        Ok(match command {
            Command::Move(direction) => match self.session.act(direction) {
                Ok(events) => self.changed(Answer::Moved, events),
                // No failure: a script cannot know at which move its game will end.
                Err(Refusal::Over) => {
                    MazeReply { error: Some(Refusal::Over.to_string()), ..MazeReply::default() }
                }
                Err(refusal) => Answer::Refused(refusal).into(),
            },
            Command::Change(change) => {
                self.session.change_rule(change)?;
                self.changed(Answer::Moved, Vec::new())
            }
            Command::Save(name) => {
                let place = save_as(self.store, &name, &self.session)?;
                Answer::Saved(place.to_string()).into()
            }
            Command::Hint => {
                let direction = self.advice()?;
                self.changed(Answer::Hint(direction), Vec::new())
            }
            Command::Auto => {
                let (mut moves, mut events) = (Vec::new(), Vec::new());
                let mut next = Some(self.advice()?);
                while let Some(direction) = next {
                    events.extend(self.session.act(direction).map_err(|why| why.to_string())?);
                    moves.push(direction);
                    next = self.advice().ok();
                }
                self.changed(Answer::Piloted(moves), events)
            }
            Command::Undo => {
                self.session.undo()?;
                self.changed(Answer::Moved, Vec::new())
            }
            _ => return Err("no replay is being watched".into()),
        })
    }

    fn advice(&mut self) -> Result<Direction, String> {
        let why = if self.session.is_over() { "the game is over" } else { "no move is possible" };
        let direction = autopilot(self.session.game().view()).ok_or(why)?;
        self.session.mark(RankFlag::Assisted);
        Ok(direction)
    }

    /// Does the paperwork for a change to the game.
    fn changed(&mut self, answer: Answer, events: Vec<Event>) -> MazeReply {
        self.assists.note(&self.session);
        let summary = self.session.is_over().then(|| Summary {
            receipt: Some(self.store.finish(&self.session)),
            par: self.wants_par.then(|| self.store.par_of(self.session.record())),
            streak: self.session.daily().map_or(0, |day| self.store.streak(day)),
        });
        if self.is_typed && summary.is_none() {
            self.store.autosave(&self.session);
        } else if summary.is_none() {
            self.store.is_practice(&self.session);
        }
        MazeReply { answer, events, summary, ..MazeReply::default() }
    }

    fn replay(&mut self, rank: Option<usize>) -> Result<MazeReply, String> {
        let record = match rank {
            None => self.session.record().clone(),
            Some(rank) => {
                let scores = self.store.scores().map_err(|why| why.to_string())?;
                let row = (1..).zip(self.session.table().rows(&scores)).find(|(it, _)| *it == rank);
                self.store.replay_of(row.ok_or(format!("the Top 5 has no #{rank}"))?.1)?.record
            }
        };
        Ok(self.watch(Playback::new(record).map_err(|why| why.to_string())?))
    }

    fn steer_replay(&mut self, command: &Command) -> Result<MazeReply, String> {
        let playback = self.watching.as_mut().ok_or("no replay is being watched")?;
        let events = match command {
            Command::Next => playback.forward().ok_or("the replay ends here")?,
            Command::Play => std::iter::from_fn(|| playback.forward()).flatten().collect(),
            Command::Back => {
                playback.seek(playback.position().checked_sub(1).ok_or("the replay starts here")?);
                Vec::new()
            }
            Command::Take => {
                let session = playback.take_over(&mut self.seeds)?;
                return self.begin(|_| Ok(session));
            }
            Command::Stop => {
                self.watching = None;
                return Ok(Answer::Began.into());
            }
            _ => return Err("this is a replay; take plays on from here, and stop leaves it".into()),
        };
        Ok(MazeReply { answer: Answer::Moved, events, ..MazeReply::default() })
    }
}
