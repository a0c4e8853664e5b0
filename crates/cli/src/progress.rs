//! Shows on a terminal that slow work is going on.

use std::io::{self, IsTerminal};
use std::sync::Once;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// A line on standard error that is wiped when this is dropped.
pub struct Spinner {
    /// `None` unless standard error is a terminal.
    bar: Option<ProgressBar>,
    start: Instant,
    shown: Once,
}

impl Spinner {
    pub fn new() -> Self {
        Self {
            bar: io::stderr().is_terminal().then(ProgressBar::hidden),
            start: Instant::now(),
            shown: Once::new(),
        }
    }

    /// Asks for the message only if it will be seen.
    pub fn update(&self, message: impl FnOnce() -> String) {
        let Some(bar) = &self.bar else { return };
        if self.start.elapsed() >= PATIENCE {
            self.shown.call_once(|| {
                let style = ProgressStyle::with_template("{spinner} {msg} ({elapsed})");
                bar.set_style(style.expect("a valid template").tick_chars("|/-\\ "));
                bar.set_draw_target(ProgressDrawTarget::stderr());
            });
            bar.set_message(message());
        }
    }

    /// Keeps updating from another thread, for work that cannot stop to do so.
    pub fn during<T>(&self, message: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
        let Some(bar) = &self.bar else { return work() };
        let (working, finished) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    self.update(&message);
                    bar.tick();
                }
            });
            let _working = working;
            work()
        })
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
