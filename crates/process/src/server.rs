//! A child that stays, and answers each line with a line.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::system::Tree;
use crate::{Limits, cleanup};

/// Nothing meters it, so it must bound its own memory. It is killed when this is dropped.
pub struct Server {
    running: Option<(Child, Arc<Tree>)>,
    replies: Receiver<String>,
}

impl Server {
    /// Of the `limits`, only those that the system itself enforces hold.
    pub fn start(mut command: Command, limits: Limits<'static>) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let ((start, started), (reply, replies)) = (mpsc::channel(), mpsc::sync_channel(1));
        // On Linux a child dies with the thread that started it, so that must be the one that stays.
        thread::Builder::new().spawn(move || {
            let mut running = cleanup::spawn(&mut command, limits);
            let output = running
                .as_mut()
                .ok()
                .and_then(|(child, _)| child.stdout.take());
            let _ = start.send(running);
            let lines = output
                .into_iter()
                .flat_map(|output| BufReader::new(output).lines());
            lines
                .map_while(Result::ok)
                .try_for_each(|line| reply.send(line))
        })?;
        Ok(Self {
            running: Some(started.recv().map_err(io::Error::other)??),
            replies,
        })
    }

    /// `None` if it has ended, or has not replied within `time` by the clock. It is of no use after that.
    pub fn ask(&mut self, line: &str, time: Duration) -> Option<String> {
        let input = self.running.as_mut()?.0.stdin.as_mut()?;
        input.write_all(format!("{line}\n").as_bytes()).ok()?;
        self.replies.recv_timeout(time).ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((mut child, tree)) = self.running.take() {
            tree.kill();
            crate::system::await_exit(&mut child);
            let _ = cleanup::reap(child, &tree);
        }
    }
}
