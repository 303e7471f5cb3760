//! A child process that is sent lines and answers with one, and cannot hold up its parent.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

/// An answer is cut off here.
const ANSWER_BYTES: u64 = 64 * 1024;

/// A process whose input has ended gets so many pauses to end by itself.
const GRACE: (u32, Duration) = (100, Duration::from_millis(10));

pub(super) struct Process {
    child: Child,
    /// Without it the child's input ends.
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
}

impl Process {
    /// What the child writes on stderr goes to ours.
    pub(super) fn start(path: &Path, arguments: &[String]) -> Result<Process> {
        let mut child =
            Command::new(path).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        let process = Process { child, questions: Some(questions), answers };
        let (stdin, stdout) = pipes.context("it has no pipes")?;
        // Pipes know no deadline, so a thread waits on them.
        thread::Builder::new().spawn(move || relay(&asked, stdin, BufReader::new(stdout), &answered))?;
        Ok(process)
    }

    /// Sends `lines`, and gives the next line that is not empty.
    pub(super) fn exchange(&mut self, lines: String, timeout: Duration) -> Result<String> {
        // If the relay has ended, the wait below says so.
        _ = self.questions.as_ref().map(|questions| questions.send(lines));
        match self.answers.recv_timeout(timeout) {
            Ok(answer) => Ok(answer),
            Err(RecvTimeoutError::Timeout) => {
                bail!("it gave no answer in {} s; flush each line, or raise --timeout", timeout.as_secs_f64())
            }
            Err(RecvTimeoutError::Disconnected) => match self.ended() {
                Some(status) => bail!("it ended without an answer ({status})"),
                None => bail!("it closed its output without an answer"),
            },
        }
    }

    fn ended(&mut self) -> Option<ExitStatus> {
        self.questions = None;
        (0..GRACE.0).find_map(|_| {
            thread::sleep(GRACE.1);
            self.child.try_wait().ok()?
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.ended().is_none() && self.child.kill().is_ok() {
            _ = self.child.wait();
        }
    }
}

/// Runs until either end is gone.
fn relay(
    asked: &Receiver<String>,
    mut stdin: impl Write,
    mut stdout: impl BufRead,
    answered: &Sender<String>,
) -> io::Result<()> {
    for lines in asked {
        // A child that has stopped reading may have said why.
        _ = stdin.write_all(lines.as_bytes());
        let mut answer = Vec::new();
        while answer.trim_ascii().is_empty() {
            answer.clear();
            if stdout.by_ref().take(ANSWER_BYTES).read_until(b'\n', &mut answer)? == 0 {
                return Ok(());
            }
        }
        _ = answered.send(String::from_utf8_lossy(&answer).into_owned());
    }
    Ok(())
}
