//! Draws the game screen: the stage, with the player's cursor, prompts and buttons.

use ratatui::layout::Alignment;

use super::actions::is_fatal;
use super::commands::HINT;
use super::{Command, GameScreen, Mode};
use crate::games::expedition::engine::{
    Action, Direction, Event, Floor, Position, Unit, all_positions,
};
use crate::games::expedition::tui::stage::{Areas, Prompt, Situation};
use crate::store::RankFlag;
use crate::tui::frame::Frame;

impl GameScreen {
    pub(super) fn draw_run(&self, frame: &mut Frame<Command>) {
        let mut situation = Situation {
            cursor: self.hovered,
            selected_choice: Some(self.selected_choice),
            ..Situation::new(self.view(), self.caption())
        };
        self.add_mode(&mut situation);
        let areas = self.stage.draw(frame, &situation);
        self.draw_buttons(frame, &areas);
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

    /// Adds the cursor, the arrows and the prompt that go with the mode, or with a hint.
    fn add_mode(&self, situation: &mut Situation) {
        let view = self.view();
        let plain = |text: &str| Some(Prompt::Plain(text.into()));
        match self.mode {
            Mode::Looking(position) => {
                situation.cursor = Some(position);
                situation.prompt = plain(if view.floor.is_cleared() {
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
                        situation.arrows.push(arrow_for(view.floor, action, direction));
                    }
                }
                let gadget = view.hero.gadgets[usize::from(slot - 1)].kind;
                let question =
                    if situation.arrows.is_empty() { "nothing to aim at" } else { "which way?" };
                situation.prompt = plain(&format!("{}: {question}", gadget.name));
                situation.aimed_slot = Some(slot);
                situation.note = Some((&gadget.get().name, &gadget.get().text));
            }
            Mode::Warned(_) => {
                let has_way_out =
                    view.legal_actions().into_iter().any(|action| !is_fatal(view.floor, action));
                let text = if has_way_out {
                    "That kills you! Press again to do it."
                } else {
                    "Nothing can save you. Press again."
                };
                situation.prompt = Some(Prompt::Warning(text.into()));
            }
            Mode::Auto(_) => situation.prompt = plain("Autopilot. Esc stops it."),
            Mode::Playing => {
                if let Some(&Some(action)) = self.suggestion.get() {
                    if let Action::Move(direction) | Action::Use(_, Some(direction)) = action {
                        situation.arrows.push(arrow_for(view.floor, action, direction));
                    }
                    situation.prompt = plain(&format!("Hint: {}", hint_words(action)));
                }
            }
        }
    }

    fn draw_buttons(&self, frame: &mut Frame<Command>, areas: &Areas) {
        let header: &[_] = if frame.is_compact() {
            &[Command::Menu]
        } else {
            &[Command::Menu, Command::Help, Command::Save, Command::New, Command::Quit]
        };
        frame.buttons(areas.header, header, Alignment::Right);

        let has_offer = !areas.choices.is_empty();
        if !(has_offer && frame.is_compact()) {
            let first = if self.session.is_over() { Command::ShowResult } else { Command::Wait };
            let can_cancel =
                matches!(self.mode, Mode::Aiming(_) | Mode::Looking(_) | Mode::Auto(_));
            let last = if can_cancel { Command::Cancel } else { HINT };
            frame.buttons(
                areas.sidebar.buttons,
                &[first, Command::Look, Command::Build, last],
                Alignment::Center,
            );
            frame.click_area(areas.sidebar.relics, Command::Build);
        }

        for (number, &area) in (1..).zip(&areas.choices) {
            frame.click_area(area, Command::Pick(number));
        }
        if has_offer {
            return;
        }
        for position in all_positions() {
            frame.click_area(areas.grid.area_of(position), Command::Cell(position));
        }
        if !self.session.is_over() {
            for (slot, &area) in (1..).zip(&areas.sidebar.gadgets) {
                frame.click_area(area, Command::Gadget(slot));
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
