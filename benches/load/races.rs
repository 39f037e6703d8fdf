//! A crowded server, on which some of the players are in maze races.
//!
//! All the rooms start within half a second, and so are all busy at the same time. Each plays a
//! match and a rematch. A move is timed until the player sees it, and also until each rival does.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tokio::time::{Instant, sleep_until};

use crate::player::Player;
use crate::server::{PEAK_MEMORY, Server, games_recorded};
use crate::{KEY_INTERVAL, ROUTE, arrive, create_profiles, run_all, solo, summarise};

const PLAYERS: u32 = 2_000;
const RACERS: u32 = 400;
const MATCHES_PER_ROOM: usize = 2;
/// Each run has a number of players in a room, and a number of keys for each player who is not
/// racing. Those have a maze open, and spread their keys over [`SOLO_TIME`].
const RUNS: [(u32, usize); 4] = [(2, 0), (4, 0), (8, 0), (8, 12)];
const SOLO_TIME: Duration = Duration::from_secs(60);

// Where things are in a window of 80 x 24. Reading whole rows after every frame would take a good
// part of a core from the server.
const STEPS_ROW: u16 = 3;
const STEPS_COLUMNS: Range<u16> = 64..75;
const FIRST_STANDINGS_ROW: u16 = 7;
/// These have the digits of a name such as `p17`, and the end of a status such as `$1, step 5`.
const NUMBER_COLUMNS: Range<u16> = 55..58;
const STEP_COLUMNS: Range<u16> = 77..79;
/// The Danger button, which is there while the player can move.
const BUTTON_ROW: u16 = 21;
const BUTTON_COLUMNS: Range<u16> = 62..65;

/// When each move was due, by the racer's number, the count of their rounds, and the step.
type MoveTimes = Arc<Mutex<BTreeMap<(u32, usize, usize), Instant>>>;

pub async fn run() -> Result<()> {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;

    create_profiles(data.path(), PLAYERS).await?;
    for (room_size, solo_keys) in RUNS {
        measure(data.path(), room_size, solo_keys).await?;
    }
    Ok(())
}

async fn measure(data: &Path, room_size: u32, solo_keys: usize) -> Result<()> {
    let recorded_before = games_recorded(data, RACERS)?;
    let server = Server::start(data)?;
    let others =
        arrive((RACERS..PLAYERS).map(|number| solo::start_game(server.port, number, "blocks")))
            .await?;
    let move_times = MoveTimes::default();
    let racers =
        (0..RACERS).map(|number| Racer::join(server.port, number, room_size, move_times.clone()));
    let racers = arrive(racers).await?;

    let start = Instant::now() + Duration::from_secs(2);
    let cpu_before = server.cpu_time()?;
    let interval = SOLO_TIME / solo_keys.max(1) as u32;
    let solo_games = (0..).zip(others).map(|(index, player)| {
        solo::play(player, start + interval * index / (PLAYERS - RACERS), interval, solo_keys)
    });
    let races = racers.into_iter().map(|racer| racer.race(start));
    let (racers, others) = tokio::try_join!(run_all(races), run_all(solo_games))?;
    let cpu_percent = 100.0 * (server.cpu_time()? - cpu_before).div_duration_f64(start.elapsed());

    let own_moves = racers.iter().flat_map(|racer| racer.own_latencies.clone()).collect();
    let rivals_moves = racers.iter().flat_map(|racer| racer.rival_latencies.clone()).collect();
    let solo_moves = others.iter().flat_map(|(_, latencies)| latencies.clone()).collect();
    let recorded = games_recorded(data, RACERS)? - recorded_before;
    // This is negative if a match has been counted twice.
    let lost = (racers.len() * MATCHES_PER_ROOM) as i64 - recorded;
    let peak_mib = server.memory_kib(PEAK_MEMORY)? / 1024;

    let mut out = io::stdout();
    writeln!(out, "{PLAYERS} players, {RACERS} of them in rooms of {room_size}")?;
    writeln!(out, "                 count    median       p99     worst")?;
    writeln!(out, "  a racer's key {}", summarise(own_moves))?;
    writeln!(out, "  rival's move  {}", summarise(rivals_moves))?;
    writeln!(out, "  others' keys  {}", summarise(solo_moves))?;
    writeln!(out, "  {lost} results lost, {peak_mib} MiB, {cpu_percent:.0}% of a core on average")?;
    Ok(())
}

