//! The progress bar of subcommands that take a long time.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Creates a bar that counts up to `length`. `unit` names what is counted, such as "games".
///
/// The bar is drawn only if standard error is a terminal, and is erased when it is dropped.
pub fn progress_bar(length: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {msg}, {eta} left")
        .expect("the template is valid")
        .progress_chars("#-");
    ProgressBar::new(length)
        .with_style(style)
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}
