//! Executes the commands of text mode. It prints nothing: each command returns a [`MazeReply`].

use super::command::Command;
use super::reply::{MazeReply, ReplyKind, Scene};
use crate::games::maze::engine::{Difficulty, Direction, Event, Maze, Refusal, Setup, autopilot};
use crate::games::maze::play::{Ghost, StartRequest, Summary};
use crate::model::{Game, Record, Seed};
use crate::play::{AssistedGames, Playback, PlayerStore, SeedSource, Session};
use crate::store::RankFlag;
use crate::text::reply::save_as;
use crate::text::scores::ScoreListing;

/// The reply to a command, or the message that tells the player why it failed.
type CommandResult = Result<MazeReply, String>;

const NO_REPLAY: &str = "no replay is being watched";

/// The game that is being played in text mode, and the replay that may be open over it.
pub struct Driver<'a> {
    store: &'a PlayerStore,
    seeds: SeedSource,
    /// True if a person is typing the commands. A script's games are flagged as scripted, and are
    /// not autosaved.
    input_is_terminal: bool,
    /// True if par is to be worked out when a game ends. That can take seconds on a huge map, so it
    /// is skipped if nobody will see it.
    pub wants_par: bool,
    session: Session<Maze>,
    ghost: Option<Ghost>,
    /// The games that have been assisted in this run. Loading an earlier save does not clear that.
    assists: AssistedGames,
    /// The replay that is being shown instead of the game.
    replay: Option<Playback<Maze>>,
}

impl<'a> Driver<'a> {
    pub fn new(
        store: &'a PlayerStore,
        mut seeds: SeedSource,
        request: StartRequest,
        input_is_terminal: bool,
    ) -> Self {
        let (session, ghost) = match request {
            StartRequest::New { setup, seed, .. } => {
                (Session::start(setup, seed, &mut seeds), None)
            }
            StartRequest::Game { session, rival } => (*session, rival),
        };
        Self {
            store,
            seeds,
            input_is_terminal,
            wants_par: true,
            session,
            ghost,
            assists: AssistedGames::default(),
            replay: None,
        }
    }

