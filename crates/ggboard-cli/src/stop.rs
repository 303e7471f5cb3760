//! Hears Ctrl-C and its like, so that a command can end in good order.

use std::{io, process::ExitCode};

#[cfg(unix)]
use tokio::signal::unix;
#[cfg(windows)]
use tokio::signal::windows;

/// The ways in which a person or a service manager asks a program to stop.
pub(crate) struct StopSignals {
    #[cfg(unix)]
    signals: (unix::Signal, unix::Signal),
    #[cfg(windows)]
    signals: (windows::CtrlC, windows::CtrlClose),
}

impl StopSignals {
    /// From here on, they do not end the process by themselves.
    pub(crate) fn listen() -> io::Result<Self> {
        #[cfg(unix)]
        let signals =
            (unix::signal(unix::SignalKind::interrupt())?, unix::signal(unix::SignalKind::terminate())?);
        #[cfg(windows)]
        let signals = (windows::ctrl_c()?, windows::ctrl_close()?);
        Ok(Self { signals })
    }

    /// Waits for one, and gives the status that shells report for a program which it has ended.
    pub(crate) async fn next(&mut self) -> ExitCode {
        let (interrupt, terminate) = &mut self.signals;
        tokio::select! {
            _ = interrupt.recv() => ExitCode::from(130),
            _ = terminate.recv() => ExitCode::from(143),
        }
    }
}
