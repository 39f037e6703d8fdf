//! Draws the game screen: the stage, with the player's cursor, prompts and buttons.

use ratatui::layout::Alignment;

use super::commands::HINT;
use super::controls::{Controls, is_fatal};
use super::{Command, GameScreen, Mode};
use crate::games::expedition::engine::{
    Action, Direction, Event, Floor, Position, Unit, View, all_positions,
};
use crate::games::expedition::tui::stage::{Areas, Prompt, StageContent};
use crate::store::RankFlag;
use crate::tui::ScreenCommand;
use crate::tui::frame::Frame;

impl GameScreen {
    pub(super) fn draw_run(&self, frame: &mut Frame<Command>) {
        let view = self.view();
        let mut content = self.controls.content(view, self.caption());
        if self.controls.mode == Mode::Playing
            && let Some(&Some(action)) = self.suggestion.get()
        {
            if let Action::Move(direction) | Action::Use(_, Some(direction)) = action {
                content.arrows.push(arrow_for(view.floor, action, direction));
            }
            content.prompt = Some(Prompt::Plain(format!("Hint: {}", hint_words(action))));
        }
        let areas = self.stage.draw(frame, &content);

        let header: &[_] = if frame.is_compact() {
            &[Command::Menu]
        } else {
            &[Command::Menu, Command::Help, Command::Save, Command::New, Command::Quit]
        };
        frame.buttons(areas.header, header, Alignment::Right);
        self.controls.draw_buttons(frame, &areas, view, |command| command);
    }

    fn caption(&self) -> String {
        let mut parts = Vec::new();
        if self.session.daily().is_some() {
            parts.push("daily".to_owned());
        }
        parts.push(format!("danger {}", self.view().setup.danger));
        if self.session.has_flag(RankFlag::Assisted) {
            parts.push("assisted".into());
        }
        parts.join(", ")
    }
}

impl Controls {
    /// Returns what to draw, with the cursor, the arrows and the prompt that go with the mode.
    pub fn content<'a>(&self, view: View<'a>, caption: String) -> StageContent<'a> {
        let mut content = StageContent {
            cursor: self.hovered,
            selected_choice: Some(self.selected_choice),
            ..StageContent::new(view, caption)
        };
        let plain = |text: &str| Some(Prompt::Plain(text.into()));
        match self.mode {
            Mode::Looking(position) => {
                content.cursor = Some(position);
                content.prompt = plain(if view.floor.is_cleared() {
                    "Enter walks there."
                } else {
                    "Looking. Esc goes back to the game."
                });
            }
            Mode::Aiming(slot) => {
                for action in view.legal_actions() {
                    if let Action::Use(used, Some(direction)) = action
                        && used == slot
                    {
                        content.arrows.push(arrow_for(view.floor, action, direction));
                    }
                }
                let gadget = view.hero.gadgets[usize::from(slot - 1)].kind;
                let question =
                    if content.arrows.is_empty() { "nothing to aim at" } else { "which way?" };
                content.prompt = plain(&format!("{}: {question}", gadget.name));
                content.aimed_slot = Some(slot);
                content.note = Some((&gadget.get().name, &gadget.get().text));
            }
            Mode::Warned(_) => {
                let has_way_out =
                    view.legal_actions().into_iter().any(|action| !is_fatal(view.floor, action));
                let text = if has_way_out {
                    "That kills you! Press again to do it."
                } else {
                    "Nothing can save you. Press again."
                };
                content.prompt = Some(Prompt::Warning(text.into()));
            }
            Mode::Auto(_) => content.prompt = plain("Autopilot. Esc stops it."),
            Mode::Playing => {}
        }
        content
    }

    /// Draws the buttons for playing, and adds the clickable areas. `wrap` turns a command into one
    /// of the screen's.
    pub fn draw_buttons<C: ScreenCommand>(
        &self,
        frame: &mut Frame<C>,
        areas: &Areas,
        view: View,
        wrap: fn(Command) -> C,
    ) {
        let is_over = view.ending().is_some();
        let has_offer = !areas.choices.is_empty();
        if !(has_offer && frame.is_compact()) {
            let first = if is_over { Command::ShowResult } else { Command::Wait };
            let can_cancel =
                matches!(self.mode, Mode::Aiming(_) | Mode::Looking(_) | Mode::Auto(_));
            let last = if can_cancel { Command::Cancel } else { HINT };
            frame.buttons(
                areas.sidebar.buttons,
                &[first, Command::Look, Command::Build, last].map(wrap),
                Alignment::Center,
            );
            frame.click_area(areas.sidebar.relics, wrap(Command::Build));
        }

        for (number, &area) in (1..).zip(&areas.choices) {
            frame.click_area(area, wrap(Command::Pick(number)));
        }
        if has_offer {
            return;
        }
        for position in all_positions() {
            frame.click_area(areas.grid.area_of(position), wrap(Command::Cell(position)));
        }
        if !is_over {
            for (slot, &area) in (1..).zip(&areas.sidebar.gadgets) {
                frame.click_area(area, wrap(Command::Gadget(slot)));
            }
        }
    }
}

/// Returns an arrow where the action would take the player, or else on the next cell that way.
fn arrow_for(floor: &Floor, action: Action, direction: Direction) -> (Position, Direction) {
    let events = floor.clone().play(action).unwrap_or_default();
    let landing = match events[..] {
        [Event::UsedGadget(_), Event::Moved { unit: Unit::Player, to }, ..] => to,
        _ => floor.player.step(direction),
    };
    (landing, direction)
}

fn hint_words(action: Action) -> String {
    match action {
        Action::Move(direction) => format!("go {}", direction.name()),
        Action::Use(slot, Some(direction)) => format!("use gadget {slot}, {}", direction.name()),
        Action::Use(slot, None) => format!("use gadget {slot}"),
        Action::Wait | Action::Pick(_) => action.command(),
    }
}
