//! The progress bar of long subcommands.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that counts `length` of `unit`, such as "games". It is drawn only if standard error is a
/// terminal, and is wiped when it is dropped.
pub fn progress_bar(length: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {msg}, {eta} left")
        .expect("the template is valid")
        .progress_chars("#-");
    ProgressBar::new(length)
        .with_style(style)
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}
