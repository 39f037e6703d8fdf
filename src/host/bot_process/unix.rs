//! Starts and ends a bot's processes on Unix.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{fs, io, thread};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group};
use rustix::process::{waitpgid, waitpid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::store::lock;

/// The bot gets a process group of its own, so that one signal reaches all that it starts.
pub fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}

pub fn kill_tree(id: u32) {
    if let Some(group) = pid(id) {
        // This fails only if the whole group has ended already.
        _ = kill_process_group(group, Signal::KILL);
    }
}

/// Waits for the rest of a group that has been killed, so that none of it stays as a zombie.
pub fn wait_for_tree(id: u32) {
    let Some(group) = pid(id) else { return };
    while waitpgid(group, WaitOptions::empty()).is_ok() {}
}

/// Makes sure that nothing a bot starts outlives the program, whether that ends by dropping this or
/// by a signal.
///
/// A process can leave its group. On Linux it is found all the same, because this program becomes
/// the parent of every descendant whose own parent has ended.
pub struct BotCleanup {
    /// These are not the bots'. A shell can leave a program with children, as in `helo > >(tee)`.
    earlier_children: Vec<Pid>,
}

impl BotCleanup {
    pub fn new() -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;

        // Ctrl-C does not reach other process groups, so the bots must be ended from here.
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let earlier_children = children();
        let spared = earlier_children.clone();
        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The lock is never released, so no other bot can start.
                let running = lock(&super::RUNNING);
                for &id in running.iter() {
                    kill_tree(id);
                }
                end_children_except(&spared);
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
        Ok(Self { earlier_children })
    }
}

impl Drop for BotCleanup {
    fn drop(&mut self) {
        end_children_except(&self.earlier_children);
    }
}

/// Ending a child makes its own children ours, so this goes on until there are none.
fn end_children_except(spared: &[Pid]) {
    let mut spared = spared.to_vec();
    while let Some(child) = children().into_iter().find(|child| !spared.contains(child)) {
        match kill_process(child, Signal::KILL) {
            Ok(()) => _ = waitpid(Some(child), WaitOptions::empty()),
            Err(_) => spared.push(child),
        }
    }
}

/// Lists the children of all this program's threads. Only Linux has these files.
fn children() -> Vec<Pid> {
    let mut children = Vec::new();
    for thread in fs::read_dir("/proc/self/task").into_iter().flatten().flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().filter_map(|id| pid(id.parse().ok()?)));
    }
    children
}
