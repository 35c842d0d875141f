//! Safe functions around the Windows calls that the standard library lacks.
#![expect(unsafe_code, reason = "system calls")]

use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE, LocalFree, WAIT_FAILED, WAIT_OBJECT_0};
use windows_sys::Win32::Security as security;
use windows_sys::Win32::Security::Authorization as authorization;
use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading as threading;
use windows_sys::core::w;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// Opens a thread of a process. We need the main thread of a child, which the standard library
    /// does not give us.
    fn NtGetNextThread(
        process: HANDLE,
        previous: HANDLE,
        access: u32,
        attributes: u32,
        flags: u32,
        next: *mut HANDLE,
    ) -> i32;
}

const MAX_LISTED_PROCESSES: usize = 64;
/// The last part of the identifier of low integrity, S-1-16-4096.
const SECURITY_MANDATORY_LOW_RID: u32 = 4096;
const SE_GROUP_INTEGRITY: u32 = 0x20;

/// Fails if the `status` that a call has just returned is zero.
fn check(status: i32) -> io::Result<()> {
    if status == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Takes a handle that a call has just returned, or fails if that is null.
fn take_handle(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: every caller passes a handle that has just been opened, and that nothing else owns.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// The length of this many `units`. Windows counts time in units of 100 ns.
fn duration(units: u64) -> Duration {
    Duration::from_nanos(units.saturating_mul(100))
}

/// A job object, whose processes are killed when it is dropped.
pub(crate) struct Job(OwnedHandle);

impl Job {
    pub(crate) fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null.
        let job = take_handle(unsafe { jobs::CreateJobObjectW(ptr::null(), ptr::null()) })?;
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let class = jobs::JobObjectExtendedLimitInformation;
        let size = size_of_val(&limits) as u32;
        let limits = (&raw const limits).cast();
        // SAFETY: the job is open, and `limits` points to a local of this class and size.
        let status =
            unsafe { jobs::SetInformationJobObject(job.as_raw_handle(), class, limits, size) };
        check(status)?;
        Ok(Self(job))
    }

    pub(crate) fn add(&self, process: BorrowedHandle) -> io::Result<()> {
        let job = self.0.as_raw_handle();
        // SAFETY: both handles are open.
        let status = unsafe { jobs::AssignProcessToJobObject(job, process.as_raw_handle()) };
        check(status)
    }

    pub(crate) fn terminate(&self) {
        // SAFETY: the job is open.
        unsafe { jobs::TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    pub(crate) fn cpu_time(&self) -> Duration {
        let mut times = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        self.query(jobs::JobObjectBasicAccountingInformation, &mut times);
        duration((times.TotalUserTime + times.TotalKernelTime) as u64)
    }

    /// The ids of up to [`MAX_LISTED_PROCESSES`] running processes.
    pub(crate) fn process_ids(&self) -> Vec<u32> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MAX_LISTED_PROCESSES],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; MAX_LISTED_PROCESSES] };
        self.query(jobs::JobObjectBasicProcessIdList, &mut list);
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    /// `value` must consist of integers. It stays as it is if the call fails.
    fn query<T>(&self, class: jobs::JOBOBJECTINFOCLASS, value: &mut T) {
        let job = self.0.as_raw_handle();
        let size = size_of::<T>() as u32;
        let value = ptr::from_mut(value).cast();
        // SAFETY: the job is open, and `value` has this size. Any bytes are valid for its integers.
        unsafe { jobs::QueryInformationJobObject(job, class, value, size, ptr::null_mut()) };
    }
}

