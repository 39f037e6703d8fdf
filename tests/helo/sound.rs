//! What a listener really hears. Each test has a sound server of its own.

use std::fs::{self, File};
use std::process::Stdio;

use rustix::process::Signal;

use crate::support::pty::{Process, Terminal, eventually};
use crate::support::{EDGE_WALK, Sandbox};

const ON_PULSE: &str = "PULSE_SERVER=unix:$PWD/socket exec";
/// The bytes in a second of the recording.
const SECOND: usize = 16_000;

/// PulseAudio with a null sink, and `parec` recording that sink into the file `heard`.
fn studio(sandbox: &Sandbox) -> [Process; 2] {
    let start = |line: &str, out: Stdio| {
        let mut command = sandbox.program("sh");
        Process(
            command
                .args(["-c", line])
                .env("HOME", sandbox.path(""))
                .stdout(out)
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    };
    let modules = "-L module-null-sink -L \"module-native-protocol-unix socket=$PWD/socket auth-anonymous=1\"";
    let server = start(
        &format!("exec pulseaudio -n --exit-idle-time=-1 --use-pid-file=no {modules}"),
        Stdio::null(),
    );
    eventually(|| sandbox.path("socket").exists());
    let record = "parec -d null.monitor --format=s16le --rate=8000 --channels=1 --latency-msec=20";
    let recorder =
        start(&format!("{ON_PULSE} {record}"), File::create(sandbox.path("heard")).unwrap().into());
    eventually(|| !heard(sandbox).is_empty());
    [server, recorder]
}

fn heard(sandbox: &Sandbox) -> Vec<u8> {
    fs::read(sandbox.path("heard")).unwrap_or_default()
}

fn peak(recording: &[u8]) -> u16 {
    recording
        .as_chunks()
        .0
        .iter()
        .map(|&it| i16::from_le_bytes(it).unsigned_abs())
        .fold(0, u16::max)
}

fn streams(sandbox: &Sandbox) -> usize {
    sandbox
        .shell(&format!("HOME=$PWD {ON_PULSE} pactl list short sink-inputs"), "")
        .out
        .lines()
        .count()
}

fn take_a_treasure(terminal: &mut Terminal) -> &mut Terminal {
    terminal.see("Run").send("\rdd").see("Treasure!")
}

#[test]
#[ignore = "needs pulseaudio, parec and pactl"]
fn a_cue_is_heard_and_the_device_is_then_let_go() {
    let sandbox = Sandbox::new();
    let _studio = studio(&sandbox);
    let mut terminal = sandbox.open_shell(&format!("{ON_PULSE} $HELO --seed 1"));
    terminal.see("Run");
    assert_eq!((streams(&sandbox), peak(&heard(&sandbox))), (0, 0));
    take_a_treasure(&mut terminal);
    eventually(|| peak(&heard(&sandbox)) > 1_000);
    eventually(|| streams(&sandbox) == 0);
}

#[test]
#[ignore = "needs pulseaudio, parec and pactl"]
fn nothing_is_heard_when_muted_over_ssh_or_in_text_mode() {
    let sandbox = Sandbox::new();
    let _studio = studio(&sandbox);
    let mut terminals = [
        format!("{ON_PULSE} $HELO magic --mute"),
        format!("SSH_CONNECTION=x {ON_PULSE} $HELO magic"),
    ]
    .map(|it| sandbox.open_shell(&it));
    terminals.iter_mut().for_each(|it| _ = it.click("Start").see("Time 0:01"));
    sandbox.shell(&format!("{ON_PULSE} $HELO --seed 1"), EDGE_WALK).said("result=won");
    let so_far = heard(&sandbox).len();
    eventually(|| heard(&sandbox).len() > so_far + SECOND);
    assert_eq!(peak(&heard(&sandbox)), 0);
}

#[test]
#[ignore = "needs pulseaudio, parec and pactl"]
fn music_stops_at_the_mute_key_and_the_game_outlives_its_sound_server() {
    let sandbox = Sandbox::new();
    let [server, _recorder] = studio(&sandbox);
    let mut terminal = sandbox.open_shell(&format!("{ON_PULSE} $HELO magic"));
    let last_peak = || heard(&sandbox).chunks_exact(SECOND / 2).next_back().map(peak);
    terminal.see("Start");
    eventually(|| last_peak() > Some(1_000));
    terminal.send("\x14");
    eventually(|| last_peak() == Some(0));
    terminal.send("\x14");
    eventually(|| last_peak() > Some(1_000));
    server.signal(Signal::KILL);
    assert_eq!(terminal.send("\r").see("Time 0:01").send("\x03").end(), 0);
    assert!(!terminal.wrote("ALSA") && !terminal.wrote("helo:"));
}

#[test]
#[cfg(feature = "cpal")]
fn without_a_sound_server_a_cue_goes_to_alsa_and_without_a_device_nowhere() {
    let sandbox = Sandbox::new();
    let open = || sandbox.open_shell("ALSA_CONFIG_PATH=$PWD/alsa.conf exec $HELO --seed 1");
    let file = sandbox.path("heard");
    sandbox.write(
        "alsa.conf",
        format!(
            "pcm.default {{ type file; slave.pcm {{ type null }}; file \"{}\"; format raw }}",
            file.display()
        ),
    );
    let mut terminal = open();
    take_a_treasure(&mut terminal);
    eventually(|| heard(&sandbox).iter().filter(|&&byte| byte != 0).count() > SECOND);

    sandbox.write("alsa.conf", "");
    let mut terminal = open();
    take_a_treasure(&mut terminal).send("ddddwwwwwwwwwddd").see("Par ").send("q").end();
    assert!(!terminal.wrote("ALSA"));
}
