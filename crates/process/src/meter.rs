//! Adds up what a running child uses, and holds that against its limits.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::{Ending, Limits};

/// A longer gap between two samples means that this process was itself not running.
const LONGEST_GAP: Duration = Duration::from_millis(80);
/// A child that neither runs nor sleeps for this long is being held by the system.
const STALLED: Duration = Duration::from_secs(90);
/// A child that prints this much between two samples is waiting for us, not asleep.
const BUSY_PRINTING: u64 = 4096;

/// A process tree at one moment.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub bytes: u64,
    /// Whether all its threads sleep or are blocked, so that none wants a core.
    pub is_asleep: bool,
}

pub struct Meter<'a> {
    limits: Limits<'a>,
    pub time: Duration,
    pub idle: Duration,
    pub peak_bytes: u64,
    printed: [u64; 2],
    written: u64,
    stalled: Duration,
    sampled: Instant,
}

impl<'a> Meter<'a> {
    pub fn new(limits: Limits<'a>) -> Self {
        Self {
            limits,
            time: Duration::ZERO,
            idle: Duration::ZERO,
            peak_bytes: 0,
            printed: [0; 2],
            written: 0,
            stalled: Duration::ZERO,
            sampled: Instant::now(),
        }
    }

    /// `printed` is the count of bytes on each stream so far.
    pub fn sample(&mut self, usage: Usage, printed: [u64; 2], now: Instant) -> io::Result<()> {
        let gap = (now - std::mem::replace(&mut self.sampled, now)).min(LONGEST_GAP);
        let news = printed[0] + printed[1] - self.printed[0] - self.printed[1];
        if usage.is_asleep && news < BUSY_PRINTING {
            self.idle += gap;
        }
        let is_held = !usage.is_asleep && usage.time <= self.time;
        self.stalled = if is_held {
            self.stalled + gap
        } else {
            Duration::ZERO
        };
        self.finish(usage, printed);
        if self.stalled > STALLED {
            Err(io::ErrorKind::TimedOut.into())
        } else {
            Ok(())
        }
    }

    /// Takes the figures that hold at any moment, the last included.
    pub fn finish(&mut self, usage: Usage, printed: [u64; 2]) {
        self.time = self.time.max(usage.time);
        self.peak_bytes = self.peak_bytes.max(usage.bytes);
        self.printed = printed;
        self.written = self
            .written
            .max(self.limits.folder.map_or(0, size_of_files));
    }

    pub fn breach(&self) -> Option<Ending> {
        if self.printed[0].max(self.printed[1]).max(self.written) > self.limits.output_bytes {
            Some(Ending::TooMuchOutput)
        } else if self.peak_bytes > self.limits.memory_bytes {
            Some(Ending::OutOfMemory)
        } else {
            (self.time.max(self.idle) > self.limits.time).then_some(Ending::OutOfTime)
        }
    }
}

fn size_of_files(folder: &Path) -> u64 {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    // On Windows a folder's own entry for a file that is still open is out of date.
    let size = |path: &Path| match path.symlink_metadata() {
        Ok(metadata) if metadata.is_dir() => size_of_files(path),
        metadata => metadata.map_or(0, |metadata| metadata.len()),
    };
    entries.map(|entry| size(&entry.path())).sum()
}

#[test]
fn only_running_and_sleeping_count() {
    let limits = Limits {
        time: Duration::from_secs(1),
        memory_bytes: 1,
        stack_bytes: None,
        output_bytes: u64::MAX,
        kept_bytes: 0,
        folder: None,
    };
    // Each row: asleep, milliseconds between samples, bytes printed between them, samples, result.
    for (is_asleep, gap, bytes, samples, result) in [
        (true, 10, 0, 110, Ok(Some(Ending::OutOfTime))),
        (true, 10, 8, 110, Ok(Some(Ending::OutOfTime))),
        (true, 10, 65_536, 500, Ok(None)),
        (true, 60_000, 0, 3, Ok(None)),
        (false, 10, 0, 3_000, Ok(None)),
        (false, 10, 0, 10_000, Err(io::ErrorKind::TimedOut)),
    ] {
        let (mut meter, start) = (Meter::new(limits), Instant::now());
        let usage = Usage {
            is_asleep,
            ..Usage::default()
        };
        let sampled = (1..=samples).try_for_each(|n| {
            meter.sample(
                usage,
                [n * bytes, 0],
                start + Duration::from_millis(n * gap),
            )
        });
        assert_eq!(
            sampled
                .map(|()| meter.breach())
                .map_err(|error| error.kind()),
            result
        );
    }
}
