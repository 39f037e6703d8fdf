//! The screen on which the player fights a battle.

mod controls;
mod ending;
mod notice;

use std::sync::Arc;
use std::time::Duration;

use controls::{Command, MENU};
use ending::Ending;

use ratatui::layout::Alignment;

use super::character_sheet;
use super::dialogue::Dialogue;
use super::options::{self, Options};
use super::planner::{PlanCommand, Planner};
use super::results::BattleRewards;
use super::stage::{PlanOverlay, Stage};
use super::view::BattleView;
use crate::games::destiny::engine::{Battle, Content, Order, Refusal, Side, auto};
use crate::games::destiny::play::progress_of;
use crate::games::destiny::sounds;
use crate::play::{PlayerStore, Session, Sound, capitalise};
use crate::store::Id;
use crate::tui::arcade::PauseMenu;
use crate::tui::commands::Binding;
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::popups::{LoadPopup, SavePopup, confirm};
use crate::tui::scores::ScoresPopup;
use crate::tui::screen::{Context, Screen};

/// The pause before each turn that `Auto` plays, which gives the player time to stop it.
const AUTO_PAUSE: Duration = Duration::from_millis(300);

/// The battle screen.
struct Fight {
    session: Session<Battle>,
    /// The battle itself does not need the content, but its ending does.
    content: Pending<Arc<Content>>,
    stage: Stage,
    planner: Planner,
    /// While `Auto` is on, the earliest time at which it plays its next turn.
    auto_turn_time: Option<Duration>,
    /// A message that is shown until the player's next command.
    notice: Option<String>,
    /// The command that the player chooses in the menu, or confirms in a popup.
    popup_command: Pending<Command>,
    /// The name of the save, once the save popup has written it.
    saved_as: Pending<String>,
    rewards: Pending<BattleRewards>,
    ending: Ending,
}

/// Opens a battle that has just been paid for, and shows its level's opening dialogue unless that
/// level has been won.
pub fn begin(cx: &mut Context, session: Session<Battle>, content: &Content) {
    let level = content.level_of(session.record().setup());
    resume(cx, session);
    if let Some(level) = level
        && !progress_of(&cx.account.data).has_won(&level.id)
    {
        Dialogue::open(cx, content, &level.dialogue_before);
    }
}

/// Opens a battle without any dialogue.
pub fn resume(cx: &mut Context, mut session: Session<Battle>) {
    cx.begin_session(&mut session);
    let progress = progress_of(&cx.account.data).at_time(cx.now.wall_clock.timestamp());
    let notice = if session.is_reward_due(&progress) {
        None
    } else {
        Some("This battle has no reward left".into())
    };

    let fight = Fight {
        content: cx.run_job(PlayerStore::destiny_content),
        stage: Stage::new(session.game().clone(), cx),
        planner: Planner::new(session.game()),
        auto_turn_time: None,
        notice,
        session,
        popup_command: Pending::default(),
        saved_as: Pending::default(),
        rewards: Pending::default(),
        ending: Ending::NotStarted,
    };
    cx.switch_to(fight);
}

impl Fight {
    /// Returns true if the screen is waiting for the player to plan a turn.
    fn is_planning(&self) -> bool {
        !self.stage.is_animating() && !self.session.is_over() && self.auto_turn_time.is_none()
    }