struct Racer {
    player: Player,
    number: u32,
    room_size: u32,
    move_times: MoveTimes,
    /// The number of rounds before the current one, in all matches.
    rounds: usize,
    has_begun_round: bool,
    /// The last step of this round that the standings have shown for each rival, by their number.
    steps_seen: BTreeMap<u32, usize>,
    own_latencies: Vec<Duration>,
    rival_latencies: Vec<Duration>,
}

impl Racer {
    async fn join(port: u16, number: u32, room_size: u32, move_times: MoveTimes) -> Result<Self> {
        let command = format!("race ROOM{} --graphics blocks", number / room_size);
        let mut player = Player::connect(port, number, &command).await?;
        player.wait_for(&["Private room"]).await?;
        Ok(Self {
            player,
            number,
            room_size,
            move_times,
            rounds: 0,
            has_begun_round: false,
            steps_seen: BTreeMap::new(),
            own_latencies: Vec::new(),
            rival_latencies: Vec::new(),
        })
    }

    async fn race(mut self, start: Instant) -> Result<Self> {
        let room_count = RACERS / self.room_size;
        sleep_until(start + KEY_INTERVAL * (self.number / self.room_size) / room_count).await;
        for _ in 0..MATCHES_PER_ROOM {
            self.player.send("\r").await?;
            self.player.wait_for(&["Round 1 of"]).await?;
            loop {
                while !self.can_move() && !self.sidebar_has_gone() {
                    self.read().await?;
                }
                if !self.can_move() {
                    break;
                }
                self.play_round().await?;
            }
            self.player.wait_for(&["Rematch"]).await?;
            while self.player.shows("Ratings will follow") {
                self.player.read().await?;
            }
        }
        Ok(self)
    }

    /// Follows the route until it reaches the exit, or until the player dies.
    async fn play_round(&mut self) -> Result<()> {
        self.has_begun_round = true;
        // The players of a room move at different moments, so that each move needs its own frame.
        let mut due =
            Instant::now() + KEY_INTERVAL * (self.number % self.room_size) / self.room_size;
        for (step, key) in (1..).zip(ROUTE.chars()) {
            while Instant::now() < due {
                tokio::select! {
                    result = self.read() => result?,
                    () = sleep_until(due) => {}
                }
            }
            if !self.can_move() {
                break;
            }
            self.move_times
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert((self.number, self.rounds, step), due);
            self.player.send(&key.to_string()).await?;
            let expected = format!("Steps {step} ");
            while !self.text_at(STEPS_ROW, STEPS_COLUMNS).contains(&expected) {
                self.read().await?;
            }
            self.own_latencies.push(due.elapsed());
            due += KEY_INTERVAL;
        }
        while self.can_move() {
            self.read().await?;
        }
        Ok(())
    }

    /// Reads from the server, and times each rival's move that the standings show for the first time.
    async fn read(&mut self) -> Result<()> {
        self.player.read().await?;
        // The podium has other numbers where the standings were.
        if self.sidebar_has_gone() {
            return Ok(());
        }
        if self.has_begun_round
            && !self.can_move()
            && self.text_at(STEPS_ROW, STEPS_COLUMNS).contains("Steps 0 ")
        {
            // This is the next round's countdown.
            self.has_begun_round = false;
            self.rounds += 1;
            self.steps_seen.clear();
        }
        for row in (FIRST_STANDINGS_ROW..).take(self.room_size as usize) {
            // A rival who has finished or died is shown without a step.
            let step = self.text_at(row, STEP_COLUMNS).trim().parse().unwrap_or(ROUTE.len());
            let Ok(number) =
                self.text_at(row, NUMBER_COLUMNS).trim_end_matches(['★', ' ']).parse::<u32>()
            else {
                continue;
            };
            let seen = self.steps_seen.entry(number).or_default();
            let move_times = self.move_times.lock().unwrap_or_else(PoisonError::into_inner);
            while number != self.number
                && *seen < step
                && let Some(due) = move_times.get(&(number, self.rounds, *seen + 1))
            {
                self.rival_latencies.push(due.elapsed());
                *seen += 1;
            }
        }
        Ok(())
    }

    fn text_at(&self, row: u16, columns: Range<u16>) -> String {
        self.player.screen().contents_between(row, columns.start, row, columns.end)
    }

    fn can_move(&self) -> bool {
        self.text_at(BUTTON_ROW, BUTTON_COLUMNS) == "Dan"
    }

    fn sidebar_has_gone(&self) -> bool {
        !self.text_at(STEPS_ROW, STEPS_COLUMNS).contains("Steps")
    }
}
