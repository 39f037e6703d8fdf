//! A question with two answers, or a message with none.

use crate::play::sentence;
use crate::tui::Key;
use crate::tui::canvas::{take_top, wrap};
use crate::tui::commands::{Binding, bind};
use crate::tui::frame::Frame;
use crate::tui::jobs::Pending;
use crate::tui::screen::{Context, Screen};

/// Asks whether to do what `verb` says. The answer is `value`, and comes only on a yes.
pub fn confirm<T>(cx: &mut Context, verb: &'static str, question: String, value: T) -> Pending<T>
where
    T: Clone + Send + Sync + 'static,
{
    ask(cx, (verb, &[Key::Enter, Key::Char('y')]), question, value)
}

/// Like [`confirm`], for a deletion. Enter is no yes, since it may be the one that asked.
pub fn confirm_loss<T>(cx: &mut Context, question: String, value: T) -> Pending<T>
where
    T: Clone + Send + Sync + 'static,
{
    ask(cx, ("Delete", &[Key::Char('y')]), question, value)
}

/// The label and the keys of a yes.
type Yes = (&'static str, &'static [Key]);

fn ask<T>(cx: &mut Context, yes: Yes, question: String, value: T) -> Pending<T>
where
    T: Clone + Send + Sync + 'static,
{
    let agreed = Pending::asked();
    cx.open(Confirm {
        title: format!("{}?", yes.0),
        yes: Some(yes),
        question,
        value,
        agreed: agreed.clone(),
    });
    agreed
}

/// Says what went wrong, in a box.
pub fn alert(cx: &mut Context, title: &str, why: impl ToString) {
    let (title, question) = (title.into(), sentence(why) + ".");
    cx.open(Confirm { title, yes: None, question, value: (), agreed: Pending::default() });
}

struct Confirm<T> {
    title: String,
    yes: Option<Yes>,
    question: String,
    value: T,
    agreed: Pending<T>,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Yes,
    No,
}

impl<T: Clone + Send + Sync + 'static> Screen for Confirm<T> {
    type Command = Command;
    const IS_POPUP: bool = true;

    fn commands(&self) -> Vec<Binding<Command>> {
        let Some((verb, keys)) = self.yes else {
            return vec![bind(Command::No, "OK", &[Key::Enter, Key::Esc]).hinted("close")];
        };
        vec![
            bind(Command::Yes, verb, keys).hinted("yes"),
            bind(Command::No, "Cancel", &[Key::Esc, Key::Char('n'), Key::Char('q')]).hinted("no"),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<Command>) {
        let width = frame.area().width.min(if self.question.len() > 200 { 76 } else { 48 });
        let rows = wrap(&self.question, width - 4).len() as u16 + 1;
        let mut popup = frame.popup(&self.title, (width, rows), &[&[Command::Yes, Command::No]]);
        take_top(&mut popup.content, 1);
        let style = frame.theme.text;
        frame.paragraph(popup.content, &self.question, style);
        popup.finish(frame);
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if command == Command::Yes {
            self.agreed.answer(self.value.clone());
        }
        cx.close();
    }
}
