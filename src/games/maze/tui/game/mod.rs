//! The game screen, on which the maze is played.
//!
//! [`GameScreen`] implements [`Screen`], so the app calls it in a simple loop:
//!
//! 1. [`commands`](Screen::commands) lists what the player can do now. The app turns key presses
//!    and clicks into those commands. See [`commands`] for the keys and [`buttons`] for the rest.
//! 2. [`run`](Screen::run) carries out one command.
//! 3. [`update`](Screen::update) handles whatever has arrived since: the answer from a popup, the
//!    result of a background job, or the time for the autopilot's next move.
//! 4. [`draw`](Screen::draw) draws the whole screen.
//!
//! The screen never blocks. Opening a popup or starting a job returns a [`Pending`] value at once.
//! The screen keeps that in a field, and uses the value when it has arrived.

mod assist;
mod buttons;
mod commands;
mod daily;
mod draw;
mod walk;

use std::time::Duration;

pub use buttons::draw_direction_pad;
pub use commands::{Command, all_bindings, danger_binding};
pub use daily::play_daily;

use super::calendar::CalendarPopup;
use super::end::{EndJobs, EndPopup};
use super::levels::{LevelsPopup, play_level};
use super::rules::RulesPopup;
use super::stage::Stage;
use super::start::StartScreen;
use super::view::MazeView;
use super::{help, stats};
use crate::games::maze::engine::{Advice, Change, Direction, Maze, Position};
use crate::games::maze::play::{Ghost, Level, messages};
use crate::games::maze::sounds;
pub use crate::kits::grid::Assist;
use crate::model::Game;
use crate::play::{Session, Sound, capitalise};
use crate::store::{Id, Scores};
use crate::tui::Key;
use crate::tui::arcade::PauseMenu;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{LoadPopup, SavePopup};
use crate::tui::scores::ScoresPopup;
use crate::tui::screen::{Context, Screen};

/// Replaces the current screen with a game screen for `session`.
pub fn play(cx: &mut Context, session: Session<Maze>) {
    play_against(cx, session, None);
}

/// Like [`play`], but if there is a `rival`, the player races that ghost instead of their own.
pub fn play_against(cx: &mut Context, mut session: Session<Maze>, rival: Option<Ghost>) {
    cx.begin_session(&mut session);
    let screen = GameScreen::new(cx, session, rival);
    cx.switch_to(screen);
}

/// The screen on which one game is played.
struct GameScreen {
    session: Session<Maze>,
    /// Draws the board and the sidebar, and holds the event log.
    stage: Stage,
    /// The scores for the Top 5 in the sidebar.
    scores: Pending<Scores>,

    /// The ghost from a replay that the player chose to race. It is shown instead of `own_ghost`.
    rival_ghost: Option<Ghost>,
    /// The ghost of the player's best win on this map, if there is one.
    own_ghost: Pending<Option<Ghost>>,

    /// The autopilot's move for the current turn, or `None` inside if no move is possible. It is
    /// played if the autopilot is on, and is otherwise shown as a hint.
    suggested_move: Pending<Option<Advice>>,
    /// When the autopilot makes its next move, measured like `cx.now.elapsed`. It is `None` while
    /// the autopilot is off.
    next_auto_move: Option<Duration>,

    /// The cell that the mouse has moved to since the last command.
    pointed_at: Option<Position>,
    walk: Option<walk::Walk>,
    /// Whether a daily map is only practice. It is only certain after the first move.
    is_practice: Pending<bool>,

    /// The command that the player chose in the menu, the end popup or a confirmation.
    popup_command: Pending<Command>,
    /// The changes that the player made in the rules popup.
    rule_changes: Pending<Vec<Change>>,
    /// The name under which the save popup saved the game.
    saved_as: Pending<String>,
    /// The name that the save popup suggests. After a save, it is that save's name.
    suggested_save_name: String,

