//! Connects a scroller's [progress](super::play) to the store and to the title screen.

use super::engine::Rules;
use super::play::{self, PlayDate, Progress, words};
use super::tui::pages::{LevelsPopup, ProgressAccess, ShopPopup};
use super::{Scroller, ScrollerKind};
use crate::kits::realtime::def::find_rule_set;
use crate::kits::realtime::extras::{Career, CareerPage, ProgressFns};
use crate::model::Game;
use crate::play::{GameInfo, PlayerStore};
use crate::store::{Saved, StoreResult};
use crate::tui::Key::Char;

impl<K: ScrollerKind> Scroller<K> {
    const ACCESS: ProgressAccess = ProgressAccess {
        read: Self::progress_of,
        update: |store, edit| store.update_own_progress::<Self, Progress>(edit),
    };

    pub(super) const PROGRESS_FNS: ProgressFns<Self> = ProgressFns {
        record: Self::count_game,
        earned: |store| Self::progress_of(store).achievements,
        stats: |store| Ok(play::stats_lines(&store.progress::<Self, _>()?, &K::def().goals)),
    };

    pub(super) const CAREER_FNS: Career<Rules> = Career {
        opening_setup: || (K::def().main_rules)(),
        includes: Self::counts_towards_progress,
        equip: |store, rules| {
            if Self::counts_towards_progress(&rules) {
                play::equip(&rules, &Self::progress_of(store))
            } else {
                rules
            }
        },
        describe: words::describe_loadout,
        missions: |store| words::mission_list(&Self::progress_of(store), &K::def().goals),
        pages: &[
            CareerPage {
                label: "Levels",
                hint: "levels",
                keys: &[Char('l')],
                is_offered: Rules::is_one_level,
                open: |cx, rules| LevelsPopup::open(cx, rules, Self::ACCESS),
            },
            CareerPage {
                label: "Shop",
                hint: "shop",
                keys: &[Char('b')],
                is_offered: |rules| !rules.shop().is_empty(),
                open: |cx, rules| ShopPopup::open(cx, rules, Self::ACCESS),
            },
        ],
        daily_setup: |seed| play::daily_setup(&(K::def().main_rules)(), seed),
    };

    fn progress_of(store: &PlayerStore) -> Progress {
        store.progress_or_default::<Self, Progress>()
    }

    /// A player's own rules do not count, because they could be made of nothing but gold.
    fn counts_towards_progress(rules: &Rules) -> bool {
        rules.keeps_tally() && find_rule_set::<Self>(rules, Self::RULES_VERSION).is_some()
    }

    /// Adds a finished game to its player's progress, and returns the names of what it earned.
    fn count_game(store: &PlayerStore, replay: &Saved<Self>) -> StoreResult<Vec<&'static str>> {
        if !replay.record.setup().keeps_tally() || Self::category(&replay.record).is_err() {
            return Ok(Vec::new());
        }
        let when = PlayDate { date: replay.when.date_naive(), is_daily: replay.daily.is_some() };
        store.update_progress(replay, |progress: &mut Progress| {
            progress.add(replay.id, replay.game.view(), when, &K::def().goals)
        })
    }
}