    /// Returns what there is to print: the replay if one is open, and otherwise the game.
    pub fn scene(&self) -> Scene<'_> {
        let has_profile = self.store.has_profile();
        match &self.replay {
            Some(playback) => Scene {
                maze: playback.game(),
                record: playback.record(),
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

    /// Returns true if the game has ended and no replay is open.
    pub fn is_over(&self) -> bool {
        self.session.is_over() && !self.is_watching_replay()
    }

    pub fn is_watching_replay(&self) -> bool {
        self.replay.is_some()
    }

    /// Replaces the setup of a game that has not begun. A seed that the player chose is kept.
    pub fn change_setup(&mut self, setup: Setup) {
        let seed =
            self.session.has_flag(RankFlag::ChosenSeed).then(|| self.session.record().seed());
        self.session = Session::start(setup, seed, &mut self.seeds);
    }

    /// Sets the rank flags of a game that has just been started or loaded, and finds its ghost.
    pub fn begin_game(&mut self) -> MazeReply {
        if !self.input_is_terminal {
            self.session.flag_as_scripted();
        }
        self.assists.apply(&mut self.session);
        if self.ghost.is_none() {
            self.ghost = self.store.ghost_for(self.session.record());
        }
        ReplyKind::Started.into()
    }

    /// Shows `playback` instead of the game, until the player stops it or takes it over.
    pub fn open_replay(&mut self, playback: Playback<Maze>) -> MazeReply {
        self.replay = Some(playback);
        ReplyKind::Started.into()
    }

    /// Returns true if `command` would be the game's first hint, auto or undo, which unranks it.
    pub fn is_first_assist(&self, command: &Command) -> bool {
        let would_assist = match command {
            Command::Hint | Command::Auto => !self.session.is_over(),
            Command::Undo => self.session.check_undo().is_ok(),
            _ => false,
        };
        would_assist && !self.is_watching_replay() && !self.session.has_flag(RankFlag::Assisted)
    }

    /// Executes any command but [`Command::Moves`] and [`Command::Quit`], which the caller handles.
    pub fn execute(&mut self, command: Command) -> CommandResult {
        let is_first_assist = self.is_first_assist(&command);
        let reply = match command {
            Command::New(difficulty, seed) => self.start_new_game(difficulty, seed)?,
            Command::Daily => {
                let today = self.store.now().to_utc().date_naive();
                let session = Session::start_daily(today, &mut self.seeds);
                self.switch_to(session)
            }
            Command::Load(name) => {
                let session = Session::load(self.store.load_named(&name)?, &mut self.seeds);
                self.switch_to(session)
            }
            Command::Continue => {
                let continued = self.store.continue_latest(&mut self.seeds);
                let session = continued.ok_or("there is no game to continue")??;
                self.switch_to(session)
            }
            Command::Replay(rank) => {
                let record = self.record_to_replay(rank)?;
                self.open_replay(Playback::new(record).map_err(|error| error.to_string())?)
            }
            Command::Scores => {
                let listing = ScoreListing::load(self.store, self.session.table());
                ReplyKind::Scores(listing.map_err(|error| error.to_string())?).into()
            }
            Command::Danger => ReplyKind::Danger.into(),
            Command::Help => ReplyKind::Help.into(),
            _ if self.is_watching_replay() => self.execute_in_replay(&command)?,
            _ => self.execute_in_game(command)?,
        };
        Ok(MazeReply { is_first_assist, ..reply })
    }

    /// Starts a game with the same rules. Without a `difficulty`, the whole setup stays the same.
    fn start_new_game(
        &mut self,
        difficulty: Option<Difficulty>,
        seed: Option<Seed>,
    ) -> CommandResult {
        let current = self.session.record().setup();
        let setup = match difficulty {
            Some(difficulty) => {
                Setup::generated(*current.rules(), difficulty).map_err(|error| error.to_string())?
            }
            None => current.clone(),
        };
        let session = Session::start(setup, seed, &mut self.seeds);
        Ok(self.switch_to(session))
    }

    /// Replaces the current game with `session`, and closes any replay.
    fn switch_to(&mut self, session: Session<Maze>) -> MazeReply {
        self.session = session;
        self.ghost = None;
        self.replay = None;
        self.begin_game()
    }

    /// Executes a command that acts on the game being played.
    fn execute_in_game(&mut self, command: Command) -> CommandResult {
        match command {
            Command::Move(direction) => Ok(self.play_move(direction)),
            Command::Change(change) => {
                self.session.change_rule(change)?;
                Ok(self.after_change(ReplyKind::Changed, Vec::new()))
            }
            Command::Save(name) => {
                let location = save_as(self.store, &name, &self.session)?;
                Ok(ReplyKind::Saved(location.to_string()).into())
            }
            Command::Hint => {
                let direction = self.ask_autopilot()?;
                Ok(self.after_change(ReplyKind::Hint(direction), Vec::new()))
            }
            Command::Auto => self.run_autopilot(),
            Command::Undo => {
                self.session.undo()?;
                Ok(self.after_change(ReplyKind::Changed, Vec::new()))
            }
            _ => Err(NO_REPLAY.into()),
        }
    }

    fn play_move(&mut self, direction: Direction) -> MazeReply {
        match self.session.act(direction) {
            Ok(events) => self.after_change(ReplyKind::Changed, events),
            // A script cannot know on which move its game will end, so a move too many is reported
            // in the reply and does not fail the run.
            Err(Refusal::Over) => MazeReply::error(Refusal::Over.to_string()),
            Err(refusal) => ReplyKind::Refused(refusal).into(),
        }
    }

    /// Returns the autopilot's next move, and flags the game as assisted.
    fn ask_autopilot(&mut self) -> Result<Direction, &'static str> {
        match autopilot(self.session.game().view()) {
            Some(direction) => {
                self.session.add_flag(RankFlag::Assisted);
                Ok(direction)
            }
            None if self.session.is_over() => Err("the game is over"),
            None => Err("no move is possible"),
        }
    }

    /// Lets the autopilot play the rest of the game. Fails if it cannot make even one move.
    fn run_autopilot(&mut self) -> CommandResult {
        let mut moves = Vec::new();
        let mut events = Vec::new();
        let mut next_move = Some(self.ask_autopilot()?);
        while let Some(direction) = next_move {
            events.extend(self.session.act(direction).map_err(|refusal| refusal.to_string())?);
            moves.push(direction);
            next_move = self.ask_autopilot().ok();
        }
        Ok(self.after_change(ReplyKind::AutoPlayed(moves), events))
    }

    /// Records the game if it has just ended, or else autosaves it. Returns the command's reply.
    fn after_change(&mut self, kind: ReplyKind, events: Vec<Event>) -> MazeReply {
        self.assists.remember(&self.session);

        let mut reply = MazeReply { kind, events, ..MazeReply::default() };
        if self.session.is_over() {
            reply.summary = Some(self.finish_game());
        } else if self.input_is_terminal {
            self.store.autosave(&self.session);
        } else {
            // A script's game is not autosaved, but it must still count as the player's first try
            // at the daily map. This call records that, and its result is not needed.
            self.store.is_practice(&self.session);
        }
        reply
    }

    /// Records the game, which has just ended, and returns its summary.
    fn finish_game(&self) -> Summary {
        Summary {
            finish_result: Some(self.store.finish(&self.session)),
            par: self.wants_par.then(|| self.store.par_of(self.session.record())),
            streak: self.session.daily().map_or(0, |date| self.store.streak(date)),
        }
    }

    /// Returns the record of the game with this rank in the Top 5, or else of the current game.
    fn record_to_replay(&self, rank: Option<usize>) -> Result<Record<Maze>, String> {
        let Some(rank) = rank else { return Ok(self.session.record().clone()) };

        let scores = self.store.scores().map_err(|error| error.to_string())?;
        let mut ranked_rows = (1..).zip(self.session.table().rows(&scores));
        let Some((_, score)) = ranked_rows.find(|&(row_rank, _)| row_rank == rank) else {
            return Err(format!("the Top 5 has no #{rank}"));
        };
        Ok(self.store.ranked_replay(score)?.record)
    }

    /// Executes a command that acts on the open replay.
    fn execute_in_replay(&mut self, command: &Command) -> CommandResult {
        let playback = self.replay.as_mut().ok_or(NO_REPLAY)?;
        let mut events = Vec::new();
        match command {
            Command::Next => events = playback.step_forward().ok_or("the replay ends here")?,
            Command::Play => {
                while let Some(step_events) = playback.step_forward() {
                    events.extend(step_events);
                }
            }
            Command::Back => {
                let previous =
                    playback.position().checked_sub(1).ok_or("the replay starts here")?;
                playback.seek(previous);
            }
            Command::TakeOver => {
                let session = playback.take_over(&mut self.seeds)?;
                return Ok(self.switch_to(session));
            }
            Command::Stop => {
                self.replay = None;
                return Ok(ReplyKind::Started.into());
            }
            _ => {
                return Err(
                    "this is a replay; type take to play on from here, or stop to leave it".into(),
                );
            }
        }
        Ok(MazeReply { kind: ReplyKind::Changed, events, ..MazeReply::default() })
    }
}
