//! Runs programs within limits, one on each core.
//!
//! A program's streams are nameless files, as at a judge. So it cannot block us by not reading,
//! nor can a child that outlives it by holding a pipe, and a run needs no thread of its own.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::run::{Ending, Run};
use super::{Stop, process_tree};
use crate::model::{Message, messages};

pub(crate) const MOST_OUTPUT: u64 = 8 << 20;
/// What is kept of each stream: half from its start, and half from its end.
const KEPT_OUTPUT: u64 = 8 << 10;
const TICK: Duration = Duration::from_millis(20);

/// A command line, which no shell sees.
#[derive(Clone, Default)]
pub(super) struct Program {
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub folder: Option<PathBuf>,
}

/// Hears what is being done, and the number of runs so far.
pub(crate) type Progress = Box<dyn Fn(&Message, usize) + Sync>;

pub(crate) struct Launcher {
    folder: TempDir,
    slots: Vec<Slot>,
    interrupted: Arc<AtomicBool>,
    runs: AtomicUsize,
    progress: Progress,
}

/// What one worker runs programs with.
pub(super) struct Slot {
    /// Standard input, output and error.
    streams: [File; 3],
    running: Mutex<Option<Running>>,
}

struct Running {
    id: u32,
    deadline: Instant,
    killed_for: Option<Ending>,
}

impl Launcher {
    /// Once `interrupted` is set, every program is ended and no other starts.
    pub fn new(interrupted: Arc<AtomicBool>, progress: Progress) -> Result<Launcher, Stop> {
        process_tree::adopt_orphans();
        let folder =
            tempfile::Builder::new().prefix("sharkls-").tempdir().map_err(scratch_failed)?;
        let file = || tempfile::tempfile_in(folder.path());
        let slot = |_| Ok(Slot { streams: [file()?, file()?, file()?], running: Mutex::default() });
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let slots = (0..cores).map(slot).collect::<io::Result<_>>().map_err(scratch_failed)?;
        Ok(Launcher { folder, slots, interrupted, runs: AtomicUsize::new(0), progress })
    }

