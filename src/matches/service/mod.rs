//! The match service, which holds every room of one server.
//!
//! The list of rooms has one lock, and each room has its own. A move takes only its room's lock.
//! Code that needs both takes the list's first.

mod registry;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

pub use registry::{JoinRequest, Registry};

use super::room::SharedRoom;
use crate::store::{MatchRecord, Timestamp, lock};

/// While anybody is using the service, it is advanced at least this often. A move does not wake it,
/// so this is how late it may notice that a match is over or that a bot has to think.
const MAX_SLEEP: Duration = Duration::from_millis(100);

/// What the host gives the service.
pub struct ServiceConfig {
    pub max_rooms: usize,
    /// A random number, from which all seeds and codes come.
    pub entropy: u64,
    /// Returns the time since some fixed moment. It must never run backwards.
    pub clock: Box<dyn Fn() -> Duration + Send + Sync>,
    pub wall_clock: fn() -> Timestamp,
    /// Asks the host to call [`MatchService::advance`] soon.
    pub wake: Box<dyn Fn(&MatchService) + Send + Sync>,
}

/// The match service. Clones share the same rooms.
#[derive(Clone)]
pub struct MatchService(Arc<Shared>);

struct Shared {
    config: ServiceConfig,
    registry: Mutex<Registry>,
}

/// What the host has to do after [advancing](MatchService::advance) the service.
#[derive(Default)]
pub struct Work {
    /// The bots' thinking, which may be slow. Each job hands its result to its room.
    pub bot_jobs: Vec<Box<dyn FnOnce() + Send>>,
    /// The matches that have ended, and must now be recorded.
    pub finished: Vec<FinishedMatch>,
    /// How long the host may sleep. With `None`, it may sleep until it is woken.
    pub sleep: Option<Duration>,
}

/// A match that has ended, and has not been recorded yet.
pub struct FinishedMatch {
    pub record: MatchRecord,
    room: SharedRoom,
    service: MatchService,
}

impl FinishedMatch {
    /// Has `count` record the match. If that gives the stored match, its players are shown it.
    pub fn count_with(self, count: impl FnOnce(MatchRecord) -> Option<MatchRecord>) {
        if let Some(stored) = count(self.record) {
            self.service.registry().update_ratings(&stored.players);
            lock(&self.room).show_counted(stored);
        }
    }
}

impl MatchService {
    pub fn new(config: ServiceConfig) -> Self {
        let registry = Mutex::new(Registry::new(config.max_rooms, config.entropy));
        Self(Arc::new(Shared { config, registry }))
    }

    /// Brings every room up to the present.
    pub fn advance(&self) -> Work {
        let mut work = Work::default();
        let mut wake_at = self.now() + MAX_SLEEP;
        let rooms = self.registry().rooms.clone();
        for shared_room in rooms {
            let mut room = lock(&shared_room);
            room.advance(self.now());
            wake_at = room.next_change().map_or(wake_at, |time| time.min(wake_at));

            for (job_id, job) in room.take_bot_jobs() {
                let room = shared_room.clone();
                work.bot_jobs.push(Box::new(move || {
                    let plan = job();
                    lock(&room).extend_bot_plan(job_id, plan);
                }));
            }
            if let Some(record) = room.take_record(self.0.config.wall_clock) {
                work.finished.push(FinishedMatch {
                    record,
                    room: shared_room.clone(),
                    service: self.clone(),
                });
            }
        }

        let mut registry = self.registry();
        registry.tidy(self.now());
        if registry.is_in_use() {
            work.sleep = Some(wake_at.saturating_sub(self.now()));
        }
        work
    }

    /// Closes every room whose match has not ended, and refuses new ones. Those matches have no
    /// result, so they change no rating.
    pub fn stop(&self) {
        self.registry().stop();
    }

    pub fn is_stopped(&self) -> bool {
        self.registry().is_stopped
    }

    pub(super) fn now(&self) -> Duration {
        (self.0.config.clock)()
    }

    pub(super) fn registry(&self) -> MutexGuard<'_, Registry> {
        lock(&self.0.registry)
    }

    pub(super) fn wake(&self) {
        (self.0.config.wake)(self);
    }
}
