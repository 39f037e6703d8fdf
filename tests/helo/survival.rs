//! However the program is ended, the game is kept and the terminal is given back.

use rustix::process::Signal;

use crate::support::Sandbox;
use crate::support::pty::{Terminal, eventually};

#[test]
fn quit_ctrl_c_and_every_polite_signal_keep_the_game_and_restore_the_terminal() {
    let keys = ["q", "\x03"].map(Ok);
    for ending in
        keys.into_iter().chain([Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT].map(Err))
    {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.three_steps_in();
        match ending {
            Ok(key) => terminal.send(key),
            Err(signal) => terminal.signal(signal),
        };
        assert_eq!(terminal.end(), 0, "{ending:?}");
        terminal.assert_restored();
        assert!(terminal.text().contains("Your game is kept"));
        sandbox.assert_continues_at(3);
    }
}

#[test]
fn a_dropped_connection_keeps_the_game_whether_sighup_is_delivered_ignored_or_never_sent() {
    for (trap, is_sent) in [("", true), ("trap '' HUP;", true), ("", false)] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.on_terminal(&format!("{trap} exec $HELO --seed 1"));
        command.set_controlling_tty(is_sent);
        assert_eq!(Terminal::start(command).take_three_steps().hang_up().end(), 0);
        sandbox.assert_continues_at(3);
    }
}

#[test]
fn sigterm_ends_the_program_even_when_the_terminal_takes_no_more_output() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.three_steps_in();
    eventually(|| {
        sandbox.list("data/kept").iter().any(|kept| sandbox.read(kept).contains("steps = 3"))
    });
    // The paint of so large a window is more than the terminal holds unread.
    terminal.resize(500, 200).see("Steps 3").send("\x0c").read();
    terminal.signal(Signal::TERM);
    assert_eq!(terminal.end_unread(), 0);
    sandbox.assert_continues_at(3);
}

#[test]
fn the_game_is_kept_after_each_paint_so_sigkill_loses_nothing_older() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.three_steps_in();
    eventually(|| {
        sandbox.list("data/kept").iter().any(|kept| sandbox.read(kept).contains("steps = 3"))
    });
    terminal.signal(Signal::KILL).end();
    sandbox.assert_continues_at(3);
}

#[test]
fn enter_still_means_run_and_a_new_game_destroys_no_kept_one() {
    let sandbox = Sandbox::new();
    sandbox.three_steps_in().send("q").end();
    sandbox.open("").see("Continue").send("\r").see("Steps 0").send("wq").end();
    assert_eq!(sandbox.list("data/kept").len(), 2);
}

#[test]
fn two_windows_keep_two_games_even_if_both_continue_the_same_one() {
    let sandbox = Sandbox::new();
    sandbox.three_steps_in().send("q").end();
    let mut windows = [sandbox.open(""), sandbox.open("")];
    windows.iter_mut().for_each(|window| _ = window.click("Continue").see("Steps 3"));
    for (window, keys) in windows.iter_mut().zip(["wq", "ddq"]) {
        assert_eq!(window.send(keys).end(), 0);
    }
    let mut kept: Vec<_> =
        sandbox.list("data/kept").iter().map(|it| sandbox.read(it).contains("steps = 5")).collect();
    kept.sort();
    assert_eq!(kept, [false, true]);
}

#[test]
fn a_game_that_another_window_took_and_finished_is_kept_all_the_same() {
    let sandbox = Sandbox::new();
    let mut first = sandbox.three_steps_in();
    eventually(|| {
        sandbox.list("data/kept").iter().any(|kept| sandbox.read(kept).contains("steps = 3"))
    });
    sandbox.run("", "continue uuuuuurrrrrrrrr").said("result=won");
    assert_eq!(first.send("q").end(), 0);
    sandbox.assert_continues_at(3);
}

#[test]
fn the_latest_ten_games_are_kept() {
    let sandbox = Sandbox::new();
    for seed in 10..22 {
        sandbox.open(&format!("-d 0 --seed {seed}")).see("Run").send("\rwq").end();
    }
    let all: Vec<_> = sandbox.list("data/kept").iter().map(|kept| sandbox.read(kept)).collect();
    let is_kept = |seed: &u32| all.iter().any(|text| text.contains(&format!("seed = \"{seed}\"")));
    assert!((10..22).filter(is_kept).eq(12..22));
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_shell("PS1='ready> ' exec sh -i");
    terminal.see("ready>").send("$HELO --seed 1\n").take_three_steps().send("\x1a").see("Stopped");
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
    terminal
        .send("fg\n")
        .see("Steps 3")
        .send("w")
        .see("Steps 4")
        .send("q")
        .see("Your game is kept");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_say_fg() {
    Sandbox::new().three_steps_in().send("\x1aw").see("Steps 4");
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.three_steps_in();
    assert_eq!(terminal.send("\x1b[34~").end(), 101);
    terminal.assert_restored();
    assert!(terminal.text().contains("panicked"));
}
