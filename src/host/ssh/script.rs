//! Runs text mode on a channel, which it sees as ordinary blocking streams.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::Arc;

use tokio::runtime::Handle;

use super::channel::{ChannelInput, ChannelIo, ChannelOutput, Message, Stream};
use super::connection::ConnectionState;
use crate::host::{Script, Streams};
use crate::play::PlayerStore;

const LONGEST_TYPED_LINE: usize = 4_096;

/// Returns the exit status, or `None` if the script panicked.
pub async fn run(
    script: Script,
    store: PlayerStore,
    ChannelIo { inlet, outlet, size, lease, .. }: ChannelIo,
) -> Option<u8> {
    let out = Writer {
        outlet,
        stream: Stream::Out,
        has_terminal: size.is_some(),
        runtime: Handle::current(),
    };
    // On a terminal the two are one stream, and so stay in order.
    let err =
        Writer { stream: if out.has_terminal { Stream::Out } else { Stream::Err }, ..out.clone() };
    let (store, state) = (Arc::new(store), lease.state.clone());
    let input = Reader {
        inlet,
        echo: out.clone(),
        editor: Editor::default(),
        store: store.clone(),
        state: state.clone(),
    };
    let play = move || {
        let status = script(
            &store,
            Streams { input: Box::new(input), out: Box::new(out), err: Box::new(err) },
        );
        state.server.outbox_retry.look_after(&store);
        status
    };
    lease.state.server.backstage.spawn_blocking(play).await.ok()
}

#[derive(Clone)]
struct Writer {
    outlet: ChannelOutput,
    stream: Stream,
    has_terminal: bool,
    runtime: Handle,
}

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lines: Vec<_> = bytes.split(|&byte| byte == b'\n' && self.has_terminal).collect();
        self.runtime.block_on(self.outlet.send(self.stream, &lines.join(&b"\r\n"[..])))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Reader {
    inlet: ChannelInput,
    echo: Writer,
    editor: Editor,
    store: Arc<PlayerStore>,
    state: Arc<ConnectionState>,
}

impl Read for Reader {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        // A script may now wait for a long time, and its results should not wait with it.
        self.state.server.outbox_retry.look_after(&self.store);
        while self.editor.ready.is_empty() && !self.editor.has_ended {
            match self.echo.runtime.block_on(self.inlet.next()) {
                Some(Message::Data(data)) if self.echo.has_terminal => {
                    self.echo.write_all(&self.editor.take(&data))?
                }
                Some(Message::Data(data)) => self.editor.ready.extend(data),
                Some(Message::Resize(_)) => {}
                // A script that was cut short must not pass for one that ended.
                None => match *self.inlet.ending.borrow() {
                    Some(why) => return Err(io::Error::other(why)),
                    None => self.editor.has_ended = true,
                },
            }
        }
        self.editor.ready.read(bytes)
    }
}

/// The line editing that a local terminal's driver does, and that a client leaves to the server.
#[derive(Default)]
struct Editor {
    line: Vec<u8>,
    ready: VecDeque<u8>,
    previous: u8,
    has_ended: bool,
}

impl Editor {
    /// Takes typed bytes, and returns their echo.
    fn take(&mut self, typed: &[u8]) -> Vec<u8> {
        let (mut echo, starts_character) = (Vec::new(), |byte: &u8| byte & 0xc0 != 0x80);
        for &byte in typed {
            match (std::mem::replace(&mut self.previous, byte), byte) {
                _ if self.has_ended => break,
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    self.ready.extend(self.line.drain(..).chain(*b"\n"));
                    echo.push(b'\n');
                }
                (_, 0x03 | 0x04) => self.has_ended = true,
                (_, 0x08 | 0x7f | 0x15) => {
                    let last =
                        self.line.iter().rposition(starts_character).filter(|_| byte != 0x15);
                    let erased =
                        self.line.drain(last.unwrap_or(0)..).filter(starts_character).count();
                    echo.extend(b"\x08 \x08".repeat(erased));
                }
                (_, b' '..) if self.line.len() < LONGEST_TYPED_LINE => {
                    self.line.push(byte);
                    echo.push(byte);
                }
                _ => {}
            }
        }
        echo
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_can_be_corrected_until_it_is_entered() {
        let mut editor = Editor::default();
        assert_eq!(
            editor.take("ué\x7f\x07\r\nx\x15r".as_bytes()),
            "ué\x08 \x08\nx\x08 \x08r".as_bytes()
        );
        editor.take(b"\nlost\x03more\n");
        assert!(editor.has_ended && editor.ready == b"u\nr\n");
    }
}
