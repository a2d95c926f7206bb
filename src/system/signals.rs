//! Ctrl-C and its kin, which must not end us while there is something to clean up.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

/// While this lives, a signal that would end the process waits. It takes effect on the drop.
pub(super) struct Postponement(());

struct Handlers {
    may_end: Arc<AtomicBool>,
    /// The signal that waits, or 0.
    waiting: Arc<AtomicUsize>,
}

/// A handler cannot be removed again, so these are set up once and then switched.
static HANDLERS: LazyLock<Handlers> = LazyLock::new(|| {
    let handlers = Handlers { may_end: Arc::default(), waiting: Arc::default() };
    for signal in ending_signals() {
        _ = flag::register_conditional_default(signal, Arc::clone(&handlers.may_end));
        _ = flag::register_usize(signal, Arc::clone(&handlers.waiting), signal as usize);
    }
    survive_the_limit_on_file_size();
    handlers
});

impl Postponement {
    pub fn begin() -> Postponement {
        HANDLERS.may_end.store(false, SeqCst);
        Postponement(())
    }

    pub fn is_signal_waiting(&self) -> bool {
        HANDLERS.waiting.load(SeqCst) != 0
    }
}

impl Drop for Postponement {
    fn drop(&mut self) {
        HANDLERS.may_end.store(true, SeqCst);
        if let signal @ 1.. = HANDLERS.waiting.swap(0, SeqCst) {
            _ = low_level::emulate_default_handler(signal as c_int);
        }
    }
}

/// From now on such a signal only sets this flag, and whoever holds it must end the process.
pub(crate) fn interruption_flag() -> Arc<AtomicBool> {
    let interrupted = Arc::default();
    for signal in ending_signals() {
        _ = flag::register(signal, Arc::clone(&interrupted));
    }
    survive_the_limit_on_file_size();
    interrupted
}

/// With a handler, a write past that limit fails instead of ending us.
fn survive_the_limit_on_file_size() {
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
}

fn ending_signals() -> impl Iterator<Item = c_int> {
    #[cfg(unix)]
    let hang_up = [consts::SIGHUP];
    #[cfg(not(unix))]
    let hang_up = [];
    consts::TERM_SIGNALS.iter().copied().chain(hang_up)
}
