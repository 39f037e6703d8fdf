//! Executes the commands of text mode. It prints nothing: each command returns a [`MazeReply`].

mod extras;
mod replays;

use super::command::Command;
use super::lists::{DayRow, LevelRow};
use super::reply::{MazeReply, ReplyKind, Scene};
use crate::games::maze::engine::{
    Difficulty, Direction, Event, Maze, Refusal, Setup, View, advise, autopilot,
};
use crate::games::maze::play::stats::Stats;
use crate::games::maze::play::{Ghost, StartRequest, Summary};
use crate::model::{Game, Seed};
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
    /// True if par and perfect play are to be worked out when a game ends. That can take seconds on
    /// a huge map, so it is skipped if nobody will see it.
    pub wants_par: bool,
    session: Session<Maze>,
    ghost: Option<Ghost>,
    /// The games that have been assisted in this run. Loading an earlier save does not clear that.
    assists: AssistedGames,
    /// The summary of the game, once it has been played to its end.
    summary: Option<Summary>,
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
            summary: None,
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
            Command::Daily => self.start_daily(self.today())?,
            Command::Practice(date) => self.start_daily(date)?,
            Command::Level(number) => self.start_level(number)?,
            Command::Levels => ReplyKind::Levels(LevelRow::all(&self.store.maze_progress())).into(),
            Command::Calendar => {
                ReplyKind::Calendar(DayRow::latest(&self.store.maze_progress(), self.today()))
                    .into()
            }
            Command::Stats => {
                let stats = Stats::load(self.store).map_err(|error| error.to_string())?;
                ReplyKind::Stats(Box::new(stats)).into()
            }
            Command::Path(goal) => {
                ReplyKind::Path(goal.map(|goal| self.trip_to(goal)).transpose()?).into()
            }
            Command::Review => self.review()?,
            Command::Share => self.share()?,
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
        self.summary = None;
        self.replay = None;
        self.begin_game()
    }

    /// Executes a command that acts on the game being played.
    fn execute_in_game(&mut self, command: Command) -> CommandResult {
        match command {
            Command::Move(direction) => Ok(self.play_move(direction)),
            Command::Go(goal) => self.walk_to(goal),
            Command::Change(change) => {
                self.session.change_rule(change)?;
                Ok(self.after_change(ReplyKind::Changed, Vec::new()))
            }
            Command::Save(name) => {
                let location = save_as(self.store, &name, &self.session)?;
                Ok(ReplyKind::Saved(location.to_string()).into())
            }
            Command::Hint => {
                let advice = self.ask(advise)?;
                Ok(self.after_change(ReplyKind::Hint(advice), Vec::new()))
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

    /// Returns what `question` says about the autopilot's next move, and flags the game as
    /// assisted.
    fn ask<T>(&mut self, question: fn(View) -> Option<T>) -> Result<T, &'static str> {
        match question(self.session.game().view()) {
            Some(answer) => {
                self.session.add_flag(RankFlag::Assisted);
                Ok(answer)
            }
            None if self.session.is_over() => Err("the game is over"),
            None => Err("no move is possible"),
        }
    }

    /// Lets the autopilot play the rest of the game. Fails if it cannot make even one move.
    fn run_autopilot(&mut self) -> CommandResult {
        let mut moves = Vec::new();
        let mut events = Vec::new();
        let mut next_move = Some(self.ask(autopilot)?);
        while let Some(direction) = next_move {
            events.extend(self.session.act(direction).map_err(|refusal| refusal.to_string())?);
            moves.push(direction);
            next_move = self.ask(autopilot).ok();
        }
        Ok(self.after_change(ReplyKind::AutoPlayed(moves), events))
    }

    /// Records the game if it has just ended, or else autosaves it. Returns the command's reply.
    fn after_change(&mut self, kind: ReplyKind, events: Vec<Event>) -> MazeReply {
        self.assists.remember(&self.session);

        let mut reply = MazeReply { kind, events, ..MazeReply::default() };
        if self.session.is_over() {
            self.summary = Some(self.finish_game());
            reply.summary.clone_from(&self.summary);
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
            solution: self.wants_par.then(|| self.store.solution_of(self.session.record())),
            streak: self.session.daily().map_or(0, |date| self.store.streak(date)),
        }
    }
}
