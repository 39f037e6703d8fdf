//! A field in which the player types one line of text.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use crate::store::encoding::{is_unprintable, printable};
use crate::tui::any_command::AnyCommand;
use crate::tui::canvas::{take_left, take_top};
use crate::tui::frame::{Frame, UntypedFrame};
use crate::tui::theme::Theme;
use crate::tui::{Key, ScreenCommand, TerminalCursor};

const MAX_CHARACTERS: usize = 1_024;

/// A line of editable text. The text starts out selected, so typing replaces it.
///
/// A screen gives each of its fields a command, which stands for the field when it has the focus.
pub struct TextField {
    input: Input,
    /// True if the whole text is selected.
    is_selected: bool,
    /// What the field shows while it is empty.
    placeholder: &'static str,
    /// True if each character is shown as `*`.
    is_masked: bool,
}

impl TextField {
    /// The columns that [`draw_labelled`](Self::draw_labelled) gives to the label.
    pub const LABEL_WIDTH: u16 = 10;

    /// Creates a field that holds `text`, and shows `placeholder` whenever it is empty.
    pub fn new(text: impl ToString, placeholder: &'static str) -> Self {
        Self {
            input: Input::new(printable(&text.to_string()).into()),
            is_selected: true,
            is_masked: false,
            placeholder,
        }
    }

    /// Creates an empty field for a password.
    pub fn masked(placeholder: &'static str) -> Self {
        Self { is_masked: true, ..Self::new("", placeholder) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Replaces the text, and selects it.
    pub fn set_text(&mut self, text: impl ToString) {
        *self = Self { is_masked: self.is_masked, ..Self::new(text, self.placeholder) };
    }

    pub fn select_all(&mut self) {
        self.is_selected = true;
    }

    /// Inserts `text` at the cursor, or in place of the selection. Unprintable characters, and any
    /// beyond the limit on the length, are dropped.
    pub fn insert(&mut self, text: &str) {
        if self.is_selected {
            self.is_selected = false;
            self.input.reset();
        }
        let remaining = MAX_CHARACTERS.saturating_sub(self.text().chars().count());
        for symbol in text.chars().filter(|&symbol| !is_unprintable(symbol)).take(remaining) {
            self.input.handle(InputRequest::InsertChar(symbol));
        }
    }

    /// Edits the text or moves the cursor. Returns false if `key` does neither.
    pub fn handle_key(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(symbol) => {
                self.insert(symbol.encode_utf8(&mut [0; 4]));
                return true;
            }
            _ if self.is_selected && matches!(key.without_word(), Key::Backspace | Key::Delete) => {
                InputRequest::DeleteLine
            }
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
            Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
            Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
            Key::WordLeft | Key::Alt('b') => InputRequest::GoToPrevWord,
            Key::WordRight | Key::Alt('f') => InputRequest::GoToNextWord,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::DeleteWordLeft | Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::DeleteWordRight | Key::Alt('d') => InputRequest::DeleteNextWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('k') => InputRequest::DeleteTillEnd,

            _ => return false,
        };
        self.is_selected = false;
        self.input.handle(request);
        true
    }

    /// Draws a label and then the field, in the top row of `area`.
    pub fn draw_labelled<C: ScreenCommand>(
        &self,
        frame: &mut Frame<C>,
        mut area: Rect,
        label: &str,
        command: C,
    ) {
        frame.text(take_left(&mut area, Self::LABEL_WIDTH), label);
        self.draw(frame, take_top(&mut area, 1), command);
    }

    /// Draws the field in `area`, where a click or the Tab key can give it the focus. `command` is
    /// the command that stands for the field.
    pub fn draw<C: ScreenCommand>(&self, frame: &mut Frame<C>, area: Rect, command: C) {
        self.draw_untyped(frame.untyped(), area, AnyCommand::new(command));
    }

    fn draw_untyped(&self, frame: &mut UntypedFrame, area: Rect, command: AnyCommand) {
        let theme = frame.canvas.theme;
        let has_focus = frame.has_focus(&command);
        frame.canvas.fill(area, theme.field);
        frame.tab_stop(area, command);

        let mask = self.is_masked.then(|| "*".repeat(self.text().chars().count()));
        let shown = if self.text().is_empty() {
            self.placeholder
        } else {
            mask.as_deref().unwrap_or(self.text())
        };

        let inside = area.inner(Margin::new(1, 0));
        let (before_cursor, from_cursor) = self.split_at_cursor(shown, inside.width);
        let line = self.styled_line(before_cursor, from_cursor, has_focus, theme);
        if has_focus {
            let position = Position::new(inside.x + before_cursor.width() as u16, inside.y);
            frame.cursor = Some(TerminalCursor { position, is_visible: true });
        }
        // The cursor may be in the right margin, when it is after the last character.
        frame.canvas.text(Rect { width: inside.width + 1, ..inside }, line);
    }

    /// Returns the text before the cursor and the rest. The start is cut off if the cursor would be
    /// beyond `width`.
    fn split_at_cursor<'a>(&self, shown: &'a str, width: u16) -> (&'a str, &'a str) {
        let cursor_offset = match shown.char_indices().nth(self.input.cursor()) {
            Some((offset, _)) => offset,
            None => shown.len(),
        };
        let (mut before_cursor, from_cursor) = shown.split_at(cursor_offset);
        while before_cursor.width() > width.into() {
            (_, before_cursor) = split_first_char(before_cursor);
        }
        (before_cursor, from_cursor)
    }

    /// Joins the two parts of the text, and marks the cursor or the selection.
    fn styled_line<'a>(
        &self,
        before_cursor: &'a str,
        from_cursor: &'a str,
        has_focus: bool,
        theme: &Theme,
    ) -> Line<'a> {
        let style = if self.text().is_empty() { theme.dim } else { theme.number };
        let spans = if !has_focus {
            vec![Span::styled(before_cursor, style), Span::styled(from_cursor, style)]
        } else if self.is_selected && !before_cursor.is_empty() {
            vec![Span::styled(format!("{before_cursor}{from_cursor}"), theme.focus)]
        } else {
            let (at_cursor, after_cursor) = split_first_char(from_cursor);
            vec![
                Span::styled(before_cursor, style),
                Span::styled(if at_cursor.is_empty() { " " } else { at_cursor }, theme.focus),
                Span::styled(after_cursor, style),
            ]
        };
        Line::from(spans)
    }
}

/// Returns the first character of `text`, and the rest. Both are empty if the text is.
fn split_first_char(text: &str) -> (&str, &str) {
    text.split_at(text.ceil_char_boundary(1))
}
