//! `helo completions` and `helo man`. Both are generated from the definition of the command line.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::output::{Status, print_output};

// The arguments of `helo completions`.
#[derive(Args)]
pub struct CompletionsArgs {
    /// The shell to print completions for
    shell: Shell,
}

pub fn print_completions(args: &CompletionsArgs, mut helo: Command) -> anyhow::Result<Status> {
    // The generator panics if a write fails, so it writes to a buffer rather than to a pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut helo, "helo", &mut script);
    print_output(|console| console.write_all(&script))?;
    Ok(Status::Success)
}

/// Prints a single man page that covers `helo` itself and every subcommand.
pub fn print_man_page(helo: Command) -> anyhow::Result<Status> {
    let helo = helo.disable_help_subcommand(true);
    print_output(|console| write_man_page(&helo, console))?;
    Ok(Status::Success)
}

/// Writes the page in roff, the markup language of man pages.
fn write_man_page(helo: &Command, out: &mut dyn Write) -> io::Result<()> {
    let page = Man::new(helo.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;

    for subcommand in helo.get_subcommands() {
        write_subcommand_section(subcommand, out)?;
        for nested in subcommand.get_subcommands() {
            write_subcommand_section(nested, out)?;
        }
    }

    write_examples_section(helo, out)?;
    page.render_version_section(out)
}

/// Writes a section with a subcommand's description and flags. In roff, `.SH` starts a section.
fn write_subcommand_section(subcommand: &Command, out: &mut dyn Write) -> io::Result<()> {
    let name = subcommand.get_name().to_uppercase();
    let description = subcommand.get_about().cloned().unwrap_or_default();
    writeln!(out, ".SH \"HELO {name}\"\n{description}.")?;

    // The generator gives the flags headings of their own. Leave those out.
    let mut options = Vec::new();
    Man::new(subcommand.clone()).render_options_section(&mut options)?;
    for line in String::from_utf8_lossy(&options).lines() {
        if !line.starts_with(".SH") {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// Writes the examples from the end of `--help` as a section.
fn write_examples_section(helo: &Command, out: &mut dyn Write) -> io::Result<()> {
    let footer = helo.get_after_help().cloned().unwrap_or_default().to_string();
    // In roff, `\-` is a minus sign rather than a hyphen. Text from `.nf` to `.fi` is not reflowed.
    let examples = footer.trim_start_matches("Examples:\n").replace('-', "\\-");
    writeln!(out, ".SH EXAMPLES\n.nf\n{examples}\n.fi")
}
