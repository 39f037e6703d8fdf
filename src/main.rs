//! The `helo` program.

fn main() -> std::process::ExitCode {
    helo::run()
}
