//! Starting a process so that it can be ended together with all that it starts.

#[cfg(unix)]
pub(super) use unix::*;
#[cfg(not(unix))]
pub(super) use windows::*;

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};

    use rustix::io::retry_on_intr;
    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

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
    pub fn wait(mut child: Child, exited: impl FnOnce()) -> io::Result<ExitStatus> {
        let leader = Pid::from_child(&child);
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        let waited = retry_on_intr(|| process::waitid(WaitId::Pid(leader), without_reaping));
        exited();
        waited?;
        _ = process::kill_process_group(leader, Signal::KILL);
        let status = child.wait();
        while retry_on_intr(|| process::waitpgid(leader, WaitOptions::empty())).is_ok() {}
        status
    }

    /// Makes orphans our children, so that even one that left its group can be found.
    pub fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        {
            _ = process::set_child_subreaper(Some(process::getpid()));
        }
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
        let own_id = std::process::id().to_string();
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(move |entry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // The name in brackets may hold anything; the state and the parent follow it.
            let stat = String::from_utf8_lossy(&stat);
            (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == own_id).then_some(id)
        })
    }
}

#[cfg(not(unix))]
mod windows {
    use std::io;
    use std::process::{Child, Command, ExitStatus};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill(id: u32) {
        _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
    }

    /// The id stays reserved while `child` holds its handle.
    pub fn wait(mut child: Child, exited: impl FnOnce()) -> io::Result<ExitStatus> {
        let status = child.wait();
        exited();
        status
    }

    pub fn adopt_orphans() {}

    pub fn end_orphans() {}
}
