//! Helo on a pseudo-terminal of 80 x 24: `cargo bench --bench terminal`.
//!
//! What is compared takes turns, so that both sides meet the same load on the machine. Output is
//! timed to its last byte before a silence.

#[cfg(target_os = "linux")]
mod crowded;
#[cfg(target_os = "linux")]
mod robots;
#[cfg(target_os = "linux")]
mod running;

#[cfg(target_os = "linux")]
fn main() -> anyhow::Result<()> {
    robots::compare()?;
    crowded::compare()
}

#[cfg(not(target_os = "linux"))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this benchmark reads /proc, so it needs Linux")
}
