//! What both front ends do alike for any real-time game.

mod reel;

pub use reel::{GhostPath, TickPlayback};

use crate::model::realtime::{Live, Order, TICKS};
use crate::model::{Record, Seed};
use crate::play::{Category, GameInfo, SeedSource, Session, SoundId, Unranked};
use crate::store::{Filter, Table};

/// All that the shared pieces need to know about a real-time game.
pub trait RealTimeInfo: Live {
    const TITLE: &'static str;
    /// Its named sets of rules. The first is the usual one.
    const RULE_SETS: &'static [RuleSet];

    /// Whether its score is the seconds survived, and not points.
    const IS_TIMED: bool;
    /// Whether another seed gives another game. If not, one ghost serves for all.
    const IS_SEEDED: bool = true;

    fn setup(variant: &str) -> Option<Self::Setup>;

    /// What is worth telling of how it stands, beside the time. The first is what runs out.
    fn counters(&self) -> Vec<(&'static str, i64)>;

    fn cues(event: &Self::Event) -> &'static [SoundId];
}

pub struct RuleSet {
    pub name: &'static str,
    pub table: &'static str,
    pub blurb: &'static str,
    pub is_premium: bool,
}

impl RuleSet {
    pub const fn free(name: &'static str, table: &'static str, blurb: &'static str) -> Self {
        Self { name, table, blurb, is_premium: false }
    }

    pub const fn premium(name: &'static str, table: &'static str, blurb: &'static str) -> Self {
        Self { name, table, blurb, is_premium: true }
    }
}

/// How the player asked to begin.
pub enum StartRequest<G: RealTimeInfo> {
    /// With a new game, or the screen that starts one.
    Offer(G::Setup, Option<Seed>),
    /// With this very game, racing the given ghost or else the player's own.
    Game(Box<Session<G>>, Option<GhostPath>),
}

impl<G: RealTimeInfo> StartRequest<G> {
    pub fn session(self, seeds: &mut SeedSource) -> (Session<G>, Option<GhostPath>) {
        match self {
            Self::Offer(setup, seed) => (Session::start(setup, seed, seeds), None),
            Self::Game(session, rival) => (*session, rival),
        }
    }
}

pub fn rule_set_of<G: RealTimeInfo>(setup: &G::Setup) -> Option<&'static RuleSet> {
    G::RULE_SETS.iter().find(|it| G::setup(it.name).as_ref() == Some(setup))
}

/// The table that a game with this setup is shown beside.
pub fn table_for<G: RealTimeInfo>(setup: &G::Setup) -> Table<'static> {
    Table {
        rules: rule_set_of::<G>(setup).unwrap_or(&G::RULE_SETS[0]).table,
        filter: Filter::AllTime,
    }
}

/// Ticks as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    format!("{}:{:02}", ticks / TICKS / 60, ticks / TICKS % 60)
}

impl<G: RealTimeInfo> GameInfo for G {
    const IS_LONG: bool = true;
    const RANKS_LOSSES: bool = true;
    const POINTS_PER_COIN: u64 = if G::IS_TIMED { 10 } else { 100 };

    fn tables() -> Vec<&'static str> {
        G::RULE_SETS.iter().map(|it| it.table).collect()
    }

    fn points(score: i64) -> String {
        match G::IS_TIMED {
            true => clock(u32::try_from(score).unwrap_or(0).saturating_mul(TICKS)),
            false => score.to_string(),
        }
    }

    fn category(record: &Record<Self>) -> Result<Category, Unranked> {
        if record.actions().iter().any(|order| matches!(order, Order::Set(..))) {
            return Err(Unranked::ChangedRules);
        }
        Ok(Category {
            rules: rule_set_of::<G>(record.setup()).ok_or(Unranked::OwnRules)?.table,
            difficulty: 0,
        })
    }

    fn ghost_key(record: &Record<Self>) -> String {
        let seed = if G::IS_SEEDED { record.seed() } else { Seed::new(0) };
        format!("{seed} {}", serde_json::to_string(record.setup()).unwrap_or_default())
    }

    fn title(record: &Record<Self>) -> String {
        format!(
            "{} {}",
            rule_set_of::<G>(record.setup()).map_or("custom", |it| it.name),
            record.seed()
        )
    }

    fn progress(&self) -> String {
        let counters: String =
            self.counters().iter().map(|(name, value)| format!(", {name} {value}")).collect();
        format!(
            "{} {}{counters}",
            if self.outcome().is_some() { "ended at" } else { "time" },
            clock(self.ticks())
        )
    }
}
