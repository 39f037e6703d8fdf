//! Helo on a pseudo-terminal of 80 x 24: `cargo bench --bench terminal`.
//!
//! What is compared takes turns, so that both sides meet the same load on the machine. Output is
//! timed to its last byte before a silence.

#[cfg(target_os = "linux")]
mod crowded;
#[cfg(target_os = "linux")]
mod destiny;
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
    // With a part's name as an argument, only that part is run.
    let named: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts = [
        ("robots", robots::compare as fn() -> _),
        ("crowded", crowded::compare),
        ("magic", magic::measure),
        ("destiny", destiny::measure),
        ("scrollers", scrollers::measure),
    ];
    parts
        .into_iter()
        .filter(|(name, _)| named.iter().all(|it| it == name))
        .try_for_each(|(_, part)| part())
}

#[cfg(not(target_os = "linux"))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this benchmark reads /proc, so it needs Linux")
}
