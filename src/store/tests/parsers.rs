//! Every parser, fed noise and real files with pieces changed.

use std::path::Path;

use chrono::{DateTime, Days};
use proptest::prelude::*;

use crate::games::destiny::engine::{self as destiny, Battle, Content, Side, tactics};
use crate::games::magic::engine::Magic;
use crate::games::maze::engine::{Direction, Map, Maze, Setup, autopilot};
use crate::kits::scroller::engine::{Hop, Runner};
use crate::model::realtime::{Live, Order};
use crate::model::{Game, Seed};
use crate::store::*;
use crate::testing::seeded;

const SAVES: [&str; 3] = [
    include_str!("../../../tests/formats/v1/saves/example.toml"),
    include_str!("../../../tests/formats/v1/saves/fog.toml"),
    include_str!("../../../tests/formats/v1/saves/own-map.toml"),
];
const SCORES: &str = include_str!("../../../tests/formats/v1/scores.toml");
const PROFILE: &str =
    include_str!("../../../tests/formats/v1-arcade/profiles/4abddbdfac191c62/profile.toml");
const MAGIC: &str = include_str!("../../../tests/formats/v1-magic/save.toml");
const RUNNER: &str = include_str!("../../../tests/formats/v1-scrollers/runner.toml");
const HOP: &str = include_str!("../../../tests/formats/v1-scrollers/hop.toml");
const DESTINY: &str = include_str!("../../../tests/formats/v1-destiny/battle.toml");
const PACK: &str = include_str!("../../../tests/formats/v1-destiny/content/extra.toml");
const RULES: &str = include_str!("../../../tests/formats/v1/rules.toml");

/// One of `samples` with a few bytes replaced, mostly in ways that leave it nearly right.
fn mutated(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        6 => "[0-9]{1,2}|255|4294967295|-1|[<>@$+^M#.?*]|[\\[\\]\"\n=]|".prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 0..300),
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), any::<bool>(), piece), 1..3);
    (prop::sample::select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, wants_digit, piece) in edits {
            let from = place.index(bytes.len());
            let digit = (from..bytes.len()).find(|&at| wants_digit && bytes[at].is_ascii_digit());
            let at = digit.unwrap_or(from);
            bytes.splice(at..=at, piece);
        }
        encoding::decode(&bytes)
    })
}

fn play_a_little(mut maze: Maze) {
    for direction in Direction::ALL.into_iter().cycle().take(12) {
        _ = maze.act(direction);
        assert!(autopilot(maze.view()).is_none_or(|hint| maze.clone().act(hint).is_ok()));
    }
}

fn plays_on<G: Live>(text: &str) {
    if let Ok(mut saved) = Saved::<G>::parse(text) {
        _ = saved.game.act(Order::Wait(40));
        assert!(Saved::<G>::parse(&saved.print().unwrap()).is_ok());
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn a_save_that_parses_plays_and_prints_as_itself(text in mutated(&SAVES)) {
        if let Ok(saved) = Saved::<Maze>::parse(&text) {
            let again = Saved::<Maze>::parse(&saved.print().unwrap()).unwrap();
            prop_assert_eq!((&again.game, again.verify()), (&saved.game, saved.verify()));
            play_a_little(saved.game);
        }
    }

    #[test]
    fn a_real_time_save_that_parses_plays_on(magic in mutated(&[MAGIC]), runner in mutated(&[RUNNER]), hop in mutated(&[HOP])) {
        plays_on::<Magic>(&magic);
        plays_on::<Runner>(&runner);
        plays_on::<Hop>(&hop);
    }

    #[test]
    fn a_map_that_parses_plays_and_prints_as_itself(text in mutated(&["; map\n$ . M >\n^ # . .\n@ + . $\n"])) {
        match text.parse::<Map>() {
            Ok(map) => {
                prop_assert_eq!(&map.to_string().parse::<Map>().unwrap(), &map);
                play_a_little(Maze::start(&Setup::with_map(Default::default(), map), Seed::new(1)));
            }
            Err(why) => prop_assert!(why.to_string().starts_with("line ")),
        }
    }

    #[test]
    fn rules_that_parse_and_fit_can_be_played(text in mutated(&[RULES])) {
        if let Ok(Ok(setup)) = files::parse_rules(&text).map(|it| Setup::generated(it, Default::default())) {
            let maze = Maze::start(&setup, Seed::new(1));
            prop_assert_eq!(maze.view().all_treasures(), setup.rules().treasures());
            play_a_little(maze);
        }
    }

    #[test]
    fn a_battle_that_parses_can_be_fought(text in mutated(&[DESTINY])) {
        if let Ok(mut saved) = Saved::<Battle>::parse(&text) {
            let plan = tactics::best(&saved.game, Side::Team);
            prop_assert_eq!(saved.game.outcome().is_none(), saved.game.act(plan).is_ok());
        }
    }

    #[test]
    fn every_level_of_a_pack_that_is_taken_can_be_fought(text in mutated(&[PACK])) {
        if let Ok(codex) = content::add(&Content::built_in(), &text) {
            for level in codex.story() {
                let mut battle = Battle::start(&destiny::Setup::new(&codex, level, vec![codex.heroes()[0].clone()]), Seed::new(1));
                prop_assert!(battle.act(tactics::best(&battle, Side::Team)).is_ok());
            }
        }
    }

    #[test]
    fn a_profile_that_parses_can_be_paid_and_printed(text in mutated(&[PROFILE])) {
    if let Ok(mut profile) = folder::seal::parse(&text, None) {
        profile.revise();
        profile.data.take(&Payment { id: Id(1), game: "maze", coins: 1, is_win: true, score: Some(1), when: 0, battle: None });
        prop_assert!(document::print(&profile).is_ok());
    }
}

#[test]
fn harm_to_a_setting_is_blamed_on_a_line(text in mutated(&["theme = \"light\"\n[keys]\nup = \"w\"\n"])) {
    let complaints = Settings::parse("file", &text).unwrap().apply(|_, _| Ok(()));
    prop_assert!(complaints.iter().all(|it| it.starts_with("file: line ")));
}

        #[test]
    fn harm_to_one_row_of_the_scores_never_costs_another(harmed in mutated(&[SCORES])) {
        let second_row = &SCORES[SCORES.rfind("[[scores]]").unwrap()..];
        match folder::scores::parse(&format!("{harmed}\n{second_row}"), Path::new("")) {
            Ok(reading) => prop_assert!(reading.scores.all().iter().any(|row| row.score == 142)),
            Err(error) => prop_assert!(matches!(error.cause, Cause::Newer(_))),
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn dropping_rows_never_changes_a_table(games in prop::collection::vec((0..9i64, 0..3u32, any::<bool>(), 0..2u64), 1..80)) {
        let (mut kept, mut all) = (Scores::default(), Vec::new());
        let mut when = DateTime::UNIX_EPOCH.fixed_offset();
        for (id, (score, difficulty, is_first, days_later)) in (0..).zip(games) {
            when = when + Days::new(days_later);
            let marks = (!is_first).then_some(RankFlag::Scripted).into_iter().collect();
            let (name, daily) = (String::new().into(), Some(when.date_naive()));
            let row = Score { score, when, name, profile: None, rules: "classic".into(), difficulty, seed: Seed::new(id), marks, daily, moves: Id(id), id: Id(id) };
            kept = kept.with(&row).unwrap_or(kept);
            all.push(row.clone());
            let unabridged = Scores::new(all.clone());
            for table in row.tables() {
                prop_assert_eq!(kept.top(table), unabridged.top(table));
            }
        }
    }
}
