//! Turns a problem in a file into a message for a player, with the file's own line number.

use toml::de::{DeTable, DeValue};

use super::letter_case::{lowercase_booleans, lowercase_words};
use crate::store::Cause;

/// The longest message that is shown, in characters. A message may quote the file.
const MAX_MESSAGE_LENGTH: usize = 400;

/// How many lines are tried, one after another, to find the one that causes a problem.
const MAX_LINES_SEARCHED: usize = 300;

/// The phrases of Rust's libraries, each with what a player would say.
const PLAIN_WORDS: [(&str, &str); 20] = [
    ("expected a nonzero u8", "expected a number from 1 to 255"),
    ("expected a nonzero u16", "expected a number from 1 to 65535"),
    ("expected u8", "expected a number from 0 to 255"),
    ("expected u16", "expected a number from 0 to 65535"),
    ("expected u32", "expected a number from 0 to 4294967295"),
    ("expected u64", "expected a whole number, 0 or more"),
    ("expected usize", "expected a whole number, 0 or more"),
    ("expected i8", "expected a number from -128 to 127"),
    ("expected i16", "expected a number from -32768 to 32767"),
    ("expected i32", "expected a whole number"),
    ("expected i64", "expected a whole number"),
    ("expected a boolean", "expected true or false"),
    ("expected a sequence", "expected a list"),
    ("expected a map", "expected a table"),
    ("expected a string", "expected text in quotes"),
    ("expected a tuple of size", "expected a list of length"),
    ("expected an array of length", "expected a list of length"),
    ("unknown variant", "unknown word"),
    ("invalid type: ", "found "),
    ("invalid value: ", "found "),
];

/// The phrases that are followed by the name of a Rust type, each with what replaces both.
const TYPE_PHRASES: [(&str, &str); 2] =
    [("expected struct ", "expected a table"), ("expected tuple struct ", "expected a list")];

/// Something that is wrong with a file.
#[derive(PartialEq)]
pub struct Problem {
    message: String,
    /// Where in the text it is, in bytes, if that is known.
    offset: Option<usize>,
}

impl From<toml::de::Error> for Problem {
    fn from(error: toml::de::Error) -> Self {
        // An empty span at the very start stands for the whole file.
        let offset = error.span().filter(|span| span.end > 0).map(|span| span.start);
        Self { message: error.message().trim().into(), offset }
    }
}

impl Problem {
    pub fn at(offset: usize, message: String) -> Self {
        Self { message, offset: Some(offset) }
    }

    pub fn without_place(message: String) -> Self {
        Self { message, offset: None }
    }

    /// Finds the place of a problem that was noticed only when the file was checked as a whole.
    /// `problem_in` returns what is wrong with another text.
    pub fn find_place(self, text: &str, problem_in: &mut dyn FnMut(&str) -> Option<Self>) -> Self {
        if let Some(offset) = self.offset {
            return match key_of_value_at(text, offset) {
                Some(key) => Self::at(offset, format!("{key}: {}", self.message)),
                None => self,
            };
        }
        if let Some(problem) = self.at_named_key(text) {
            return problem;
        }

        // The line to blame is the first one after which the file has this problem.
        let mut start = 0;
        for line in text.split_inclusive('\n').take(MAX_LINES_SEARCHED) {
            if problem_in(&text[..start + line.len()]).as_ref() == Some(&self) {
                return Self::at(start, self.message);
            }
            start += line.len();
        }
        self
    }

    /// Places a message that starts with a key, as `levels.21.waves must be ...` does.
    ///
    /// A message such as `course.map: line 5: ...` counts lines inside that key's text. It is moved
    /// to that line of the file.
    fn at_named_key(&self, text: &str) -> Option<Self> {
        let (path, rest) = self.message.split_once(' ')?;
        let path = path.trim_end_matches(':');
        let value_start = value_offset(text, path)?;

        let Some((number, reason)) =
            rest.strip_prefix("line ").and_then(|rest| rest.split_once(": "))
        else {
            return Some(Self::at(value_start, self.message.clone()));
        };
        let offset = line_offset_in_string(&text[value_start..], number.parse().ok()?);
        Some(Self::at(value_start + offset, format!("{path}: {reason}")))
    }

    pub fn into_cause(self, text: &str) -> Cause {
        let mut message: String = self.message.chars().take(MAX_MESSAGE_LENGTH).collect();
        for (jargon, plain) in PLAIN_WORDS {
            message = message.replace(jargon, plain);
        }
        for (jargon, plain) in TYPE_PHRASES {
            if let Some((before, after)) = message.split_once(jargon) {
                let after_name = after.trim_start_matches(char::is_alphanumeric);
                message = format!("{before}{plain}{after_name}");
            }
        }

        match self.offset.and_then(|offset| text.get(..offset)) {
            Some(before) => {
                let index = before.matches('\n').count();
                let hint = hint_for(text.lines().nth(index).unwrap_or_default());
                Cause::Damaged(format!("line {}: {message}{hint}", index + 1))
            }
            None => Cause::Damaged(message),
        }
    }
}

/// Names a character on a bad line that looks right but is not. Web pages and word processors put
/// these in.
fn hint_for(line: &str) -> &'static str {
    if line.contains(|symbol: char| symbol.is_whitespace() && !symbol.is_ascii()) {
        " (the line has a special space, such as a no-break one)"
    } else if line.contains(['“', '”', '‘', '’']) {
        " (the line has curly quotes)"
    } else {
        ""
    }
}

/// Returns the dotted key of the value that contains `offset`. A table does not count as a value.
fn key_of_value_at(text: &str, offset: usize) -> Option<String> {
    fn search(table: &DeTable, offset: usize) -> Option<String> {
        table.iter().find_map(|(key, value)| match value.get_ref() {
            DeValue::Table(inner) => Some(format!("{}.{}", key.get_ref(), search(inner, offset)?)),
            _ => value.span().contains(&offset).then(|| key.get_ref().to_string()),
        })
    }
    search(DeTable::parse(&lowercase_booleans(text)).ok()?.get_ref(), offset)
}

/// Returns where the value of a dotted key starts, unless it is missing or is a whole table.
fn value_offset(text: &str, path: &str) -> Option<usize> {
    let text = lowercase_booleans(text);
    let mut tree = DeTable::parse(&text).ok()?.into_inner();
    lowercase_words(&mut tree).ok()?;

    let mut keys = path.split('.');
    let mut value = tree.get(keys.next()?)?;
    for key in keys {
        value = value.get_ref().get(key)?;
    }
    (!value.get_ref().is_table()).then(|| value.span().start)
}

/// Returns where line `number` of a string starts. `written` begins with the string's opening
/// quotes.
fn line_offset_in_string(written: &str, number: usize) -> usize {
    let Some(contents) = written.strip_prefix("\"\"\"").or(written.strip_prefix("'''")) else {
        // An ordinary string has all its lines on one line of the file.
        return 0;
    };
    // TOML drops a line end that comes straight after the quotes.
    let lines_before = number.saturating_sub(1) + usize::from(contents.starts_with('\n'));
    written.split_inclusive('\n').take(lines_before).map(str::len).sum()
}
