//! Landlock limits the files that a program may open. Seccomp takes away the system calls that
//! reach past that: permissions, times, sockets and other processes.

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Sandbox;

/// The user's other variables may hold passwords.
const VARIABLES: [&str; 5] = ["PATH", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH"];

#[rustfmt::skip]
const DENIED: &[libc::c_long] = &[
    // Permissions, owners, times and attributes. The numbers are fchmodat2, setxattrat,
    // removexattrat and file_setattr, which have no names in libc yet.
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, libc::SYS_truncate,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr, 452, 463, 466, 469,
    // Sockets. Java needs `socketpair`, so a pair is only kept from reaching another address.
    libc::SYS_socket, libc::SYS_connect, libc::SYS_sendto, libc::SYS_sendmsg, libc::SYS_sendmmsg,
    // What is shared with the user's other processes.
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_msgget, libc::SYS_semget,
    libc::SYS_mq_open, libc::SYS_add_key, libc::SYS_keyctl, libc::SYS_inotify_add_watch,
    libc::SYS_setpriority, libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_tkill,
    libc::SYS_pidfd_open,
    // The filter cannot see what these two are asked to do.
    libc::SYS_io_uring_setup, libc::SYS_clone3,
];

/// The older forms of those calls, and then of `clone`. Newer processors do not have them.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: [&[libc::c_long]; 2] = [
    &[libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat],
    &[libc::SYS_fork, libc::SYS_vfork],
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: [&[libc::c_long]; 2] = [&[], &[]];

/// Makes `command` start confined. It may write only to `writable`, and below it.
#[expect(unsafe_code, reason = "only the child can open its own /proc/self")]
pub(crate) fn confine(command: &mut Command, sandbox: Sandbox, writable: Vec<PathBuf>) {
    let set: Vec<_> = command.get_envs().map(|(name, _)| name.to_owned()).collect();
    for (name, _) in env::vars_os() {
        if !set.contains(&name) && !VARIABLES.iter().any(|kept| name == *kept) {
            command.env_remove(name);
        }
    }
    let restrict = move || {
        limit_files(&sandbox, &writable).map_err(io::Error::other)?;
        // Even root then has no more rights than the owner of a file.
        let none = CapabilitySet::empty();
        let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
        set_capabilities(None, sets)?;
        limit_calls(&sandbox).map_err(io::Error::other)
    };
    // SAFETY: the supervisor has one thread, so no lock is held when it forks.
    unsafe { command.pre_exec(restrict) };
}

/// An older kernel enforces the part of this that it knows.
fn limit_files(sandbox: &Sandbox, writable: &[PathBuf]) -> Result<(), landlock::RulesetError> {
    let (all, reads) = (AccessFs::from_all(ABI::V6), AccessFs::from_read(ABI::V6));
    let ruleset =
        Ruleset::default().handle_access(all)?.scope(Scope::from_all(ABI::V6))?.create()?;
    // The sanitizer and Java read their own memory maps.
    let ruleset = ruleset.add_rules(path_beneath_rules(["/proc/self"], reads))?;
    let ruleset = ruleset.add_rules(path_beneath_rules(&sandbox.readable, reads))?;
    ruleset.add_rules(path_beneath_rules(writable, all))?.restrict_self().map(drop)
}

fn limit_calls(sandbox: &Sandbox) -> Result<(), seccompiler::Error> {
    // On another processor there is no filter, which the trial then shows.
    let Ok(processor) = env::consts::ARCH.try_into() else { return Ok(()) };
    let if_first_argument = |comparison, value: u64| {
        let condition = SeccompCondition::new(0, SeccompCmpArgLen::Dword, comparison, value)?;
        SeccompRule::new(vec![condition]).map(|rule| vec![rule])
    };
    let always = |&call| (call, Vec::new());
    let mut denied: BTreeMap<_, _> = DENIED.iter().chain(OLDER[0]).map(always).collect();
    let on_others = if_first_argument(SeccompCmpOp::Ne, std::process::id().into())?;
    denied.extend([libc::SYS_kill, libc::SYS_tgkill].map(|call| (call, on_others.clone())));
    denied.insert(libc::SYS_prlimit64, if_first_argument(SeccompCmpOp::Ne, 0)?);
    if !sandbox.starts_programs {
        let makes_no_thread =
            if_first_argument(SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64), 0)?;
        denied.extend(OLDER[1].iter().map(always).chain([(libc::SYS_clone, makes_no_thread)]));
    }
    // With this error, the C library falls back from `clone3` to `clone`.
    let error = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = SeccompFilter::new(denied, SeccompAction::Allow, error, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
