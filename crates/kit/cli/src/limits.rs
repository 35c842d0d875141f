//! The options that set a judge's limits, for every command that has them.

use std::time::Duration;

use kit_core::Problem;
use kit_tester::JudgeLimits;

#[derive(clap::Args)]
pub(crate) struct LimitArgs {
    /// The CPU time that a program may use for one input [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory that a program may use [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
}

impl LimitArgs {
    pub(crate) fn resolve<P: Problem>(&self) -> JudgeLimits {
        JudgeLimits {
            time: self.time_limit.unwrap_or(P::LIMITS.time),
            megabytes: self.memory_limit.unwrap_or(P::LIMITS.megabytes),
        }
    }

    /// The options that were given, as they would be typed again.
    pub(crate) fn words(&self) -> Vec<String> {
        let time = self.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64()));
        time.into_iter()
            .chain(self.memory_limit.map(|limit| format!("--memory-limit {limit}")))
            .collect()
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    // A year is as good as for ever, and cannot overflow when it is multiplied.
    let year = Duration::from_secs(365 * 24 * 3600);
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let positive = duration.filter(|duration| !duration.is_zero());
    positive.map(|duration| duration.min(year)).ok_or("expected a number of seconds above 0")
}
