//! The popup that changes the rules of a real-time game while it is being played.

use ratatui::text::Span;

use crate::model::realtime::{Knob, Live, Order};
use crate::play::capitalise;
use crate::tui::Key;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{Stepper, StepperCommand, Steppers};

const POPUP_WIDTH: u16 = 40;

/// How much one step changes the speed, in percentage points.
const SPEED_STEP: i16 = 25;

/// A list of the rules that can be changed. The changes take effect when the popup is closed.
pub struct RulesPopup<K> {
    rules: Vec<Rule<K>>,
    steppers: Steppers,
    /// Where the changes are sent when the popup closes.
    changes: Pending<Vec<Order<K>>>,
}

/// One row of the popup. The speed is a percentage, and every other rule is off (0) or on (1).
struct Rule<K> {
    knob: K,
    /// The value when the popup was opened.
    original_value: u16,
    value: u16,
}

impl<K: Knob> Rule<K> {
    fn to_stepper(&self) -> Stepper {
        let value = if self.knob == K::SPEED {
            format!("{}%", self.value)
        } else if self.value > 0 {
            "on".into()
        } else {
            "off".into()
        };
        Stepper { label: capitalise(self.knob.name()), value, note: String::new() }
    }

    /// Changes the speed by a number of steps, or toggles any other rule.
    fn adjust(&mut self, steps: isize) {
        if self.knob == K::SPEED {
            let (min, max) = self.knob.range().into_inner();
            let change = steps as i16 * SPEED_STEP;
            self.value = self.value.saturating_add_signed(change).clamp(min, max);
        } else {
            self.value ^= 1;
        }
    }
}

/// Something that the player can do in the popup.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Steppers(StepperCommand),
    Done,
}

impl<K: Knob> RulesPopup<K> {
    /// Opens the popup. When it closes, the result holds an order for each rule that was changed.
    pub fn open(cx: &mut Context, game: &impl Live<Knob = K>) -> Pending<Vec<Order<K>>> {
        let mut rules = Vec::new();
        for &knob in K::ALL {
            let value = game.setting(knob);
            rules.push(Rule { knob, original_value: value, value });
        }

        let changes = Pending::requested();
        cx.open(Self { rules, steppers: Steppers::default(), changes: changes.clone() });
        changes
    }

    fn changes_as_orders(&self) -> Vec<Order<K>> {
        self.rules
            .iter()
            .filter(|rule| rule.value != rule.original_value)
            .map(|rule| Order::Set(rule.knob, rule.value))
            .collect()
    }
}

impl<K: Knob> Screen for RulesPopup<K> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Steppers::commands(Command::Steppers);
        commands.push(bind(Command::Done, "Done", &[Key::Esc, Key::Char('q')]).with_hint("done"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let steppers: Vec<_> = self.rules.iter().map(Rule::to_stepper).collect();
        // The rules are followed by a blank row and the warning.
        let rows = steppers.len() as u16 + 2;
        let mut popup = frame.popup("Rules of this game", (POPUP_WIDTH, rows), &[&[Command::Done]]);

        let warning = Span::styled("A change makes the game unranked.", frame.theme.title);
        frame.text(take_bottom(&mut popup.content, 1), warning);
        self.steppers.draw(frame, popup.content, &steppers, Command::Steppers);
        popup.draw_buttons(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Steppers(command) => {
                if let Some((index, steps)) = self.steppers.handle(command, self.rules.len()) {
                    self.rules[index].adjust(steps);
                }
            }
            Command::Done => {
                self.changes.set(self.changes_as_orders());
                cx.close();
            }
        }
    }
}
