//! The back end that plays through PulseAudio, or through PipeWire's replacement for it.
//!
//! It speaks PulseAudio's protocol directly on the server's socket, so it needs no C library.

use std::ffi::CString;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, bail};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::Speaker;

/// The number of samples in a second.
const SAMPLE_RATE: u32 = 44_100;
const BYTES_PER_SAMPLE: u32 = 2;
/// The server is asked to buffer a twentieth of a second. That is how late a new sound is heard.
const BUFFER_BYTES: u32 = SAMPLE_RATE / 20 * BYTES_PER_SAMPLE;
/// A server that does not respond for this long is assumed to have died.
const SOCKET_TIMEOUT: Duration = Duration::from_secs(5);
/// The length of the secret with which a client proves that it may use the server.
const COOKIE_BYTES: usize = 256;

/// Plays until the mixer is idle or the connection fails.
pub fn play(speaker: &Speaker) -> anyhow::Result<()> {
    let mut connection = Connection::open()?;
    let stream = connection.create_stream()?;

    let mut requested_bytes = stream.requested_bytes;
    loop {
        // Render no more than a second at a time, whatever the server asks for.
        let sample_count = (requested_bytes / BYTES_PER_SAMPLE).min(SAMPLE_RATE);
        let mut samples = vec![0.0; sample_count as usize];
        let has_more = speaker.render(&mut samples, SAMPLE_RATE);
        if !has_more {
            return Ok(());
        }
        if !samples.is_empty() {
            connection.send_samples(stream.channel, &samples)?;
        }
        requested_bytes = connection.wait_for_request()?;
    }
}

/// Returns the sockets to try, in the order that PulseAudio's own library tries them.
fn socket_paths() -> Vec<PathBuf> {
    if let Some(servers) = variable("PULSE_SERVER") {
        return servers.split_whitespace().filter_map(socket_path_of).collect();
    }
    let user_socket = match variable("PULSE_RUNTIME_PATH") {
        Some(folder) => Some(format!("{folder}/native")),
        None => variable("XDG_RUNTIME_DIR").map(|folder| format!("{folder}/pulse/native")),
    };
    user_socket.into_iter().map(PathBuf::from).collect()
}

/// Returns the path in a server's address, which is `/PATH` or `unix:/PATH`, perhaps after the id
/// of a machine in braces. An address on the network has none.
fn socket_path_of(address: &str) -> Option<PathBuf> {
    let address = address.split_once('}').map_or(address, |(_machine, rest)| rest);
    let path = address.strip_prefix("unix:").unwrap_or(address);
    path.starts_with('/').then(|| path.into())
}

/// Returns an environment variable. An empty one counts as not set.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// A connection to a PulseAudio server.
struct Connection {
    socket: BufReader<UnixStream>,
    /// The newest version of the protocol that both sides know.
    version: u16,
}

impl Connection {
    /// Connects to the user's server, authenticates, and tells the server the program's name.
    fn open() -> anyhow::Result<Self> {
        let mut sockets = socket_paths().into_iter().map(UnixStream::connect);
        let socket = sockets.find_map(Result::ok).context("no server")?;
        socket.set_read_timeout(Some(SOCKET_TIMEOUT))?;
        socket.set_write_timeout(Some(SOCKET_TIMEOUT))?;
        let mut connection =
            Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let auth = AuthParams {
            version: connection.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that only checks the user's id still wants a cookie of the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]),
        };
        let reply: AuthReply = connection.request(&Command::Auth(auth))?;
        connection.version = connection.version.min(reply.version);

        let mut properties = Props::new();
        properties.set(Prop::ApplicationName, c"Helo");
        connection.request::<SetClientNameReply>(&Command::SetClientName(properties))?;
        Ok(connection)
    }

    /// Creates a mono stream of 16-bit samples on the output that `PULSE_SINK` names, or else on
    /// the default one.
    fn create_stream(&mut self) -> anyhow::Result<CreatePlaybackStreamReply> {
        let sample_spec =
            SampleSpec { format: SampleFormat::S16Le, channels: 1, sample_rate: SAMPLE_RATE };
        let sink_name = match variable("PULSE_SINK") {
            Some(name) => CString::new(name)?,
            None => protocol::DEFAULT_SINK.into(),
        };
        self.request(&Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec,
            channel_map: ChannelMap::mono(),
            sink_name: Some(sink_name),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        }))
    }

    /// Sends a command, and waits for the server's reply.
    fn request<T: CommandReply>(&mut self, command: &Command) -> anyhow::Result<T> {
        // Only one command is outstanding at a time, so they can all have the same number.
        let sequence_number = 0;
        let socket = self.socket.get_mut();
        protocol::write_command_message(socket, sequence_number, command, self.version)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }

    /// Appends samples, which are between -1 and 1, to the stream with the given channel number.
    fn send_samples(&mut self, channel: u32, samples: &[f32]) -> anyhow::Result<()> {
        let to_bytes = |sample: &f32| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes();
        let bytes: Vec<u8> = samples.iter().flat_map(to_bytes).collect();
        let seek_offset = 0;
        protocol::write_memblock(self.socket.get_mut(), channel, &bytes, seek_offset)?;
        Ok(())
    }

    /// Waits for the server's next message, and returns how many bytes of samples it asks for.
    fn wait_for_request(&mut self) -> anyhow::Result<u32> {
        let (_, command) = protocol::read_command_message(&mut self.socket, self.version)?;
        match command {
            Command::Request(request) => Ok(request.length),
            Command::PlaybackStreamKilled(_) | Command::Error(_) => bail!("the stream has ended"),
            _ => Ok(0),
        }
    }
}
