//! The sound that the program really plays. Each test has a sound server of its own, and records
//! it.

use std::fs::{self, File};
use std::process::Stdio;

use rustix::process::Signal;

use crate::support::pty::{CTRL_C, Process, Terminal, eventually};
use crate::support::{EDGE_WALK, Sandbox};

/// Put before a shell command, makes it use the test's own PulseAudio server.
const ON_PULSE: &str = "PULSE_SERVER=unix:$PWD/socket exec";
/// The file in the sandbox that the sound is recorded to.
const RECORDING: &str = "recording";
/// The recording has 8,000 samples a second, of two bytes each.
const BYTES_PER_SECOND: usize = 16_000;
/// A sample larger than this is clearly a sound. The largest possible is 32,768.
const AUDIBLE: u16 = 1_000;
/// Ctrl-T, which turns the sound off and on.
const MUTE_KEY: &str = "\x14";

/// PulseAudio with a null sink, and `parec` recording that sink to [`RECORDING`].
struct SoundServer {
    pulseaudio: Process,
    _recorder: Process,
}

impl SoundServer {
    /// Starts both programs, and waits until the recording has begun.
    fn start(sandbox: &Sandbox) -> Self {
        let spawn = |script: &str, stdout: Stdio| {
            let mut command = sandbox.shell_command(script);
            command.env("HOME", sandbox.path("")).stdout(stdout).stderr(Stdio::null());
            Process(command.spawn().unwrap())
        };

        let server = "exec pulseaudio -n --exit-idle-time=-1 --use-pid-file=no -L module-null-sink \
                      -L \"module-native-protocol-unix socket=$PWD/socket auth-anonymous=1\"";
        let pulseaudio = spawn(server, Stdio::null());
        eventually(|| sandbox.path("socket").exists());

        let parec =
            "parec -d null.monitor --format=s16le --rate=8000 --channels=1 --latency-msec=20";
        let file = File::create(sandbox.path(RECORDING)).unwrap();
        let recorder = spawn(&format!("{ON_PULSE} {parec}"), file.into());
        eventually(|| !recording(sandbox).is_empty());

        Self { pulseaudio, _recorder: recorder }
    }
}

/// Returns everything that has been recorded so far.
fn recording(sandbox: &Sandbox) -> Vec<u8> {
    fs::read(sandbox.path(RECORDING)).unwrap_or_default()
}

/// Returns the size of the largest sample in a recording. It is 0 for silence.
fn peak(recording: &[u8]) -> u16 {
    let (samples, _) = recording.as_chunks();
    samples.iter().map(|&bytes| i16::from_le_bytes(bytes).unsigned_abs()).max().unwrap_or(0)
}

/// Returns how many playback streams are open on the sound server.
fn stream_count(sandbox: &Sandbox) -> usize {
    let list = sandbox.shell(&format!("HOME=$PWD {ON_PULSE} pactl list short sink-inputs"), "");
    list.stdout.lines().count()
}

/// From the start screen of seed 1, walks to the nearest treasure, which plays a sound.
fn take_a_treasure(terminal: &mut Terminal) {
    terminal.wait_for("Run").send("\rdd").wait_for("Treasure!");
}

#[test]
#[ignore = "needs pulseaudio, parec and pactl"]
fn a_stream_is_opened_for_a_sound_and_is_closed_afterwards() {
    let sandbox = Sandbox::new();
    let _server = SoundServer::start(&sandbox);
    let mut terminal = sandbox.open_shell(&format!("{ON_PULSE} $HELO --seed 1"));
    terminal.wait_for("Run");
    assert_eq!(stream_count(&sandbox), 0);
    assert_eq!(peak(&recording(&sandbox)), 0);

    take_a_treasure(&mut terminal);

    eventually(|| peak(&recording(&sandbox)) > AUDIBLE);
    eventually(|| stream_count(&sandbox) == 0);
}

