//! Runs text mode on an ssh channel, by making the channel look like ordinary blocking streams.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::time::sleep;

use super::Panicked;
use super::channel_io::{ChannelInput, ChannelIo, ChannelMessage, ChannelOutput, Stream};
use super::connection::ConnectionState;
use super::line_editor::LineEditor;
use crate::host::throttle::CpuMeter;
use crate::host::{Streams, TextProgram};
use crate::play::PlayerStore;

/// Runs `program` on a low-priority thread, and returns its exit status.
pub async fn run(
    program: TextProgram,
    store: PlayerStore,
    channel: ChannelIo,
) -> Result<u8, Panicked> {
    let ChannelIo { input, output, terminal_size, permit, .. } = channel;
    let has_terminal = terminal_size.is_some();
    let store = Arc::new(store);
    let connection = permit.connection.clone();

    let out =
        ChannelWriter { output, stream: Stream::Stdout, has_terminal, runtime: Handle::current() };
    // On a terminal, errors go to the same stream as the output, so that the two stay in order.
    let error_stream = if has_terminal { Stream::Stdout } else { Stream::Stderr };
    let err = ChannelWriter { stream: error_stream, ..out.clone() };
    let mut script_limit = ScriptLimit {
        connection: connection.clone(),
        is_open: input.is_open.clone(),
        runtime: Handle::current(),
    };
    let reader = ChannelReader {
        input,
        echo: out.clone(),
        editor: LineEditor::default(),
        store: store.clone(),
        connection: connection.clone(),
    };

    let run_program = move || {
        let mut meter = CpuMeter::start(connection.server.limits.script_share);
        let streams = Streams {
            input: Box::new(reader),
            out: Box::new(out),
            err: Box::new(err),
            before_command: Box::new(move || script_limit.wait_for_turn(meter.take_cost())),
        };
        let status = program(&store, streams);
        connection.server.outbox_retry.schedule_if_needed(&store);
        status
    };
    let pool = &permit.connection.server.low_priority_pool;
    pool.spawn_blocking(run_program).await.map_err(|_| Panicked)
}

/// Holds a program to its share of the processor, and ends it with its channel.
struct ScriptLimit {
    connection: Arc<ConnectionState>,
    /// See [`ChannelInput::is_open`].
    is_open: watch::Receiver<()>,
    runtime: Handle,
}

impl ScriptLimit {
    /// Pays for work that has been done, by waiting if necessary. Fails if the client has gone, or
    /// is being disconnected.
    fn wait_for_turn(&mut self, cost: Duration) -> io::Result<()> {
        let connection = &self.connection;
        let mut disconnect_reason = connection.disconnect_reason.subscribe();
        if let Some(wait) =
            connection.server.script_throttles.charge(connection.permit.address, cost)
        {
            self.runtime.block_on(async {
                tokio::select! {
                    () = sleep(wait) => {}
                    _ = self.is_open.changed() => {}
                    _ = disconnect_reason.wait_for(Option::is_some) => {}
                }
            });
        }

        if let Some(reason) = *disconnect_reason.borrow() {
            return Err(io::Error::other(reason));
        }
        match self.is_open.has_changed() {
            Ok(_) => Ok(()),
            Err(_) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }
}

/// A blocking writer to one of a channel's output streams.
#[derive(Clone)]
struct ChannelWriter {
    output: ChannelOutput,
    stream: Stream,
    has_terminal: bool,
    /// The server's runtime, on which the channel's async methods are run.
    runtime: Handle,
}

impl Write for ChannelWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.has_terminal {
            // The client's terminal is in raw mode, so each line feed needs a carriage return.
            let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').collect();
            let text = lines.join(b"\r\n".as_slice());
            self.runtime.block_on(self.output.send(self.stream, &text))?;
        } else {
            self.runtime.block_on(self.output.send(self.stream, bytes))?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A blocking reader of a channel's input. If the client has a terminal, the input is echoed, and
/// can be corrected until Enter is pressed.
struct ChannelReader {
    input: ChannelInput,
    echo: ChannelWriter,
    /// Holds the input that is ready to be read, whether or not the client has a terminal.
    editor: LineEditor,
    store: Arc<PlayerStore>,
    connection: Arc<ConnectionState>,
}

impl ChannelReader {
    /// Waits for the next message from the client, and passes its input to the editor.
    fn receive(&mut self) -> io::Result<()> {
        match self.echo.runtime.block_on(self.input.next()) {
            Some(ChannelMessage::Data(typed)) if self.echo.has_terminal => {
                let echo = self.editor.feed(&typed);
                self.echo.write_all(&echo)?;
            }
            Some(ChannelMessage::Data(piped)) => self.editor.ready.extend(piped),
            Some(ChannelMessage::Resize(_)) => {}
            None => match *self.input.disconnect_reason.borrow() {
                // A script that was cut short must not look like one that reached its end.
                Some(reason) => return Err(io::Error::other(reason)),
                None => self.editor.has_ended = true,
            },
        }
        Ok(())
    }
}

impl Read for ChannelReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // This read may block for a long time. Results in the outbox should not wait for it.
        self.connection.server.outbox_retry.schedule_if_needed(&self.store);

        while self.editor.ready.is_empty() && !self.editor.has_ended {
            self.receive()?;
        }
        self.editor.ready.read(buffer)
    }
}
