//! `helo completions` and `helo man`, both made from the definition of the arguments.

use std::io::Write;

use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::output::{Status, report};

#[derive(Args)]
pub struct Completions {
    /// The shell to print them for
    shell: Shell,
}

pub fn completions(args: &Completions, mut helo: Command) -> anyhow::Result<Status> {
    // The generator panics if a write fails, so it gets a buffer rather than a pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut helo, "helo", &mut script);
    report(|console| console.write_all(&script))
}

/// One page for everything: the game, and then a section for each subcommand.
pub fn man(helo: Command) -> anyhow::Result<Status> {
    let helo = helo.disable_help_subcommand(true);
    let page = Man::new(helo.clone());
    report(|out| {
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        page.render_options_section(out)?;
        for command in
            helo.get_subcommands().flat_map(|it| [it].into_iter().chain(it.get_subcommands()))
        {
            let (name, about) =
                (command.get_name(), command.get_about().cloned().unwrap_or_default());
            writeln!(out, ".SH \"HELO {}\"\n{about}.", name.to_uppercase())?;
            let mut options = Vec::new();
            Man::new(command.clone()).render_options_section(&mut options)?;
            let options = String::from_utf8_lossy(&options);
            options
                .lines()
                .filter(|it| !it.starts_with(".SH"))
                .try_for_each(|it| writeln!(out, "{it}"))?;
        }
        let examples = helo.get_after_help().cloned().unwrap_or_default().to_string();
        let examples = examples.trim_start_matches("Examples:\n").replace('-', "\\-");
        writeln!(out, ".SH EXAMPLES\n.nf\n{examples}\n.fi")?;
        page.render_version_section(out)
    })
}
