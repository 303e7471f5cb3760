//! A line on the terminal that tells how a long analysis is coming on.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use ggboard_rules::Progress;

use crate::terminal::counted;

/// How often the line is redrawn. Shorter work shows none.
const REDRAW: Duration = Duration::from_millis(500);

/// Does `work`, and meanwhile shows what it reports on stderr, if that is a terminal. The line is wiped at the end.
pub(super) fn shown<T>(work: impl FnOnce(&mut dyn FnMut(Progress)) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&mut |_| {});
    }
    let (latest, started) = (&Mutex::new(None), Instant::now());
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        // A thread of its own keeps the seconds going through stages that report nothing. Without one, the work
        // is done all the same.
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut width = 0;
            while done.recv_timeout(REDRAW) == Err(mpsc::RecvTimeoutError::Timeout) {
                let line = line(latest.lock().ok().and_then(|latest| *latest), started.elapsed());
                width = line.len().max(width);
                _ = write!(io::stderr(), "\r{line:width$}\r");
            }
            if width > 0 {
                _ = write!(io::stderr(), "\r{:width$}\r", "");
            }
        });
        work(&mut |progress| _ = latest.lock().map(|mut latest| *latest = Some(progress)))
    })
}

fn line(progress: Option<Progress>, elapsed: Duration) -> String {
    let stage = match progress {
        None => "Analyzing".to_owned(),
        Some(Progress::Solving { positions }) => format!("Solving {}", counted(positions as u64, "position")),
        Some(Progress::Sampling { games, share }) => {
            format!("Sampling: {:.0}%, {}", 100.0 * share, counted(games, "game"))
        }
    };
    format!("{stage}, {} s so far", elapsed.as_secs())
}