#[test]
#[ignore = "needs pulseaudio, parec and pactl"]
fn the_server_and_the_output_can_be_chosen_as_for_any_other_program() {
    let sandbox = Sandbox::new();
    let _server = SoundServer::start(&sandbox);
    std::os::unix::fs::symlink("socket", sandbox.path("native")).unwrap();
    let pactl =
        |command| sandbox.shell(&format!("HOME=$PWD {ON_PULSE} pactl {command}"), "").stdout;
    pactl("load-module module-null-sink sink_name=second");
    // Each line starts with the number of a stream, and then the number of its output.
    let used_output = || pactl("list short sink-inputs").split('\t').nth(1).map(String::from);

    let cases =
        [("PULSE_SERVER=$PWD/socket", "0"), ("PULSE_RUNTIME_PATH=$PWD PULSE_SINK=second", "1")];
    for (variables, output) in cases {
        let mut terminal = sandbox.open_shell(&format!("{variables} exec $HELO magic"));
        terminal.wait_for("Start");
        eventually(|| used_output().as_deref() == Some(output));
    }
}

#[test]
#[ignore = "needs pulseaudio, parec and pactl"]
fn nothing_is_played_when_muted_over_ssh_in_a_kiosk_or_in_text_mode() {
    let sandbox = Sandbox::new();
    let _server = SoundServer::start(&sandbox);

    let mut muted = sandbox.open_shell(&format!("{ON_PULSE} $HELO magic --rules classic --mute"));
    let mut over_ssh =
        sandbox.open_shell(&format!("SSH_CONNECTION=x {ON_PULSE} $HELO magic --rules classic"));
    muted.click("Start").wait_for("Time 0:01");
    over_ssh.click("Start").wait_for("Time 0:01");
    let command = "SSH_ORIGINAL_COMMAND='magic --rules classic'";
    let mut kiosk = sandbox.open_shell(&format!("{command} {ON_PULSE} $HELO --kiosk"));
    kiosk.click("Start").wait_for("Time 0:01");
    sandbox.shell(&format!("{ON_PULSE} $HELO --seed 1"), EDGE_WALK).assert_prints("result=won");

    // Record for one more second, in case a sound is still on its way.
    let length = recording(&sandbox).len();
    eventually(|| recording(&sandbox).len() > length + BYTES_PER_SECOND);
    assert_eq!(peak(&recording(&sandbox)), 0);
}

#[test]
#[ignore = "needs pulseaudio, parec and pactl"]
fn the_mute_key_stops_the_music_and_the_game_survives_losing_its_sound_server() {
    let sandbox = Sandbox::new();
    let server = SoundServer::start(&sandbox);
    let mut terminal = sandbox.open_shell(&format!("{ON_PULSE} $HELO magic --rules classic"));
    // The peak of the last whole half second.
    let recent_peak =
        || recording(&sandbox).chunks_exact(BYTES_PER_SECOND / 2).next_back().map(peak);

    terminal.wait_for("Start");
    eventually(|| recent_peak() > Some(AUDIBLE));
    terminal.send(MUTE_KEY);
    eventually(|| recent_peak() == Some(0));
    terminal.send(MUTE_KEY);
    eventually(|| recent_peak() > Some(AUDIBLE));

    server.pulseaudio.signal(Signal::KILL);
    terminal.send("\r").wait_for("Time 0:01");
    assert_eq!(terminal.send(CTRL_C).wait_for_exit(), 0);
    assert!(!terminal.has_written("ALSA"));
    assert!(!terminal.has_written("helo:"));
}

#[test]
#[cfg(feature = "cpal")]
fn without_a_sound_server_sound_goes_to_alsa_and_without_a_device_no_error_is_printed() {
    let sandbox = Sandbox::new();
    let open = || sandbox.open_shell("ALSA_CONFIG_PATH=$PWD/alsa.conf exec $HELO --seed 1");

    // Make ALSA's default device write to a file.
    let file = sandbox.path(RECORDING).display().to_string();
    let device = format!("type file; slave.pcm {{ type null }}; file \"{file}\"; format raw");
    sandbox.write("alsa.conf", format!("pcm.default {{ {device} }}"));
    let mut with_device = open();
    take_a_treasure(&mut with_device);
    let non_zero_bytes = || recording(&sandbox).iter().filter(|&&byte| byte != 0).count();
    eventually(|| non_zero_bytes() > BYTES_PER_SECOND);

    sandbox.write("alsa.conf", "");
    let mut without_device = open();
    take_a_treasure(&mut without_device);
    without_device.send("ddddwwwwwwwwwddd").wait_for("Par ").send("q").wait_for_exit();
    assert!(!without_device.has_written("ALSA"));
}
