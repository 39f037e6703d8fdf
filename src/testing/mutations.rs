//! Feeds a parser real files in which a few bytes have been changed.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::seeded;
use crate::store::encoding;

const CASES: u32 = 1_000;

/// Calls `check` with many changed copies of `samples`. It returns true if its parser accepted the
/// text, and panics if anything is wrong.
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
        accepted.set(accepted.get() + u32::from(check(&text)));
        Ok(())
    });
    result.unwrap();
    let wanted = CASES / 20..=CASES - CASES / 20;
    assert!(wanted.contains(&accepted.get()), "{} of {CASES} files were accepted", accepted.get());
}

/// One of `samples` with one or two bytes replaced, mostly in ways that leave it nearly right.
fn mutated(samples: Vec<&'static str>) -> impl Strategy<Value = String> {
    let replacement = prop_oneof![
        6 => "[0-9]{1,2}|255|4294967295|-1|[<>@$+^M#.?*]|[\\[\\]\"\n=]|".prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 0..300),
    ];
    let edit = (any::<prop::sample::Index>(), any::<bool>(), replacement);
    (prop::sample::select(samples), prop::collection::vec(edit, 1..3)).prop_map(
        |(sample, edits)| {
            let mut bytes = sample.as_bytes().to_vec();
            for (place, wants_digit, replacement) in edits {
                let from = place.index(bytes.len());
                let digit =
                    (from..bytes.len()).find(|&at| wants_digit && bytes[at].is_ascii_digit());
                let at = digit.unwrap_or(from);
                bytes.splice(at..=at, replacement);
            }
            encoding::decode(&bytes)
        },
    )
}

#[test]
#[should_panic(expected = "files were accepted")]
fn a_parser_that_refuses_every_changed_file_fails_the_check() {
    const SAMPLE: &str = "version = 1\nname = \"a sample that is long enough\"\n";
    check_mutations(&[SAMPLE], |text| text == SAMPLE);
}