    /// How often the solution has been run.
    pub fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    pub(super) fn count_run(&self) {
        self.runs.fetch_add(1, Relaxed);
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Calls `work` on every core, and enforces the limits until all have returned.
    pub(super) fn on_all_cores<T: Send>(
        &self,
        activity: &Message,
        work: impl Fn(&Slot) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<T>, Stop> {
        self.watch(activity, &self.slots, work)
    }

    /// Runs a tool such as a compiler.
    pub(super) fn run_once(
        &self,
        activity: &Message,
        program: &Program,
        timeout: Duration,
    ) -> Result<Run, Stop> {
        let mut runs =
            self.watch(activity, &self.slots[..1], |slot| self.run(slot, program, "", timeout))?;
        Ok(runs.remove(0))
    }

    pub(super) fn run(
        &self,
        slot: &Slot,
        program: &Program,
        input: &str,
        timeout: Duration,
    ) -> Result<Run, Stop> {
        let mut command = slot.command(program, input).map_err(scratch_failed)?;
        let name = || program.arguments[0].to_string_lossy().into_owned();
        let child = process_tree::spawn(&mut command).map_err(|error| {
            Stop::Trouble(match error.kind() {
                io::ErrorKind::NotFound => not_found(name()),
                _ => cannot_run(name(), error.to_string()),
            })
        })?;
        *slot.running() =
            Some(Running { id: child.id(), deadline: Instant::now() + timeout, killed_for: None });
        let mut killed_for = None;
        let status = process_tree::wait(child, || {
            killed_for = slot.running().take().and_then(|it| it.killed_for)
        });
        let status =
            status.map_err(|error| Stop::Trouble(cannot_run(name(), error.to_string())))?;
        if self.interrupted.load(Relaxed) {
            return Err(Stop::Interrupted);
        }
        slot.collect(killed_for.unwrap_or(Ending::Exited(status))).map_err(scratch_failed)
    }

    fn watch<T: Send>(
        &self,
        activity: &Message,
        slots: &[Slot],
        work: impl Fn(&Slot) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<T>, Stop> {
        let results = thread::scope(|scope| {
            let (working, all_done) = mpsc::channel::<()>();
            let start = |slot| {
                let (working, work) = (working.clone(), &work);
                scope.spawn(move || (work(slot), drop(working)).0)
            };
            let workers: Vec<_> = slots.iter().map(start).collect();
            drop(working);
            while all_done.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                slots.iter().for_each(|slot| slot.enforce_limits(self.interrupted.load(Relaxed)));
                (self.progress)(activity, self.runs());
            }
            let joined = workers.into_iter().map(|worker| worker.join());
            joined.map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
        });
        process_tree::end_orphans();
        results
    }
}

impl Slot {
    fn command(&self, program: &Program, input: &str) -> io::Result<Command> {
        let [mut stdin, stdout, stderr] = self.streams.each_ref();
        stdin.rewind()?;
        stdin.write_all(input.as_bytes())?;
        stdin.set_len(input.len() as u64)?;
        stdin.rewind()?;
        let mut command = Command::new(&program.arguments[0]);
        command.args(&program.arguments[1..]).envs(program.environment.iter().cloned());
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        program.folder.as_ref().inspect(|folder| _ = command.current_dir(folder));
        Ok(command)
    }

    fn collect(&self, ending: Ending) -> io::Result<Run> {
        let [stdout, stderr] = [take_text(&self.streams[1])?, take_text(&self.streams[2])?];
        let flooded = stdout.1.max(stderr.1) > MOST_OUTPUT;
        Ok(Run {
            ending: if flooded { Ending::Flooded } else { ending },
            stdout: stdout.0,
            stderr: stderr.0,
        })
    }

    fn enforce_limits(&self, interrupted: bool) {
        let mut running = self.running();
        let Some(running) = running.as_mut() else { return };
        let floods = |file: &File| file.metadata().is_ok_and(|it| it.len() > MOST_OUTPUT);
        if self.streams[1..].iter().any(floods) {
            running.killed_for = Some(Ending::Flooded);
        } else if interrupted || Instant::now() > running.deadline {
            running.killed_for = Some(Ending::TimedOut);
        }
        if running.killed_for.is_some() {
            process_tree::kill(running.id);
        }
    }

    fn running(&self) -> MutexGuard<'_, Option<Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Empties a stream, and returns its text and its full length.
fn take_text(mut file: &File) -> io::Result<(String, u64)> {
    let length = file.seek(io::SeekFrom::End(0))?;
    if length == 0 {
        return Ok((String::new(), 0));
    }
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(length.min(MOST_OUTPUT)).read_to_end(&mut bytes)?;
    file.set_len(0)?;
    file.rewind()?;
    // An answer may be padded with any amount of white space.
    let bytes = if length > KEPT_OUTPUT { bytes.trim_ascii() } else { &bytes };
    let half = KEPT_OUTPUT as usize / 2;
    let kept = match bytes.len() > 2 * half {
        true => [&bytes[..half], b"\n...\n", &bytes[bytes.len() - half..]].concat(),
        false => bytes.into(),
    };
    Ok((String::from_utf8_lossy(&kept).into(), length))
}

pub(super) fn scratch_failed(error: io::Error) -> Stop {
    Stop::Trouble(no_scratch(error.to_string()))
}

messages! {
    not_found(program) =>
        "cannot find the program {program}: install it, or put it on the PATH (CC, CXX and JAVA_HOME choose the compilers)",
        "{program} 프로그램을 찾을 수 없습니다. 설치하거나 PATH에 넣으세요(컴파일러는 CC, CXX, JAVA_HOME으로 정할 수 있습니다)";
    cannot_run(program, cause) => "cannot run {program}: {cause}", "실행할 수 없습니다: {program}: {cause}";
    no_scratch(cause) => "cannot use the temporary folder: {cause}", "임시 폴더를 쓸 수 없습니다: {cause}";
}
