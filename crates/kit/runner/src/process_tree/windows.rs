//! The program runs in a job object. Its children cannot leave the job, and Windows kills all of
//! them when the job's handle is closed, even if that is because the supervisor was killed.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use walkdir::WalkDir;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use crate::win32::{self, Job};
use crate::{Ending, Folder, Program, RunLimits, Usage};

/// Makes the process and its children ignore Ctrl-C.
pub(crate) fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// The supervisor's process, prepared to be a parent.
pub(crate) struct Host;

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
        let is_confined = program.sandbox.is_some() && matches!(program.folder, Folder::Empty);
        if is_confined && let Some(folder) = command.get_current_dir() {
            for file in WalkDir::new(folder) {
                win32::label_low(file?.path())?;
            }
        }
        let job = Job::new()?;
        // It must not run before it is in the job, and confined.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let process = child.as_handle();
        let mut prepared = job.add(process);
        if is_confined {
            prepared = prepared.and_then(|()| win32::lower_integrity(process));
        }
        match prepared.and_then(|()| win32::resume(process)) {
            Ok(main_thread) => Ok(ProcessTree { job, child, main_thread, others: HashMap::new() }),
            Err(error) => {
                let _ = child.kill();
                Err(error)
            }
        }
    }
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
        for &id in running.iter().filter(|&&id| id != self.child.id()) {
            if !self.others.contains_key(&id) {
                self.others.extend(win32::open_process(id).map(|handle| (id, handle)));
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

    /// Windows does not tell.
    pub(crate) fn wants_a_core(&self) -> bool {
        false
    }

    /// Kills whatever is left, and returns how the program itself ended.
    pub(crate) fn finish(mut self) -> io::Result<(Ending, Usage)> {
        let usage = self.usage();
        self.kill();
        Ok((Ending::Exited(self.child.wait()?.code().unwrap_or(1)), usage))
    }

    /// Killing takes a moment, and until then the program's files cannot be removed.
    fn kill(&self) {
        self.job.terminate();
        for process in self.others.values().map(AsHandle::as_handle).chain([self.child.as_handle()])
        {
            let _ = win32::wait(process, Duration::from_secs(2));
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
    }
}
