//! However the program ends, the game is kept and the terminal is restored.

use rustix::process::Signal;

use crate::support::Sandbox;
use crate::support::pty::{CTRL_C, CTRL_L, CTRL_Z, Terminal, eventually};

/// Waits until a game of three steps has been written to disk.
fn wait_for_autosave(sandbox: &Sandbox) {
    eventually(|| kept_games(sandbox).iter().any(|game| game.contains("steps = 3")));
}

/// Returns the text of every kept game.
fn kept_games(sandbox: &Sandbox) -> Vec<String> {
    sandbox.toml_files("data/kept").iter().map(|file| sandbox.read(file)).collect()
}

#[test]
fn quit_ctrl_c_and_every_signal_to_exit_keep_the_game_and_restore_the_terminal() {
    #[derive(Clone, Copy, Debug)]
    enum Ending {
        Key(&'static str),
        Signal(Signal),
    }
    let keys = ["q", CTRL_C].map(Ending::Key);
    let signals = [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT].map(Ending::Signal);

    for ending in keys.into_iter().chain(signals) {
        let sandbox = Sandbox::new();
        let mut terminal = sandbox.open_after_three_steps();

        match ending {
            Ending::Key(key) => terminal.send(key),
            Ending::Signal(signal) => terminal.signal(signal),
        };

        assert_eq!(terminal.wait_for_exit(), 0, "{ending:?}");
        terminal.assert_restored();
        assert!(terminal.text().contains("Your game is kept"));
        sandbox.assert_continues_at(3);
    }
}

#[test]
fn a_dropped_connection_keeps_the_game_whether_sighup_is_delivered_ignored_or_never_sent() {
    for (trap, sends_sighup) in [("", true), ("trap '' HUP;", true), ("", false)] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.terminal_command(&format!("{trap} exec $HELO --seed 1"));
        // Only a controlling terminal sends SIGHUP when it closes.
        command.set_controlling_tty(sends_sighup);
        let mut terminal = Terminal::start(command);

        terminal.take_three_steps().hang_up();

        assert_eq!(terminal.wait_for_exit(), 0);
        sandbox.assert_continues_at(3);
    }
}

#[test]
fn sigterm_ends_the_program_even_when_the_terminal_takes_no_more_output() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_after_three_steps();
    wait_for_autosave(&sandbox);

    // Repainting so large a window overfills the terminal's buffer. The test reads only the first
    // part, which leaves the program blocked in a write.
    terminal.resize(500, 200).wait_for("Steps 3").send(CTRL_L).read_more();
    terminal.signal(Signal::TERM);

    assert_eq!(terminal.wait_for_exit_without_reading(), 0);
    sandbox.assert_continues_at(3);
}

#[test]
fn the_game_is_kept_after_each_paint_so_it_survives_sigkill() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_after_three_steps();
    wait_for_autosave(&sandbox);

    terminal.signal(Signal::KILL).wait_for_exit();

    sandbox.assert_continues_at(3);
}

#[test]
fn enter_starts_a_new_game_even_when_one_is_kept_and_does_not_replace_it() {
    let sandbox = Sandbox::new();
    sandbox.open_after_three_steps().send("q").wait_for_exit();

    sandbox.open("").wait_for("Continue").send("\r").wait_for("Steps 0").send("wq").wait_for_exit();

    assert_eq!(kept_games(&sandbox).len(), 2);
}

#[test]
fn a_second_window_takes_a_game_over_and_the_first_is_told() {
    let sandbox = Sandbox::new();
    let mut first = sandbox.open_after_three_steps();
    wait_for_autosave(&sandbox);
    let mut second = sandbox.open("");
    second.click("Continue").wait_for("Steps 3").send("dd").wait_for("Steps 5");

    first.send("w").wait_for("Game moved");
    assert_eq!(second.send("q").wait_for_exit(), 0);
    assert_eq!(first.send(CTRL_C).wait_for_exit(), 0);

    assert_eq!(kept_games(&sandbox).len(), 1);
    sandbox.assert_continues_at(5);
}

#[test]
fn a_window_cannot_bring_back_a_game_that_another_one_has_finished() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_after_three_steps();
    wait_for_autosave(&sandbox);

    sandbox.run("", "continue uuuuuurrrrrrrrr").assert_prints("result=won");
    assert_eq!(terminal.send("q").wait_for_exit(), 0);

    assert!(!terminal.text().contains("Your game is kept"));
    assert!(kept_games(&sandbox).is_empty());
}

#[test]
fn only_the_latest_ten_games_are_kept() {
    let sandbox = Sandbox::new();
    for seed in 10..22 {
        sandbox.open(&format!("-d 0 --seed {seed}")).wait_for("Run").send("\rwq").wait_for_exit();
    }

    let kept = kept_games(&sandbox);
    for seed in 10..22 {
        let is_kept = kept.iter().any(|game| game.contains(&format!("seed = \"{seed}\"")));
        assert_eq!(is_kept, seed >= 12, "seed {seed}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_shell("PS1='ready> ' exec sh -i");
    terminal.wait_for("ready>").send("$HELO --seed 1\n").take_three_steps();

    terminal.send(CTRL_Z).wait_for("Stopped");
    assert!(!terminal.screen().alternate_screen());
    assert!(!terminal.screen().hide_cursor());

    terminal.send("fg\n").wait_for("Steps 3");
    terminal.send("w").wait_for("Steps 4");
    terminal.send("q").wait_for("Your game is kept");
}

#[test]
fn a_suspended_game_can_be_ended_from_the_shell() {
    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_shell("PS1='ready> ' exec bash --norc -i");
    terminal.wait_for("ready>").send("$HELO --seed 1\n").take_three_steps();
    terminal.send(CTRL_Z).wait_for("Stopped");

    terminal
        .send("pid=$(jobs -p); kill %1; while kill -0 $pid; do sleep 0.01; done; echo ended $?\n");

    terminal.wait_for("ended 0");
    assert!(!terminal.screen().alternate_screen());
    sandbox.assert_continues_at(3);
}

#[test]
fn ctrl_z_does_nothing_when_there_is_no_shell_to_resume_the_program() {
    let sandbox = Sandbox::new();
    sandbox.open_after_three_steps().send(CTRL_Z).send("w").wait_for("Steps 4");
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    use crate::support::pty::{PANIC_KEY, PANIC_STATUS};

    let sandbox = Sandbox::new();
    let mut terminal = sandbox.open_after_three_steps();

    assert_eq!(terminal.send(PANIC_KEY).wait_for_exit(), PANIC_STATUS);

    terminal.assert_restored();
    assert!(terminal.text().contains("panicked"));
}
