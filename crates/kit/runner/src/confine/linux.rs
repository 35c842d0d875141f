//! Confinement on Linux. Landlock limits the files that a program may open, and a seccomp filter
//! takes away the system calls that reach past that.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Sandbox, seccomp};

/// The user's variables that a confined program still gets. The others may hold passwords.
const KEPT_VARIABLES: [&str; 5] = ["PATH", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH"];

/// Makes `command` start confined. It may write only to `writable`, and below it.
#[expect(unsafe_code, reason = "only the child can open its own /proc/self")]
pub(crate) fn confine(command: &mut Command, sandbox: Sandbox, writable: Vec<PathBuf>) {
    hide_variables(command);
    // SAFETY: the supervisor has one thread, so no lock is held when it forks.
    unsafe { command.pre_exec(move || restrict_self(&sandbox, &writable)) };
}

/// Removes the user's environment variables, except [`KEPT_VARIABLES`] and those that `command`
/// sets itself.
fn hide_variables(command: &mut Command) {
    let set_by_command: Vec<_> = command.get_envs().map(|(name, _)| name.to_owned()).collect();
    for (name, _) in env::vars_os() {
        let is_kept =
            set_by_command.contains(&name) || KEPT_VARIABLES.iter().any(|kept| name == *kept);
        if !is_kept {
            command.env_remove(name);
        }
    }
}

fn restrict_self(sandbox: &Sandbox, writable: &[PathBuf]) -> io::Result<()> {
    limit_files(sandbox, writable).map_err(io::Error::other)?;
    // Without capabilities, even root has only the rights that a file's permissions give it.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    seccomp::limit_calls(sandbox).map_err(io::Error::other)
}

/// Applies Landlock to this process. An older kernel enforces those of the rules that it knows.
fn limit_files(sandbox: &Sandbox, writable: &[PathBuf]) -> Result<(), landlock::RulesetError> {
    let all = AccessFs::from_all(ABI::V6);
    let reads = AccessFs::from_read(ABI::V6);
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        // The sanitizer and Java read their own memory maps.
        .add_rules(path_beneath_rules(["/proc/self"], reads))?
        .add_rules(path_beneath_rules(&sandbox.readable, reads))?
        .add_rules(path_beneath_rules(writable, all))?
        .restrict_self()?;
    Ok(())
}