    /// Carries out a command, or returns the reason that the player's choice is not allowed.
    fn try_run(&mut self, command: Command, cx: &mut Context) -> Result<(), Refusal> {
        let battle = self.session.game();
        match command {
            Command::SkipAnimation => self.stage.skip_animation(cx),
            Command::ToggleSpeed => self.stage.toggle_speed(),
            Command::Options => Options::open(cx, self.bindings()),
            Command::Rules => options::open_rules(cx, self.bindings()),

            // The remaining commands do nothing once the battle is over.
            _ if self.session.is_over() => {}

            Command::Plan(command) => self.planner.run(command, battle)?,
            Command::StartAuto => self.auto_turn_time = Some(cx.now.elapsed),
            Command::StopAuto => self.auto_turn_time = None,
            Command::PlayTurn => {
                if let Some(plan) = self.planner.complete_plan(battle) {
                    self.play(Order::Turn(plan), cx);
                }
            }
            Command::Stats => {
                let position = self.planner.chooser().unwrap_or(Side::Enemy.at(0));
                character_sheet::open_battle_popup(cx, self.session.game(), position);
            }
            Command::Foes => character_sheet::open_battle_foes_popup(cx, battle),
            Command::Menu => self.popup_command = PauseMenu::open(cx, MENU.into()),
            Command::Save => {
                let suggested_name = format!("level-{}", battle.setup().level_id);
                self.saved_as = SavePopup::open(cx, &self.session, &suggested_name);
            }
            Command::Load => LoadPopup::open(cx, resume),
            Command::Scores => {
                ScoresPopup::<BattleView>::open(cx, self.session.score_table(), None)
            }
            Command::AskToRetreat => {
                let question = "Give up this battle? You will not get its energy back.";
                self.popup_command = confirm(cx, "Retreat", question.into(), Command::Retreat);
            }
            Command::Retreat => self.play(Order::Retreat, cx),
        }
        Ok(())
    }

    /// Gives an order to the engine, and starts to animate the result.
    fn play(&mut self, order: Order, cx: &mut Context) {
        let Ok(events) = self.session.act(order) else { return };
        self.stage.animate_turn(&events, self.session.game().clone(), cx);
        self.planner = Planner::new(self.session.game());

        if self.session.is_over() {
            self.rewards = BattleRewards::request(cx, &self.session);
        } else {
            cx.autosave(&self.session);
        }
    }

    /// Plays a turn if `Auto` is on, and the last turn has been shown.
    fn play_if_automatic(&mut self, cx: &mut Context) {
        let Some(turn_time) = self.auto_turn_time else { return };
        if self.session.is_over() {
            self.auto_turn_time = None;
            return;
        }
        let now = cx.now.elapsed;
        let is_due = now >= turn_time && !self.stage.is_animating();
        if is_due {
            self.play(auto::plan(self.session.game()).into(), cx);
        }
        if is_due || self.stage.is_animating() {
            self.auto_turn_time = Some(now + AUTO_PAUSE);
        }
    }
}

impl Screen for Fight {
    type Command = Command;
    const IS_POPUP: bool = false;
    const HAS_RIPPLES: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        self.bindings()
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let battle = self.session.game();
        let overlay =
            if self.is_planning() { self.planner.overlay(battle) } else { PlanOverlay::default() };
        let areas = self.stage.draw(frame, &overlay);

        if self.is_planning() {
            self.planner.draw_controls(frame, &areas, battle, Command::Plan);
        }

        let buttons = [
            Command::PlayTurn,
            Command::SkipAnimation,
            Command::StartAuto,
            Command::StopAuto,
            Command::ToggleSpeed,
        ];
        frame.buttons(areas.buttons, &buttons, Alignment::Center);
        frame.buttons(
            areas.header,
            &[Command::Foes, Command::Menu, Command::Options],
            Alignment::Right,
        );
        self.draw_notice(frame, &areas);

        if let Ending::Fading(fade) = self.ending {
            for _ in 0..fade.step() {
                frame.darken();
            }
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.notice = match self.try_run(command, cx) {
            Ok(()) => None,
            Err(refusal) => Some(capitalise(refusal.to_string())),
        };
    }

    fn can_hold(&self, command: Command) -> bool {
        matches!(command, Command::Plan(PlanCommand::ClickFighter(_)))
    }

    fn inspect(&mut self, command: Command, cx: &mut Context) {
        if let Command::Plan(PlanCommand::ClickFighter(position)) = command {
            character_sheet::open_battle_popup(cx, self.session.game(), position);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(command) = self.popup_command.take() {
            self.run(command, cx);
        }
        if self.saved_as.take().is_some() {
            self.notice = Some("Saved".into());
        }

        self.stage.wake(cx);
        self.play_if_automatic(cx);
        if self.session.is_over() && !self.stage.is_animating() {
            self.advance_ending(cx);
        }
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
        match self.ending {
            Ending::NotStarted => Some(sounds::BATTLE_MUSIC),
            _ => None,
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        match self.ending {
            Ending::Fading(fade) => fade.next_wake(),
            _ if self.stage.is_animating() => self.stage.next_wake(),
            _ => self.auto_turn_time.or(self.stage.next_wake()),
        }
    }
}