    /// The jobs that record the result and solve the game. They are started when the game ends.
    end_jobs: Option<EndJobs>,
    /// True if the game has ended, and the result is waiting for the last animation.
    is_result_due: bool,
}

impl GameScreen {
    /// Creates the screen, and starts loading the scores and the player's ghost.
    fn new(cx: &mut Context, session: Session<Maze>, rival_ghost: Option<Ghost>) -> Self {
        let mut stage = Stage::default();
        stage.log.add_message(draw::greeting(&session));

        let suggested_save_name = if cx.account.is_remote() && session.is_seed_secret() {
            format!("game-{}", cx.now.utc_date())
        } else {
            format!("seed-{}", session.record().seed())
        };
        let record = session.record().clone();
        Self {
            scores: cx.run_job(|store| store.scores_or_empty()),
            own_ghost: cx.run_job(move |store| store.ghost_for(&record)),
            is_practice: daily::ask_if_practice(&session, cx),
            suggested_save_name,
            session,
            stage,
            rival_ghost,
            suggested_move: Pending::default(),
            next_auto_move: None,
            pointed_at: None,
            walk: None,
            popup_command: Pending::default(),
            rule_changes: Pending::default(),
            saved_as: Pending::default(),
            end_jobs: None,
            is_result_due: false,
        }
    }

    /// Plays one turn, and logs what happened or why the move was refused.
    fn play_move(&mut self, direction: Direction, cx: &mut Context) {
        match self.session.act(direction) {
            Ok(events) => {
                self.stage.show_turn(&events, self.session.game().view(), cx);
                self.after_change(cx);
            }
            Err(refusal) => {
                self.stage.facing = Some(direction);
                self.stage.log.add_message(messages::refusal(refusal));
            }
        }
    }

    fn change_rule(&mut self, change: Change, cx: &mut Context) {
        match self.session.change_rule(change) {
            Ok(()) => {
                self.stage.log.add_message(format!("Rule changed: {change}"));
                self.after_change(cx);
            }
            Err(error) => self.stage.log.add_message(capitalise(&error)),
        }
    }

    /// Autosaves the game or, if it has just ended, records it and shows the result.
    ///
    /// This must be called after every change to the session.
    fn after_change(&mut self, cx: &mut Context) {
        // Both of these describe the game as it was before the change.
        self.suggested_move = Pending::default();
        self.end_jobs = None;
        self.is_result_due = false;

        if self.session.is_over() {
            self.next_auto_move = None;
            self.end_jobs = Some(EndJobs::for_finished_game(&self.session, cx));
            self.is_result_due = true;
            self.show_result_if_due(cx);
        } else {
            cx.autosave(&self.session);
            if self.session.game().view().steps() == 1 {
                self.is_practice = daily::ask_if_practice(&self.session, cx);
            }
        }
    }

    fn show_result_if_due(&mut self, cx: &mut Context) {
        if self.is_result_due && !self.stage.is_animating() {
            self.open_end_popup(cx);
        }
    }

    fn open_end_popup(&mut self, cx: &mut Context) {
        self.is_result_due = false;
        // There are no jobs yet if the game was already over when it was loaded.
        let jobs = self.end_jobs.get_or_insert_with(|| EndJobs::for_loaded_game(&self.session, cx));
        self.popup_command = EndPopup::open(cx, &self.session, jobs.clone(), self.scores.clone());
    }

    fn toggle_danger_overlay(&mut self) {
        self.stage.shows_danger = !self.stage.shows_danger;
        let state = if self.stage.shows_danger { "on: mutants' reach" } else { "off" };
        self.stage.log.add_message(format!("Danger overlay {state}"));
    }
}

