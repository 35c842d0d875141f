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

/// Starts the programs of one supervisor. Making it turns off the error dialogs of the whole
/// process, and of its children.
pub(crate) struct Host;

/// A running program and all that it has started. They are killed when this is dropped.
pub(crate) struct ProcessTree {
    job: Job,
    child: Child,
    main_thread: OwnedHandle,
    /// The program's descendants that were seen in the job, by process id. An open handle lets us
    /// read the peak memory of a process even after it has ended.
    others: HashMap<u32, OwnedHandle>,
}

impl Host {
    pub(crate) fn new() -> io::Result<Self> {
        win32::turn_off_error_dialogs();
        Ok(Self)
    }

    /// Starts `command` in a new job, and confines it if `program` is to be confined.
    ///
    /// It sets none of the limits. The stack was fixed when the program was linked, and the
    /// supervisor's monitor enforces the rest.
    pub(crate) fn spawn(
        &mut self,
        command: &mut Command,
        program: &Program,
        _: RunLimits,
    ) -> io::Result<ProcessTree> {
        if is_confined(program)
            && let Some(folder) = command.get_current_dir()
        {
            // A confined program has low integrity, so it can write only to files and folders that
            // are labelled as low.
            for file in WalkDir::new(folder) {
                win32::label_low(file?.path())?;
            }
        }
        let job = Job::new()?;
        // The program starts suspended, because it must not run before it is in the job and
        // confined. `creation_flags` replaces any earlier flags, but the supervisor sets none.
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

/// Whether `program` gets low integrity. Its folder is then labelled as low, so only a program in
/// an empty temporary folder does. A compiler has a sandbox too, but is not confined on Windows.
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
        // Processes that are running share the limit, so their peaks are added up. One that has
        // ended need not have run at the same time as they do, so its peak counts only alone.
        let mut sum_of_running = win32::peak_memory(self.child.as_handle());
        let mut largest_single = sum_of_running;
        for (id, process) in &self.others {
            let memory = win32::peak_memory(process.as_handle());
            if running.contains(id) {
                sum_of_running += memory;
            }
            largest_single = largest_single.max(memory);
        }
        // Wine gives the time of a thread, but not of a job. On Windows the job's time includes the
        // thread's, so the larger of the two is right on both.
        let time = self.job.cpu_time().max(win32::thread_time(self.main_thread.as_handle()));
        Usage { time, memory: sum_of_running.max(largest_single) }
    }

    /// Whether one of its threads is running, or would be if a core were free. Windows does not
    /// tell, so the answer is always no. The monitor then counts all the time as sleep, less an
    /// allowance that grows with the CPU time.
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

    /// Kills every process of the job, and waits for them to end. Until they have, their files
    /// cannot be removed.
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
