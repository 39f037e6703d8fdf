//! Tests the parsers of profiles, settings and score tables on files with a few bytes changed.

use std::path::Path;

use crate::store::{Cause, Id, Payment, Settings, document, folder};
use crate::testing::mutations::check_mutations;

const SCORES: &str = include_str!("../../../tests/formats/v1/scores.toml");
const PROFILE: &str =
    include_str!("../../../tests/formats/v1-arcade/profiles/4abddbdfac191c62/profile.toml");

#[test]
fn a_profile_that_parses_can_be_paid_and_printed() {
    check_mutations(&[PROFILE], |text| {
        let Ok(mut profile) = folder::seal::parse_profile(text, None) else { return false };
        profile.bump_revision();
        let payment = Payment { id: Id(1), game: "any", is_win: true, score: Some(1) };
        profile.data.pay(&payment, &|_| Ok(())).unwrap();
        document::to_toml(&profile).unwrap();
        true
    });
}

#[test]
fn every_warning_about_a_setting_names_its_line() {
    check_mutations(&["theme = \"light\"\n[keys]\nup = \"w\"\n"], |text| {
        let warnings = Settings::parse("file", text).unwrap().apply(|_, _| Ok(()));
        assert!(warnings.iter().all(|warning| warning.starts_with("file: line ")));
        warnings.is_empty()
    });
}

#[test]
fn damage_to_one_row_of_the_scores_never_loses_another() {
    let intact_row = &SCORES[SCORES.rfind("[[scores]]").unwrap()..];
    check_mutations(&[SCORES], |text| {
        match folder::scores::parse(&format!("{text}\n{intact_row}"), Path::new("")) {
            Ok(loaded) => {
                assert!(loaded.scores.all().iter().any(|row| row.score == 142));
                loaded.damage.is_none()
            }
            Err(error) => {
                assert!(matches!(error.cause, Cause::NewerFormat(_)), "{error}");
                false
            }
        }
    });
}
