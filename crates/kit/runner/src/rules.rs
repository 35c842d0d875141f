//! The two ways in which programs are judged.

/// The rules under which a program is compiled, run and judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// As on an online judge: standard input and output, and `ONLINE_JUDGE` is defined.
    #[default]
    OnlineJudge,
    /// As in NOIP: two files with the problem's name, and C++14 alone.
    Noip,
}

impl Rules {
    /// The rules that the flag `--noip` asks for.
    #[expect(clippy::fn_params_excessive_bools, reason = "this is where the flag becomes an enum")]
    pub fn from_noip_flag(is_given: bool) -> Self {
        if is_given { Self::Noip } else { Self::OnlineJudge }
    }

    /// The stack for a memory limit, up to 1 GB. NOIP gives the limit. Of the online judges, HUSTOJ
    /// gives 256 MB and others at least the limit, so we give the larger of those.
    pub fn stack_bytes(self, megabytes: u64) -> u64 {
        let min_megabytes = match self {
            Self::OnlineJudge => 256,
            Self::Noip => 1,
        };
        megabytes.clamp(min_megabytes, 1024) << 20
    }
}
