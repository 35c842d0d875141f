//! The two ways in which programs are judged.

/// The rules under which a program is compiled, run and judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// As on an online judge: standard input and output, and `ONLINE_JUDGE` is defined.
    #[default]
    OnlineJudge,
    /// As in NOIP, the Chinese school olympiad: a program reads `NAME.in` and writes `NAME.out`,
    /// and C++14 is the only standard of C++.
    Noip,
}

impl Rules {
    /// The rules that the flag `--noip` asks for.
    #[expect(clippy::fn_params_excessive_bools, reason = "this is where the flag becomes an enum")]
    pub fn from_noip_flag(is_given: bool) -> Self {
        if is_given { Self::Noip } else { Self::OnlineJudge }
    }

    /// The size of the stack, in bytes, under a memory limit of this many `megabytes`. It is at
    /// most 1 GB.
    ///
    /// In NOIP the stack is as large as the memory limit. The online judge HUSTOJ always gives 256
    /// MB, and others give at least the memory limit, so we give the larger of the two.
    pub fn stack_bytes(self, megabytes: u64) -> u64 {
        let min_megabytes = match self {
            Self::OnlineJudge => 256,
            Self::Noip => 1,
        };
        megabytes.clamp(min_megabytes, 1024) << 20
    }
}
