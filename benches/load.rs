//! Many players on `helo serve`, over loopback: `cargo bench --features serve --bench load`.
//!
//! Each has a profile and a terminal of 80 x 24, and wins game after game at two keys a second. A
//! key is timed until a terminal emulator shows its effect. The players share the server's cores.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use russh::client::{self, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg};
use russh::{Channel, ChannelMsg};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const HELO: &str = env!("CARGO_BIN_EXE_helo");
const CROWDS: [u32; 2] = [50, 500];
const PACE: Duration = Duration::from_millis(500);
/// Up the left edge and along the top, which wins at difficulty 0, and then `Play again`.
const GAME: &str = "wwwwwwwwwddddddddd\r";
const GAMES: usize = 4;
/// Long enough for the server's spare threads to have ended.
const SETTLING: Duration = Duration::from_secs(17);
const IDLING: Duration = Duration::from_secs(5);
const GIVE_UP: Duration = Duration::from_secs(60);

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut out = io::stdout();
    writeln!(
        out,
        "players   keys    median       p99     worst  games lost  KiB each  CPU each  idle CPU  hashing MiB"
    )?;
    for players in CROWDS {
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        // Passwords are hashed by a server of their own, whose memory is counted apart.
        let server = Server::start(data.path())?;
        all(0..players, |number| sign_up(server.port, number)).await?;
        let hashing_mib = server.status("VmHWM:")? >> 10;
        drop(server);

        let server = Server::start(data.path())?;
        let empty_kib = server.status("VmRSS:")?;
        let crowd = all(0..players, |number| sit_down(server.port, number)).await?;
        let (began, cpu_before) = (Instant::now(), server.cpu()?);
        // The starts are spread over one game, so that finishes are spread too.
        let start = |number| began + PACE * GAME.len() as u32 * number / players;
        let played = all((0..).zip(crowd), |(number, player)| player.play(start(number))).await?;
        let (cpu, kib) = (server.cpu()? - cpu_before, server.status("VmHWM:")? - empty_kib);
        sleep(SETTLING).await;
        let cpu_before = server.cpu()?;
        sleep(IDLING).await;
        let idle_cpu = server.cpu()? - cpu_before;

        let mut times: Vec<_> = played.iter().flat_map(|(_, times)| times).collect();
        times.sort_unstable();
        let [median, p99, worst] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        let lost = played.len() * GAMES - games_recorded(data.path())?;
        let share = 100.0 * cpu.div_duration_f64(PACE * times.len() as u32);
        write!(
            out,
            "{players:>7} {:>6} {median:>9.2?} {p99:>9.2?} {worst:>9.2?} {lost:>11}",
            times.len()
        )?;
        writeln!(
            out,
            " {:>9} {share:>8.3}% {idle_cpu:>9.0?} {hashing_mib:>12}",
            kib / u64::from(players)
        )?;
    }
    Ok(())
}

async fn all<I, T: Send + 'static, F>(
    items: impl Iterator<Item = I>,
    task: impl Fn(I) -> F,
) -> Result<Vec<T>>
where
    F: Future<Output = Result<T>> + Send + 'static,
{
    items.map(task).collect::<JoinSet<_>>().join_all().await.into_iter().collect()
}

/// The games that all profiles together have been credited with.
fn games_recorded(data: &Path) -> Result<usize> {
    let list =
        Command::new(HELO).args(["profile", "list", "--data-dir"]).arg(data).output()?.stdout;
    let games = |line: &str| line.split(['(', ' ']).find_map(|word| word.parse::<usize>().ok());
    Ok(String::from_utf8(list)?.lines().filter_map(games).sum())
}

struct Server {
    process: Child,
    port: u16,
}

impl Server {
    fn start(data: &Path) -> Result<Self> {
        let flags =
            "serve --listen 127.0.0.1:0 --max-per-address 1000 --max-new-profiles 1000 --data-dir";
        let mut command = Command::new(HELO);
        command.args(flags.split(' ')).arg(data).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Self { process: command.spawn()?, port: 0 };
        let mut said = BufReader::new(server.process.stdout.take().context("no output")?).lines();
        let line = said.nth(1).context("the server did not start")??;
        server.port = line.split(' ').find_map(|word| word.parse().ok()).context("no port")?;
        Ok(server)
    }

    fn read(&self, file: &str) -> Result<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.process.id()))
            .context("this benchmark needs Linux")
    }

    fn status(&self, field: &str) -> Result<u64> {
        let status = self.read("status")?;
        Ok(status
            .split_whitespace()
            .skip_while(|&it| it != field)
            .nth(1)
            .context("no such field")?
            .parse()?)
    }

    /// User and system time together, which Linux counts in hundredths of a second.
    fn cpu(&self) -> Result<Duration> {
        let ticks: Result<u64, _> =
            self.read("stat")?.split(' ').skip(13).take(2).map(str::parse::<u64>).sum();
        Ok(Duration::from_millis(ticks? * 10))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        _: &russh::keys::PublicKeyOrCertificate,
    ) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

struct Player {
    _connection: Handle<Trusting>,
    channel: Channel<Msg>,
    terminal: vt100::Parser,
}

async fn sign_up(port: u16, number: u32) -> Result<()> {
    let mut player = Player::connect(port, number).await?;
    player.press(&format!("cp{number}\rpw\rpw\t\t\t\t\r\t\r"), "Edit profile").await
}

async fn sit_down(port: u16, number: u32) -> Result<Player> {
    let mut player = Player::connect(port, number).await?;
    player.press("\r0\r", "Steps 0 ").await?;
    Ok(player)
}

impl Player {
    async fn connect(port: u16, number: u32) -> Result<Self> {
        let seed = std::array::from_fn(|index| number.to_le_bytes()[index % 4]);
        let key = PrivateKeyWithHashAlg::new(
            Arc::new(PrivateKey::from(Ed25519Keypair::from_seed(&seed))),
            None,
        );
        let config = Arc::new(client::Config { nodelay: true, ..Default::default() });
        let mut connection = client::connect(config, ("127.0.0.1", port), Trusting).await?;
        ensure!(
            connection.authenticate_publickey("bench", key).await?.success(),
            "the key was refused"
        );
        let channel = connection.channel_open_session().await?;
        channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await?;
        channel.request_shell(false).await?;
        Ok(Self { _connection: connection, channel, terminal: vt100::Parser::default() })
    }

    async fn press(&mut self, keys: &str, until: &str) -> Result<()> {
        self.channel.data(keys.as_bytes()).await?;
        while !self.terminal.screen().rows(0, 80).any(|row| row.contains(until)) {
            let heard = timeout(GIVE_UP, self.channel.wait()).await.ok().flatten();
            if let ChannelMsg::Data { data } = heard
                .with_context(|| format!("stuck at:\n{}", self.terminal.screen().contents()))?
            {
                self.terminal.process(&data);
            }
        }
        Ok(())
    }

    async fn play(mut self, start: Instant) -> Result<(Self, Vec<Duration>)> {
        let mut times = Vec::new();
        for (beat, (step, key)) in
            (0..).zip((1..).zip(GAME.chars()).cycle()).take(GAMES * GAME.len())
        {
            let effect = if step == GAME.len() - 1 {
                "You won".into()
            } else {
                format!("Steps {} ", step % GAME.len())
            };
            // Timed from when the key was due, so that a slow reply counts against the next too.
            let due = start + PACE * beat;
            sleep_until(due).await;
            self.press(&key.to_string(), &effect).await?;
            times.push(due.elapsed());
        }
        Ok((self, times))
    }
}
