//! Measures `helo serve` under load: `cargo bench --features serve --bench load`. It needs Linux.
//!
//! Many simulated players connect over loopback. Each has a profile and a terminal of 80 x 24, and
//! wins game after game at two keys a second. A key is timed until a terminal emulator shows its
//! effect. The players run on the same cores as the server.
//!
//! The table also shows the server's memory and CPU for each player, its CPU while everybody is
//! idle, and how many finished games it failed to record.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use russh::client::{self, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg};
use russh::{Channel, ChannelMsg};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const HELO: &str = env!("CARGO_BIN_EXE_helo");
/// The benchmark runs once for each of these numbers of players, and kinds of graphics.
const RUNS: [(u32, &str); 4] = [(50, "blocks"), (500, "blocks"), (500, "kitty"), (50, "sixel")];
/// The time between one player's keys.
const KEY_INTERVAL: Duration = Duration::from_millis(500);
/// Up the left edge and along the top, which wins at difficulty 0, and then Enter for `Play again`.
const GAME_KEYS: &str = "wwwwwwwwwddddddddd\r";
const GAMES_PER_PLAYER: usize = 4;
/// The wait before idle CPU is measured. It is long enough for the server's spare threads to end.
const SETTLING_TIME: Duration = Duration::from_secs(17);
/// How long idle CPU is measured for.
const IDLE_TIME: Duration = Duration::from_secs(5);
/// How long a player waits for output before the benchmark fails.
const REPLY_TIMEOUT: Duration = Duration::from_secs(60);

/// The fields of `/proc/PID/status` that give a process's current and highest use of memory.
const CURRENT_MEMORY: &str = "VmRSS:";
const PEAK_MEMORY: &str = "VmHWM:";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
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
        run_all((0..player_count).map(|number| start_game(server.port, number, graphics))).await?;

    // The players' starts are spread over the length of one game, so that they do not all finish
    // their games at the same moment.
    let start = Instant::now();
    let cpu_before = server.cpu_time()?;
    let game_length = KEY_INTERVAL * GAME_KEYS.len() as u32;
    let games = (0..)
        .zip(players)
        .map(|(number, player)| player.play(start + game_length * number / player_count));
    let players = run_all(games).await?;
    let busy_cpu = server.cpu_time()? - cpu_before;
    let kib_each = (server.memory_kib(PEAK_MEMORY)? - empty_kib) / u64::from(player_count);

    // The players stay connected, but press nothing.
    sleep(SETTLING_TIME).await;
    let cpu_before = server.cpu_time()?;
    sleep(IDLE_TIME).await;
    let idle_cpu = server.cpu_time()? - cpu_before;

    let mut latencies: Vec<_> = players.iter().flat_map(|player| &player.latencies).collect();
    latencies.sort_unstable();
    let keys = latencies.len();
    let [median, p99, worst] = [50, 99, 100].map(|percent| latencies[(keys - 1) * percent / 100]);
    let games_lost = players.len() * GAMES_PER_PLAYER - games_recorded(data.path())?;
    let total_play_time = KEY_INTERVAL * keys as u32;
    let cpu_percent_each = 100.0 * busy_cpu.div_duration_f64(total_play_time);

    let mut out = io::stdout();
    write!(
        out,
        "{player_count:>7} {graphics:>8} {keys:>6} {median:>9.2?} {p99:>9.2?} {worst:>9.2?}"
    )?;
    write!(out, " {games_lost:>11} {kib_each:>9} {cpu_percent_each:>8.3}%")?;
    writeln!(out, " {idle_cpu:>9.0?} {hashing_mib:>12}")?;
    Ok(())
}

/// Signs every player up at once, and returns the server's peak memory in KiB.
///
/// Hashing passwords takes much more memory than playing does. This uses a server of its own, so
/// that the two are measured separately.
async fn create_profiles(data: &Path, player_count: u32) -> Result<u64> {
    let server = Server::start(data)?;
    run_all((0..player_count).map(|number| sign_up(server.port, number))).await?;
    server.memory_kib(PEAK_MEMORY)
}

/// Runs all of `tasks` concurrently, and returns their results in the order in which they finish.
async fn run_all<T, F>(tasks: impl Iterator<Item = F>) -> Result<Vec<T>>
where
    T: Send + 'static,
    F: Future<Output = Result<T>> + Send + 'static,
{
    let tasks: JoinSet<_> = tasks.collect();
    tasks.join_all().await.into_iter().collect()
}

/// Returns the number of games that all profiles together have been credited with.
fn games_recorded(data: &Path) -> Result<usize> {
    let output = Command::new(HELO).args(["profile", "list", "--data-dir"]).arg(data).output()?;
    let list = String::from_utf8(output.stdout)?;

    // Each line is like "p7  (4 games, 32 coins)".
    let first_number =
        |line: &str| line.split(['(', ' ']).find_map(|word| word.parse::<usize>().ok());
    Ok(list.lines().filter_map(first_number).sum())
}

/// A running `helo serve`. Dropping it kills the server.
struct Server {
    process: Child,
    port: u16,
}

impl Server {
    /// Starts a server on a free port. Every player has the same address, so its limits are raised.
    fn start(data: &Path) -> Result<Self> {
        let process = Command::new(HELO)
            .args(["serve", "--listen", "127.0.0.1:0"])
            .args(["--max-per-address", "1000", "--max-new-profiles", "1000"])
            .arg("--data-dir")
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut server = Self { process, port: 0 };

        // The second line of output is the ssh command to connect with, which includes the port.
        let output = server.process.stdout.take().context("no output")?;
        let mut lines = BufReader::new(output).lines();
        let line = lines.nth(1).context("the server did not start")??;
        server.port = line.split(' ').find_map(|word| word.parse().ok()).context("no port")?;
        Ok(server)
    }

