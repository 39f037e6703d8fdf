//! The game screen: what each command does. [`controls`] has its keys and its buttons.

mod controls;

use std::time::Duration;

pub use controls::{Assist, Command, commands};

use super::end::{End, EndJobs};
use super::help;
use super::levels::Levels;
use super::rules::Panel;
use super::stage::{Scene, Stage};
use super::start::Start;
use super::view::MazeView;
use crate::games::maze::engine::{Change, Direction, Maze, autopilot};
use crate::games::maze::play::{Ghost, level_name, words};
use crate::games::maze::sounds;
use crate::model::Game;
use crate::play::{Session, Sound, sentence};
use crate::store::{Id, RankFlag, Scores};
use crate::tui::arcade::Menu;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{Load, Save, confirm};
use crate::tui::scores::Tables;
use crate::tui::screen::{Context, Screen};

/// The time between the autopilot's moves.
const PILOT_PACE: Duration = Duration::from_millis(150);

struct Playing {
    session: Session<Maze>,
    stage: Stage,
    scores: Pending<Scores>,
    /// A friend's ghost, which goes before the player's own.
    rival: Option<Ghost>,
    own_ghost: Pending<Option<Ghost>>,
    /// The autopilot's move for the game as it stands.
    advice: Pending<Option<Direction>>,
    /// When the autopilot moves next, while it is flying.
    next_auto_move: Option<Duration>,
    /// A command that a popup has passed on or agreed to.
    relayed: Pending<Command>,
    rule_changes: Pending<Vec<Change>>,
    saved_as: Pending<String>,
    save_name: String,
    end_jobs: Option<EndJobs>,
}

/// Plays `session` in place of whatever is on screen.
pub fn play(cx: &mut Context, session: Session<Maze>) {
    race(cx, session, None);
}

/// Like [`play`], against `rival` if there is one.
pub fn race(cx: &mut Context, mut session: Session<Maze>, rival: Option<Ghost>) {
    cx.begin_session(&mut session);
    let record = session.record().clone();
    let mut stage = Stage::default();
    stage.log.say(match session.game().view().steps() {
        _ if session.is(RankFlag::Edited) => "Edited save: it will not be ranked",
        _ if session.is_over() => "This game is over",
        0 => "Take the treasure, reach the exit",
        _ => "Welcome back",
    });
    let playing = Playing {
        scores: cx.run_job(|store| store.scores_or_none()),
        own_ghost: cx.run_job(move |store| store.ghost_for(&record)),
        save_name: format!("seed-{}", session.record().seed()),
        session,
        stage,
        rival,
        advice: Pending::default(),
        next_auto_move: None,
        relayed: Pending::default(),
        rule_changes: Pending::default(),
        saved_as: Pending::default(),
        end_jobs: None,
    };

    cx.switch_to(playing);
}

impl Playing {
    fn go(&mut self, direction: Direction, cx: &mut Context) {
        match self.session.act(direction) {
            Ok(events) => {
                self.stage.log.tell(&events, self.session.game().view().rules(), cx);
                self.changed(cx);
            }
            Err(refusal) => self.stage.log.say(words::refusal(refusal)),
        }
    }

    fn changed(&mut self, cx: &mut Context) {
        (self.advice, self.end_jobs) = Default::default();
        if self.session.is_over() {
            self.next_auto_move = None;
            self.end_jobs = Some(EndJobs::of_finished(&self.session, cx));
            self.show_result(cx);
        } else {
            cx.autosave(&self.session);
        }
    }

    fn show_result(&mut self, cx: &mut Context) {
        let end_jobs = self.end_jobs.get_or_insert_with(|| EndJobs::of_loaded(&self.session, cx));
        self.relayed = End::open(cx, &self.session, end_jobs.clone(), self.scores.clone());
    }

    fn ask_advice(&mut self, cx: &mut Context) {
        let maze = self.session.game().clone();
        self.advice = cx.run_background(move |_| autopilot(maze.view()));
    }

    /// Gives the help, once the player knows what it costs.
    fn assist(&mut self, assist: Assist, is_agreed: bool, cx: &mut Context) {
        if let (Assist::Undo, Err(why)) = (assist, self.session.can_undo()) {
            return self.stage.log.say(sentence(why));
        } else if !is_agreed && !self.session.is(RankFlag::Assisted) {
            self.relayed =
                confirm(cx, "Go on", words::ASSIST_WARNING.into(), Command::Agreed(assist));
            return;
        }
        self.session.mark(RankFlag::Assisted);
        if assist == Assist::Undo {
            self.stage
                .log
                .say(self.session.undo().map_or_else(sentence, |()| "Move taken back".into()));
        }
        self.changed(cx);
        if assist != Assist::Undo {
            self.ask_advice(cx);
        }
        self.next_auto_move = (assist == Assist::Auto).then_some(cx.now.elapsed);
    }

