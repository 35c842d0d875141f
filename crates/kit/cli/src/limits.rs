//! The options that set a judge's limits and rules, for every command that has them.

use std::time::Duration;

use kit_problem::Problem;
use kit_runner::{Language, Rules};
use kit_tester::{Conditions, Request};
use kit_words::Words;

use crate::language::help;
use crate::usage::{from_one_to, parse_seconds};

/// The largest `--memory-limit`, which is a terabyte.
const MAX_MEGABYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct LimitArgs {
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help = help(Words::help_time_limit))]
    pub(crate) time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = from_one_to(MAX_MEGABYTES))]
    #[arg(help = help(Words::help_memory_limit))]
    pub(crate) memory_limit: Option<u64>,
}

impl LimitArgs {
    /// The limits of a program in `language`: those that are given, or else the problem's own.
    pub(crate) fn for_language(&self, problem: &Problem, language: Language) -> Conditions {
        self.request().resolve(problem.limits, Some(language))
    }

    fn request(&self) -> Request {
        Request { time: self.time_limit, megabytes: self.memory_limit, rules: Rules::OnlineJudge }
    }
}

// The limits and `--noip`, for the commands that run a program. This is not a doc comment, because
// clap would print that in `--help`.
#[derive(clap::Args)]
pub(crate) struct RuleArgs {
    #[command(flatten)]
    limits: LimitArgs,
    #[arg(long, help = help(Words::help_noip))]
    noip: bool,
}

impl RuleArgs {
    pub(crate) fn rules(&self) -> Rules {
        Rules::from_noip_flag(self.noip)
    }

    /// What the user has asked for. A limit that is not given is `None`.
    pub(crate) fn request(&self) -> Request {
        Request { rules: self.rules(), ..self.limits.request() }
    }
}

/// The options that ask for `request`, as they would be typed.
pub(crate) fn options_for(request: Request) -> Vec<String> {
    let mut options = Vec::new();
    if let Some(time) = request.time {
        options.push(format!("--time-limit {}", time.as_secs_f64()));
    }
    if let Some(megabytes) = request.megabytes {
        options.push(format!("--memory-limit {megabytes}"));
    }
    if request.rules == Rules::Noip {
        options.push("--noip".to_owned());
    }
    options
}