    /// Reads one of the server's files under `/proc`.
    fn read_proc_file(&self, name: &str) -> Result<String> {
        let path = format!("/proc/{}/{name}", self.process.id());
        std::fs::read_to_string(path).context("this benchmark needs Linux")
    }

    /// Returns the value of [`CURRENT_MEMORY`] or [`PEAK_MEMORY`].
    fn memory_kib(&self, field: &str) -> Result<u64> {
        let status = self.read_proc_file("status")?;
        let mut from_field = status.split_whitespace().skip_while(|&word| word != field);
        let value = from_field.nth(1).context("no such field")?;
        Ok(value.parse()?)
    }

    /// Returns the CPU time that the server has used so far.
    fn cpu_time(&self) -> Result<Duration> {
        // The 14th and 15th fields are user and system time, in hundredths of a second.
        let stat = self.read_proc_file("stat")?;
        let mut hundredths = 0;
        for field in stat.split(' ').skip(13).take(2) {
            hundredths += field.parse::<u64>()?;
        }
        Ok(Duration::from_millis(hundredths * 10))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// An ssh client handler that accepts any host key. It only ever meets this benchmark's own server.
struct AcceptAnyHostKey;

impl client::Handler for AcceptAnyHostKey {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        _: &russh::keys::PublicKeyOrCertificate,
    ) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// Creates the profile `p{number}`, and links that player's ssh key to it.
async fn sign_up(port: u16, number: u32) -> Result<()> {
    let mut player = Player::connect(port, number, "").await?;
    player.send_and_wait(&format!("cp{number}\rpw\rpw\t\t\t\t\r\t\r"), &["Edit profile"]).await
}

/// Connects a player who has signed up, and starts a maze at difficulty 0.
async fn start_game(port: u16, number: u32, graphics: &str) -> Result<Player> {
    let mut player = Player::connect(port, number, &format!("--graphics {graphics}")).await?;
    player.send_and_wait("\r0\r", &["Steps 0 "]).await?;
    Ok(player)
}

/// Returns the text that appears once the key at `index` in [`GAME_KEYS`] has taken effect.
fn text_after_key(index: usize) -> String {
    let steps_to_win = GAME_KEYS.len() - 1;
    let steps = (index + 1) % GAME_KEYS.len();
    if steps == steps_to_win { "You won".into() } else { format!("Steps {steps} ") }
}

/// A simulated player: an ssh connection, and an emulator of their terminal.
struct Player {
    _connection: Handle<AcceptAnyHostKey>,
    channel: Channel<Msg>,
    terminal: vt100::Parser,
    /// How long each key that [`play`](Self::play) pressed took to show its effect.
    latencies: Vec<Duration>,
}

impl Player {
    /// Connects with a key that is derived from `number`, so that each player always has the same.
    /// An empty `command` opens the arcade.
    async fn connect(port: u16, number: u32, command: &str) -> Result<Self> {
        let seed = std::array::from_fn(|index| number.to_le_bytes()[index % 4]);
        let private_key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
        let key = PrivateKeyWithHashAlg::new(Arc::new(private_key), None);

        let config = Arc::new(client::Config { nodelay: true, ..Default::default() });
        let mut connection = client::connect(config, ("127.0.0.1", port), AcceptAnyHostKey).await?;
        let authentication = connection.authenticate_publickey("bench", key).await?;
        ensure!(authentication.success(), "the key was refused");

        let channel = connection.channel_open_session().await?;
        channel.request_pty(false, "xterm-256color", 80, 24, 800, 480, &[]).await?;
        if command.is_empty() {
            channel.request_shell(false).await?;
        } else {
            channel.exec(false, command).await?;
        }
        Ok(Self {
            _connection: connection,
            channel,
            terminal: vt100::Parser::default(),
            latencies: Vec::new(),
        })
    }

    /// Types `keys`, and waits until one of `texts` is on the screen.
    async fn send_and_wait(&mut self, keys: &str, texts: &[&str]) -> Result<()> {
        self.channel.data(keys.as_bytes()).await?;
        let has_text = |row: String| texts.iter().any(|text| row.contains(text));
        while !self.terminal.screen().rows(0, 80).any(has_text) {
            let Ok(Some(message)) = timeout(REPLY_TIMEOUT, self.channel.wait()).await else {
                bail!("stuck at:\n{}", self.terminal.screen().contents());
            };
            if let ChannelMsg::Data { data } = message {
                self.terminal.process(&data);
            }
        }
        Ok(())
    }

    /// Wins [`GAMES_PER_PLAYER`] games, pressing the first key at `start`.
    async fn play(mut self, start: Instant) -> Result<Self> {
        let mut due = start;
        for _ in 0..GAMES_PER_PLAYER {
            for (index, key) in GAME_KEYS.chars().enumerate() {
                let expected = text_after_key(index);
                sleep_until(due).await;
                // About one map in 15,000 has all five traps on the way, and the game ends early.
                let texts: &[&str] =
                    if key == '\r' { &[&expected] } else { &[&expected, "You lost"] };
                self.send_and_wait(&key.to_string(), texts).await?;
                // A key is timed from when it was due, and not from when it was sent. A slow reply
                // therefore also counts against the keys that it delays.
                self.latencies.push(due.elapsed());
                due += KEY_INTERVAL;
            }
        }
        Ok(self)
    }
}