/// Keeps a crash from opening a window and waiting there. Child processes inherit this setting.
pub(crate) fn turn_off_error_dialogs() {
    // SAFETY: the call takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Starts a process that was created suspended, and returns its main thread.
pub(crate) fn resume(process: BorrowedHandle) -> io::Result<OwnedHandle> {
    let access = threading::THREAD_SUSPEND_RESUME | threading::THREAD_QUERY_INFORMATION;
    let mut thread = ptr::null_mut();
    // SAFETY: the process is open, and the result goes to a local.
    unsafe { NtGetNextThread(process.as_raw_handle(), ptr::null_mut(), access, 0, 0, &mut thread) };
    let thread =
        take_handle(thread).map_err(|_| io::Error::other("cannot open its main thread"))?;
    // SAFETY: the thread is open.
    let suspend_count = unsafe { threading::ResumeThread(thread.as_raw_handle()) };
    if suspend_count == u32::MAX {
        return Err(io::Error::last_os_error());
    }
    Ok(thread)
}

/// Lets processes of low integrity write to a file, or in a folder. Windows keeps such a process
/// from writing to anything that lacks this label.
pub(crate) fn label_low(path: &Path) -> io::Result<()> {
    let path: Vec<_> = path.as_os_str().encode_wide().chain([0]).collect();
    // In SDDL: a mandatory label of low integrity, which files and folders inherit.
    let label = w!("S:(ML;OICI;NW;;;LW)");
    let mut descriptor = ptr::null_mut();
    let parse = authorization::ConvertStringSecurityDescriptorToSecurityDescriptorW;
    let revision = authorization::SDDL_REVISION_1;
    // SAFETY: `label` ends with a zero, the result goes to a local, and its size may be left out.
    check(unsafe { parse(label, revision, &mut descriptor, ptr::null_mut()) })?;
    let part = security::LABEL_SECURITY_INFORMATION;
    // SAFETY: `path` ends with a zero, and `descriptor` has just been made.
    let labelled = check(unsafe { security::SetFileSecurityW(path.as_ptr(), part, descriptor) });
    // SAFETY: `parse` has allocated `descriptor`, which is not used again.
    unsafe { LocalFree(descriptor) };
    labelled
}

/// Gives low integrity to a process that has not started yet.
pub(crate) fn lower_integrity(process: BorrowedHandle) -> io::Result<()> {
    let access = security::TOKEN_ADJUST_DEFAULT;
    let mut token = ptr::null_mut();
    // SAFETY: the process is open, and the result goes to a local.
    unsafe { threading::OpenProcessToken(process.as_raw_handle(), access, &mut token) };
    let token = take_handle(token)?;
    let mut low = security::SID {
        Revision: 1,
        SubAuthorityCount: 1,
        IdentifierAuthority: security::SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [SECURITY_MANDATORY_LOW_RID],
    };
    let label =
        security::SID_AND_ATTRIBUTES { Sid: (&raw mut low).cast(), Attributes: SE_GROUP_INTEGRITY };
    let class = security::TokenIntegrityLevel;
    let size = size_of_val(&label) as u32;
    let label = (&raw const label).cast();
    // SAFETY: the token is open, and `label` points to a local of this class and size, whose
    // identifier is a local too.
    check(unsafe { security::SetTokenInformation(token.as_raw_handle(), class, label, size) })
}

pub(crate) fn open_process(id: u32) -> Option<OwnedHandle> {
    let access = threading::PROCESS_QUERY_INFORMATION
        | threading::PROCESS_VM_READ
        | threading::PROCESS_SYNCHRONIZE;
    // SAFETY: the call takes only numbers.
    take_handle(unsafe { threading::OpenProcess(access, 0, id) }).ok()
}

/// Waits up to `timeout`, and tells whether the process has ended.
pub(crate) fn wait(process: BorrowedHandle, timeout: Duration) -> io::Result<bool> {
    // SAFETY: the process is open.
    let outcome = unsafe {
        threading::WaitForSingleObject(process.as_raw_handle(), timeout.as_millis() as u32)
    };
    if outcome == WAIT_FAILED {
        return Err(io::Error::last_os_error());
    }
    Ok(outcome == WAIT_OBJECT_0)
}

/// The CPU time of one thread. It is zero if the call fails.
pub(crate) fn thread_time(thread: BorrowedHandle) -> Duration {
    let mut start = FILETIME::default();
    let mut end = FILETIME::default();
    let mut kernel = FILETIME::default();
    let mut user = FILETIME::default();
    let thread = thread.as_raw_handle();
    // SAFETY: the thread is open, and the results go to locals.
    unsafe { threading::GetThreadTimes(thread, &mut start, &mut end, &mut kernel, &mut user) };
    duration(units(kernel) + units(user))
}

/// `time` as one number, in units of 100 ns.
fn units(time: FILETIME) -> u64 {
    (u64::from(time.dwHighDateTime) << 32) | u64::from(time.dwLowDateTime)
}

/// The peak working set of one process, in bytes. It is zero if the call fails.
pub(crate) fn peak_memory(process: BorrowedHandle) -> u64 {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the process is open, and `memory` has this size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory.PeakWorkingSetSize as u64
}

/// Whether no other process shares our console. Its window then closes when we exit.
pub fn owns_console() -> bool {
    // The call returns the number of processes even if `ids` has no room for them all.
    let mut ids = [0; 2];
    // SAFETY: the call is told the length of `ids`.
    let process_count = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) };
    process_count == 1
}
