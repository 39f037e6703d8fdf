//! The rules panel of a real-time game. All of it takes effect at once.

use ratatui::text::Span;

use crate::model::realtime::{Knob, Live, Order};
use crate::play::sentence;
use crate::tui::Key;
use crate::tui::canvas::take_bottom;
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};
use crate::tui::widgets::{Stepper, StepperCommand, Steppers};

const SPEED_STEP: i16 = 25;

pub struct RulesPopup<K> {
    /// Each knob, as it stood and as it is wanted.
    rows: Vec<(K, u16, u16)>,
    steppers: Steppers,
    changes: Pending<Vec<Order<K>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Steppers(StepperCommand),
    Done,
}

impl<K: Knob> RulesPopup<K> {
    /// Opens the panel. The answer is the orders to give the game.
    pub fn open(cx: &mut Context, game: &impl Live<Knob = K>) -> Pending<Vec<Order<K>>> {
        let (rows, changes) = (
            K::ALL.iter().map(|&it| (it, game.setting(it), game.setting(it))).collect(),
            Pending::asked(),
        );
        cx.open(Self { rows, steppers: Steppers::default(), changes: changes.clone() });
        changes
    }
}

impl<K: Knob> Screen for RulesPopup<K> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let mut commands = Steppers::commands(Command::Steppers);
        commands.push(bind(Command::Done, "Done", &[Key::Esc, Key::Char('q')]).hinted("done"));
        commands
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let dial = |&(knob, _, value): &(K, u16, u16)| Stepper {
            label: sentence(knob.name()),
            value: if knob == K::SPEED {
                format!("{value}%")
            } else {
                ["off", "on"][usize::from(value > 0)].into()
            },
            note: String::new(),
        };
        let (steppers, style) = (Vec::from_iter(self.rows.iter().map(dial)), frame.theme.title);
        let mut popup =
            frame.popup("Rules of this game", (40, steppers.len() as u16 + 2), &[&[Command::Done]]);
        frame.text(
            take_bottom(&mut popup.content, 1),
            Span::styled("A change makes the game unranked.", style),
        );
        self.steppers.draw(frame, popup.content, &steppers, Command::Steppers);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let Command::Steppers(turn) = command else {
            self.changes.answer(
                self.rows
                    .iter()
                    .filter(|it| it.1 != it.2)
                    .map(|&(knob, _, value)| Order::Set(knob, value))
                    .collect(),
            );
            return cx.close();
        };
        if let Some((row, by)) = self.steppers.take(turn, self.rows.len()) {
            let (knob, _, value) = &mut self.rows[row];
            let (least, most) = knob.range().into_inner();
            *value = if *knob == K::SPEED {
                value.saturating_add_signed(by as i16 * SPEED_STEP).clamp(least, most)
            } else {
                *value ^ 1
            };
        }
    }
}