impl Screen for GameScreen {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        if self.session.is_over() {
            commands::bindings_after_game()
        } else if self.is_autopilot_on() {
            commands::bindings_during_autopilot()
        } else {
            commands::all_bindings()
        }
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        self.draw_game(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.pointed_at = None;
        self.walk = None;
        // Every command stops the autopilot, unless it only changes how the board is drawn.
        if self.is_autopilot_on() && !matches!(command, Command::Danger | Command::Zoom) {
            self.stop_autopilot();
            if command == Command::Assist(Assist::Auto) {
                // This was the Stop button, which must not start the autopilot again.
                return;
            }
        }

        match command {
            Command::Move(direction) => self.play_move(direction, cx),
            Command::WalkTo(goal) => self.walk_to(goal, cx),
            Command::Assist(assist) => self.request_assist(assist, cx),
            Command::ConfirmedAssist(assist) => self.perform_assist(assist, cx),
            Command::Danger => self.toggle_danger_overlay(),
            Command::Zoom => self.stage.toggle_zoom(),
            Command::Help => help::open(cx, *self.session.game().view().rules()),
            Command::Menu => {
                self.popup_command = PauseMenu::open(cx, commands::MENU_ENTRIES.into())
            }
            Command::Rules => self.rule_changes = RulesPopup::open(cx, &self.session),
            Command::Levels => LevelsPopup::open(cx),
            Command::Calendar => CalendarPopup::open(cx),
            Command::Stats => stats::open(cx),
            Command::Save => {
                self.saved_as = SavePopup::open(cx, &self.session, &self.suggested_save_name)
            }
            Command::Load => LoadPopup::open(cx, play),
            Command::Scores(row) => ScoresPopup::<MazeView>::open(cx, self.session.table(), row),
            Command::ShowResult => self.open_end_popup(cx),
            Command::New => StartScreen::open_over_game(cx, self.session.record().setup()),
            Command::PlayAgain => {
                let session = self.session.play_again(&mut cx.seeds);
                play(cx, session);
            }
            Command::NextLevel => {
                if let Some(level) = Level::of(self.session.record().setup()).and_then(Level::next)
                {
                    play_level(cx, level);
                }
            }
            Command::Retry => {
                let session = self.session.retry(&mut cx.seeds);
                play_against(cx, session, self.rival_ghost.take());
            }
            Command::Quit => cx.quit(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.stage.update(cx.now.elapsed);
        self.continue_walk(cx);
        self.show_result_if_due(cx);

        for change in self.rule_changes.take().unwrap_or_default() {
            self.change_rule(change, cx);
        }
        if let Some(name) = self.saved_as.take() {
            self.stage.log.add_message(format!("Saved as {name}"));
            self.suggested_save_name = name;
        }
        match self.popup_command.take() {
            Some(command) => self.run(command, cx),
            None => self.use_suggested_move(cx),
        }
    }

    /// A key never waits for the last animation. It goes to the result, as it would have
    /// afterwards.
    fn intercept_key(&mut self, key: Key, cx: &mut Context) -> bool {
        let is_early = self.is_result_due;
        if is_early {
            self.open_end_popup(cx);
            cx.repeat_key(key);
        }
        is_early
    }

    fn uses_hover(&self) -> bool {
        !self.session.is_over()
    }

    fn hover(&mut self, command: Option<Command>) {
        self.pointed_at = match command {
            Some(Command::WalkTo(position)) => Some(position),
            _ => None,
        };
    }

    fn pause(&mut self, _: &mut Context) {
        self.walk = None;
        self.stage.stop_animation();
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.broadcast(&self.session);
        self.scores = cx.run_job(|store| store.scores_or_empty());
    }

    /// The game was autosaved after its last move. It is saved again here, so that it is the latest
    /// kept game even if other windows have kept many since.
    fn shut_down(&mut self, cx: &mut Context) {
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
        // While the autopilot is still thinking, no timer is needed: its job wakes the screen.
        let is_move_ready = self.suggested_move.get().is_some();
        let auto_move = if is_move_ready { self.next_auto_move } else { None };
        let walk_move = self.walk.as_ref().map(|walk| walk.next_move_at);
        [self.stage.next_wake(), auto_move, walk_move].into_iter().flatten().min()
    }
}
