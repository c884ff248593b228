//! Running someone's program, and ending it together with all that it has started.

use std::any::Any;
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::{ResUse, Wait4};

use crate::os::{Exit, OnInterrupt};

#[cfg(unix)]
use super::guard::Guard;

type Shared = Arc<Mutex<Family>>;

struct Family {
    leader: Box<dyn ChildWrapper>,
    /// A process can be waited for only once.
    end: Option<ResUse>,
    /// The most memory that it was seen to have, as Wine forgets that when a process ends.
    peak: Option<u64>,
    /// Windows has a job for that.
    #[cfg(unix)]
    guard: Option<Guard>,
}

/// Dropping it ends the whole process tree.
pub struct Process {
    child: Shared,
    output: Receiver<(Stream, Vec<u8>)>,
    _tidy: OnInterrupt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Output,
    Errors,
}

impl Process {
    pub fn start(mut command: Command, input: Stdio) -> io::Result<Self> {
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // A session, not just a group: a background group could not read from the terminal.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        {
            take_children_along();
            // Ctrl-C is for us alone. The flags must come before the job.
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            let mut flags = process_wrap::std::CreationFlags(Default::default());
            flags.0.0 = CREATE_NEW_PROCESS_GROUP;
            command.wrap(flags).wrap(process_wrap::std::JobObject);
        }
        // On a system with no shell, the program still runs.
        #[cfg(unix)]
        let guard = Guard::start().ok();
        let mut child = command.spawn()?;
        #[cfg(unix)]
        let guard = guard.and_then(|mut guard| guard.watch(child.id()).is_ok().then_some(guard));
        // Bounded, so that endless output waits for its reader.
        let (sender, output) = mpsc::sync_channel(16);
        forward(child.stdout().take(), Stream::Output, sender.clone());
        forward(child.stderr().take(), Stream::Errors, sender);
        let child = Arc::new(Mutex::new(Family {
            leader: child,
            end: None,
            peak: None,
            #[cfg(unix)]
            guard,
        }));
        let doomed = Arc::clone(&child);
        Ok(Self { child, output, _tidy: OnInterrupt::new(move || kill(&doomed)) })
    }

    /// `None` while it runs.
    pub fn exit(&self) -> io::Result<Option<Exit>> {
        Ok(locked(&self.child).end()?.map(|end| end.status.into()))
    }

    /// In bytes. While it runs, macOS does not tell.
    pub fn peak_memory(&self) -> Option<u64> {
        let mut family = locked(&self.child);
        let now = family.end.map(|end| end.rusage.maxrss).or_else(|| peak_so_far(&*family.leader));
        family.peak = family.peak.max(now);
        family.peak
    }

    /// What it has written, waiting at most this long for it.
    pub fn output(&self, patience: Duration) -> Option<(Stream, Vec<u8>)> {
        match self.output.recv_timeout(patience) {
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                std::thread::sleep(patience.min(Duration::from_micros(200)));
                None
            }
            received => received.ok(),
        }
    }

    /// Ends it, and gives what it had still written.
    pub fn stop(&self) -> impl Iterator<Item = (Stream, Vec<u8>)> {
        kill(&self.child);
        // A process that has left the tree may keep the pipes open, and even keep writing.
        std::iter::from_fn(|| self.output.recv_timeout(Duration::from_millis(200)).ok()).take(100)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&self.child);
    }
}

impl From<ExitStatus> for Exit {
    #[cfg(unix)]
    fn from(status: ExitStatus) -> Self {
        use std::os::unix::process::ExitStatusExt;
        let Some(signal) = status.signal() else { return Self::Status(status.code().unwrap_or(1)) };
        let name = signal_hook::low_level::signal_name(signal);
        Self::Fault(name.map_or(signal.to_string(), String::from))
    }

    #[cfg(windows)]
    fn from(status: ExitStatus) -> Self {
        match status.code().unwrap_or(1) as u32 {
            0xC000_0005 => Self::Fault("ACCESS_VIOLATION".into()),
            0xC000_00FD => Self::Fault("STACK_OVERFLOW".into()),
            code @ 0xC000_0000..0xD000_0000 => Self::Fault(format!("{code:#X}")),
            code => Self::Status(code as i32),
        }
    }
}

#[cfg(unix)]
fn peak_so_far(leader: &dyn ChildWrapper) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", leader.id())).ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    kilobytes.parse().ok().map(|kilobytes: u64| 1024 * kilobytes)
}

#[cfg(windows)]
fn peak_so_far(leader: &dyn ChildWrapper) -> Option<u64> {
    use std::os::windows::io::AsRawHandle;
    let handle = (leader.inner() as &dyn Any).downcast_ref::<Child>()?.as_raw_handle();
    let counters = win32job::utils::get_process_memory_info(handle as isize).ok()?;
    Some(counters.peak_working_set_size as u64)
}

/// Joins a job that Windows ends, with all that we have started, when our last handle closes:
/// even if the console window is closed or we are killed.
#[cfg(windows)]
fn take_children_along() {
    use win32job::{ExtendedLimitInfo, Job};
    static JOINED: std::sync::Once = std::sync::Once::new();
    JOINED.call_once(|| {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        if let Some(job) = job.ok().filter(|job| job.assign_current_process().is_ok()) {
            job.into_handle();
        }
    });
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    std::thread::spawn(move || {
        let mut buffer = vec![0; 64 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

impl Family {
    /// The wrapper's own way to wait does not tell how much memory was used.
    fn end(&mut self) -> io::Result<Option<ResUse>> {
        if self.end.is_none() {
            let leader = self.leader.inner_mut() as &mut dyn Any;
            self.end =
                leader.downcast_mut::<Child>().ok_or(io::ErrorKind::Unsupported)?.try_wait4()?;
        }
        Ok(self.end)
    }
}

fn kill(child: &Shared) {
    let mut family = locked(child);
    let _ = family.leader.start_kill();
    // The group's number may soon be another's.
    #[cfg(unix)]
    drop(family.guard.take());
    while let Ok(None) = family.end() {
        std::thread::sleep(Duration::from_micros(200));
    }
}

fn locked(child: &Shared) -> MutexGuard<'_, Family> {
    child.lock().unwrap_or_else(PoisonError::into_inner)
}
