//! Declares the subcommands to clap, and parses the command line. Help and usage errors are printed
//! here, in the user's language.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use gridcli::WRONG_USAGE;
use kit_problem::Problem;
use kit_problem::generate::Shape;
use kit_words::Words;

use crate::language::{help, words_for_stderr, words_for_stdout};
use crate::messages::{notify, print};
use crate::{check, explain, generate, judge, package, show, statement, stress, usage, validate};

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
#[command(disable_help_flag = true, disable_version_flag = true)]
pub(crate) struct Cli {
    #[arg(value_name = "FILE", help = help(Words::help_files))]
    pub(crate) files: Vec<PathBuf>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = help(Words::help_stress), long_about = help(Words::help_stress_long))]
    Stress(stress::StressArgs),
    #[command(about = help(Words::help_statement))]
    Statement(statement::StatementArgs),
    #[command(about = help(Words::help_explain))]
    Explain(explain::ExplainArgs),
    #[command(about = help(Words::help_show))]
    Show(show::ShowArgs),
    #[command(about = help(Words::help_judge), long_about = help(Words::help_judge_long))]
    Judge(judge::JudgeArgs),
    #[command(about = help(Words::help_package))]
    Package(package::PackageArgs),
    #[command(about = help(Words::help_check), long_about = help(Words::help_check_long))]
    Check(check::CheckArgs),
    #[command(about = help(Words::help_validate))]
    Validate(validate::ValidateArgs),
    #[command(about = help(Words::help_gen))]
    Gen(generate::GenerateArgs),
    #[command(about = help(Words::help_completions))]
    Completions {
        #[arg(help = help(Words::help_completions_shell))]
        shell: clap_complete::Shell,
    },
}

/// The parsed command, or the exit code after its help or its error has been printed.
pub(crate) fn parse(problem: &Problem, mut args: Vec<OsString>) -> Result<Cli, ExitCode> {
    let is_check = args.get(1).is_some_and(|first| first == "check");
    if is_check {
        respell_appes(&mut args);
    }
    let matches = command_line(problem).try_get_matches_from(args);
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => Ok(cli),
        Err(help) if !help.use_stderr() => {
            print_help(&help);
            Err(ExitCode::SUCCESS)
        }
        // To a judge, clap's exit code 2 means that the contestant's output has the wrong format.
        Err(error) if is_check => {
            let message = translation(&error).unwrap_or_else(|| error.to_string());
            Err(check::fail(message.trim_end()))
        }
        Err(error) => {
            print_usage_error(&error);
            Err(ExitCode::from(WRONG_USAGE))
        }
    }
}

/// `--appes` asks for the report in XML. testlib spells it with one dash, which clap would read as
/// several short flags.
fn respell_appes(args: &mut [OsString]) {
    for arg in args {
        if arg.eq_ignore_ascii_case("-appes") {
            *arg = "--appes".into();
        }
    }
}

/// clap's description of the whole command line, with the name and the shapes of `problem`.
pub(crate) fn command_line(problem: &Problem) -> clap::Command {
    let shapes = Shape::all(problem)
        .into_iter()
        .map(|shape| PossibleValue::new(shape.name).help(help(shape.about)));
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = Cli::command()
        .name(problem.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about(help(problem.about))
        .mut_subcommand("gen", |command| {
            command.mut_arg("shape", |shape| shape.value_parser(PossibleValuesParser::new(shapes)))
        })
        .mut_subcommands(with_common_parts)
        .arg(version.help(help(Words::help_version)));
    with_common_parts(command)
}

/// Adds the options that every command has, and replaces clap's English headings.
fn with_common_parts(command: clap::Command) -> clap::Command {
    let language = Arg::new("lang").long("lang").value_name("LANGUAGE").value_parser(["en", "zh"]);
    let help_flag = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    command
        .args([language.help(help(Words::help_lang)), help_flag.help(help(Words::help_help))])
        .help_template(format!(
            "{{about-with-newline}}\n{}{{usage}}\n\n{{all-args}}",
            help(Words::help_usage_heading)
        ))
        .subcommand_help_heading(help(Words::help_commands_heading))
        .mut_args(|arg| {
            let heading = if arg.is_positional() {
                Words::help_arguments_heading
            } else {
                Words::help_options_heading
            };
            arg.help_heading(help(heading))
        })
}

fn print_usage_error(error: &clap::Error) {
    if let Some(message) = translation(error) {
        notify(message);
    } else {
        // If this fails, there is no other place to report it.
        let _ = error.print();
    }
}

/// `error` in the user's language. In English this is `None`, and clap's own message is used.
fn translation(error: &clap::Error) -> Option<String> {
    let words = words_for_stderr();
    if is_english(words) {
        return None;
    }
    Some(usage::describe(error, words).to_string())
}

/// Prints the help or the version, which clap gives as an error. A failed write is not reported.
fn print_help(help: &clap::Error) {
    if is_english(words_for_stdout()) {
        let _ = help.print();
        return;
    }
    // clap has no setting for labels such as "default", so they are replaced in the finished text.
    let mut text = help.to_string();
    for label in [Words::help_default_label, Words::help_values_label, Words::help_values_heading] {
        text = text.replace(&*label(Words::english()), &label(words_for_stdout()));
    }
    let _ = print(&text);
}

fn is_english(words: &Words) -> bool {
    words.code() == Words::english().code()
}
