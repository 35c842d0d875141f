//! The program runs in a job object. Its children cannot leave the job, and Windows kills all of
//! them when the job's handle is closed, even if that is because the supervisor was killed.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsHandle, BorrowedHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use walkdir::WalkDir;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use crate::win32::{self, Job};
use crate::{Ending, Folder, Program, RunLimits, Usage};

/// How long we wait for each process to end after it is killed.
const MAX_TIME_TO_KILL: Duration = Duration::from_secs(2);

/// Makes the process and its children ignore Ctrl-C.
pub(crate) fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// The supervisor's process, prepared to be a parent.
pub(crate) struct Host;

/// A running program and all that it has started. They are killed when this is dropped.
pub(crate) struct ProcessTree {
    job: Job,
    child: Child,
    main_thread: OwnedHandle,
    /// The other processes that were seen in the job. A handle can be measured after the end.
    others: HashMap<u32, OwnedHandle>,
}

impl Host {
    pub(crate) fn new() -> io::Result<Self> {
        win32::turn_off_error_dialogs();
        Ok(Self)
    }

    /// A Windows program's stack is set when it is linked. A confined one has low integrity, and
    /// so can write only to what has that label. A compiler is not confined.
    pub(crate) fn spawn(
        &mut self,
        command: &mut Command,
        program: &Program,
        _: RunLimits,
    ) -> io::Result<ProcessTree> {
        if is_confined(program)
            && let Some(folder) = command.get_current_dir()
        {
            for file in WalkDir::new(folder) {
                win32::label_low(file?.path())?;
            }
        }
        let job = Job::new()?;
        // It must not run before it is in the job, and confined.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        match start_in_job(child.as_handle(), &job, program) {
            Ok(main_thread) => Ok(ProcessTree { job, child, main_thread, others: HashMap::new() }),
            Err(error) => {
                let _ = child.kill();
                Err(error)
            }
        }
    }
}

fn is_confined(program: &Program) -> bool {
    program.sandbox.is_some() && matches!(program.folder, Folder::Empty)
}

/// Puts a suspended `process` in `job`, confines it, and starts it. Returns its main thread.
fn start_in_job(process: BorrowedHandle, job: &Job, program: &Program) -> io::Result<OwnedHandle> {
    job.add(process)?;
    if is_confined(program) {
        win32::lower_integrity(process)?;
    }
    win32::resume(process)
}

impl ProcessTree {
    /// Waits up to `timeout`, and tells whether the program itself has ended.
    pub(crate) fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        win32::wait(self.child.as_handle(), timeout)
    }

    /// The CPU time so far, and the peak memory. The job's own memory figure is not used: it
    /// counts arrays that were never touched, which a judge does not.
    pub(crate) fn usage(&mut self) -> Usage {
        let running = self.job.process_ids();
        for &id in &running {
            let is_new = id != self.child.id() && !self.others.contains_key(&id);
            if is_new && let Some(handle) = win32::open_process(id) {
                self.others.insert(id, handle);
            }
        }
        let mut together = win32::peak_memory(self.child.as_handle());
        let mut largest = together;
        for (id, process) in &self.others {
            let memory = win32::peak_memory(process.as_handle());
            if running.contains(id) {
                together += memory;
            }
            largest = largest.max(memory);
        }
        // Wine measures only threads. On Windows, the job's time includes the thread's.
        let time = self.job.cpu_time().max(win32::thread_time(self.main_thread.as_handle()));
        Usage { time, memory: together.max(largest) }
    }

    /// Windows does not tell whether a thread is waiting for a core.
    pub(crate) fn wants_a_core(&self) -> bool {
        false
    }

    /// Kills whatever is left, and returns how the program itself ended.
    pub(crate) fn finish(mut self) -> io::Result<(Ending, Usage)> {
        let usage = self.usage();
        self.kill();
        let code = self.child.wait()?.code().unwrap_or(1);
        Ok((Ending::Exited(code), usage))
    }

    /// Killing takes a moment, and until then the program's files cannot be removed.
    fn kill(&self) {
        self.job.terminate();
        for process in self.others.values() {
            let _ = win32::wait(process.as_handle(), MAX_TIME_TO_KILL);
        }
        let _ = win32::wait(self.child.as_handle(), MAX_TIME_TO_KILL);
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}
