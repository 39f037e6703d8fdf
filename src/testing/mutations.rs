//! A small fuzzer, which tests a parser on real files in which a few bytes have been changed.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::seeded;
use crate::store::encoding;

/// The number of changed copies that each check tries.
const CASES: u32 = 1_000;

/// A regular expression for replacements that often leave a file valid, or nearly so: a small
/// number, a number at the edge of a range, a map symbol, TOML punctuation, or nothing at all.
const PLAUSIBLE_TEXT: &str = "[0-9]{1,2}|255|4294967295|-1|[<>@$+^M#.?*]|[\\[\\]\"\n=]|";

/// Calls `check` with many changed copies of `samples`. `check` must return true if its parser
/// accepted the text, and panic if anything is wrong.
///
/// Checks on parsed files prove nothing if no file parses, and the error paths go untested if all
/// do. So this fails unless at least one copy in twenty is accepted, and one in twenty is refused.
#[track_caller]
pub fn check_mutations(samples: &[&'static str], check: impl Fn(&str) -> bool) {
    for sample in samples {
        assert!(check(sample), "an unchanged sample was refused:\n{sample}");
    }

    let accepted = Cell::new(0);
    let result = TestRunner::new(seeded(CASES)).run(&mutated(samples.to_vec()), |text| {
        if check(&text) {
            accepted.set(accepted.get() + 1);
        }
        Ok(())
    });
    result.unwrap();

    let accepted = accepted.get();
    let expected = CASES / 20..=CASES - CASES / 20;
    assert!(expected.contains(&accepted), "{accepted} of {CASES} files were accepted");
}

/// The replacement of one byte of a file.
#[derive(Debug)]
struct Mutation {
    position: Index,
    /// If true, the first digit at or after `position` is replaced instead, if there is one.
    prefers_digit: bool,
    replacement: Vec<u8>,
}

impl Mutation {
    fn apply(self, bytes: &mut Vec<u8>) {
        let mut offset = self.position.index(bytes.len());
        if self.prefers_digit {
            offset += bytes[offset..].iter().position(u8::is_ascii_digit).unwrap_or(0);
        }
        bytes.splice(offset..=offset, self.replacement);
    }
}

/// Generates a mutation. Most insert plausible text, and the rest insert random bytes.
fn mutation() -> impl Strategy<Value = Mutation> {
    let replacement = prop_oneof![
        6 => PLAUSIBLE_TEXT.prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 0..300),
    ];
    (any::<Index>(), any::<bool>(), replacement).prop_map(
        |(position, prefers_digit, replacement)| Mutation { position, prefers_digit, replacement },
    )
}

/// Generates one of `samples` with one or two mutations applied.
fn mutated(samples: Vec<&'static str>) -> impl Strategy<Value = String> {
    let mutations = prop::collection::vec(mutation(), 1..3);
    (select(samples), mutations).prop_map(|(sample, mutations)| {
        let mut bytes = sample.as_bytes().to_vec();
        for mutation in mutations {
            mutation.apply(&mut bytes);
        }
        encoding::decode(&bytes)
    })
}

#[test]
#[should_panic(expected = "files were accepted")]
fn a_parser_that_refuses_every_changed_file_fails_the_check() {
    const SAMPLE: &str = "version = 1\nname = \"a sample that is long enough\"\n";
    check_mutations(&[SAMPLE], |text| text == SAMPLE);
}