    fn fly(&mut self, cx: &mut Context) {
        let is_due = self.next_auto_move.is_some_and(|when| when <= cx.now.elapsed);
        match (self.advice.get().copied(), is_due) {
            (Some(None), _) => {
                (self.advice, self.next_auto_move) = Default::default();
                self.stage.log.say("No move is possible");
            }
            (Some(Some(direction)), true) => {
                self.next_auto_move = Some(cx.now.elapsed + cx.appearance.animated(PILOT_PACE));
                self.go(direction, cx);
                if !self.session.is_over() {
                    self.ask_advice(cx);
                }
            }
            (Some(Some(direction)), false) if self.next_auto_move.is_none() => {
                self.stage.log.say(format!("Hint: go {}", direction.name()));
            }
            _ => {}
        }
    }

    fn caption(&self) -> String {
        let setup = self.session.record().setup();
        let kind = match (self.session.daily(), setup.given_map()) {
            (Some(day), _) => format!("daily {day}"),
            (None, Some(_)) => level_name(setup).unwrap_or("own map").into(),
            (None, None) => setup.rules().name().unwrap_or("custom rules").into(),
        };
        let is_changed = self.session.game().view().has_changed_rules();
        let kind = if is_changed { kind + ", changed" } else { kind };
        let marks = [(RankFlag::Edited, ", edited"), (RankFlag::Assisted, ", assisted")];
        kind + marks
            .into_iter()
            .find(|&(mark, _)| self.session.is(mark))
            .map_or("", |(_, word)| word)
    }
}

impl Screen for Playing {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        controls::offered(self.session.is_over(), self.next_auto_move.is_some())
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let summary = self.end_jobs.as_ref().map(EndJobs::summary).unwrap_or_default();

        let scene = Scene {
            maze: self.session.game(),
            record: self.session.record(),
            caption: self.caption(),
            table: self.session.table(),
            scores: summary.scores().or(self.scores.get()),
            own_score: summary.score(),
            ghost: self.rival.as_ref().or_else(|| self.own_ghost.get()?.as_ref()),
            hint: self.advice.get().copied().flatten().filter(|_| self.next_auto_move.is_none()),
        };
        let room = self.stage.draw(frame, &scene);
        controls::draw(frame, &room, &self.stage, scene.maze.view());
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        // Any command but a change of view takes the controls back from the autopilot.
        let keeps_flying = matches!(command, Command::Danger | Command::Zoom);
        let was_flying = self.next_auto_move.take_if(|_| !keeps_flying).is_some();
        if was_flying {
            self.advice = Pending::default();
        }
        match command {
            Command::Move(direction) => self.go(direction, cx),
            Command::Assist(Assist::Auto) if was_flying => {}
            Command::Assist(assist) => self.assist(assist, false, cx),
            Command::Agreed(assist) => self.assist(assist, true, cx),
            Command::Danger => {
                self.stage.shows_danger ^= true;
                let state = if self.stage.shows_danger { "on: mutants' reach" } else { "off" };
                self.stage.log.say(format!("Danger overlay {state}"));
            }
            Command::Zoom => self.stage.is_zoomed_out ^= true,
            Command::Help => help::open(cx, *self.session.game().view().rules()),
            Command::Menu => self.relayed = Menu::open(cx, controls::MENU.into()),
            Command::Rules => self.rule_changes = Panel::open(cx, &self.session),
            Command::Levels => Levels::open(cx),
            Command::Save => self.saved_as = Save::open(cx, &self.session, &self.save_name),
            Command::Load => Load::open(cx, play),
            Command::Scores(row) => Tables::<MazeView>::open(cx, self.session.table(), row),
            Command::Result => self.show_result(cx),
            Command::New => Start::open_over_game(cx, self.session.record().setup()),
            Command::Again => {
                let session = self.session.another(&mut cx.seeds);
                play(cx, session);
            }
            Command::Retry => {
                let session = self.session.retry(&mut cx.seeds);
                race(cx, session, self.rival.take());
            }
            Command::Quit => cx.quit(),
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.stage.log.wake(cx.now.elapsed);
        for change in self.rule_changes.take().unwrap_or_default() {
            match self.session.change_rule(change) {
                Ok(()) => {
                    self.stage.log.say(format!("Rule changed: {change}"));
                    self.changed(cx);
                }
                Err(why) => self.stage.log.say(sentence(&why)),
            }
        }
        if let Some(name) = self.saved_as.take() {
            self.stage.log.say(format!("Saved as {name}"));
            self.save_name = name;
        }
        match self.relayed.take() {
            Some(command) => self.run(command, cx),
            None => self.fly(cx),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.broadcast(&self.session);
        self.scores = cx.run_job(|store| store.scores_or_none());
    }

    /// The game has been kept after every move, but another window may have continued it since.
    fn leave(&mut self, cx: &mut Context) {
        if !self.session.is_over() {
            cx.autosave(&self.session);
        }
    }

    fn autosave_id(&self) -> Option<Id> {
        Some(self.session.autosave_id())
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::WASTELAND_MUSIC)
    }

    fn next_wake(&self) -> Option<Duration> {
        let auto_move = self.next_auto_move.filter(|_| self.advice.get().is_some());
        self.stage.log.next_wake().into_iter().chain(auto_move).min()
    }
}
