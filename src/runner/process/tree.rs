//! Starting a process so that it can be ended together with all that it starts.

#[cfg(unix)]
pub(super) use unix::*;
#[cfg(not(unix))]
pub(super) use windows::*;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::time::Duration;

    use rustix::io::retry_on_intr;
    use rustix::process::{self, Pid, Resource, Signal, WaitId, WaitIdOptions, WaitOptions};
    use wait4::{ResUse, Wait4};

    use crate::runner::process::STACK_BYTES;

    /// What `/proc` says of a process.
    struct Status {
        id: Pid,
        parent: u64,
        group: u64,
        /// Its own, and that of the children that it has waited for.
        cpu_time: Duration,
    }

    /// Programs inherit our limit on the stack, so it is raised. And orphans become our children,
    /// so that even one that left its group can be found.
    pub fn prepare() {
        let mut stack = process::getrlimit(Resource::Stack);
        let allowed = stack.maximum.map_or(STACK_BYTES, |most| most.min(STACK_BYTES));
        stack.current = stack.current.map(|current| current.max(allowed));
        _ = process::setrlimit(Resource::Stack, stack);
        #[cfg(target_os = "linux")]
        {
            _ = process::set_child_subreaper(Some(process::getpid()));
        }
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn kill(id: u32) {
        if let Some(leader) = Pid::from_raw(id as i32) {
            _ = process::kill_process_group(leader, Signal::KILL);
            _ = process::kill_process(leader, Signal::KILL);
        }
    }

    /// Waits for the process, then ends what it left. `exited` runs while its id is still
    /// reserved, so until then [`kill`] cannot hit a stranger.
    pub fn wait(child: Child, exited: impl FnOnce()) -> io::Result<ResUse> {
        let leader = Pid::from_child(&child);
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        let waited = retry_on_intr(|| process::waitid(WaitId::Pid(leader), without_reaping));
        exited();
        waited?;
        _ = process::kill_process_group(leader, Signal::KILL);
        let ended = child.wait4();
        while retry_on_intr(|| process::waitpgid(leader, WaitOptions::empty())).is_ok() {}
        ended
    }

    /// The CPU time of a running program and its group. `None` where there is no `/proc`.
    pub fn cpu_time(id: u32) -> Option<Duration> {
        let members = processes().filter(|it| it.group == u64::from(id));
        members.map(|it| it.cpu_time).reduce(|sum, time| sum + time)
    }

    /// Ends the adopted orphans. No run may be under way.
    pub fn end_orphans() {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
        while process::waitid(WaitId::All, peek).is_ok() {
            let killed = children().filter(|&it| process::kill_process(it, Signal::KILL).is_ok());
            let killed: Vec<Pid> = killed.collect();
            if killed.is_empty() {
                return;
            }
            for orphan in killed {
                _ = retry_on_intr(|| process::waitpid(Some(orphan), WaitOptions::empty()));
            }
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        processes().filter(|it| it.parent == u64::from(std::process::id())).map(|it| it.id)
    }

    fn processes() -> impl Iterator<Item = Status> {
        /// Linux counts these times in hundredths of a second.
        const TICK: Duration = Duration::from_millis(10);
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // The name in brackets may hold anything. It is the second field in proc(5).
            let stat = String::from_utf8_lossy(&stat);
            let later: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
            let field = |number: usize| later.get(number - 3)?.parse::<u64>().ok();
            let ticks: u64 = (14..=17).filter_map(field).sum();
            Some(Status { id, parent: field(4)?, group: field(5)?, cpu_time: TICK * ticks as u32 })
        })
    }
}

#[cfg(not(unix))]
mod windows {
    use std::io;
    use std::process::{Child, Command};
    use std::time::Duration;

    use wait4::{ResUse, Wait4};

    pub fn prepare() {}

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill(id: u32) {
        _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
    }

    /// The id stays reserved while `child` holds its handle.
    pub fn wait(mut child: Child, exited: impl FnOnce()) -> io::Result<ResUse> {
        let waited = child.wait();
        exited();
        waited?;
        child.wait4()
    }

    pub fn cpu_time(_id: u32) -> Option<Duration> {
        None
    }

    pub fn end_orphans() {}
}
