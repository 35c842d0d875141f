//! The system calls that a confined program may not make.

use std::collections::BTreeMap;
use std::env;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

use super::Sandbox;

/// The calls that change permissions, owners, times and attributes, which Landlock does not cover.
const FILE_CALLS: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_truncate,
    452, // fchmodat2
    463, // setxattrat
    466, // removexattrat
    469, // file_setattr
];

/// The calls that reach the network. Java needs `socketpair`, so that is allowed, but the sockets
/// that it makes cannot connect or send to any address.
const SOCKET_CALLS: &[c_long] =
    &[libc::SYS_socket, libc::SYS_connect, libc::SYS_sendmsg, libc::SYS_sendmmsg];

/// The calls that reach what is shared with the user's other processes.
const SHARING_CALLS: &[c_long] = &[
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_inotify_add_watch,
    libc::SYS_setpriority,
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_tkill,
    libc::SYS_pidfd_open,
    libc::SYS_pidfd_send_signal,
];

/// The calls that take their request through memory, which a filter cannot read.
const OPAQUE_CALLS: &[c_long] = &[libc::SYS_io_uring_setup, libc::SYS_clone3, libc::SYS_openat2];

/// The calls that send a signal. Their first argument is the process that gets it, which may only
/// be the program itself.
const SIGNAL_CALLS: &[c_long] =
    &[libc::SYS_kill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo];

/// The calls that open a file, each with the index of its flags.
#[cfg(target_arch = "x86_64")]
const OPEN_CALLS: &[(c_long, u8)] = &[(libc::SYS_open, 1), (libc::SYS_openat, 2)];
#[cfg(not(target_arch = "x86_64"))]
const OPEN_CALLS: &[(c_long, u8)] = &[(libc::SYS_openat, 2)];

/// The commands of `fcntl` that make the kernel signal a process: `F_SETOWN` and `F_SETOWN_EX`.
const OWNER_COMMANDS: [u64; 2] = [8, 15];

/// The newest call that these lists have been checked against, `file_setattr` of Linux 6.17.
const LAST_KNOWN_CALL: u32 = 469;

/// The older forms of [`FILE_CALLS`]. Newer processors do not have them.
#[cfg(target_arch = "x86_64")]
const OLD_FILE_CALLS: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_FILE_CALLS: &[c_long] = &[];

/// The older forms of `clone`. Newer processors do not have them.
#[cfg(target_arch = "x86_64")]
const FORK_CALLS: &[c_long] = &[libc::SYS_fork, libc::SYS_vfork];
#[cfg(not(target_arch = "x86_64"))]
const FORK_CALLS: &[c_long] = &[];

/// The rules for each call that is denied. A call with an empty list is always denied, and any
/// other only if one of its rules holds.
type DeniedCalls = BTreeMap<c_long, Vec<SeccompRule>>;

/// Applies the filter to this process, and to all that it starts.
pub(super) fn limit_calls(sandbox: &Sandbox) -> Result<(), seccompiler::Error> {
    // On another processor there is no filter, which the probe then shows.
    let Ok(processor) = env::consts::ARCH.try_into() else { return Ok(()) };
    // A denied call seems not to exist. The C library then falls back from `clone3` to `clone`,
    // whose flags the filter can read.
    let error = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter =
        SeccompFilter::new(denied_calls(sandbox)?, SeccompAction::Allow, error, processor)?;
    let mut program = deny_unknown_calls();
    program.extend(BpfProgram::try_from(filter)?);
    seccompiler::apply_filter(&program)
}

/// The instructions that deny every call whose number is above [`LAST_KNOWN_CALL`].
///
/// Our lists cannot name the calls of later kernels. Nor do they name the x32 form of each call,
/// whose number has a high bit set. These instructions deny both. We make them ourselves, because
/// `seccompiler` cannot test a range of call numbers.
fn deny_unknown_calls() -> BpfProgram {
    // The number of the call is at offset 0 of what a filter sees.
    let load_call_number = instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0);
    let is_unknown = instruction(libc::BPF_JMP | libc::BPF_JGT | libc::BPF_K, LAST_KNOWN_CALL);
    let skip_next_if_known = sock_filter { jf: 1, ..is_unknown };
    let error = libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32;
    let return_error = instruction(libc::BPF_RET | libc::BPF_K, error);
    vec![load_call_number, skip_next_if_known, return_error]
}

fn instruction(code: u32, operand: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k: operand }
}

fn denied_calls(sandbox: &Sandbox) -> Result<DeniedCalls, BackendError> {
    let mut denied = DeniedCalls::new();
    for call in [FILE_CALLS, OLD_FILE_CALLS, SOCKET_CALLS, SHARING_CALLS, OPAQUE_CALLS].concat() {
        denied.insert(call, Vec::new());
    }
    let own_pid = u64::from(std::process::id());
    for &call in SIGNAL_CALLS {
        denied.insert(call, vec![if_argument(0, SeccompCmpOp::Ne, own_pid)?]);
    }
    // Process 0 is the caller, which may read and set its own limits.
    denied.insert(libc::SYS_prlimit64, vec![if_argument(0, SeccompCmpOp::Ne, 0)?]);
    denied.insert(libc::SYS_sendto, vec![if_has_address()?]);
    denied.insert(libc::SYS_fcntl, if_sets_owner()?);
    for &(call, flags_index) in OPEN_CALLS {
        denied.insert(call, if_truncates_without_writing(flags_index)?);
    }
    if !sandbox.starts_programs {
        let makes_no_thread = if_argument(0, SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64), 0)?;
        denied.insert(libc::SYS_clone, vec![makes_no_thread]);
        for &call in FORK_CALLS {
            denied.insert(call, Vec::new());
        }
    }
    Ok(denied)
}

/// The rule that denies `sendto` with an address. Without one it is `send`, with which Python's
/// `asyncio` wakes itself.
fn if_has_address() -> Result<SeccompRule, BackendError> {
    const ADDRESS_INDEX: u8 = 4;
    let is_not_null =
        SeccompCondition::new(ADDRESS_INDEX, SeccompCmpArgLen::Qword, SeccompCmpOp::Ne, 0)?;
    SeccompRule::new(vec![is_not_null])
}

fn if_sets_owner() -> Result<Vec<SeccompRule>, BackendError> {
    const COMMAND_INDEX: u8 = 1;
    let mut rules = Vec::new();
    for command in OWNER_COMMANDS {
        rules.push(if_argument(COMMAND_INDEX, SeccompCmpOp::Eq, command)?);
    }
    Ok(rules)
}

/// The rules that deny opening a file with `O_TRUNC` but not for writing. Before Linux 6.2,
/// Landlock checks a truncation only if the file is also opened for writing.
fn if_truncates_without_writing(flags_index: u8) -> Result<Vec<SeccompRule>, BackendError> {
    let mask = (libc::O_ACCMODE | libc::O_TRUNC) as u64;
    let mut rules = Vec::new();
    // With both bits set, Linux opens a file for neither reading nor writing.
    for mode in [libc::O_RDONLY, libc::O_WRONLY | libc::O_RDWR] {
        let flags = (mode | libc::O_TRUNC) as u64;
        rules.push(if_argument(flags_index, SeccompCmpOp::MaskedEq(mask), flags)?);
    }
    Ok(rules)
}

/// A rule about the argument at `index`, which is an `int`.
fn if_argument(
    index: u8,
    comparison: SeccompCmpOp,
    value: u64,
) -> Result<SeccompRule, BackendError> {
    let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value)?;
    SeccompRule::new(vec![condition])
}
