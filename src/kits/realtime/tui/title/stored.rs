//! Reads what the title screen shows from the store.

use crate::kits::realtime::def::RealTimeGame;
use crate::kits::realtime::extras::KeptGame;
use crate::kits::realtime::tui::playing;
use crate::play::PlayerStore;
use crate::play::stats::Earned;
use crate::store::Scores;

/// What the title screen reads from the store.
pub struct StoredData {
    pub scores: Scores,
    /// The game that Continue opens, which is the latest in either mode.
    pub kept_game: Option<KeptGame>,
    pub earned: Earned,
    /// The player's best score under any rule set, or 0 if they have none.
    pub personal_best: i64,
}

impl StoredData {
    pub fn read<G: RealTimeGame>(store: &PlayerStore) -> Self {
        let personal_best = match store.account() {
            Ok(account) => account.data.totals.get(G::NAME).map_or(0, |totals| totals.best),
            Err(_) => 0,
        };
        let kept_games = [
            G::OTHER_MODE.and_then(|mode| (mode.kept_game)(store)),
            KeptGame::latest::<G>(store, playing::open_paused),
        ];
        Self {
            scores: store.scores_or_empty(),
            kept_game: kept_games.into_iter().flatten().max_by_key(|kept| kept.when),
            earned: G::PROGRESS.map(|progress| (progress.earned)(store)).unwrap_or_default(),
            personal_best,
        }
    }
}
