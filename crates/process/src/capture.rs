//! Reads a child's stream in constant memory.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use crate::Limits;

/// How long to wait for the end of a stream that a stray process may hold open. It must be long
/// enough for a busy machine to hand over what is in the pipe.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Bytes {
    head: Vec<u8>,
    tail: Vec<u8>,
    count: u64,
}

pub struct Capture {
    bytes: Arc<Mutex<Bytes>>,
    ended: Receiver<()>,
}

impl Capture {
    /// Reads until the stream ends or has gone past its limit.
    pub fn start(stream: impl Read + Send + 'static, limits: Limits) -> io::Result<Self> {
        let (reading, ended) = mpsc::channel();
        let (limit, kept) = (limits.output_bytes, limits.kept_bytes);
        let bytes = Arc::<Mutex<Bytes>>::default();
        let shared = Arc::clone(&bytes);
        thread::Builder::new().spawn(move || {
            let _reading = reading;
            let (mut stream, mut block) = (stream.take(limit + 1), [0; 32 << 10]);
            while let Ok(count @ 1..) = stream.read(&mut block) {
                shared
                    .lock()
                    .expect("no reader panics")
                    .push(&block[..count], kept);
            }
        })?;
        Ok(Self { bytes, ended })
    }

    pub fn count(&self) -> u64 {
        self.bytes().count
    }

    /// Waits for what is still in the pipe.
    pub fn drain(&self) {
        // In steps, so that a suspension uses up only one of them.
        const STEPS: u32 = 20;
        let _ = (0..STEPS)
            .find(|_| self.ended.recv_timeout(GRACE / STEPS) != Err(RecvTimeoutError::Timeout));
    }

    /// What the stream carried, with `…` on a line of its own where the middle was dropped.
    pub fn output(&self) -> String {
        let Bytes { head, tail, count } = &*self.bytes();
        let is_whole = (head.len() + tail.len()) as u64 == *count;
        let gap = if is_whole { "" } else { "\n…\n" };
        String::from_utf8_lossy(&[head, gap.as_bytes(), tail].concat()).into_owned()
    }

    fn bytes(&self) -> MutexGuard<'_, Bytes> {
        self.bytes.lock().expect("no reader panics")
    }
}

impl Bytes {
    fn push(&mut self, block: &[u8], kept: usize) {
        let (start, rest) = block.split_at(block.len().min(kept - self.head.len()));
        self.head.extend(start);
        self.tail.extend(rest);
        self.tail.drain(..self.tail.len().saturating_sub(kept));
        self.count += block.len() as u64;
    }
}
