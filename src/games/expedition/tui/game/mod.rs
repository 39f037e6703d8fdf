//! The game screen, on which a run is played.
//!
//! [`commands`] has the keys, [`controls`] turns them and clicks into the game's actions, and
//! [`assist`] has the hint, undo and the autopilot.

mod assist;
mod commands;
mod controls;
mod draw;

use std::time::Duration;

pub use commands::{Command, all_bindings, own_bindings};
pub use controls::Controls;
use controls::Mode;

use super::end::EndPopup;
use super::pages;
use super::stage::Stage;
use super::start::StartScreen;
use super::view::RunView;
use crate::games::expedition::engine::{Action, Expedition, Setup, View};
use crate::games::expedition::play::score_table;
use crate::games::expedition::sounds;
use crate::model::Game;
use crate::play::{EDITED_WARNING, FinishResult, Session, Sound, capitalise};
use crate::store::{Id, RankFlag};
use crate::tui::watch::ReplayViewer;

use crate::tui::arcade::PauseMenu;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{LoadPopup, SavePopup, alert};
use crate::tui::scores::ScoresPopup;
use crate::tui::screen::{Context, Screen};

/// Replaces the current screen with a game screen for `session`.
pub fn play(cx: &mut Context, mut session: Session<Expedition>) {
    cx.begin_session(&mut session);
    let mut stage = Stage::default();
    if session.has_flag(RankFlag::Edited) {
        stage.log(EDITED_WARNING);
    } else if session.daily().is_some() {
        stage.log("Only your first try counts for the day's table.");
    }
    let save_name = format!("run-{}", cx.now.utc_date());
    cx.switch_to(GameScreen {
        session,
        stage,
        controls: Controls::default(),
        suggestion: Pending::default(),
        popup_command: Pending::default(),
        saved_as: Pending::default(),
        save_name,
        result: Pending::default(),
        is_result_due: false,
    });
}

struct GameScreen {
    session: Session<Expedition>,
    stage: Stage,
    controls: Controls,
    /// The autopilot's next action. It is played if the autopilot is on, and is otherwise a hint.
    suggestion: Pending<Option<Action>>,
    /// The command that the player chose in the menu, the end popup or a confirmation.
    popup_command: Pending<Command>,
    /// The name under which the save popup saved the run, and the name that it will suggest.
    saved_as: Pending<String>,
    save_name: String,
    result: Pending<Option<FinishResult>>,
    /// True if the run has ended, and the result is waiting for the last animation.
    is_result_due: bool,
}

impl GameScreen {
    fn view(&self) -> View<'_> {
        self.session.game().view()
    }

    /// Plays an action, and shows what happened or why it was refused.
    fn play_action(&mut self, action: Action, cx: &mut Context) {
        self.stage.face(action);
        let before = self.view().floor.clone();
        match self.session.act(action) {
            Ok(events) => {
                self.stage.show_turn(before, &events, cx);
                self.stage.introduce_enemy(self.session.game().view().floor);
                self.after_change(cx);
            }
            Err(refusal) => self.stage.log(capitalise(refusal)),
        }
    }

    /// Autosaves the run or, if it has just ended, records it. Call this after every change.
    fn after_change(&mut self, cx: &mut Context) {
        self.suggestion = Pending::default();
        self.controls.selected_choice = 0;
        self.is_result_due = self.session.is_over();
        if self.is_result_due {
            self.controls.mode = Mode::Playing;
            self.result = cx.finish_session(&self.session);
        } else {
            cx.autosave(&self.session);
        }
    }

    fn open_end_popup(&mut self, cx: &mut Context) {
        self.is_result_due = false;
        self.popup_command = EndPopup::open(cx, self.session.game().clone(), self.result.clone());
    }
}

impl Screen for GameScreen {
    type Command = Command;
    const IS_POPUP: bool = false;

    fn commands(&self) -> Vec<Binding<Command>> {
        if self.session.is_over() {
            commands::bindings_after_run()
        } else {
            self.controls.bindings(self.view())
        }
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        self.draw_run(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let was_automatic = matches!(self.controls.mode, Mode::Auto(_));
        for action in self.controls.run(command, self.session.game()) {
            self.play_action(action, cx);
        }
        if was_automatic {
            self.suggestion = Pending::default();
            if command != Command::Quit {
                return;
            }
        }

        match command {
            // The controls have handled these.
            Command::Direction(_)
            | Command::Cell(_)
            | Command::Wait
            | Command::Gadget(_)
            | Command::Look
            | Command::Cancel
            | Command::Pick(_)
            | Command::PickSelected => {}
            Command::Build => pages::open_build(cx, self.view().hero),
            Command::Assist(assist) => self.request_assist(assist, cx),
            Command::ConfirmedAssist(assist) => self.perform_assist(assist, cx),
            Command::Help => pages::open_help(cx),
            Command::Menu => {
                self.popup_command = PauseMenu::open(cx, commands::MENU_ENTRIES.into())
            }
            Command::Save => self.saved_as = SavePopup::open(cx, &self.session, &self.save_name),
            Command::Load => LoadPopup::open(cx, play),
            Command::Scores => {
                ScoresPopup::<RunView>::open(cx, score_table(self.session.daily()), None)
            }
            Command::Stats => pages::open_statistics(cx),
            Command::Replay => {
                let record = self.session.record().clone();
                if let Err(error) = ReplayViewer::<RunView>::open_record(cx, record) {
                    alert(cx, "No replay", error);
                }
            }
            Command::ShowResult => self.open_end_popup(cx),
            Command::New => {
                self.shut_down(cx);
                cx.end_broadcast();
                StartScreen::open(cx, Setup::default(), None);
            }
            Command::PlayAgain => {
                let session = self.session.play_again(&mut cx.seeds);
                play(cx, session);
            }
            Command::Quit => cx.quit(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.stage.update(cx.now.elapsed);
        if let Some(name) = self.saved_as.take() {
            self.stage.log(format!("Saved as {name}"));
            self.save_name = name;
        }
        match self.popup_command.take() {
            Some(command) => self.run(command, cx),
            None => self.continue_autopilot(cx),
        }
        if self.is_result_due && !self.stage.is_animating() {
            self.open_end_popup(cx);
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        // While the autopilot is still thinking, no timer is needed: its job wakes the screen.
        let auto_move = match self.controls.mode {
            Mode::Auto(due) if self.suggestion.get().is_some() => Some(due),
            _ => None,
        };
        [self.stage.next_wake(), auto_move].into_iter().flatten().min()
    }

    fn uses_hover(&self) -> bool {
        true
    }

    fn hover(&mut self, command: Option<Command>) {
        self.controls.hovered = None;
        match command {
            Some(Command::Cell(position)) => self.controls.hovered = Some(position),
            Some(Command::Pick(number)) => self.controls.selected_choice = usize::from(number - 1),
            _ => {}
        }
    }

    fn inspect(&mut self, command: Command, _: &mut Context) {
        self.hover(Some(command));
    }

    fn pause(&mut self, _: &mut Context) {
        self.stage.stop_animation();
    }

    fn refresh(&mut self, cx: &mut Context) {
        cx.broadcast(&self.session);
    }

    fn shut_down(&mut self, cx: &mut Context) {
        if !self.session.is_over() {
            cx.autosave(&self.session);
        }
    }

    fn autosave_id(&self) -> Option<Id> {
        Some(self.session.autosave_id())
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::music(self.view().floor))
    }
}
