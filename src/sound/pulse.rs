//! Plays through PulseAudio, or PipeWire's stand-in for it, by speaking its protocol on a socket.

use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use anyhow::{Context, bail};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::Speaker;

const RATE: u32 = 44_100;
/// The bytes in a twentieth of a second, which is how far ahead of the ear the mixer runs.
const AHEAD: u32 = RATE / 20 * 2;
/// A server that says nothing for this long has died.
const PATIENCE: Duration = Duration::from_secs(5);

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> anyhow::Result<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().context("no server")?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        // A server that goes by who we are still wants a cookie of the right length.
        let auth = AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie.unwrap_or(vec![0; 256]),
        };
        server.version = server.version.min(server.ask::<AuthReply>(&Command::Auth(auth))?.version);
        let mut about = Props::new();
        about.set(Prop::ApplicationName, c"Helo");
        server.ask::<SetClientNameReply>(&Command::SetClientName(about))?;
        Ok(server)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> anyhow::Result<T> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}

pub fn play(speaker: &Speaker) -> anyhow::Result<()> {
    let mut server = Server::connect()?;
    let stream: CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            sink_name: Some(protocol::DEFAULT_SINK.into()),
            buffer_attr: BufferAttr { target_length: AHEAD, ..Default::default() },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        }))?;
    let mut wanted = stream.requested_bytes;
    loop {
        let mut samples = vec![0.0; (wanted / 2).min(RATE) as usize];
        if !speaker.render(&mut samples, RATE) {
            return Ok(());
        }
        let bytes: Vec<_> = samples
            .iter()
            .flat_map(|it| ((it * f32::from(i16::MAX)) as i16).to_le_bytes())
            .collect();
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = match protocol::read_command_message(&mut server.socket, server.version)?.1 {
            Command::Request(request) => request.length,
            Command::PlaybackStreamKilled(_) | Command::Error(_) => bail!("the stream has ended"),
            _ => 0,
        };
    }
}
