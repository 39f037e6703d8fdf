//! Measures the real program on a pseudo-terminal of 80 x 24: `cargo bench --bench terminal`.
//!
//! Each module is one benchmark, except `running`, which has the helpers that they share. To run
//! only one, name it: `cargo bench --bench terminal -- magic`.
//!
//! Things that are compared are measured in turn, so that they meet the same load on the machine.
//! Output is timed to the last byte before a silence.

#[cfg(target_os = "linux")]
mod crowded;
#[cfg(target_os = "linux")]
mod destiny;
#[cfg(target_os = "linux")]
mod gauntlet;
#[cfg(target_os = "linux")]
mod images;
#[cfg(target_os = "linux")]
mod magic;
#[cfg(target_os = "linux")]
mod robots;
#[cfg(target_os = "linux")]
mod running;
#[cfg(target_os = "linux")]
mod scrollers;

#[cfg(target_os = "linux")]
fn main() -> anyhow::Result<()> {
    type Benchmark = fn() -> anyhow::Result<()>;
    let benchmarks: [(&str, Benchmark); 7] = [
        ("robots", robots::compare),
        ("images", images::measure),
        ("crowded", crowded::compare),
        ("magic", magic::measure),
        ("gauntlet", gauntlet::measure),
        ("destiny", destiny::measure),
        ("scrollers", scrollers::measure),
    ];

    // Cargo adds flags of its own, such as `--bench`.
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, benchmark) in benchmarks {
        if chosen.as_ref().is_none_or(|chosen| chosen == name) {
            benchmark()?;
        }
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this benchmark reads /proc, so it needs Linux")
}
