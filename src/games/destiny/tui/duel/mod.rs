//! How a duel is shown and played: first the [`draft`], and then the battle.

mod draft;

use std::time::Duration;

use draft::Draft;
use ratatui::layout::{Alignment, Margin, Rect};

use super::planner::{PlanCommand, Planner};
use super::stage::{PlanOverlay, Stage};
use super::{character_sheet, options};
use crate::games::destiny::duel::{DuelView, HERE};
use crate::games::destiny::engine::duel::Decision;
use crate::games::destiny::engine::{Battle, Side};
use crate::games::destiny::sounds;
use crate::matches::{RoomError, RoomHandle, SeatView};
use crate::play::{Sound, capitalise};
use crate::tui::Key::{self, Char};
use crate::tui::canvas::Canvas;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::matches::MatchCommand::{self, Game as Own};
use crate::tui::matches::{MatchAreas, MatchView};
use crate::tui::screen::Context;
use crate::tui::widgets::GridCommand;

pub struct DuelScreen {
    view: DuelView,
    /// The seat whose team is on the left.
    seat: usize,
    draft: Draft,
    /// `None` during the draft.
    stage: Option<Stage>,
    planner: Planner,
    /// A message that is shown until the player's next command.
    notice: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Grid(GridCommand),
    /// Drafts the selected hero.
    Pick,
    Plan(PlanCommand),
    /// Sends the turn as it has been planned. It cannot be changed after that.
    PlayTurn,
    SkipAnimation,
    ToggleSpeed,
    Stats,
    Foes,
}

impl DuelScreen {
    fn battle(&self) -> Option<&Battle> {
        self.view.duel.battle(self.seat)
    }

    fn is_planning(&self) -> bool {
        !self.view.has_decided[self.seat] && !self.is_animating()
    }

    /// Shows the battle as it is now, with no animation.
    fn jump_to_battle(&mut self, cx: &Context) {
        if let Some(battle) = self.view.duel.battle(self.seat) {
            self.stage = Some(Stage::new(battle.clone(), cx));
            self.planner = Planner::new(battle);
        }
    }

    fn try_run(
        &mut self,
        command: Command,
        room: &RoomHandle,
        cx: &mut Context,
    ) -> Result<(), RoomError> {
        let duel = &self.view.duel;
        let (Some(battle), Some(stage)) = (duel.battle(self.seat), &mut self.stage) else {
            return self.draft.run(command, duel, room, cx);
        };
        match command {
            Command::Plan(command) => {
                self.planner.run(command, battle).map_err(RoomError::refused)?
            }
            Command::PlayTurn => {
                if let Some(plan) = self.planner.complete_plan(battle) {
                    room.play(&Decision::Turn(plan).to_string())?;
                }
            }
            Command::SkipAnimation => stage.skip_animation(cx),
            Command::ToggleSpeed => stage.toggle_speed(),
            Command::Stats => character_sheet::open_battle_popup(
                cx,
                battle,
                self.planner.chooser().unwrap_or(Side::Enemy.at(0)),
            ),
            Command::Foes => character_sheet::open_battle_foes_popup(cx, battle),
            Command::Grid(_) | Command::Pick => {}
        }
        Ok(())
    }

    /// Returns the warning or the prompt for the player, if there is one.
    fn prompt(&self) -> Option<&str> {
        match &self.notice {
            Some(notice) => Some(notice),
            None if self.view.is_absent[self.seat] => {
                Some("Your time ran out, so your team blocked")
            }
            None if self.planner.is_awaiting_target() => Some("Choose a target"),
            None => None,
        }
    }
}

impl MatchView for DuelScreen {
    type Round = DuelView;
    type Command = Command;

    const IS_RACE: bool = false;

    fn new(view: DuelView, seat: usize, cx: &mut Context) -> Self {
        let mut screen = Self {
            view,
            seat,
            draft: Draft::default(),
            stage: None,
            planner: Planner::default(),
            notice: None,
        };
        screen.jump_to_battle(cx);
        screen
    }

