//! Players who each win game after game on their own.
//!
//! The table also shows the server's memory and CPU for each player, its CPU while everybody is
//! idle, and how many finished games it failed to record.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use tokio::time::{Instant, sleep, sleep_until};

use crate::player::Player;
use crate::server::{CURRENT_MEMORY, PEAK_MEMORY, Server, games_recorded};
use crate::{KEY_INTERVAL, ROUTE, arrive, create_profiles, run_all, summarise};

/// The benchmark runs once for each of these numbers of players, and kinds of graphics.
const RUNS: [(u32, &str); 4] = [(50, "blocks"), (500, "blocks"), (500, "kitty"), (50, "sixel")];
/// The route wins at difficulty 0, and then Enter plays again.
const KEYS_PER_GAME: usize = ROUTE.len() + 1;
const GAMES_PER_PLAYER: usize = 4;
/// The wait before idle CPU is measured. It is long enough for the server's spare threads to end.
const SETTLING_TIME: Duration = Duration::from_secs(17);
/// How long idle CPU is measured for.
const IDLE_TIME: Duration = Duration::from_secs(5);

pub async fn run() -> Result<()> {
    writeln!(
        io::stdout(),
        "players graphics   keys    median       p99     worst  games lost  KiB each  CPU each  idle CPU  hashing MiB"
    )?;
    for (player_count, graphics) in RUNS {
        measure(player_count, graphics).await?;
    }
    Ok(())
}

/// Runs the benchmark with `player_count` players, and prints one row of the table.
async fn measure(player_count: u32, graphics: &'static str) -> Result<()> {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let hashing_mib = create_profiles(data.path(), player_count).await? / 1024;

    let server = Server::start(data.path())?;
    let empty_kib = server.memory_kib(CURRENT_MEMORY)?;
    let players =
        arrive((0..player_count).map(|number| start_game(server.port, number, graphics))).await?;

    // The players' starts are spread over the length of one game, so that they do not all finish
    // their games at the same moment.
    let start = Instant::now();
    let cpu_before = server.cpu_time()?;
    let game_length = KEY_INTERVAL * KEYS_PER_GAME as u32;
    let games = (0..).zip(players).map(|(number, player)| {
        play(
            player,
            start + game_length * number / player_count,
            KEY_INTERVAL,
            GAMES_PER_PLAYER * KEYS_PER_GAME,
        )
    });
    let (players, latencies): (Vec<_>, Vec<_>) = run_all(games).await?.into_iter().unzip();
    let busy_cpu = server.cpu_time()? - cpu_before;
    let kib_each = (server.memory_kib(PEAK_MEMORY)? - empty_kib) / u64::from(player_count);

    // The players stay connected, but press nothing.
    sleep(SETTLING_TIME).await;
    let cpu_before = server.cpu_time()?;
    sleep(IDLE_TIME).await;
    let idle_cpu = server.cpu_time()? - cpu_before;

    let latencies = latencies.concat();
    let games_lost =
        (players.len() * GAMES_PER_PLAYER) as i64 - games_recorded(data.path(), player_count)?;
    let cpu_percent_each = 100.0 * busy_cpu.div_duration_f64(KEY_INTERVAL * latencies.len() as u32);

    let mut out = io::stdout();
    write!(out, "{player_count:>7} {graphics:>8} {}", summarise(latencies))?;
    write!(out, " {games_lost:>11} {kib_each:>9} {cpu_percent_each:>8.3}%")?;
    writeln!(out, " {idle_cpu:>9.0?} {hashing_mib:>12}")?;
    Ok(())
}

/// Connects a player who has signed up, and starts a maze at difficulty 0.
pub async fn start_game(port: u16, number: u32, graphics: &str) -> Result<Player> {
    let mut player = Player::connect(port, number, &format!("--graphics {graphics}")).await?;
    player.send("\r0\r").await?;
    player.wait_for(&["Steps 0 "]).await?;
    Ok(player)
}

/// Presses `key_count` keys, the first at `start`. Returns how long each took to show its effect.
pub async fn play(
    mut player: Player,
    start: Instant,
    interval: Duration,
    key_count: usize,
) -> Result<(Player, Vec<Duration>)> {
    let mut latencies = Vec::new();
    let mut due = start;
    for index in (0..KEYS_PER_GAME).cycle().take(key_count) {
        sleep_until(due).await;
        if let Some(key) = ROUTE.get(index..=index) {
            player.send(key).await?;
            let steps = index + 1;
            let expected =
                if steps == ROUTE.len() { "You won".into() } else { format!("Steps {steps} ") };
            // About one map in 15,000 has all five traps on the way, and the game ends early.
            player.wait_for(&[&expected, "You lost"]).await?;
        } else {
            player.send("\r").await?;
            player.wait_for(&["Steps 0 "]).await?;
        }
        latencies.push(due.elapsed());
        due += interval;
    }
    Ok((player, latencies))
}
