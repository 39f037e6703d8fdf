//! A simulated player.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use russh::client::{self, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg};
use russh::{Channel, ChannelMsg};
use tokio::time::timeout;

/// How long a player waits for output before the benchmark fails.
const REPLY_TIMEOUT: Duration = Duration::from_secs(60);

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

/// A simulated player: an ssh connection, and an emulator of their terminal.
pub struct Player {
    _connection: Handle<AcceptAnyHostKey>,
    channel: Channel<Msg>,
    terminal: vt100::Parser,
}

impl Player {
    /// Connects with a key that is derived from `number`, so that each player always has the same.
    /// An empty `command` opens the arcade.
    pub async fn connect(port: u16, number: u32, command: &str) -> Result<Self> {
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
        Ok(Self { _connection: connection, channel, terminal: vt100::Parser::default() })
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen().rows(0, 80).any(|row| row.contains(text))
    }

    pub async fn send(&mut self, keys: &str) -> Result<()> {
        Ok(self.channel.data(keys.as_bytes()).await?)
    }

    /// Waits for the next message from the server, and shows it on the terminal.
    pub async fn read(&mut self) -> Result<()> {
        let Ok(Some(message)) = timeout(REPLY_TIMEOUT, self.channel.wait()).await else {
            bail!("stuck at:\n{}", self.screen().contents());
        };
        if let ChannelMsg::Data { data } = message {
            self.terminal.process(&data);
        }
        Ok(())
    }

    /// Waits until one of `texts` is on the screen.
    pub async fn wait_for(&mut self, texts: &[&str]) -> Result<()> {
        while !texts.iter().any(|text| self.shows(text)) {
            self.read().await?;
        }
        Ok(())
    }
}