    fn show(&mut self, view: DuelView, cx: &mut Context) {
        let turns_shown = self.battle().map(Battle::turns);
        self.view = view;
        let duel = &self.view.duel;
        let Some(battle) = duel.battle(self.seat) else { return };

        match (&mut self.stage, turns_shown) {
            (Some(stage), Some(turns)) if battle.turns() == turns => stage.wake(cx),
            (Some(stage), Some(turns)) if battle.turns() == turns + 1 => {
                stage.animate_turn(duel.last_events(self.seat), battle.clone(), cx);
                self.planner = Planner::new(battle);
            }
            _ => self.jump_to_battle(cx),
        }
    }

    fn draw(
        &mut self,
        frame: &mut Frame<MatchCommand<Command>>,
        seats: &[SeatView],
        can_play: bool,
    ) -> MatchAreas {
        let (Some(battle), Some(stage)) = (self.view.duel.battle(self.seat), &self.stage) else {
            return self.draft.draw(frame, &self.view, self.seat, seats, can_play);
        };
        let is_planning = can_play && self.is_planning();
        let overlay =
            if is_planning { self.planner.overlay(battle) } else { PlanOverlay::default() };
        let areas = stage.draw(frame, &overlay);

        let [own, rival] = [self.seat, 1 - self.seat].map(|seat| seats[seat].name.as_str());
        let caption = match (can_play, self.view.has_decided[self.seat]) {
            (false, _) => format!("{own} is on the left, and {rival} on the right."),
            (true, true) => format!("Your choice is secret. Waiting for {rival}."),
            (true, false) => String::new(),
        };
        let style = frame.theme.dim;
        frame.paragraph(areas.panel.inner(Margin::new(1, 0)), &caption, style);
        if is_planning {
            self.planner
                .draw_controls(frame, &areas, battle, |command| Own(Command::Plan(command)));
        }
        let buttons = [Command::PlayTurn, Command::SkipAnimation, Command::ToggleSpeed];
        frame.buttons(areas.buttons, &buttons.map(Own), Alignment::Center);
        if can_play && let Some(prompt) = self.prompt() {
            areas.draw_notice(frame, prompt);
        }
        MatchAreas { header: areas.header, board: frame.area(), standings: Rect::ZERO }
    }

    fn commands(&self) -> Vec<Binding<Command>> {
        let (Some(battle), Some(stage)) = (self.battle(), &self.stage) else {
            return draft::bindings(self.view.has_decided[self.seat]);
        };
        let mut bindings = Vec::new();
        if self.is_planning() {
            bindings = self.planner.bindings(battle, Command::Plan, Command::PlayTurn);
        } else if stage.is_animating() {
            bindings.push(
                bind(Command::SkipAnimation, "Skip", &[Key::Enter, Char(' ')]).with_hint("skip"),
            );
        }
        bindings.extend([
            bind(Command::Stats, "", &[Char('i')]).with_hint("stats"),
            bind(Command::Foes, "", &[Char('e')]).with_hint("foes"),
            bind(Command::ToggleSpeed, stage.speed_button_label(), &[Char('x')]),
        ]);
        bindings
    }

    fn run(&mut self, command: Command, room: &RoomHandle, cx: &mut Context) {
        if self.view.is_absent[self.seat] {
            _ = room.play(HERE);
        }
        self.notice = self.try_run(command, room, cx).err().map(capitalise);
    }

    fn draw_help(canvas: &mut Canvas, rest: &mut Rect) {
        options::draw_duel_rules(canvas, rest);
    }

    fn is_animating(&self) -> bool {
        self.stage.as_ref().is_some_and(Stage::is_animating)
    }

    fn next_wake(&self) -> Option<Duration> {
        self.stage.as_ref()?.next_wake()
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::BATTLE_MUSIC)
    }
}
